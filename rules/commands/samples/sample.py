"""/encounter sample: a ready encounter that needs no GM, with characters to claim."""

from collections.abc import Callable

from rules.characters.character import Character
from rules.commands.fields.everyone import give_to
from rules.commands.samples import battle, monster, pursuit, storm, voyage
from rules.commands.samples.heroes import INTRODUCTIONS
from rules.commands.table import Caller, Show, Table
from rules.core.combatant import PARTY
from rules.core.events import Person, Told
from rules.core.names import pick
from rules.core.words import names
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import passing
from rules.encounter.vehicles import riding
from rules.encounter.voyage import fleet
from rules.game import Fighter, Game, Sample
from rules.moves.campaign import purse
from rules.moves.turns import fights
from rules.refusal import Refusal
from rules.vehicles.vehicle import Vehicle

# Each adds its cast, begins the encounter or the voyage, and sets the scene.
ENCOUNTERS: dict[str, Callable[[Table], None]] = {
    "battle": battle.set_up,
    "chase": pursuit.set_up,
    "storm": storm.set_up,
    "monster": monster.set_up,
}
SAMPLES = ENCOUNTERS | {"voyage": voyage.set_up}
HOW_TO_PLAY = (
    "Everyone else plays themselves, and until {} is taken you give her orders too. "
    "In doubt, press the green button."
)


def sample(table: Table, kind: str = "battle") -> Show:
    """Sets up a sample, in place of any earlier one. It touches nothing else."""
    table.require_gm("set up a sample")
    game, earlier = table.game, cast_of(table.game)
    if not has_room(game):
        raise Refusal(
            "A sample needs a channel with no ships or encounter of your own: "
            "/encounter end and /remove them, or try a new thread."
        )
    _clear_away(game, earlier)
    heroes = _set_up(table, kind)
    if earlier:
        told = "That replaces the last sample, with {}; /undo brings it back."
        table.ref.aside(None, told, names(earlier, most=6))
    table.ref.begin(None, "Pick a character to play")
    for hero, introduction in zip(heroes, INTRODUCTIONS.values(), strict=True):
        table.ref.note(None, introduction, hero)
    table.ref.note(None, HOW_TO_PLAY, heroes[0])
    return Show(claimable=[each.id for each in heroes], quiet_turn=True, sea_chart=True)


def cast_of(game: Game) -> list[Fighter]:
    """Those of the last sample who are still here."""
    fight = game.encounter
    numbers = {*game.sample_cast, *(fight.sample.cast if fight and fight.sample else ())}
    return [each for each in game.combatants.values() if each.id in numbers]


def has_room(game: Game) -> bool:
    """Whether a sample would push aside no ship or encounter of the table's own."""
    fight, cast = game.encounter, {each.id for each in cast_of(game)}
    at_sea = game.voyage is not None and game.voyage.sample
    return not (fight and not (fight.sample or at_sea)) and all(
        each.id in cast for each in game.ships
    )


def put_away(table: Table) -> None:
    """Clears away a sample for the table's own game, unless that has grown up around it."""
    if has_room(table.game) and (cast := cast_of(table.game)):
        _clear_away(table.game, cast)
        table.ref.aside(None, "That replaces the sample; /undo brings it back.")


def claim(table: Table, key: str) -> Show:
    """Gives a sample's character to the caller. It leads straight to the turn's panel."""
    hero = table.game.with_key(key)
    if isinstance(hero, Character) and hero.owner is not None and not hero.hidden:
        whose = "yours" if hero.owner == table.caller.id else "claimed by someone else"
        raise Refusal(f"{hero.name} is already {whose}.")
    if not (isinstance(hero, Character) and hero.claimable) or hero.is_secret:
        raise Refusal("That character is no longer there to claim: /start makes one.")
    give_to(table, hero, table.caller.id)
    table.ref.begin(hero, "{} is claimed", hero).told = Told.IN_FULL
    table.ref.change(hero, "Owner", "none", Person(table.caller.id))
    at_sea = fleet.is_under_way(table.game)
    return Show(order=not at_sea, voyage=at_sea, ping=True, play_on=True, claimed=hero.id)


def play_again(table: Table, kind: str | None = None) -> Show:
    """Begins the same sample afresh, or another. Each player keeps their character."""
    game = table.game
    played = game.encounter.sample if game.encounter and outcome(game) else None
    if game.voyage and game.voyage.sample and game.voyage.finish and not game.encounter:
        played = Sample(kind="voyage", cast=game.sample_cast)
    if played is None or (kind or played.kind) not in SAMPLES:
        raise Refusal("No sample has just ended here: /encounter sample begins one.")
    cast = [each for number in played.cast if (each := game.get(number))]
    owners = {each.name: each.owner for each in cast if each.owner is not None}
    if table.caller.id not in owners.values():
        table.require_gm("begin again, or a player of this sample")
    _clear_away(game, cast)
    heroes = _set_up(table, kind or played.kind)
    for hero in [each for each in heroes if each.name in owners]:
        give_to(table, hero, owners[hero.name])
    at_sea, free = fleet.is_under_way(game), [each.id for each in heroes if each.claimable]
    return Show(order=not at_sea, voyage=at_sea, sea_chart=at_sea, claimable=free, play_on=True)


def _clear_away(game: Game, cast: list[Fighter]) -> None:
    for each in cast:
        fights.drop(game, each)
    fights.end(game)
    if game.voyage and game.voyage.sample:
        purse.set_gold(game, None, game.voyage.purse_before)
        game.voyage = None


def _set_up(table: Table, kind: str) -> list[Character]:
    game, before = table.game, set(table.game.combatants)
    caller, table.caller = table.caller, Caller(table.caller.id, gm=True)
    pick(kind, SAMPLES, "sample")(table)
    table.caller = caller
    cast = [each for each in game.combatants.values() if each.id not in before]
    game.sample_cast = [each.id for each in cast]
    if game.encounter is not None:
        game.encounter.sample = Sample(kind=kind, cast=[*game.sample_cast])
    for each in cast:
        if isinstance(each, Character) and not riding.is_hitched(game, each):
            each.rule_set.levels.make_ready(each)
        # The party's craft, and whoever drives it, wait for a player.
        each.automatic = each.side != PARTY or isinstance(each, Character)
        if isinstance(each, Character) and isinstance(game.carrier(each), Vehicle):
            each.automatic = None if each.claimable else True
    passing.keep_turn_going(game, table.ref)
    table.ref.paragraphs[:] = table.ref.paragraphs[:1]
    return [each for each in cast if isinstance(each, Character) and each.claimable]

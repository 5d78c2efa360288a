"""What /start's forms do: each is the commands that a GM would type, made as one move."""

from rules.characters.character import Character
from rules.commands.campaign.arriving import heads_of
from rules.commands.campaign.port import refit
from rules.commands.foes.party import PartyRoster, usual_ranks
from rules.commands.general import remove_all
from rules.commands.samples import sample
from rules.commands.table import Command, Show, Table
from rules.commands.turns.ranging import plan_range
from rules.commands.weather import set_waters, set_weather
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.words import names
from rules.encounter.creatures import aboard
from rules.game import Fighter, Game
from rules.moves.campaign.carrying import with_their_people
from rules.refusal import Refusal
from rules.ships import port
from rules.ships.ship import Ship
from rules.ships.weather import Shallows, Weather


def launch(table: Table, add_the_ship: Command) -> Show | None:
    """Adds the party's ship in place of any sample. Players who came before it go aboard."""
    table.require_gm("add a ship")
    sample.put_away(table)
    show = add_the_ship(table)
    game, party = table.game, PartyRoster.of(table.game)
    waiting = [e for e in party.people if e.owner and not (e.aboard or e.adrift or e.ashore)]
    if len(party.ships) == 1 and waiting and game.encounter is None:
        for each in waiting:
            aboard.embark(game, each, party.ships[0], None, table.ref)
        table.ref.note(
            None, "{} {comes|come} aboard: /start offers each a post.", names(waiting, 6)
        )
    return show


def out_of_step(game: Game) -> Ship | None:
    """The party's one ship, if it is not at its heroes' level.

    Once there is a purse, damage or a prisoner, a refit is part of the story, and is not offered.
    """
    party = PartyRoster.of(game)
    if game.encounter is not None or len(party.ships) != 1 or game.purse is not None:
        return None
    (ship,) = party.ships
    as_built = not (port.repairs(ship) or ship.crew.prisoners)
    return ship if as_built and ship.level != party.level else None


def match_the_heroes(table: Table) -> Show:
    """Rebuilds the party's ship at its heroes' level, for nothing."""
    table.require_gm("refit a ship")
    if (ship := out_of_step(table.game)) is None:
        raise Refusal("There is no ship to bring to the party's level now: see /ship refit.")
    refit(table, ship.name, usual_ranks(table.game), free=True)
    return Show()


def partys_foes(game: Game) -> list[Fighter]:
    """All that is not the party's, leaving out those aboard it."""
    return [each for each in heads_of(list(game.combatants.values())) if each.side != PARTY]


def foes_crafts(game: Game) -> list[Fighter]:
    """The foes that a crew could be put aboard, the newest first."""
    return [
        e for e in reversed(partys_foes(game)) if e.in_the_fight and not isinstance(e, Character)
    ]


def take_out(table: Table, key: str, *, confirmed: bool = False) -> None:
    """Removes a combatant, and with a foe's craft those aboard who are no player's."""
    game = table.game
    if (fighter := game.with_key(key)) is None:
        raise Refusal("That is no longer here: /start shows what is.")
    company = with_their_people(game, [fighter])
    crew = [e for e in company if e is not fighter and e.side != PARTY and e.owner is None]
    table.options_name(fighter)
    remove_all(table, [fighter, *crew], confirmed=confirmed)


def yet_to_place(game: Game) -> list[Fighter]:
    """The foes whose opening range can be set. An ambush keeps its own."""
    seen = (
        each
        for each in partys_foes(game)
        if game.encounter is None and each.in_the_fight and not each.hidden
    )
    return [e for e in seen if isinstance(e, Ship) or (isinstance(e, Character) and e.starts_at)]


def set_the_scene(
    table: Table, weather: Weather | None, hazard: Shallows | None, band: Band | None
) -> Show:
    """Changes whichever of the weather, the waters and the opening range differ."""
    table.require_gm("change the weather")
    game, show = table.game, Show()
    if weather is not game.weather:
        show = set_weather(table, weather)
    if hazard is not (game.waters.hazard if game.waters else None):
        set_waters(table, hazard)
    if band and (
        foes := [each for each in yet_to_place(game) if (each.starts_at or Band.LONG) is not band]
    ):
        plan_range(table, foes, None, band)
    if not table.ref.paragraphs:
        raise Refusal("That is how things stand already, so nothing was changed.")
    return show

"""How far a table has got with setting up, as its GM may know it."""

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.rule_sets import RULE_SETS
from rules.commands.campaign.arriving import heads_of
from rules.commands.foes.party import PartyRoster
from rules.commands.samples import sample
from rules.commands.setting_up import foes_crafts, out_of_step, partys_foes, yet_to_place
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.scenes.current import outcome
from rules.encounter.voyage import fleet
from rules.game import Fighter, Game
from rules.sight.weather import SeenWeather, see_weather

RULES_ON_OFFER = tuple((name, rules.summary) for name, rules in RULE_SETS.items())


class Preparations(Struct, frozen=True, kw_only=True):
    rules: str
    asks_rules: bool
    samples: tuple[str, ...]  # that could be set up now
    has_own: bool  # anything but a sample, and players' characters
    round: int | None
    decided: bool
    day: int | None  # of a voyage that waits for the party
    could_sail: bool
    crafts: tuple[str, ...]  # the party's, each in a few words
    heroes: tuple[str, ...]
    foes: tuple[str, ...]
    foes_to_fight: bool
    foes_to_crew: bool
    removable: tuple[tuple[str, str], ...]  # keys and names
    refit: tuple[str, int] | None  # a ship, and the level that would match its heroes
    weather: SeenWeather
    opening: tuple[Band, ...]  # the ranges at which its foes will start


def see_preparations(game: Game) -> Preparations:
    party, foes, behind = PartyRoster.of(game), partys_foes(game), out_of_step(game)
    heads = heads_of(list(game.combatants.values()))
    cast, fight = {each.id for each in sample.cast_of(game)}, game.encounter
    crafts = [e for e in heads if e.side == PARTY and not isinstance(e, Character)]
    ships = (f"{each.name} ({each.ship_class}, level {each.level})" for each in party.ships)
    return Preparations(
        rules=game.settings.rules,
        asks_rules=not (game.settings.rules_chosen or game.characters),
        samples=tuple(sample.SAMPLES) if sample.has_room(game) else (),
        has_own=not sample.has_room(game) or any(e.id not in cast for e in (*crafts, *foes)),
        round=fight.round if fight else None,
        decided=outcome(game) is not None,
        day=fleet.voyage_of(game).day if fleet.is_under_way(game) else None,
        could_sail=bool(fleet.ships(game)) and not (game.voyage and not game.voyage.finish),
        crafts=(*ships, *(each.name for each in game.vehicles if each.side == PARTY)),
        heroes=tuple(f"{e.name} ({e.role or 'no post'})" for e in party.heroes if e.owner),
        foes=tuple(map(_foe, foes)),
        foes_to_fight=any(each.in_the_fight for each in foes),
        foes_to_crew=bool(foes_crafts(game)),
        removable=tuple((each.key, each.name) for each in (*foes, *crafts)),
        refit=(behind.name, party.level) if behind else None,
        weather=see_weather(game),
        opening=tuple(dict.fromkeys(e.starts_at or Band.LONG for e in yet_to_place(game))),
    )


def _foe(foe: Fighter) -> str:
    state = "hidden" if foe.hidden else "" if foe.in_the_fight else (foe.state or "beaten").lower()
    return f"{foe.name} ({state})" if state else foe.name

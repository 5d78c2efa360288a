"""Fits a ready foe to the party: an opponent for each hero, and ships to match theirs."""

from collections.abc import Iterator
from enum import StrEnum
from math import log

from msgspec.structs import replace

from rules.commands.foes import monsters, strength
from rules.commands.foes.building import FoeLevels, make_creature, make_ship
from rules.commands.foes.catalogue import CHAMPION, MAGE, Creatures, Foe, FoeShip
from rules.commands.foes.party import PartyRoster
from rules.commands.foes.strength import SideAtSea
from rules.game import Game
from rules.refusal import Refusal
from rules.ships.crew import Grade
from rules.ships.design import slots_of
from rules.ships.figures import FIGURES
from rules.ships.handling import HANDY_OARS
from rules.ships.ship import Orders, Ship
from rules.weapons.engines import ENGINES, engine_kinds


class Difficulty(StrEnum):
    EASY = "easy"
    EVEN = "even"
    HARD = "hard"


# How often the party is meant to win by the green button alone.
WINS = {Difficulty.EASY: 0.88, Difficulty.EVEN: 0.6, Difficulty.HARD: 0.3}
USUAL_PARTY = 4  # for which foes.toml counts the lesser creatures
MOST_OPPONENTS = 12
SMALLEST_ARMED = 2  # in size
STEPS = range(-4, 5)  # from a poor ship of its class to a fine one
TRUE_TO_TYPE = 0.04  # what each step, size or consort of difference weighs against a closer match
SLOW_TO_BEAT = 0.4  # and each size by which its hull is bigger than the party's
GRADES = list(Grade)


def usual_levels(game: Game) -> FoeLevels:
    party = PartyRoster.of(game)
    return FoeLevels(party.level_afloat, party.level)


def fit(
    game: Game, foe: Foe, difficulty: Difficulty | None, levels: FoeLevels | None = None
) -> Foe:
    """Describes that foe as it would come against this game's party. Nothing is rolled or changed.

    With no difficulty it keeps its own ships, and only gains opponents for the heroes.
    """
    party, levels = PartyRoster.of(game), levels or usual_levels(game)
    if difficulty is None:
        return _manned(foe, party, trim=False)
    if not party.ships:
        raise Refusal("A difficulty needs the party's ship to match: /ship add one, side:party.")
    wanted = _log_odds(WINS[difficulty])
    if not foe.ships:
        return monsters.fit(game, foe, levels.afloat, wanted)
    foe = _manned(replace(foe, ships=[*map(_standing_to_fight, foe.ships)]), party, trim=True)
    ours, people = SideAtSea(party.ships, party.people), _force(game, foe, levels).people

    def miss(ships: list[FoeShip]) -> float:
        return abs(strength.advantage(ours, SideAtSea(_built(ships, levels), people)) - wanted)

    hulls = sorted(_squadrons(foe.ships, party), key=lambda each: miss(each[1]) + each[0])[:2]
    options = (
        (unlike + TRUE_TO_TYPE * abs(step), [_fitted_out(each, step) for each in ships])
        for unlike, ships in hulls
        for step in STEPS
    )
    return replace(foe, ships=min(options, key=lambda each: miss(each[1]) + each[0])[1])


def rate(game: Game, foe: Foe, levels: FoeLevels) -> Difficulty | None:
    """The difficulty that a foe is nearest to, for a party that has a ship."""
    party = PartyRoster.of(game)
    if not party.ships:
        return None
    if foe.ships:
        edge = strength.advantage(SideAtSea(party.ships, party.people), _force(game, foe, levels))
    else:
        edge = monsters.advantage(game, foe, levels.afloat)
    return min(WINS, key=lambda each: abs(_log_odds(WINS[each]) - edge))


def _log_odds(share: float) -> float:
    return log(share / (1 - share))


def _force(game: Game, foe: Foe, levels: FoeLevels) -> SideAtSea:
    kinds = (kind for vessel in foe.ships for kind in vessel.aboard)
    people = [c for e in kinds for c in [make_creature(e, levels.afoot, game.settings)] * e.count]
    return SideAtSea(_built(foe.ships, levels), people)


def _built(ships: list[FoeShip], levels: FoeLevels) -> list[Ship]:
    return [ship for each in ships for ship in [make_ship(each, levels.afloat)] * each.count]


def _manned(foe: Foe, party: PartyRoster, *, trim: bool) -> Foe:
    """Gives each hero an opponent of their own level, and each caster of areas a mage.

    Its own officers count first. With `trim`, it has no more than the party's number calls for.
    """
    if not foe.ships:
        return foe
    heroes = party.heroes[:MOST_OPPONENTS]
    ships = [replace(e, aboard=_trimmed(e.aboard, len(heroes))) for e in foe.ships if trim]
    ships = ships or list(foe.ships)
    unmatched = max(0, len(heroes) - sum(k.count for e in ships for k in e.aboard if k.levels >= 1))
    mages = sum(bool(strength.blasting(each)) for each in heroes)
    more = [
        replace(CHAMPION, name=foe.champion, count=max(0, unmatched - mages)),
        replace(MAGE, name=foe.mage, count=mages),
    ]
    at = max(range(len(ships)), key=lambda at: len(ships[at].aboard))  # where its captain is
    ships[at] = replace(ships[at], aboard=[e for e in (*ships[at].aboard, *more) if e.count])
    return replace(foe, ships=ships)


def _standing_to_fight(vessel: FoeShip) -> FoeShip:
    """Has a ship that would only flee keep its distance instead, or it would be no contest."""
    return replace(vessel, orders=Orders.KEEP_AWAY) if vessel.orders is Orders.FLEE else vessel


def _trimmed(aboard: list[Creatures], heroes: int) -> list[Creatures]:
    officers = [each for each in aboard if each.levels >= 1][: max(1, heroes)]
    lesser = (e for e in aboard if e.levels < 1)
    scaled = (
        replace(each, count=each.count * min(heroes, USUAL_PARTY) // USUAL_PARTY) for each in lesser
    )
    return [*officers, *(each for each in scaled if each.count)]


def _squadrons(ships: list[FoeShip], party: PartyRoster) -> Iterator[tuple[float, list[FoeShip]]]:
    """Its ships at each size that is worth trying, with and without consorts, and how unlike."""
    largest = max(FIGURES.classes[each.ship_class].size for each in ships)
    theirs = max(each.size for each in party.ships)
    flagship = replace(max(ships, key=lambda each: len(each.aboard)), count=1, hidden=False)
    alone = [[replace(flagship, starts_at=None)]] if sum(e.count for e in ships) > 1 else []
    least = max(1, min(SMALLEST_ARMED, theirs))  # an unarmed boat would strike at the first hail
    for size in range(max(least, theirs - 2), min(8, theirs + 2 + len(party.ships)) + 1):
        for lost, squadron in enumerate([ships, *alone]):
            unlike = TRUE_TO_TYPE * (abs(size - largest) + 2 * len(STEPS) * lost)
            unlike += SLOW_TO_BEAT * max(0, size - theirs)
            yield unlike, [_resized(each, size - largest, least) for each in squadron]


def _resized(vessel: FoeShip, by: int, least: int) -> FoeShip:
    """The same sort of ship some sizes up or down.

    It has that class's weapons, unless it is smaller and still has room for a list of its own.
    """
    own = FIGURES.classes[vessel.ship_class]
    if (size := max(least, own.size + by)) == own.size:
        return vessel
    rowed = own.oars >= HANDY_OARS
    classes = FIGURES.classes
    name = min(
        classes,
        key=lambda n: (abs(classes[n].size - size), (classes[n].oars >= HANDY_OARS) != rowed),
    )
    keeps = by < 0 and len(engine_kinds(vessel.weapons or "none", ENGINES)) <= slots_of(
        classes[name]
    )
    return replace(vessel, ship_class=name, weapons=vessel.weapons if keeps else None)


def _fitted_out(vessel: FoeShip, step: int) -> FoeShip:
    """A better or worse ship of its class.

    A step up is a fifth more guns and a tenth more hands, and a step down a tenth fewer guns. Every
    other step is a grade of crew. Only going down is it a level too: a foe that is hard to hit
    makes a long fight.
    """
    plan, half = FIGURES.classes[vessel.ship_class], int(step / 2)
    grade = GRADES[min(len(GRADES) - 1, max(0, GRADES.index(vessel.crew) + half))]
    kinds = engine_kinds(vessel.weapons or plan.weapons, ENGINES)
    guns = [each for each in kinds if not ENGINES[each].binds]
    more = round(len(guns) * step / (5 if step > 0 else 10))
    kept = kinds[-more:] if more < 0 else [*guns[:more], *kinds][: slots_of(plan)]
    return replace(
        vessel,
        crew=grade,
        more_levels=min(0, half),
        hands=vessel.hands + round((FIGURES.capacity[plan.size] + len(kinds)) * max(0, step) / 10),
        weapons=", ".join(kept) or "none",
    )

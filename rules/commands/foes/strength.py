"""An estimate of how strong a side is at sea, from the figures on its cards.

Strength is a product of four things: what a side deals in a round, its hands, its hull, and how
many creatures have turns on it. The weights are the same for every class, level and foe. They
were estimated from fights on auto, and benchmarks/foes.py tries them.
"""

from collections.abc import Sequence
from math import log, sqrt
from statistics import mean

from msgspec import Struct

from rules.characters import magic
from rules.characters.armor_class import armor_class
from rules.characters.character import Character
from rules.characters.offense import planned_swings, routines
from rules.characters.spells import FullSpell, Purpose, Use
from rules.core.bands import Band
from rules.core.blows import Source
from rules.dice import parse
from rules.moves.combat.blasts import harms_ships
from rules.ships.hull_rules import rules_of
from rules.ships.parts import Kind, Part
from rules.ships.ship import Orders, Ship
from rules.weapons.attacks import Attack, Mode
from rules.weapons.engines import Engine

ROUNDS = 6  # of shooting in a usual fight, over which a spell's uses are spread
HARDNESS = 5
A_RAY_HITS = 0.7

# What each is worth as damage in a round: a ship's ram, and a point of an area spell.
RAM, AREA = 4, 2
AT_THE_MASTS = 0.6  # what green fire is worth when it must spare the hull
A_SIEGE_SHOT = 1.5  # of its damage, since it starts fires too
PROWESS_A_HAND = 4
PLANK = Part(Kind.DECK, "deck")  # what a shot is taken to be aimed at
# The powers to which the four are raised.
FIREPOWER, HANDS, HULL, CREATURES = 1.6, 1.55, 0.3, 1.7
TO_BOARD = 0.85  # more for the hands alone, if either side means to board
# What each adds to the log of a side's odds.
A_CASTER, AMBUSH, PLAYERS = 0.7, 0.85, 0.45
A_COMPANY = 0.65  # for each e-fold of the party's number: they gang up on boarders
ORDERS = {Orders.CAPTURE: -0.65, Orders.KEEP_AWAY: -0.4, Orders.FLEE: -2.4}


class SideAtSea(Struct, frozen=True):
    """One side's ships, and the creatures who fight beside them."""

    ships: Sequence[Ship]
    people: Sequence[Character]


def advantage(party: SideAtSea, foe: SideAtSea) -> float:
    """The log of the odds that the party wins. Its players fight on where a GM's crew strikes."""
    players = PLAYERS + A_COMPANY * log(max(1, len(party.people)))
    return _strength(party, foe) - _strength(foe, party) + players


def _strength(force: SideAtSea, enemy: SideAtSea) -> float:
    """The log of one side's strength against another."""
    ships, people = force.ships, [with_figures(each) for each in force.people if not each.down]
    guns = sum(_shot(ship, gun.engine, enemy.ships[0]) for ship in ships for gun in ship.guns)
    blasts = sum(map(blasting, people))
    hands = sum(each.crew.hands for each in ships) + sum(map(_prowess, people)) / PROWESS_A_HAND
    best = max((each.level for each in (*force.people, *enemy.people)), default=1)
    heads = sum(1 + each.level / max(1, best) for each in people) / 2  # the lesser count for less
    boards = any(each.helm.orders is Orders.CAPTURE for each in (*ships, *enemy.ships))
    return (
        FIREPOWER * log(guns + RAM * len(ships) + AREA * blasts)
        + HANDS * log(max(1, hands))
        + TO_BOARD * boards * log(max(1, sum(each.crew.hands for each in ships)))
        + HULL * log(max(1, sum(each.hull.toughness for each in ships)))
        + CREATURES * log(1 + heads)
        + A_CASTER * bool(blasts)
        + AMBUSH * any(each.hidden for each in ships)
        + mean(ORDERS.get(each.helm.orders, 0) for each in ships)
    )


def _shot(ship: Ship, engine: Engine, at: Ship) -> float:
    """An engine's damage in a round, half at close range and half at medium."""
    ac = at.level_ac if engine.turret else rules_of(at).own_ac(PLANK) or at.level_ac
    damage = parse(engine.damage).average - HARDNESS * (engine.source is not Source.GREEN_FIRE)
    bands = (engine.reach[each] for each in (Band.CLOSE, Band.MEDIUM) if each in engine.reach)
    hits = sum(chance(ship.crew.attack + penalty, ac) for penalty in bands) / 2
    if ship.helm.orders is Orders.CAPTURE and engine.source is Source.GREEN_FIRE:
        damage *= AT_THE_MASTS
    return max(0, damage) * hits / (engine.idle + 1) * (1 if engine.turret else A_SIEGE_SHOT)


def blasting(creature: Character) -> float:
    """What its area spells deal in a round, over a usual fight."""
    areas = (e for e in _harmful_spells(creature) if e.covers_an_area and harms_ships(e))
    return _cast([each for each in areas if each.reach is not Band.BOARDING])


def spellfire(creature: Character) -> float:
    """What all its spells deal in a round, over a usual fight."""
    return _cast(_harmful_spells(creature))


def _harmful_spells(creature: Character) -> list[FullSpell]:
    spells = (magic.as_cast_by(creature, e) for e in magic.saved(creature, Use.CAST, Use.BREATH))
    harmful = (e for e in spells if e.amount and magic.purpose_of(e) is Purpose.HARMS)
    return [each for each in harmful if each.only != "undead"]


def _cast(spells: list[FullSpell]) -> float:
    """What its best castings deal in a round. Spells that share slots spend them once."""
    castings: list[float] = []
    spent = set()
    for spell in sorted(spells, key=lambda each: -_dealt(each)):
        if (pool := (spell.slots or spell.name, spell.level)) not in spent:
            spent.add(pool)
            left = ROUNDS if spell.left is None or (spell.left and spell.again) else spell.left
            castings += [_dealt(spell)] * min(ROUNDS, left)
    return sum(castings[:ROUNDS]) / ROUNDS


def _dealt(spell: FullSpell) -> float:
    return spell.average * (A_RAY_HITS if spell.to_hit else 1)


def _prowess(creature: Character) -> float:
    """What it is worth hand to hand: the geometric mean of what it deals and what it bears."""
    level = creature.level - creature.rule_set.pace.lag(creature.level)
    usual_ac = 13 + level // 2
    dealt = max((blows(creature, each, usual_ac) for each in routines(creature)), default=1)
    bears = max(0, creature.hp) / chance(level + 2, armor_class(creature))
    return sqrt(dealt * bears)


def blows(creature: Character, routine: Sequence[Attack], ac: int, dr: int = 0) -> float:
    """What a routine deals in a round against that AC and DR."""
    swings = planned_swings(creature, tuple(routine), Mode.FULL)
    return sum(max(0, parse(e.damage).average - dr) * chance(bonus, ac) for e, bonus in swings)


def with_figures(creature: Character) -> Character:
    return creature.rule_set.keeper.for_estimates(creature)


def chance(bonus: float, ac: float) -> float:
    return min(19, max(1, 21 - ac + bonus)) / 20

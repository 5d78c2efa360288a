"""An estimate of how strong a side is at sea, from the figures on its cards.

Strength is a product: what the side deals, times what it can bear, times how well it is handled.
Each factor has one weight for every class, level and foe.
"""

from collections.abc import Sequence
from math import log
from statistics import mean

from msgspec import Struct

from rules.characters import magic
from rules.characters.armor_class import armor_class
from rules.characters.character import Character, Role
from rules.characters.checks import skill_bonus
from rules.characters.creation import Sheet, create
from rules.characters.offense import planned_swings, routines
from rules.characters.spells import FullSpell, Purpose, Use
from rules.core.bands import Band
from rules.core.blows import Source
from rules.dice import Expression, parse
from rules.ships import handling
from rules.ships.figures import FIGURES
from rules.ships.hulls import PoolHull
from rules.ships.ship import Ship
from rules.weapons.attacks import Attack, Mode
from rules.weapons.engines import Engine

ROUNDS = 6  # of shooting in a usual fight, over which a spell's uses are spread
HARDNESS = 5
TIMBER_AC = 5


class Force(Struct, frozen=True):
    """One side's ships, and the creatures who fight beside them."""

    ships: Sequence[Ship]
    people: Sequence[Character]


def factors(force: Force, enemy: Force) -> dict[str, float]:
    ships, people = force.ships, [with_figures(each) for each in force.people]
    ac = mean(each.level_ac for each in enemy.ships)
    pool = not enemy.ships[0].hull.floods
    tur = sum(shot(g.engine, s.crew.attack, ac) for s in ships for g in s.guns if g.engine.turret)
    eng = sum(
        shot(g.engine, s.crew.attack, ac if pool else TIMBER_AC)
        for s in ships
        for g in s.guns
        if not g.engine.turret
    )
    return {
        "tur": tur,
        "eng": eng,
        "n": len(ships),
        "size": mean(s.size for s in ships),
        "hands": sum(s.crew.hands for s in ships),
        "spare": sum(s.crew.hands - s.gun_crews for s in ships),
        "grade": mean(FIGURES.grades[s.crew.grade] for s in ships),
        "hull": sum(_hull(s) for s in ships),
        "agi": mean(handling.agility(s) for s in ships),
        "galley": mean(handling.is_galley(s) for s in ships),
        "people": len(people),
        "levels": sum(e.level for e in people),
        "prowess": sum(prowess(e) for e in people),
        "sail": sum(max(0, skill_bonus(e, "sailing")) for e in people),
        "lead": max(
            (skill_bonus(e, "leadership") for e in people if e.role is Role.CAPTAIN), default=2
        ),
        "blast": sum(blasting(e) for e in people),
        "casters": sum(bool(blasting(e)) for e in people),
        "orders": str(ships[0].helm.orders),
        "level": mean(s.level for s in ships),
    }


def _hull(ship: Ship) -> float:
    hull = ship.hull
    if isinstance(hull, PoolHull):
        return hull.hp
    return hull.inches * hull.planking.hp_per_inch * hull.buckets**0.5


def shot(engine: Engine, attack: int, ac: float) -> float:
    """An engine's damage in a round, half at close range and half at medium."""
    damage = average(parse(engine.damage)) - HARDNESS * (engine.source is not Source.GREEN_FIRE)
    bands = (engine.reach[each] for each in (Band.CLOSE, Band.MEDIUM) if each in engine.reach)
    hits = sum(chance(attack + penalty, ac) for penalty in bands) / 2
    return max(0, damage) * hits / (engine.idle + 1)


def blasting(creature: Character) -> float:
    """What its area spells deal in a round, over a usual fight."""
    spells = (each for each in harmful_spells(creature) if each.covers_an_area)
    return _cast(list(spells))


def spellfire(creature: Character) -> float:
    """What all its spells deal in a round, over a usual fight."""
    return _cast(harmful_spells(creature))


def harmful_spells(creature: Character) -> list[FullSpell]:
    spells = (magic.as_cast_by(creature, e) for e in magic.saved(creature, Use.CAST, Use.BREATH))
    return [each for each in spells if each.amount and magic.purpose_of(each) is Purpose.HARMS]


def _cast(spells: list[FullSpell]) -> float:
    castings = [
        sum(average(part.dice) for part in each.parts)
        for each in spells
        for _ in range(min(ROUNDS, ROUNDS if each.left is None else each.left))
    ]
    return sum(sorted(castings)[-ROUNDS:]) / ROUNDS


def prowess(creature: Character) -> float:
    """What it is worth hand to hand: the mean, as areas go, of its hit points and its blows."""
    usual_ac = 13 + creature.level // 2
    dealt = max((blows(creature, each, usual_ac) for each in routines(creature)), default=1)
    bears = max(0, creature.hp) / chance(creature.level + 2, armor_class(creature))
    return float((max(0, dealt) * bears) ** 0.5)


def blows(creature: Character, routine: Sequence[Attack], ac: int, less: int = 0) -> float:
    """What a routine deals in a round, when `less` comes off each hit."""
    swings = planned_swings(creature, tuple(routine), Mode.FULL)
    return sum(max(0, average(parse(e.damage)) - less) * chance(bonus, ac) for e, bonus in swings)


def with_figures(creature: Character) -> Character:
    """The creature itself, or for a guest a plain fighter of their level."""
    if creature.has_figures:
        return creature
    sheet = Sheet(level=creature.level, strength=16, dex=12, con=12, armor=3)
    stand_in = create(creature.id, creature.name, sheet, creature.rules)
    stand_in.skills, stand_in.role = creature.skills, creature.role
    return stand_in


def chance(bonus: float, ac: float) -> float:
    return min(19, max(1, 21 - ac + bonus)) / 20


def average(dice: Expression) -> float:
    return sum(term.count * ((term.sides + 1) / 2 if term.sides else 1) for term in dice.terms)


def advantage(ours: Force, theirs: Force) -> float:
    """The log of the odds that the first side wins."""

    def s(f):
        return (
            1.5 * log(5 * f["n"] + f["tur"] + 1.5 * f["eng"])
            + 1.2 * log(f["hands"] + f["prowess"] / 6)
            + 0.7 * log(f["hull"])
            + 0.15 * f["agi"]
            + 0.1 * f["grade"]
            + 0.7 * log(1 + f["blast"])
            + 0.1 * f["people"]
        )

    return s(factors(ours, theirs)) - s(factors(theirs, ours))

"""How a ship stands, going by what anyone can see of it."""

from enum import StrEnum
from functools import lru_cache

from rules.core.bands import Band
from rules.core.blows import Source
from rules.dice import parse
from rules.encounter.ships import boarding
from rules.game import Fighter
from rules.ships import handling, water
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship
from rules.weapons.engines import Engine

USUAL_HARDNESS = 5
TURRET_HITS = 8  # in 20, against an equal ship
FOUNDERING_SOON = 12  # rounds


class WhyBeaten(StrEnum):
    """Why a crew loses heart, as it follows `It is beaten:`."""

    SINKING = "the water is gaining, and cannot be held"
    RIDDLED = "its hull is riddled"
    SHATTERED = "its hull is nearly gone"
    ABLAZE = "the fire is past fighting"
    DISMASTED = "it is dismasted and outgunned"
    OUTGUNNED = "its side is losing ships, and is outgunned"
    OVERRUN = "its crew is overrun"
    DISARMED = "it has nothing to fight with"


def doom(ship: Ship) -> WhyBeaten | None:
    """What will be the end of it, if it fights on."""
    hull = ship.hull
    if hull.shattered:
        return WhyBeaten.SHATTERED
    if ship.riddled:
        return WhyBeaten.RIDDLED
    if ship.crippled and hull.inflow > ship.crew.aboard:
        left = water.rounds_until(ship, ship.sections.buckets * 10)
        return WhyBeaten.SINKING if left is not None and left <= FOUNDERING_SOON else None
    if len(hull.burning) * 2 > ship.crew.aboard and len(hull.burning) > 2:
        return WhyBeaten.ABLAZE
    return WhyBeaten.ABLAZE if len(hull.holes) * 3 > len(ship.deck.squares) else None


def seen_doomed(ship: Fighter) -> bool:
    """Breaches and flames are plain to see, but not a masked ship's water or hit points."""
    if not isinstance(ship, Ship):
        return False
    return ship.riddled or ship.crippled if ship.is_secret else doom(ship) is not None


def is_battered(ship: Ship) -> bool:
    """Half way to riddled, or worse."""
    return seen_doomed(ship) or (
        ship.hull.most_strain is not None and ship.strain * 2 >= ship.hull.most_strain
    )


def staying_power(ship: Ship) -> float:
    """Roughly the rounds that it has left, or for a pool hull the share of its hit points."""
    return ship.hull.staying_power(masked=ship.is_secret)


def defenders(ship: Ship) -> int:
    """How many would defend its deck. A masked crew is taken to be its class's usual one."""
    return (
        FIGURES.capacity[ship.size] + ship.gun_crews if ship.is_secret else boarding.defenders(ship)
    )


def firepower(ship: Ship, band: Band) -> float:
    """Roughly the damage in a round at that range."""
    total = sum(punch(each.engine, band) for each in ship.guns)
    return total / 2 if handling.is_unhandy(ship) else total


def punch(engine: Engine, band: Band) -> float:
    if band not in engine.reach:
        return 0
    average, penalty = _average(engine.damage), engine.reach[band]
    if engine.source is Source.GREEN_FIRE:
        return average * max(1, TURRET_HITS + penalty) / 20
    return (average - USUAL_HARDNESS) * (19 + penalty) / 20 / (engine.idle + 1)


@lru_cache(maxsize=64)
def _average(damage: str) -> float:
    terms = parse(damage).terms
    return sum(term.count * ((term.sides + 1) / 2 if term.sides else 1) for term in terms)

"""How a ship stands, going by what anyone can see of it."""

from functools import lru_cache

from rules.core.bands import Band
from rules.core.blows import Source
from rules.dice import parse
from rules.encounter.ships import boarding
from rules.game import Fighter
from rules.ships import defeat, handling
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship
from rules.weapons.engines import ENGINES, Engine

USUAL_HARDNESS = 5
TURRET_HITS = 8  # in 20, against an equal ship


def seen_doomed(ship: Fighter) -> bool:
    return isinstance(ship, Ship) and defeat.as_seen(ship) >= 1


def is_battered(ship: Ship) -> bool:
    """Whether it is leaking faster than all its hands could bail."""
    return ship.crippled or ship.hull.inflow > defenders(ship)


def defenders(ship: Ship) -> int:
    """How many would defend its deck. A masked crew is taken to be its class's usual one."""
    return (
        FIGURES.capacity[ship.size] + ship.gun_crews if ship.is_secret else boarding.defenders(ship)
    )


def firepower(ship: Ship, band: Band) -> float:
    """Roughly the damage in a round at that range."""
    usual = ENGINES if ship.is_secret else {}  # what its own have been changed to is a secret
    total = sum(punch(usual.get(each.drawn_as, each.engine), band) for each in ship.guns)
    return total / 2 if handling.cannot_come_about(ship) else total


def punch(engine: Engine, band: Band) -> float:
    if band not in engine.reach:
        return 0
    average, penalty = _average(engine.damage), engine.reach[band]
    if engine.source is Source.GREEN_FIRE:
        return average * max(1, TURRET_HITS + penalty) / 20
    return (average - USUAL_HARDNESS) * (19 + penalty) / 20 / (engine.idle + 1)


@lru_cache(maxsize=64)
def _average(damage: str) -> float:
    return parse(damage).average

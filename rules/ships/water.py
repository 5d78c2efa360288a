"""Inflow, bailing, foundering and sinking. Water is counted in tenths of a bucket."""

from rules.core.combatant import Status
from rules.core.referee import Referee
from rules.ships import conditions
from rules.ships.ship import Ship


def buckets(tenths: int) -> str:
    """Tenths written as buckets: `27`, or `2.7` when there are tenths."""
    return f"{tenths // 10}.{tenths % 10}" if tenths % 10 else str(tenths // 10)


def net_flow(ship: Ship) -> int:
    """Inflow less bailing, in buckets a minute, which is tenths a round."""
    return ship.sections.inflow - bailed(ship)


def bailed(ship: Ship) -> int:
    pace = max((each.bailing for each in conditions.effects(ship).values()), default=1)
    return ship.crew.bailing * pace


def rounds_until(ship: Ship, tenths: int) -> int | None:
    """How long the water takes to rise so high, if it is rising and not there yet."""
    room, flow = tenths - ship.sections.tenths, net_flow(ship)
    return -(-room // flow) if room > 0 and flow > 0 else None


def take_water(ship: Ship, ref: Referee) -> None:
    """Applies one round of inflow and bailing. Nothing helps a ship that is foundering."""
    if not ship.foundering:
        set_water(ship, ship.sections.tenths + net_flow(ship), ref)


def set_water(ship: Ship, tenths: int, ref: Referee) -> None:
    hull, was_crippled = ship.sections, ship.crippled
    before, hull.tenths = hull.tenths, min(max(0, tenths), hull.buckets * 10)
    ref.change(ship, "Water", buckets(before), buckets(hull.tenths))
    if hull.tenths == hull.buckets * 10:
        founder(ship, ref)
    elif ship.crippled != was_crippled:
        ref.status(ship, Status.CRIPPLED if ship.crippled else Status.SOUND, "bailed below half")


def founder(ship: Ship, ref: Referee) -> None:
    if not ship.foundering:
        ship.foundering_for = 0
        ship.hull.fill()
        ref.status(ship, Status.FOUNDERING)


def settle_lower(ship: Ship, ref: Referee) -> None:
    """Counts one more round of foundering. The sea puts out whatever still burns at the end."""
    ship.foundering_for = (ship.foundering_for or 0) + 1
    if ship.sunk:
        ship.crew.jobs = []
        ship.hull.quench()
        ref.status(ship, Status.SUNK)

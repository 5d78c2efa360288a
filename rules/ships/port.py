"""What a port charges, in gold pieces, and who may know of a ship's gold."""

from rules.core.combatant import PARTY
from rules.core.words import Fact, figure, for_the_gm
from rules.ships.crew import Grade
from rules.ships.hulls import PoolHull
from rules.ships.ship import Ship

A_HIT_POINT = 1  # of a timber or a weapon
A_POOL_HIT_POINT = 5
A_BREACH, A_TEAR, A_SAIL = 25, 5, 100
A_RANK = 100  # of Shipbuilding, for each size of ship
A_HAND = {Grade.GREEN: 5, Grade.SEASONED: 10, Grade.VETERAN: 25, Grade.ELITE: 60}


def repairs(ship: Ship) -> int:
    hull, weapons = ship.hull, A_HIT_POINT * sum(e.max_hp - e.hp for e in ship.weapons)
    if isinstance(hull, PoolHull):
        return weapons + A_POOL_HIT_POINT * (hull.max_hp - hull.hp)
    sails = (min(A_SAIL, A_TEAR * m.tears) if m.has_sail else A_SAIL for m in ship.masts)
    timbers = A_HIT_POINT * sum(hull.damage.values()) + A_BREACH * len(hull.breaches)
    return weapons + timbers + sum(sails)


def rebuilding(ship: Ship, ranks: int) -> int:
    """The price of rebuilding a ship.

    Its turrets rise with it, at their own price a level. Nothing is paid back for less.
    """
    turrets = sum(each.cost // each.level for each in ship.weapons)
    levels = max(0, max(1, ranks) - ship.level)
    return A_RANK * max(1, ship.size) * max(0, ranks - ship.ranks) + turrets * levels


def hiring(ship: Ship, hands: int) -> int:
    return A_HAND[ship.crew.grade] * hands


def among_its_own(ship: Ship, value: object) -> Fact:
    """A figure about a ship's hold, which players may know only once the ship is the party's."""
    return figure(ship, value) if ship.side == PARTY or ship.owner else for_the_gm(value)

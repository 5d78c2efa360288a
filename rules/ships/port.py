"""What a port charges, in gold pieces, and who may know of a ship's gold."""

from rules.core.combatant import PARTY
from rules.core.words import Fact, figure, for_the_gm
from rules.ships.crew import Grade
from rules.ships.hull_rules import A_HIT_POINT, rules_of
from rules.ships.ship import Ship

A_RANK = 100  # of Shipbuilding, for each size of ship
A_HAND = {Grade.GREEN: 5, Grade.SEASONED: 10, Grade.VETERAN: 25, Grade.ELITE: 60}


def repairs(ship: Ship) -> int:
    weapons = A_HIT_POINT * sum(each.max_hp - each.hp for each in ship.weapons)
    return weapons + rules_of(ship).price_of_repairs()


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

"""What a port pays and charges on a voyage.

A lot sells for less than it would cost at the same moment, however the haggling has gone, and
selling it puts the price back where buying found it. So no round of trade in one port pays.
"""

from math import ceil

from rules.ships import fire, port
from rules.ships.ship import Ship
from rules.voyage.figures import FIGURES, class_at_sea
from rules.voyage.voyage import MOST_GLUT, Port

MADE_HERE, WANTED_HERE = 0.65, 1.45  # of a good's value
SPREAD, A_LOT = 0.1, 1.04
HAGGLED = {1: 0.08, 0: 0, -1: -0.12}  # in the party's favour, by how its haggling went
DAYS_TO_CLEAR_A_LOT = 3
A_RATION, A_WAGE, A_PRISONER = 0.5, 1, 20  # gp
PRIZE_SHARE, A_BREACH, A_BLAZE, LEAST_SHARE = 0.15, 0.1, 0.1, 0.2


def charged(price: float, bargain: int) -> int:
    """What the party pays for something, after its haggling."""
    return ceil(price * (1 - HAGGLED[bargain]))


def paid(price: float, bargain: int) -> int:
    """What the party is given for something, after its haggling."""
    return int(price * (1 + HAGGLED[bargain]))


def _middle_price(at: Port, good: str, glut: int) -> float:
    local = MADE_HERE if good in at.makes else WANTED_HERE if good in at.wants else 1
    return FIGURES.goods[good] * local / A_LOT ** max(-MOST_GLUT, min(MOST_GLUT, glut))


def cost(at: Port, good: str, lots: int, bargain: int = 0) -> int:
    """The price of buying so many lots. Each makes the next dearer."""
    gluts = (at.glut.get(good, 0) - each for each in range(lots))
    return sum(charged(_middle_price(at, good, each) * (1 + SPREAD), bargain) for each in gluts)


def proceeds(at: Port, good: str, lots: int, bargain: int = 0) -> int:
    """What so many lots sell for. Each makes the next cheaper."""
    gluts = (at.glut.get(good, 0) + each + 1 for each in range(lots))
    return sum(paid(_middle_price(at, good, each) * (1 - SPREAD), bargain) for each in gluts)


def for_sale(at: Port, good: str) -> int:
    return MOST_GLUT + at.glut.get(good, 0) if good in at.makes else 0


def note_sale(at: Port, good: str, lots: int) -> None:
    """Moves the price for lots sold to the port, or below 0 bought from it."""
    at.glut[good] = min(MOST_GLUT, at.glut.get(good, 0) + lots)


def recover(at: Port, day: int) -> None:
    """Brings a port's prices back toward the usual, for the time since the party left."""
    most = max(0, day - at.left_on) // DAYS_TO_CLEAR_A_LOT
    left = {good: lots - max(-most, min(most, lots)) for good, lots in at.glut.items()}
    at.glut = {good: lots for good, lots in left.items() if lots}


def prize_worth(ship: Ship) -> int:
    """What a port pays for a ship in this state: less for each breach, blaze and repair."""
    whole = class_at_sea(ship).price * PRIZE_SHARE
    blazes = fire.count_blazes(ship)
    share = 1 - A_BREACH * len(ship.hull.breaches) - A_BLAZE * blazes
    return round(max(whole * LEAST_SHARE, whole * share - port.repairs(ship)))

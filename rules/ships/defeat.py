"""How near a ship is to being beaten, and by what, going by what is on its card."""

from rules.ships import handling
from rules.ships.hulls import PoolHull
from rules.ships.perils import Peril
from rules.ships.ship import Ship

FEWEST_FIRES, MOST_FIRES = 4, 6  # burning sections that are past fighting, for any size of crew
SHATTERED = 0.75  # of a pool hull's hit points


def nearness(ship: Ship) -> dict[Peril, float]:
    """How far each peril has got: 0 is not at all, and from 1 the ship is beaten."""
    hull, crew = ship.hull, ship.crew
    hands = 2 - 2 * crew.hands / crew.complement if crew.hands < crew.complement else 0
    if isinstance(hull, PoolHull):
        return {Peril.HULL: (1 - hull.share_left) / SHATTERED, Peril.HANDS: hands}
    full = 1 - hull.share_left
    in_a_minute = full + (hull.inflow - crew.aboard) / hull.buckets  # with all hands bailing
    too_many = min(MOST_FIRES, max(FEWEST_FIRES, crew.aboard // 3))
    return {
        Peril.WATER: max(0, min(2 * full, in_a_minute)),
        Peril.FIRE: max(
            _fires_fought(ship) / too_many, 3 * len(hull.holes) / len(ship.deck.squares)
        ),
        Peril.HANDS: hands,
    }


def _fires_fought(ship: Ship) -> int:
    """The sections that still burn after the hands have had a round at them."""
    return max(0, len(ship.hull.burning) - ship.spent.fires_lit)


def worst(ship: Ship) -> tuple[Peril, float]:
    """The peril that has got farthest, and how far."""
    near = nearness(ship)
    peril = max(near, key=near.__getitem__)
    return peril, near[peril]


def as_seen(ship: Ship) -> float:
    """How near to beaten it looks. A masked ship shows only its flames, and that it is crippled."""
    if ship.is_secret:
        return max(ship.crippled, _fires_fought(ship) / MOST_FIRES)
    return worst(ship)[1]


def is_disarmed(ship: Ship) -> bool:
    """Whether it has no weapon that its hands could serve, and no boarders away."""
    guns = (each for each in ship.weapons if each.hp and not each.engine.binds)
    return not (ship.crew.away or any(each.engine.crew <= ship.crew.aboard for each in guns))


def cause_of_defeat(ship: Ship) -> Peril | None:
    """What has beaten it, if its own state shows that."""
    peril, near = worst(ship)
    if ship.crew.overrun:
        return Peril.BOARDERS
    if near >= 1:
        return peril
    if handling.is_dismasted(ship):
        return Peril.MASTS
    if ship.crippled and ship.hull.breaches:
        return Peril.WATER
    return Peril.GUNS if is_disarmed(ship) else None

"""How near a ship is to being beaten, and by what, going by what is on its card."""

from rules.ships import fire, handling
from rules.ships.hulls import PoolHull
from rules.ships.perils import Peril
from rules.ships.ship import Ship

BROKEN = 2 / 3  # of its full crew
CRIPPLING, SWAMPED = 1 / 2, 2 / 3  # of its buckets, if the water is gaining and if it is not
SHATTERED = 0.75  # of a pool hull's hit points


def nearness(ship: Ship) -> dict[Peril, float]:
    """How far each peril has got: 0 is not at all, and from 1 the ship is beaten."""
    hull, crew = ship.hull, ship.crew
    fallen = max(0, crew.complement - crew.hands)
    hands = fallen and fallen / (crew.complement * BROKEN)
    if isinstance(hull, PoolHull):
        return {Peril.HULL: (1 - hull.share_left) / SHATTERED, Peril.HANDS: hands}
    full = 1 - hull.share_left
    gaining = hull.inflow > crew.aboard  # though every hand bailed
    return {
        Peril.WATER: full / (CRIPPLING if gaining else SWAMPED),
        Peril.FIRE: max(
            fire.unquenched(ship) / fire.ABLAZE, 3 * len(hull.holes) / len(ship.deck.squares)
        ),
        Peril.HANDS: hands,
    }


def worst(ship: Ship) -> tuple[Peril, float]:
    """The peril that has got farthest, and how far."""
    near = nearness(ship)
    peril = max(near, key=near.__getitem__)
    return peril, near[peril]


def as_seen(ship: Ship) -> float:
    """How near to beaten it looks. A masked ship shows only its flames, and that it is crippled."""
    if ship.is_secret:
        return max(ship.crippled, fire.unquenched(ship) / fire.ABLAZE)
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

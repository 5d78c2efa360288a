"""Speed, agility and draught."""

from rules.dice import Modifier
from rules.ships import conditions
from rules.ships.ship import Ship

FOUNDERING_FEET_A_ROUND = 10
CRIPPLED_AGILITY = -2
CRIPPLED_COMMAND = -4
ROWING_BONUS = 2
STEADY_SIZE = 3  # a bigger ship rides a sea more easily, and a smaller one less
HANDY_OARS = 20  # feet: enough to bring a broadside to bear with no sail


def speed(ship: Ship) -> int:
    if ship.sunk or ship.burnt_out or not ship.crew.aboard:
        return 0
    sails = 0 if ship.furled else sum(mast.rig.speed for mast in ship.masts if mast.has_sail)
    if ship.conditions or ship.weather:
        if conditions.total(ship, lambda e: e.stopped):
            return 0
        sails = conditions.scaled(ship, sails, lambda e: e.sails) // 5 * 5
    top = max(sails, ship.oars) // (2 if ship.crippled else 1)
    return max(0, top - FOUNDERING_FEET_A_ROUND * (ship.foundering_for or 0))


def dead_in_the_water(ship: Ship) -> bool:
    return speed(ship) == 0


def is_dismasted(ship: Ship) -> bool:
    """Whether every sail is lost, and it has too few oars to make up for them."""
    return not is_galley(ship) and 0 < len(ship.masts) == ship.sails_lost


def can_run(ship: Ship) -> bool:
    """Whether it can run before a gale, which takes half its sails."""
    return ship.sails_lost * 2 <= len(ship.masts)


def is_galley(ship: Ship) -> bool:
    return ship.oars >= HANDY_OARS


def fewest_to_sail(ship: Ship) -> int:
    """The hands that it takes to bring a whole broadside to bear: half its capacity, if any."""
    return (ship.crew.capacity + 1) // 2 if ship.hull.needs_sailing else 0


def cannot_come_about(ship: Ship) -> bool:
    """Whether it needs sail to bring its guns to bear, and has none."""
    return ship.hull.needs_sailing and is_dismasted(ship)


def is_unhandy(ship: Ship) -> bool:
    """Whether it fires only half its weapons, and cannot ram."""
    return ship.crippled or ship.crew.sailing < fewest_to_sail(ship) or cannot_come_about(ship)


def agility(ship: Ship) -> int:
    return sum(part.value for part in agility_parts(ship))


def agility_parts(ship: Ship) -> list[Modifier]:
    """The modifiers that make up a ship's agility, the base first."""
    crew = ship.crew
    changes = [
        _lost_sails(ship),
        Modifier(int(crew.ranks // 4) if crew.sailing else 0, "skilled crew"),
        _short_handed(ship),
        Modifier(CRIPPLED_AGILITY * ship.crippled, "half full of water"),
        Modifier(ROWING_BONUS * ship.helm.rowing, "rowing"),
        _helped(ship),
    ]
    if ship.conditions or ship.weather:
        becalmed = not is_galley(ship)
        changes += conditions.modifiers(ship, lambda e: e.agility + e.under_sail * becalmed)
        changes += conditions.given(ship, "agility")
    return [Modifier(ship.base_agility, "base"), *(each for each in changes if each.value)]


def seaworthiness(ship: Ship, *, size_counts: bool) -> list[Modifier]:
    """What the ship adds to a Sailing check. How it carries its sail is in the DC."""
    parts = [
        Modifier((ship.size - STEADY_SIZE) * size_counts, "size"),
        Modifier(-ship.sails_lost, "sails lost"),
        _short_handed(ship),
        Modifier(CRIPPLED_COMMAND * ship.crippled, "Crippled"),
        _helped(ship),
        *conditions.modifiers(ship, lambda e: 0 if e.canvas else e.agility),
        *conditions.given(ship, "agility"),
    ]
    return [each for each in parts if each.value]


def draught(ship: Ship) -> int:
    """How many feet deep a ship lies. A galley is built shallow, and a crippled ship lies deep."""
    return max(1, 2 + 2 * ship.size - 3 * is_galley(ship)) + 2 * ship.crippled


def _short_handed(ship: Ship) -> Modifier:
    crew = ship.crew
    short = 2 if crew.sailing * 2 < crew.capacity else 1 if crew.sailing < crew.capacity else 0
    return Modifier(-short, "short-handed")


def _helped(ship: Ship) -> Modifier:
    return Modifier(sum(each.agility for each in ship.helm.helped.values()), "helped")


def _lost_sails(ship: Ship) -> Modifier:
    lost, base = ship.sails_lost, ship.base_agility
    if lost and lost == len(ship.masts):
        return Modifier(min(base // 2, base - 2) - base, "no sails")
    return Modifier(-1 if lost else 0, "sail lost")

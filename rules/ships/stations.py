"""Useful ways to split a crew between the guns, the breaches, the buckets and the fire."""

from rules.core.combatant import digest
from rules.ships import jobs, plugging
from rules.ships.crew import Priority, Stations
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship
from rules.ships.weather import is_foul

HANDS_TO_A_FIRE = 2
SOON = 8  # rounds


# The order in which each fills its stations. Whoever is left over sails.
FILLED = {
    Priority.BALANCED: ("guns", "fire", "plug", "bail"),
    Priority.GUNS: ("guns",),
    Priority.WATER: ("plug", "bail", "guns", "fire"),
    Priority.FIRE: ("fire", "guns", "plug", "bail"),
}


def follow_orders(ship: Ship) -> None:
    """Moves hands with a standing priority to the stations that it now calls for."""
    priority = Priority.SURVIVAL if ship.surrendered else ship.helm.priority
    if priority is Priority.SURVIVAL:
        _save(ship)
    elif priority is not None:
        ship.crew.assign(split(ship, priority))


def split(ship: Ship, priority: Priority, *, harpoons: bool = True) -> Stations:
    if priority is Priority.SURVIVAL:
        return _to_survive(ship)
    wanted, free, hands = _wanted(ship, harpoons=harpoons), ship.crew.free, {}
    if priority is not Priority.WATER and not _water_presses(ship):
        wanted["bail"] = 0
    if ship.riddled and priority is not Priority.WATER:
        wanted["plug"] = 0
    elif ship.riddled:
        wanted["guns"] = 0
    for station in FILLED[priority]:
        hands[station] = _whole_gangs(station, min(free, wanted[station]))
        free -= hands[station]
    return Stations(**hands)


def _save(ship: Ship) -> None:
    """Sends all hands to fire and water, and those who can be spared to patching."""
    if ship.foundering or not ship.needs_work:
        return
    crew, hull = ship.crew, ship.sections
    crew.assign(_to_survive(ship))
    if hull.burning or plugging.open_breaches(ship):
        return
    # Each patch costs a bailer for ten minutes, which the hold must have room for.
    room = (hull.buckets * 9 - hull.tenths) // (jobs.REPAIR_MINUTES * jobs.ROUNDS_A_MINUTE)
    for section in hull.breaches:
        if (
            crew.free
            and crew.free - hull.inflow + room > 0
            and all(j.part != section for j in crew.jobs)
        ):
            crew.assign(Stations())
            crew.jobs.append(
                jobs.plan_repair(ship, Part(Kind.HULL, section), jobs.REPAIR_MINUTES, [])
            )
    crew.assign(_to_survive(ship))


def situation(ship: Ship) -> str:
    """A key to all that bears on the best split, but for the water's level."""
    leaks = sorted(ship.hull.breaches.items())
    return digest(leaks, sorted(ship.burning), ship.crippled, ship.crew.stations)


def _wanted(ship: Ship, *, harpoons: bool = True) -> dict[str, int]:
    hull = ship.hull
    wet = hull.inflow + ship.crippled * ship.crew.capacity
    if is_foul(ship.weather) and hull.tenths:
        wet = max(
            wet,
            ship.crew.free - ship.crew.capacity - plugging.GANG * len(plugging.open_breaches(ship)),
        )
    return {
        "guns": ship.gun_crews if harpoons else ship.hands_for_guns,
        "fire": HANDS_TO_A_FIRE * len(ship.burning),
        "plug": plugging.GANG * len(plugging.open_breaches(ship)),
        "bail": wet,
    }


def _water_presses(ship: Ship) -> bool:
    """Whether it would soon be crippled with nobody bailing. Until then hands have better to do."""
    hull = ship.hull
    return hull.wet and hull.tenths + SOON * hull.inflow >= ship.sections.buckets * 5


def _to_survive(ship: Ship) -> Stations:
    """The split that best saves the ship.

    A fire grows and a breach does not, so the fire has first call on up to half the hands.
    """
    wanted, free = _wanted(ship), ship.crew.free
    plug = _whole_gangs("plug", min(wanted["plug"], free - min(wanted["fire"], free // 2)))
    fire = min(wanted["fire"], free - plug)
    return Stations((free - plug - fire) * ship.hull.wet, fire, 0, plug)


def _whole_gangs(station: str, hands: int) -> int:
    return hands - hands % plugging.GANG if station == "plug" else hands

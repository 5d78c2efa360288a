"""Useful ways to split a crew between the guns, the breaches, the buckets and the fire."""

from rules.core.combatant import digest
from rules.core.spans import MINUTE
from rules.ships import handling, jobs, plugging
from rules.ships.crew import Priority, Stations
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship
from rules.ships.shot import BUCKET_CHAIN
from rules.ships.weather import is_foul

HANDS_TO_A_FIRE = 2
SOON, A_LONG_FIGHT = 8, 20  # rounds


# The order in which each fills its stations. Whoever is left over sails.
# `helm` keeps enough hands sailing for a whole broadside. `chain` is the first few bailers, and
# `blaze` a first hand to each of several fires.
FILLED = {
    Priority.BALANCED: ("guns", "blaze", "helm", "fire", "chain", "plug", "bail", "harpoons"),
    Priority.GUNS: ("guns", "helm", "harpoons"),
    Priority.WATER: ("plug", "chain", "bail", "guns", "fire", "harpoons"),
    Priority.FIRE: ("fire", "guns", "helm", "chain", "plug", "bail", "harpoons"),
}


def follow_orders(ship: Ship) -> None:
    """Moves hands with a standing priority to the stations that it now calls for."""
    priority = Priority.SURVIVAL if ship.surrendered else ship.helm.priority
    if priority is Priority.SURVIVAL:
        _save(ship)
    elif priority is not None:
        ship.crew.assign(split(ship, priority))


def split(ship: Ship, priority: Priority) -> Stations:
    if priority is Priority.SURVIVAL:
        return _to_survive(ship)
    wanted, free = _wanted(ship), ship.crew.free
    if priority is not Priority.WATER and not _water_presses(ship):
        wanted["bail"] = 0
    wanted["chain"] = min(wanted["bail"], BUCKET_CHAIN)
    wanted["bail"] -= wanted["chain"]
    if priority is Priority.BALANCED:
        wanted["blaze"] = len(ship.burning) if ship.burning[1:] else 0
        wanted["fire"] -= wanted["blaze"]
        if wanted["helm"] and ship.hull.wet and not is_foul(ship.weather) and _water_can_wait(ship):
            wanted["helm"] = max(wanted["helm"], ship.crew.capacity - wanted["fire"])
    hands = dict.fromkeys(FILLED[Priority.BALANCED], 0)
    for station in FILLED[priority]:
        hands[station] = _whole_gangs(station, min(free, wanted[station]))
        free -= hands[station]
    return Stations(
        bail=hands["chain"] + hands["bail"],
        fire=hands["blaze"] + hands["fire"],
        guns=hands["guns"] + hands["harpoons"],
        plug=hands["plug"],
    )


def _save(ship: Ship) -> None:
    """Sends all hands to fire and water, and those who can be spared to patching."""
    if ship.foundering or not ship.needs_work:
        return
    crew, hull = ship.crew, ship.sections
    crew.assign(_to_survive(ship))
    if hull.burning or plugging.open_breaches(ship):
        return
    # Each patch costs a bailer for ten minutes, which the hold must have room for.
    room = (hull.buckets * 9 - hull.tenths) // (jobs.REPAIR_MINUTES * MINUTE)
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


def _wanted(ship: Ship) -> dict[str, int]:
    hull = ship.hull
    wet = hull.inflow + ship.crippled * ship.crew.capacity
    if is_foul(ship.weather) and hull.tenths:
        wet = max(
            wet,
            ship.crew.free - ship.crew.capacity - plugging.GANG * len(plugging.open_breaches(ship)),
        )
    return {
        "guns": (guns := ship.hands_for_guns),
        "harpoons": ship.gun_crews - guns,
        "helm": handling.fewest_to_sail(ship) if guns else 0,
        "fire": HANDS_TO_A_FIRE * len(ship.burning),
        "plug": plugging.GANG * len(plugging.open_breaches(ship)),
        "bail": wet,
    }


def _water_can_wait(ship: Ship) -> bool:
    """Whether it would be under a quarter full at the end of a long fight."""
    hull = ship.sections
    return 4 * (hull.tenths + A_LONG_FIGHT * hull.inflow) < hull.buckets * 10


def _water_presses(ship: Ship) -> bool:
    """Whether it has shipped a rush of water, or would soon be crippled with nobody bailing."""
    hull = ship.hull
    soon = hull.wet and hull.tenths + SOON * hull.inflow >= ship.sections.buckets * 5
    return soon or hull.tenths >= BUCKET_CHAIN * 10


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

"""The order to repair everything: hands take the worst job left, until none is."""

from collections import Counter
from collections.abc import Iterator

from rules.core.referee import Referee
from rules.core.spans import MINUTE
from rules.core.words import say
from rules.refusal import listed
from rules.ships import jobs
from rules.ships.crew import AS_THEY_ARE, Job, Priority
from rules.ships.mending import worst_first
from rules.ships.parts import Kind
from rules.ships.ship import Ship


def wanted(ship: Ship, minutes: int = jobs.REPAIR_MINUTES) -> list[Job]:
    """The jobs that its hands could do at sea: breaches, sails, holes, then what is only worn."""
    if not ship.hull.mended_by_hands:
        return []
    hull = ship.sections
    timbers = [
        jobs.repair_of(part, minutes)
        for kind in (Kind.HULL, Kind.DECK)
        for part in (worst_first(ship, kind) if hull.damage or hull.holes or hull.breaches else ())
        if part.name in hull.damage or part.name in hull.holes or part.name in hull.breaches
    ]
    leaks = [job for job in timbers if job.part in hull.breaches]
    holes = [job for job in timbers if job.part in hull.holes]
    worn = [job for job in timbers if job.part not in hull.breaches and job.part not in hull.holes]
    every = [*leaks, *_aloft(ship, minutes), *holes, *worn]
    return [job for job in every if job.hands <= ship.crew.aboard and chance(ship, job)]


def _aloft(ship: Ship, minutes: int) -> Iterator[Job]:
    """The jobs on the sails.

    A sail that is past mending, or has more tears than are worth it, gets a new one.
    """
    for part in worst_first(ship, Kind.SAIL) if ship.masts else ():
        mast = ship.mast_of(part.name)
        if mast.broken:
            continue
        if mast.shredded or mast.tears > max(mast.rig.hands, ship.crew.aboard):
            yield jobs.rigging_of(mast)
        else:
            yield from (jobs.repair_of(part, minutes) for _ in range(mast.tears))


def chance(ship: Ship, job: Job) -> float:
    return 1 if job.dc is None else min(20, max(0, 21 + ship.crew.craft - job.dc)) / 20


def left_for_port(ship: Ship) -> list[str]:
    """The parts that will still be damaged when the hands have done all that they can."""
    planned = {job.part for job in wanted(ship)}
    masts = [m.name for m in ship.masts if m.broken or m.name in ship.sections.damage]
    sails = [m.sail for m in ship.masts if m.shredded and not (m.broken or m.sail in planned)]
    return [*masts, *sails, *(each.name for each in ship.weapons if each.damage)]


def gang(ship: Ship) -> int:
    """The hands who will work: those sailing, or with none the gunners."""
    crew = ship.crew
    return crew.sailing + crew.on_jobs or crew.at_guns


def minutes_needed(ship: Ship) -> int:
    """How long repairing everything will take.

    On average, with the hands that it has for it now, counting jobs that are done again.
    """
    every, hands = wanted(ship, ship.crew.overhaul), max(1, gang(ship))
    checked = [job for job in every if job.dc is not None]
    odds = sum(chance(ship, job) for job in checked) / len(checked) if checked else 1
    left, shifts = float(len(checked)), 0
    while left > 0.5:
        left, shifts = left - min(hands, left) * odds, shifts + 1
    rigging = [(j.hands, j.rounds_left // MINUTE) for j in every if j.dc is None]
    aloft = sum(min(hands, needs) * minutes for needs, minutes in rigging) // hands
    longest = max((minutes for _, minutes in rigging), default=0)
    return max(shifts * ship.crew.overhaul + aloft, longest)


def start_next_jobs(ship: Ship, ref: Referee) -> None:
    """Gives idle hands the next jobs, unless there is a fire or they are saving the ship."""
    crew = ship.crew
    saving = ship.needs_work and (ship.surrendered or ship.helm.priority is Priority.SURVIVAL)
    if not crew.overhaul or ship.burning or ship.foundering or saving:
        return
    if crew.on_jobs and not crew.sailing:
        return
    if not (queue := wanted(ship, crew.overhaul)):
        _finish(ship, ref)
        return
    manned = Counter((job.task, job.part) for job in crew.jobs if job.hands)
    for job in queue:
        if manned[job.task, job.part]:
            manned[job.task, job.part] -= 1
        elif job.hands <= crew.sailing + crew.at_guns * (not crew.on_jobs):
            crew.jobs.append(job)
            crew.assign(AS_THEY_ARE)


def _finish(ship: Ship, ref: Referee) -> None:
    ship.crew.overhaul = 0
    for weapon in [each for each in ship.weapons if each.fallen and not ship.is_hole(each.square)]:
        weapon.fallen = False
    ship.back_to_the_guns()
    ref.state(ship, "repairs finished")
    if left := left_for_port(ship):
        ref.confide(ship, "{}", say("Only a port can see to the {}.", listed(left, most=6)))

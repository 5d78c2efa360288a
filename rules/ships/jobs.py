"""Repairs and rigging: work that takes hands and minutes."""

from collections.abc import Callable

from rules.core.combatant import Combatant
from rules.core.events import News
from rules.core.record import Id
from rules.core.referee import Referee
from rules.core.spans import MINUTE
from rules.core.words import fact, say
from rules.dice import Modifier
from rules.refusal import Refusal, counted
from rules.ships.breaking import douse
from rules.ships.crew import Job, Task
from rules.ships.hulls import Mast
from rules.ships.mending import mend, worst_first
from rules.ships.parts import Kind, Part, harm_done, is_gone, part_called
from rules.ships.ship import Ship

REPAIR_MINUTES = 10
DC_PER_MINUTE_SAVED = 2
REPAIRS = {Kind.SAIL: (Task.MEND, 10), Kind.DECK: (Task.REPAIR, 12), Kind.HULL: (Task.PATCH, 12)}

# A character, and their Craft: None once they can no longer do the work.
Craftsman = Callable[[Id], tuple[Combatant, list[Modifier] | None]]


def plan_repair(
    ship: Ship, meant: Part | Kind, minutes: int, under_way: list[Job], worker: Id | None = None
) -> Job:
    """The job that such a repair takes, leaving alone what the jobs `under_way` will mend."""
    _ = ship.sections  # refuses a pool hull
    if not 1 <= minutes <= REPAIR_MINUTES:
        raise Refusal(f"A repair takes from 1 to {REPAIR_MINUTES} minutes.")
    parts = worst_first(ship, meant)
    if parts[0].kind not in REPAIRS:
        raise Refusal(f"The {parts[0].name} cannot be repaired at sea: only hull, deck and sails.")
    task, _dc = REPAIRS[parts[0].kind]
    if task is Task.MEND and all(is_gone(ship, part) for part in parts):
        raise Refusal(f"The {parts[0].name} is past mending: use /crew rig for a new one.")
    return _manned(ship, repair_of(_first_needing(ship, task, parts, under_way), minutes, worker))


def plan_rigging(ship: Ship, meant: Part | Kind) -> Job:
    _ = ship.sections  # refuses a pool hull
    parts = worst_first(ship, meant)
    if parts[0].kind not in {Kind.SAIL, Kind.MAST}:
        raise Refusal("Only a sail can be rigged: name one, such as mainsail.")
    masts = [ship.mast_of(part.name) for part in parts]
    if all(mast.broken for mast in masts):
        raise Refusal(f"The {masts[0].sail} needs its mast, which is broken.")
    sail = _first_needing(
        ship, Task.RIG, [Part(Kind.SAIL, mast.sail) for mast in masts], ship.crew.jobs
    ).name
    return _manned(ship, rigging_of(ship.mast_of(sail)))


def repair_of(part: Part, minutes: int, worker: Id | None = None) -> Job:
    task, dc = REPAIRS[part.kind]
    return Job(
        task=task,
        part=part.name,
        hands=0 if worker else 1,
        rounds_left=minutes * MINUTE,
        dc=dc + DC_PER_MINUTE_SAVED * (REPAIR_MINUTES - minutes),
        worker=worker,
    )


def rigging_of(mast: Mast) -> Job:
    rounds = mast.rig.minutes * MINUTE
    return Job(task=Task.RIG, part=mast.sail, hands=mast.rig.hands, rounds_left=rounds)


def work(ship: Ship, ref: Referee, craftsman: Craftsman) -> None:
    """Does one round of every job. The check is rolled at the end, and failure wastes the time."""
    for job in list(ship.crew.jobs):
        part = part_called(ship, job.part)
        by, craft = (
            craftsman(job.worker) if job.worker else (ship, [Modifier(ship.crew.craft, "Craft")])
        )
        job.rounds_left = max(0, job.rounds_left - 1)
        if craft is None or not _work_left(ship, job.task, part):
            ship.crew.jobs.remove(job)
            ref.state(ship, say("{} given up on", fact("work", by)), job.part)
        elif job.rounds_left == 0:
            ship.crew.jobs.remove(job)
            label = f"{job.task.capitalize()} {job.part}:"
            routine = bool(ship.crew.overhaul and job.hands)  # one of many, and tried again
            if job.dc is None or ref.check(by, label, job.dc, *craft):
                (_finish_quietly if routine else _finish)(ship, job, part, ref)
            elif not routine:
                ref.state(ship, say("{} failed at", fact("repair", by)), job.part, News.OF_A_PART)


def _finish(ship: Ship, job: Job, part: Part, ref: Referee) -> None:
    if job.task is Task.MEND:
        ref.state(ship, "tear mended in", job.part)
    elif job.task is Task.RIG:
        ship.mast_of(job.part).shredded = True  # the old one comes down, torn or not
        douse(ship, job.part)
    mend(ship, part, 1 if job.task is Task.MEND else None, ref)


def _finish_quietly(ship: Ship, job: Job, part: Part, ref: Referee) -> None:
    """Finishes one of an overhaul's many jobs, and tells of it only if it is a patch."""
    before, leaked = _parts_damaged(ship), part.name in ship.sections.breaches
    _finish(ship, job, part, Referee(ref.dice))
    ref.change(ship, "Parts damaged", before, _parts_damaged(ship))
    if leaked:
        ref.state(ship, "breach patched at", part.name, News.OF_A_PART)


def _parts_damaged(ship: Ship) -> int:
    hull = ship.sections
    sails = sum(bool(mast.tears or mast.shredded) and not mast.broken for mast in ship.masts)
    return len({*hull.damage, *hull.holes, *hull.breaches}) + sails


def _work_left(ship: Ship, task: Task, part: Part) -> int:
    """How many such jobs a part could use: one for each tear, else one at most."""
    hull = ship.sections
    if task is Task.MEND:
        return harm_done(ship, part)
    if task is Task.RIG:
        mast = ship.mast_of(part.name)
        return int(not mast.broken and (mast.shredded or mast.tears > 0))
    return int(any(part.name in harms for harms in (hull.damage, hull.holes, hull.breaches)))


def _first_needing(ship: Ship, task: Task, parts: list[Part], jobs: list[Job]) -> Part:
    """The first of these parts that needs more such work than it already has."""
    under_way = [job.part for job in jobs if job.task is task]
    for part in parts:
        if _work_left(ship, task, part) > under_way.count(part.name):
            return part
    called = parts[0].name if len(parts) == 1 else parts[0].kind
    if any(part.name in under_way for part in parts):
        raise Refusal(f"Hands are already {task} all that {ship.name}'s {called} needs.")
    raise Refusal(f"{ship.name}'s {called} needs no {task}.")


def _manned(ship: Ship, job: Job) -> Job:
    if job.hands > ship.crew.sailing:
        raise Refusal(
            f"That takes {counted(job.hands, 'hand')} and {ship.name} has {ship.crew.sailing} "
            "sailing: free some with /crew assign."
        )
    return job

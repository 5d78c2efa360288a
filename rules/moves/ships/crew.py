"""Putting hands to work: at their stations, and on repairs."""

from collections.abc import Iterator
from copy import copy
from typing import Self

from rules.characters.character import Character
from rules.characters.conditions import require_able
from rules.core import spans
from rules.core.referee import Referee
from rules.core.spans import MINUTE
from rules.core.words import barred, fact, figure
from rules.game import Game
from rules.moves.cost import Limits
from rules.moves.move import Move, require_afloat
from rules.refusal import counted, listed
from rules.ships import handling, jobs, overhaul, plugging, stations
from rules.ships.crew import Job, Priority, Stations
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship

ORDERS = {
    Priority.BALANCED: "Fight on",
    Priority.GUNS: "Guns and sails only",
    Priority.WATER: "Water first",
    Priority.FIRE: "Fire first",
    Priority.SURVIVAL: "Save the ship",
}


class Assign(Move, frozen=True):
    """Sends hands to their stations.

    A station that is not named keeps its hands, unless the named ones need them.
    """

    ship: Ship
    hands: Stations

    def check(self, game: Game, limits: Limits) -> None:
        ship, hands = self.ship, self.hands
        require_afloat(ship)
        if hands.bail or hands.fire or hands.plug:
            _ = ship.sections  # refuses a pool hull
        copy(ship.crew).assign(hands)
        if hands == ship.crew.split:
            limits.discourage(ship, "{}'s hands are at those stations already", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        before, agility, ship.helm.priority = ship.crew.stations, handling.agility(ship), None
        ship.crew.assign(self.hands)
        ship.crew.placed_by_hand = True
        ref.begin(ship, "{} calls hands to stations", ship)
        _tell_stations(ship, before, agility, ref)
        if ship.crew.plugging % plugging.GANG:
            ref.aside(
                ship, "Plugging takes {} to a breach.", figure(ship, f"{plugging.GANG} hands")
            )


class SetPriority(Move, frozen=True):
    """Gives a standing order, by which the hands choose their stations each turn and round."""

    ship: Ship
    priority: Priority

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        """The priorities that would move anybody, or begin a standing order."""
        seen = {actor.crew.split} if actor.helm.priority or not actor.needs_work else set()
        for priority in Priority:
            if (split := stations.split(actor, priority)) not in seen:
                seen.add(split)
                yield cls(actor, priority)

    @property
    def label(self) -> str:
        return ORDERS[self.priority]

    def hint(self, game: Game) -> str:
        ship, hands = self.ship, stations.split(self.ship, self.priority)
        flow = ship.hull.inflow - (hands.bail or 0)
        water = f"water {flow:+} a minute" if flow > 0 else "the water is held"
        return f"{hands}; {water}" if "leaking" in ship.troubles else str(hands)

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        if ship.foundering:
            raise barred("{} is past saving.", ship)
        if self.priority is Priority.SURVIVAL and not ship.needs_work:
            raise barred("{} is in no danger.", ship)
        if self.priority is ship.helm.priority:
            limits.discourage(ship, "{}'s hands have that order already", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        before, agility = ship.crew.stations, handling.agility(ship)
        ship.helm.priority = self.priority
        stations.follow_orders(ship)
        ref.begin(ship, "{}'s hands have their orders: {}", ship, self.label.lower())
        _tell_stations(ship, before, agility, ref)


class Repair(Move, frozen=True):
    ship: Ship
    part: Part | Kind
    minutes: int = jobs.REPAIR_MINUTES
    worker: Character | None = None  # in place of a hand

    def check(self, game: Game, limits: Limits) -> None:
        ship, worker = self.ship, self.worker
        if worker is not None:
            require_able(worker, "act")
            if any(job.worker == worker.id for job in ship.crew.jobs):
                raise barred("{} already has a job: /crew cancel it first.", worker)
        require_afloat(ship)
        self._job(game)

    def play(self, game: Game, ref: Referee) -> None:
        _start(game, self.ship, self._job(game), self.worker, ref)

    def _job(self, game: Game) -> Job:
        worker = self.worker.id if self.worker else None
        return jobs.plan_repair(
            self.ship, self.part, self.minutes, seen_jobs(game, self.ship), worker
        )


class JuryRig(Move, frozen=True):
    ship: Ship
    part: Part | Kind

    def check(self, game: Game, limits: Limits) -> None:
        require_afloat(self.ship)
        jobs.plan_rigging(self.ship, self.part)

    def play(self, game: Game, ref: Referee) -> None:
        _start(game, self.ship, jobs.plan_rigging(self.ship, self.part), None, ref)


class StopWork(Move, frozen=True):
    ship: Ship
    jobs: tuple[Job, ...]

    def check(self, game: Game, limits: Limits) -> None:
        if not self.jobs:
            raise barred("{} has no such job under way.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        seen = [job for job in seen_jobs(game, ship) if job in self.jobs]
        unseen = [] if seen else [game.get(job.worker) for job in self.jobs]
        parts = listed(dict.fromkeys(job.part for job in seen or self.jobs))
        ref.begin(ship, "{} stops work on {}", ship, fact(parts, *unseen))
        ship.crew.jobs = [job for job in ship.crew.jobs if job not in self.jobs]
        if any(job.hands for job in self.jobs):
            ship.crew.overhaul = 0


def seen_jobs(game: Game, ship: Ship) -> list[Job]:
    """A ship's jobs, less those that someone hidden is doing."""
    return [job for job in ship.crew.jobs if not ((by := game.get(job.worker)) and by.hidden)]


def _tell_stations(ship: Ship, before: dict[str, int], agility: int, ref: Referee) -> None:
    for station, hands in ship.crew.stations.items():
        ref.change(ship, station.capitalize(), before[station], hands)
    ref.change(ship, "Agility", f"{agility:+}", f"{handling.agility(ship):+}")


def _start(game: Game, ship: Ship, job: Job, worker: Character | None, ref: Referee) -> None:
    ship.crew.jobs.append(job)
    minutes = counted(job.rounds_left // MINUTE, "minute")
    check = f", then Craft DC {job.dc}" if job.dc else ""
    ref.begin(ship, "{} starts {} {}", ship, fact(job.task, worker), job.part)
    ref.note(ship, "{}, {}{}.", worker or counted(job.hands, "hand"), minutes, check)
    if job.dc and not worker and 20 + ship.crew.craft < job.dc:
        craft = figure(ship, f"{ship.crew.craft:+}")
        ref.aside(ship, "Craft {} cannot make that DC: /crew cancel, and take longer.", craft)
    if game.encounter is None:
        ref.aside(worker or ship, "Time stands still until the GM uses /encounter wait.")


MOST_NAMED = 6


class RepairAll(Move, frozen=True):
    ship: Ship
    minutes: int = jobs.REPAIR_MINUTES

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        if ship.foundering:
            raise barred("{} is past saving.", ship)
        if not ship.hull.mended_by_hands:
            raise barred("{} has a pool hull, which mends as the GM lets days pass.", ship)
        if not ship.crew.aboard:
            raise barred("{} has no hands aboard: /crew transfer some.", ship)
        if overhaul.wanted(ship, self.minutes):
            return
        if overhaul.wanted(ship):
            raise barred("{}'s hands cannot do it so fast: give them more minutes.", ship)
        left = overhaul.left_for_port(ship)
        port = f": only a port can see to the {listed(left, most=MOST_NAMED)}" if left else ""
        raise barred("{} needs nothing that its hands can repair{}.", ship, figure(ship, port, ""))

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        ship.crew.overhaul = self.minutes
        queue = overhaul.wanted(ship, self.minutes)
        ref.begin(ship, "{} starts on all its repairs", ship)
        overhaul.start_next_jobs(ship, ref)
        ref.confide(
            ship,
            "{}, worst first: {}. With {} that is about {}.",
            counted(len(queue), "job"),
            listed(dict.fromkeys(job.part for job in queue), most=MOST_NAMED),
            counted(max(1, overhaul.gang(ship)), "hand"),
            spans.span(overhaul.minutes_needed(ship) * spans.MINUTE),
        )
        if not ship.crew.on_jobs:
            ref.note(ship, "They begin when the hands are free of fire and water.")
        if left := overhaul.left_for_port(ship):
            ref.confide(ship, "Only a port can see to the {}.", listed(left, most=MOST_NAMED))
        if game.encounter is None:
            ref.aside(ship, "Time stands still until the GM uses /encounter wait.")

"""A crew is a head count with shared figures. Each hand has one station."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.record import Bonus, Count, Id, Label, Record
from rules.refusal import Refusal, counted

MOST_HANDS = 2_000


class Grade(StrEnum):
    GREEN = "green"
    SEASONED = "seasoned"
    VETERAN = "veteran"
    ELITE = "elite"


class Priority(StrEnum):
    """What the hands see to first, when they choose their own stations."""

    BALANCED = "balanced"
    GUNS = "guns"
    WATER = "water"
    FIRE = "fire"
    SURVIVAL = "survival"


class Drill(StrEnum):
    """What the hands can be told to stand by for."""

    WEAVE = "weave"
    STEADY = "steady"
    SHEER_OFF = "dodge"
    FEND_OFF = "fend off"
    LOAD = "load"


class Task(StrEnum):
    MEND = "mending"
    REPAIR = "repairing"
    PATCH = "patching"
    RIG = "rigging"


class Job(Record, kw_only=True):
    task: Task
    part: Label
    hands: Count
    rounds_left: Count
    dc: Count | None = None
    worker: Id | None = None  # a character, in place of a hand


class Stations(Struct, frozen=True):
    """How many hands are at each station. In an order, None leaves a station as it is."""

    bail: int | None = 0
    fire: int | None = 0
    guns: int | None = 0
    plug: int | None = 0

    def __str__(self) -> str:
        plugging = f"{self.plug} plugging, " if self.plug else ""
        return f"{self.bail} bailing, {plugging}{self.fire} fighting fire, {self.guns} at the guns"


AS_THEY_ARE = Stations(None, None, None, None)


class Crew(Record, kw_only=True):
    capacity: Count  # the hands that sailing her takes; weapons' crews are on top of it
    complement: Count
    hands: Count
    at_guns: Count = 0
    bailing: Count = 0
    plugging: Count = 0
    firefighting: Count = 0
    jobs: list[Job] = []
    overhaul: Count = 0  # minutes to a job, while the hands have orders to repair everything
    prisoners: Count = 0
    away: Count = 0  # a boarding party
    away_on: Id | None = None
    overrun: bool = False  # by boarders, in the last exchange
    grade: Grade = Grade.SEASONED
    ranks: Annotated[float, Meta(ge=0, le=100)] = 2  # their average in Sailing
    craft: Bonus = 3
    reflex: Bonus = 1
    fortitude: Bonus = 2
    attack: Bonus = 3
    con: Bonus = 1
    leadership: Bonus = 2  # a nameless captain's
    placed_by_hand: bool = False  # a person chose their stations
    # The rest are of the present fight.
    drills: list[Drill] = []
    refusals: Count = 0  # of demands to surrender
    began_with: Count = 0  # hands
    tended: Count = 0  # by the surgeon, and back at work

    def begin_a_fight(self) -> None:
        self.drills, self.refusals, self.began_with, self.tended = [], 0, self.hands, 0

    @property
    def wounded(self) -> int:
        """The hands whom a surgeon could still save: half of those fallen in this fight."""
        fallen = self.began_with + self.tended - self.hands
        return max(0, (fallen + 1) // 2 - self.tended)

    @property
    def on_jobs(self) -> int:
        return sum(job.hands for job in self.jobs) if self.jobs else 0

    @property
    def aboard(self) -> int:
        return self.hands - self.away

    @property
    def free(self) -> int:
        """The hands who can be sent to a station."""
        return self.hands - self.away - self.on_jobs

    @property
    def sailing(self) -> int:
        return self.free - self.at_guns - self.bailing - self.plugging - self.firefighting

    @property
    def split(self) -> Stations:
        return Stations(self.bailing, self.firefighting, self.at_guns, self.plugging)

    @property
    def stations(self) -> dict[str, int]:
        return {
            "sailing": self.sailing,
            "at the guns": self.at_guns,
            "bailing": self.bailing,
            "plugging": self.plugging,
            "fighting fire": self.firefighting,
            "on jobs": self.on_jobs,
            "boarding": self.away,
        }

    def assign(self, order: Stations) -> None:
        """Sends hands to their stations.

        A station that is not named keeps its hands, unless the named ones need them.
        """
        asked = (order.bail or 0) + (order.fire or 0) + (order.guns or 0) + (order.plug or 0)
        if asked > self.free:
            busy = [(self.on_jobs, "on jobs"), (self.away, "boarding")]
            more = "".join(f" ({hands} more {doing})" for hands, doing in busy if hands)
            raise Refusal(
                f"That takes {counted(asked, 'hand')}, and the crew has {self.free}{more}."
            )
        spare = self.free - asked

        def manned(ordered: int | None, now: int) -> int:
            nonlocal spare
            if ordered is not None:
                return ordered
            kept = min(now, spare)
            spare -= kept
            return kept

        self.bailing = manned(order.bail, self.bailing)
        self.plugging = manned(order.plug, self.plugging)
        self.firefighting = manned(order.fire, self.firefighting)
        self.at_guns = manned(order.guns, self.at_guns)

    def muster(self, hands: int) -> None:
        """Sets the head count. Losses fall on sailors, then gunners, then those at other work."""
        self.hands, self.away = hands, min(self.away, hands)
        while self.free < 0:
            self.jobs.remove([job for job in self.jobs if job.hands][-1])
        self.assign(AS_THEY_ARE)

"""The one road that every vehicle is on, with its hazards and its chase, as they are stored."""

from enum import StrEnum
from math import ceil
from typing import Annotated

from msgspec import Meta

from rules.core.record import Bonus, Count, Id, Label, Record, read_figures
from rules.dice import Modifier
from rules.vehicles.driving import Action

MOST_HAZARDS = 40
STEP, DC_A_STEP = 5, 2  # for each so many feet too fast


class Feature(StrEnum):
    BEND = "bend"
    CROWD = "crowd"
    BRIDGE = "bridge"
    RUTS = "ruts"


class HazardRules(Record, kw_only=True):
    """A kind of hazard's figures: see road.toml."""

    safe: int
    dc: int
    crash: int
    damage: str
    dodge: Action | None = None
    passed: str
    failed: str

    def too_fast(self, speed: int) -> Modifier:
        """What the speed adds to the DC. If it adds nothing, there is no check."""
        return Modifier(DC_A_STEP * max(0, ceil((speed - self.safe) / STEP)), "speed")


PERILS = read_figures(__package__, "road.toml", dict[Feature, HazardRules])


class Hazard(Record):
    feature: Feature
    at: Bonus  # feet along the road

    @property
    def peril(self) -> HazardRules:
        return PERILS[self.feature]


class Stage(StrEnum):
    RUNNING = "running"
    ESCAPED = "escaped"
    CAUGHT = "caught"


class Chase(Record, kw_only=True):
    quarry: Id
    fleeing: Label  # its side as the chase began, whoever drives it now
    pursuers: Label
    safety: Bonus  # feet along the road
    lost_at: Count  # the lead at which the pursuers lose it
    stage: Stage = Stage.RUNNING
    ended_in: Count = 0  # the round


class Road(Record, kw_only=True):
    """The road that vehicles are on. It lasts until the end of the encounter."""

    hazards: Annotated[list[Hazard], Meta(max_length=MOST_HAZARDS)] = []  # the nearest first
    laid: bool = False  # so that a chase does not roll its own
    length: Count = 0  # the GM's, from the quarry to safety
    no_chase: bool = False  # the GM says that nobody is fleeing
    chase: Chase | None = None
    afoot: dict[Id, Bonus] = {}  # where those stand who have left a vehicle

    @property
    def running(self) -> Chase | None:
        return self.chase if self.chase and self.chase.stage is Stage.RUNNING else None

    def between(self, start: int, end: int) -> list[Hazard]:
        """The hazards that a move forward meets. One that it starts on is behind it."""
        return [each for each in self.hazards if start < each.at <= end]

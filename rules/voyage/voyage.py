"""A voyage as it is stored. Every list in it is short, so a long campaign costs no more to load."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, field

from rules.core.bands import Band
from rules.core.record import Bonus, Count, Id, Label, Positive, Record
from rules.voyage.figures import Seaway
from rules.voyage.logbook import Logbook
from rules.voyage.meetings import Clash

MOST_PORTS, MOST_MILES, MOST_RENOWN = 12, 5_000, 20
WORST_MOOD, BEST_MOOD, MOST_GLUT = -4, 2, 30
Percent = Annotated[int, Meta(ge=0, le=100)]
Spot = tuple[Percent, Percent]  # on the chart, from its top left corner


class Port(Record, kw_only=True):
    name: Label
    spot: Spot
    makes: list[Label]
    wants: list[Label]
    haggling: Positive  # the DC
    glut: dict[Label, Annotated[int, Meta(ge=-MOST_GLUT, le=MOST_GLUT)]] = {}  # lots sold, net
    left_on: Count = 0  # the day of the last visit


class Lane(Record, kw_only=True):
    """A route between two ports, which are known by their places in the voyage's list."""

    ends: tuple[Count, Count]
    miles: Annotated[int, Meta(ge=1, le=MOST_MILES)]
    seaway: Seaway


class Course(Record, kw_only=True):
    """The passage under way from the voyage's `port`."""

    ports: Annotated[list[Count], Meta(min_length=1, max_length=MOST_PORTS)]  # the next first
    made: Count = 0  # miles toward it


class Sighting(Record, kw_only=True):
    """A meeting that waits for the party's choice."""

    meeting: Label
    band: Band = Band.LONG
    cast: list[Id] = []  # the GM's own, still hidden


class Engagement(Record, kw_only=True):
    """An encounter that the voyage waits for."""

    sighting: Sighting | None = None  # with none, the GM began it
    clash: Clash = Clash.FIGHT
    staged: bool = False
    ours: list[Id] = []  # the party's ships as it began: any other is a prize
    edge: Bonus = 0  # lent to the flagship's gunners until it ends
    won: bool = False
    left: bool = False  # it has been decided, and the party does not hold the field


class Upcoming(Record, kw_only=True):
    """What will be met next. It is the GM's secret."""

    days: Count = 1  # of sailing until then
    by_seaway: dict[Seaway, Label] = {}
    chosen: Sighting | None = None  # by the GM
    set_pieces: list[tuple[Count, Label]] = []  # each with its earliest day
    recent: list[Label] = []  # which do not come again for a while


class Charter(Record, kw_only=True):
    """What the voyage is for. It may have no sum to raise, or no last day."""

    title: Label = ""
    deed: Label = "Hand over the money"
    gold: Count = 0
    last_day: Count = 0


class Finish(StrEnum):
    """How a voyage has ended."""

    AIM_MET = "aim met"
    OUT_OF_TIME = "out of time"
    SHIP_LOST = "ship lost"
    CALLED_OFF = "called off"


class Voyage(Record, kw_only=True):
    ports: Annotated[list[Port], Meta(min_length=2, max_length=MOST_PORTS)]
    lanes: Annotated[list[Lane], Meta(max_length=MOST_PORTS**2)]
    flagship: Id
    ranks: Count = 0  # the flagship's as it set out, to which foes are fitted
    charter: Charter = field(default_factory=Charter)
    sample: bool = False
    purse_before: Count | None = None  # the party's own, which it gets back after a sample
    foes_on_auto: bool = True
    day: Positive = 1
    taps: Count = 0  # choices made, so that a button belongs to one of them
    port: Count = 0  # that it lies in, or last passed
    course: Course | None = None
    track: list[Spot] = []
    battles: list[Spot] = []
    bargain: Annotated[int, Meta(ge=-1, le=1)] = 0  # how haggling went in this port
    rations: Count = 0
    wages: Count = 0  # owed
    unpaid_days: Count = 0
    unshared: Count = 0  # plunder since the last share-out
    mood: Annotated[int, Meta(ge=WORST_MOOD, le=BEST_MOOD)] = 0
    renown: Annotated[int, Meta(ge=0, le=MOST_RENOWN)] = 0
    drilled: bool = False  # the gun crews, since the last fight
    prizes: dict[Id, Count] = {}  # what each is worth
    spoils: list[Id] = []  # beaten ships, to take or to strip
    sighting: Sighting | None = None
    engagement: Engagement | None = None
    upcoming: Upcoming = field(default_factory=Upcoming)
    log: Logbook = field(default_factory=Logbook)
    finish: Finish | None = None
    told_over: bool = False  # its end has been announced

    @property
    def here(self) -> Port:
        return self.ports[self.port]

    def cheer(self, change: int) -> None:
        self.mood = max(WORST_MOOD, min(BEST_MOOD, self.mood + change))

    def add_renown(self, change: int) -> None:
        self.renown = max(0, min(MOST_RENOWN, self.renown + change))

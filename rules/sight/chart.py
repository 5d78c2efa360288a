"""What a sea chart shows. Tags stand for names, and a side is a number, with the players' 0.

The log stores charts for the replay, so a new field needs a default.
"""

from typing import Literal

from msgspec import Struct, field

from rules.core.bands import Band
from rules.core.combatant import Status
from rules.core.compass import Direction
from rules.sight.deck import Gauge, Sail, Token
from rules.sight.weather import SeenWeather

Rig = Sail | Literal["broken"]


class Vessel(Struct, frozen=True, kw_only=True):
    """A ship or a sea monster."""

    tag: str
    side: int
    size: int  # 0 to 8
    band: Band = Band.BOARDING  # from the chart's own ship, for which it is ignored
    group: int | None = None  # shared by those that are close to one another
    monster: bool = False
    masts: tuple[Rig, ...] = ()  # from the bow
    tears: tuple[int, ...] = ()  # in the sail on each of those
    fires: int = 0  # parts alight
    breaches: int = 0
    boarded: bool = False  # by another ship's hands
    overboard: tuple[Token, ...] = ()  # those in the sea beside it
    conditions: tuple[str, ...] = ()  # a ship's, if the rules know them
    gauge: Gauge | None = None  # none if it is masked
    state: str = ""  # the rules' word, such as Crippled, Surrendered, Foundering, Sunk or Dead
    acting: bool = False

    @property
    def gone(self) -> bool:
        return self.state in {Status.SUNK, Status.DEAD}


class ChartPlan(Struct, frozen=True, kw_only=True):
    """One round's chart. Vessels keep their places between rounds if they keep their order."""

    seen_from: str  # the tag of the players' ship
    vessels: tuple[Vessel, ...]
    round: int
    cords: tuple[tuple[str, str], ...] = ()  # pairs of tags
    alongside: tuple[tuple[str, str], ...] = ()  # pairs of the others, at boarding range
    holds: tuple[tuple[str, str], ...] = ()  # a monster, and the ship that it has seized
    wind: Direction | None = None  # the way it blows toward, if it has one
    weather: SeenWeather = field(default_factory=SeenWeather)
    way: tuple[int, int] | None = None  # in a race for shelter: made by its own ship, and wanted
    rounds_left: int | None = None  # of a storm

    @property
    def tags(self) -> list[str]:
        """Every tag that the picture may show."""
        return [e.tag for e in self.vessels] + [e.tag for v in self.vessels for e in v.overboard]

    @property
    def own(self) -> Vessel | None:
        return next((each for each in self.vessels if each.tag == self.seen_from), None)

    @property
    def own_side(self) -> int:
        return own.side if (own := self.own) else 0


class ReplayPlan(Struct, frozen=True):
    charts: tuple[ChartPlan, ...]  # one or more, the earliest first

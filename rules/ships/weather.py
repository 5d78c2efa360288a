"""The tables in weather.toml: ships' conditions, the weathers, the seas and the hazards."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from rules.core.record import Count, Id, Record, read_figures
from rules.core.sizes import Size

MOST_WAY = MOST_ROUNDS = DEEPEST = 100


class Weather(StrEnum):
    CALM = "calm"
    BREEZE = "breeze"
    STRONG = "strong"
    GALE = "gale"
    STORM = "storm"
    FOG = "fog"

    @property
    def figures(self) -> "WeatherFigures":
        return FIGURES.weathers[self]


class Sea(StrEnum):
    """What strikes as a round of foul weather ends. It is seen coming all that round."""

    LULL = "lull"
    SQUALL = "squall"
    FOLLOWING = "following sea"
    CROSS = "cross sea"
    BREAKING = "breaking sea"

    @property
    def figures(self) -> "SeaFigures":
        return FIGURES.seas[self]


class Canvas(StrEnum):
    """The captain's answers, as the conditions that they leave a ship in."""

    RUNNING = "running"
    REEFED = "reefed"
    HOVE_TO = "hove to"


class Shallows(StrEnum):
    REEF = "reef"
    SHOAL = "shoal"

    @property
    def figures(self) -> "HazardFigures":
        return FIGURES.hazards[self]


class Waters(Record, kw_only=True):
    hazard: Shallows
    depth: Annotated[int, Meta(ge=0, le=DEEPEST)]  # in feet


class Storm(Record, kw_only=True):
    """Foul weather as an encounter: make shelter in time, or with none to make, last it out."""

    shelter: Annotated[int, Meta(ge=0, le=MOST_WAY)]
    rounds_left: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]
    way: dict[Id, Count] = {}


class ShipEffect(Record, kw_only=True):
    agility: int = 0
    under_sail: int = 0
    evading: int = 0
    attack: int = 0
    pilotage: int = 0
    sails: int = 100
    stopped: bool = False
    fog: int = 0
    clears_fog: bool = False
    spread: int = 0
    dousing: int = 0
    strain: int = 0
    secures: bool = False
    water: int = 100
    bailing: int = 1
    way: int = 0
    shelters: bool = False
    canvas: bool = False
    ruled: bool = False
    quiet: bool = False
    passing: bool = False
    noun: bool = False
    also: tuple[str, ...] = ()


class WeatherFigures(Record, kw_only=True):
    called: str
    says: str
    ship: ShipEffect = field(default_factory=ShipEffect)
    arrows: int | None = None
    siege: int = 0
    far_fog: int = 0
    fog_lasts: int | None = None
    swim_dc: int = 10
    sailing_dc: int = 0
    force: int = 0
    spray: int = 0
    deck_dc: int = 0
    wave_dc: int = 0
    checks: Size = Size.FINE
    fells: Size = Size.FINE
    blows_away: Size = Size.FINE


class SeaFigures(Record, kw_only=True):
    faces: int
    dc: dict[Canvas, int]
    water: int = 0
    tears: int = 0
    breach: str = ""
    deck: Literal["", "wind", "wave"] = ""
    worst: Literal["", "mast", "broach", "hands"] = ""


class HazardFigures(Record, kw_only=True):
    dc: int
    off_dc: int
    damage: int  # d6 to a pool hull
    breach: str = ""


class WeatherTables(Record):
    conditions: dict[str, ShipEffect]
    weathers: dict[Weather, WeatherFigures]
    seas: dict[Sea, SeaFigures]
    hazards: dict[Shallows, HazardFigures]


FIGURES = read_figures(__package__, "weather.toml", WeatherTables)


def is_foul(weather: Weather | None) -> bool:
    """Whether seas strike in this weather."""
    return weather is not None and bool(weather.figures.sailing_dc)

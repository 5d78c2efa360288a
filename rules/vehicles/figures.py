"""The tables in figures.toml. A vehicle copies what it needs from them when it is built."""

from enum import StrEnum

from rules.core.blows import Energy
from rules.core.record import Record, read_figures
from rules.core.sizes import Size


class Element(StrEnum):
    LAND = "land"
    WATER = "water"
    AIR = "air"


class Propulsion(StrEnum):
    PULLED = "pulled"
    OARS = "oars"
    SAILS = "sails"
    DIRIGIBLE = "dirigible"
    ENGINE = "engine"
    MAGIC = "magic"


class SizeFigures(Record):
    squares: int
    ac: int
    cmb: int
    ramming: int


class MaterialFigures(Record):
    hp: int
    hardness: int = 0
    ac: int = 0


class PropulsionFigures(Record, kw_only=True):
    device: str
    hp: int = 0
    hardness: int = 0
    doubles: tuple[Energy, ...] = ()
    dc: int = 0
    element: Element = Element.LAND
    speeds: tuple[int, int] = (0, 0)


class Plan(Record, kw_only=True):
    """A preset, a custom design or a stat block. What it leaves out comes from the tables."""

    squares: int
    hp: int
    save: int = 0
    size: Size | None = None
    ac: int | None = None
    cmb: int | None = None
    ramming: int | None = None
    hardness: int = 5
    element: Element | None = None
    propulsion: Propulsion = Propulsion.PULLED
    propulsion_squares: int = 0
    magic: bool = False  # whatever holds it up, magic moves it
    treated: bool = False  # doubles the propulsion and device; `hp` and `hardness` are final
    speeds: tuple[int, int] | None = None
    oars: tuple[int, int] | None = None  # its speeds once the sails are gone
    pace: int = 1
    drag: tuple[int, int] = (0, 0)
    horses: int = 2
    device: str | None = None
    crew: int = 0
    weapons: str = "none"


class VehicleTables(Record):
    sizes: dict[Size, SizeFigures]
    materials: dict[str, MaterialFigures]
    propulsion: dict[Propulsion, PropulsionFigures]
    devices: dict[str, MaterialFigures]
    presets: dict[str, Plan]


FIGURES = read_figures(__package__, "figures.toml", VehicleTables)

"""The tables in figures.toml. A ship copies what it needs from them when it is built."""

from typing import Literal

from rules.core.record import Count, Positive, Record, read_figures
from rules.core.sizes import Size
from rules.ships.crew import Grade

RigSize = Literal["small", "medium", "large"]


class HullSize(Record):
    buckets: int
    sink_rounds: int


class Planking(Record):
    hardness: Count
    hp_per_inch: Positive
    break_dc: Count


class Rig(Record):
    mast_hp: Positive
    break_dc: Count
    sail_ac: Count
    speed: Count
    hands: Positive
    minutes: Positive


class ShipClass(Record):
    size: int
    hull_size: Size
    length: int
    beam: int
    inches: int
    masts: tuple[RigSize, ...] = ()
    oars: int = 10
    weapons: str = "none"
    material: str = "wood"  # of a section hull
    # A GM's own class may set these, which otherwise follow from its size and its hull's.
    buckets: int | None = None
    capacity: int | None = None
    slots: int | None = None
    agility: int | None = None  # before the engineer's ranks


class ShipTables(Record):
    capacity: list[int]
    level_ac: list[int]
    grades: dict[Grade, int]
    hull_sizes: dict[Size, HullSize]
    planking: dict[str, Planking]
    pool_dr: dict[str, int]
    rigs: dict[RigSize, Rig]
    classes: dict[str, ShipClass]
    good_for: dict[str, str]  # a line on each class


FIGURES = read_figures(__package__, "figures.toml", ShipTables)

"""A ship's hull, of either kind, and its masts, as they are stored.

Both hulls answer the same questions. What is done to them is in `hull_rules`.
"""

from collections.abc import Collection, Mapping
from enum import StrEnum
from math import sqrt
from types import MappingProxyType
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from rules.core.record import Bonus, Count, Label, Positive, Record
from rules.ships.figures import FIGURES, Planking, Rig, RigSize

POOL_HP_A_RANK = 25
POOL_HP_A_PLANK = 2  # in weighing one kind of hull against the other


class Severity(StrEnum):
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"

    @property
    def buckets_a_minute(self) -> int:
        return _BUCKETS_A_MINUTE[self]


_BUCKETS_A_MINUTE = {Severity.MINOR: 1, Severity.MODERATE: 5, Severity.MAJOR: 10}


class Mast(Record, kw_only=True):
    """A mast and the sail that it carries."""

    place: Label  # fore, main or mizzen
    size: RigSize
    rig: Rig
    square: Label
    broken: bool = False
    tears: Count = 0
    shredded: bool = False

    @property
    def name(self) -> str:
        return f"{self.place}mast"

    @property
    def sail(self) -> str:
        return f"{self.place}sail"

    @property
    def has_sail(self) -> bool:
        return not (self.broken or self.shredded)


class SectionHull(Record, kw_only=True, tag="sections"):
    """Five-foot sections, breaches, water and fire. Only what is damaged is stored."""

    called: ClassVar = "section"
    materials: ClassVar[Collection[str]] = FIGURES.planking
    floods: ClassVar = True
    burns: ClassVar = True
    mended_by_hands: ClassVar = True
    needs_sailing: ClassVar = True  # to bring its guns or its ram to bear
    struck_as: ClassVar[Mapping[str, str]] = MappingProxyType({})  # kinds of part that are one

    planking: Planking
    inches: Positive
    buckets: Positive
    magic: Bonus = 0
    damage: dict[str, Count] = {}  # by square, hull section or mast
    holes: dict[str, Bonus | None] = {}  # the Strength bonus that made each, if a check did
    breaches: dict[str, Severity] = {}
    tenths: Annotated[int, Meta(ge=0, le=10_000_000)] = 0  # of a bucket of water
    burning: list[str] = []  # the longest burning first
    lingering: list[str] = []  # where alchemist's fire burns again as the next round begins

    @property
    def inflow(self) -> int:
        """The water coming in, in buckets a minute, which is also tenths a round."""
        return sum(map(_BUCKETS_A_MINUTE.__getitem__, self.breaches.values()))

    @property
    def wet(self) -> bool:
        return bool(self.tenths or self.breaches)

    @property
    def crippled(self) -> bool:
        return self.tenths * 2 >= self.buckets * 10

    @property
    def share_left(self) -> float:
        """How far it is from foundering, from 1 down to 0."""
        return 1 - self.tenths / (self.buckets * 10)

    @property
    def gauge(self) -> tuple[Literal["Water", "HP"], float, int]:
        """What measures its peril: the name, the figure now, and the most."""
        return "Water", self.tenths / 10, self.buckets

    @property
    def damaged(self) -> Collection[str]:
        """The squares, sections and masts that have lost hit points."""
        return self.damage

    @property
    def toughness(self) -> float:
        """A rough measure of what it can take: a plank's hit points, the more for a deep hold."""
        return self.inches * self.planking.hp_per_inch * sqrt(self.buckets)

    def part_names(self, every: list[str], masts: list[Mast], fittings: list[str]) -> list[str]:
        """What can be typed as a part, given the name of every timber, sail and fitting."""
        return every

    def timbers_broken(self, masts: list[Mast]) -> int:
        """How many deck squares and masts have been broken into splinters."""
        return len(self.holes) + sum(mast.broken for mast in masts)

    def gain_ranks(self, ranks: int) -> None:
        """Does nothing: its planks are the same whoever built it."""

    def mast_is_damaged(self, mast: Mast) -> bool:
        return mast.name in self.damage

    def make_of(self, material: str) -> None:
        self.planking = FIGURES.planking[material]

    def fill(self) -> None:
        self.tenths = self.buckets * 10

    def quench(self) -> None:
        self.burning, self.lingering = [], []

    def end_troubles(self) -> None:
        """Takes away its water, breaches and fires."""
        self.breaches, self.tenths = {}, 0
        self.quench()

    def restore(self) -> None:
        self.damage, self.holes = {}, {}
        self.end_troubles()


class PoolHull(Record, kw_only=True, tag="pool"):
    """One pool of hit points, and a smaller one for the masts. It has no water or fire."""

    called: ClassVar = "pool"
    materials: ClassVar[Collection[str]] = FIGURES.pool_dr
    floods: ClassVar = False
    burns: ClassVar = False
    mended_by_hands: ClassVar = False
    needs_sailing: ClassVar = False
    struck_as: ClassVar[Mapping[str, str]] = MappingProxyType(
        {"hull": "hull", "deck": "hull", "mast": "masts", "sail": "masts"}
    )
    wet: ClassVar = False
    crippled: ClassVar = False
    tenths: ClassVar = 0
    inflow: ClassVar = 0
    holes: ClassVar[Mapping[str, int | None]] = MappingProxyType({})
    breaches: ClassVar[Mapping[str, Severity]] = MappingProxyType({})
    damaged: ClassVar[Collection[str]] = ()
    burning: ClassVar[tuple[str, ...]] = ()
    lingering: ClassVar[tuple[str, ...]] = ()

    max_hp: Positive
    dr: Count
    damage: Count = 0
    mast_damage: Count = 0

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.damage)

    @property
    def max_mast_hp(self) -> int:
        return max(1, self.max_hp // 4)

    @property
    def mast_hp(self) -> int:
        return max(0, self.max_mast_hp - self.mast_damage)

    @property
    def share_left(self) -> float:
        return self.hp / self.max_hp

    @property
    def gauge(self) -> tuple[Literal["Water", "HP"], float, int]:
        return "HP", self.hp, self.max_hp

    @property
    def toughness(self) -> float:
        return self.hp / POOL_HP_A_PLANK

    def part_names(self, every: list[str], masts: list[Mast], fittings: list[str]) -> list[str]:
        return ["hull", *(["masts"] if masts else []), *fittings]

    def timbers_broken(self, masts: list[Mast]) -> int:
        return 0

    def gain_ranks(self, ranks: int) -> None:
        self.max_hp = max(1, self.max_hp + POOL_HP_A_RANK * ranks)

    def mast_is_damaged(self, mast: Mast) -> bool:
        return self.mast_damage > 0

    def make_of(self, material: str) -> None:
        self.dr = FIGURES.pool_dr[material]

    def fill(self) -> None:
        """Does nothing: it has no water or fire."""

    quench = end_troubles = fill

    def restore(self) -> None:
        self.damage = self.mast_damage = 0

"""What a deck picture shows. A plan is hashable, and holds no text that a person typed."""

from typing import Literal

from msgspec import Struct

from rules.core.compass import Direction

# How a sail is carried. It hangs slack in a calm.
Sail = Literal["set", "reefed", "hove to", "slack", "furled", "shredded"]


class MastMark(Struct, frozen=True, kw_only=True):
    square: str
    size: Literal["small", "medium", "large"]
    sail: Sail = "set"
    tears: int = 0
    broken: bool = False  # the mast is down, and its sail with it
    damaged: bool = False
    burning: bool = False
    sail_burning: bool = False


class WeaponMark(Struct, frozen=True):
    square: str
    kind: str  # a key of engines.toml
    in_action: bool = True


class Token(Struct, frozen=True):
    """A creature on deck. The card says whose tag it is."""

    square: str
    tag: str
    side: int = 0
    wounds: int = 0  # 0 when unharmed, to 3 when Mauled
    down: bool = False
    acting: bool = False


class Party(Struct, frozen=True):
    """Another ship's hands, who have boarded this one."""

    tag: str  # of their ship
    side: int
    count: int  # anyone can count them, even if their ship is masked


class Gauge(Struct, frozen=True):
    """Water in a section hull, or what is left of a pool hull's hit points."""

    kind: Literal["Water", "HP"]
    value: float
    full: int

    @property
    def reading(self) -> str:
        return f"{self.kind} {f'{self.value:,.1f}'.removesuffix('.0')}/{self.full:,}"

    @property
    def share(self) -> float:
        return self.value / max(self.full, self.value) if self.value > 0 else 0


class DeckPlan(Struct, frozen=True, kw_only=True):
    tag: str = ""
    side: int = 0  # the players' is 0, and the others count from 1
    length: int
    beam: int
    squares: tuple[str, ...]
    burning: tuple[str, ...] = ()
    holes: tuple[str, ...] = ()
    unsound: tuple[str, ...] = ()
    damaged: tuple[str, ...] = ()  # squares, and hull sections such as `port C` or `bow`
    breaches: tuple[tuple[str, str], ...] = ()  # hull section; minor, moderate or major
    masts: tuple[MastMark, ...] = ()
    weapons: tuple[WeaponMark, ...] = ()
    tokens: tuple[Token, ...] = ()
    boarders: tuple[Party, ...] = ()
    cords: tuple[tuple[str, int], ...] = ()  # the tag at the other end, and how many
    limbs: tuple[str, ...] = ()  # the squares that a monster has hold of
    gauge: Gauge | None = None  # none for a masked ship
    wind: Direction | None = None  # the way it blows toward, if it has one
    weather: str = ""
    state: str = ""  # Crippled, Surrendered, Foundering, Sunk or Burnt out

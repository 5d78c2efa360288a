"""Where a ship's parts fall in the picture."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from bot.views.picture.pen import Point
from rules.core.compass import place_of

# Sizes are chosen in dots: the pixels of a phone, which shows the picture this wide.
DOTS_WIDE = 340
HEADER = 28
_LABELS = 25  # beside the hull
_CHANNEL = 3  # half of the water between two ships

Beam = Literal["port", "starboard", "both"]


@dataclass(frozen=True)
class Layout:
    """The measurements of one deck's picture, in pixels unless they say otherwise."""

    length: int
    beam: int
    dot: int
    cell: int
    left: int  # of column A
    top: int  # of the starboard row
    rail: float  # the hull's thickness
    badge: int  # a mark on the hull
    prow: float  # squares of deck ahead of column A
    alongside: Beam | None  # the side that another ship lies on, which has no labels

    @property
    def width(self) -> int:
        return DOTS_WIDE * self.dot

    @property
    def right(self) -> int:
        return self.left + self.length * self.cell

    @property
    def bottom(self) -> int:
        return self.top + self.beam * self.cell

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def sea_bottom(self) -> int:
        margin = _CHANNEL if self.alongside in {"port", "both"} else _LABELS
        return self.bottom + round(margin * self.dot + self.badge * 0.92)

    def half_beam(self, aft: float) -> float:
        """Squares from the centre line to the rail, this many squares aft of column A's front."""
        shoulder = 1 if self.beam > 1 else 0.1
        forward = max(0, shoulder - aft) / (shoulder + self.prow)
        return self.beam / 2 * (1 - forward**2)

    def centre(self, column: int, row: int) -> Point:
        return self.left + (column + 0.5) * self.cell, self.bottom - (row + 0.5) * self.cell

    def square(self, name: str) -> Point:
        return self.centre(*place_of(name))

    def section(self, name: str) -> Point:
        """The middle of a mark on `bow`, `stern`, `port C` or `starboard C`."""
        out = self.badge * 0.42
        if name == "bow":
            return self.left - self.prow * self.cell, self.middle
        if name == "stern":
            return self.right + out, self.middle
        side, letter = name.split()
        aft = ord(letter) - ord("A") + 0.5
        out += self.half_beam(aft) * self.cell
        return self.left + aft * self.cell, self.middle + (out if side == "port" else -out)


def _prow(beam: int) -> float:
    return 0.55 + 0.19 * beam


def _ends(length: int) -> tuple[int, int]:
    """Dots for the stem, and for the stern and the row numbers."""
    return (16, 30) if length < 15 else (12, 24)


def widest_square(length: int, beam: int) -> float:
    """The widest that a square of this deck can be drawn, in dots."""
    return min((DOTS_WIDE - sum(_ends(length))) / (length + _prow(beam)), 120 / beam, 40)


@lru_cache(maxsize=64)
def lay_out(
    length: int,
    beam: int,
    *,
    crowded: bool = False,
    square: float | None = None,
    alongside: Beam | None = None,
) -> Layout:
    """Where everything in a deck's picture goes.

    `square` is in dots, for a ship that must be drawn to the scale of another.
    """
    prow, (fore, aft) = _prow(beam), _ends(length)
    dots = square or widest_square(length, beam)
    # Pixels are most of a picture's cost, so only small or crowded squares get more of them.
    dot = 4 if dots <= 13 else 3 if dots < 24 or crowded else 2
    cell = int(dots * dot)
    badge = round(min(max(dots * 0.75, 13), 19) * dot)
    spare = (DOTS_WIDE - fore - aft) * dot - (length + prow) * cell
    above = _CHANNEL if alongside in {"starboard", "both"} else HEADER + _LABELS
    return Layout(
        length=length,
        beam=beam,
        dot=dot,
        cell=cell,
        left=round(fore * dot + spare / 2 + prow * cell),
        top=round(above * dot + badge * 0.92),
        rail=badge * 0.44,
        badge=badge,
        prow=prow,
        alongside=alongside,
    )

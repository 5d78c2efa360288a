"""Where a ship's parts fall in the picture."""

from dataclasses import dataclass
from functools import lru_cache

from bot.views.picture.pen import Point
from rules.core.compass import place_of

# Sizes are chosen in dots: the pixels of a phone, which shows the picture this wide.
DOTS_WIDE = 340
HEADER = 28


@dataclass(frozen=True)
class Layout:
    """Lengths are in pixels unless they say otherwise."""

    length: int
    beam: int
    dot: int
    cell: int
    left: int  # of column A
    top: int  # of the starboard row
    rail: float  # the hull's thickness
    badge: int  # a mark on the hull
    prow: float  # squares of deck ahead of column A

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
        return self.bottom + self.top - HEADER * self.dot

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


@lru_cache(maxsize=64)
def lay_out(length: int, beam: int) -> Layout:
    prow = 0.55 + 0.19 * beam
    fore, aft = (
        (16, 30) if length < 15 else (12, 24)
    )  # dots for the stem, and for the stern and the row numbers
    dots = min((DOTS_WIDE - fore - aft) / (length + prow), 120 / beam, 40)
    dot = 3 if dots > 13 else 4  # small squares get more pixels, for those who zoom in
    cell = int(dots * dot)
    badge = round(min(max(dots * 0.75, 13), 19) * dot)
    spare = (DOTS_WIDE - fore - aft) * dot - (length + prow) * cell
    return Layout(
        length=length,
        beam=beam,
        dot=dot,
        cell=cell,
        left=round(fore * dot + spare / 2 + prow * cell),
        top=round((HEADER + 25) * dot + badge * 0.92),
        rail=badge * 0.44,
        badge=badge,
        prow=prow,
    )

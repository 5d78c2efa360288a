"""How sides are told apart: each has a colour, a shape of tag and a pattern of sail."""

from typing import NamedTuple

from bot.views.picture import colours as c
from bot.views.picture.pen import Pen, Point, oval, path
from bot.views.picture.sprites import Symbol

# A colour, and what can be read on it.
_COLOURS = (
    (c.WHITE, c.INK),
    (c.CRIMSON, c.WHITE),
    (c.FOREST, c.WHITE),
    (c.PURPLE, c.WHITE),
    (c.ORANGE, c.INK),
    (c.INK, c.WHITE),
)
# Round, square, six-sided, a shield, slanted and swallow-tailed.
_SHAPES = (
    oval(0, 0, 1.04, 1.04),
    path(-0.96, -0.94, 0.96, -0.94, 0.96, 0.94, -0.96, 0.94),
    path(-1.12, 0, -0.62, -1, 0.62, -1, 1.12, 0, 0.62, 1, -0.62, 1),
    path(-1, -0.94, 1, -0.94, 1, 0.44, 0, 1.16, -1, 0.44),
    path(-0.66, -0.94, 1.12, -0.94, 0.66, 0.94, -1.12, 0.94),
    path(-1.08, -0.94, 1.08, -0.94, 0.78, 0, 1.08, 0.94, -1.08, 0.94, -0.78, 0),
)
# The coloured parts of a white sail: left, top, right and bottom, as shares of it.
_PATTERNS: tuple[tuple[tuple[float, float, float, float], ...], ...] = (
    (),
    ((0, 0, 0.22, 1), (0.4, 0, 0.6, 1), (0.78, 0, 1, 1)),
    ((0, 0, 1, 0.34), (0, 0.66, 1, 1)),
    ((0, 0, 0.5, 0.5), (0.5, 0.5, 1, 1)),
    ((0.34, 0, 0.66, 1), (0, 0.32, 1, 0.68)),
    ((0, 0, 1, 1),),
)


class Livery(NamedTuple):
    """The colours, shape and pattern that tell one side from another."""

    colour: c.Colour
    ink: c.Colour
    shape: list[Point]
    pattern: tuple[tuple[float, float, float, float], ...]

    def outline(self, across: float, down: float) -> list[Point]:
        return [(x * across, y * down) for x, y in self.shape]


def livery(side: int) -> Livery:
    """A side's colour, shape and pattern. After six the shapes come again, in other colours."""
    lap, at = divmod(side, len(_SHAPES))
    return Livery(*_COLOURS[(at + lap) % len(_COLOURS)], _SHAPES[at], _PATTERNS[at])


def _badge(pen: Pen, tag: str, side: int) -> None:
    worn = livery(side)
    pen.shape(worn.outline(0.88, 0.52), worn.ink)
    pen.shape(worn.outline(0.8, 0.44), worn.colour)
    if tag:
        pen.text(tag, (0, 0), (1.2, 0.58), worn.ink)


def badge(tag: str, side: int) -> Symbol:
    """A craft's tag, a little over half as tall as it is wide."""
    return Symbol(_badge, (tag, side))

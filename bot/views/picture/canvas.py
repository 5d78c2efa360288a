"""A picture being put together, measured in dots."""

from collections.abc import Iterable
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw

from bot.views.picture import colours as c
from bot.views.picture.layout import DOTS_WIDE
from bot.views.picture.pen import Point
from bot.views.picture.sprites import Symbol, lettering, sprite

_SHIFTS = {"left": 0.5, "centre": 0, "right": -0.5}


class Sketch:
    """A picture being drawn.

    Only its symbols and words have smooth edges. `dot` and `height` are in pixels.
    """

    def __init__(self, dot: float, height: int) -> None:
        self.dot = dot
        self.image = Image.new("P", (round(DOTS_WIDE * dot), height), c.index_of(c.PANEL))
        self.image.putpalette(c.PALETTE)
        self._draw = ImageDraw.Draw(self.image)

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.dot, y * self.dot) for x, y in points]

    def fill(self, colour: c.Colour, *box: float) -> None:
        left, top, right, bottom = (round(edge * self.dot) for edge in box)
        self.image.paste(c.index_of(colour), (left, top, right, bottom))

    def shape(self, points: Iterable[Point], colour: c.Colour) -> None:
        self._draw.polygon(self._pixels(points), c.index_of(colour))

    def line(self, points: Iterable[Point], colour: c.Colour, width: float) -> None:
        self._draw.line(self._pixels(points), c.index_of(colour), max(1, round(width * self.dot)))

    def rope(self, points: list[Point]) -> None:
        self.line(points, c.INK, 2.6)
        self.line(points, c.GLOW, 1.3)

    def stamp(self, symbol: Symbol, size: float, centre: Point, ground: c.Colour) -> None:
        sprite(symbol, round(size * self.dot), ground).stamp(self.image, *self._pixels([centre]))

    def write(
        self,
        words: str,
        size: float,
        at: Point,
        colour: c.Colour = c.WHITE,
        ground: c.Colour = c.PANEL,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        letters = lettering(words, round(size * self.dot), colour, ground)
        [(x, y)] = self._pixels([at])
        letters.stamp(self.image, (x + _SHIFTS[align] * letters.width, y))

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=1)
        return file.getvalue()

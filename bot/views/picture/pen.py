"""Smooth shapes: drawn oversize, since Pillow does not smooth edges, and then reduced."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.views.picture.colours import INK, Colour

Point = tuple[float, float]
OVERSIZE = 3


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size=size)


def path(*numbers: float) -> list[Point]:
    """Points from x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """A quadratic Bezier curve."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(at(n / 10, 0), at(n / 10, 1)) for n in range(11)]


class Pen:
    """Draws on a clear sheet of `size` pixels, in units of `unit` pixels from `origin`."""

    def __init__(self, size: tuple[int, int], unit: float, origin: Point = (0, 0)) -> None:
        self._sheet = Image.new("RGBA", (size[0] * OVERSIZE, size[1] * OVERSIZE))
        self._draw = ImageDraw.Draw(self._sheet)
        self._unit = unit * OVERSIZE
        self._origin = (origin[0] * OVERSIZE, origin[1] * OVERSIZE)

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        left, top = self._origin
        return [(left + x * self._unit, top + y * self._unit) for x, y in points]

    def disc(self, x: float, y: float, radius: float, colour: Colour, edge: float = 0) -> None:
        if edge:
            self.disc(x, y, radius + edge, INK)
        corners = self._pixels([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(corners, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float, edge: float = 0) -> None:
        if edge:
            self.line(points, INK, width + 2 * edge)
        self._draw.line(self._pixels(points), colour, max(1, round(width * self._unit)))
        for x, y in points:
            self.disc(x, y, width / 2, colour)

    def shape(self, points: Sequence[Point], colour: Colour, edge: float = 0) -> None:
        if edge:
            self.line([*points, points[0]], INK, 2 * edge)
        self._draw.polygon(self._pixels(points), colour)

    def box(self, start: Point, end: Point, colour: Colour, edge: float = 0) -> None:
        self.shape([start, (end[0], start[1]), end, (start[0], end[1])], colour, edge)

    def text(self, words: str, centre: Point, room: Point, colour: Colour) -> None:
        """Bold text as tall as its room, and narrowed if it would be too wide."""
        ink = Image.new("L", (64 * len(words) + 16, 96))
        ImageDraw.Draw(ink).text((8, 8), words, 255, font(64), stroke_width=2)
        ink = ink.crop(ink.getbbox())
        height = max(1, round(room[1] * self._unit))
        width = max(1, round(min(room[0] * self._unit, ink.width * height / ink.height)))
        [(x, y)] = self._pixels([centre])
        corner = (round(x - width / 2), round(y - height / 2))
        self._sheet.paste(colour, corner, ink.resize((width, height)))

    def finish(self) -> Image.Image:
        return self._sheet.reduce(OVERSIZE)

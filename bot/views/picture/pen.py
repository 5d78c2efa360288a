"""Smooth shapes: drawn oversize, since Pillow does not smooth edges, and then reduced."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import radians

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


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is this share of the way from one to another."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """A quadratic Bezier curve."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(at(n / 10, 0), at(n / 10, 1)) for n in range(11)]


def oval(x: float, y: float, across: float, down: float) -> list[Point]:
    rim = (rect(1, radians(degrees)) for degrees in range(0, 360, 12))
    return [(x + z.real * across, y + z.imag * down) for z in rim]


@lru_cache(maxsize=256)
def _bold(words: str) -> Image.Image:
    """A word or two, large and cropped, to be scaled down. The image is shared."""
    ink = Image.new("L", (64 * len(words) + 16, 96))
    ImageDraw.Draw(ink).text((8, 8), words, 255, font(64), stroke_width=2)
    return ink.crop(ink.getbbox())


class Pen:
    """Draws on a sheet of `size` pixels, in units of `unit` pixels from `origin`.

    With no `ground` the sheet is clear.
    """

    def __init__(
        self,
        size: tuple[int, int],
        unit: float,
        origin: Point = (0, 0),
        ground: Colour | None = None,
    ) -> None:
        oversize = size[0] * OVERSIZE, size[1] * OVERSIZE
        self._sheet = Image.new("RGB", oversize, ground) if ground else Image.new("RGBA", oversize)
        self._draw = ImageDraw.Draw(self._sheet)
        self._unit = unit * OVERSIZE
        self._origin = (origin[0] * OVERSIZE, origin[1] * OVERSIZE)
        self.pose()

    def pose(self, *, mirrored: bool = False, tilt: float = 0, sink: float = 0) -> None:
        """Turns what is drawn next clockwise by `tilt` degrees, lowers it, and mirrors it."""
        self._turn = rect(1, radians(tilt))
        self._sink = sink
        self._facing = -1 if mirrored else 1

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        left, top = self._origin
        turned = (complex(x, y) * self._turn for x, y in points)
        across, down = self._unit * self._facing, self._unit
        return [(left + z.real * across, top + (z.imag + self._sink) * down) for z in turned]

    def erase_below(self, y: float) -> None:
        top = self._origin[1] + y * self._unit
        self._draw.rectangle((0, top, *self._sheet.size), (0, 0, 0, 0))

    def disc(self, x: float, y: float, radius: float, colour: Colour, edge: float = 0) -> None:
        if edge:
            self.disc(x, y, radius + edge, INK)
        self._draw.circle(self._pixels([(x, y)])[0], radius * self._unit, colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float, edge: float = 0) -> None:
        if edge:
            self.line(points, INK, width + 2 * edge)
        pixels = self._pixels(points)
        self._draw.line(pixels, colour, max(1, round(width * self._unit)))
        for joint in pixels:
            self._draw.circle(joint, width / 2 * self._unit, colour)

    def shape(self, points: Sequence[Point], colour: Colour, edge: float = 0) -> None:
        if edge:
            self.line([*points, points[0]], INK, 2 * edge)
        self._draw.polygon(self._pixels(points), colour)

    def box(self, start: Point, end: Point, colour: Colour, edge: float = 0) -> None:
        self.shape([start, (end[0], start[1]), end, (start[0], end[1])], colour, edge)

    def text(self, words: str, centre: Point, room: Point, colour: Colour) -> None:
        """Bold text as tall as its room, and narrowed if it would be too wide."""
        ink = _bold(words)
        height = max(1, round(room[1] * self._unit))
        width = max(1, round(min(room[0] * self._unit, ink.width * height / ink.height)))
        [(x, y)] = self._pixels([centre])
        corner = (round(x - width / 2), round(y - height / 2))
        self._sheet.paste(colour, corner, ink.resize((width, height)))

    def finish(self) -> Image.Image:
        return self._sheet.reduce(OVERSIZE)

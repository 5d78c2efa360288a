"""Symbols for fire, and for harm to the deck and the hull."""

from math import cos, pi, sin

from bot.views.picture import colours as c
from bot.views.picture.pen import Pen, Point, curve, path

_FLAME = [
    *curve((0, 0.9), (-0.95, 0.8), (-0.62, -0.3)),
    *curve((-0.62, -0.3), (-0.5, -0.05), (-0.36, 0)),
    *curve((-0.36, 0), (-0.4, -0.6), (0.12, -0.92)),
    *curve((0.12, -0.92), (0.08, -0.45), (0.38, -0.14)),
    *curve((0.38, -0.14), (0.52, -0.24), (0.58, -0.48)),
    *curve((0.58, -0.48), (1.02, 0.8), (0, 0.9)),
]


def flame(pen: Pen, x: float = 0, y: float = 0, size: float = 1) -> None:
    for share, colour, edge in ((1, c.RED, 0.07 * size), (0.76, c.ORANGE, 0), (0.46, c.YELLOW, 0)):
        sink = 0.8 * (1 - share)
        tongue = [(x + a * share * size, y + (b * share + sink) * size) for a, b in _FLAME]
        pen.shape(tongue, colour, edge)


def glow(pen: Pen) -> None:
    """Marks the whole square as alight, however small its flame has to be."""
    pen.line(path(-1, -1, 1, -1, 1, 1, -1, 1, -1, -1), c.RED, 0.26)


def burning_square(pen: Pen) -> None:
    glow(pen)
    flame(pen, size=0.9)


def hole(pen: Pen) -> None:
    port = path(-0.9, -0.9, -0.5, -0.78, -0.3, -0.94, 0.2, -0.8, 0.45, -0.94, 0.92, -0.88)
    aft = path(0.66, -0.55, 0.95, -0.35, 0.72, -0.05, 0.95, 0.25, 0.68, 0.5)
    half = port + aft
    pen.shape(half + [(-x, -y) for x, y in half], c.INK)


def unsound(pen: Pen) -> None:
    for n in range(-2, 3):
        pen.line(path(n * 0.8 - 1.2, 1.2, n * 0.8 + 1.2, -1.2), c.TIMBER, 0.22)


def cracked(pen: Pen) -> None:
    """Draws a crack. It runs to the edges, to show round whatever stands on the square."""
    upper = path(-0.62, -1, -0.5, -0.68, -0.05, -0.5, -0.12, -0.16, 0.42, 0.02, 0.42, 0.42)
    lower = path(0.26, 0.54, 0.24, 0.16, -0.36, 0, -0.32, -0.36, -0.74, -0.48, -1, -0.7)
    pen.shape(upper + path(1, 0.78, 1, 1) + lower + path(-1, -1), c.INK)
    pen.line(path(-0.1, -0.45, 0.36, -0.52, 0.52, -0.76, 0.94, -0.88), c.INK, 0.1)
    pen.line(path(-0.28, -0.06, -0.56, 0.22, -0.94, 0.2), c.INK, 0.1)


def dent(pen: Pen, x: float = 0, y: float = 0, size: float = 1) -> None:
    """A pale split, which shows on the dark wood of a hull or a mast."""
    split = path(-0.7, 0.25, -0.3, -0.3, 0, 0.3, 0.3, -0.3, 0.7, 0.25)
    pen.line([(x + a * size, y + b * size) for a, b in split], c.WHITE, 0.2 * size, 0.12 * size)


def _star(outer: float, inner: float) -> list[Point]:
    reaches = [outer, inner] * 8
    return [(r * sin(n * pi / 8), -r * cos(n * pi / 8)) for n, r in enumerate(reaches)]


def _drop(pen: Pen, size: float, colour: c.Colour) -> None:
    pen.disc(0, 0.3 * size, 0.66 * size, colour)
    pen.shape(path(0, -1.05 * size, 0.58 * size, 0, -0.58 * size, 0), colour)


def breach(pen: Pen, severity: str) -> None:
    """A drop of water in a circle, a diamond or a burst."""
    if severity == "minor":
        pen.disc(0, 0, 0.58, c.FOAM, edge=0.1)
        _drop(pen, 0.4, c.SEA)
    elif severity == "moderate":
        pen.shape(path(0, -0.88, 0.88, 0, 0, 0.88, -0.88, 0), c.YELLOW, edge=0.1)
        _drop(pen, 0.44, c.SEA)
    else:
        pen.shape(_star(1.06, 0.76), c.WHITE)
        pen.shape(_star(0.9, 0.64), c.RED)
        _drop(pen, 0.46, c.WHITE)

"""Backdrops: the sky, and ripples on water."""

from bot.views.picture import colours as c
from bot.views.picture.canvas import Sketch
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, curve
from bot.views.picture.sprites import Symbol


def draw_sky(canvas: Sketch, horizon: float) -> None:
    """Draws the sky. It runs on below the horizon, so draw the ground after it."""
    height = horizon - HEADER
    for n in range(6):
        shade = c.blend(c.SKY, c.GLOW, n / 5)
        canvas.fill(shade, 0, HEADER + height * n / 6, DOTS_WIDE, horizon + 1)
    canvas.stamp(Symbol(_sun), min(32, height), (58, horizon - height * 0.12), c.GLOW)
    for x, down, size in ((18, 0.42, 0.8), (128, 0.36, 1.1), (226, 0.56, 0.7), (304, 0.34, 0.9)):
        canvas.stamp(
            Symbol(_cloud), min(38, height * 1.3) * size, (x, HEADER + height * down), c.SKY
        )


def _sun(pen: Pen) -> None:
    pen.disc(0, 0, 0.96, c.WHITE)
    pen.disc(0, 0, 0.76, c.YELLOW)


def _cloud(pen: Pen) -> None:
    for x, y, radius in (
        (-0.62, 0.16, 0.24),
        (-0.2, 0.02, 0.38),
        (0.28, 0.1, 0.3),
        (0.66, 0.2, 0.2),
    ):
        pen.disc(x, y, radius, c.WHITE)
    pen.erase_below(0.26)


def _ripple(pen: Pen, colour: c.Colour) -> None:
    for x in (-0.9, 0):
        pen.line(curve((x, -0.1), (x + 0.45, 0.4), (x + 0.9, -0.1)), colour, 0.13)


def ripple(colour: c.Colour) -> Symbol:
    return Symbol(_ripple, (colour,))

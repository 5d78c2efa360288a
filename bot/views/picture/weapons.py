"""Weapons from above, each aimed up the picture."""

from math import cos, sin, tau

from bot.views.picture import colours as c
from bot.views.picture.pen import Pen, curve, path

_EDGE = 0.06
_RING = [(0.9 * cos(n * tau / 32), 0.9 * sin(n * tau / 32)) for n in range(32)]


def _ballista(pen: Pen) -> None:
    pen.line(path(-0.8, 0, 0, 0.5, 0.8, 0), c.INK, 0.07)
    pen.line(path(0, -0.4, 0, 0.78), c.HULL, 0.2, _EDGE)
    pen.line(curve((-0.8, 0), (0, -0.75), (0.8, 0)), c.HULL, 0.15, _EDGE)
    pen.shape(path(0, -0.92, 0.22, -0.52, -0.22, -0.52), c.WHITE, _EDGE)


def _light_catapult(pen: Pen) -> None:
    pen.line(path(-0.58, 0.4, 0, -0.78, 0.58, 0.4), c.HULL, 0.14, _EDGE)
    pen.line(path(-0.56, -0.1, 0.56, -0.1), c.HULL, 0.1, _EDGE)
    pen.line(path(0, -0.7, 0, 0.5), c.HULL, 0.1, _EDGE)
    pen.disc(0, 0.58, 0.26, c.WHITE, 0.09)


def _heavy_catapult(pen: Pen) -> None:
    pen.line(path(-0.6, 0.6, -0.6, -0.72, 0.6, -0.72, 0.6, 0.6), c.HULL, 0.22, _EDGE)
    pen.line(path(-0.8, -0.2, 0.8, -0.2), c.HULL, 0.16, _EDGE)
    pen.line(path(0, -0.7, 0, 0.5), c.HULL, 0.18, _EDGE)
    pen.disc(0, 0.48, 0.36, c.WHITE, 0.1)


def _cannon(pen: Pen) -> None:
    pen.box((-0.42, 0), (0.42, 0.66), c.TIMBER, _EDGE)
    for x in (-0.54, 0.54):
        pen.line(path(x, 0.02, x, 0.64), c.HULL, 0.16, _EDGE)
    barrel = path(-0.18, -0.8, 0.18, -0.8) + curve((0.3, 0.45), (0, 1.1), (-0.3, 0.45))
    pen.shape(barrel, c.IRON, _EDGE)
    pen.line(path(-0.18, -0.8, 0.18, -0.8), c.INK, 0.2)


def _turret(pen: Pen, colour: c.Colour = c.IRON) -> None:
    pen.line(path(0, -0.7, 0, 0), c.IRON, 0.32, _EDGE)
    pen.disc(0, 0.24, 0.58, colour, 0.09)


def _green_fire_launcher(pen: Pen) -> None:
    _turret(pen, c.GREEN)
    pen.shape(path(0, -0.16, 0.3, 0.24, 0, 0.64, -0.3, 0.24), c.WHITE, _EDGE)


def _harpoon_launcher(pen: Pen) -> None:
    pen.disc(0, 0.42, 0.42, c.FOAM, 0.09)
    pen.line(path(0, -0.6, 0, 0.42), c.INK, 0.18)
    pen.shape(path(0, -0.92, 0.46, -0.2, 0, -0.44, -0.46, -0.2), c.IRON, _EDGE)


_KINDS = {
    "ballista": _ballista,
    "light catapult": _light_catapult,
    "heavy catapult": _heavy_catapult,
    "cannon": _cannon,
    "green fire launcher": _green_fire_launcher,
    "harpoon launcher": _harpoon_launcher,
}


def weapon(pen: Pen, kind: str) -> None:
    """Draws a ship's weapon. A kind with no drawing of its own is a plain turret."""
    _KINDS.get(kind, _turret)(pen)


def out_of_action(pen: Pen, kind: str | None = None) -> None:
    """Draws a weapon struck through, on a pale ground that shows against a hole."""
    pen.disc(0, 0, 0.9, c.WHITE)
    if kind:
        weapon(pen, kind)
    pen.line([*_RING, _RING[0]], c.RED, 0.14)
    pen.line(path(-0.62, -0.62, 0.62, 0.62), c.RED, 0.2)


def hook(pen: Pen) -> None:
    """Draws the grapnel at the end of a cord."""
    pen.line(curve((-0.66, 0), (0, -1.3), (0.66, 0)), c.SMOKE, 0.22, 0.1)
    pen.line(path(0, -0.6, 0, 0.76), c.SMOKE, 0.22, 0.1)

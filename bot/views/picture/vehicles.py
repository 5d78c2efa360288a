"""Vehicles from the side, heading right, and standing on the line that ships float on."""

from collections.abc import Callable

from bot.views.picture import colours as c
from bot.views.picture import profiles
from bot.views.picture.pen import Pen, curve, oval, path
from bot.views.picture.sides import Livery, livery
from bot.views.picture.sprites import Symbol
from rules.core.combatant import Status
from rules.sight.chase import Racer

_EDGE = 0.022
_LOST = {Status.WRECKED, Status.DESTROYED, Status.SUNK}


def vehicle(racer: Racer) -> Symbol:
    lost = racer.state in _LOST
    if racer.element == "water":
        state = Status.SUNK if racer.state == Status.SUNK else Status.FOUNDERING if lost else ""
        look = profiles.Profile(1, racer.side, ("set",) if racer.drive == "sails" else (), state)
        return Symbol(profiles.ship, (look,))
    paint = _airship if racer.element == "air" else _wagon if racer.drive == "pulled" else _engine
    return Symbol(_posed, (paint, racer.side, lost))


def _posed(pen: Pen, paint: Callable[[Pen, Livery], None], side: int, lost: bool) -> None:
    pen.pose(tilt=-14 if lost else 0, sink=0.04 if lost else 0)
    paint(pen, livery(side))


def _cover(pen: Pen, worn: Livery, left: float, top: float, right: float, bottom: float) -> None:
    """A canvas in the side's pattern."""
    wide, tall = right - left, bottom - top
    pen.box((left, top), (right, bottom), c.WHITE, _EDGE)
    for a, b, e, f in worn.pattern:
        pen.box((left + a * wide, top + b * tall), (left + e * wide, top + f * tall), worn.colour)


def _wheel(pen: Pen, x: float, radius: float) -> None:
    y = profiles.WATERLINE - radius
    pen.disc(x, y, radius, c.HULL, _EDGE)
    pen.disc(x, y, radius * 0.72, c.SEAM)
    for a, b in oval(0, 0, radius * 0.8, radius * 0.8)[:15:5]:
        pen.line(path(x - a, y - b, x + a, y + b), c.HULL, 0.03)


def _wagon(pen: Pen, worn: Livery) -> None:
    _horse(pen)
    pen.line(path(-0.1, 0.26, 0.52, 0.16), c.INK, 0.03)
    _cover(pen, worn, -0.86, -0.3, -0.2, 0.1)
    pen.line(curve((-0.9, -0.3), (-0.53, -0.4), (-0.16, -0.3)), c.HULL, 0.06, _EDGE)
    pen.shape(path(-0.92, 0.08, -0.02, 0.08, -0.08, 0.32, -0.86, 0.32), c.TIMBER, _EDGE)
    _wheel(pen, -0.68, 0.2)
    _wheel(pen, -0.22, 0.17)


def _horse(pen: Pen) -> None:
    for leg in (
        path(0.26, 0.22, 0.17, 0.4, 0.03, 0.5),
        path(0.32, 0.24, 0.35, 0.42, 0.26, 0.58),
        path(0.6, 0.24, 0.67, 0.42, 0.62, 0.58),
        path(0.64, 0.2, 0.82, 0.3, 0.9, 0.46),
    ):
        pen.line(leg, c.HULL, 0.055, _EDGE / 2)
    pen.line(curve((0.2, 0.06), (0.1, -0.04), (0.04, 0.14)), c.INK, 0.06)
    neck = path(
        0.52, 0.04, 0.72, -0.22, 0.76, -0.32, 0.81, -0.22, 0.97, -0.06, 0.92, 0, 0.79, -0.07
    )
    pen.shape([*neck, (0.7, 0.2)], c.HULL, _EDGE / 2)
    pen.shape(oval(0.45, 0.14, 0.28, 0.14), c.HULL)
    pen.line(path(0.52, 0, 0.71, -0.23), c.INK, 0.06)


def _engine(pen: Pen, worn: Livery) -> None:
    for x, y, radius in ((0.2, -0.5, 0.11), (0.4, -0.44, 0.08)):
        pen.disc(x, y, radius, c.WHITE)
    pen.shape(path(0.44, -0.34, 0.68, -0.34, 0.62, 0, 0.5, 0), c.IRON, _EDGE)
    pen.line(path(-0.1, 0.12, 0.7, 0.12), c.IRON, 0.38, _EDGE)
    _cover(pen, worn, -0.8, -0.3, -0.1, 0.28)
    for x, radius in ((-0.48, 0.24), (0.16, 0.16), (0.58, 0.16)):
        _wheel(pen, x, radius)


def _airship(pen: Pen, worn: Livery) -> None:
    pen.shape(path(-0.6, -0.14, -0.94, -0.46, -0.88, -0.14, -0.94, 0.18), worn.colour, _EDGE)
    pen.line(path(-0.4, 0.1, -0.3, 0.4, 0.36, 0.4, 0.46, 0.1), c.INK, 0.03)
    pen.shape(oval(0.06, -0.14, 0.86, 0.36), c.WHITE, _EDGE)
    _cover(pen, worn, -0.34, -0.36, 0.46, 0.08)
    pen.shape(path(-0.42, 0.36, 0.54, 0.34, 0.34, 0.56, -0.32, 0.56), c.HULL, _EDGE)

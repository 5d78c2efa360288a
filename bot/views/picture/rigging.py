"""Masts and sails. They are seen from ahead, since from above a sail is only a line."""

from bot.views.picture import colours as c
from bot.views.picture.damage import dent, flame
from bot.views.picture.pen import Pen, curve, path
from rules.sight.deck import MastMark

MOST_TEARS = 4  # no more can be told apart
_SPREAD = {"small": 0.6, "medium": 0.76, "large": 0.9}
_EDGE = 0.06


def mast(pen: Pen, mark: MastMark) -> None:
    if mark.broken:
        _stump(pen)
    else:
        pen.disc(0, 0.72, 0.2, c.HULL, _EDGE)
        pen.line(path(0, -0.86, 0, 0.7), c.HULL, 0.14, _EDGE)
        _sail(pen, mark)
        if mark.damaged:
            dent(pen, -0.36, 0.68, 0.66)
    if mark.burning:
        flame(pen, 0.42, 0.46, 0.52)
    if mark.sail_burning:
        flame(pen, -0.42, -0.44, 0.54)


def _stump(pen: Pen) -> None:
    pen.line(path(-0.1, -0.15, 0.76, -0.7), c.HULL, 0.24, _EDGE)
    pen.line(path(0.3, -0.82, 0.72, -0.16), c.HULL, 0.12, _EDGE)
    splinters = path(-0.66, -0.25, -0.5, 0.05, -0.38, -0.15, -0.26, 0.15, -0.12, 0.02)
    pen.shape(splinters + path(-0.1, 0.6, 0.1, 0.84, -0.88, 0.84, -0.68, 0.6), c.HULL, _EDGE)
    pen.line(splinters, c.WHITE, 0.1)


def _sail(pen: Pen, mark: MastMark) -> None:
    half = _SPREAD[mark.size]
    head, foot = half * 0.82, 0.46
    if mark.sail == "set":
        cloth = [
            *curve((-head, -0.62), (-half * 1.12, -0.1), (-half, foot)),
            *curve((-half, foot), (0, 0.14), (half, foot)),
            *curve((half, foot), (half * 1.12, -0.1), (head, -0.62)),
        ]
        pen.shape(cloth, c.WHITE, _EDGE)
    elif mark.sail == "shredded":
        for left, drop in ((-1, 0.36), (-0.36, -0.05), (0.4, 0.2)):
            x = left * head
            pen.shape(path(x, -0.62, x + 0.6 * head, -0.62, x + 0.1 * head, drop), c.WHITE, _EDGE)
    else:
        pen.line(path(-head + 0.1, -0.42, head - 0.1, -0.42), c.WHITE, 0.34, _EDGE)
        for x in (-head / 2.4, head / 2.4):
            pen.line(path(x, -0.6, x, -0.24), c.HULL, 0.07)
    pen.line(path(-half, -0.64, half, -0.64), c.HULL, 0.08, _EDGE / 2)
    if mark.sail != "shredded":
        _tears(pen, min(mark.tears, MOST_TEARS), half, -0.16 if mark.sail == "set" else -0.34)


def _tears(pen: Pen, count: int, half: float, y: float) -> None:
    for n in range(count):
        x = (n - (count - 1) / 2) * half * 0.44
        pen.shape(path(x + 0.1, y - 0.34, x + 0.1, y, x - 0.1, y + 0.34, x - 0.1, y), c.RED)

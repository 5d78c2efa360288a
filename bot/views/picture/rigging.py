"""Masts and sails for a deck, seen from ahead, since from above a sail is only a line."""

from bot.views.picture import colours as c
from bot.views.picture.damage import dent, flame
from bot.views.picture.pen import Pen, curve, path
from rules.sight.deck import MastMark

MOST_TEARS = 4  # no more can be told apart
_SPREAD = {"small": 0.72, "medium": 0.8, "large": 0.88}
_EDGE = 0.05


def mast(pen: Pen, mark: MastMark) -> None:
    """Draws a mast and its sail. Flames go behind, so that its tears can still be counted."""
    if mark.sail_burning:
        for x in (-0.42, 0.42):
            flame(pen, x, -0.58, 0.42)
    if mark.broken:
        _stump(pen)
    else:
        pen.shape(path(0, -0.94, 0.56, -0.8, 0, -0.66), c.WATER, _EDGE / 2)
        pen.line(path(0, -0.88, 0, 0.86), c.HULL, 0.11, _EDGE / 2)
        _sail(pen, mark)
    if mark.burning:
        flame(pen, 0.24, 0.6, 0.4)
    if mark.damaged and not mark.broken:
        dent(pen, -0.12, 0.7, 0.46)


def _stump(pen: Pen) -> None:
    pen.line(path(-0.1, -0.15, 0.76, -0.7), c.HULL, 0.24, _EDGE)
    pen.line(path(0.3, -0.82, 0.72, -0.16), c.HULL, 0.12, _EDGE)
    splinters = path(-0.66, -0.25, -0.5, 0.05, -0.38, -0.15, -0.26, 0.15, -0.12, 0.02)
    pen.shape(splinters + path(-0.1, 0.6, 0.1, 0.84, -0.88, 0.84, -0.68, 0.6), c.HULL, _EDGE)
    pen.line(splinters, c.WHITE, 0.1)


def _sail(pen: Pen, mark: MastMark) -> None:
    half = _SPREAD[mark.size]
    yard, top, foot = half * 0.7, -0.52, 0.56
    if mark.sail == "set":
        cloth = [
            *curve((-yard, top), (-half * 1.3, 0), (-half * 0.8, foot)),
            *curve((-half * 0.8, foot), (0, 0.2), (half, foot)),
            *curve((half, foot), (half * 0.45, 0), (yard, top)),
        ]
        pen.shape(cloth, c.WHITE, _EDGE)
    elif mark.sail == "reefed":
        pen.shape(
            [(-yard, top), *curve((-half, 0.1), (0, -0.1), (half, 0.1)), (yard, top)],
            c.WHITE,
            _EDGE,
        )
        pen.line(path(-yard, top + 0.16, yard, top + 0.16), c.HULL, 0.06)
    elif mark.sail == "slack":
        pen.shape(path(-yard, top, yard, top, yard * 0.7, foot, -yard * 0.7, foot), c.WHITE, _EDGE)
        for x in (-0.45, 0, 0.45):
            pen.line(path(x * yard * 1.2, top + 0.1, x * yard * 0.8, foot), c.SMOKE, 0.06)
    elif mark.sail == "shredded":
        for left, tip in ((-1, 0.44), (-0.32, 0), (0.4, 0.28)):
            x = left * yard
            pen.shape(path(x, top, x + 0.6 * yard, top, x - 0.1 * yard, tip), c.WHITE, _EDGE)
    else:
        if mark.sail == "hove to":  # under a scrap of storm canvas
            pen.shape(path(0.1, -0.1, 0.7, foot, 0.1, foot), c.ORANGE, _EDGE)
        pen.line(path(-yard, top + 0.2, yard, top + 0.2), c.WHITE, 0.3, _EDGE)
        for x in (-yard / 2, yard / 2):
            pen.line(path(x, top, x, top + 0.36), c.HULL, 0.07)
    pen.line(path(-yard - 0.12, top, yard + 0.12, top), c.HULL, 0.07, _EDGE / 2)
    if mark.sail != "shredded":
        _tears(
            pen,
            min(mark.tears, MOST_TEARS),
            half,
            -0.08 if mark.sail in {"set", "slack"} else -0.24,
        )


def _tears(pen: Pen, count: int, half: float, y: float) -> None:
    for n in range(count):
        x = (n - (count - 1) / 2) * half * 0.36 - half * 0.16
        pen.shape(path(x + 0.1, y - 0.34, x + 0.1, y, x - 0.1, y + 0.34, x - 0.1, y), c.RED)

"""A chase: a lane for each vehicle, the leader's first, with its speed and the gap ahead of it."""

from typing import NamedTuple

from bot.views.picture import colours as c
from bot.views.picture import header
from bot.views.picture.canvas import Sketch
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, path
from bot.views.picture.profiles import WATERLINE
from bot.views.picture.scenery import draw_sky, ripple
from bot.views.picture.sides import badge
from bot.views.picture.sprites import Symbol
from bot.views.picture.vehicles import vehicle
from rules.sight.chase import ChasePlan, Racer

MOST_LANES = 12
_DOT = 3
_GROUNDS = {"land": c.DECK, "water": c.DEPTHS[3], "air": c.SKY}
_SHORTEST_ROAD = 120  # feet, so that a small gap looks small
_MARKS = {
    "bend": (c.YELLOW, c.INK),
    "crowd": (c.GLOW, c.CRIMSON),
    "bridge": (c.WATER, c.HULL),
    "ruts": (c.TIMBER, c.HULL),
    "safety": (c.WHITE, c.INK),
}
# In dots.
_MARK = 12
_HORIZON, _VERGE, _PANEL, _FINISH = HEADER + 34, 6, 104, 286


def draw_chase(plan: ChasePlan) -> bytes:
    standings = plan.standings()[:MOST_LANES]
    lane = min(54, max(26, 220 / max(1, len(standings))))
    bottom = _HORIZON + lane * len(standings)
    canvas = Sketch(_DOT, round((bottom + _VERGE) * _DOT))
    _country(canvas, standings[0][0].element if standings else "land", bottom)
    header.draw_round(canvas, plan.round)
    if more := len(plan.racers) - len(standings):
        at = (DOTS_WIDE - header.MARGIN, HEADER / 2)
        canvas.write(f"{more} more behind", 12, at, align="right")
    if plan.to_safety is not None:
        words = f"{plan.to_safety:,} ft from safety"
        right = DOTS_WIDE - (106 if more else header.MARGIN)
        canvas.write(words, 12, (right, HEADER / 2), align="right")
    length = lane * 1.25
    marks, lead = plan.in_sight(), standings[0][0].distance if standings else 0
    ahead = max([0, *(at - lead for _, at in marks)])
    behind = max([sum(gap or 0 for _, gap in standings), *(lead - at for _, at in marks)])
    road = max(_SHORTEST_ROAD, ahead + behind)
    per_foot = (_FINISH - _PANEL - 6 - length) / road
    nose = _FINISH - ahead * per_foot
    for n, (racer, _) in enumerate(standings):
        _lane(canvas, racer.element, _HORIZON + n * lane, lane, first=not n)
    strips = [(mark, nose + (feet - lead) * per_foot) for mark, feet in marks]
    for mark, x in reversed(strips):  # where they overlap, the nearer shows
        _mark(canvas, mark, x, bottom)
    _signposts(canvas, signs_for(strips))
    for n, (racer, gap) in enumerate(standings):
        top, before = _HORIZON + n * lane, nose
        nose -= (gap or 0) * per_foot
        _racer(canvas, racer, nose, top + lane, length)
        if gap is not None or not ahead:  # the marks ahead need the room
            _gap(canvas, gap, nose, before, top, lane, racer.element)
        _panel(canvas, racer, top, lane)
    return canvas.png()


def _country(canvas: Sketch, element: str, bottom: float) -> None:
    draw_sky(canvas, _HORIZON - _VERGE)
    verge = c.GRASS if element == "land" else _GROUNDS[element]
    canvas.fill(verge, 0, _HORIZON - _VERGE, DOTS_WIDE, bottom + _VERGE)
    trees = ((14, 20), (27, 15), (100, 17), (163, 15), (176, 22), (190, 16), (268, 19), (326, 16))
    for x, size in trees if element == "land" else ():
        canvas.stamp(Symbol(_tree), size, (x, _HORIZON - 3 - size / 2), c.GLOW)


def _tree(pen: Pen) -> None:
    pen.line(path(0, 0, 0, 0.9), c.HULL, 0.16)
    for top, half in ((-0.96, 0.46), (-0.5, 0.64)):
        pen.shape(path(0, top, half, top + 1.1, -half, top + 1.1), c.FOREST)


def _lane(canvas: Sketch, element: str, top: float, depth: float, *, first: bool) -> None:
    ground = _GROUNDS[element]
    canvas.fill(ground, 0, top, DOTS_WIDE, top + depth)
    for x in range(_PANEL + 4, DOTS_WIDE, 20) if not first else ():
        canvas.fill(c.SEAM if element == "land" else c.FOAM, x, top, x + 11, top + 1.3)
    for x in range(_PANEL + 20, DOTS_WIDE, 52) if element == "water" else ():
        canvas.stamp(ripple(c.DEPTHS[5]), 12, (x, top + depth * 0.82), ground)


def _mark(canvas: Sketch, mark: str, x: float, bottom: float) -> None:
    """Draws a hazard, or safety, as a strip across the road with a pattern of its own."""
    ground, ink = _MARKS[mark]
    canvas.fill(ground, x, _HORIZON, x + _MARK, bottom)
    for n, y in enumerate(range(_HORIZON, int(bottom) - 5, 6)):
        if mark == "bend" and not n % 2:
            canvas.line([(x + 2, y + 1), (x + _MARK - 2, y + 4), (x + 2, y + 7)], ink, 1.6)
        elif mark in {"crowd", "safety"}:
            left = x + _MARK / 2 * (n % 2)
            inset = 1.2 * (mark == "crowd")
            canvas.fill(ink, left + inset, y + inset, left + _MARK / 2 - inset, y + 6 - inset)
        elif mark == "bridge":
            canvas.fill(ink, x - 2, y + 1, x + _MARK + 2, y + 5)
        elif mark == "ruts":
            canvas.line([(x + 1, y + 2 + n % 2 * 2), (x + _MARK - 1, y + 4 - n % 2 * 2)], ink, 1.4)


class Sign(NamedTuple):
    mark: str
    post: float  # where it meets the road
    left: float
    right: float
    y: float


def signs_for(strips: list[tuple[str, float]]) -> list[Sign]:
    """Places a sign over each strip, in two rows by turns, moved aside until none overlaps."""
    signs = []
    for row, y in enumerate((HEADER + 23, HEADER + 8)):
        here, lefts, edge = strips[row::2], [], 0.0
        widths = [6.4 * len(mark) + 10 for mark, _ in here]
        for (_, x), width in zip(here, widths, strict=True):
            lefts.append(max(edge, x + (_MARK - width) / 2))
            edge = lefts[-1] + width + 2
        edge = DOTS_WIDE
        for (mark, x), width, left in reversed(list(zip(here, widths, lefts, strict=True))):
            edge = min(left, edge - 2 - width)
            signs.append(Sign(mark, x + _MARK / 2, edge, edge + width, y))
    return signs


def _signposts(canvas: Sketch, signs: list[Sign]) -> None:
    for sign in signs:
        top = min(max(sign.post, sign.left + 4), sign.right - 4)
        canvas.line([(top, sign.y + 6), (sign.post, _HORIZON)], c.HULL, 1.6)
    for mark, _, left, right, y in signs:
        canvas.fill(c.INK, left, y - 7, right, y + 7)
        canvas.fill(c.WHITE, left + 1, y - 6, right - 1, y + 6)
        canvas.write(mark.capitalize(), 10.5, ((left + right) / 2, y), c.INK, c.WHITE)


def _racer(canvas: Sketch, racer: Racer, nose: float, foot: float, length: float) -> None:
    """Draws a vehicle, with streaks that are longer the faster it goes."""
    ground, tail = _GROUNDS[racer.element], nose - length
    streak = min(racer.speed, 150) * length / 220
    for up, share in ((0.16, 0.7), (0.28, 1), (0.4, 0.55)) if streak > 0 else ():
        y = foot - length * up
        canvas.fill(c.WHITE, tail - streak * share, y, tail, y + 1.3)
    size = length * (0.92 if racer.element == "water" else 1)
    canvas.stamp(vehicle(racer), size, (nose - size / 2, foot - 4 - WATERLINE * size / 2), ground)


def _gap(
    canvas: Sketch,
    gap: int | None,
    nose: float,
    ahead: float,
    top: float,
    depth: float,
    element: str,
) -> None:
    """Draws the gap from a vehicle's nose to that of the one in the lane above."""
    ink, y = c.WHITE if element == "water" else c.INK, top + depth * 0.3
    if gap:
        canvas.fill(ink, nose, y - 0.6, ahead, y + 0.6)
        canvas.fill(ink, nose, y - 3, nose + 1.2, y + 3)
        canvas.fill(ink, ahead - 1.2, top - 3, ahead, y + 3)
    words = "Leads" if gap is None else f"{gap:,} ft" if gap else "Level"
    size = 13 if depth > 36 else 11
    at = (max(nose + 3, (nose + ahead) / 2 - size * len(words) / 4), y + size * 0.85)
    plate = (at[0] - 1, at[1] - size / 2, at[0] + size * len(words) * 0.46, at[1] + size / 2)
    canvas.fill(_GROUNDS[element], *plate)  # it may lie across a mark
    canvas.write(words, size, at, ink, _GROUNDS[element], align="left")


def _pointer(pen: Pen) -> None:
    pen.shape(path(-0.6, -0.8, 0.8, 0, -0.6, 0.8), c.YELLOW, edge=0.14)


def _panel(canvas: Sketch, racer: Racer, top: float, depth: float) -> None:
    middle = top + depth / 2
    canvas.fill(c.PANEL, 0, top, _PANEL, top + depth)
    canvas.fill(c.SEA, 0, top + depth - 0.7, _PANEL, top + depth)
    if racer.acting:
        canvas.fill(c.YELLOW, 0, top, 32, top + depth - 0.7)
        canvas.stamp(Symbol(_pointer), 12, (_PANEL + 4, middle), c.PANEL)
    canvas.stamp(badge(racer.tag, racer.side), 29, (16, middle), c.SEA)
    below = bool(racer.gauge or racer.state)
    canvas.write(f"Speed {racer.speed} ft", 10.5, (35, middle - 5.5 * below), align="left")
    if racer.state:
        canvas.write(racer.state, 10, (35, middle + 6), c.YELLOW, align="left")
    if racer.gauge and racer.gauge.share:
        left = 74 if racer.state else 35
        header.draw_bar(canvas, racer.gauge, left, middle + 3, _PANEL - 5, middle + 9)

"""The chart of a voyage: its ports, the routes between them, and the ship's track."""

from cmath import rect
from collections.abc import Iterator
from itertools import pairwise
from math import dist, sin, tau

from bot.views.picture import colours as c
from bot.views.picture.alt import Namer
from bot.views.picture.canvas import Sketch
from bot.views.picture.layout import DOTS_WIDE
from bot.views.picture.pen import Pen, Point, between, font, path
from bot.views.picture.sprites import Symbol
from rules.sight.sea_chart import SeaPlan, Seaway, Spot

_DOT, _HEIGHT, _KEY = 3, 290, 22
_SIDE, _TOP, _FOOT = 26, 32, 28
_NAME, _FIGURE, _LONGEST_NAME, _CLEAR = 15, 12, 14, 18
# Each sort of water has a colour and a dash, and a gap after it.
_LINES = {
    Seaway.TRADE: (c.FOAM, 1.0, 0.0),
    Seaway.PIRATE: (c.ORANGE, 6.0, 4.0),
    Seaway.WILD: (c.GREEN, 2.0, 3.0),
}


def draw_sea_chart(plan: SeaPlan) -> bytes:
    canvas = Sketch(_DOT, (_HEIGHT + _KEY) * _DOT)
    canvas.fill(c.SEA, 0, 0, DOTS_WIDE, _HEIGHT)
    _waves(canvas)
    ports, track = [_at(spot) for _, spot in plan.ports], [_at(each) for each in plan.track]
    for start, end in pairwise(track):
        canvas.line([start, end], c.YELLOW, 6)
        canvas.line([start, end], c.SEA, 3)
    for route in plan.routes:
        _dashes(canvas, ports[route.ends[0]], ports[route.ends[1]], route.seaway)
    for number, centre in enumerate(ports):
        _island(canvas, centre, number)
    plates = [_plate(plan, ports, number) for number in range(len(ports))]
    taken = [*plates, track[-1], *map(_at, plan.battles)]
    for route in plan.routes:
        taken.append(_clearest(ports[route.ends[0]], ports[route.ends[1]], taken))
        _label(canvas, str(route.miles), taken[-1], c.FOAM, _FIGURE, c.SEA)
    for spot in plan.battles:
        canvas.stamp(Symbol(_swords), 16, _at(spot), c.SEA)
    for number, (name, at) in enumerate(zip(plan.lettering, plates, strict=True)):
        _label(canvas, name[:_LONGEST_NAME], at, c.YELLOW if number == plan.bound_for else c.WHITE)
    canvas.stamp(Symbol(_ship), 28, (track[-1][0], track[-1][1] - 3), c.SEA)
    _key(canvas)
    return canvas.png()


def _at(spot: Spot) -> Point:
    across, down = DOTS_WIDE - 2 * _SIDE, _HEIGHT - _TOP - _FOOT
    return _SIDE + across * spot[0] / 100, _TOP + down * spot[1] / 100


def _plate(plan: SeaPlan, ports: list[Point], number: int) -> Point:
    """Where a port's name goes: above or below it, away from most of its routes."""
    x, y = here = ports[number]
    others = (ports[sum(each.ends) - number] for each in plan.routes if number in each.ends)
    downward = sum((each[1] - y) / (dist(here, each) or 1) for each in others)
    return x, y + (-23 if downward > 0 else 21)


def _clearest(one: Point, other: Point, taken: list[Point]) -> Point:
    """Where a route's miles go: on its line, as near the middle as is clear of other words."""

    def room(at: Point) -> float:
        return min(_CLEAR, *(dist((at[0] / 3, at[1]), (x / 3, y)) for x, y in taken))

    return max((between(one, other, share) for share in (0.5, 0.4, 0.6, 0.3, 0.7)), key=room)


def _waves(canvas: Sketch) -> None:
    for row, y in enumerate(range(14, _HEIGHT, 33)):
        for x in range(8 + 37 * (row % 2), DOTS_WIDE, 74):
            canvas.line(path(x, y, x + 3, y - 2, x + 6, y, x + 9, y - 2, x + 12, y), c.WAVE, 0.8)


def _dashes(canvas: Sketch, start: Point, end: Point, seaway: Seaway) -> None:
    (colour, dash, gap), length = _LINES[seaway], dist(start, end) or 1
    dash = dash if gap else length

    def along(far: float) -> Point:
        return between(start, end, min(1, far / length))

    for step in range(int(length / (dash + gap)) + 1):
        canvas.line([along(step * (dash + gap)), along(step * (dash + gap) + dash)], colour, 1.6)


def _island(canvas: Sketch, centre: Point, number: int) -> None:
    """Draws land whose coast differs from port to port."""
    turns = [tau * step / 36 for step in range(36)]
    coast = [rect(1 + 0.16 * sin(3 * t + 2 * number) + 0.1 * sin(5 * t + number), t) for t in turns]
    for size, colour in ((14, c.WAVE), (11, c.DECK), (8, c.GRASS)):
        canvas.shape(
            [(centre[0] + z.real * size * 1.2, centre[1] + z.imag * size) for z in coast], colour
        )


def _label(
    canvas: Sketch,
    words: str,
    at: Point,
    colour: c.Colour,
    size: int = _NAME,
    ground: c.Colour = c.PANEL,
) -> None:
    """Writes words on a plate, which is kept within the chart."""
    half = font(size * _DOT).getlength(words) / _DOT / 2 + 2
    x, y = max(half, min(DOTS_WIDE - half, at[0])), at[1]
    canvas.fill(ground, x - half, y - size * 0.6, x + half, y + size * 0.65)
    canvas.write(words, size, (x, y), colour, ground)


def _key(canvas: Sketch) -> None:
    y = _HEIGHT + _KEY / 2
    for seaway, left in zip(Seaway, (6, 72, 142), strict=True):
        _dashes(canvas, (left, y), (left + 18, y), seaway)
        canvas.write(seaway.name.capitalize(), 11, (left + 22, y), align="left")
    canvas.line([(204, y), (222, y)], c.YELLOW, 6)
    canvas.line([(204, y), (222, y)], c.PANEL, 3)
    canvas.write("Track", 11, (226, y), align="left")
    canvas.stamp(Symbol(_swords), 14, (282, y), c.PANEL)
    canvas.write("Fight", 11, (292, y), align="left")


def _ship(pen: Pen) -> None:
    pen.line(path(0, 0.4, 0, -0.84), c.HULL, 0.1, 0.03)
    pen.shape(path(0.08, -0.76, 0.68, 0.2, 0.08, 0.2), c.WHITE, 0.05)
    pen.shape(path(-0.1, -0.56, -0.1, 0.2, -0.6, 0.2), c.WHITE, 0.05)
    pen.shape(path(-0.8, 0.34, 0.84, 0.34, 0.52, 0.76, -0.6, 0.76), c.RED, 0.05)


def _swords(pen: Pen) -> None:
    for side in (1, -1):
        pen.line(path(-0.64 * side, 0.64, 0.64 * side, -0.64), c.WHITE, 0.22, 0.1)
        pen.line(path(-0.64 * side, 0.16, -0.16 * side, 0.64), c.RED, 0.2, 0.08)


def describe_sea_chart(plan: SeaPlan, _: Namer) -> Iterator[str]:
    names = [name for name, _ in plan.ports]
    where = f"in {names[plan.port]}"
    if plan.bound_for is not None:
        where = f"between {names[plan.port]} and {names[plan.bound_for]}"
    yield f"Chart of the voyage on Day {plan.day}. The ship is {where}."
    for route in sorted(plan.routes, key=lambda each: plan.port not in each.ends):
        one, other = (names[each] for each in route.ends)
        yield f"{one} to {other}: {route.miles} miles, {route.seaway}."

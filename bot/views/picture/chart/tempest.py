"""The scene round a ship that is alone in foul weather, and so has no ranges to chart."""

from math import sin

from bot.views.picture import colours as c
from bot.views.picture import tokens
from bot.views.picture.canvas import Sketch
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, Point, path
from bot.views.picture.scenery import ripple
from bot.views.picture.sprites import Symbol
from rules.refusal import counted
from rules.sight.chart import ChartPlan
from rules.sight.deck import Token
from rules.sight.weather import Sea

BOTTOM = HEADER + 190
SHIP = 112  # its length
_HORIZON, _WATERLINE = HEADER + 112, HEADER + 152
SHALLOWS = (DOTS_WIDE - 34, _WATERLINE - 12)
_START, _HAVEN = 84, DOTS_WIDE - 104
# How high the swell runs, in dots.
_SWELL = {None: 3, Sea.LULL: 2, Sea.SQUALL: 5, Sea.FOLLOWING: 7, Sea.CROSS: 7, Sea.BREAKING: 10}


def place_of(plan: ChartPlan) -> Point:
    """Where the ship lies, between the lee shore on the left and the light on the right."""
    share = min(1, plan.way[0] / plan.way[1]) if plan.way else 0.5
    return _START + (_HAVEN - _START) * share, _WATERLINE


def draw_behind(canvas: Sketch, plan: ChartPlan) -> None:
    sea = plan.weather.coming
    for n in range(5):
        shade = c.blend(c.INK, c.IRON, 0.4 + n * 0.15) if sea and sea is not Sea.LULL else c.SMOKE
        canvas.fill(shade, 0, HEADER + n * 24, DOTS_WIDE, BOTTOM)
    if sea in (Sea.SQUALL, Sea.BREAKING):
        x = 50 + plan.round * 83 % 200
        bolt = path(x, 20, x - 12, 52, x - 2, 50, x - 16, 84, x - 9, 82, x - 18, 112)
        canvas.line([(across, HEADER + down) for across, down in bolt], c.YELLOW, 2)
    for n in range(0 if sea in (None, Sea.LULL) else 90 if sea is Sea.SQUALL else 40):
        x, y = (n * 53 + plan.round * 17) % DOTS_WIDE, HEADER + (n * n * 7 + n * 11) % 104
        canvas.line(path(x + 5, y, x, y + 11), c.SMOKE, 0.7)
    _swell(canvas, plan, _HORIZON, 2)
    if plan.way:
        canvas.stamp(Symbol(_rocks), 84, (16, _HORIZON - 4), c.IRON)
        canvas.stamp(Symbol(_lighthouse), 96, (DOTS_WIDE - 30, _HORIZON - 24), c.IRON)
    _swell(canvas, plan, _HORIZON + 22, 1)


def draw_in_front(canvas: Sketch, plan: ChartPlan) -> None:
    """Draws the nearest swell, and on it what is coming and how long is left."""
    _swell(canvas, plan, _WATERLINE + 4, 0)
    y, ground = BOTTOM - 8, c.DEPTHS[0]
    if sea := plan.weather.coming:
        canvas.write(f"A {sea} is coming", 12, (6, y), c.WHITE, ground, "left")
    if plan.rounds_left is not None:
        left = counted(plan.rounds_left, "round")
        words = f"Lee shore in {left}" if plan.way else f"{left} to go"
        canvas.write(words, 12, (DOTS_WIDE - 6, y), c.WHITE, ground, "right")


def draw_swimmers(canvas: Sketch, swimmers: tuple[Token, ...], ship: Point) -> None:
    """Draws those overboard, each in a life ring: astern of the ship while there is room."""
    x, y = round(ship[0]), ship[1] + 9
    places = [*range(x - 46, 12, -27), *range(x + 46, DOTS_WIDE - 12, 27)]
    symbols = [tokens.symbol(each) for each in swimmers]
    if (more := len(symbols) - len(places)) > 0:
        symbols[len(places) - 1 :] = [Symbol(tokens.crowd, (f"+{more + 1}",))]
    for across, symbol in zip(places, symbols, strict=False):
        canvas.stamp(Symbol(tokens.life_ring), 27, (across, y), c.DEPTHS[0])
        canvas.stamp(symbol, 17, (across, y), c.WHITE)


def _swell(canvas: Sketch, plan: ChartPlan, level: float, row: int) -> None:
    height, shift = _SWELL[plan.weather.coming], plan.round * 1.3 + row * 2
    crest = [
        (x, level + height * (2 * abs(sin(x / (26 - 4 * row) + shift)) - 1))
        for x in range(0, DOTS_WIDE + 2, 2)
    ]
    canvas.shape([*crest, (DOTS_WIDE, BOTTOM), (0, BOTTOM)], c.DEPTHS[row])
    canvas.line(crest, c.FOAM, 1.8 - row * 0.4)
    for x in range(20 + row * 25, DOTS_WIDE, 70) if row else ():
        canvas.stamp(ripple(c.FOAM), 14, (x, level + height + 5), c.DEPTHS[row])


def _rocks(pen: Pen) -> None:
    outline = path(-0.6, 0.9, -0.6, -0.7, -0.25, -0.85, 0, -0.2, 0.2, -0.4, 0.45, 0.3, 0.62, 0.15)
    pen.shape([*outline, (0.9, 0.9)], c.HULL, edge=0.03)


def _lighthouse(pen: Pen) -> None:
    pen.shape(path(0, -0.58, -1, -0.82, -1, -0.34), c.GLOW)
    pen.shape(path(-0.6, 1, -0.35, 0.45, 0.3, 0.38, 0.7, 0.5, 0.7, 1), c.FOREST, edge=0.03)
    pen.shape(path(-0.18, 0.46, -0.11, -0.48, 0.11, -0.48, 0.18, 0.46), c.WHITE, edge=0.03)
    pen.shape(path(-0.155, 0.12, -0.135, -0.14, 0.135, -0.14, 0.155, 0.12), c.RED)
    pen.shape(path(-0.1, -0.48, -0.1, -0.68, 0.1, -0.68, 0.1, -0.48), c.YELLOW, edge=0.03)
    pen.shape(path(-0.16, -0.68, 0, -0.86, 0.16, -0.68), c.RED, edge=0.03)

"""The strip above a picture: a gauge, a state, the round and the wind."""

from math import hypot

from bot.views.picture import colours as c
from bot.views.picture.canvas import Sketch
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, path
from bot.views.picture.sprites import Symbol
from rules.core.combatant import Status
from rules.core.compass import Direction
from rules.sight.deck import DeckPlan, Gauge

MARGIN = 6  # dots


def draw_strip(canvas: Sketch, top: float = 0) -> None:
    canvas.fill(c.PANEL, 0, top, DOTS_WIDE, top + HEADER)


def draw_header(canvas: Sketch, plan: DeckPlan) -> None:
    draw_strip(canvas)
    draw_gauge(canvas, plan.gauge, MARGIN, 146, 0)
    draw_state(canvas, plan.state, 154, 268, 0)
    draw_wind(canvas, plan.wind, weather=plan.weather)


def draw_round(canvas: Sketch, number: int) -> None:
    draw_strip(canvas)
    canvas.write(f"Round {number}", 16, (MARGIN, HEADER / 2), align="left")


def draw_state(canvas: Sketch, state: str, left: float, right: float, top: float) -> None:
    if state:
        colour, ground = (c.INK, c.WHITE) if state == Status.SURRENDERED else (c.WHITE, c.RED)
        canvas.fill(ground, left, top + 4, right, top + HEADER - 4)
        centre = ((left + right) / 2, top + HEADER / 2)
        canvas.write(state.upper(), (right - left) / 8.2, centre, colour, ground)


def draw_gauge(canvas: Sketch, gauge: Gauge | None, left: float, right: float, top: float) -> None:
    if gauge:
        canvas.write(gauge.reading, 12, (left, top + 9), align="left")
        draw_bar(canvas, gauge, left, top + 17, right, top + 25)


def draw_bar(
    canvas: Sketch, gauge: Gauge, left: float, top: float, right: float, bottom: float
) -> None:
    """Draws a gauge as a bar. Water has a mark at half, where a ship is crippled."""
    canvas.fill(c.FOAM, left, top, right, bottom)
    rim = (bottom - top) / 8
    start, end = left + rim, right - rim
    canvas.fill(c.INK, start, top + rim, end, bottom - rim)
    if gauge.share:
        colour = c.WATER if gauge.kind == "Water" else c.GREEN
        filled = start + max(1, (end - start) * gauge.share)
        canvas.fill(colour, start, top + rim, filled, bottom - rim)
    if gauge.kind == "Water":
        half = (left + right) / 2
        canvas.fill(c.WHITE, half - rim * 0.75, top, half + rim * 0.75, bottom)


def _vane(pen: Pen, wind: Direction) -> None:
    pen.disc(0, 0, 0.98, c.FOAM)
    aft, starboard = wind.step
    x, y = aft / hypot(aft, starboard), -starboard / hypot(aft, starboard)
    half = path(0.86, 0, 0.1, 0.56, 0.1, 0.18, -0.76, 0.18)
    arrow = half + [(along, -across) for along, across in reversed(half)]
    pen.shape([(a * x - b * y, a * y + b * x) for a, b in arrow], c.PANEL)


def draw_wind(
    canvas: Sketch,
    wind: Direction | None,
    y: float = HEADER / 2,
    ground: c.Colour = c.PANEL,
    size: float = 23,
    weather: str = "",
) -> None:
    """Names the weather, beside a vane if the wind has a direction. With neither, draws nothing."""
    if not (wind or weather):
        return
    right = DOTS_WIDE - MARGIN
    if wind:
        canvas.stamp(Symbol(_vane, (wind,)), size, (right - size / 2, y), ground)
    word = weather.capitalize() or "Wind"
    canvas.write(
        word,
        min(11 if len(word) > 5 else 12, size * 0.7),
        (right - (size + 3 if wind else 0), y),
        c.WHITE,
        ground,
        align="right",
    )

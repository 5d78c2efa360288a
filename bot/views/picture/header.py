"""The strip above the ship: its gauge, its state and the wind."""

from math import hypot

from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, path
from bot.views.picture.sprites import Symbol, lettering, sprite
from rules.core.compass import Direction
from rules.sight.deck import DeckPlan, Gauge

# In dots.
_MARGIN, _BAR, _STATE_LEFT, _STATE_RIGHT = 6, 140, 156, 266


def draw_header(picture: Image.Image, plan: DeckPlan, dot: int) -> None:
    if plan.gauge:
        _gauge(picture, plan.gauge, dot)
    if plan.state:
        _fill(picture, c.RED, dot, _STATE_LEFT, 4, _STATE_RIGHT, HEADER - 4)
        centre = ((_STATE_LEFT + _STATE_RIGHT) / 2 * dot, HEADER / 2 * dot)
        lettering(plan.state.upper(), 14 * dot, c.WHITE, c.RED).stamp(picture, centre)
    _wind(picture, plan.wind, dot)


def _fill(picture: Image.Image, colour: c.Colour, dot: int, *box: float) -> None:
    left, top, right, bottom = (round(edge * dot) for edge in box)
    picture.paste(c.index_of(colour), (left, top, right, bottom))


def _gauge(picture: Image.Image, gauge: Gauge, dot: int) -> None:
    value = f"{gauge.value:,.1f}".removesuffix(".0")
    words = lettering(f"{gauge.kind} {value} / {gauge.full:,}", 12 * dot, c.WHITE, c.PANEL)
    words.stamp(picture, (_MARGIN * dot + words.width / 2, 9 * dot))
    left, right = _MARGIN + 1, _MARGIN + _BAR - 1
    _fill(picture, c.FOAM, dot, left - 1, 17, right + 1, 25)
    _fill(picture, c.INK, dot, left, 18, right, 24)
    if gauge.value > 0:
        share = gauge.value / max(gauge.full, gauge.value)
        colour = c.WATER if gauge.kind == "Water" else c.GREEN
        _fill(picture, colour, dot, left, 18, left + max(1, (right - left) * share), 24)
    if gauge.kind == "Water":  # a ship is crippled at half
        half = (left + right) / 2
        _fill(picture, c.WHITE, dot, half - 0.75, 17, half + 0.75, 25)


def _vane(pen: Pen, wind: Direction | None) -> None:
    pen.disc(0, 0, 0.98, c.FOAM)
    if wind is None:
        pen.disc(0, 0, 0.82, c.PANEL)
        pen.disc(0, 0, 0.2, c.FOAM)
        return
    aft, starboard = wind.step
    x, y = aft / hypot(aft, starboard), -starboard / hypot(aft, starboard)
    half = path(0.86, 0, 0.1, 0.56, 0.1, 0.18, -0.76, 0.18)
    arrow = half + [(along, -across) for along, across in reversed(half)]
    pen.shape([(a * x - b * y, a * y + b * x) for a, b in arrow], c.PANEL)


def _wind(picture: Image.Image, wind: Direction | None, dot: int) -> None:
    vane = sprite(Symbol(_vane, (wind,)), 23 * dot, c.PANEL)
    word = lettering("Wind" if wind else "Calm", 12 * dot, c.WHITE, c.PANEL)
    right, y = (DOTS_WIDE - _MARGIN) * dot, HEADER / 2 * dot
    vane.stamp(picture, (right - vane.width / 2, y))
    word.stamp(picture, (right - vane.width - 3 * dot - word.width / 2, y))

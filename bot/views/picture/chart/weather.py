"""The weather and the hazards of a chart, drawn behind its vessels."""

from collections.abc import Iterator, Sequence

from bot.views.picture import colours as c
from bot.views.picture.canvas import Sketch
from bot.views.picture.chart.places import LEFT, Scale
from bot.views.picture.key import KeyItem
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Pen, Point, oval, path
from bot.views.picture.scenery import ripple
from bot.views.picture.sprites import Symbol
from rules.core.bands import Band
from rules.sight.weather import SeenWeather, Shallows, Weather

OVERCAST = {Weather.GALE: c.SMOKE, Weather.STORM: c.IRON, Weather.FOG: c.SKY}
WHITECAPS = {Weather.STRONG: 1, Weather.GALE: 2, Weather.STORM: 3}  # to a band


def draw_weather(canvas: Sketch, seen: SeenWeather, scale: Scale) -> None:
    sky, horizon = seen.weather, scale.edges[-1]
    if sky in OVERCAST:
        canvas.fill(OVERCAST[sky], 0, HEADER, DOTS_WIDE, horizon)
    if sky in (Weather.GALE, Weather.STORM):
        for drop in range(4, DOTS_WIDE, 9 if sky is Weather.STORM else 22):
            top = HEADER + 2 + drop * 7 % max(1, round(horizon - HEADER - 12))
            canvas.line(path(drop + 3, top, drop, top + 8), c.FOAM, 0.8)
    for band, at in _scattered(scale, WHITECAPS.get(sky, 0) if sky else 0, 0):
        canvas.stamp(ripple(c.WHITE), 30 - 3 * band, at, c.DEPTHS[band])
    for band, (x, y) in _scattered(scale, 2 * (sky is Weather.FOG), 0):
        for down, half in ((-4, 30), (0, 46), (4, 24 + 3 * band)):
            canvas.line(path(max(LEFT, x - half), y + down, x + half, y + down), c.SKY, 1.6)
    for band, at in _scattered(scale, 2 * bool(seen.hazard), 0.5):
        if seen.hazard and band % 2:
            canvas.stamp(HAZARDS[seen.hazard], 34 - 3 * band, at, c.DEPTHS[band])


def draw_way(canvas: Sketch, made: int, shelter: int) -> None:
    """Draws a bar across the sky, which fills as the ship nears shelter."""
    middle, start, end = HEADER + 10, 76, DOTS_WIDE - 56
    canvas.fill(c.PANEL, 0, HEADER, DOTS_WIDE, HEADER + 20)
    canvas.write(f"Way {made}/{shelter}", 11, (6, middle), align="left")
    canvas.write("Shelter", 11, (DOTS_WIDE - 6, middle), align="right")
    canvas.fill(c.FOAM, start - 1, middle - 5, end + 1, middle + 5)
    canvas.fill(c.INK, start, middle - 4, end, middle + 4)
    canvas.fill(
        c.GREEN, start, middle - 4, start + (end - start) * min(1, made / shelter), middle + 4
    )


def key_to(every: Sequence[SeenWeather]) -> list[KeyItem]:
    hazards = dict.fromkeys((each.hazard, each.depth) for each in every)
    return [
        KeyItem(f"{hazard.capitalize()}, {depth} ft", HAZARDS[hazard], c.PANEL)
        for hazard, depth in hazards
        if hazard
    ]


def _scattered(scale: Scale, to_a_band: int, shift: float) -> Iterator[tuple[int, Point]]:
    """Scatters places over the bands, the same in every round so that a replay is steady."""
    for band in range(Band.BEYOND.steps):
        for n in range(to_a_band):
            share = (n / to_a_band + band * 0.37 + shift / to_a_band) % 1
            x = LEFT + 24 + share * (DOTS_WIDE - LEFT - 44)
            yield band, (x, (scale.ring(band, x) + scale.ring(band + 1, x)) / 2)


def _reef(pen: Pen) -> None:
    pen.shape(oval(0, 0.36, 0.98, 0.2), c.WHITE)
    rocks = path(
        -0.7, 0.36, -0.45, -0.15, -0.22, 0.1, 0.05, -0.55, 0.35, 0.05, 0.52, -0.1, 0.72, 0.36
    )
    pen.shape(rocks, c.IRON, edge=0.04)


def _shoal(pen: Pen) -> None:
    pen.shape(oval(0, 0.1, 0.98, 0.3), c.FOAM)
    pen.shape(oval(0, 0.08, 0.76, 0.18), c.DECK)


HAZARDS = {Shallows.REEF: Symbol(_reef), Shallows.SHOAL: Symbol(_shoal)}

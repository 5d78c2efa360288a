"""The empty chart: the sky, and the bands of sea with their names."""

from functools import lru_cache

from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture.canvas import Sketch
from bot.views.picture.chart.places import LEFT, Scale
from bot.views.picture.layout import DOTS_WIDE
from bot.views.picture.scenery import draw_sky, ripple
from rules.core.bands import Band

_NAMES = {Band.BOARDING: "Boarding", Band.BEYOND: "Beyond far"}


# Each is 2 MB at most.
@lru_cache(maxsize=8)
def empty_sea(scale: Scale, dot: float) -> Image.Image:
    """Draws the sky and the bands. The image is shared: paste it, and never draw on it."""
    canvas = Sketch(dot, round(scale.bottom * dot))
    draw_sky(canvas, scale.edges[-1])
    for band in reversed(Band):
        _band(canvas, scale, band)
    return canvas.image


def _band(canvas: Sketch, scale: Scale, band: Band) -> None:
    at, colour = band.steps, c.DEPTHS[band.steps]
    ring = [(x, scale.ring(at + 1, x)) for x in range(0, DOTS_WIDE + 1, 4)]
    canvas.shape([*ring, (DOTS_WIDE, scale.bottom), (0, scale.bottom)], colour)
    for n in range(0, len(ring) - 1, 3) if band is not Band.BEYOND else ():
        canvas.line(ring[n : n + 3], c.FOAM, 1)
    depth = scale.edges[at] - scale.edges[at + 1]
    crest = ripple(c.DEPTHS[at + 1] if at < 4 else c.blend(c.SEA, c.FOAM, 0.6))
    for row, down in enumerate(range(10, round(depth) - 4, 15)):
        for x in range(LEFT + 22 + (row * 31 + at * 19) % 58, DOTS_WIDE, 58):
            canvas.stamp(crest, 14 - at, (x, scale.ring(at + 1, x) + down), colour)
    name = _NAMES.get(band, band.title())
    lines = name.split() if depth > 28 else [name]
    middle = scale.ring(at + 1, LEFT / 2) + depth / 2
    for n, line in enumerate(lines):
        y = middle + (n - (len(lines) - 1) / 2) * 10
        canvas.write(line, 9.5, (3, y), c.WHITE, colour, align="left")

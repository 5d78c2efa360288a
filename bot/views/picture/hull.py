"""The bare ship on the sea, with its letters and numbers."""

from functools import lru_cache
from string import ascii_uppercase

from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture.layout import HEADER, Layout
from bot.views.picture.pen import Pen, Point, curve
from bot.views.picture.sprites import lettering

_NAME = c.blend(c.DECK, c.TIMBER, 4 / 5)  # faint, so that marks stand out


# Each is 1.2 MB at most.
@lru_cache(maxsize=12)
def bare_ship(layout: Layout, squares: tuple[str, ...]) -> Image.Image:
    """Draws a ship with nothing on it. The image is shared: paste it, and never draw on it."""
    pen = Pen((layout.width, layout.sea_bottom), 1, ground=c.SEA)
    _waves(pen, layout)
    _timbers(pen, layout)
    _planks(pen, layout, squares)
    ship = c.to_palette(pen.finish())
    _labels(ship, layout)
    return ship


def _waves(pen: Pen, layout: Layout) -> None:
    dot = layout.dot
    for row, y in enumerate(range((HEADER + 8) * dot, layout.sea_bottom - 4 * dot, 17 * dot)):
        for x in range((6 + row % 2 * 26) * dot, layout.width, 52 * dot):
            if _under_labels(layout, x + 6 * dot, y):
                continue
            for start in (x, x + 6 * dot):
                dip = curve((start, y), (start + 3 * dot, y + 3.5 * dot), (start + 6 * dot, y))
                pen.line(dip, c.WAVE, dot)


def _under_labels(layout: Layout, x: float, y: float) -> bool:
    dot = layout.dot
    if abs(y - layout.middle) > layout.bottom - layout.middle + layout.badge + 13 * dot:
        return abs(x - (layout.left + layout.right) / 2) < 48 * dot
    return layout.left - 8 * dot < x < layout.right + 36 * dot


def _outline(layout: Layout, out: float) -> list[Point]:
    """The deck's edge, moved outward by so many pixels."""
    steps = [-layout.prow + (layout.prow + 1) * n / 24 for n in range(25)]
    side = [
        (
            layout.left + aft * layout.cell - out * 1.35 * (1 - n / 24),
            layout.half_beam(aft) * layout.cell + out * (1 - (1 - n / 24) ** 2),
        )
        for n, aft in enumerate(steps)
    ]
    half = layout.beam * layout.cell / 2
    stern = layout.right + out
    side += curve((layout.right - out, half + out), (stern, half + out), (stern, half - out / 3))
    side.append((stern, 0))
    port = [(x, layout.middle + y) for x, y in side]
    return port + [(x, layout.middle - y) for x, y in reversed(side)]


def _timbers(pen: Pen, layout: Layout) -> None:
    dot, rail, middle = layout.dot, layout.rail, layout.middle
    stem = layout.left - layout.prow * layout.cell
    pen.shape(_outline(layout, rail + 3 * dot), c.WAVE)
    pen.shape(_outline(layout, rail), c.HULL, edge=0.8 * dot)
    pen.line(_outline(layout, rail * 0.5), c.TIMBER, rail * 0.2)
    pen.shape(_outline(layout, 0), c.TIMBER, edge=0.6 * dot)
    for n in range(1, 8 * layout.beam):
        aft = -layout.prow + n * 0.25
        if aft < 1:
            x, half = layout.left + aft * layout.cell, layout.half_beam(aft) * layout.cell
            pen.line([(x, middle - half), (x, middle + half)], c.HULL, 0.3 * dot)
    bowsprit = [(max(2 * dot, stem - 26 * dot), middle), ((stem + layout.left) / 2, middle)]
    pen.line(bowsprit, c.SEAM, rail * 0.35, edge=0.6 * dot)


def _planks(pen: Pen, layout: Layout, squares: tuple[str, ...]) -> None:
    half, dot = layout.cell / 2, layout.dot
    boards = 4 if layout.cell > 20 * dot else 3
    for square in squares:
        x, y = layout.square(square)
        pen.box((x - half, y - half), (x + half, y + half), c.DECK)
        for board in range(1, boards):
            seam = y - half + layout.cell * board / boards
            pen.line([(x - half, seam), (x + half, seam)], c.SEAM, 0.4 * dot)
    name = min(layout.cell * 0.24, 5.5 * dot)
    for square in squares:
        x, y = layout.square(square)
        pen.text(square, (x - half + name * 1.2, y + half - name * 0.85), (name * 1.7, name), _NAME)
        corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half)]
        pen.line([*corners, (x - half, y + half), corners[0]], c.TIMBER, 2)


def _labels(ship: Image.Image, layout: Layout) -> None:
    dot = layout.dot
    size = min(13 * dot, round(layout.cell * 0.98))
    off = layout.badge * 0.92 + 6 * dot
    for row in range(layout.beam):
        _, y = layout.centre(0, row)
        number = lettering(str(row + 1), size, c.WHITE, c.SEA)
        number.stamp(ship, (layout.right + layout.badge * 0.92 + 5 * dot, y))
    for side, rail, way in (("starboard", layout.top, -1), ("port", layout.bottom, 1)):
        if layout.alongside in (side, "both"):
            continue
        for column in range(layout.length):
            letter = lettering(ascii_uppercase[column], size, c.WHITE, c.SEA)
            letter.stamp(ship, (layout.centre(column, 0)[0], rail + way * off))
        amidships = ((layout.left + layout.right) / 2, rail + way * (off + 12 * dot))
        lettering(side.upper(), 10 * dot, c.FOAM, c.SEA).stamp(ship, amidships)

"""Symbols and words, each rendered once and then stamped wherever it is wanted."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.views.picture.colours import Colour, blend, index_of, to_palette
from bot.views.picture.pen import Pen, Point, font


class Symbol(NamedTuple):
    """A small drawing that is used many times.

    `paint(pen, *details)` draws it between -1 and 1 each way, with y downward.
    """

    paint: Callable[..., None]
    details: tuple[Hashable, ...] = ()
    inverted: bool = False


class Sprite(NamedTuple):
    """A rendered symbol. A palette has no half-clear pixels, so its edges come ready blended."""

    image: Image.Image
    mask: Image.Image

    @property
    def width(self) -> int:
        return self.image.width

    def stamp(self, picture: Image.Image, centre: Point) -> None:
        left = round(centre[0] - self.image.width / 2)
        top = round(centre[1] - self.image.height / 2)
        picture.paste(self.image, (left, top), self.mask)


def _mask(cover: Image.Image) -> Image.Image:
    return cover.point([0] * 48 + [255] * 208, "1")


def sprite(symbol: Symbol, size: int, ground: Colour) -> Sprite:
    return (_small if size <= 120 else _large)(symbol, size, ground)


def _render(symbol: Symbol, size: int, ground: Colour) -> Sprite:
    pen = Pen((size, size), size / 2, (size / 2, size / 2))
    symbol.paint(pen, *symbol.details)
    drawn = pen.finish()
    if symbol.inverted:
        drawn = drawn.transpose(Image.Transpose.ROTATE_180)
    flat = Image.new("RGB", drawn.size, ground)
    flat.paste(drawn, mask=drawn)
    return Sprite(to_palette(flat), _mask(drawn.getchannel("A")))


# Small ones come to 22 MB at most, and large ones, of up to 400 pixels, to 30 MB.
_small = lru_cache(maxsize=768)(_render)
_large = lru_cache(maxsize=96)(_render)


@lru_cache(maxsize=32)
def _shades(ground: Colour, colour: Colour) -> list[int]:
    # Four shades look as smooth as more at this size, and make a smaller file.
    steps = [index_of(blend(ground, colour, n / 3)) for n in range(4)]
    return [steps[round(cover * 3 / 255)] for cover in range(256)]


@lru_cache(maxsize=384)
def lettering(words: str, size: int, colour: Colour, ground: Colour) -> Sprite:
    """Renders words, with their capitals centred on the sprite's height."""
    face = font(size)
    weight = size / 55  # the built-in font has no bold, and is too thin once scaled down
    cover = Image.new("L", (round(face.getlength(words)) + 4, round(size * 1.3)))
    baseline = (2, round(size * 1.01))
    ImageDraw.Draw(cover).text(baseline, words, 255, face, "ls", stroke_width=weight)
    return Sprite(cover.point(_shades(ground, colour)).convert("P"), _mask(cover))

"""One fixed palette. A picture is put together in it, as a palette PNG is far quicker to encode."""

from PIL import Image

Colour = tuple[int, int, int]

INK = (24, 20, 20)
WHITE = (252, 252, 248)
SEA = (24, 84, 124)
WAVE = (48, 112, 152)
PANEL = (12, 40, 64)
FOAM = (168, 216, 240)
WATER = (40, 148, 236)
DECK = (224, 188, 132)
SEAM = (204, 164, 108)
TIMBER = (160, 108, 56)
HULL = (88, 52, 28)
IRON = (72, 80, 92)
RED = (212, 36, 32)
ORANGE = (252, 132, 24)
YELLOW = (252, 220, 64)
GREEN = (56, 196, 88)
PURPLE = (124, 36, 164)

_SOLID = (INK, WHITE, SEA, WAVE, PANEL, FOAM, WATER, DECK, SEAM, TIMBER, HULL, IRON)
_BRIGHT = (RED, ORANGE, YELLOW, GREEN, PURPLE)
# The pairs that meet at an edge, and so need shades between them.
_EDGES = (
    *((INK, c) for c in (WHITE, SEA, FOAM, WATER, DECK, TIMBER, IRON, *_BRIGHT)),
    *((WHITE, c) for c in (SEA, PANEL, WATER, DECK, HULL, RED, PURPLE)),
    *((DECK, c) for c in (TIMBER, HULL, IRON, RED, YELLOW, SEA)),
    *((SEA, c) for c in (WAVE, FOAM, HULL, TIMBER)),
    *((PANEL, c) for c in (FOAM, DECK, WATER, GREEN)),
    *((ORANGE, c) for c in (RED, YELLOW)),
    (HULL, TIMBER),
    (HULL, YELLOW),
)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


_SHADES = [*_SOLID, *_BRIGHT, *(blend(a, b, n / 7) for a, b in _EDGES for n in range(1, 7))]
PALETTE = bytes(channel for shade in _SHADES for channel in shade)


def to_palette(image: Image.Image) -> Image.Image:
    model = Image.new("P", (1, 1))
    model.putpalette(PALETTE)
    return image.quantize(palette=model, dither=Image.Dither.NONE)


def index_of(colour: Colour) -> int:
    """Where a named colour is in the palette."""
    return _SHADES.index(colour)


def nearest(colour: Colour) -> int:
    def distance(index: int) -> int:
        return sum((a - b) ** 2 for a, b in zip(colour, _SHADES[index], strict=True))

    return min(range(len(_SHADES)), key=distance)

"""Creatures and hands on a deck, in their side's colour and shape."""

from msgspec.structs import replace

from bot.views.picture import colours as c
from bot.views.picture.pen import Pen, curve, path
from bot.views.picture.sides import livery
from bot.views.picture.sprites import Symbol
from rules.sight.deck import Token

_RANKS = {1: path(0, 0), 2: path(-0.4, -0.14, 0.4, 0.14), 3: path(-0.5, -0.3, 0.5, -0.3, 0, 0.3)}
MOST_HANDS = max(_RANKS)  # on one square


def symbol(token: Token) -> Symbol:
    """A creature's symbol. It is the same on any square, so moving does not draw it again."""
    return Symbol(_token, (replace(token, square=""),))


def _token(pen: Pen, token: Token) -> None:
    """Draws a creature: a dot for each step of wounds, a cross when down, yellow on its turn."""
    worn = livery(token.side)
    colour, ink = (c.SMOKE, c.INK) if token.down else (worn.colour, worn.ink)
    size = 0.66 if token.acting else 0.88
    if token.acting:
        pen.box((-0.92, -0.92), (0.92, 0.92), c.YELLOW, edge=0.08)
    pen.shape(worn.outline(size, size), ink)
    pen.shape(worn.outline(size - 0.1, size - 0.1), colour)
    if token.down:
        for colour, width in ((c.WHITE, 0.26), (c.RED, 0.14)):
            for way in (-0.3, 0.3):
                pen.line(path(-way, 0.48, way, 0.86), colour, width)
    if token.tag:
        height = {1: 1.06, 2: 0.9}.get(len(token.tag), 0.8) * size
        room = (size * (1.36 if len(token.tag) < 3 else 1.52), height)
        pen.text(token.tag, (0, -0.1 if token.wounds or token.down else 0), room, ink)
    for n in range(0 if token.down else token.wounds):
        x = (n - (token.wounds - 1) / 2) * 0.56
        pen.disc(x, 0.7, 0.29, c.WHITE)
        pen.disc(x, 0.7, 0.21, c.RED)


def hands(pen: Pen, side: int, count: int) -> None:
    """Draws hands as heads and shoulders: round for the players' side, square for others."""
    for x, y in _RANKS[count]:
        left, right = (x - 0.38, y + 0.56), (x + 0.38, y + 0.56)
        square = [left, (x - 0.38, y + 0.04), (x + 0.38, y + 0.04), right]
        body = square if side else curve(left, (x, y - 0.62), right)
        pen.shape(body, livery(side).colour, 0.07)
        pen.disc(x, y - 0.22, 0.22, livery(side).colour, 0.07)


def limb(pen: Pen) -> None:
    """A tentacle, curling in over the rail."""
    spine = [
        *curve((-0.6, 0.74), (-0.9, -0.8), (0.2, -0.66)),
        *curve((0.2, -0.66), (1, -0.4), (0.3, 0.1)),
    ]
    widths = [0.5 - 0.38 * n / len(spine) for n in range(len(spine))]
    for colour, extra in ((c.INK, 0.14), (c.PURPLE, 0)):
        for start, end, width in zip(spine, spine[1:], widths, strict=False):
            pen.line([start, end], colour, width + extra)
    for (x, y), width in list(zip(spine, widths, strict=True))[1:14:2]:
        pen.disc(x + 0.06, y + 0.04, width * 0.2, c.GLOW)


def crowd(pen: Pen, words: str) -> None:
    """Draws a count of whatever there is no room for."""
    pen.box((-0.8, -0.6), (0.8, 0.6), c.YELLOW, edge=0.1)
    pen.text(words, (0, 0), (1.45, 0.95), c.INK)


def life_ring(pen: Pen) -> None:
    pen.disc(0, 0, 0.88, c.WHITE, edge=0.08)
    for x, y in path(0.66, 0, -0.66, 0, 0, 0.66, 0, -0.66):
        pen.disc(x, y, 0.22, c.RED)
    pen.disc(0, 0, 0.4, c.SEA, edge=0.08)

"""Creatures: round for the ship's own, square for boarders."""

from bot.views.picture import colours as c
from bot.views.picture.pen import Pen


def token(pen: Pen, words: str, boarder: bool) -> None:
    if boarder:
        pen.box((-0.94, -0.9), (0.94, 0.9), c.WHITE)
        pen.box((-0.84, -0.8), (0.84, 0.8), c.PURPLE)
    else:
        pen.disc(0, 0, 0.88, c.WHITE, edge=0.11)
    if words:
        height = {1: 1.16, 2: 1.0}.get(len(words), 0.86)
        width = 1.34 if len(words) < 3 else 1.52
        pen.text(words, (0, 0), (width, height), c.WHITE if boarder else c.INK)


def crowd(pen: Pen, words: str) -> None:
    """Stands for whatever a square has no room for."""
    pen.box((-0.8, -0.6), (0.8, 0.6), c.YELLOW, edge=0.1)
    pen.text(words, (0, 0), (1.45, 0.95), c.INK)

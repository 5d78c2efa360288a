"""Dice notation, and the one source of chance."""

from rules.dice.notation import D20, Expression, Term, parse, parse_faces, parse_labelled
from rules.dice.rolling import Dice, Modifier, Roll, Throw

__all__ = [
    "D20",
    "Dice",
    "Expression",
    "Modifier",
    "Roll",
    "Term",
    "Throw",
    "parse",
    "parse_faces",
    "parse_labelled",
]

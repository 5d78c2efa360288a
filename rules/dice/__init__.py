"""Dice notation, and the one source of chance."""

from rules.dice.expression import D4, D6, D8, D20, D100, Expression, Term
from rules.dice.grammar import parse_start
from rules.dice.notation import parse, parse_faces, parse_roll
from rules.dice.rolling import OWN_TOTAL, Dice, Modifier, Roll, Sway, Throw, sway_of

__all__ = [
    "D4",
    "D6",
    "D8",
    "D20",
    "D100",
    "OWN_TOTAL",
    "Dice",
    "Expression",
    "Modifier",
    "Roll",
    "Sway",
    "Term",
    "Throw",
    "parse",
    "parse_faces",
    "parse_roll",
    "parse_start",
    "sway_of",
]

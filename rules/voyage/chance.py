"""Chance behind the GM's screen: it takes no entered die, and nobody is told of it."""

from collections.abc import Sequence
from typing import TypeVar

from rules.dice import Dice, Expression

T = TypeVar("T")


def between(dice: Dice, least: int, most: int) -> int:
    return least - 1 + dice.unentered().roll(Expression.of(1, most - least + 1)).total


def one_of(dice: Dice, items: Sequence[T]) -> T:
    return items[between(dice, 1, len(items)) - 1]


def some_of(dice: Dice, items: Sequence[T], count: int) -> list[T]:
    """That many different ones, in any order."""
    left = list(items)
    return [left.pop(between(dice, 1, len(left)) - 1) for _ in range(count)]

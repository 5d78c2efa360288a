"""Reads the arithmetic at the start of a text.

sum     = product, then any number of + or - and a product
product = factor, then any number of x or / and a factor
factor  = dice and their operators, or a number, or a sum in brackets
"""

import re
import unicodedata

from msgspec.structs import replace

from rules.dice.expression import Expression, Term, dice_in
from rules.dice.operators import OPERATOR, operated
from rules.refusal import Refusal, quoted

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 1_000
MOST_TIMES = 100
LARGEST_NUMBER = 100_000

_SYMBOLS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("×*", "x") | {"÷": "/"})
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")  # they come with pasted text
_FLAGS = re.IGNORECASE | re.ASCII
_FACTOR_NEXT = r"(?=[\s(]*(?:\d|d\s*[\d%])|\s*\(\s*[+-])"
_SIGN = re.compile(rf"\s*(\+\s*-|[+-]){_FACTOR_NEXT}", _FLAGS)
_SCALE = re.compile(rf"\s*([x/]){_FACTOR_NEXT}", _FLAGS)
_DICE = re.compile(r"\s*(?:(?P<count>\d+)(?P<gap>\s*))?d\s*(?P<sides>\d+|%)", _FLAGS)
_NUMBER = re.compile(r"\s*(\d+)", _FLAGS)
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")


def normalized(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).translate(_INVISIBLE).strip()


def parse_start(typed: str) -> tuple[Expression, str]:
    """The expression that a text starts with, and all that follows it."""
    check_length(typed)
    reader = _Reader(normalized(typed))
    terms = reader.sum()
    check_dice(dice_in(terms))
    return Expression(terms), reader.rest


def check_length(typed: str) -> None:
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"A roll can be {MOST_CHARACTERS} characters long at most.")


def check_dice(dice: int) -> None:
    if dice > MOST_DICE:
        raise Refusal(f"A roll can have {MOST_DICE:,} dice at most.")


def unreadable(text: str) -> Refusal:
    return Refusal(
        f"I cannot read {quoted(text)} as dice: "
        "write them like 1d20+4, 4d6kh3, 3d6e6, d% or (2d6+1)x2."
    )


class _Reader:
    """Reads a dice expression, with one method for each line of the grammar."""

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._text = typed.translate(_SYMBOLS)
        self._at = 0

    @property
    def rest(self) -> str:
        return self._typed[self._at :]

    def sum(self) -> tuple[Term, ...]:
        terms: list[Term] = []
        while (sign := self._take(_SIGN)) or not terms:
            term = self._product(terms)
            terms.append(replace(term, sign=-term.sign) if sign and "-" in sign[1] else term)
            while not self._text.startswith("!", self._at) and (found := self._take(OPERATOR)):
                _operate_on_only_dice(terms, found)
        return tuple(terms)

    def _product(self, before: list[Term]) -> Term:
        term = self._factor(before)
        while found := self._take(_SCALE):
            other = self._factor([*before, term])
            term = _divided(term, other) if found[1] == "/" else _multiplied(term, other)
        return term

    def _factor(self, before: list[Term]) -> Term:
        if self._take(_OPEN):
            terms = self.sum()
            if not self._take(_CLOSE):
                raise unreadable(self.rest or self._typed)
            return _bracketed(terms)
        found = _DICE.match(self._text, self._at)
        if found and not _is_number_and_drop(found, before):
            self._at = found.end()
            dice = _dice(found)
            while operator := self._take(OPERATOR):
                dice = operated(dice, operator)
            return dice
        if found := self._take(_NUMBER):
            return _number(int(found[1]))
        raise unreadable(self.rest or self._typed)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found


def _dice(found: re.Match[str]) -> Term:
    count, sides = int(found["count"] or 1), int(found["sides"].replace("%", "100"))
    if not count or not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, of 1 to {MOST_SIDES:,} sides.")
    return Term(count, sides)


def _number(number: int) -> Term:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal(f"A number in a roll can be {LARGEST_NUMBER:,} at most.")
    return Expression.of(number).terms[0]


def _is_number_and_drop(found: re.Match[str], before: list[Term]) -> bool:
    """Whether a `d` after a number drops dice, as in `2d20+3 d1` but not `1d8+3 d6`."""
    if not found["gap"] or not dice_in(before):
        return False
    dice = _dice(found)
    if 1 < dice.sides < dice_in(before):
        raise Refusal(
            f"{quoted(found[0])} could be dice or a drop: "
            f"write {dice} or {dice.count} dl{dice.sides}."
        )
    return dice.sides == 1


def _operate_on_only_dice(terms: list[Term], found: re.Match[str]) -> None:
    """Applies an operator that stands apart from its dice, as in `2d20+3 k1`."""
    rolled = [at for at, term in enumerate(terms) if term.sides]
    if len(rolled) != 1 or terms[rolled[0]].inner:
        raise Refusal(f"Put {quoted(found[0])} straight after the dice that it is for.")
    terms[rolled[0]] = operated(terms[rolled[0]], found)


def _bracketed(terms: tuple[Term, ...]) -> Term:
    if not dice_in(terms):
        return _number(Expression(terms).highest)
    return terms[0] if len(terms) == 1 and terms[0].sign > 0 else Term.bracket(terms)


def _multiplied(one: Term, other: Term) -> Term:
    term, by = (other, one) if other.sides else (one, other)
    if term.over != 1:
        term = _bracketed_whole(term)  # it is rounded down first
    term = replace(term, times=term.times * _plain_number(by))
    if not 1 <= _times_in_all(term) <= MOST_TIMES:
        raise Refusal(f"A roll can be multiplied by 1 to {MOST_TIMES}.")
    return term


def _divided(term: Term, by: Term) -> Term:
    over = term.over * _plain_number(by)
    if not 1 <= over <= MOST_TIMES:
        raise Refusal(f"A roll can be divided by 1 to {MOST_TIMES}.")
    return replace(term, over=over)


def _bracketed_whole(term: Term) -> Term:
    return Term.bracket((term,)) if term.sides else _number(term.scaled(term.count))


def _plain_number(term: Term) -> int:
    if term.sides:
        raise Refusal("A roll can be multiplied or divided by a number, but not by dice.")
    return term.scaled(term.count)


def _times_in_all(term: Term) -> int:
    return term.times * max(map(_times_in_all, term.inner), default=1)

"""Reads a roll as it is typed: `1d20 + 4`, `6 4d6k3`, `1d20+5 stealth adv`."""

import re
from functools import lru_cache

from msgspec.structs import replace

from rules.dice.expression import Expression, dice_in
from rules.dice.grammar import (
    check_dice,
    check_length,
    normalized,
    parse_start,
    unreadable,
)
from rules.refusal import Refusal, quoted

MOST_FACES = 200
MOST_REPEATS = 20

_FLAGS = re.VERBOSE | re.IGNORECASE
_REPEAT = re.compile(
    r"([0-9]+) (?: (?:\s*\#\s*|x\s+)(?=[0-9]*d[0-9%]|\() | \s+(?=[0-9]+d[0-9%]|\([0-9d(]) )", _FLAGS
)
_ADVANTAGE = re.compile(
    r"""(?<![^\W\d]) (?<!\bno\s) (?<!\bwithout\s) (?:(?:with|at)\s+|w/\s*)?
    (?:adv(?:antage)?|(?P<worse>dis(?:adv(?:antage)?)?)) (?![\w'’]|-[a-z]|\s+of\b) \.?""",
    _FLAGS,
)
_NOTE = re.compile(r"(?<=[\d%)!])\s*\[([^\W\d][^\[\]\d]*)\]")  # 1d8[slashing] + 1d6[fire]
_BEFORE_LABEL = re.compile(r"[,:;]?\s*(?P<comment>#)\s*|\s+!\s+|[,:;]?\s+|$")
# Words after the dice are a label, unless ignoring them would change what was meant.
_MORE_ARITHMETIC = re.compile(
    r"""^\(?\s*(?:[+\-−–—/÷!<>=*×)]|\d(?!\d*(?:st|nd|rd|th)\b)) | ^x$ | \b\d*d\d | \+\s*\d
    | \s[-−–—/÷*×]\s*\d(?!\d*(?:st|nd|rd|th)\b) | ^\(?(?:k[hl]?|d[hl])\)?$ | (?:^|\s)x\d+$
    | \b(?!(?-i:[A-Z]\d+\b)(?<!K\d))  # a capital and a number is a square of a deck
      (?:k[hlm]?|[dp][hl]?|i?r[agor]?|i?e|m[ai]|tl?|c[sf]|[bf]) [<>=]{0,2}\d
    | \b(?:drop|keep|reroll)(?:ing|ping)?\s+(?:the\s+)?(?:low|high|best|worst|ones|\d)
    | \bexplod(?:e|ing)(?:$|\s+(?:on\s+)?\d) | \b(?:plus|minus|times)\s+\d""",
    _FLAGS,
)


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Reads dice and numbers, with nothing after them."""
    expression, rest = parse_start(text)
    if rest:
        raise unreadable(rest)
    return expression


def parse_roll(typed: str) -> tuple[Expression, str, int]:
    """Reads all that /roll takes: an expression, its label, and how many times to roll it."""
    check_length(typed)
    text = normalized(typed)
    keeps = {-1 if found["worse"] else 1 for found in _ADVANTAGE.finditer(text)}
    text = re.sub(r"\(\s*\)|\[\s*\]", "", _ADVANTAGE.sub(" ", text)).strip(" ,") or text
    repeats = 1
    if found := _REPEAT.match(text):
        repeats, text = int(found[1]), text[found.end() :]
    if not 1 <= repeats <= MOST_REPEATS:
        raise Refusal(f"A roll can be repeated 1 to {MOST_REPEATS} times.")
    expression, label = _with_label(_NOTE.sub(" ", text))
    if len(keeps) > 1:
        raise Refusal("That roll has both advantage and disadvantage: give one, or neither.")
    if keeps:
        expression = _best_or_worst_of_two(expression, keeps.pop())
    check_dice(repeats * dice_in(expression.terms))
    return expression, ", ".join(filter(None, [*_NOTE.findall(text), label])), repeats


def parse_faces(typed: str) -> list[int]:
    """Reads faces rolled at the table, such as `14 3 6`."""
    words = re.findall(r"[^\s,;]+", normalized(typed))
    if len(words) > MOST_FACES:
        raise Refusal(f"You can enter {MOST_FACES} dice at most.")
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise Refusal(f"{quoted(word)} is not a face of a die: enter faces such as 14 3 6.")
    return [int(word) for word in words]


def _with_label(text: str) -> tuple[Expression, str]:
    """An expression, and the words after it. After a `#`, they can be any words."""
    expression, rest = parse_start(text)
    gap = _BEFORE_LABEL.match(rest)
    if not gap or (not gap["comment"] and _MORE_ARITHMETIC.search(rest[gap.end() :])):
        raise unreadable(rest)
    return expression, " ".join(rest[gap.end() :].split())


def _best_or_worst_of_two(expression: Expression, keep: int) -> Expression:
    """Applies advantage or disadvantage to the first lone d20."""
    terms = list(expression.terms)
    for at, term in enumerate(terms):
        if (term.count, term.sides, term.inner) == (1, 20, ()):
            terms[at] = replace(term, count=2, keep=keep)
            return Expression(tuple(terms))
    raise Refusal("Advantage and disadvantage need a single d20, as in 1d20+5 adv.")

"""Reads `1d20 + 4`, `4d6kh3`, `d%` and `2d6x2`."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

from rules.refusal import Refusal, quoted

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 1_000
LARGEST_NUMBER = 100_000
MOST_FACES = 200

_SYMBOLS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("×*", "x"))
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")  # they come with pasted text
_TERM = re.compile(
    r"""\s*(?P<sign>\+\s*-|[+-])?\s*
    (?: (?P<count>\d+)? \s*d\s* (?P<sides>\d+|%)
        (?:(?:\s+(?=k[hl]?\d*\b))?k(?P<end>[hl])?(?P<keep>\d+)?)?
      | (?P<number>\d+) )
    (?:\s*x\s*(?P<times>\d+))?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# Words after the dice are a label, unless ignoring them would change what was meant.
_MORE_ARITHMETIC = re.compile(
    r"""^\(?\s*[\d+\-/÷!] | ^x$ | \b\d*d\d | \+\s*\d | \s-\s*\d
    | ^\(?(k[hl]?\d*|d[hl]\d*|(with\s+)?(adv|dis|(dis)?advantage))\)?$ | ^(k[hl]?|d[hl])\d
    | ^(drop|keep|reroll)\s+(the\s+)?(low|high|best|worst|\d) | ^(plus|minus|times)\s+\d""",
    re.VERBOSE | re.IGNORECASE,
)
_BEFORE_LABEL = re.compile(r"[,:;]?\s+(?:#\s*)?|$")


class Term(Struct, frozen=True):
    """`count` dice of `sides`, or the plain number `count` when there are no sides."""

    count: int
    sides: int = 0
    keep: int = 0  # the highest so many; negative for the lowest
    times: int = 1
    sign: int = 1

    def __str__(self) -> str:
        """The term without its sign or multiplier."""
        if not self.sides:
            return str(self.count)
        count = "" if self.count == 1 and self.sides == 20 else self.count
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{count}d{self.sides}{keep}"


class Expression(Struct, frozen=True):
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, count: int, sides: int = 0) -> "Expression":
        """So many dice, or a plain number."""
        return cls((Term(abs(count), sides if count else 0, sign=-1 if count < 0 else 1),))

    @property
    def highest(self) -> int:
        total = 0
        for term in self.terms:
            best_face = term.sides if term.sides and term.sign > 0 else 1
            total += term.sign * term.times * (abs(term.keep) or term.count) * best_face
        return total

    def __str__(self) -> str:
        text = "".join(
            f"{'+' if term.sign > 0 else '-'}{term}{f'x{term.times}' if term.times != 1 else ''}"
            for term in self.terms
        )
        return text.removeprefix("+")


D20 = Expression.of(1, 20)


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    expression, label = parse_labelled(text)
    if label:
        raise _unreadable(text, label)
    return expression


def parse_labelled(typed: str) -> tuple[Expression, str]:
    """An expression, and the words after it."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"A roll can be {MOST_CHARACTERS} characters long at most.")
    typed = unicodedata.normalize("NFKC", typed).translate(_INVISIBLE).strip()
    text = typed.translate(_SYMBOLS)
    terms: list[Term] = []
    at = 0
    while (found := _TERM.match(text, at)) and (found["sign"] or not terms):
        terms.append(_term(found))
        at = found.end()
    gap = _BEFORE_LABEL.match(text, at)
    if not terms or not gap or _MORE_ARITHMETIC.search(text[gap.end() :]):
        raise _unreadable(typed, typed[at:])
    if sum(term.count for term in terms if term.sides) > MOST_DICE:
        raise Refusal(f"A roll can have {MOST_DICE:,} dice at most.")
    return Expression(tuple(terms)), " ".join(typed[gap.end() :].split())


def parse_faces(typed: str) -> list[int]:
    """Faces rolled at the table, such as `14 3 6`."""
    words = re.findall(r"[^\s,;]+", unicodedata.normalize("NFKC", typed).translate(_INVISIBLE))
    if len(words) > MOST_FACES:
        raise Refusal(f"You can enter {MOST_FACES} dice at most.")
    for word in words:
        if not re.fullmatch(r"[0-9]{1,4}", word):
            raise Refusal(f"{quoted(word)} is not a face of a die: enter faces such as 14 3 6.")
    return [int(word) for word in words]


def _term(found: re.Match[str]) -> Term:
    sign = -1 if "-" in (found["sign"] or "") else 1
    times = int(found["times"] or 1)
    count = int(found["number"] or found["count"] or 1)
    if found["number"] and count > LARGEST_NUMBER:
        raise Refusal(f"A number in a roll can be {LARGEST_NUMBER:,} at most.")
    if not 1 <= times <= 100:
        raise Refusal("A roll can be multiplied by 1 to 100.")
    if found["number"]:
        return Term(count, times=times, sign=sign)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    if not count or not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, of 1 to {MOST_SIDES:,} sides.")
    keep = 0
    if "k" in found[0].lower():
        keep = int(found["keep"] or 1)
        if not 1 <= keep <= count:
            raise Refusal(f"You cannot keep {keep} of {count} dice.")
    return Term(count, sides, -keep if found["end"] in {"l", "L"} else keep, times, sign)


def _unreadable(typed: str, rest: str) -> Refusal:
    return Refusal(
        f"I cannot read {quoted(rest or typed)} as dice: "
        "write them like 1d20+4, 2d20kh1, 4d6kh3, d% or 2d6x2."
    )

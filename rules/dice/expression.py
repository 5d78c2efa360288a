"""What is to be rolled, as data. Its `str` is notation that reads back as the same thing."""

from collections.abc import Iterable

from msgspec import Struct


class Term(Struct, frozen=True):
    """`count` dice of `sides`, or the plain number `count` when there are no sides."""

    count: int
    sides: int = 0
    keep: int = 0  # the highest so many; negative for the lowest
    times: int = 1
    sign: int = 1
    over: int = 1  # divides after `times`, rounding down
    drop: int = 0  # the lowest so many; negative for the highest
    reroll: int = 0  # this face or less is thrown again
    insist: bool = False  # and again, until it is higher
    explode: int = 0  # this face or more adds a die
    inner: "tuple[Term, ...]" = ()  # a sum in brackets

    @classmethod
    def bracket(cls, terms: "tuple[Term, ...]") -> "Term":
        """A sum as one term. Its `count` is all the dice in it, and its `sides` their most."""
        return cls(dice_in(terms), max(term.sides for term in terms), inner=terms)

    def scaled(self, amount: int) -> int:
        """What an amount from its dice adds to the total."""
        return self.sign * (amount * self.times // self.over)

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and most that it can add, leaving aside the dice that explosions bring."""
        if self.inner:
            least, most = map(sum, zip(*(term.bounds for term in self.inner), strict=True))
        else:
            counted = abs(self.keep) or self.count - abs(self.drop)
            least, most = counted * (1 + self.reroll * self.insist), counted * (self.sides or 1)
        least, most = self.scaled(least), self.scaled(most)
        return (least, most) if self.sign > 0 else (most, least)

    def __str__(self) -> str:
        """The term without its sign, multiplier or divisor."""
        if self.inner:
            return f"({Expression(self.inner)})"
        if not self.sides:
            return str(self.count)
        count = "" if self.count == 1 and self.sides == 20 else self.count
        operators = (
            ("rr" if self.insist else "r", self.reroll),
            ("e", self.explode),
            ("kh" if self.keep > 0 else "kl", self.keep),
            ("dl" if self.drop > 0 else "dh", self.drop),
        )
        return f"{count}d{self.sides}" + "".join(f"{op}{abs(n)}" for op, n in operators if n)


class Expression(Struct, frozen=True):
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, count: int, sides: int = 0) -> "Expression":
        """So many dice, or a plain number."""
        return cls((Term(abs(count), sides if count else 0, sign=-1 if count < 0 else 1),))

    @property
    def average(self) -> float:
        return sum(term.count * ((term.sides + 1) / 2 if term.sides else 1) for term in self.terms)

    @property
    def highest(self) -> int:
        return sum(term.bounds[1] for term in self.terms)

    def __str__(self) -> str:
        text = ""
        for term in self.terms:
            text += f"{'+' if term.sign > 0 else '-'}{term}"
            text += f"x{term.times}" * (term.times != 1) + f"/{term.over}" * (term.over != 1)
        return text.removeprefix("+")


D4, D6, D8, D20, D100 = (Expression.of(1, sides) for sides in (4, 6, 8, 20, 100))


def dice_in(terms: Iterable[Term]) -> int:
    return sum(term.count for term in terms if term.sides)

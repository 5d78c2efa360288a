"""Rolls expressions, with faces entered at the table first and random ones after."""

from collections import deque
from collections.abc import Iterable
from random import Random

from msgspec import Struct

from rules.dice.notation import Expression, Term
from rules.refusal import Refusal


class Modifier(Struct, frozen=True):
    value: int
    reason: str = ""


class Throw(Struct, frozen=True):
    """One term, as it fell."""

    term: Term
    faces: tuple[int, ...] = ()
    entered: int = 0  # how many of the faces, from the first, came from the table

    @property
    def kept(self) -> list[int]:
        """Positions of the faces that count."""
        positions = range(len(self.faces))
        if not self.term.keep:
            return list(positions)
        best_first = sorted(positions, key=self.faces.__getitem__, reverse=self.term.keep > 0)
        return best_first[: abs(self.term.keep)]

    @property
    def value(self) -> int:
        term = self.term
        faces = [self.faces[at] for at in self.kept] if term.keep else self.faces
        return term.sign * term.times * (sum(faces) if term.sides else term.count)


class Roll(Struct, frozen=True):
    throws: tuple[Throw, ...]
    modifiers: tuple[Modifier, ...]
    total: int

    @classmethod
    def flat(cls, amount: int) -> "Roll":
        """An amount that nobody rolls, or that was rolled and shown before."""
        return cls((Throw(Expression.of(amount).terms[0]),), (), amount)

    @property
    def natural(self) -> int:
        """The first die's face."""
        return self.throws[0].faces[0]


class Dice:
    """The one source of chance: random, seeded or entered."""

    def __init__(self, random: Random, entered: Iterable[int] = ()) -> None:
        self._random = random
        self._entered = deque(entered)
        self.any_entered = bool(self._entered)
        self.thrown = 0

    @property
    def left_over(self) -> list[int]:
        return list(self._entered)

    def roll(self, expression: Expression, *modifiers: Modifier) -> Roll:
        throws = tuple(self._throw(term) for term in expression.terms)
        counted = tuple(modifier for modifier in modifiers if modifier.value)
        total = sum(throw.value for throw in throws) + sum(each.value for each in counted)
        return Roll(throws, counted, total)

    def _throw(self, term: Term) -> Throw:
        if not term.sides:
            return Throw(term)
        entered = min(term.count, len(self._entered))
        faces = [self._entered.popleft() for _ in range(entered)]
        for position, face in enumerate(faces, self.thrown + 1):
            if not 1 <= face <= term.sides:
                raise Refusal(f"Entered die {position} is a d{term.sides}, which has no {face}.")
        chance = self._random.random
        faces += [int(chance() * term.sides) + 1 for _ in range(term.count - entered)]
        self.thrown += term.count
        return Throw(term, tuple(faces), entered)

"""Rolls expressions, with faces entered at the table first and random ones after."""

from collections import deque
from collections.abc import Iterable
from enum import StrEnum
from random import Random

from msgspec import Struct

from rules.budget import DIE, THROW, Budget
from rules.dice.expression import D20, Expression, Term
from rules.refusal import Refusal

MOST_THROWS = 50  # for each die that is rerolled or explodes: far beyond any real run of luck


class Sway(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


class Modifier(Struct, frozen=True):
    value: int
    reason: str = ""
    sway: Sway | None = None  # of a d20
    die: int = 0  # the sides of a die that is added to a d20, or if negative taken off it


TWO_D20 = {Sway.ADVANTAGE: Term(2, 20, keep=1), Sway.DISADVANTAGE: Term(2, 20, keep=-1)}


def sway_of(modifiers: Iterable[Modifier]) -> Sway | None:
    """What they come to. Any advantage cancels any disadvantage, however many there are."""
    found = {each.sway for each in modifiers if each.sway}
    return found.pop() if len(found) == 1 else None


def _with_their_dice(modifiers: tuple[Modifier, ...]) -> Expression:
    sway = sway_of(modifiers)
    more = (Term(1, abs(e.die), sign=1 if e.die > 0 else -1) for e in modifiers if e.die)
    return Expression((TWO_D20[sway] if sway else D20.terms[0], *more))


# It follows the modifiers of someone whose sheet is kept elsewhere. A number that is entered for
# such a roll is their total: it stands for the die, and for every modifier before this one.
OWN_TOTAL = Modifier(0, "own total")


class Throw(Struct, frozen=True):
    """One term, as it fell."""

    term: Term
    faces: tuple[int, ...] = ()
    entered: int = 0  # how many of the faces, from the first, came from the table
    rerolled: tuple[int, ...] = ()  # positions of the faces that were thrown again
    inner: "tuple[Throw, ...]" = ()  # a bracket's terms, whose faces are also in `faces`

    @property
    def kept(self) -> list[int]:
        """Positions of the faces that count."""
        term, positions = self.term, list(range(len(self.faces)))
        if self.rerolled:
            positions = sorted(set(positions).difference(self.rerolled))
        if choice := term.keep or term.drop:
            positions.sort(key=self.faces.__getitem__, reverse=choice > 0)
            return positions[: abs(term.keep) or -abs(term.drop)]
        return positions

    @property
    def value(self) -> int:
        term = self.term
        if self.inner:
            amount = sum([throw.value for throw in self.inner])
        elif term.keep or term.drop or self.rerolled:
            amount = sum([self.faces[at] for at in self.kept])
        else:
            amount = sum(self.faces) if term.sides else term.count
        return term.scaled(amount)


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
        """The face of the first die that is kept, or 0 for a total that was entered whole."""
        throw = self.throws[0]
        while throw.inner:
            throw = throw.inner[0]
        if len(throw.faces) > 1:
            return throw.faces[throw.kept[0]]
        return throw.faces[0] if throw.faces else 0


class Dice:
    """The one source of chance: random, seeded or entered."""

    def __init__(
        self,
        random: Random,
        entered: Iterable[int] = (),
        budget: Budget | None = None,
        no_faces: str = "",
    ) -> None:
        """`no_faces` is the refusal for someone who may enter only a guest's totals."""
        self._random, self._no_faces = random, no_faces
        self._entered = deque(entered)
        self.thrown = self._taken = 0
        self.screened = False  # it rolls behind the GM's screen, and takes no entered face
        self.budget = budget or Budget()

    @property
    def left_over(self) -> list[int]:
        return list(self._entered)

    def enter_total(self, total: int) -> None:
        """Enters a guest's total, for the roll that is about to be made."""
        self._entered.appendleft(total)

    def unentered(self) -> "Dice":
        """The same dice without the entered faces, for what the bot rolls unasked."""
        return Dice(self._random, budget=self.budget)

    def roll(self, expression: Expression, *modifiers: Modifier) -> Roll:
        if self._entered and not self.screened and expression == D20 and OWN_TOTAL in modifiers:
            expression = Expression.of(self._entered.popleft())
            modifiers = modifiers[modifiers.index(OWN_TOTAL) :]
        counted = tuple([each for each in modifiers if each.value or each.sway or each.die])
        if counted and expression == D20 and not all(each.value for each in counted):
            expression = _with_their_dice(counted)
        throws = tuple(map(self._throw, expression.terms))
        return Roll(throws, counted, sum([each.value for each in throws + counted]))

    def _throw(self, term: Term) -> Throw:
        if not term.sides:
            return Throw(term)
        waiting = len(self._entered)
        rerolled: tuple[int, ...] = ()
        inner: tuple[Throw, ...] = ()
        if term.inner:
            inner = tuple(map(self._throw, term.inner))
            faces = [face for throw in inner for face in throw.faces]
        else:
            faces = self._faces(term.count, term.sides)
            if term.reroll or term.explode:
                rerolled = self._throw_more(term, faces)
        return Throw(term, tuple(faces), waiting - len(self._entered), rerolled, inner)

    def _throw_more(self, term: Term, faces: list[int]) -> tuple[int, ...]:
        """Adds a face for each reroll and explosion, in turn, and says which were rerolled."""
        rerolled, second_tries = [], set()
        for at, face in enumerate(faces):  # the list grows as it is walked
            if len(faces) >= MOST_THROWS * term.count:
                break
            if face <= term.reroll and (term.insist or at not in second_tries):
                rerolled.append(at)
                second_tries.add(len(faces))
                faces += self._faces(1, term.sides)
            elif 0 < term.explode <= face:
                faces += self._faces(1, term.sides)
        return tuple(rerolled)

    def _faces(self, count: int, sides: int) -> list[int]:
        self.budget.spend(THROW + DIE * count)
        faces: list[int] = []
        while self._entered and not self.screened and len(faces) < count:
            if self._no_faces:
                raise Refusal(self._no_faces)
            faces.append(face := self._entered.popleft())
            self._taken += 1
            if not 1 <= face <= sides:
                raise Refusal(f"Entered die {self._taken} is a d{sides}, which has no {face}.")
        chance = self._random.random
        self.thrown += count
        return faces + [int(chance() * sides) + 1 for _ in range(count - len(faces))]

"""The exact chance of a roll, for a panel. None is given where it would tell a secret."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from functools import cache
from itertools import product
from random import Random

from rules.characters.character import Character
from rules.characters.defense import Body, decides_hits_on
from rules.core.blows import Strike
from rules.core.combatant import Visibility
from rules.core.events import Check
from rules.core.hits import beats_defense, hits
from rules.core.referee import Referee
from rules.dice import Dice, Modifier
from rules.moves.combat.aiming import Aim

D20 = range(1, 21)
_3D6 = Counter(map(sum, product(range(1, 7), repeat=3)))


def of_a_check(dc: int, modifiers: Iterable[Modifier], *, save: bool = False) -> float:
    """The chance to meet a DC. Only on a `save` do a natural 1 and 20 decide it."""
    return _of_a_d20(dc - sum(each.value for each in modifiers), save)


@cache
def _of_a_d20(needed: int, naturals: bool) -> float:
    return sum(hits(face * naturals, face, needed) for face in D20) / 20


@cache
def _of_beating_defense(edge: int) -> int:
    """Counts the pairs of faces, of 400, with which an attack hits."""
    return sum(beats_defense(a, a + edge, d, d) for a in D20 for d in D20)


@cache
def of_outsailing(edge: int) -> float:
    """The chance that 3d6 with this edge beats 3d6, winning ties."""
    wins = sum(a * b for (x, a), (y, b) in product(_3D6.items(), repeat=2) if x + edge >= y)
    return wins / 6**6


def of_a_hit(strike: Strike, where: Aim) -> float | None:
    """The chance that a strike hits.

    It is tried with a natural 1, which shows what it would take and harms nothing.
    """
    at, target = where.at, where.target
    if at.is_secret or strike.automatic or not decides_hits_on(at):
        return None
    ref = Referee(Dice(Random(0), [1]))
    (Body(copy(at)) if isinstance(at, Character) and target == Body(at) else target).meet(
        strike, ref
    )
    attack, *defense = (each for each in ref.events if isinstance(each, Check))
    bonus, seen = attack.roll.total - 1, 1 - strike.miss_chance / 100
    if attack.goal is not None:
        if (owner := attack.goal.owner) and owner.visibility is not Visibility.OPEN:
            return None  # a vehicle's AC has its driver's skill in it
        return seen * of_a_check(attack.goal.number, [Modifier(bonus)], save=True)
    edge = bonus - defense[0].roll.total + (defense[0].roll.natural or 0)
    return seen * _of_beating_defense(edge) / 400

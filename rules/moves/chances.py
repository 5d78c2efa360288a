"""The exact chance of a roll, for a panel. None is given where it would tell a secret."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache
from itertools import product
from random import Random

from rules.characters.character import Character
from rules.characters.checks import AnySave
from rules.characters.defense import Body, decides_hits_on
from rules.core.blows import Strike
from rules.core.combatant import Visibility
from rules.core.events import Check
from rules.core.hits import beats_defense, hits
from rules.core.referee import Referee
from rules.dice import Dice, Modifier, Sway, sway_of
from rules.moves.combat.aiming import Aim

_3D6 = Counter(map(sum, product(range(1, 7), repeat=3)))
_Sum = tuple[int, Sway | None, tuple[int, ...]]  # what modifiers come to: a bonus, a sway, and dice


def of_a_check(dc: int, modifiers: Iterable[Modifier], *, save: bool = False) -> float:
    """The chance to meet a DC. Only on a `save` do a natural 1 and 20 decide it."""
    return _of_meeting(dc, save, _sum_of(modifiers))


def of_a_save(character: Character, save: AnySave, dc: int) -> float:
    """The chance that a creature makes a saving throw, by its own rules."""
    saves = character.rule_set.saves
    if saves.cannot_make(character, save):
        return 0
    return of_a_check(dc, saves.modifiers(character, save), save=saves.naturals_decide)


def of_both(one: float | None, other: float | None) -> float | None:
    """The chance that two things come off, if both chances are known."""
    return None if one is None or other is None else one * other


def of_a_contest(own: Iterable[Modifier], other: Iterable[Modifier], *, wins_ties: bool) -> float:
    """The chance that one d20 check beats another."""
    ours = _sum_of(own)
    theirs = _spread(*_sum_of(other)).items()
    chance = sum(p * _of_meeting(total + (not wins_ties), False, ours) for (_, total), p in theirs)
    return round(chance, 9)


def _sum_of(modifiers: Iterable[Modifier]) -> _Sum:
    given = list(modifiers)
    dice = tuple([each.die for each in given if each.die])
    return sum([each.value for each in given]), sway_of(given), dice


@lru_cache(maxsize=2048)
def _of_meeting(dc: int, naturals: bool, added: _Sum) -> float:
    rolls = _spread(*added).items()
    return round(sum(p for (face, total), p in rolls if hits(face * naturals, total, dc)), 9)


@lru_cache(maxsize=512)
def _spread(bonus: int, sway: Sway | None, dice: tuple[int, ...]) -> dict[tuple[int, int], float]:
    """The chance of each face and total of a d20."""
    ways = {(face, face + bonus): _ways_to_keep(face, sway) / 400 for face in range(1, 21)}
    for die in dice:
        before, ways = ways, defaultdict(float)
        for ((face, total), p), more in product(before.items(), range(1, abs(die) + 1)):
            ways[face, total + (more if die > 0 else -more)] += p / abs(die)
    return ways


def _ways_to_keep(face: int, sway: Sway | None) -> int:
    """Counts the pairs of faces, of 400, of which this is the one that counts."""
    return {None: 20, Sway.ADVANTAGE: 2 * face - 1, Sway.DISADVANTAGE: 41 - 2 * face}[sway]


@cache
def _of_beating_defense(attack: _Sum, defense: _Sum) -> float:
    pairs = product(_spread(*attack).items(), _spread(*defense).items())
    return round(sum(p * q for (a, p), (d, q) in pairs if beats_defense(*a, *d)), 9)


@cache
def of_outsailing(edge: int) -> float:
    """The chance that 3d6 with this edge beats 3d6, winning ties."""
    wins = sum(a * b for (x, a), (y, b) in product(_3D6.items(), repeat=2) if x + edge >= y)
    return wins / 6**6


class _Ones(Random):
    def random(self) -> float:
        return 0


_ONES = _Ones()


def of_a_hit(strike: Strike, where: Aim) -> float | None:
    """The chance that a strike hits.

    It is tried with a natural 1, which shows what it would take and harms nothing.
    """
    at, target = where.at, where.target
    if at.is_secret or strike.automatic or not decides_hits_on(at):
        return None
    ref = Referee(Dice(_ONES))
    (Body(copy(at)) if isinstance(at, Character) and target == Body(at) else target).meet(
        strike, ref
    )
    attack, *defense = (each for each in ref.events if isinstance(each, Check))
    to_hit, seen = attack.roll.modifiers, 1 - strike.miss_chance / 100
    if attack.goal is not None:
        if (owner := attack.goal.owner) and owner.visibility is not Visibility.OPEN:
            return None  # a vehicle's AC has its driver's skill in it
        return seen * of_a_check(attack.goal.number, to_hit, save=True)
    ours, theirs = _sum_of(to_hit), _sum_of(defense[0].roll.modifiers)
    return seen * _of_beating_defense((ours[0] - theirs[0], *ours[1:]), (0, *theirs[1:]))

"""Anything may attack anything: the attacker describes a strike, and the target resolves it."""

from typing import Protocol

from rules.core.blows import Blow, Strike
from rules.core.combatant import Who
from rules.core.events import Goal, Verdict
from rules.core.referee import Referee
from rules.dice import Modifier


class Target(Protocol):
    """A creature, or one part of a ship or vehicle."""

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        """Rolls the attack against this target's AC or defense, and on a hit the damage."""

    def suffer(self, blow: Blow, ref: Referee) -> None:
        """Takes the blow by this target's own rules."""


def hits_ac(
    strike: Strike,
    owner: Who,
    ac: int,
    ref: Referee,
    *modifiers: Modifier,
    label: str = "Attack",
) -> int | None:
    """Rolls an attack against a fixed AC, and returns the die's face on a hit, else None."""
    cover = tuple(each for each in strike.cover if each.value)
    attack = ref.roll(strike.by, label, *strike.to_hit, *modifiers)
    goal = Goal("AC", ac + sum(each.value for each in cover), cover, owner)
    return attack.roll.natural if ref.judge(attack, goal, (Verdict.HIT, Verdict.MISS)) else None

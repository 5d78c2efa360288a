"""Damage to an object: a plank, a sail, a weapon, a cord or a wagon."""

from collections.abc import Callable
from fractions import Fraction

from rules.core.blows import Blow, Harm, object_scale
from rules.core.combatant import Combatant
from rules.core.events import Damage
from rules.core.referee import NOTHING, Referee
from rules.dice import Modifier

# Takes so many hit points off the object, and gives what is left and its total, if it has any.
Wear = Callable[[int], tuple[int, int] | None]


def batter(
    owner: Combatant,
    part: str,
    blow: Blow,
    ref: Referee,
    wear: Wear = lambda _: None,
    *,
    hardness: Modifier = NOTHING,
    scale: Callable[[Blow, Harm], Fraction] = object_scale,
    adds_up: bool = True,
) -> list[Damage]:
    """Deals a blow to an object: each harm is scaled, loses the hardness, and is worn off it."""
    dealt = []
    for harm in [each for each in blow.harms if not each.special] or blow.harms[:1]:
        less = Modifier(harm.amount, "immunity") if harm.special else hardness
        damage = ref.damage(owner, blow, harm, part=part, scale=scale(blow, harm), less=less)
        damage.hp, damage.adds_up = wear(damage.taken), adds_up
        dealt.append(damage)
    return dealt


def total(dealt: list[Damage]) -> int:
    return sum(damage.taken for damage in dealt)

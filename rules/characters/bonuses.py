"""Which of the bonuses on one roll count together."""

from collections.abc import Iterable, Mapping

from rules.core.condition import BonusType, Grant
from rules.dice import Modifier

STACKING = {None, BonusType.DODGE, BonusType.CIRCUMSTANCE, BonusType.RACIAL}


def stacked(
    given: Iterable[tuple[str, Grant]], worn: Mapping[BonusType, int] | None = None
) -> list[Modifier]:
    """The modifiers that come of these bonuses, each of which is given with its effect's name.

    Of one type, or from effects of one name, only the best bonus and the worst penalty count.
    `worn` holds those that the sheet's own figure has in it already.
    """
    best: dict[object, tuple[str, Grant]] = {}
    for name, grant in given:
        rivals = (name, grant.to, grant.type) if grant.type in STACKING else grant.type
        key = rivals, grant.amount > 0
        if key not in best or abs(grant.amount) > abs(best[key][1].amount):
            best[key] = name, grant
    found = []
    for name, grant in best.values():
        had = worn.get(grant.type, 0) if worn and grant.type and grant.type not in STACKING else 0
        found.append(Modifier(grant.amount - max(0, min(had, grant.amount)), name))
    return found


def by_reason(modifiers: Iterable[Modifier]) -> list[Modifier]:
    """Adds up the modifiers that have one reason, so that a roll names each once."""
    totals: dict[str, int] = {}
    for each in modifiers:
        totals[each.reason] = totals.get(each.reason, 0) + each.value
    return [Modifier(value, reason) for reason, value in totals.items()]


def held_to(modifiers: list[Modifier], total: int) -> list[Modifier]:
    """The same modifiers if they come to this total, or else one in their name that does."""
    if sum(each.value for each in modifiers) == total:
        return modifiers
    return [Modifier(total, " and ".join(each.reason for each in modifiers if each.value))]

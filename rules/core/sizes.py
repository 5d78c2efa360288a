"""The d20 size categories, and ability modifiers."""

from enum import StrEnum
from functools import cached_property


class Size(StrEnum):
    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"

    @cached_property
    def steps(self) -> int:
        """How many categories it is above Medium, from −4 to +4. Compare sizes by this."""
        return list(Size).index(self) - 4


def ability_modifier(score: int) -> int:
    return (score - 10) // 2

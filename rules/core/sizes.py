"""The d20 size categories, and ability modifiers."""

from enum import StrEnum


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

    @property
    def steps(self) -> int:
        """How many categories it is above Medium, from −4 to +4. Compare sizes by this."""
        return _STEPS[self]


_STEPS = {size: steps for steps, size in enumerate(Size, -4)}


def ability_modifier(score: int) -> int:
    return (score - 10) // 2

"""How far apart two ships are."""

from enum import StrEnum
from functools import cached_property


class Band(StrEnum):
    BOARDING = "boarding"
    CLOSE = "close"
    MEDIUM = "medium"
    LONG = "long"
    FAR = "far"
    BEYOND = "beyond far"

    @cached_property
    def steps(self) -> int:
        """How many bands it is from boarding range. Compare ranges by this."""
        return _BANDS.index(self)

    @property
    def nearer(self) -> "Band":
        """The next band in. Sailing alone brings a ship to close range at most."""
        return self if self.steps <= Band.CLOSE.steps else _BANDS[self.steps - 1]

    @property
    def farther(self) -> "Band":
        return self if self is Band.BEYOND else _BANDS[self.steps + 1]


_BANDS = list(Band)

"""Squares of a deck, and the eight ways across it."""

from enum import StrEnum
from functools import lru_cache
from string import ascii_uppercase


class Direction(StrEnum):
    """A direction from a ship, clockwise from the bow as a d8 counts them."""

    BOW = "bow"
    STARBOARD_BOW = "starboard bow"
    STARBOARD = "starboard"
    STARBOARD_QUARTER = "starboard quarter"
    STERN = "stern"
    PORT_QUARTER = "port quarter"
    PORT = "port"
    PORT_BOW = "port bow"

    @property
    def step(self) -> tuple[int, int]:
        """One step this way, as columns aft and rows to starboard."""
        return _STEPS[self]

    @property
    def side(self) -> str:
        """Its name as it reads after `toward`: `port`, but `the bow`."""
        return self.value if self in {Direction.PORT, Direction.STARBOARD} else f"the {self}"

    def clockwise(self) -> list["Direction"]:
        """All eight directions in order, starting with this one."""
        ways = list(Direction)
        at = ways.index(self)
        return ways[at:] + ways[:at]


_STEPS = dict(
    zip(
        Direction,
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)],
        strict=True,
    )
)


def square_at(column: int, row: int) -> str:
    """Names a square by its column from the bow and row from port, from 0: (2, 1) is C2."""
    return f"{ascii_uppercase[column]}{row + 1}"


@lru_cache(maxsize=256)
def place_of(square: str) -> tuple[int, int]:
    return ord(square[0]) - ord("A"), int(square[1:]) - 1

"""Counts the work that the rules do, so that no command holds up the other tables for long.

Work is counted rather than timed, so that a command is played or refused alike on every host.
"""

from math import inf

from rules.refusal import Refusal

# Prices, in about a microsecond of CPU each. An event's includes telling it.
DIE, THROW, PARAGRAPH, EVENT, KILOBYTE = 1, 3, 15, 70, 70

ONE_COMMAND = 300_000


def price_of_a_turn(combatants: int) -> int:
    """What an automatic turn costs beyond its events, in weighing up more than a duel."""
    others = max(0, combatants - 2)
    return 20 * others + 2 * others**2 // 5


class TooMuchWork(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That is too much to work out at once: try it with fewer combatants, dice or fires."
        )


class Budget:
    def __init__(self, most: float = inf) -> None:
        self._most, self.spent = most, 0

    @classmethod
    def for_command(cls, game_bytes: int) -> "Budget":
        """A big game costs more to load and save, but leaves enough to make it smaller."""
        return cls(ONE_COMMAND - min(KILOBYTE * game_bytes // 1000, ONE_COMMAND // 2))

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._most:
            raise TooMuchWork

    @property
    def running_low(self) -> bool:
        """Work that can stop partway should stop now, rather than be refused whole."""
        return self.spent > 0.8 * self._most

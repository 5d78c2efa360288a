"""Counts the work that the rules do, so that no command holds up the other tables for long.

Work is counted rather than timed, so that a command is played or refused alike on every host.
"""

from math import inf

from rules.refusal import Refusal

# Prices, in about a microsecond of CPU each. An event's includes telling it.
DIE, THROW, PARAGRAPH, EVENT, KILOBYTE = 1, 3, 15, 70, 70

ONE_COMMAND = 300_000
ONE_PANEL = 30_000  # it is listed for the reply, once the command has been played


def price_of_advice(combatants: int) -> int:
    """What it costs the adviser to size up the game, before each move that it chooses."""
    return 30 + 8 * combatants + combatants**2 // 8


def price_of_weighing(spells: int, combatants: int) -> int:
    """What it costs the adviser to weigh a caster's spells, of which it looks at only so many."""
    return min(spells, 30) * (100 + 6 * combatants)


def price_of_a_listing(combatants: int) -> int:
    """What it costs to think of one move and check it, for a panel or for the adviser."""
    return 15 + combatants // 2


class TooMuchWork(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That is too much to work out at once: try it with fewer combatants, dice or fires."
        )


class Budget:
    """The work that has been done, and how much may be."""

    def __init__(self, most: float = inf, *, refuses: bool = True) -> None:
        self._most, self._refuses, self.spent = most, refuses, 0

    @classmethod
    def for_command(cls, game_bytes: int) -> "Budget":
        """The budget of one command.

        A big game costs more to load and save, but leaves enough to make it smaller.
        """
        return cls(ONE_COMMAND - min(KILOBYTE * game_bytes // 1000, ONE_COMMAND // 2))

    @classmethod
    def for_panel(cls) -> "Budget":
        """The budget of one panel, which is never refused: it only lists less."""
        return cls(ONE_PANEL, refuses=False)

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._most and self._refuses:
            raise TooMuchWork

    def has_room_for(self, work: int) -> bool:
        """Whether that much more could be done without running low."""
        return self.spent + work <= 0.8 * self._most

    @property
    def running_low(self) -> bool:
        """Whether work that can stop partway should stop now, rather than be refused whole."""
        return not self.has_room_for(0)

"""Plays copies of a game within a cap on work, and turns counts into chances."""

from collections.abc import Iterable
from math import sqrt
from random import Random

import msgspec

from rules.budget import ONE_COMMAND, Budget, TooMuchWork, price_of_advice
from rules.characters.character import Character
from rules.commands.table import Caller, Table
from rules.core.combatant import Visibility
from rules.core.referee import Referee
from rules.dice import Dice
from rules.game import Fighter, Game
from rules.moves.turns.fights import drop
from rules.refusal import Refusal

Z_95 = 1.96

# A unit of work is one event that nobody is told of. Each of these costs about as much.
BYTES_A_UNIT, DICE_A_UNIT, PRICE_OF_A_UNIT = 400, 30, 15
MOVES_A_TURN = 4
A_CREATURES_ADVICE = 70  # units: it weighs far more moves than it makes
MOST_OVERRUN = 60_000  # in finishing the trials that have been begun

_games = msgspec.msgpack.Decoder(Game)


class Chance(msgspec.Struct, frozen=True):
    times: int
    of: int

    @property
    def share(self) -> float:
        return self.times / self.of

    @property
    def margin(self) -> float:
        """The margin of error.

        To the farther end of Wilson's 95% interval, which holds near 0 and 1 too.
        """
        share, spread = self.share, Z_95**2 / self.of
        centre = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return abs(centre - share) + half


class Trials:
    """Hands out copies of a game to play, until the work allowed is spent.

    Work is counted, not timed, so that a seed gives the same answer anywhere.

    What no command could play in one step is refused here too.
    """

    def __init__(self, game: Game, seed: int, work: int) -> None:
        self._game = msgspec.msgpack.encode(game)
        self._random, self._work = Random(seed), work
        self._done = self._copies = 0

    @property
    def spent(self) -> bool:
        """Whether the work is used up.

        The first trial may take only half, so that too big a question is soon found out.
        """
        return self._done >= (self._work if self._copies > 1 else self._work // 2)

    def table(self) -> Table:
        """A fresh copy, with a GM at it."""
        self._copies += 1
        self._done += 1 + len(self._game) // BYTES_A_UNIT
        return Table(_games.decode(self._game), Caller(0, gm=True), Referee(self._dice()))

    def charge(self, table: Table) -> None:
        """Counts the step that has been played at a table, and clears it."""
        ref = table.ref
        self._done += sum(1 + len(paragraph.events) for paragraph in ref.paragraphs)
        self._done += ref.dice.thrown // DICE_A_UNIT
        past_a_duel = price_of_advice(max(2, len(table.game.combatants))) - price_of_advice(2)
        self._done += MOVES_A_TURN * past_a_duel // PRICE_OF_A_UNIT
        if self._done > self._work + MOST_OVERRUN:
            raise TooMuchWork
        ref.paragraphs.clear()
        ref.asides.clear()
        ref.dice = self._dice()

    def charge_for_turn(self, fighter: Fighter) -> None:
        """Counts the thinking for a turn on auto, where that is more than its events."""
        self._done += A_CREATURES_ADVICE * isinstance(fighter, Character)

    def _dice(self) -> Dice:
        return Dice(self._random, budget=Budget(ONE_COMMAND))


def keep_only(game: Game, kept: Iterable[Fighter]) -> None:
    """Drops everyone else from the game. Bystanders would only cost time."""
    numbers = {each.id for each in kept}
    for fighter in list(game.combatants.values()):
        if fighter.id not in numbers:
            drop(game, fighter)
    game.cords = [cord for cord in game.cords if {cord.holder, cord.bound} <= numbers]


def require_open(table: Table, *fighters: Fighter | None) -> None:
    """Refuses a player the odds of one who is masked, which would give its figures away."""
    for fighter in fighters:
        if fighter and fighter.visibility is Visibility.MASKED and not table.caller.gm:
            raise Refusal(f"{fighter.name} is masked, so only the GM can ask for those chances.")

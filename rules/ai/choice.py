"""One thing that the adviser would do next, and why."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from rules.core.combatant import digest
from rules.core.referee import Referee
from rules.game import Game
from rules.moves.chances import of_both
from rules.moves.move import Move
from rules.moves.ships import duties


class Choice(Struct, frozen=True, dict=True):
    """What one tap does, or one step of a turn on auto. Its move may not be legal."""

    move: Move
    why: str = ""  # a sentence's template, about the actor, which gives away no figure
    then: Move | None = None  # it follows, if it is legal by then
    called: str = ""  # on a button, if that is not the move's own label

    @property
    def label(self) -> str:
        return self.called or self.move.label

    @cached_property
    def key(self) -> str:
        """What its button knows it by."""
        return digest(self.move.key, self.then.key) if self.then else self.move.key

    def chance(self, game: Game) -> float | None:
        """The chance that its move comes off, and then any that follows."""
        first = self.move.chance(game)
        return of_both(first, self.then.chance_to_follow(game)) if self.then else first

    def carry_out(self, game: Game, ref: Referee) -> None:
        duties.take_the_officers_action(game, self.move)
        self.move.carry_out(game, ref)
        if self.then is not None and self.then.is_legal(game):
            self.then.carry_out(game, ref)


def because(why: str, moves: Iterable[Move]) -> Iterator[Choice]:
    return (Choice(move, why) for move in moves)

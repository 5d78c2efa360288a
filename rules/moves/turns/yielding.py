"""A player's character gives up. Nobody else can do it for them."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves.cost import Limits
from rules.moves.move import Move


class Yield(Move, frozen=True):
    """For one who fights on when their side's last ship has struck, and so keeps the fight open."""

    character: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        ours = [e for e in game.ships if e.sides_with(actor) and order.entry_of(game, e.id)]
        struck = any(e.surrendered for e in ours) and not any(e.in_the_fight for e in ours)
        if struck and actor.owner is not None:
            yield cls(actor)

    @property
    def label(self) -> str:
        return "Yield"

    def hint(self, game: Game) -> str:
        return "Your ship has struck: lay down your arms too"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.character,)

    def check(self, game: Game, limits: Limits) -> None:
        if fate_of(game, self.character):
            raise barred("{} is out of the fight already.", self.character)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.character, "{} {yields|yield}", self.character)
        afflict(self.character, Condition(name="surrendered"), ref)

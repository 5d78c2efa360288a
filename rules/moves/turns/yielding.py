"""A creature gives up, when its side has no ship left."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.creatures import places
from rules.encounter.scenes.outcome import fate_of
from rules.game import Fighter, Game
from rules.moves.cost import Limits
from rules.moves.move import Move


class Yield(Move, frozen=True):
    """Surrenders a creature.

    It is for one who fights on when their side's last ship is beaten, and so keeps the fight open.
    """

    label = "Yield"

    character: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if actor.aboard and places.has_lost_its_ships(game, actor):
            yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Your ship is beaten: lay down your arms too"

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.character,)

    def check(self, game: Game, limits: Limits) -> None:
        if fate_of(game, self.character):
            raise barred("{} is out of the fight already.", self.character)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.character, "{} {yields|yield}", self.character)
        afflict(self.character, Condition(name="surrendered"), ref)

"""A whole turn on auto, for anyone."""

from rules.ai import creature
from rules.ai.captain import Captain
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.core.events import Span
from rules.core.referee import Referee
from rules.core.words import barred, names
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves.cost import Limits
from rules.moves.move import Move
from rules.moves.ships.manoeuvre import AtTheHelm, require_at_sea
from rules.ships.ship import Ship


class PlayTurn(Move, frozen=True):
    """A ship, or creatures, do what is left of their turn, and override no limit."""

    actors: tuple[Fighter, ...]

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        first = self.actors[0]
        return AtTheHelm(first).whose_turn(game) if isinstance(first, Ship) else self.actors

    def check(self, game: Game, limits: Limits) -> None:
        order.under_way(game)
        for actor in self.actors:
            if isinstance(actor, Ship):
                require_at_sea(game, actor)
            elif actor.hidden:
                raise barred("{} is hidden, and takes no turns until /encounter join.", actor)
        if not any(map(can_play, self.actors)):
            raise barred("{} {is|are} in no state to play a turn.", names(self.actors))
        if all(each.spent.on_auto for each in self.actors):
            limits.discourage(self.actors[0], "{} {has|have} played this turn", names(self.actors))

    def play(self, game: Game, ref: Referee) -> None:
        with ref.summing_up(Span.TURN, *self.actors) as turn:
            turn.at_sea = isinstance(self.actors[0], Ship)
            for actor in self.actors:
                actor.spent.on_auto = order.has_the_turn(game, actor)
                if isinstance(actor, Ship) and can_play(actor):
                    Captain(game, actor, ref).take_turn()
                elif isinstance(actor, Character) and can_play(actor):
                    creature.take_turn(game, actor, ref)


def can_play(actor: Fighter) -> bool:
    if isinstance(actor, Character):
        return not (hindrance(actor, "act") and hindrance(actor, "move"))
    return isinstance(actor, Ship) and actor.in_the_fight

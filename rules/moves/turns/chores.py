"""Chores: saving gear and standing up are done for whoever has the turn, at their usual cost."""

from collections.abc import Iterator
from contextlib import nullcontext

from rules.characters.character import Character
from rules.core.events import Span
from rules.core.referee import Referee
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import posts
from rules.encounter.turns import order, passing, sides
from rules.encounter.turns.control import plays_itself
from rules.game import Fighter, Game
from rules.moves.creatures.care import SaveGear, StandUp
from rules.moves.move import Move


def do_chores(game: Game, ref: Referee) -> bool:
    """Does the chores of every open turn, leaving any that cannot be paid for.

    If they take the whole of a turn, it passes. Returns whether one did, for the next has its own.
    """
    for entry in sides.open_turns(game):
        acting = order.members(game, entry)
        untouched = not any(each.spent.action or each.spent.move for each in acting)
        for each in acting:
            for chore in (move for move in _owed(each) if move.is_legal(game)):
                with ref.summing_up(Span.UPKEEP) if plays_itself(game, each) else nullcontext():
                    chore.carry_out(game, ref)
        if untouched and acting and all(_is_used_up(game, e) for e in acting) and not outcome(game):
            ref.note(acting[0], "That takes the whole turn.")
            sides.take_in_hand(game, entry)
            passing.pass_turn(game, ref)
            return True
    return False


def _owed(fighter: Fighter) -> Iterator[Move]:
    if isinstance(fighter, Character) and not fighter.down:
        if fighter.gear and fighter.gear.due:
            yield SaveGear(fighter)
        if fighter.has("prone") and not fighter.spent.lying_low:
            yield StandUp(fighter)


def _is_used_up(game: Game, fighter: Fighter) -> bool:
    """Whether nothing is left of its turn. An officer still chooses for the ship."""
    if not (isinstance(fighter, Character) and fighter.spent.action and fighter.spent.move):
        return False
    return not (fighter.role in posts.FIGHTING_POSTS and posts.ship_run_by(game, fighter))

"""Chores, which take no tap: saving gear, standing up, and ending a turn with nothing in it."""

from collections.abc import Iterator
from contextlib import nullcontext

from rules.characters.character import Character, Role
from rules.core.events import Span
from rules.core.referee import Referee
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import posts
from rules.encounter.turns import order, passing, sides
from rules.encounter.turns.control import plays_itself
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.creatures.care import SaveGear, StandUp
from rules.moves.legal import KINDS, legal
from rules.moves.move import Move
from rules.moves.ships import duties
from rules.ships.ship import Ship


def do_chores(game: Game, ref: Referee) -> bool:
    """Does the chores of every open turn at their usual cost, leaving what cannot be paid for.

    A turn that this leaves with nothing in it passes. Returns whether one did, since the next has
    chores of its own.
    """
    for entry in sides.open_turns(game):
        acting = order.members(game, entry)
        untouched = not any(each.spent.action or each.spent.move for each in acting)
        if owed := [chore for each in acting for chore in _owed(each)]:
            on_auto = any(plays_itself(game, each) for each in acting)
            with ref.summing_up(Span.UPKEEP) if on_auto else nullcontext():
                for chore in (each for each in owed if each.is_legal(game)):
                    chore.carry_out(game, ref)
        used_up = bool(owed) and untouched and all(_is_used_up(game, each) for each in acting)
        if (used_up or _is_an_idle_ships(game, acting)) and not outcome(game):
            if used_up:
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
    """Whether nothing is left that a turn waits for. An officer or a driver still has a craft."""
    if not (isinstance(fighter, Character) and fighter.spent.action):
        return False
    commands = fighter.role in posts.FIGHTING_POSTS and posts.ship_run_by(game, fighter)
    drives = riding.driven_by(game, fighter) and not fighter.spent.move
    return not (commands or drives or any(each.uses(game) for each in _moves(game, fighter)))


def _moves(game: Game, fighter: Fighter) -> Iterator[Move]:
    return (move for kind in KINDS[type(fighter)] for move in legal(game, fighter, kind))


def _is_an_idle_ships(game: Game, acting: list[Fighter]) -> bool:
    """Whether the turn is a ship's that players sail and command, with no move left over for it.

    In a side's turn they may yet bring its guns to bear.
    """
    ship = acting[0] if len(acting) == 1 else None
    if not isinstance(ship, Ship) or ship.spent.shots or game.settings.by_sides:
        return False
    if not all(posts.player_at(game, ship, post) for post in (Role.CAPTAIN, Role.MASTER)):
        return False
    moves = _moves(game, ship)
    return not (
        posts.needs_no_turn(game, ship) or any(duties.is_for(game, ship, ship, e) for e in moves)
    )

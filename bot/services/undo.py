"""/undo and /redo."""

from bot.play import Transaction
from bot.play.dispatch import CANCEL, Question
from bot.store import history
from bot.store.history import UndoStep
from bot.views import routes
from bot.views.message import Control, Message
from bot.views.records import taken_back
from rules.refusal import Refusal, counted, listed
from rules.sight.audience import Audience
from rules.sight.overview import see_turn
from rules.sight.voyage import see_voyage


def undo(tx: Transaction, steps: int, *, confirmed: bool = False) -> list[Message]:
    tx.require_gm("undo")
    moves = _first(steps, history.moves(tx.db, tx.channel), "undo")
    if steps > 1 and not confirmed and any(move[0].user != tx.visitor.id for move in moves):
        titles = listed((f"“{_titles(move)[1]}”" for move in moves), most=6)
        again = routes.Undo(steps, tx.channel.notes.revision)
        yes = Control(f"Undo {steps} moves", str(again), "danger")
        raise Question(f"That takes back other people's moves too: {titles}.", yes, CANCEL)
    return _swap(tx, moves, "Undone", backwards=True)


def redo(tx: Transaction, steps: int) -> list[Message]:
    tx.require_gm("redo")
    moves = _first(steps, history.moves(tx.db, tx.channel, undone=True), "redo")
    return _swap(tx, moves, "Redone", backwards=False)


def take_back(tx: Transaction) -> list[Message]:
    """Takes back one step, for a panel's Undo. Turns just played on auto go before their cause."""
    tx.require_gm("undo")
    (last,) = _first(1, history.moves(tx.db, tx.channel), "undo")
    return _swap(tx, [last[-1:]], "Undone", backwards=True, with_panel=True)


def _first(steps: int, moves: list[list[UndoStep]], verb: str) -> list[list[UndoStep]]:
    if not moves:
        raise Refusal(f"There is nothing to {verb}.")
    if len(moves) < steps:
        raise Refusal(f"You can {verb} only {counted(len(moves), 'move')}.")
    return moves[:steps]


def _titles(move: list[UndoStep]) -> tuple[str, str]:
    """What a move is called, for the channel and for the GM."""
    public, whole = (each.public_title for each in move), (each.gm_title for each in move)
    return next(filter(None, public), ""), next(filter(None, whole), "A move")


def _swap(
    tx: Transaction,
    moves: list[list[UndoStep]],
    verb: str,
    *,
    backwards: bool,
    with_panel: bool = False,
) -> list[Message]:
    """Undoes or redoes moves. The channel hears only of those that it heard of before."""
    before = tx.table().game
    turn_before, voyage_before = see_turn(before, Audience.CHANNEL), see_voyage(before)
    steps = (step for move in moves for step in (move[::-1] if backwards else move))
    history.swap(tx.db, tx.channel, *steps)
    tx.channel.notes.revision += 1
    game = tx.table().game
    turn, voyage = see_turn(game, Audience.CHANNEL), see_voyage(game)
    new_turn = not (turn and turn_before and turn.id == turn_before.id)
    tx.leaves_no_turn = turn is None and voyage is None
    if voyage and (voyage.finish or voyage == voyage_before) and not (with_panel and voyage.stop):
        voyage = None
    if turn and turn_before and not (new_turn or with_panel) and turn.panel == turn_before.panel:
        turn = None
    public = [title for title, _ in map(_titles, moves) if title]
    told = []
    if len(public) < len(moves):
        told.append(taken_back(verb, [_titles(move)[1] for move in moves], None, private=True))
    if public or turn or voyage:
        told.append(taken_back(verb, public, turn, voyage, new_turn=new_turn))
    return told

"""Playing by post: each person's own panel, Done, and what the GM does about those awaited."""

from rules.ai import standing_orders
from rules.ai.adviser import can_play
from rules.ai.turn import PlayTurn
from rules.commands.table import Show, Table
from rules.core.words import names
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order, passing, sides
from rules.encounter.turns.control import players_of
from rules.game import Entry
from rules.refusal import Refusal, listed


def playable(table: Table) -> list[Entry]:
    """The open turns that the caller is awaited for, and then any others that they may play."""
    game, caller = table.game, table.caller
    own = sides.awaited_of(game, caller.id, gm=caller.gm)

    def may_play(entry: Entry) -> bool:
        return caller.gm or any(
            caller.id in players_of(game, e) for e in order.members(game, entry)
        )

    return own + [each for each in sides.awaited(game) if each not in own and may_play(each)]


def turn_to_caller(table: Table) -> None:
    """Takes the caller's open turn in hand before a command, so that `the turn` means their own."""
    own = sides.awaited_of(table.game, table.caller.id, gm=table.caller.gm)
    if own and order.current(table.game) not in own:
        sides.take_in_hand(table.game, own[0])


def done(table: Table) -> Show:
    """Ends all of the caller's turns. A GM who has none, and types it, ends the whole side's."""
    game, caller = table.game, table.caller
    ending = sides.awaited_of(game, caller.id, gm=caller.gm)
    if not ending and caller.gm and table.typed:
        ending = sides.awaited(game)
    if not ending:
        raise not_awaited(table)
    who = names([each for entry in ending for each in order.members(game, entry)], most=6)
    table.ref.begin(None, "{} {is|are} done", who)
    for entry in ending:
        if entry in sides.awaited(game):
            sides.take_in_hand(game, entry)
            standing_orders.pass_turn(game, table.ref)
    return Show(turn=True)


def not_awaited(table: Table) -> Refusal:
    game = table.game
    who = listed((order.entry_name(game, each) for each in sides.awaited(game)), most=6)
    way = ": /next ends their turns" if table.caller.gm else ""
    return Refusal(f"Nothing of yours is awaited, only {who}{way}.")


def nudge(table: Table) -> Show:
    _players_turns(table, "nudge those awaited")
    return Show(turn=True, ping=True)


def play_for_them(table: Table) -> Show:
    """Plays each player's open turn on auto, a ship by its standing orders, and ends it."""
    game, ref = table.game, table.ref
    entries, was_over = _players_turns(table, "play those awaited"), outcome(game) is not None
    for entry in entries:
        if entry not in sides.open_turns(game) or (outcome(game) and not was_over):
            continue
        if ref.dice.budget.running_low:
            ref.aside(None, "That is as many turns as play in one move: ask again for the rest.")
            break
        sides.take_in_hand(game, entry)
        _play_on_auto(table, entry)
        if not standing_orders.move_on(game, entry, ref, was_over=was_over):
            break
    return Show(turn=passing.turn_id(game) is not None)


def _play_on_auto(table: Table, entry: Entry) -> None:
    acting = order.members(table.game, entry)
    if guests := [each for each in acting if each.needs_its_player]:
        table.ref.begin(guests[0], "{} {lets|let} the turn go by", names(guests))
    if able := [e for e in acting if can_play(e) and not e.spent.on_auto and e not in guests]:
        PlayTurn(tuple(able)).carry_out(table.game, table.ref)


def _players_turns(table: Table, to_do: str) -> list[Entry]:
    table.require_gm(to_do)
    game = table.game
    order.under_way(game)
    turns_open = sides.awaited(game) or sides.open_turns(game)
    if not (entries := [each for each in turns_open if sides.called_on(game, each)]):
        raise Refusal("No player is awaited: the turn is yours.")
    return entries

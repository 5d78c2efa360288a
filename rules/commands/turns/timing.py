"""The other ways for /next to end a turn: delaying it, readying an action, or playing on."""

from msgspec.structs import replace

from rules.ai import standing_orders
from rules.characters.character import Character
from rules.commands.control import controls, own, own_many
from rules.commands.general import has_only_to_watch, next_turn, pass_the_turn
from rules.commands.table import Show, Table
from rules.core.names import candidates, fold, pick
from rules.core.printed import one_line, plain
from rules.encounter.turns import order, sides
from rules.game import Entry
from rules.moves.turns.timing import Delay, Ready
from rules.refusal import Refusal

LAST = "last"


def end_turn(
    table: Table, after: str | None, trigger: str | None, *, auto: bool = False
) -> Show | None:
    if (after is not None) + (trigger is not None) + auto > 1:
        raise Refusal("Choose one of delay, ready and auto.")
    if auto:
        return play_the_gms(table)
    if after is not None:
        return delay(table, after)
    return next_turn(table) if trigger is None else ready(table, trigger)


def play_on(table: Table) -> Show:
    """Plays any turns on auto, up to one that is a person's: the button under a result."""
    order.under_way(table.game)
    return Show(order=True, turn=True, play_on=standing_orders.waiting_to_play(table.game))


def play_the_gms(table: Table) -> Show:
    if not has_only_to_watch(table):
        table.require_gm("play the GM's turns")
    order.under_way(table.game)
    if not standing_orders.waiting_to_play(table.game, the_gms=True):
        raise Refusal("This turn is not one that the bot can play for the GM: /next ends it.")
    return Show(play_on=True, the_gms=True)


def delay(table: Table, after: str) -> Show:
    """Puts a turn off until after another's.

    One who is waiting already may choose again, and so step in after whoever is acting.
    """
    order.under_way(table.game)
    character, entries = _delayer(table), entries_by_name(table)
    if fold(after) in {LAST, "end", "true", "yes"} and fold(after) not in map(fold, entries):
        moves = Delay.options(table.game, character)
        own_entry = order.entry_of(table.game, character.id)
        move = next((e for e in moves if own_entry is None or e.after != own_entry.id), None)
        if move is None:
            raise Refusal("Nobody is left to wait for this round: name whom to follow in the next.")
    else:
        found = {
            entries[name].id: entries[name] for name in candidates(after.rstrip("* "), entries)
        }
        entry = found.popitem()[1] if len(found) == 1 else pick(after, entries, "one in the order")
        move = Delay.behind(table.game, character, entry)
    table.make(move)
    return Show()


def ready(table: Table, trigger: str) -> Show:
    order.under_way(table.game)
    readying = own_many(table, None, Character)
    for character in [each for each in readying if not each.down] or readying:
        said = one_line(plain(trigger)) if character is readying[0] else ""
        table.make(Ready(character, said))
    if sides.awaited(table.game) and (entry := order.entry_of(table.game, readying[0].id)):
        sides.take_in_hand(table.game, entry)  # the caller's other turns stay open
        return replace(pass_the_turn(table), turn=True)
    return replace(next_turn(table), ended_round=None)  # the readying is told first


def entries_by_name(table: Table) -> dict[str, Entry]:
    """The entries of the order, by name. A group's place goes by the name of any of them."""
    game, named = table.game, dict[str, Entry]()
    for entry in order.in_order(order.under_way(game)):
        names = [each.name for each in order.members(game, entry)] or [entry.name]
        named |= dict.fromkeys(names, entry)
    return named


def _delayer(table: Table) -> Character:
    """Who is to delay: the caller's character whose turn it is, or else theirs who is waiting."""
    theirs = [each for each in table.game.characters if controls(table, each) and not each.down]
    acting = [each for each in theirs if order.has_the_turn(table.game, each)]
    waiting = [each for each in theirs if each.delayed]
    return next(iter(acting or waiting), None) or own(table, None, Character)

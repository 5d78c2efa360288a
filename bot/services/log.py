"""Reading the log back: /encounter log, and the Details button."""

from bot.play import Transaction
from bot.store import history
from bot.views.details import details_message
from bot.views.message import Message
from bot.views.records import log_message
from rules.refusal import Refusal, counted


def read(tx: Transaction, largest_file: int, fight: int | None = None) -> list[Message]:
    """A fight and what followed it, privately, and for the GM with every secret in it.

    Fights are counted from the oldest that is kept, and 0 is what came before that.
    """
    starts = [0, *history.fight_starts(tx.db, tx.channel), tx.channel.notes.move + 1]
    fights = len(starts) - 2
    chosen = fights if fight is None else fight
    if chosen > fights:
        has = counted(fights, "fight") if fights else "no fight yet"
        raise Refusal(f"This channel's log has {has}: leave fight out for the latest moves.")
    entries = history.told(tx.db, tx.channel, starts[chosen], starts[chosen + 1] - 1, gm=tx.gm)
    if not entries:
        when = "that part of the log" if fights else "this channel yet"
        raise Refusal(f"Nothing has happened in {when}.")
    return [log_message(entries, largest_file, chosen, fights)]


def details(tx: Transaction, stamp: int, until: int) -> list[Message]:
    """A move's every roll, privately, and for the GM with its secrets."""
    if not (texts := history.told_at(tx.db, tx.channel, stamp, until or stamp, gm=tx.gm)):
        raise Refusal("That move was undone, or is too old to be in the log: see /encounter log.")
    return [details_message("\n".join(texts))]

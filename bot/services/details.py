"""The Details button."""

from bot.play import Transaction
from bot.store import history
from bot.views.details import details_message
from bot.views.message import Message
from rules.refusal import Refusal


def show(tx: Transaction, stamp: int, until: int) -> list[Message]:
    """A move's every roll, privately, and for the GM with its secrets."""
    if not (texts := history.told_at(tx.db, tx.channel, stamp, until or stamp, gm=tx.gm)):
        raise Refusal("That move was undone, or is too old to be in the log: see /encounter log.")
    return [details_message("\n".join(texts))]

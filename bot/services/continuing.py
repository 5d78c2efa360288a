"""/encounter continue."""

from bot.play import Transaction
from bot.store import channels
from bot.views.message import Message
from rules import document
from rules.commands.campaign.continuing import continue_from
from rules.refusal import Refusal


def carry_on(tx: Transaction, source: int) -> list[Message]:
    """Brings the party from another channel's game.

    One refusal serves for an empty channel and another's, so that it tells nothing of either.
    """
    if source == tx.visitor.channel:
        raise Refusal("That is this channel: name the one that the party is coming from.")
    tx.require_gm("bring the party here")
    there = channels.played_in(tx.db, tx.visitor.server, source)
    if there is None or not tx.visitor.is_gm(there.notes.gms, there.gm_role):
        raise Refusal("You are not the GM of a game there: ask its GM to /gm add you.")
    game, player_dice = document.load(there.document), there.notes.player_dice
    return tx.move(lambda table: continue_from(table, game, player_dice=player_dice))

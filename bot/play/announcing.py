"""Holds the public half of a secret command, where the bot may not post it, until a tap sends it.

A follow-up to the command could show its options. A tap has none.
"""

import zlib
from contextlib import suppress
from typing import get_args

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from bot.play.transaction import Transaction
from bot.store import channels
from bot.store.channels import Held
from bot.views import routes
from bot.views.message import Colour, Control, Line, Message, Panel, Plan
from rules.refusal import Refusal

MOST_HELD = 5
_PLANS = {kind.__name__: kind for kind in get_args(Plan)}


def hold(db: Database, tx: Transaction, message: Message) -> routes.Announce:
    """Keeps a message in the channel's notes, and returns the route that sends it."""
    then = tx.channel.notes
    with channels.amending(db, tx.visitor.channel) as notes:
        held = Held(tx.visitor.stamp, then.move, then.taps.count, _packed(message))
        notes.held = [*notes.held, held][-MOST_HELD:]
    return routes.Announce(held.stamp)


def announce(tx: Transaction, stamp: int) -> list[Message]:
    """Gives up a held message, without its panel's buttons if play has gone on since."""
    notes = tx.channel.notes
    if (held := next((each for each in notes.held if each.stamp == stamp), None)) is None:
        raise Refusal("That has been told, was undone, or is too old: see /encounter log.")
    notes.held.remove(held)
    message = _unpacked(held.message)
    if held.taps < notes.taps.count:
        message.controls = routes.beside_the_panel(message.controls)
        message.pings = ()
    return [message]


def forget_undone(tx: Transaction) -> None:
    notes = tx.channel.notes
    notes.held = [each for each in notes.held if each.move <= notes.move]


def _packed(message: Message) -> bytes:
    """Encodes a message. Plans go apart, by the name of their kind, which their data lacks."""
    plans = [(type(each.picture).__name__, each.picture) for each in message.panels]
    bare = replace(message, panels=[replace(each, picture=None) for each in message.panels])
    return zlib.compress(msgspec.msgpack.encode([replace(bare, turn=None), plans]))


def _unpacked(data: bytes) -> Message:
    fields, plans = msgspec.msgpack.decode(zlib.decompress(data))
    panels = []
    for panel, (kind, plan) in zip(fields["panels"], plans, strict=True):
        lines = msgspec.convert(panel["lines"], list[Line])
        panels.append(Panel(**panel | {"lines": lines, "colour": Colour(panel["colour"])}))
        with suppress(KeyError, msgspec.ValidationError):  # no picture, or another version's
            panels[-1].picture = msgspec.convert(plan, _PLANS[kind])
    controls = msgspec.convert(fields["controls"], list[Control])
    return Message(
        **fields | {"panels": panels, "controls": controls, "pings": (*fields["pings"],)}
    )

"""Keeps a tap from counting once another has overtaken its panel.

Each button that plays a turn is stamped with the channel's count of taps and new panels. A tap
overtakes the older panels of the same place in the order, and the same person's Done and the like.
Other people's panels in a side's turn stay live. The count leaves out the GM's secret commands,
since anyone can read a button's id.
"""

from collections.abc import Callable
from typing import TypeVar

import discord
from msgspec.structs import replace

from bot.play.transaction import Transaction
from bot.store.channels import Taps
from bot.views import routes
from bot.views.message import Message
from bot.views.people import with_names
from rules.commands.turns import buttons
from rules.encounter.turns.passing import TurnId
from rules.refusal import Refusal

T = TypeVar("T")

MOST_REMEMBERED = 40
OVERTAKEN = "Another move came first, so nothing was changed"


class Overtaken(Refusal):
    """Refuses a tap on a private panel that is out of date, and brings the fresh one."""

    def __init__(self, fresh: list[Message]) -> None:
        super().__init__(f"{OVERTAKEN}: here are your moves now.")
        self.fresh = fresh


def guarded(
    interaction: discord.Interaction,
    route: routes.Route,
    job: Callable[[Transaction], T],
) -> Callable[[Transaction], T]:
    """Wraps a route's job so that, if it plays a turn, it counts only on a live panel."""
    if not isinstance(route, routes.Playing):
        return job
    stamp = routes.stamp_of(interaction.custom_id or "")
    private = interaction.message is not None and interaction.message.flags.ephemeral
    return lambda tx: play_once(tx, job, route, stamp, private=private)


def play_once(
    tx: Transaction,
    job: Callable[[Transaction], T],
    route: routes.Playing,
    stamp: int,
    *,
    private: bool,
) -> T:
    """Runs a panel's job, unless its panel has been overtaken."""
    taps, person = tx.channel.notes.taps, tx.visitor.id
    if isinstance(route, routes.TakeBack):  # or it would undo a move that they have not seen
        tx.require_gm("undo")
        if stamp < taps.count:
            raise Refusal(f"{OVERTAKEN}: press the newest Undo, or type /undo.")
        tx.overtakes_all = True
    elif stamp < max(taps.for_all, taps.overtaken.get(route.entry or person, 0)):
        turn = TurnId(route.encounter, route.turn, route.entry)
        fresh = tx.look(lambda table: buttons.open_panel(table, turn))  # refused if it is over
        if private:
            named = [with_names(each, tx.channel.notes.people) for each in fresh]
            raise Overtaken(stamped(named, taps))
        raise Refusal(f"{OVERTAKEN}: use the newest buttons, which /status also has.")
    else:
        tx.overtakes = {route.entry or person, person}
    return job(tx)


def spend_panel(tx: Transaction, job: Callable[[Transaction], list[Message]]) -> list[Message]:
    """Runs the job of a panel that keeps its own count of taps, as a voyage's does."""
    tx.overtakes = {tx.visitor.id}
    return job(tx)


def overtake(tx: Transaction, reply: list[Message]) -> None:
    """Puts out of date the panels that a move's tap, or its new public panel, has overtaken."""
    shown = routes.playing(
        [e for message in reply if not message.private for e in message.controls]
    )
    if not (shown or tx.overtakes or tx.overtakes_all):
        return
    taps = tx.channel.notes.taps
    taps.count += 1
    if tx.overtakes_all:
        taps.for_all, taps.overtaken = taps.count, {}
        return
    entries = {each.entry for each in shown if not isinstance(each, routes.TakeBack)} - {0}
    taps.overtaken |= dict.fromkeys(sorted(tx.overtakes | entries), taps.count)
    while len(taps.overtaken) > MOST_REMEMBERED:
        taps.for_all = taps.overtaken.pop(min(taps.overtaken, key=taps.overtaken.__getitem__))


def stamped(reply: list[Message], taps: Taps) -> list[Message]:
    """The reply, with the count on each button and menu that plays a turn."""
    return [
        replace(
            message,
            controls=[
                replace(e, route=routes.stamp(e.route, taps.count)) for e in message.controls
            ],
        )
        for message in reply
    ]

"""Keeps each encounter's pinned message fresh. No command waits for it.

A channel has one edit in flight at most, which discord.py holds to Discord's rate limit. Moves
made in the meantime are shown together by the next.
"""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress
from functools import partial

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.install import SET_THE_INSTALL
from bot.sending import A_MINUTE, CHANNELS_REMEMBERED, SEND_ERRORS, Reach, embed
from bot.store import channels
from bot.store.channels import Channel, Pin
from bot.store.workers import Store
from bot.tracker.advice import advice
from bot.tracker.panel import ENDED, render
from bot.views.message import Panel

log = logging.getLogger(__name__)

LAST_EDITS_SECONDS = 3
UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT = 10008, 30046
TRIES = 2  # on top of discord.py's own, which wait out a 429 or a 500
OLD_MINUTES = 60  # past which Discord throttles a message's edits
LARGE_GAME = 30_000  # characters, past which rendering would hold up the event loop


class _Watch(Struct):
    """What is remembered of one channel between its commands."""

    channel: Channel  # as of its latest move
    pin: Pin
    owed: Reach | None = None  # set while the tracker has a move to catch up with
    gm: discord.Interaction | None = None  # that move, if a GM made it, for giving advice
    advised: str = ""
    force: bool = False
    shown: tuple[int, Panel] | None = None  # a message, and what it says
    rendered: tuple[str, int, Panel | None] | None = None  # a game, and what `render` made of it
    now: int = 0  # the id of the latest interaction, which tells the time
    edited: int = 0  # and the same when the tracker was last edited
    erased: bool = False
    task: asyncio.Task[None] | None = None


class Tracker:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client, self._store = client, store
        self._watches: OrderedDict[int, _Watch] = OrderedDict()
        self.busy: set[asyncio.Task[None]] = set()

    def mark(
        self, interaction: discord.Interaction, channel: Channel, *, gm: bool, force: bool
    ) -> None:
        """Has the tracker catch up with a move.

        `force` edits even an unchanged tracker, which finds out if it was deleted.
        """
        if not channel.notes.encounters:
            return
        number = channel.address.channel
        watch = self._watches.get(number)
        if watch is None or channel.notes.since > watch.channel.notes.since:
            watch = self._watches[number] = _Watch(channel, channel.notes.pin)
            force = force or watch.pin.refused_with is not None  # that may have been mended unseen
        if watch.erased or channel.notes.since < watch.channel.notes.since:
            return
        self._watches.move_to_end(number)
        if channel.notes.revision > watch.channel.notes.revision:  # replies can finish out of order
            watch.channel = channel
        watch.gm, watch.now = interaction if gm else None, max(watch.now, interaction.id)
        self._owe(watch, Reach.of(interaction), force=force)
        while len(self._watches) > CHANNELS_REMEMBERED:
            if next(iter(self._watches.values())).task is not None:
                break
            self._watches.popitem(last=False)

    def retry(self, server: discord.Guild, within: int | None = None) -> None:
        """Tries again for the trackers that were held up in a server, or in one channel of it."""
        for number, watch in self._watches.items():
            address, pin = watch.channel.address, watch.pin
            affected = address.server == server.id and within in (None, number, address.parent)
            held_up = pin.encounter and (pin.refused_with is not None or not pin.pinned)
            if not (affected and held_up) or watch.erased:
                continue
            if (channel := server.get_channel_or_thread(number)) is not None:
                self._owe(watch, Reach.of_channel(channel), force=True)

    async def forget(self, channel: Channel, reach: Reach) -> None:
        """Retires the tracker of a channel whose data has been erased."""
        number = channel.address.channel
        watch = self._watches.setdefault(number, _Watch(channel, channel.notes.pin))
        watch.erased, watch.owed = True, None  # a reply still on its way must not bring it back
        if watch.task is not None:
            await asyncio.wait([watch.task])
        await self._retire(number, watch.pin.message, reach)

    async def close(self) -> None:
        if self.busy:
            await asyncio.wait(self.busy, timeout=LAST_EDITS_SECONDS)

    def _owe(self, watch: _Watch, reach: Reach, *, force: bool) -> None:
        watch.owed, watch.force = reach, watch.force or force
        if watch.task is None:
            watch.task = asyncio.create_task(self._keep(watch))
            self.busy.add(watch.task)
            watch.task.add_done_callback(self.busy.discard)

    async def _keep(self, watch: _Watch) -> None:
        try:
            while (reach := watch.owed) is not None:
                gm, force = watch.gm, watch.force
                watch.owed, watch.gm, watch.force = None, None, False
                for _ in range(TRIES):
                    try:
                        await self._refresh(watch, reach, gm, force=force)
                        break
                    except Exception as error:
                        ours = not isinstance(error, SEND_ERRORS)
                        log.warning("The tracker was not updated: %s", error, exc_info=ours)
        finally:
            watch.task = None

    async def _refresh(
        self, watch: _Watch, reach: Reach, gm: discord.Interaction | None, *, force: bool
    ) -> None:
        channel, before = watch.channel, replace(watch.pin)
        number, large = channel.address.channel, len(channel.document) > LARGE_GAME
        if watch.rendered is None or watch.rendered[0] != channel.document:
            made = await asyncio.to_thread(render, channel) if large else render(channel)
            watch.rendered = channel.document, *made
        _, encounter, panel = watch.rendered
        try:
            if (pin := watch.pin).encounter != encounter:
                over = pin.message or pin.outdated
                pin = watch.pin = Pin(encounter=encounter, warned=pin.warned, outdated=over)
            if pin.outdated is not None and await self._retire(number, pin.outdated, reach):
                pin.outdated = None
            if panel is not None:
                await self._show(watch, pin, panel, reach, force=force)
                if gm is not None:
                    await self._advise(watch, reach, gm)
        finally:
            if watch.pin != before:
                await self._store.write(lambda db: channels.save_pin(db, number, watch.pin))

    async def _advise(self, watch: _Watch, reach: Reach, gm: discord.Interaction) -> None:
        """Tells a GM of each obstacle once. One told before a restart is taken to be the same."""
        text, pin = advice(self._client, reach, watch.pin), watch.pin
        told = pin.warned and watch.advised in ("", text)
        if text and not told:
            if not gm.response.is_done():
                return  # the interaction is dead, so this waits for their next
            await gm.followup.send(text, ephemeral=True)
            if not reach.in_server:
                log.warning("Server %s has no bot user: %s", gm.guild_id, SET_THE_INSTALL)
        pin.warned, watch.advised = bool(text), text

    async def _retire(self, channel: int, message: int | None, reach: Reach) -> bool:
        """Marks a tracker as over and unpins it. False if that is worth another try later."""
        if message is None:
            return True
        if not reach.may_embed:
            return False
        old = self._client.get_partial_messageable(channel).get_partial_message(message)
        settled = True
        steps = (partial(old.edit, embed=embed(ENDED)), partial(old.unpin))
        for step in steps if reach.may_pin else steps[:1]:
            try:
                await step()
            except SEND_ERRORS as error:
                settled &= _is_final(error)
        return settled

    async def _show(
        self, watch: _Watch, pin: Pin, panel: Panel, reach: Reach, *, force: bool
    ) -> None:
        """Writes the tracker and pins it.

        What Discord has refused is not asked again until something changes, or it is forced.
        """
        granted = reach.granted
        if not reach.may_embed:
            pin.refused_with = granted.value if reach.in_server else 0  # no bot, no permissions
            return
        refused_before = pin.refused_with == granted.value and not force
        if refused_before and (pin.pinned or pin.message is None):
            return
        try:
            message = await self._write(watch, pin, panel, force=force)
        except discord.Forbidden:
            pin.refused_with = granted.value
            return
        pin.refused_with = pin.refused_with if refused_before else None
        if reach.may_pin and not (pin.pinned or refused_before):
            try:
                await message.pin()
                pin.pinned = True
            except discord.HTTPException as error:
                if not _is_final(error):
                    raise
                pin.refused_with = granted.value  # or the pins are full

    async def _write(
        self, watch: _Watch, pin: Pin, panel: Panel, *, force: bool
    ) -> discord.PartialMessage:
        """Edits the message, or posts it if it is new, deleted, or too old to edit often."""
        channel = self._client.get_partial_messageable(watch.channel.address.channel)
        if pin.message is not None:
            message = channel.get_partial_message(pin.message)
            if watch.shown == (message.id, panel) and not force:
                return message
            if await _edited(watch, message, panel):
                watch.shown, watch.edited = (message.id, panel), watch.now
                return message
            pin.message, pin.pinned = None, False
        posted = await channel.send(embed=embed(panel))
        pin.message, watch.shown = posted.id, (posted.id, panel)
        return posted


async def _edited(watch: _Watch, message: discord.PartialMessage, panel: Panel) -> bool:
    """Edits a tracker. False if it is gone, or has been deleted to make way for a new one.

    Discord throttles edits of an old message, and discord.py would repeat each one five times.
    So an old tracker is edited once a minute at most, and play any faster gets a new one.
    """
    old = watch.now - message.id > OLD_MINUTES * A_MINUTE
    if not (old and watch.now - watch.edited < A_MINUTE):
        try:
            await message.edit(embed=embed(panel))
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE:
                return False
            if error.code != TOO_OLD_TO_EDIT:
                raise
        else:
            return True
    with suppress(discord.NotFound):
        await message.delete()
    return False


def _is_final(error: Exception) -> bool:
    """Whether Discord said no, and would again."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.code == TOO_OLD_TO_EDIT or (error.status < 500 and error.status != 429)

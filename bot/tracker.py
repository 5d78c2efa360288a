"""Keeps each encounter's pinned message fresh. No command waits for it.

A channel has one edit in flight at most, which discord.py holds to Discord's rate limit. Moves
made in the meantime are shown together by the next.
"""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import dataclass
from functools import partial

import discord
from msgspec.structs import replace

from bot.sending import SEND_ERRORS, embed
from bot.store import channels
from bot.store.channels import Channel, Pin
from bot.store.workers import Store
from bot.views.fitting import fit
from bot.views.message import Colour, Message, Panel, dotted
from bot.views.order import order_panel
from rules import document
from rules.sight.audience import Audience
from rules.sight.scene import see_scene

log = logging.getLogger(__name__)

CHANNELS_REMEMBERED = 1_000
LAST_EDITS_SECONDS = 3
UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT = 10008, 30046
TRIES = 2  # on top of discord.py's own, which wait out a 429 or a 500
LARGE_GAME = 30_000  # characters, past which rendering would hold up the event loop
ENDED = Panel("This encounter has ended", colour=Colour.SLATE)
GRANT = (
    "I cannot keep a pinned tracker here. Play goes on, and /status shows the same; "
    "to get it, grant me View Channel, Send Messages, Embed Links, Read Message History and "
    "Pin Messages, and leave room among the channel's pins."
)


@dataclass
class _Watch:
    """What is remembered of one channel between its commands."""

    channel: Channel  # as of its latest move
    pin: Pin
    owed: discord.Interaction | None = None  # the command that the tracker has yet to catch up with
    by_gm: bool = False
    force: bool = False
    shown: int | None = None  # a hash of what the message says
    erased: bool = False
    task: asyncio.Task[None] | None = None


class Tracker:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client, self._store = client, store
        self._watches: OrderedDict[int, _Watch] = OrderedDict()

    def mark(
        self, interaction: discord.Interaction, channel: Channel, *, gm: bool, force: bool
    ) -> None:
        """`force` edits even an unchanged tracker, which finds out if it was deleted."""
        if not channel.notes.encounters:
            return
        number = channel.address.channel
        watch = self._watches.get(number)
        if watch is None or channel.notes.since > watch.channel.notes.since:
            watch = self._watches[number] = _Watch(channel, channel.notes.pin)
        if watch.erased or channel.notes.since < watch.channel.notes.since:
            return
        self._watches.move_to_end(number)
        if channel.notes.revision > watch.channel.notes.revision:  # replies can finish out of order
            watch.channel = channel
        watch.owed, watch.by_gm, watch.force = interaction, gm, watch.force or force
        watch.task = watch.task or asyncio.create_task(self._keep(watch))
        while len(self._watches) > CHANNELS_REMEMBERED:
            if next(iter(self._watches.values())).task is not None:
                break
            self._watches.popitem(last=False)

    async def forget(self, channel: Channel) -> None:
        """For a channel whose data has been erased."""
        number = channel.address.channel
        watch = self._watches.setdefault(number, _Watch(channel, channel.notes.pin))
        watch.erased, watch.owed = True, None  # a reply still on its way must not bring it back
        if watch.task is not None:
            await asyncio.wait([watch.task])
        await self._retire(number, watch.pin.message)

    async def close(self) -> None:
        if busy := [watch.task for watch in self._watches.values() if watch.task]:
            await asyncio.wait(busy, timeout=LAST_EDITS_SECONDS)

    async def _keep(self, watch: _Watch) -> None:
        try:
            while (interaction := watch.owed) is not None:
                watch.owed = None
                force, watch.force = watch.force, False
                for _ in range(TRIES):
                    try:
                        await self._refresh(watch, interaction, force=force)
                        break
                    except Exception as error:
                        ours = not isinstance(error, SEND_ERRORS)
                        log.warning("The tracker was not updated: %s", error, exc_info=ours)
        finally:
            watch.task = None

    async def _refresh(
        self, watch: _Watch, interaction: discord.Interaction, *, force: bool
    ) -> None:
        channel, by_gm, before = watch.channel, watch.by_gm, replace(watch.pin)
        number, large = channel.address.channel, len(channel.document) > LARGE_GAME
        encounter, panel = await asyncio.to_thread(_render, channel) if large else _render(channel)
        try:
            if (pin := watch.pin).encounter != encounter:
                over = pin.message or pin.outdated
                pin = watch.pin = Pin(encounter=encounter, warned=pin.warned, outdated=over)
            if pin.outdated is not None and await self._retire(number, pin.outdated):
                pin.outdated = None
            if panel is not None:
                await self._show(watch, pin, panel, interaction.app_permissions, force=force)
                if by_gm and not pin.warned and (pin.refused_with is not None or not pin.pinned):
                    await interaction.followup.send(GRANT, ephemeral=True)
                    pin.warned = True
        finally:
            if watch.pin != before:
                await self._store.write(lambda db: channels.save_pin(db, number, watch.pin))

    async def _retire(self, channel: int, message: int | None) -> bool:
        """Marks a tracker as over and unpins it. False if that is worth another try later."""
        if message is None:
            return True
        old = self._client.get_partial_messageable(channel).get_partial_message(message)
        settled = True
        for step in (partial(old.edit, embed=embed(ENDED)), old.unpin):
            try:
                await step()
            except SEND_ERRORS as error:
                settled &= _is_final(error)
        return settled

    async def _show(
        self, watch: _Watch, pin: Pin, panel: Panel, granted: discord.Permissions, *, force: bool
    ) -> None:
        """Permissions are checked first, since too many refusals get a host blocked."""
        thread = watch.channel.address.parent is not None
        may_post = granted.send_messages_in_threads if thread else granted.send_messages
        if not (may_post and granted.view_channel and granted.embed_links):
            pin.refused_with = granted.value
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
        # Manage Messages once served for pins, and still does on the simulator.
        if (granted.pin_messages or granted.manage_messages) and not (pin.pinned or refused_before):
            try:
                await message.pin()
                pin.pinned = True
            except discord.HTTPException as error:
                if not _is_final(error):
                    raise
                pin.refused_with = granted.value  # or the pins are full, or it is a voice channel

    async def _write(
        self, watch: _Watch, pin: Pin, panel: Panel, *, force: bool
    ) -> discord.PartialMessage:
        """Edits the message, or posts it if it is new, deleted, or too old to edit often."""
        channel = self._client.get_partial_messageable(watch.channel.address.channel)
        shown = hash((pin.message, repr(panel)))
        if pin.message is not None:
            message = channel.get_partial_message(pin.message)
            try:
                if force or shown != watch.shown:
                    await message.edit(embed=embed(panel))
                    watch.shown = shown
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT):
                    raise
                if error.code == TOO_OLD_TO_EDIT:
                    await message.delete()
                pin.message, pin.pinned = None, False
            else:
                return message
        posted = await channel.send(embed=embed(panel))
        pin.message, watch.shown = posted.id, hash((posted.id, repr(panel)))
        return posted


def _is_final(error: Exception) -> bool:
    """Discord said no, and would again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def _render(channel: Channel) -> tuple[int, Panel | None]:
    game = document.load(channel.document)
    if game.encounter is None:
        return 0, None
    panel = order_panel(see_scene(game, Audience.CHANNEL))
    panel.footer = dotted(panel.footer, "This tracker keeps itself up to date")
    return game.encounter.number, fit(Message([panel])).panels[0]

"""Keeps each encounter's pinned message fresh. No command waits for it."""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from msgspec.structs import replace
from sqlite_utils import Database

from bot.sending import SEND_ERRORS, embed
from bot.store import channels
from bot.store.channels import Address, Channel, Pin
from bot.store.workers import Store
from bot.views.fitting import fit
from bot.views.message import Colour, Message, Panel
from bot.views.order import order_panel
from rules import document
from rules.sight.audience import Audience
from rules.sight.scene import see_scene

log = logging.getLogger(__name__)

EDITS_AT_ONCE, PAUSE_SECONDS = 4, 6.0  # Discord allows about five edits in five seconds
CHANNELS_REMEMBERED = 2_000
TOO_MANY_PINS = 30003
ENDED = Panel("This encounter has ended", colour=Colour.SLATE)
GRANT = (
    "I cannot keep a pinned tracker here. Play goes on, and /status shows the same; "
    "to get it, grant me View Channel, Send Messages, Embed Links and Pin Messages, "
    "and leave room among the channel's pins."
)


@dataclass
class _Watch:
    """What is remembered of one channel between its commands."""

    address: Address
    latest: discord.Interaction | None = None  # set while a refresh is owed
    by_gm: bool = False
    force: bool = False
    shown: int | None = None  # a hash of what the message says
    edits: list[float] = field(default_factory=list)


class Tracker:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client, self._store = client, store
        self._watches: OrderedDict[int, _Watch] = OrderedDict()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self.pause = PAUSE_SECONDS

    def mark(
        self, interaction: discord.Interaction, channel: Channel, *, gm: bool, force: bool
    ) -> None:
        """`force` edits even an unchanged tracker, which finds out if it was deleted."""
        if not channel.notes.encounters:
            return
        number = channel.address.channel
        watch = self._watches.setdefault(number, _Watch(channel.address))
        self._watches.move_to_end(number)
        if len(self._watches) > CHANNELS_REMEMBERED:
            self._watches.popitem(last=False)
        watch.latest, watch.by_gm, watch.force = interaction, gm, watch.force or force
        if number not in self._tasks:
            self._tasks[number] = asyncio.create_task(self._keep(watch))

    async def retire(self, channel: int, pin: Pin) -> None:
        """Marks a tracker as over, and unpins it even if that fails."""
        if pin.message is None:
            return
        old = self._client.get_partial_messageable(channel).get_partial_message(pin.message)
        with suppress(*SEND_ERRORS):
            await old.edit(embed=embed(ENDED))
        if pin.pinned:
            with suppress(*SEND_ERRORS):
                await old.unpin()

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _keep(self, watch: _Watch) -> None:
        """One task for each channel, which always renders the latest state."""
        clock = asyncio.get_running_loop().time
        try:
            while watch.latest is not None:
                watch.edits = [at for at in watch.edits if clock() - at < self.pause]
                if len(watch.edits) >= EDITS_AT_ONCE:
                    await asyncio.sleep(self.pause)
                    watch.edits = []
                interaction, watch.latest = watch.latest, None
                try:
                    await self._refresh(watch, interaction)
                except Exception as error:
                    expected = isinstance(error, SEND_ERRORS)
                    log.warning("The tracker was not updated: %s", error, exc_info=not expected)
        finally:
            del self._tasks[watch.address.channel]

    async def _refresh(self, watch: _Watch, interaction: discord.Interaction) -> None:
        number, by_gm, force = watch.address.channel, watch.by_gm, watch.force
        watch.force = False
        before, encounter, panel = await self._store.read(partial(_render, watch.address))
        pin = replace(before)
        try:
            if pin.encounter != encounter:
                await self.retire(number, pin)
                pin = Pin(encounter=encounter, warned=pin.warned)
            if panel is not None:
                await self._show(watch, pin, panel, interaction.app_permissions, force=force)
                if by_gm and not pin.warned and (pin.refused_with is not None or not pin.pinned):
                    await interaction.followup.send(GRANT, ephemeral=True)
                    pin.warned = True
        finally:
            if pin != before:
                await self._store.write(lambda db: channels.save_pin(db, number, pin))

    async def _show(
        self, watch: _Watch, pin: Pin, panel: Panel, granted: discord.Permissions, *, force: bool
    ) -> None:
        """Permissions are checked first, since too many refusals get a host blocked."""
        thread = watch.address.parent is not None
        may_post = granted.send_messages_in_threads if thread else granted.send_messages
        if not (may_post and granted.view_channel and granted.embed_links):
            pin.refused_with = granted.value
            return
        refused_before = pin.refused_with == granted.value and not force
        if refused_before and (pin.pinned or pin.message is None):
            return
        try:
            message = await self._write(watch, pin, panel, force=force)
            if (
                not pin.pinned
                and not refused_before
                and (granted.pin_messages or granted.manage_messages)
            ):
                await message.pin()
                pin.pinned = True
            pin.refused_with = pin.refused_with if refused_before else None
        except discord.HTTPException as error:
            if not isinstance(error, discord.Forbidden) and error.code != TOO_MANY_PINS:
                raise
            pin.refused_with = granted.value

    async def _write(
        self, watch: _Watch, pin: Pin, panel: Panel, *, force: bool
    ) -> discord.PartialMessage:
        """Edits the message, or posts it if it is new or was deleted."""
        channel = self._client.get_partial_messageable(watch.address.channel)
        shown = hash((pin.message, repr(panel)))
        if pin.message is not None:
            message = channel.get_partial_message(pin.message)
            try:
                if force or shown != watch.shown:
                    watch.edits.append(asyncio.get_running_loop().time())
                    await message.edit(embed=embed(panel))
                    watch.shown = shown
            except discord.NotFound:
                pin.message, pin.pinned = None, False
            else:
                return message
        posted = await channel.send(embed=embed(panel))
        pin.message, watch.shown = posted.id, hash((posted.id, repr(panel)))
        return posted


def _render(address: Address, db: Database) -> tuple[Pin, int, Panel | None]:
    channel = channels.load(db, address)
    game = document.load(channel.document)
    if game.encounter is None:
        return channel.notes.pin, 0, None
    (panel,) = fit(Message([order_panel(see_scene(game, Audience.CHANNEL))])).panels
    return channel.notes.pin, game.encounter.number, panel

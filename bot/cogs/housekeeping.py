"""Erases the data of deleted channels, and of servers that removed the bot, and of no others."""

import logging
import sqlite3
from functools import partial

import discord
from discord.ext import tasks
from sqlite_utils import Database

from bot.cogs.base import Cog
from bot.sending import SEND_ERRORS
from bot.store import erasing, installs

log = logging.getLogger(__name__)

SWEEP_HOURS = 6


class Housekeeping(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweeps.is_running():
            self.sweeps.start()

    async def cog_unload(self) -> None:
        self.sweeps.cancel()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        now = _now()
        await self.bot.store.write(lambda db: erasing.mark_removed(db, [guild.id], now))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.store.write(lambda db: erasing.mark_present(db, [guild.id]))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._mark(channel.id, _now())

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._mark(thread.thread_id, _now())

    @tasks.loop(hours=SWEEP_HOURS)
    async def sweeps(self) -> None:
        try:
            await self._catch_up()
            await self._erase_channels()
        except sqlite3.Error as error:
            log.warning("Old data was not swept: %s", error)

    async def _catch_up(self) -> None:
        """Finds what went while the bot was off. A server in an outage is still in its list.

        A server can play with no bot in it, so only one that had the bot can have removed it.
        An archived thread looks the same as a deleted one, until Discord is asked about it.
        """
        now, store = _now(), self.bot.store
        had_bot, with_data = await store.read(installs.with_bot), await store.read(erasing.servers)
        channels = await store.read(erasing.channels)
        present = {guild.id: guild for guild in self.bot.guilds}
        absent = {n for n in (*had_bot, *with_data) if n not in present and self._is_ours(n)}
        missing = [
            channel
            for server, channel in channels
            if (guild := present.get(server))
            and not guild.unavailable
            and not guild.get_channel_or_thread(channel)
        ]

        def work(db: Database) -> None:
            erasing.mark_present(db, present)
            erasing.mark_removed(db, absent.intersection(had_bot), now)
            erasing.erase_overdue_servers(db, absent, now)
            for channel in missing:
                erasing.mark_channel(db, channel, now)

        await store.write(work)

    async def _erase_channels(self) -> None:
        """Erases deleted channels' data, once Discord itself says that they are gone."""
        now = _now()
        overdue = await self.bot.store.read(lambda db: erasing.overdue_channels(db, now))
        for server, channel in overdue:
            if (guild := self.bot.get_guild(server)) is None or guild.unavailable:
                continue
            try:
                await self.bot.fetch_channel(channel)
            except discord.NotFound:
                await self.bot.store.write(partial(erasing.erase_channel, channel=channel))
            except SEND_ERRORS as error:
                log.info("Channel %s could not be checked, and is kept: %s", channel, error)
            else:
                await self._mark(channel, None)

    async def _mark(self, channel: int, now: float | None) -> None:
        await self.bot.store.write(lambda db: erasing.mark_channel(db, channel, now))

    def _is_ours(self, server: int) -> bool:
        """Whether this process serves a server. Others may serve other shards of the database."""
        shards = self.bot.shard_ids
        return shards is None or (server >> 22) % (self.bot.shard_count or 1) in shards


def _now() -> float:
    return discord.utils.utcnow().timestamp()

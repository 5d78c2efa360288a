"""Lists the commands in one place, globally or in one server, and takes them out of any other."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands, tasks

from bot.install import invite_link
from bot.sending import SEND_ERRORS
from bot.settings import SetupProblem
from bot.store import installs
from bot.store.workers import Store

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 5  # at start-up; discord.py can wait out a rate limit for hours
RETRY_SECONDS = 60
NO_ACCESS = (discord.Forbidden, discord.NotFound)


class CommandSync:
    """Tells Discord what the commands are, trying again until it succeeds.

    Discord keeps the commands that it has, so play need not wait for a sync that fails.
    """

    def __init__(self, bot: commands.AutoShardedBot, store: Store, server: int | None) -> None:
        self._bot, self._store, self._server = bot, store, server
        self._publishing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Makes the first try, which stops the bot only if the host's setting is wrong."""
        self._publishing = asyncio.create_task(self._publish())
        await asyncio.wait([self._publishing], timeout=PATIENCE_SECONDS)
        if self._publishing.done():
            with suppress(*SEND_ERRORS, sqlite3.Error):  # `_finish` reports these
                self._publishing.result()

    def finish(self) -> None:
        """Does the rest in the background, once the bot knows its servers."""
        if self._publishing is not None and not self._finish.is_running():
            self._finish.change_interval(seconds=RETRY_SECONDS)
            self._finish.start()

    def stop(self) -> None:
        self._finish.cancel()
        if self._publishing is not None:
            self._publishing.cancel()

    @tasks.loop()
    async def _finish(self) -> None:
        publishing, self._publishing = self._publishing, None
        try:
            await (publishing or self._publish())
            await self._clear_other_servers()
        except (*SEND_ERRORS, sqlite3.Error, SetupProblem) as error:
            log.warning("The commands were not synced, and will be tried again: %s", error)
        else:
            self._finish.stop()

    async def _publish(self) -> None:
        """Sends the commands. The new list goes up first, so a wrong setting takes nothing away."""
        tree = self._bot.tree
        if self._server is None:
            await tree.sync()
            return
        await self._store.write(partial(installs.note_commands, server=self._server, listed=True))
        server = discord.Object(self._server)
        tree.copy_global_to(guild=server)
        try:
            await tree.sync(guild=server)
        except NO_ACCESS as error:
            raise SetupProblem(
                "The bot is not in the server QUARTERDECK_GUILD_ID names: "
                f"invite it with {invite_link(self._bot)}"
            ) from error
        # Not through the tree, which would have to forget its commands to send none.
        await self._bot.http.bulk_upsert_global_commands(self._bot.application_id or 0, [])

    async def _clear_other_servers(self) -> None:
        """Takes the commands out of every server but the chosen one.

        Each is cleared once, since another database may have been the one to sync to it.
        """
        present = [guild.id for guild in self._bot.guilds]
        await self._store.write(lambda db: installs.note_bot_in(db, present))
        for server in await self._store.read(installs.listing_commands):
            if server != self._server:
                with suppress(*NO_ACCESS):
                    await self._bot.tree.sync(guild=discord.Object(server))
                cleared = partial(installs.note_commands, server=server, listed=False)
                await self._store.write(cleared)

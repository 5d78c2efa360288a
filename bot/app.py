"""Puts the bot together."""

import gc
from random import Random
from typing import Any

import discord
from discord import app_commands

from bot import install
from bot.cogs import COGS
from bot.command_sync import CommandSync
from bot.odds_process import OddsProcess
from bot.play.dispatch import Quarterdeck, apology
from bot.play.switching import WaitingImports
from bot.sending import Panels, deliver, seal
from bot.settings import HostSettings
from bot.store.files import prepare
from bot.store.turns import Turns
from bot.store.workers import Store
from bot.tracker import Tracker
from rules.refusal import Refusal, quoted

# New objects between collections. At Python's 700, nearly every command would pay for one.
COLLECT_EVERY = 10_000


class Tree(app_commands.CommandTree[Quarterdeck]):
    async def on_error(
        self, interaction: discord.Interaction[Quarterdeck], error: app_commands.AppCommandError, /
    ) -> None:
        """Answers a command that failed before it reached `bot.play`."""
        if interaction.type is discord.InteractionType.autocomplete:
            return
        cause: Exception = error
        if isinstance(error, app_commands.TransformerError):
            cause = Refusal(f"{quoted(str(error.value))} is not something that option takes.")
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed: restart Discord, and type it again.")
        await deliver(interaction, [await seal(apology(cause))], applied=False)


class Bot(Quarterdeck):
    def __init__(self, settings: HostSettings, random: Random) -> None:
        shards: dict[str, Any] = {"shard_count": settings.shard_count}
        shards["shard_ids"] = list(settings.shard_ids) if settings.shard_ids else None
        super().__init__(
            command_prefix=[],
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **shards,
        )
        self.settings, self.random = settings, random
        self.serving, self.odds, self.imports = set(), OddsProcess(), WaitingImports()
        self.store, self.turns = Store(settings.database), Turns()
        self.tracker, self.panels = Tracker(self, self.store), Panels()
        self._sync = CommandSync(self, self.store, settings.server_id)

    async def add_cogs(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self), override=True)

    async def setup_hook(self) -> None:
        await self.add_cogs()
        install.tell_host(self)
        if self.shard_ids is None or 0 in self.shard_ids:  # one process syncs for all
            await self._sync.start()

    async def on_ready(self) -> None:
        self._sync.finish()

    # Each of these can give the bot what a tracker was waiting for.

    async def on_guild_join(self, server: discord.Guild) -> None:
        self.tracker.retry(server)

    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        self.tracker.retry(role.guild)

    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        self.tracker.retry(member.guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.tracker.retry(channel.guild, channel.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.tracker.retry(thread.guild, thread.id)

    async def close(self) -> None:
        self._sync.stop()
        await self.finish_serving()
        await self.tracker.close()
        await super().close()
        await self.store.close()


def create_bot(settings: HostSettings | None = None, random: Random | None = None) -> Bot:
    """A bot that syncs its commands as it starts. It needs no token until it connects."""
    settings = settings or HostSettings.from_environment()
    prepare(settings.database)
    gc.set_threshold(max(COLLECT_EVERY, gc.get_threshold()[0]))
    return Bot(settings, random or Random())

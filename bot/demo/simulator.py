"""A simulated server with the bot in it. Only this module uses simcord's private API."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any, cast

import discord
import simcord
from simcord.results import ResponseMessage

from bot.app import Bot, create_bot
from bot.odds_process import LONGEST_SECONDS
from bot.settings import HostSettings

SETTLE_SECONDS = 0.0005  # simcord's own is 50 ms
USUAL_WORK_SECONDS = 0.1


@dataclass
class Server:
    env: simcord.Env
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    people: dict[str, simcord.MemberActor] = field(default_factory=dict)
    forms: dict[int, simcord.InteractionResult] = field(default_factory=dict)  # open, by person

    @property
    def bot(self) -> Bot:
        assert isinstance(self.env.bot, Bot)
        return self.env.bot

    def person(self, name: str) -> simcord.MemberActor:
        """The member of that name, who joins the server on first being named."""
        if name.casefold() not in self.people:
            self.people[name.casefold()] = self.guild.add_member(self.env.create_user(name))
        return self.people[name.casefold()]

    def attachment(self, url: str) -> bytes:
        return self.env.backend.cdn.get(url) or b""

    async def restart(self) -> None:
        """Starts a new bot on the same database."""
        old = self.bot
        await self.env.restart_bot(create_bot(old.settings, old.random))
        await old.store.close()

    def forget(self, finished: simcord.ChannelHandle | None = None) -> None:
        """Drops the simulator's own records, so that a long run measures only the bot."""
        backend = self.env.backend
        for record in (backend.http_requests, backend.transcript, backend.interactions):
            record.clear()
        backend.interaction_tokens.clear()
        backend.cdn._blobs.clear()
        backend._reserved_ids.clear()
        if finished is not None:
            backend.messages.pop(finished.id, None)
        for channel, messages in backend.messages.items():
            backend.messages[channel] = {n: each for n, each in messages.items() if each.pinned}

    def deliver_again(self) -> None:
        """Sends the bot the last interaction a second time, as Discord can after a reconnect."""
        events = self.env.backend.transcript
        payload = next(data for _, name, data in reversed(events) if name == "INTERACTION_CREATE")
        self.env.backend.emit("INTERACTION_CREATE", payload)

    def let_handlers_overlap(self) -> None:
        """From now on a command returns at once, and `settle` waits for all of them."""

        async def no_wait(**_: object) -> None: ...

        self._patch(no_wait)

    async def settle(self, seconds: float = LONGEST_SECONDS) -> None:
        await simcord.Env._settle_internal(self.env, timeout=seconds, idle=SETTLE_SECONDS)

    def wait_for_handlers(self) -> None:
        """From now on a command returns when the bot has done all that it set off."""

        settle = partial(simcord.Env._settle_internal, self.env, idle=SETTLE_SECONDS)

        async def wait(**options: Any) -> None:  # noqa: ANN401
            # simcord polls, which costs more than a command does, so the bot's own tasks go first.
            for _ in range(2):
                await asyncio.sleep(0)
            while busy := [each for each in self.bot.busy if not each.done()]:
                if (await asyncio.wait(busy, timeout=USUAL_WORK_SECONDS))[1]:
                    break
            await settle(**options)

        self._patch(wait)

    def _patch(self, settle: object) -> None:
        vars(self.env)["_settle_internal"] = settle


def newest_first(
    channel: simcord.ChannelHandle,
    viewer: simcord.MemberActor | None = None,
    *,
    pinned: bool = False,
) -> Iterator[discord.Message]:
    """The messages that someone can see. Unlike `history`, it builds only those that are read."""
    env = channel._env
    for _, each in sorted(env.backend.messages.get(channel.id, {}).items(), reverse=True):
        if each.visible_to(viewer.id if viewer else None) and (each.pinned or not pinned):
            yield ResponseMessage(env, each).message


def before_the_tap(result: simcord.InteractionResult) -> dict[str, Any] | None:
    """The message that was tapped, as Discord sent it with the tap."""
    number, events = str(result._interaction.id), reversed(result._env.backend.transcript)
    sent = (data for _, name, data in events if name == "INTERACTION_CREATE")
    return next((data.get("message") for data in sent if data["id"] == number), None)


def posted_since(result: simcord.InteractionResult) -> list[discord.Message]:
    """What the bot has posted by itself in an interaction's channel since that began."""
    env, interaction = result._env, result._interaction
    latest = reversed(env.backend.messages.get(interaction.channel_id, {}).values())
    since = takewhile(lambda each: each.id > interaction.id, latest)
    return [
        ResponseMessage(env, each).message
        for each in since
        if each.author_id == env.backend.bot_user.id
        and each.interaction_metadata is None
        and each.type == discord.MessageType.default.value
    ]


@asynccontextmanager
async def simulate(
    database: Path, seed: int | None = None, *, shards: int = 1
) -> AsyncIterator[Server]:
    """Runs the bot on a simulated server, with settings that cannot touch the live database."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot = create_bot(HostSettings(database=database, shard_count=shards), Random(seed))
    # Not `simcord.run`, which must be left by the task that entered it; a pytest fixture is not.
    env = simcord.Env(bot, settle_timeout=LONGEST_SECONDS + 10)
    await env.start()
    try:
        env.backend.bot_user.name = "Quarterdeck"
        guild = env.create_guild("The Harbour")
        server = Server(env, guild, guild.create_text_channel("sea-battle"))
        server.wait_for_handlers()
        await server.settle()
        yield server
    finally:
        last = cast(Bot, env.bot)
        await env.shutdown()
        await last.store.close()
    env.raise_errors()

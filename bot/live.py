"""Runs the bot against Discord until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import click
import discord

from bot.app import Bot, create_bot
from bot.settings import HostSettings, SetupProblem

log = logging.getLogger(__name__)

WHERE_TOKENS_ARE = "copy it from the Bot page of Discord's developer portal"
CLOSE_CODES = {
    4004: f"Discord closed the connection (4004), as DISCORD_TOKEN is bad: {WHERE_TOKENS_ARE}.",
    4010: (
        "Discord rejected this process's shards (4010): correct QUARTERDECK_SHARD_COUNT and "
        "QUARTERDECK_SHARD_IDS, or empty both."
    ),
    4011: (
        "Discord requires more shards for this many servers (4011): raise "
        "QUARTERDECK_SHARD_COUNT, or start again with it empty."
    ),
}


class DoNotRestart(click.ClickException):
    """A stop that a restart would not mend.

    Only the host can mend this, and Discord resets the token of a bot that keeps trying.
    """

    exit_code = 78  # EX_CONFIG, which the systemd unit in docs/hosting.md names


class Redacting(logging.Formatter):
    """Keeps the token out of every line and traceback, whoever logs it."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def run(settings: HostSettings) -> None:
    token = settings.token
    if not token:
        raise SetupProblem(f"Set DISCORD_TOKEN in the environment or .env: {WHERE_TOKENS_ARE}.")
    if not token.isascii() or not token.isprintable() or " " in token:
        raise SetupProblem(f"DISCORD_TOKEN has characters that no token has: {WHERE_TOKENS_ARE}.")
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve_until_stopped(create_bot(settings), token))
    except discord.LoginFailure:
        raise DoNotRestart(f"Discord rejected DISCORD_TOKEN: {WHERE_TOKENS_ARE}.") from None
    except discord.ConnectionClosed as error:  # discord.py reconnects after any that can pass
        other = f"Discord closed the connection for good ({error.code}): upgrade Quarterdeck."
        raise DoNotRestart(CLOSE_CODES.get(error.code, other)) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = " ".join(str(error).replace(token, "[token]").split())[:200]
        if isinstance(error, discord.HTTPException):
            raise SetupProblem(f"Discord refused a request at start-up ({cause}).") from None
        raise SetupProblem(f"Cannot reach Discord ({cause}): check the network.") from None


async def serve_until_stopped(bot: Bot, token: str) -> None:
    """Runs the bot until it is stopped.

    On SIGTERM or Ctrl-C, the commands under way are answered before it closes.
    """
    stop = asyncio.Event()
    for signalled in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, as KeyboardInterrupt
            asyncio.get_running_loop().add_signal_handler(signalled, stop.set)
    async with bot:
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    log.info("Stopped")

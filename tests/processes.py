"""The bot in processes of its own, each forked from one that has imported it already."""

import asyncio
import multiprocessing
import os
import sys
from contextlib import suppress

from bot import cli, live  # noqa: F401 - `quarterdeck run` would import it in every process
from bot.demo.simulator import simulate
from tests.stand_in.table import point_at

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
CONTEXT = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
if CAN_FORK:
    CONTEXT.set_forkserver_preload([__name__])


def start(job, *args):
    process = CONTEXT.Process(target=job, args=args, daemon=True)
    process.start()
    return process


class Player:
    """Strikes a ship over and over in one fixed channel, and tells of each answer."""

    def __init__(self, database, blows, clock):
        self._answers, theirs = CONTEXT.Pipe(duplex=False)
        with theirs:
            self.process = start(_play, database, blows, clock, theirs)

    def __iter__(self):
        """The channel of each blow, or None if it was refused, until the process ends."""
        with suppress(EOFError):
            while True:
                yield self._answers.recv()


def _play(database, blows, clock, answers):
    async def play():
        async with simulate(database) as server:
            gm, channel = server.person("GM"), server.channel
            await server.env.advance_time(clock)  # so that no two share an interaction id
            await gm.slash(channel, "ship add", name="Hulk", **{"class": "rowboat"}, hull="pool")
            await gm.slash(channel, "edit", name="Hulk", field="max hp", value="100000")
            for _ in range(blows):
                reply = await gm.slash(channel, "damage", target="Hulk", amount="6")
                answers.send(channel.id if reply.response.embeds else None)

    asyncio.run(play())


def run_the_bot(address, folder, settings):
    """`quarterdeck run` against the stand-in, with its errors written to stderr.txt there."""
    os.chdir(folder)
    for name in [each for each in os.environ if each.startswith("QUARTERDECK")]:
        del os.environ[name]
    os.environ.update(settings)
    os.dup2(os.open("stderr.txt", os.O_WRONLY | os.O_CREAT), sys.stderr.fileno())
    point_at(address)
    cli.main(["run"])

"""A table on the simulator, and the timing of commands at it."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import count
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from discord import app_commands

from benchmarks.limits import limited
from bot.demo.simulator import Server, simulate

SAMPLES, WARM_UP = 200, 10

Step = Callable[[], Awaitable[object]]


class Bench:
    """One channel, with a GM in it."""

    def __init__(self, server: Server) -> None:
        self.server, self._turns = server, count()
        self.channel = server.guild.create_text_channel("bench")

    async def do(self, command: str, /, **options: Any) -> simcord.InteractionResult:
        result = await self.server.person("GM").slash(self.channel, command, **options)
        reply = result.response
        if reply is not None and reply.ephemeral and not (reply.embeds or result.deferred):
            raise RuntimeError(f"/{command} was refused: {reply.content}")
        return result

    async def set_up(
        self, ship_class: str = "corvette", ships: int = 2, creatures: int = 0
    ) -> None:
        """A fight under way, with the first ship leaking, holed and on fire."""
        await self.do("ship add", name="Wolf", side="party", **{"class": ship_class})
        if ships > 1:
            await self.do(
                "ship add", name="Tusk", side="orcs", count=ships - 1, **{"class": "corvette"}
            )
        for number in range(creatures):
            await self.do("character add", name=f"Hand {number}", aboard="Wolf", visibility="open")
        await self.do("ship breach", ship="Wolf", severity="major")
        await self.do(
            "damage", target="Wolf", amount="17", part="C2", source="heavy-siege", dice="14"
        )
        await self.do("fire start", ship="Wolf", part="F2, F3, G3")
        await self.do("encounter start", range="medium")

    async def change(self) -> None:
        """Moves a hand to or from the buckets, which changes the tracker's line too."""
        await self.do("crew assign", ship="Wolf", bail=1 + next(self._turns) % 2)

    async def new_water_level(self) -> None:
        await self.do("edit", name="Wolf", field="water", value=f"{next(self._turns) % 240 / 10}")


@asynccontextmanager
async def harbour() -> AsyncIterator[Server]:
    @app_commands.command()
    async def nothing(interaction: discord.Interaction) -> None:
        """Answers, and does no more."""
        await interaction.response.send_message("ok")

    with TemporaryDirectory() as folder:
        async with simulate(Path(folder, "bench.db"), seed=1) as server:
            server.bot.tree.add_command(nothing)
            await server.bot.tree.sync()
            yield server


async def cost(bench: Bench, step: Step, between: Step | None = None) -> tuple[float, float]:
    """Median process CPU in ms of the step, and of a do-nothing command run in turn with it."""
    timings: tuple[list[float], list[float]] = [], []
    for _ in range(WARM_UP + SAMPLES):
        if between is not None:
            await between()
        for timed, taken in zip((step, lambda: bench.do("nothing")), timings, strict=True):
            start = time.process_time()
            await timed()
            taken.append(1000 * (time.process_time() - start))
        bench.server.forget()
    return median(timings[0][WARM_UP:]), median(timings[1][WARM_UP:])


def megabytes(measure: str) -> float:
    """This process's resident memory: VmRSS is now, and VmHWM at its peak."""
    status = Path("/proc/self/status").read_text()
    return int(status.split(f"{measure}:")[1].split()[0]) / 1024


def row(work: str, value: float, most: float, unit: str, aside: str = "") -> str:
    """Writes a figure beside its limit, as a row under `HEAD`."""
    measured = limited(value, "{:.2f}" + unit, most=most) + (f" ({aside})" if aside else "")
    return f"| {work} | {measured} | {f'{most:g}{unit}' if most < inf else ''} |"


HEAD = "| Work | Measured | At most |\n|---|---|---|"

"""How long odds take, and what they cost the other tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from math import inf
from statistics import median

from benchmarks.bench import HEAD, Bench, harbour, row
from bot.store import channels
from rules import document
from rules.commands.table import Caller, Table
from rules.core.referee import Referee
from rules.dice import Dice
from rules.odds.fights import fight_forecast

REPEATS, SAMPLES = 5, 300


async def run() -> AsyncIterator[str]:
    yield HEAD
    async with harbour() as server:
        duel, fleet, other = Bench(server), Bench(server), Bench(server)
        await duel.set_up()
        await fleet.set_up("dreadnought", ships=4)
        await other.set_up()
        for work, target, ask in (
            (
                "`/odds` for a corvette",
                1,
                partial(duel.do, "odds", target="Wolf", attacker="Tusk"),
            ),
            (
                "`/odds` for a dreadnought",
                1,
                partial(fleet.do, "odds", target="Tusk 1", attacker="Wolf"),
            ),
            ("`/forecast` for a burning corvette", inf, partial(duel.do, "forecast", ship="Wolf")),
            ("`/forecast` for two corvettes", 3, partial(duel.do, "forecast")),
            (
                "`/forecast` for a dreadnought and three corvettes",
                3,
                partial(fleet.do, "forecast"),
            ),
        ):
            yield row(work, max([await _seconds(ask) for _ in range(REPEATS)]), target, " s")
        idle = median([await _seconds(other.change) for _ in range(SAMPLES)])
        address = channels.Address(server.guild.id, duel.channel.id)
        game = document.load(
            (await server.bot.store.read(lambda db: channels.load(db, address))).document
        )
        table = Table(game, Caller(1, gm=True), Referee(Dice(server.bot.random)))
        # Asked from here, since the simulator would wait for a command to finish before the next.
        job = asyncio.create_task(server.bot.odds.ask(1, partial(fight_forecast, table, 1)))
        busy = []
        while not job.done():
            busy.append(await _seconds(other.change))
        await job
        yield row(
            "Another channel's command during a fight's forecast",
            median(busy) / idle,
            2,
            "×",
            "against its usual time",
        )


async def _seconds(step: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await step()
    return time.perf_counter() - start

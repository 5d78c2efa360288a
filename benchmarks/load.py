"""Many tables at once: how long the last one waits, and what memory they leave behind."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator

import simcord

from benchmarks.bench import HEAD, Bench, harbour, megabytes, row
from benchmarks.limits import limited

AT_ONCE, CHANNELS, CHECKPOINTS = 200, 10_000, 5


async def run() -> AsyncIterator[str]:
    yield HEAD
    async with harbour() as server:
        benches = [Bench(server) for _ in range(AT_ONCE)]
        for bench in benches:
            await bench.set_up()
        for work, command, options in (
            ("`/attack`", "attack", {"target": "Tusk", "attacker": "Wolf"}),
            ("a card with its picture", "status", {"name": "Wolf"}),
        ):
            server.forget()
            server.let_handlers_overlap()
            start, cpu = time.perf_counter(), time.process_time()
            results = [await bench.do(command, **options) for bench in benches]
            await _until_answered(results)
            seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
            await server.settle(60)
            server.wait_for_handlers()
            answered = sum(
                result.response is not None and bool(result.response.embeds or result.followups)
                for result in results
            )
            count = limited(answered, "{} answered", least=AT_ONCE)
            aside = f"{count}, {1000 * cpu / AT_ONCE:.1f} ms CPU each"
            yield row(f"{AT_ONCE} channels sending {work} at once", seconds, 3, " s", aside)


async def _until_answered(results: list[simcord.InteractionResult]) -> None:
    """Waits for every answer. The simulator's own wait would cost more than the bot does."""
    for _ in range(3_000):
        if all(result.acknowledged for result in results):
            return
        await asyncio.sleep(0.01)


async def memory() -> AsyncIterator[str]:
    """Measures the whole process's memory as channels play, the simulator's included."""
    yield HEAD
    async with harbour() as server:
        sizes = []
        for number, bench in enumerate([Bench(server) for _ in range(CHANNELS)], 1):
            await bench.do(
                "ship add", name="Wolf", **{"class": "corvette" if number % 10 else "dreadnought"}
            )
            await bench.do("encounter start")
            await bench.do("ship breach", ship="Wolf", severity="major")
            await bench.do("next")
            server.forget(bench.channel)
            if number % (CHANNELS // CHECKPOINTS) == 0:
                gc.collect()
                sizes.append(megabytes("VmRSS"))
        each = ", ".join(f"{size:.0f}" for size in sizes)
        work = f"Memory after each {CHANNELS // CHECKPOINTS:,} of {CHANNELS:,} channels have played"
        yield row(work, max(sizes), 200, " MB", each)
        yield row("and the last of those against the first", sizes[-1] / sizes[0], 1.1, "×")

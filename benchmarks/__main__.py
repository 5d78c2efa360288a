"""Prints each benchmark as a Markdown table: `python -m benchmarks [NAME ...]`."""

import asyncio
import os
import platform
import sys
from collections.abc import AsyncIterator, Callable, Iterator

from benchmarks import balance, dice, foes, load, neighbours, odds, rule_sets, speed, voyages
from benchmarks.limits import MISSED

Part = Callable[[], AsyncIterator[str] | Iterator[str]]

# Memory comes first, before the others have grown the process.
BENCHMARKS: dict[str, Part] = {
    "memory": load.memory,
    "speed": speed.run,
    "load": load.run,
    "neighbours": neighbours.run,
    "disk": neighbours.disk,
    "odds": odds.run,
    "dice": dice.run,
    "balance": balance.run,
    "foes": foes.run,
    "rules": rule_sets.run,
    "voyages": voyages.run,
}


async def main(parts: dict[str, Part]) -> None:
    """Prints every part, and then exits with an error if any of them missed a limit."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = []
    for name, part in parts.items():
        print(f"\n{name}\n")
        async for line in _lines(part):
            print(line, flush=True)
            if MISSED in line:
                missed.append(f"{name}: {line}")
    if missed:
        sys.exit("\n".join(["\nThese missed their limits:", *missed]))


async def _lines(part: Part) -> AsyncIterator[str]:
    if isinstance(lines := part(), Iterator):
        for line in lines:
            yield line
    else:
        async for line in lines:
            yield line


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(
            f"There is no benchmark {', '.join(unknown)}: choose from {', '.join(BENCHMARKS)}."
        )
    asyncio.run(main({name: BENCHMARKS[name] for name in sys.argv[1:] or BENCHMARKS}))

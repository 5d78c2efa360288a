"""How often /help answers a query that it was not tuned to: `python -m benchmarks.help`."""

import asyncio
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.simulator import simulate
from bot.views import manual

QUERIES = Path(__file__).with_name("help_queries.toml")


async def main(database: Path) -> None:
    queries = tomllib.loads(QUERIES.read_text("utf-8"))
    async with simulate(database) as server:
        found = {typed: manual.pages_for(server.bot.tree, typed) for typed in queries}
    opened = sum(bool(set(found[typed][:1]) & set(good)) for typed, good in queries.items())
    named = sum(bool(set(found[typed]) & set(good)) for typed, good in queries.items())
    print(f"Of {len(queries)} queries, {opened} open a right page, and {named} open or name one.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "help.db")))

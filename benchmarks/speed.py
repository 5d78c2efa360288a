"""What a command costs, beside one that does nothing, and how that grows."""

import time
from collections.abc import AsyncIterator
from functools import partial
from itertools import count
from math import inf

import discord
from discord import app_commands
from sqlite_utils import Database

from benchmarks.bench import HEAD, Bench, Step, cost, harbour, row
from bot.play import Transaction, serve
from bot.views.message import Message
from rules.commands.table import Show

CHANNELS, COMMANDS = 10_000, 5_000
LONGEST_FIGHT = 200


async def run() -> AsyncIterator[str]:
    yield HEAD
    async with harbour() as server:
        duel, big = Bench(server), Bench(server)
        await duel.set_up()
        await big.set_up("dreadnought")
        attack = partial(duel.do, "attack", target="Tusk", attacker="Wolf")
        undo = partial(duel.do, "undo")
        await attack()
        yield await _against_nothing("`/crew assign`, tracker included", 5, duel, duel.change, None)
        await attack()
        yield await _against_nothing(
            "`/attack` with a broadside, tracker included", 5, duel, attack, undo
        )
        yield await _against_nothing(
            "`/next`, tracker included", 5, duel, partial(duel.do, "next"), undo
        )
        await duel.do("next")
        yield await _sending_alone(duel)
        await undo()
        for name, bench, target in (("corvette", duel, 8), ("dreadnought", big, 12)):
            card = partial(bench.do, "status", name="Wolf")
            work = f"A {name}'s card with a fresh picture"
            yield await _against_nothing(work, target, bench, card, bench.new_water_level)
        async for line in _charts(Bench(server)):
            yield line
    async for line in _growth():
        yield line


async def _sending_alone(bench: Bench) -> str:
    """Times what `/next` asks of Discord, with nothing loaded, played, worded or saved."""
    reply: list[Message] = []

    def job(tx: Transaction) -> list[Message]:
        reply[:] = reply or tx.look(lambda _: Show(turn=True))
        tx.checks_tracker = True
        return reply

    @app_commands.command()
    async def again(interaction: discord.Interaction) -> None:
        """Sends the same panel again, takes the last one's buttons off, and edits the tracker."""
        await serve(interaction, job, writes=False)

    bench.server.bot.tree.add_command(again)
    await bench.server.bot.tree.sync()
    work = "The three messages of that `/next`, with no game behind them"
    return await _against_nothing(work, inf, bench, partial(bench.do, "again"), None)


async def _charts(fleet: Bench) -> AsyncIterator[str]:
    await fleet.set_up(ships=10)
    status = partial(fleet.do, "status")
    work = "`/status` with a fresh chart of ten ships"
    yield await _against_nothing(work, 12, fleet, status, fleet.new_water_level)
    yield await _replay(Bench(fleet.server))


async def _replay(fleet: Bench) -> str:
    """Times the last reply of a fight on auto, on the wall clock."""
    await fleet.do("ship add", name="Hawk", side="navy", count=4, **{"class": "corvette"})
    await fleet.do("ship add", name="Raider", side="orcs", count=6, **{"class": "longship"})
    await fleet.do("encounter start", range="far")
    await fleet.do("gm settings", auto=True)
    for rounds in count(2):
        start = time.perf_counter()
        reply = (await fleet.do("next")).response
        seconds, files = time.perf_counter() - start, reply.attachments if reply else []
        if gifs := [each for each in files if each.filename.endswith(".gif")]:
            work = f"The last round of {rounds} between ten ships, with the replay"
            size = row("and the replay's size", gifs[0].size / 1e6, 1, " MB")
            return f"{row(work, seconds, 1, ' s')}\n{size}"
        if rounds > LONGEST_FIGHT:
            break
    raise RuntimeError("The fight had no result.")


async def _against_nothing(
    work: str, target: float, bench: Bench, step: Step, between: Step | None
) -> str:
    ms, nothing = await cost(bench, step, between)
    return row(work, ms / nothing, target, "×", f"{ms:.2f} ms against {nothing:.2f}")


async def _growth() -> AsyncIterator[str]:
    """Measures how a command's cost grows with the database, the history and the game.

    Each cost is taken as a multiple of the do-nothing command's, which cancels any drift.
    """

    async def relative(bench: Bench) -> float:
        ms, nothing = await cost(bench, bench.change)
        return ms / nothing

    async with harbour() as server:
        bench = Bench(server)
        await bench.set_up()
        new = await relative(bench)
        await server.bot.store.write(partial(_clone_channel, bench.channel.id))
        yield row(
            f"`/crew assign` with {CHANNELS:,} channels stored",
            await relative(bench) / new,
            1.2,
            "×",
            "against its cost when new",
        )
        for _ in range(COMMANDS):
            await bench.change()
            server.forget()
        yield row(
            f"and then after {COMMANDS:,} commands in its channel",
            await relative(bench) / new,
            1.2,
            "×",
            "against its cost when new",
        )
        few, many = Bench(server), Bench(server)
        await few.set_up(ships=5, creatures=5)
        await many.set_up(ships=50, creatures=50)
        turns = [(await cost(b, partial(b.do, "next"), None))[0] for b in (few, many)]
        yield row("`/next` with 100 combatants against 10", turns[1] / turns[0], 10, "×")


def _clone_channel(channel: int, db: Database) -> None:
    """Copies of a real channel, each with its last ten moves."""
    for number in range(1, CHANNELS + 1):
        key = {"new": number, "old": channel}
        db.execute(
            "INSERT INTO channels SELECT :new, server_id, parent_id, gone_at, notes, game "
            "FROM channels WHERE id = :old",
            key,
        )
        for table, columns in (
            ("history", "number, user_id, public_title, gm_title, game"),
            ("log", "number, encounter, round, public_text, gm_text, stamp, chart, gist"),
        ):
            db.execute(
                f"INSERT INTO {table} SELECT :new, {columns} FROM {table} "
                "WHERE channel_id = :old ORDER BY number DESC LIMIT 10",
                key,
            )

"""No move that was answered is lost, and none is made twice."""

import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.store import files
from rules import document

ROOT = Path(__file__).parents[2]

# Plays in one fixed channel, and prints a line for each blow that the bot has answered.
PLAYER = """
import asyncio, sys
from pathlib import Path
from bot.demo.simulator import simulate

async def main(database, blows):
    async with simulate(Path(database)) as server:
        gm, channel = server.person("GM"), server.channel
        await server.env.advance_time(float(sys.argv[3]))  # so that no two share an interaction id
        await gm.slash(channel, "ship add", name="Hulk", **{"class": "rowboat"}, hull="pool")
        await gm.slash(channel, "edit", name="Hulk", field="max hp", value="100000")
        for _ in range(int(blows)):
            reply = await gm.slash(channel, "damage", target="Hulk", amount="6")
            print(channel.id if reply.response.embeds else "refused", flush=True)

asyncio.run(main(*sys.argv[1:3]))
"""


def start_player(database, blows, clock):
    command = [sys.executable, "-c", PLAYER, str(database), str(blows), str(clock)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def blows_stored(database):
    """Each blow of 6 takes 1 hit point past the hull's DR."""
    files.prepare(database)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        ((text,),) = db.execute("SELECT game FROM channels").fetchall()
    return document.load(text).ships[0].hull.damage


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs kill -9")
def test_killed_at_any_moment_the_database_holds_every_answered_move(tmp_path):
    database, random, stored = tmp_path / "game.db", Random(1), 0
    for attempt in range(6):
        with start_player(database, 10_000, attempt) as player:
            answered = [player.stdout.readline() for _ in range(random.randint(1, 40))]
            sum(range(random.randrange(150_000)))  # so that the kill lands anywhere in a command
            player.send_signal(signal.SIGKILL)
            answered += player.stdout.readlines()
        assert "refused\n" not in answered
        before, stored = stored, blows_stored(database)
        assert stored - before in (len(answered), len(answered) + 1)


def test_two_processes_on_one_file_lose_no_update(tmp_path):
    database = tmp_path / "game.db"
    players = [start_player(database, 150, clock) for clock in (1, 2)]
    answered = [line for player in players for line in player.communicate()[0].split()]
    assert len(set(answered)) == 1, "they must play in the same channel, and never be refused"
    assert blows_stored(database) == len(answered) == 300


def test_bots_that_start_at_once_on_a_new_file_all_open_it(tmp_path):
    with ThreadPoolExecutor(4) as starting:
        for attempt in range(60):
            database = tmp_path / f"{attempt}.db"
            list(starting.map(files.prepare, [database] * 4))
            with closing(sqlite3.connect(database)) as db:
                assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_commands_racing_in_one_channel_lose_no_update(chat):
    await chat.run("/ship add name:Hulk class:corvette hull:pool")
    chat.server.let_handlers_overlap()
    gm = chat.server.person("GM")
    results = [await gm.slash(chat.channel, "damage", target="Hulk", amount="6") for _ in range(40)]
    assert not results[-1].acknowledged
    await chat.server.settle()
    assert chat["Hulk"].hull.hp == 160
    assert len({result.response.embeds[0].description for result in results}) == 40


async def test_an_interaction_delivered_twice_is_applied_once_even_across_a_restart(chat):
    await chat.run("/ship add name:Hulk class:corvette hull:pool\n/damage target:Hulk amount:15")
    said = len(chat.channel.history())
    for restart in (False, True):
        if restart:
            await chat.server.restart()
        chat.server.deliver_again()
        await chat.server.settle()
        assert chat["Hulk"].hull.hp == 190
        assert len(chat.channel.history()) == said

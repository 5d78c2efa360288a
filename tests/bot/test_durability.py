"""No move that was answered is lost, and none is made twice."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from random import Random

from bot.store import files
from rules import document
from tests.processes import Player


def blows_stored(database):
    """Each blow of 6 takes 1 hit point past the hull's DR."""
    files.prepare(database)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        ((text,),) = db.execute("SELECT game FROM channels").fetchall()
    return document.load(text).ships[0].hull.damage


def test_killed_at_any_moment_the_database_holds_every_answered_move(tmp_path):
    database, random, stored = tmp_path / "game.db", Random(1), 0
    for attempt in range(6):
        player = Player(database, 10_000, attempt)
        answered = [*islice(player, random.randint(1, 40))]
        sum(range(random.randrange(150_000)))  # so that the kill lands anywhere in a command
        player.process.kill()
        answered += player
        assert answered
        assert None not in answered
        before, stored = stored, blows_stored(database)
        assert stored - before in (len(answered), len(answered) + 1)


def test_two_processes_on_one_file_lose_no_update(tmp_path):
    database = tmp_path / "game.db"
    players = [Player(database, 150, clock) for clock in (1, 2)]
    answered = [each for player in players for each in player]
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

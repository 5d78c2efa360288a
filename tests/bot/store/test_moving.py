"""`quarterdeck move`."""

import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.simulator import simulate
from bot.store import channels, files, history, installs, moving
from bot.store.library import Shelf
from tests.chat import Chat

SERVERS = [number << 22 for number in (4, 5, 6, 7)]  # on shards 0 to 3 of 4


@pytest.fixture(autouse=True)
def four_servers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files.prepare(tmp_path / "a.db")
    with closing(files.connect(tmp_path / "a.db")) as db:
        installs.note_bot_in(db, SERVERS)
        for server in SERVERS:
            channel = channels.load(db, channels.Address(server, server + 1))
            channels.save(db, channel)
            move, entry = (
                history.UndoStep(1, 9, "", "Spy added"),
                history.LogEntry(0, 0, "", "Spy added"),
            )
            history.record(db, channel, channel.document, move, entry)
            Shelf(db, server, 9).put("Spy", "character", "{}")


def move(line):
    return CliRunner().invoke(main, ["move", *line.split()])


def contents(name):
    """Every table's rows, so that a new table cannot be left behind unnoticed."""
    with closing(sqlite3.connect(name)) as db:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'"
        tables = [table for (table,) in db.execute(query)]
        return {table: set(db.execute(f"SELECT * FROM {table}")) for table in tables}


def servers(name):
    return sorted(row[0] for row in contents(name)["servers"])


def test_shards_move_out_whole_and_move_back():
    whole = contents("a.db")
    assert all(whole.values())
    assert "Moved 2 servers" in move("a.db b.db --shard 1 --shard 3 --shard-count 4").output
    assert (servers("a.db"), servers("b.db")) == (SERVERS[::2], SERVERS[1::2])
    assert {
        table: rows | contents("b.db")[table] for table, rows in contents("a.db").items()
    } == whole
    move("b.db a.db")
    assert contents("a.db") == whole
    assert not any(contents("b.db").values())


def test_a_server_moves_by_its_id_and_one_that_is_not_there_is_named():
    assert "no data for 77" in move(f"a.db b.db --server {SERVERS[2]} --server 77").output
    assert servers("b.db") == [SERVERS[2]]


def test_a_move_cut_short_loses_nothing_and_can_be_finished(monkeypatch):
    def fail_at_the_source(db, _):
        if db.execute("SELECT * FROM servers").fetchall():
            raise sqlite3.OperationalError("disk I/O error")

    whole = contents("a.db")
    with monkeypatch.context() as patch:
        patch.setattr(moving, "_erase", fail_at_the_source)
        assert "still has every server" in move("a.db b.db").output
    assert "add --replace" in move("a.db b.db").output
    assert contents("a.db") == whole
    move("a.db b.db --replace")
    assert (servers("a.db"), contents("b.db")) == ([], whole)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("none.db b.db", "no database at none.db"),
        ("a.db ./a.db", "the same file"),
        ("a.db b.db --server 77", "no such server"),
        ("a.db b.db --shard 1", "together"),
        ("a.db b.db --shard-count 4", "together"),
        ("a.db b.db --shard 4 --shard-count 4", "below"),
        ("a.db missing/b.db", "Cannot open the database missing/b.db"),
    ],
)
def test_a_mistake_gets_one_line_and_moves_nothing(tmp_path, line, cause):
    result = move(line)
    (said,) = result.output.splitlines()
    assert (result.exit_code, cause in said) == (1, True)
    assert servers("a.db") == SERVERS
    assert not (tmp_path / "b.db").exists()


async def test_a_fight_goes_on_in_the_other_database(tmp_path):
    async with simulate(tmp_path / "old.db") as server:
        await Chat(server).run("/encounter sample\n/ship breach ship:Petrel severity:major")
    move("old.db a.db")
    async with simulate(tmp_path / "a.db") as server:
        server.person("GM")
        await server.env.advance_time(60)  # or the simulator would repeat its interaction ids
        assert "Undone: Petrel: major breach" in await Chat(server).gm("/undo")

"""Moves servers' data from one database to another."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from bot.settings import SetupProblem
from bot.store import installs
from bot.store.files import BUSY_SECONDS, connect, empty_wal, prepare
from rules.refusal import listed

_IN_ITS_CHANNELS = "channel_id IN (SELECT id FROM channels WHERE server_id = ?)"

# A server's rows in each table, parents first. Sizes are counted afresh as the rows arrive.
ROWS = {
    "servers": "id = ?",
    "channels": "server_id = ?",
    "history": _IN_ITS_CHANNELS,
    "log": _IN_ITS_CHANNELS,
    "library": "server_id = ?",
    "installs": "server_id = ?",
}


def move_servers(
    source: Path, target: Path, wanted: Callable[[int], bool], *, replace: bool = False
) -> list[int]:
    """Moves servers to another database, and says which.

    Returns those moved. The target commits first, so a kill cannot lose a server.
    """
    if not source.is_file():
        raise SetupProblem(f"There is no database at {source}.")
    if target.exists() and target.samefile(source):
        raise SetupProblem(f"{source} and {target} are the same file: name two databases.")
    prepare(source)
    try:
        with closing(connect(source)) as old:
            old.execute("BEGIN IMMEDIATE")
            servers = [n for (n,) in old.execute("SELECT id FROM servers ORDER BY id") if wanted(n)]
            if not servers:
                raise SetupProblem(f"{source} holds no such server, so nothing was moved.")
            _copy(old, target, servers, replace=replace)
            _erase(old, servers)
            old.execute("COMMIT")
            empty_wal(old, BUSY_SECONDS)
    except sqlite3.Error as error:
        raise SetupProblem(
            f"The move failed ({error}), and {source} still has every server."
        ) from error
    return servers


def _copy(old: Database, target: Path, servers: list[int], *, replace: bool) -> None:
    prepare(target)
    with closing(connect(target)) as new:
        new.execute("BEGIN IMMEDIATE")
        there = {number for (number,) in new.execute("SELECT id FROM servers")}
        if (clashes := sorted(there.intersection(servers))) and not replace:
            raise SetupProblem(
                f"{target} already has data for {listed(map(str, clashes), most=4)}, so nothing "
                "was moved: add --replace to overwrite it."
            )
        _erase(new, servers)
        for server in servers:
            for table, theirs in ROWS.items():
                rows = old.execute(f"SELECT * FROM {table} WHERE {theirs}", [server])
                blanks = ", ".join("?" * len(rows.description))
                new.conn.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
        new.execute("COMMIT")


def _erase(db: Database, servers: list[int]) -> None:
    db.conn.executemany("DELETE FROM servers WHERE id = ?", [(each,) for each in servers])
    installs.forget(db, servers)

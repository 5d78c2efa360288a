"""The database file: opening it safely, upgrading it and copying it."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from bot.settings import SetupProblem
from bot.store.schema import migrations
from rules import document

BUSY_SECONDS = 5
OWNER_ONLY = 0o600


def connect(path: Path) -> Database:
    connection = sqlite3.connect(path.absolute(), timeout=BUSY_SECONDS, isolation_level=None)
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA synchronous = FULL")  # a move that was answered survives a power cut
    db.execute("PRAGMA secure_delete = ON")  # what is erased does not linger in the file
    return db


def prepare(path: Path) -> None:
    """Creates or upgrades the database. An upgrade copies it first; a newer one is not touched."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, OWNER_ONLY))
        with closing(connect(path)) as db:
            db.execute("BEGIN IMMEDIATE")  # another process may be starting too
            applied, pending = migrations.applied(db), migrations.pending(db)
            known = len(migrations.pending(Database(memory=True)))
            (game_format,) = db.execute("PRAGMA user_version").fetchone()
            if not applied and set(db.table_names()) - {migrations.migrations_table}:
                raise SetupProblem(
                    f"{path} is another program's: set QUARTERDECK_DB to a new file."
                )
            if len(applied) + len(pending) > known or game_format > document.VERSION:
                raise SetupProblem(f"{path} was made by a newer Quarterdeck: upgrade this one.")
            path.chmod(OWNER_ONLY)
            if applied and (pending or game_format < document.VERSION):
                step = pending[0].name if pending else f"format-{document.VERSION}"
                copy = path.with_name(f"{path.name}.before-{step}")
                copy.unlink(missing_ok=True)
                back_up(path, copy)
            migrations.apply(db)
            db.execute(f"PRAGMA user_version = {document.VERSION}")
            db.execute("COMMIT")
            _write_ahead(db)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupProblem(
            f"Cannot open the database {path} ({cause}): set QUARTERDECK_DB to a file that you "
            "can write, in a folder that exists."
        ) from error


def _write_ahead(db: Database) -> None:
    """SQLite does not wait for the lock that this switch needs, so it is asked again."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def back_up(path: Path, target: Path) -> None:
    """A consistent copy, even while the bot is writing. It never replaces a file."""
    if not path.is_file():
        raise SetupProblem(f"There is no database at {path}: set QUARTERDECK_DB to the bot's.")
    try:
        os.close(os.open(target, os.O_CREAT | os.O_EXCL | os.O_WRONLY, OWNER_ONLY))
    except OSError as error:
        raise SetupProblem(f"Cannot create {target} ({error.strerror}): choose another.") from error
    try:
        with closing(connect(path)) as db, closing(sqlite3.connect(target)) as copy:
            if not migrations.applied(db):
                raise sqlite3.DatabaseError("it is not a Quarterdeck database")
            db.conn.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
    except sqlite3.Error as error:
        target.unlink()
        raise SetupProblem(f"Cannot copy {path} ({error}): no backup was made.") from error

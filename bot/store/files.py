"""The database file: opening it safely, upgrading it and copying it."""

import errno
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from bot.settings import SetupProblem
from bot.store.schema import migrations
from rules import document

BUSY_SECONDS = 5
OWNER_ONLY = 0o600
WAL_PAGES, WAL_BYTES = 500, 2_500_000  # a checkpoint falls due at 2 MB, and trims the file


def connect(path: Path) -> Database:
    connection = sqlite3.connect(path.absolute(), timeout=BUSY_SECONDS, isolation_level=None)
    db = Database(connection, execute_plugins=False)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA synchronous = FULL")  # a move that was answered survives a power cut
    db.execute("PRAGMA secure_delete = ON")  # what is erased does not linger in the file
    db.execute(f"PRAGMA wal_autocheckpoint = {WAL_PAGES}")
    db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
    return db


def empty_wal(db: Database, patience: float) -> bool:
    """Empties the write-ahead log. False if it is still in use after so many seconds."""
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
    try:
        busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:  # what came before is committed, and must not be reported as failed
        return False
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual}")
    return not busy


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
    """Turns on the write-ahead log, asking again, since SQLite does not wait for its lock."""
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
    """A consistent copy, even while the bot is writing. It never replaces a file.

    The copy gets its name only once it is whole, so one that is killed cannot pass for a backup.
    """
    if not path.is_file():
        raise SetupProblem(f"There is no database at {path}: set QUARTERDECK_DB to the bot's.")
    try:
        _require_free(target)
        with tempfile.TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent) as folder:
            draft = Path(folder, "copy")
            draft.touch(OWNER_ONLY)
            _copy(path, draft)
            _require_free(target)
            draft.rename(target)
    except OSError as error:
        raise SetupProblem(f"Cannot create {target} ({error.strerror}): choose another.") from error
    except sqlite3.Error as error:
        raise SetupProblem(f"Cannot copy {path} ({error}): no backup was made.") from error


def _require_free(name: Path) -> None:
    if os.path.lexists(name):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))


def _copy(path: Path, draft: Path) -> None:
    with closing(connect(path)) as db, closing(sqlite3.connect(draft)) as copy:
        if not migrations.applied(db):
            raise sqlite3.DatabaseError("it is not a Quarterdeck database")
        db.conn.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file

"""Marks what Discord no longer has, and erases it once the grace period is over."""

from collections.abc import Collection, Iterable

from sqlite_utils import Database

from bot.store import installs

GRACE_DAYS = 30
GRACE_SECONDS = GRACE_DAYS * 24 * 60 * 60


def servers(db: Database) -> list[int]:
    return [number for (number,) in db.execute("SELECT id FROM servers")]


def channels(db: Database) -> list[tuple[int, int]]:
    """Each server, and channel or thread, that has data and is not marked as gone."""
    return db.execute("SELECT server_id, id FROM channels WHERE gone_at IS NULL").fetchall()


def mark_present(db: Database, numbers: Collection[int]) -> None:
    """Notes that the bot is in these servers, so that any marked as gone are back."""
    installs.note_bot_in(db, numbers)
    db.conn.executemany(
        "UPDATE servers SET gone_at = NULL WHERE id = ? AND gone_at IS NOT NULL",
        [(number,) for number in numbers],
    )


def mark_removed(db: Database, numbers: Collection[int], now: float) -> None:
    """Marks these servers as gone.

    Each removal marks a server once, so play after it, with no bot, lifts the mark for good.
    """
    installs.forget(db, numbers)
    db.conn.executemany(
        "UPDATE servers SET gone_at = ? WHERE id = ? AND gone_at IS NULL",
        [(now, number) for number in numbers],
    )


def mark_channel(db: Database, channel: int, now: float | None) -> None:
    """Marks a channel as gone. Its threads go with it. With no time, it is still there."""
    for column in ("id", "parent_id"):
        db.execute(f"UPDATE channels SET gone_at = ? WHERE {column} = ?", [now, channel])


def overdue_channels(db: Database, now: float) -> list[tuple[int, int]]:
    query = "SELECT server_id, id FROM channels WHERE gone_at <= ?"
    return db.execute(query, [now - GRACE_SECONDS]).fetchall()


def erase_overdue_servers(db: Database, among: Iterable[int], now: float) -> None:
    rows = [(number, now - GRACE_SECONDS) for number in among]
    db.conn.executemany("DELETE FROM servers WHERE id = ? AND gone_at <= ?", rows)


def erase_channel(db: Database, channel: int) -> None:
    db.execute("DELETE FROM channels WHERE id = ?", [channel])

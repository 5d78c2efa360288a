"""Undo by snapshot, and the log as text.

A move's row holds the game on its far side: as it was before while the move stands, and as it
was after once it is undone. Undo and redo are then the same swap.
"""

import zlib
from itertools import starmap

from msgspec import Struct
from sqlite_utils import Database

from bot.store import sizes
from bot.store.channels import Channel

MOST_UNDONE = 50
MOST_LOGGED = 2_000
THE_BOT = 0  # the user of a step that holds the turns played on auto after a move
MOST_BYTES = 8 * sizes.MB  # of a channel's history, and of its log


class UndoStep(Struct, frozen=True):
    number: int
    user: int
    public_title: str  # blank when the channel was told nothing
    gm_title: str


class LogEntry(Struct, frozen=True):
    encounter: int  # 0 outside one
    round: int
    public_text: str
    gm_text: str
    stamp: int | None = None  # the interaction that made it
    chart: bytes | None = None  # what the channel was shown, if a round opened
    gist: str | None = None  # for a recap


def record(db: Database, channel: Channel, before: str, move: UndoStep, entry: LogEntry) -> None:
    """Adds a move, which ends the chance to redo. The channel must have been saved."""
    here = channel.address.channel
    for table in ("history", "log"):
        db.execute(f"DELETE FROM {table} WHERE channel_id = ? AND number >= ?", [here, move.number])
    db.execute(
        "DELETE FROM log WHERE channel_id = ? AND number <= ?", [here, move.number - MOST_LOGGED]
    )
    db.execute(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)",
        [here, move.number, move.user, move.public_title, move.gm_title, _packed(before)],
    )
    db.execute(
        """DELETE FROM history WHERE channel_id = ?1 AND number < (
            SELECT number FROM history WHERE channel_id = ?1 AND user_id != ?2
            ORDER BY number DESC LIMIT 1 OFFSET ?3)""",
        [here, THE_BOT, MOST_UNDONE - 1],
    )
    when, extras = (entry.encounter, entry.round), (entry.stamp, entry.chart, entry.gist)
    gm_text = None if entry.gm_text == entry.public_text else entry.gm_text
    db.execute(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [here, move.number, *when, entry.public_text, gm_text, *extras],
    )
    for table, size in sizes.of_channel(db, here).items():
        if size > MOST_BYTES:
            _drop_oldest(db, table, here, move.number)


def _drop_oldest(db: Database, table: str, channel: int, newest: int) -> None:
    """Drops a table's oldest rows until it is within its size. The newest move always stays."""
    oldest = f"SELECT min(number) FROM {table} WHERE channel_id = ?1"
    drop = f"DELETE FROM {table} WHERE channel_id = ?1 AND number = ({oldest}) AND number < ?2"
    while sizes.of_channel(db, channel)[table] > MOST_BYTES:
        if not db.execute(drop, [channel, newest]).rowcount:
            return


def moves(db: Database, channel: Channel, *, undone: bool = False) -> list[list[UndoStep]]:
    """The moves that stand, or else those undone: nearest first, each with the bot's step."""
    rows = db.execute(
        f"""SELECT number, user_id, public_title, gm_title FROM history
        WHERE channel_id = ? AND number {">" if undone else "<="} ? ORDER BY number""",
        [channel.address.channel, channel.notes.move],
    )
    found: list[list[UndoStep]] = []
    for step in starmap(UndoStep, rows):
        if step.user != THE_BOT or not found:
            found.append([])
        found[-1].append(step)
    return found if undone else found[::-1]


def swap(db: Database, channel: Channel, *moves: UndoStep) -> None:
    """For each in turn, undoes the last move that stands, or redoes the first that does not."""
    where, game = "WHERE channel_id = ? AND number = ?", _packed(channel.document)
    for move in moves:
        key = [channel.address.channel, move.number]
        (other,) = db.execute(f"SELECT game FROM history {where}", key).fetchone()
        db.execute(f"UPDATE history SET game = ? {where}", [game, *key])
        game = other
        channel.notes.move = move.number - (move.number == channel.notes.move)
    channel.document = zlib.decompress(game).decode()


def fight_starts(db: Database, channel: Channel) -> list[int]:
    """The first move that is kept of each fight, oldest first."""
    rows = db.execute(
        """SELECT min(number) FROM log WHERE channel_id = ? AND number <= ? AND encounter
        GROUP BY encounter ORDER BY 1""",
        [channel.address.channel, channel.notes.move],
    )
    return [number for (number,) in rows]


def told(
    db: Database, channel: Channel, first: int, last: int, *, gm: bool
) -> list[tuple[int, str]]:
    """The round and the text of each of these moves, as the GM or the channel heard it."""
    text = "coalesce(gm_text, public_text)" if gm else "public_text"
    return db.execute(
        f"""SELECT round, {text} FROM log
        WHERE channel_id = ? AND number BETWEEN ? AND ? AND {text} != '' ORDER BY number""",
        [channel.address.channel, first, last],
    ).fetchall()


def told_at(db: Database, channel: Channel, first: int, last: int, *, gm: bool) -> list[str]:
    """The text of each step that still stands, from one interaction to another."""
    text = "coalesce(gm_text, public_text)" if gm else "public_text"
    rows = db.execute(
        f"""SELECT {text} FROM log
        WHERE channel_id = ? AND number <= ? AND stamp BETWEEN ? AND ? AND {text} != ''
        ORDER BY number""",
        [channel.address.channel, channel.notes.move, first, last],
    )
    return [each for (each,) in rows]


def fight_began(db: Database, channel: Channel, last: int) -> tuple[int, int]:
    """The number and the stamp of the first move of the fight that this move is in."""
    first, stamp = db.execute(
        """SELECT min(number), stamp FROM log WHERE channel_id = ?1 AND number <= ?2
        AND encounter = ?3""",
        [channel.address.channel, last, channel.notes.encounters],
    ).fetchone()
    return last + 1 if first is None else first, stamp or 0


def last_move_of(db: Database, channel: Channel, user: int, last: int) -> tuple[int, int]:
    """The number and the stamp of their latest that the channel heard of, or zeros."""
    row = db.execute(
        """SELECT number, coalesce(stamp, 0) FROM history JOIN log USING (channel_id, number)
        WHERE channel_id = ? AND number <= ? AND user_id = ? AND public_title != ''
        ORDER BY number DESC LIMIT 1""",
        [channel.address.channel, last, user],
    ).fetchone()
    return (row[0], row[1]) if row else (0, 0)


def heard(db: Database, channel: Channel, first: int, last: int) -> list[tuple[int, str]]:
    """The number and the gist of each of these moves."""
    return db.execute(
        """SELECT number, gist FROM log
        WHERE channel_id = ? AND number BETWEEN ? AND ? AND gist != '' ORDER BY number""",
        [channel.address.channel, first, last],
    ).fetchall()


def charts(db: Database, channel: Channel, encounter: int) -> list[bytes]:
    """The charts of one fight that stand, the earliest first."""
    rows = db.execute(
        """SELECT chart FROM log WHERE channel_id = ? AND number <= ? AND encounter = ?
        AND chart IS NOT NULL ORDER BY number""",
        [channel.address.channel, channel.notes.move, encounter],
    )
    return [each for (each,) in rows]


def _packed(game: str) -> bytes:
    return zlib.compress(game.encode(), level=1)

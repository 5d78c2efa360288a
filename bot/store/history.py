"""Undo by snapshot, and the log as text.

A move's row holds the game on its far side: as it was before while the move stands, and as it
was after once it is undone. Undo and redo are then the same swap.
"""

from dataclasses import dataclass

from sqlite_utils import Database

from bot.store.channels import Channel

MOST_UNDONE = 50
MOST_LOGGED = 2_000


@dataclass(frozen=True)
class Move:
    number: int
    user: int
    public_title: str  # blank when the channel was told nothing
    gm_title: str


@dataclass(frozen=True)
class Entry:
    encounter: int  # 0 outside one
    round: int
    public_text: str
    gm_text: str


def record(db: Database, channel: Channel, before: str, move: Move, entry: Entry) -> None:
    """A new move ends the chance to redo. The channel must have been saved."""
    here = channel.address.channel
    for table, kept in (("history", MOST_UNDONE), ("log", MOST_LOGGED)):
        db.execute(f"DELETE FROM {table} WHERE channel_id = ? AND number >= ?", [here, move.number])
        db.execute(
            f"DELETE FROM {table} WHERE channel_id = ? AND number <= ?", [here, move.number - kept]
        )
    db.execute(
        "INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)",
        [here, move.number, move.user, move.public_title, move.gm_title, before],
    )
    gm_text = None if entry.gm_text == entry.public_text else entry.gm_text
    db.execute(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)",
        [here, move.number, entry.encounter, entry.round, entry.public_text, gm_text],
    )


def moves(db: Database, channel: Channel, first: int, last: int) -> list[Move]:
    rows = db.execute(
        """SELECT number, user_id, public_title, gm_title FROM history
        WHERE channel_id = ? AND number BETWEEN ? AND ? ORDER BY number""",
        [channel.address.channel, first, last],
    )
    return [Move(*row) for row in rows]


def swap(db: Database, channel: Channel, move: Move) -> None:
    """Undoes the last move that stands, or redoes the first that does not."""
    key = [channel.address.channel, move.number]
    where = "WHERE channel_id = ? AND number = ?"
    (other,) = db.execute(f"SELECT game FROM history {where}", key).fetchone()
    db.execute(f"UPDATE history SET game = ? {where}", [channel.document, *key])
    channel.document = other
    channel.notes.move = move.number - (move.number == channel.notes.move)


def latest_fight(db: Database, channel: Channel, *, gm: bool) -> list[tuple[int, str]]:
    """Each round and text of the latest encounter, or of everything if there has been none."""
    text = "coalesce(gm_text, public_text)" if gm else "public_text"
    standing = "channel_id = :channel AND number <= :move"
    return db.execute(
        f"""SELECT round, {text} FROM log WHERE {standing} AND {text} != ''
        AND encounter = (SELECT max(encounter) FROM log WHERE {standing}) ORDER BY number""",
        {"channel": channel.address.channel, "move": channel.notes.move},
    ).fetchall()

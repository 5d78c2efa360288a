"""The tables, as migrations. Add one for each change, and never edit one that has shipped."""

import zlib

from sqlite_utils import Database, Migrations

migrations = Migrations("quarterdeck")


@migrations()
def first_tables(db: Database) -> None:
    for statement in (
        "CREATE TABLE servers (id INTEGER PRIMARY KEY, gm_role INTEGER, gone_at REAL)",
        """CREATE TABLE channels (
            id INTEGER PRIMARY KEY,
            server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
            parent_id INTEGER,
            gone_at REAL,
            notes TEXT NOT NULL,
            game TEXT NOT NULL)""",
        "CREATE INDEX channels_by_server ON channels (server_id)",
        "CREATE INDEX threads_by_parent ON channels (parent_id) WHERE parent_id IS NOT NULL",
        """CREATE TABLE history (
            channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
            number INTEGER NOT NULL,
            user_id INTEGER NOT NULL,
            public_title TEXT NOT NULL,
            gm_title TEXT NOT NULL,
            game TEXT NOT NULL,
            PRIMARY KEY (channel_id, number))""",
        """CREATE TABLE log (
            channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
            number INTEGER NOT NULL,
            encounter INTEGER NOT NULL,
            round INTEGER NOT NULL,
            public_text TEXT NOT NULL,
            gm_text TEXT,
            PRIMARY KEY (channel_id, number))""",
        """CREATE TABLE library (
            server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
            user_id INTEGER NOT NULL,
            key TEXT NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            game TEXT NOT NULL,
            PRIMARY KEY (server_id, user_id, key))""",
    ):
        db.execute(statement)


@migrations()
def settings_on_the_game(db: Database) -> None:
    """Moves a setting from the notes to the game, and to every snapshot, so no undo loses it."""
    path = "'$.creature_visibility'"
    chosen = f"SELECT id, json_extract(notes, {path}) AS v FROM channels WHERE v IS NOT NULL"
    game = "json_set(game, '$.game.settings', json_object('creature_visibility', ?))"
    for channel, visibility in db.execute(chosen).fetchall():
        db.execute(f"UPDATE history SET game = {game} WHERE channel_id = ?", [visibility, channel])
        db.execute(
            f"UPDATE channels SET game = {game}, notes = json_remove(notes, {path}) WHERE id = ?",
            [visibility, channel],
        )


@migrations()
def installs_table(db: Database) -> None:
    """Adds the table of servers that have the bot.

    Until now any server without the bot counted as gone. Only a tracker shows that it had it.
    """
    for statement in (
        """CREATE TABLE installs (
            server_id INTEGER PRIMARY KEY,
            has_bot INTEGER NOT NULL DEFAULT FALSE,
            may_list_commands INTEGER NOT NULL DEFAULT TRUE)""",
        """INSERT INTO installs (server_id, has_bot) SELECT id, id IN (
            SELECT server_id FROM channels WHERE json_extract(notes, '$.pin.message') IS NOT NULL)
            FROM servers""",
        """UPDATE servers SET gone_at = NULL
            WHERE id IN (SELECT server_id FROM installs WHERE NOT has_bot)""",
        # The advice that these GMs were given may have been of no use to them.
        """UPDATE channels SET notes = json_remove(notes, '$.pin.warned')
            WHERE json_extract(notes, '$.pin.warned')""",
    ):
        db.execute(statement)


@migrations()
def packed_history(db: Database) -> None:
    """Turns the history's snapshots into zlib blobs."""
    db.conn.create_function("pack", 1, lambda text: zlib.compress(text.encode(), 1))
    db.execute("UPDATE history SET game = pack(game)")


@migrations()
def counted_sizes(db: Database) -> None:
    """Adds running totals of bytes, so that no command has to add up a server's rows."""
    whole = "{row}.channels + {row}.history + {row}.log"
    for statement in (
        """CREATE TABLE server_sizes (
            server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
            bytes INTEGER NOT NULL DEFAULT 0)""",
        """CREATE TABLE channel_sizes (
            channel_id INTEGER PRIMARY KEY REFERENCES channels ON DELETE CASCADE,
            server_id INTEGER NOT NULL,
            channels INTEGER NOT NULL DEFAULT 0,
            history INTEGER NOT NULL DEFAULT 0,
            log INTEGER NOT NULL DEFAULT 0)""",
        "INSERT INTO server_sizes (server_id) SELECT id FROM servers",
        "INSERT INTO channel_sizes (channel_id, server_id) SELECT id, server_id FROM channels",
        """CREATE TRIGGER server_added AFTER INSERT ON servers BEGIN
            INSERT INTO server_sizes (server_id) VALUES (new.id); END""",
    ):
        db.execute(statement)
    _keep_total(db, "channel_sizes", whole, "server_sizes.bytes", "server_id = {row}.server_id")
    game, texts = _bytes("game"), _bytes("public_text", "gm_text")
    opening = "INSERT INTO channel_sizes (channel_id, server_id) VALUES (new.id, new.server_id);"
    _keep_total(db, "channels", game, "channel_sizes.channels", "channel_id = {row}.id", opening)
    _keep_total(db, "history", game, "channel_sizes.history", "channel_id = {row}.channel_id")
    _keep_total(db, "log", texts, "channel_sizes.log", "channel_id = {row}.channel_id")
    _keep_total(db, "library", game, "server_sizes.bytes", "server_id = {row}.server_id")


@migrations()
def details_and_charts(db: Database) -> None:
    """Adds to the log what the Details button reads, and each round's chart for the replay."""
    for statement in (
        "ALTER TABLE log ADD COLUMN stamp INTEGER",
        "ALTER TABLE log ADD COLUMN chart BLOB",
        *(f"DROP TRIGGER log_{event}_counted" for event in ("insert", "update", "delete")),
        "UPDATE channel_sizes SET log = 0",
    ):
        db.execute(statement)
    size = _bytes("public_text", "gm_text", "chart")
    _keep_total(db, "log", size, "channel_sizes.log", "channel_id = {row}.channel_id")


@migrations()
def recaps(db: Database) -> None:
    """Adds to the log the few lines that the channel read, for those who were away."""
    for statement in (
        "ALTER TABLE log ADD COLUMN gist TEXT",
        *(f"DROP TRIGGER log_{event}_counted" for event in ("insert", "update", "delete")),
        "UPDATE channel_sizes SET log = 0",
    ):
        db.execute(statement)
    size = _bytes("public_text", "gm_text", "chart", "gist")
    _keep_total(db, "log", size, "channel_sizes.log", "channel_id = {row}.channel_id")


@migrations()
def stamped_panels(db: Database) -> None:
    """Drops the note of which Undo was used, since a panel's stamp now says so."""
    db.execute("UPDATE channels SET notes = json_remove(notes, '$.undone_from')")


def _bytes(*columns: str) -> str:
    """SQL for a row's size: these columns, and a round 100 for the rest."""
    lengths = (f"coalesce(length(CAST({{row}}.{each} AS BLOB)), 0)" for each in columns)
    return " + ".join(["100", *lengths])


def _keep_total(
    db: Database, table: str, size: str, total: str, owner: str, opening: str = ""
) -> None:
    """Adds a table's rows to a total, now and as they change. `opening` precedes a new row's."""
    totals, column = total.split(".")
    old, new = size.format(row="old"), size.format(row="new")
    db.execute(
        f"""UPDATE {totals} SET {column} = {column} + (
        SELECT coalesce(sum({new}), 0) FROM {table} AS new WHERE {totals}.{owner.format(row="new")})
        """
    )
    for event, row, first, change in (
        ("INSERT", "new", opening, new),
        ("UPDATE", "new", "", f"{new} - ({old})"),
        ("DELETE", "old", "", f"-({old})"),
    ):
        db.execute(
            f"""CREATE TRIGGER {table}_{event.lower()}_counted AFTER {event} ON {table} BEGIN
            {first} UPDATE {totals} SET {column} = {column} + {change}
            WHERE {owner.format(row=row)}; END"""
        )

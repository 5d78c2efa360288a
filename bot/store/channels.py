"""Each channel's game, and the notes kept beside it, which no undo touches."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Struct
from sqlite_utils import Database

from rules import document
from rules.core.record import Record
from rules.game import Game

MOST_TAUGHT, MOST_NAMED = 200, 100


class Pin(Record, kw_only=True):
    """The tracker's message."""

    message: int | None = None
    encounter: int = 0
    pinned: bool = False
    refused_with: int | None = None  # the bot's permissions when Discord last said no
    warned: bool = False
    outdated: int | None = None  # an earlier tracker that has yet to be marked as over


class Taps(Record, kw_only=True):
    """Which panels are out of date: those stamped with a count lower than is noted here."""

    count: int = 0
    for_all: int = 0
    overtaken: dict[int, int] = {}  # by an entry in the order, or by a person


class Held(Record):
    """The public half of a secret command, until a tap sends it."""

    stamp: int
    move: int
    taps: int
    message: bytes


class Notes(Record, kw_only=True):
    since: int = 0  # the interaction that began these notes; older buttons were another game's
    gms: list[int] = []
    player_dice: bool = False
    last_id: int = 0
    encounters: int = 0
    move: int = 0  # the number of the last move that stands; any later ones were undone
    revision: int = 0  # goes up with every move, undo and redo
    answered: list[int] = []  # the latest interactions, so that none is applied twice
    untold: dict[int, str] = {}  # by move: what befell hidden things, until a GM has read it
    taught: list[str] = []  # a digest of each person and explanation that they have had
    pin: Pin = msgspec.field(default_factory=Pin)
    taps: Taps = msgspec.field(default_factory=Taps)
    held: list[Held] = []
    people: dict[int, str] = {}  # the names of those who have played or been named, latest last

    def meet(self, people: dict[int, str]) -> None:
        """Notes what these people are called now."""
        others = [each for each in self.people.items() if each[0] not in people]
        self.people = dict([*others, *people.items()][-MOST_NAMED:])


class Address(Struct, frozen=True):
    server: int
    channel: int
    parent: int | None = None  # a thread's


class Channel(Struct):
    address: Address
    notes: Notes
    document: str
    gm_role: int | None


_notes = msgspec.json.Decoder(Notes)


def load(db: Database, address: Address) -> Channel:
    """Loads a channel. A new thread has its parent's GMs and settings, and an empty game."""
    role = db.execute("SELECT gm_role FROM servers WHERE id = ?", [address.server]).fetchone()
    query = "SELECT notes, game FROM channels WHERE id = ?"
    if (row := db.execute(query, [address.channel]).fetchone()) is not None:
        return Channel(address, _notes.decode(row[0]), row[1], role and role[0])
    notes, game = Notes(), Game()
    if (row := db.execute(query, [address.parent]).fetchone()) is not None:
        parent = _notes.decode(row[0])
        notes.gms, notes.player_dice = parent.gms, parent.player_dice
        notes.people = parent.people
        game.settings = document.load(row[1]).settings
    return Channel(address, notes, document.dump(game), role and role[0])


def played_in(db: Database, server: int, channel: int) -> Channel | None:
    """Another channel of this server, if it has a game of its own."""
    query = "SELECT 1 FROM channels WHERE id = ? AND server_id = ?"
    found = db.execute(query, [channel, server]).fetchone()
    return load(db, Address(server, channel)) if found else None


def notes_of(db: Database, channel: int | None) -> Notes | None:
    row = db.execute("SELECT notes FROM channels WHERE id = ?", [channel]).fetchone()
    return _notes.decode(row[0]) if row else None


def save(db: Database, channel: Channel) -> None:
    """Saves a channel, which also shows that neither it nor its server is gone."""
    address = channel.address
    touch_server(db, address.server)
    db.execute(
        """INSERT INTO channels (id, server_id, parent_id, notes, game) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE
        SET notes = excluded.notes, game = excluded.game, gone_at = NULL""",
        [address.channel, address.server, address.parent, _json(channel.notes), channel.document],
    )


@contextmanager
def amending(db: Database, channel: int) -> Iterator[Notes]:
    """Gives a channel's notes to be changed, and saves them. Those of an erased one stay gone."""
    notes = notes_of(db, channel) or Notes()
    yield notes
    db.execute("UPDATE channels SET notes = ? WHERE id = ?", [_json(notes), channel])


def save_pin(db: Database, channel: int, pin: Pin) -> None:
    with amending(db, channel) as notes:
        notes.pin = pin


def save_taught(db: Database, channel: int, keys: list[str]) -> None:
    with amending(db, channel) as notes:
        notes.taught = [*notes.taught, *keys][-MOST_TAUGHT:]


def touch_server(db: Database, server: int) -> None:
    db.execute(
        """INSERT INTO servers (id) VALUES (?)
        ON CONFLICT (id) DO UPDATE SET gone_at = NULL WHERE gone_at IS NOT NULL""",
        [server],
    )


def set_gm_role(db: Database, server: int, role: int | None) -> None:
    touch_server(db, server)
    db.execute("UPDATE servers SET gm_role = ? WHERE id = ?", [role, server])


def _json(notes: Notes) -> str:
    return msgspec.json.encode(notes).decode()

"""The database behind a chat, and the people and messages that need more than a script line."""

import pickle
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import discord

from bot.demo.acting import controls
from bot.demo.simulator import newest_first
from rules import document
from tests.chat import Heard
from tests.crowded import crowded


def database(chat):
    return closing(sqlite3.connect(chat.server.bot.settings.database))


def everything_stored(chat):
    with database(chat) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return [
            f"{name} {row}" for (name,) in tables for row in db.execute(f"SELECT * FROM {name}")
        ]


def rows(chat, table):
    with database(chat) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def checkpoint(chat):
    """Returns a function that puts the whole database back as it is now."""
    copy = sqlite3.connect(":memory:")
    with database(chat) as db:
        db.backup(copy)

    def restore():
        with database(chat) as db:
            db.execute("PRAGMA synchronous = OFF")
            copy.backup(db)

    return restore


async def with_role(chat, name, role=None, **permissions):
    """Brings someone to the server with a role, which is returned."""
    server = chat.server
    role = role or server.guild.create_role(name, permissions=discord.Permissions(**permissions))
    user = server.env.create_user(name)
    server.people[name.casefold()] = server.guild.add_member(user, roles=[role])
    await server.settle()
    return role


async def click(chat, who, heard, label):
    """A button of one reply in particular, however old, by the start of its label."""
    for message in heard.messages:
        for each in controls(message):
            if (getattr(each, "label", None) or "").startswith(label):
                person = chat.server.person(who)
                return chat.heard(await person.click(message, custom_id=each.custom_id))
    raise AssertionError(f"no {label} button in: {heard}")


def keep_old_panels(chat):
    """As when a second tap is made before Discord has taken the buttons away."""
    chat.server.bot.panels.replace = AsyncMock()
    chat.server.bot.panels.edit_for = lambda *_, **__: None


async def bring_in(chat, text):
    data = text.encode() if isinstance(text, str) else text
    return await chat.slash("GM", "gm import", file=("game.json", data))


async def crowded_channel(chat):
    """The crowded fight, with Player as its player."""
    heard = await bring_in(chat, document.dump(crowded(chat.server.person("Player").id).game))
    assert not heard.refusal, heard


def without_a_worker(chat):
    """Works out odds in this process, which spares a test the start of another.

    The question and its answer are still pickled, as they are on their way to a worker and back.
    """

    async def ask(_, question):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(question))()))

    chat.server.bot.odds.ask = ask


def pinned(chat):
    return Heard(chat.server, [*newest_first(chat.channel, pinned=True)][::-1])

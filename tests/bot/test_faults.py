"""When the database or our own code fails, people are told the truth and the bot carries on."""

import sqlite3
from contextlib import closing

import pytest

pytestmark = pytest.mark.faulty

BREACH = "/ship breach ship:Wolf severity:minor"


def breaches(chat):
    return len(chat["Wolf"].hull.breaches)


async def on_the_writer(chat, pragma):
    await chat.server.bot.store.write(lambda db: db.execute(pragma).fetchall())


async def test_a_full_disk_changes_nothing(wolf):
    await on_the_writer(wolf, "PRAGMA max_page_count = 1")
    before = wolf.stored
    refusal = (await wolf.gm("/ship add name:Titan class:dreadnought count:9")).refusal
    assert "Nothing was changed" in refusal
    assert "disk is full" in refusal
    assert wolf.stored == before
    await on_the_writer(wolf, "PRAGMA max_page_count = 100000")
    assert "added" in await wolf.gm("/ship add name:Titan class:dreadnought count:9")


async def test_a_read_only_database_can_still_be_read(wolf):
    await on_the_writer(wolf, "PRAGMA query_only = ON")
    refusal = (await wolf.gm(BREACH)).refusal
    assert "Nothing was changed" in refusal
    assert "readonly" in refusal
    assert "Water 0/50" in await wolf.gm("/status name:Wolf")


async def test_a_locked_database_refuses_moves_but_not_looks(wolf):
    await on_the_writer(wolf, "PRAGMA busy_timeout = 20")
    with closing(sqlite3.connect(wolf.server.bot.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is locked" in (await wolf.gm(BREACH)).refusal
        assert "Water 0/50" in await wolf.gm("/status name:Wolf")
    assert breaches(wolf) == 0
    await wolf.gm(BREACH)
    assert breaches(wolf) == 1


async def test_a_bug_in_a_rule_saves_nothing(wolf, monkeypatch):
    monkeypatch.setattr("rules.moves.turns.fights.settle", lambda *_: 1 / 0)
    assert "Nothing was changed" in (await wolf.gm(BREACH)).refusal
    assert breaches(wolf) == 0


async def test_a_picture_that_cannot_be_drawn_leaves_the_card(wolf, monkeypatch):
    monkeypatch.setattr("bot.sending.envelope.draw", lambda *_: 1 / 0)
    heard = await wolf.gm("/status name:Wolf")
    assert "Water 0/50" in heard
    assert not heard.files

"""The `quarterdeck` command as a host uses it. No test here connects to anything."""

import asyncio
import logging
import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import discord
import pytest
import simcord
from click.testing import CliRunner
from sqlite_utils import Database, Migrations

from bot import live
from bot.app import Bot, create_bot
from bot.cli import main
from bot.demo.simulator import simulate
from bot.settings import HostSettings, SetupProblem
from bot.store import files, schema
from tests.chat import Chat

TOKEN = "not.a.real-token"
ROOT = Path(__file__).parents[2]


@pytest.fixture
def quarterdeck(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with a Discord that rejects every token."""

    async def reject(bot, token):
        raise discord.LoginFailure(f"Improper token {token}")

    monkeypatch.chdir(tmp_path)
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("QUARTERDECK", "DISCORD"))}
    monkeypatch.setattr(os, "environ", clean)
    monkeypatch.setattr(Bot, "start", reject)

    def run(*arguments, **environment):
        os.environ.update(environment)
        return CliRunner().invoke(main, arguments)

    return run


def one_line(result):
    (line,) = result.output.splitlines()
    assert result.exit_code == (78 if "Discord rejected" in line else 1)
    return line


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({}, "Set DISCORD_TOKEN"),
        ({"QUARTERDECK_SERVER_MB": "0"}, "QUARTERDECK_SERVER_MB must be at least 1"),
        ({"DISCORD_TOKEN": TOKEN}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "two words"}, "characters that no token has"),
        ({"DISCORD_TOKEN": TOKEN, "QUARTERDECK_DB": "no/such/folder.db"}, "set QUARTERDECK_DB"),
        ({"DISCORD_TOKEN": TOKEN, "QUARTERDECK_GUILD_ID": "mine"}, "QUARTERDECK_GUILD_ID must be"),
        ({"DISCORD_TOKEN": TOKEN, "QUARTERDECK_SHARD_IDS": "0,1"}, "below QUARTERDECK_SHARD_COUNT"),
    ],
)
def test_a_bad_setting_gets_one_line_that_says_what_to_do(quarterdeck, environment, advice):
    line = one_line(quarterdeck("run", **environment))
    assert advice in line
    assert TOKEN not in line


def test_the_example_env_works_as_windows_saves_it(quarterdeck, tmp_path):
    example = (
        (ROOT / ".env.example").read_text().replace("DISCORD_TOKEN=", f'DISCORD_TOKEN = "{TOKEN}"')
    )
    (tmp_path / ".env").write_bytes(example.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "Discord rejected" in one_line(quarterdeck("run"))
    assert HostSettings.from_environment() == HostSettings(token=TOKEN)


def test_a_file_that_is_no_database_is_refused_untouched(quarterdeck, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary, " * 100)
    line = one_line(quarterdeck("run", DISCORD_TOKEN=TOKEN, QUARTERDECK_DB="notes.txt"))
    assert "not a database" in line
    assert (tmp_path / "notes.txt").read_text() == "Dear diary, " * 100


def test_the_token_is_kept_out_of_logs_and_tracebacks():
    try:
        raise ValueError(TOKEN)
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "Bot %s", (TOKEN,), sys.exc_info())
    assert live.Redacting(TOKEN).format(record).count("[token]") == 2
    assert TOKEN not in repr(HostSettings(token=TOKEN))


def test_the_live_bot_never_imports_the_simulator():
    probe = "import sys, bot.cli; print('simcord' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True) == "False\n"


async def test_two_shards_in_two_bots_share_one_database(tmp_path):
    for shard in (0, 1):
        bot = create_bot(HostSettings(tmp_path / "game.db", shard_count=2, shard_ids=(shard,)))
        async with simcord.run(bot, strict_sync=False) as env:
            synced = any(request.method == "PUT" for request in env.http_requests)
            guilds = [env.create_guild(shard_id=each) for each in (0, 1)]
            channel = guilds[shard].create_text_channel("sea")
            gm = guilds[shard].add_member(env.create_user("GM"))
            added = await gm.slash(
                channel, "ship add", name=f"Ship {shard}", **{"class": "corvette"}
            )
            assert f"Ship {shard}" in added.response.embeds[0].title
            assert [guild.id for guild in bot.guilds] == [guilds[shard].id]
            assert synced == (shard == 0)
        await bot.store.close()
    with closing(sqlite3.connect(tmp_path / "game.db")) as db:
        assert db.execute("SELECT gone_at FROM servers").fetchall() == [(None,), (None,)]


async def test_one_bot_serves_servers_on_both_of_two_shards(tmp_path):
    async with simulate(tmp_path / "game.db", shards=2) as server:
        for shard in (0, 1):
            guild = server.env.create_guild(shard_id=shard)
            gm, channel = (
                guild.add_member(server.env.create_user("GM")),
                guild.create_text_channel("sea"),
            )
            assert (await gm.slash(channel, "encounter sample")).response.embeds
            assert server.bot.get_guild(guild.id).shard_id == shard


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
async def test_sigterm_closes_the_bot(tmp_path, monkeypatch):
    bot = create_bot(HostSettings(tmp_path / "game.db", shard_count=1))

    async def start(_):
        os.kill(os.getpid(), signal.SIGTERM)
        await asyncio.Event().wait()

    monkeypatch.setattr(bot, "start", start)
    await live.serve_until_stopped(bot, TOKEN)
    assert bot.stopping
    assert bot.is_closed()


async def test_a_stop_answers_the_command_under_way_and_refuses_the_next(chat):
    await chat.run("/ship add name:Hulk class:corvette hull:pool")
    server, gm = chat.server, chat.server.person("GM")
    server.let_handlers_overlap()
    under_way = await gm.slash(chat.channel, "damage", target="Hulk", amount="15")
    while not server.bot.serving:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await asyncio.sleep(0)
    await server.bot.finish_serving()
    assert "HP 190/200" in chat.heard(under_way)
    server.wait_for_handlers()
    assert "restarting" in (await chat.gm("/damage target:Hulk amount:15")).refusal


@pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")
async def test_the_database_and_its_backup_are_their_owners_alone(chat, tmp_path):
    await chat.run("/ship add name:Wolf class:corvette")
    files.back_up(tmp_path / "test.db", tmp_path / "copy.db")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["test.db", "test.db-wal", "test.db-shm", "copy.db"], 0o600)


async def test_a_backup_taken_mid_fight_restores_the_game_and_its_history(tmp_path, quarterdeck):
    async with simulate(tmp_path / "quarterdeck.db") as server:
        chat = Chat(server)
        await chat.run("/encounter sample\n/ship breach ship:Petrel severity:major")
        assert quarterdeck("backup", "copy.db").exit_code == 0
        then = chat.stored
        await chat.run("/remove name:Petrel")
    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "copy.db", tmp_path / "restored/quarterdeck.db")
    async with simulate(tmp_path / "restored/quarterdeck.db") as server:
        server.person("GM")
        await server.env.advance_time(60)  # or the simulator would repeat its interaction ids
        chat = Chat(server)
        assert chat.stored == then
        assert "Undone: Petrel: major breach" in await chat.gm("/undo")


def test_a_backup_never_replaces_a_file_or_invents_a_database(quarterdeck, tmp_path):
    assert "There is no database" in one_line(quarterdeck("backup", "copy.db"))
    (tmp_path / "quarterdeck.db").touch()
    assert "not a Quarterdeck database" in one_line(quarterdeck("backup", "copy.db"))
    files.prepare(tmp_path / "quarterdeck.db")
    assert "File exists" in one_line(quarterdeck("backup", "quarterdeck.db"))


def later_migrations(step):
    migrations = Migrations("quarterdeck")
    for each in schema.migrations.pending(Database(memory=True)):
        migrations(name=each.name)(each.fn)
    migrations(name="later")(step)
    return migrations


def tables(path):
    with closing(sqlite3.connect(path)) as db:
        return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def test_an_upgrade_copies_the_database_first_and_an_older_bot_leaves_it_alone(
    tmp_path, monkeypatch
):
    path = tmp_path / "game.db"
    files.prepare(path)
    with monkeypatch.context() as patch:
        patch.setattr(
            files, "migrations", later_migrations(lambda db: db.execute("CREATE TABLE extra (x)"))
        )
        files.prepare(path)
    assert tables(path) - tables(tmp_path / "game.db.before-later") == {"extra"}
    upgraded = path.read_bytes()
    with pytest.raises(SetupProblem, match="newer Quarterdeck"):
        files.prepare(path)
    assert path.read_bytes() == upgraded


def test_a_new_game_format_counts_as_an_upgrade_too(tmp_path, monkeypatch):
    files.prepare(tmp_path / "game.db")
    with monkeypatch.context() as patch:
        patch.setattr("rules.document.VERSION", 99)
        files.prepare(tmp_path / "game.db")
    files.prepare(tmp_path / "game.db.before-format-99")
    with pytest.raises(SetupProblem, match="newer Quarterdeck"):
        files.prepare(tmp_path / "game.db")


def test_an_upgrade_that_fails_changes_nothing(tmp_path, monkeypatch):
    def broken(db):
        db.execute("DROP TABLE log")
        db.execute("no such statement")

    files.prepare(tmp_path / "game.db")
    monkeypatch.setattr(files, "migrations", later_migrations(broken))
    with pytest.raises(SetupProblem):
        files.prepare(tmp_path / "game.db")
    assert "log" in tables(tmp_path / "game.db")


def test_the_command_reference_is_up_to_date(quarterdeck):
    written = (ROOT / "docs/commands.md").read_text("utf-8")
    assert quarterdeck("commands").output == written, "run: quarterdeck commands > docs/commands.md"

import logging
import shutil
from contextlib import AsyncExitStack
from unittest.mock import patch

import pytest

from bot.demo.simulator import simulate
from bot.store.files import prepare
from rules.odds.trials import Trials
from tests.bot import quick
from tests.chat import Chat
from tests.stand_in.service import Service
from tests.stand_in.table import Table, point_at

quick.hasten_the_simulator()
quick.share_what_every_bot_makes_alike()
quick.hasten_the_sync()
quick.never_wait_for_the_disk()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A database with its tables made, for each chat to copy."""
    prepare(path := tmp_path_factory.mktemp("empty") / "empty.db")
    return path


@pytest.fixture
def few_trials(monkeypatch):
    """For a test that asks for odds in this process, and does not look at the figures."""
    monkeypatch.setattr(Trials, "spent", property(lambda trials: trials._copies > 50))


@pytest.fixture
async def chat(tmp_path, empty_database, caplog, request):
    """The real bot on the simulator, with seeded dice. An internal error fails the test."""
    async with AsyncExitStack() as running:
        with patch("bot.app.prepare", lambda _: None):  # it is done, but for a restart
            database = shutil.copy(empty_database, tmp_path / "test.db")
            server = await running.enter_async_context(simulate(database, seed=1))
        yield Chat(server)
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("faulty"):
        assert not errors, errors[0].exc_info


@pytest.fixture
async def wolf(chat):
    """A chat with a GM and one corvette."""
    await chat.run("/ship add name:Wolf class:corvette")
    return chat


@pytest.fixture
async def service(monkeypatch):
    """The stand-in for Discord, with discord.py pointed at it."""
    service = Service()
    await service.start()
    point_at(service.address, monkeypatch.setattr)
    yield service
    await service.stop()


@pytest.fixture
async def stand_in(service, tmp_path, caplog):
    """The real bot, not yet started, on the stand-in. An internal error fails the test."""
    table = Table(service, tmp_path / "test.db")
    yield table
    await table.stop()
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, errors[0].exc_info

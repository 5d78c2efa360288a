import logging
import shutil
from contextlib import AsyncExitStack
from unittest.mock import patch

import pytest
from hypothesis import settings

from bot.demo.simulator import simulate
from bot.store.files import prepare
from rules.odds.trials import Trials
from tests import quick
from tests.chat import Chat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
quick.hasten_the_simulator()
quick.share_what_every_bot_makes_alike()
quick.hasten_the_sync()
quick.never_wait_for_the_disk()
quick.collect_garbage_seldom()


def pytest_collection_finish():
    quick.collect_garbage_seldom()


def pytest_collection_modifyitems(items):
    """Puts the longest tests first, so that no worker is left with one at the end."""
    items.sort(key=lambda each: each.path.name != "test_random_play.py")


def pytest_sessionfinish():
    quick.collect_garbage_seldom()  # or pytest would go through all that the run has kept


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

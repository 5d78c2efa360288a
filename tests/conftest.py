import logging
import shutil

import pytest
from hypothesis import settings

from bot.demo.simulator import simulate
from bot.store.files import prepare
from tests import quick
from tests.chat import Chat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
quick.hasten_the_simulator()
quick.share_what_every_bot_makes_alike()
quick.skip_reading_the_commands_back()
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
async def chat(tmp_path, empty_database, caplog, request, monkeypatch):
    """The real bot on the simulator, with seeded dice. An internal error fails the test."""
    monkeypatch.setattr("bot.store.workers.connect", quick.connect_without_waiting_for_the_disk)
    async with simulate(shutil.copy(empty_database, tmp_path / "test.db"), seed=1) as server:
        yield Chat(server)
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("faulty"):
        assert not errors, errors[0].exc_info

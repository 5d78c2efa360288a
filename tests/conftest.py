import logging

import pytest
from hypothesis import settings

from bot.demo.simulator import simulate
from tests.chat import Chat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def chat(tmp_path, caplog, request):
    """The real bot on the simulator, with seeded dice. An internal error fails the test."""
    async with simulate(tmp_path / "test.db", seed=1) as server:
        yield Chat(server)
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("faulty"):
        assert not errors, errors[0].exc_info

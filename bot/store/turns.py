"""Makes channels take turns at something that they share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct, field

from rules.refusal import Refusal

MOST_WAITING = 500


class _Queue(Struct):
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Turns:
    """Lets through one job at a time from each channel, in the order that they came.

    So a job waits behind one from each other channel at most, however many those have sent.
    """

    def __init__(self) -> None:
        self._queues: dict[int, _Queue] = {}

    @asynccontextmanager
    async def take(self, channel: int) -> AsyncIterator[None]:
        """Waits for a channel's turn. Channel 0 is the bot's own work, which is never refused."""
        queue = self._queues.setdefault(channel, _Queue())
        if channel and queue.length >= MOST_WAITING:
            raise Refusal(
                f"This channel has {MOST_WAITING} commands waiting: let them finish, and try again."
            )
        queue.length += 1
        try:
            async with queue.lock:
                yield
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[channel]

    async def finish(self) -> None:
        """Waits for the jobs that are queued now."""
        for queue in list(self._queues.values()):
            async with queue.lock:
                pass

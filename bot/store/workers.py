"""Runs SQL off the event loop: one thread writes, and another reads without waiting for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from sqlite_utils import Database

from bot.store.files import connect, empty_wal
from bot.store.turns import Turns

T = TypeVar("T")

ERASABLE = ("servers", "channels", "library")
WAIT_FOR_READERS_SECONDS = 0.2
ASK_AGAIN_SECONDS = 1


class Store:
    def __init__(self, path: Path) -> None:
        self._reader, self._writer = _Worker(path, "BEGIN"), _Writer(path)
        self._wiping: asyncio.Task[None] | None = None

    async def write(self, work: Callable[[Database], T], channel: int = 0) -> T:
        """Runs work as one transaction. The lock is taken first, so no update is lost."""
        result = await self._writer.transact(work, channel)
        if self._writer.erased and self._wiping is None:
            await self._writer.run(lambda: self._writer.wipe(WAIT_FOR_READERS_SECONDS))
            if self._writer.erased and self._wiping is None:
                self._wiping = asyncio.create_task(self._wipe_when_free())
        return result

    async def read(self, work: Callable[[Database], T], channel: int = 0) -> T:
        return await self._reader.transact(work, channel)

    async def close(self) -> None:
        """Finishes the work already queued."""
        for worker in (self._reader, self._writer):
            await worker.turns.finish()
        if self._wiping is not None:
            self._wiping.cancel()
        for worker in (self._reader, self._writer):
            await worker.run(worker.disconnect)

    async def _wipe_when_free(self) -> None:
        """Empties the write-ahead log once it is free.

        A long reader, such as a backup, holds on to the write-ahead log. No move waits.
        """
        try:
            while self._writer.erased:
                await asyncio.sleep(ASK_AGAIN_SECONDS)
                await self._writer.run(lambda: self._writer.wipe(0))
        finally:
            self._wiping = None


class _Worker:
    """A thread with its own connection, at which channels take turns."""

    def __init__(self, path: Path, begin: str) -> None:
        self._path, self._begin = path, begin
        self._thread = ThreadPoolExecutor(1, "store")
        self._db: Database | None = None
        self.turns = Turns()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, job)

    async def transact(self, work: Callable[[Database], T], channel: int) -> T:
        async with self.turns.take(channel):
            return await self.run(lambda: self._transact(work))

    def disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _connect(self) -> Database:
        return connect(self._path)

    def _transact(self, work: Callable[[Database], T]) -> T:
        if self._db is None:
            self._db = self._connect()
        connection = self._db.conn
        connection.execute(self._begin)
        try:
            result = work(self._db)
            connection.execute("COMMIT")
        except BaseException:
            connection.rollback()
            raise
        return result


class _Writer(_Worker):
    """The worker that writes.

    It notices when people's data is erased, since the write-ahead log still has a copy.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path, "BEGIN IMMEDIATE")
        self.erased = False

    def wipe(self, patience: float) -> None:
        self.erased = self._db is not None and not empty_wal(self._db, patience)

    def _connect(self) -> Database:
        db = super()._connect()
        db.conn.create_function("note_erasure", 0, self._note_erasure)
        for table in ERASABLE:
            db.execute(
                f"CREATE TEMP TRIGGER {table}_erased AFTER DELETE ON main.{table} "
                "BEGIN SELECT note_erasure(); END"
            )
        return db

    def _note_erasure(self) -> None:
        self.erased = True

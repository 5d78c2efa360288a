"""Works out odds in a process of their own: in a thread they would slow every other table.

Each job gets a new process, so one that dies or hangs takes nothing else with it.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar, cast

from bot.odds_worker import OUT_OF_TIME
from rules.refusal import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 8
MOST_CPU_SECONDS = 15  # a last resort: the rules count their work, and stop well before
LONGEST_SECONDS = 100  # on the clock; a full queue of these still fits in a reply's 15 minutes
WORKER = [sys.executable, "-P", "-m", "bot.odds_worker"]


class OddsProcess:
    def __init__(self) -> None:
        self._asking: set[int] = set()
        self._runner = ThreadPoolExecutor(max(1, (os.cpu_count() or 2) // 2), "odds")

    async def ask(self, person: int, question: Callable[[], T]) -> T:
        """Works out a question in a worker process.

        `question` must pickle: a `partial` of a function in `rules.odds`.
        """
        if person in self._asking:
            raise Refusal("Your last question is still being worked out: wait for its answer.")
        if len(self._asking) >= MOST_WAITING:
            raise Refusal("Too many people are asking for odds: try again in a few seconds.")
        self._asking.add(person)
        try:
            loop = asyncio.get_running_loop()
            answer = await loop.run_in_executor(self._runner, _consult, question)
        finally:
            self._asking.discard(person)
        if isinstance(answer, Refusal):
            raise answer
        return cast(T, answer)


def _consult(question: Callable[[], object]) -> object:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    paths = [str(Path(__file__).parents[1]), *filter(None, sys.path)]
    try:
        done = subprocess.run(
            WORKER,
            input=pickle.dumps((MOST_CPU_SECONDS, question)),
            capture_output=True,
            check=True,
            timeout=LONGEST_SECONDS,
            env=environment | {"PYTHONPATH": os.pathsep.join(paths)},
        )
    except (subprocess.SubprocessError, OSError) as error:
        if getattr(error, "returncode", None) == OUT_OF_TIME:
            return Refusal("That is too big to work out: ask about fewer or smaller combatants.")
        told = getattr(error, "stderr", None) or b""
        log.error("The odds worker failed: %s\n%s", error, told.decode(errors="replace"))
        return Refusal("The odds could not be worked out, and nothing was changed: try again.")
    return pickle.loads(done.stdout)

"""The far side of `bot.odds_process`: one pickled question in, and its answer out."""

import gc
import os
import pickle
import sys
import threading
import time

from rules.refusal import Refusal

OUT_OF_TIME = 3  # an exit status


def main() -> None:
    gc.disable()  # the rules make no cycles, and this process is short-lived
    cpu_seconds, question = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_stop_after, args=[cpu_seconds], daemon=True).start()
    try:
        answer = question()
    except Refusal as refusal:
        answer = refusal
    pickle.dump(answer, sys.stdout.buffer)


def _stop_after(cpu_seconds: float) -> None:
    """Ends the process once it has used its share of CPU.

    It counts only time spent working, so a busy host delays an answer but does not lose it.
    """
    while (left := cpu_seconds - time.process_time()) > 0:
        time.sleep(left)
    os._exit(OUT_OF_TIME)


if __name__ == "__main__":
    main()

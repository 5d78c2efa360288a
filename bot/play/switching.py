"""Holds an import that is for other rules than the channel's, until its GM switches to them."""

from bot.play.transaction import Job, Transaction
from bot.views.message import Message, whisper
from rules.commands.campaign.gm import switch_rules

MOST_WAITING = 100  # each holds a stat block's text


class WaitingImports:
    """The imports that were asked about, by their interactions. A restart forgets them."""

    def __init__(self) -> None:
        self._jobs: dict[int, Job] = {}

    def keep(self, stamp: int, job: Job) -> None:
        self._jobs[stamp] = job
        if len(self._jobs) > MOST_WAITING:
            del self._jobs[next(iter(self._jobs))]

    def after_switching(self, stamp: int, rules: str) -> Job:
        """The job that switches, and then imports. If the import is refused, neither is done."""
        waiting = self._jobs.pop(stamp, None)

        def job(tx: Transaction) -> list[Message]:
            switched = tx.move(lambda table: switch_rules(table, rules))
            if waiting is None:
                return [*switched, whisper("I no longer have that: load or import it again.")]
            return [*switched, *waiting(tx)]

        return job

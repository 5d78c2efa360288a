"""The ship's log and her accounts: the latest lines in full, and all gold by its heading."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from rules.core.record import Bonus, Count, Record

LINES_KEPT, LONGEST_LINE = 120, 200


class Account(StrEnum):
    OPENING = "at the start"
    PLUNDER = "plunder"
    PRIZES = "prizes"
    RANSOMS = "ransoms"
    SALES = "cargo sold"
    PURCHASES = "cargo bought"
    STORES = "stores"
    SHIPYARD = "shipyard"
    HANDS = "hands"
    FORTUNE = "luck at sea"
    AIM = "the aim"
    OTHER = "other"


class LogLine(Record, array_like=True):
    day: Count
    text: Annotated[str, Meta(max_length=LONGEST_LINE)]
    gold: Bonus = 0
    notable: bool = False  # it belongs in the story of the voyage


class Logbook(Record, kw_only=True):
    lines: list[LogLine] = []
    totals: dict[Account, int] = {}
    miles: Count = 0

    @property
    def balance(self) -> int:
        return sum(self.totals.values())

    @property
    def brought_forward(self) -> int:
        """The gold of the lines that are no longer kept."""
        return self.balance - sum(each.gold for each in self.lines)

    def write(self, day: int, text: str, *, notable: bool = False) -> None:
        self.lines = [*self.lines[1 - LINES_KEPT :], LogLine(day, text[:LONGEST_LINE], 0, notable)]

    def enter(self, account: Account, gold: int) -> None:
        """Enters gold against the last line."""
        if gold:
            self.lines[-1].gold += gold
            self.totals[account] = self.totals.get(account, 0) + gold

"""The ship's log and her accounts: the latest lines in full, and all gold by its heading."""

import re
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.record import Count, Record

LINES_KEPT, LONGEST_LINE = 120, 200
_LINE = re.compile(
    rf"^([0-9]{{1,7}}) ([+-][0-9]{{1,8}}) ([*-]) (.{{0,{LONGEST_LINE}}})\n", re.MULTILINE
)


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


class LogLine(Struct, frozen=True):
    day: int
    gold: int
    notable: bool  # it belongs in the story of the voyage
    text: str

    def __str__(self) -> str:
        return f"{self.day} {self.gold:+} {'*' if self.notable else '-'} {self.text}\n"


class Logbook(Record, kw_only=True):
    """A ship's log. Its lines are one text, which a move loads and saves without reading it."""

    written: Annotated[str, Meta(max_length=LINES_KEPT * (LONGEST_LINE + 30))] = ""
    totals: dict[Account, int] = {}
    miles: Count = 0

    @property
    def lines(self) -> list[LogLine]:
        return _read(self.written)

    @property
    def is_legible(self) -> bool:
        whole = "".join(map(str, lines := self.lines)) == self.written
        return whole and 0 < len(lines) <= LINES_KEPT

    @property
    def balance(self) -> int:
        return sum(self.totals.values())

    @property
    def brought_forward(self) -> int:
        """The gold of the lines that are no longer kept."""
        return self.balance - sum(each.gold for each in self.lines)

    def write(self, day: int, text: str, *, notable: bool = False) -> None:
        if self.written.count("\n") >= LINES_KEPT:
            self.written = self.written.partition("\n")[2]
        self.written += str(LogLine(day, 0, notable, " ".join(text.split())[:LONGEST_LINE]))

    def enter(self, account: Account, gold: int) -> None:
        """Enters gold against the last line."""
        if gold:
            start = self.written.rfind("\n", 0, -1) + 1
            (last,) = _read(self.written[start:])
            self.written = self.written[:start] + str(replace(last, gold=last.gold + gold))
            self.totals[account] = self.totals.get(account, 0) + gold


def _read(written: str) -> list[LogLine]:
    found = _LINE.findall(written)
    return [LogLine(int(day), int(gold), mark == "*", text) for day, gold, mark, text in found]

"""A reply as data. Its text is Markdown already: what people typed has been through `plain`."""

import re
from enum import IntEnum

from msgspec import Struct

from rules.sight.boarding import BoardingPlan
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.chase import ChasePlan
from rules.sight.deck import DeckPlan
from rules.sight.sea_chart import SeaPlan

Plan = DeckPlan | BoardingPlan | ChartPlan | ReplayPlan | ChasePlan | SeaPlan

_MARKUP = re.compile(r"[\\*_~|`<\[\]]|:(?=//|[a-z][\w+-]*:)|^(?:>|(?:#+|[+-]#?)(?=\s|$))")
_NUMBERED = re.compile(r"^(\d+)\.(?=\s)")
_DOT_IN_ADDRESS = re.compile(r"\.(?=[a-z]{2,}[.:\d]*[/\\])", re.IGNORECASE)
_MAY_BE_ONE_OF_THOSE = re.compile(r"[\\*_~|`<\[\]]|[:.]\S|^[>#+\-\d]")


class Colour(IntEnum):
    SEA = 0x3B82A6
    BRASS = 0xD9A441
    FIRE = 0xD9534F
    SLATE = 0x7A8794


class Worth(IntEnum):
    """How much a line matters. When a message is too long, the least goes first."""

    DETAIL = 0
    OUTCOME = 1
    VITAL = 2


class Line(Struct):
    text: str
    worth: Worth = Worth.OUTCOME


class Panel(Struct):
    """One embed."""

    title: str
    lines: list[Line] = []
    colour: Colour = Colour.SEA
    picture: Plan | None = None
    footer: str = ""  # Discord shows it as it is, with no Markdown
    lessons: list[str] = []  # each goes in a person's footer once

    def add(self, text: str, worth: Worth = Worth.OUTCOME) -> None:
        if text:
            self.lines.append(Line(text, worth))


class Option(Struct):
    label: str
    value: str
    description: str = ""


class Control(Struct):
    """A button, or with options a select. `route` says what it does, and survives a restart."""

    label: str
    route: str
    style: str = "secondary"
    options: list[Option] = []
    row: int | None = None


class TurnInFull(Struct):
    """A message's last panel with nothing left unsaid, for when it replaces an earlier one."""

    id: object  # the same for as long as the turn lasts
    panel: Panel


class Message(Struct):
    panels: list[Panel] = []
    content: str = ""
    private: bool = False
    pings: tuple[int, ...] = ()
    controls: list[Control] = []
    file: tuple[str, bytes] | None = None
    names: dict[str, str] = {}  # by tag, for its pictures' alt text
    turn: TurnInFull | None = None  # if the last panel says only how the turn stands


def plain(text: str) -> str:
    """Text that Discord will show as typed: no Markdown, links, emoji codes or mentions."""
    if not _MAY_BE_ONE_OF_THOSE.search(text):
        return text
    # An invite needs no https://, and is found despite backslashes: a zero-width space parts it.
    text = _DOT_IN_ADDRESS.sub("\u200b.", text)
    return _NUMBERED.sub(r"\1\\.", _MARKUP.sub(lambda found: "\\" + found[0], text))


def whisper(sentence: str, *controls: Control) -> Message:
    """One private sentence."""
    return Message(content=plain(sentence), private=True, controls=list(controls))


def gm_only(label: str) -> str:
    """The label of a button that all can see, and only a GM can use."""
    return f"{label} (GM)"


def mention(user: int) -> str:
    return f"<@{user}>"


def percent(chance: float | None) -> str:
    """A chance as `65%`, or nothing if it is not known."""
    return "" if chance is None else f"{chance:.0%}"


def dotted(*pieces: object) -> str:
    return " · ".join(map(str, filter(None, pieces))).replace(" · \n", "\n")

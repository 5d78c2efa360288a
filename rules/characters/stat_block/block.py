"""One creature's share of a stat block, whatever its layout."""

from dataclasses import dataclass, field

from rules.core.printed import LARGEST_FIGURE
from rules.core.sizes import Size
from rules.dice import parse
from rules.refusal import Refusal

MOST_CREATURES = 20
NAMELESS = "Creature"


@dataclass
class Block:
    name: str
    size: Size | None
    fields: dict[str, str]  # in lower case, by the keys in labels.py
    doubts: list[str] = field(default_factory=list)  # missing, or not understood
    unused: list[str] = field(default_factory=list)  # left to the GM
    text: str = ""  # all of it, as printed
    kind: str = ""  # its type and subtypes, in lower case: `outsider (elemental, fire)`

    def __getitem__(self, key: str) -> str:
        return self.fields.get(key, "")

    def name_and_size(self) -> tuple[str, Size]:
        """Takes its name and its size, whether or not they were printed."""
        if not self.name:
            self.doubts.append(f"no name found: used {NAMELESS}")
        if self.size is None:
            self.doubts.append("no size found: used Medium")
        return self.name or NAMELESS, self.size or Size.MEDIUM

    def given(self, value: int | None, what: str, default: int) -> int:
        """Takes a figure that every creature needs, whether or not it was printed."""
        if value is None:
            self.doubts.append(f"no {what} found: used {default}")
        usable = self.bounded(value, what, f"used {default}")
        return default if usable is None else usable

    def bounded(self, value: int | None, what: str, instead: str = "worked it out") -> int | None:
        """The figure, unless it is too large to play with."""
        if value is not None and abs(value) > LARGEST_FIGURE:
            self.doubts.append(f"{what} {value} is beyond {LARGEST_FIGURE:,}: {instead}")
            return None
        return value

    def lacks(self, what: str) -> Refusal:
        whose = f"for {self.name}" if self.name else "in that text"
        return Refusal(
            f"I found no {what} {whose}: paste a whole stat block, "
            "in the layout of Pathfinder, the 3.5 SRD or 5e."
        )


def check_count(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise Refusal(f"You can import {MOST_CREATURES} creatures at a time at most.")


def rollable(printed: str) -> str:
    """Dice as they are stored, or nothing if they cannot be rolled."""
    try:
        return str(parse(printed))
    except Refusal:
        return ""

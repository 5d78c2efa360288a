"""Who is in the game, and how much the players may know of them."""

from enum import StrEnum

from msgspec import Struct

from rules.core.record import Id, Label, Record

PARTY = "party"


class Visibility(StrEnum):
    OPEN = "open"
    MASKED = "masked"  # words, never figures
    HIDDEN = "hidden"  # no trace


class Who(Struct, frozen=True):
    """A combatant as an event remembers it."""

    id: Id
    name: str
    visibility: Visibility


class Combatant(Record, kw_only=True, tag_field="type"):
    id: Id
    name: Label
    owner: int | None = None  # a player's user id; the GM's have none
    side: Label = ""
    visibility: Visibility = Visibility.OPEN

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.visibility)

    @property
    def hidden(self) -> bool:
        return self.visibility is Visibility.HIDDEN

    @property
    def allegiance(self) -> str:
        """With no side, it is a side of its own, which its crew can be on."""
        return self.side or self.name

    def sides_with(self, other: "Combatant") -> bool:
        return self.allegiance == other.allegiance

"""What the picture of a boarding shows."""

from msgspec import Struct

from rules.encounter.ships.focus import MOST_ABREAST
from rules.sight.deck import DeckPlan


class Berth(Struct, frozen=True, kw_only=True):
    """One ship of a boarding. Its deck gives its tag, its side, its boarders and its cords."""

    deck: DeckPlan
    crew: int | None = None  # hands on their own deck; none if the ship is masked
    party: int = 0  # those of its hands who stand on another
    planks: int = 0  # from it to the ship that it lies alongside


class BoardingPlan(Struct, frozen=True, kw_only=True):
    """A ship, and every foe that lies alongside it."""

    ours: Berth
    theirs: Berth  # drawn above it
    others: tuple[Berth, ...] = ()  # the first is drawn below it, and the rest are listed

    @property
    def foes(self) -> tuple[Berth, ...]:
        return self.theirs, *self.others

    @property
    def abreast(self) -> tuple[Berth, ...]:
        """Those whose decks are drawn, from the top."""
        return (self.theirs, self.ours, *self.others)[:MOST_ABREAST]

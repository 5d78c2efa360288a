"""What the picture of a boarding shows."""

from msgspec import Struct

from rules.sight.deck import DeckPlan


class HandsOnDeck(Struct, frozen=True):
    count: int | None = None  # none if their ship is masked


class Berth(Struct, frozen=True, kw_only=True):
    """One of the two ships. Its deck gives its tag and its side."""

    deck: DeckPlan
    crew: HandsOnDeck = HandsOnDeck()  # on their own deck
    party: HandsOnDeck | None = None  # those of its hands who stand on the other's


class BoardingPlan(Struct, frozen=True, kw_only=True):
    ours: Berth  # drawn below
    theirs: Berth
    planks: int = 0
    cords: int = 0

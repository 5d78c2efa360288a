"""One tap on a panel."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain, zip_longest
from operator import attrgetter

from msgspec import Struct

from rules.core.combatant import digest
from rules.moves.cost import TurnPart
from rules.moves.move import Move

MOST_BUTTONS, MOST_IN_A_MENU = 5, 25


class Offer(Struct, frozen=True, dict=True):
    """The moves behind one button or choice.

    Its first move is legal now. Any others follow, each if it is legal by then.
    """

    moves: tuple[Move, ...]
    label: str
    advised: bool = False  # the autopilot would do it next

    @classmethod
    def of(cls, move: Move, *, advised: bool = False) -> "Offer":
        return cls((move,), move.label, advised)

    @cached_property
    def key(self) -> str:
        return digest([move.key for move in self.moves])


class Offers(Struct, frozen=True):
    likely: list[Offer]
    attacks: list[Offer]
    others: list[Offer]
    left: list[TurnPart]  # of the turn

    @property
    def every(self) -> tuple[Offer, ...]:
        return (*self.likely, *self.attacks, *self.others)

    def with_key(self, key: str) -> Offer | None:
        return next((each for each in self.every if each.key == key), None)


def distinct(
    offers: Iterable[Offer], most: int, alike: Callable[[Offer], str] = attrgetter("label")
) -> list[Offer]:
    """The first few offers that differ.

    No two read alike, and no two do the same: Discord refuses a message that repeats an id.
    """
    found: list[Offer] = []
    seen: set[str] = set()
    for offer in offers:
        if not seen & (marks := {alike(offer), offer.key}):
            found.append(offer)
            seen |= marks
        if len(found) == most:
            break
    return found


def menu(kinds: list[list[Move]]) -> list[Offer]:
    """One menu of these moves, kind by kind.

    If they do not all fit, each kind gives up its last.
    """
    offers = [[Offer.of(move) for move in kind] for kind in kinds if kind]
    fairly = (offer for offer in chain(*zip_longest(*offers)) if offer is not None)
    kept = {id(offer) for offer in distinct(fairly, MOST_IN_A_MENU)}
    return [offer for offer in chain(*offers) if id(offer) in kept]

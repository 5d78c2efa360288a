"""A side's turn: who is awaited, and who is done."""

from msgspec import Struct

from rules.encounter.turns import order, sides
from rules.game import Game


class Awaited(Struct, frozen=True):
    entry: int
    name: str
    people: tuple[int, ...]  # none, for the GM's


class SeenSide(Struct, frozen=True):
    name: str
    awaited: tuple[Awaited, ...]
    done: tuple[str, ...]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(sorted({person for each in self.awaited for person in each.people}))


def see_side(game: Game) -> SeenSide | None:
    """Shows the side whose turn it is: who is awaited, and who is done.

    Nobody hidden is in the order, so it is the same for every audience.
    """
    if not (waiting := sides.awaited(game)):
        return None
    encounter, side = order.under_way(game), sides.side_of(game, waiting[0])
    ours = (each for each in order.in_order(encounter) if sides.side_of(game, each) == side)
    return SeenSide(
        side or "",
        tuple(
            Awaited(e.id, order.entry_name(game, e), tuple(sorted(sides.called_on(game, e))))
            for e in waiting
        ),
        tuple(
            order.entry_name(game, e) for e in ours if e not in waiting and order.can_act(game, e)
        ),
    )

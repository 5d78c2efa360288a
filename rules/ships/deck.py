"""The plan of a deck: its squares, their neighbours, and the hull sections around them."""

from dataclasses import dataclass
from functools import lru_cache

from rules.core.compass import Direction, place_of, square_at

LONGEST, WIDEST = 26, 9
SIDES = ("port", "starboard")


@dataclass(frozen=True)
class Deck:
    """A deck's squares and hull sections.

    Squares and sections are listed from amidships outward, as they are aimed at.
    """

    length: int
    beam: int
    squares: tuple[str, ...]
    sections: tuple[str, ...]
    ways: dict[str, dict[Direction, str]]  # each square's neighbours
    inside: dict[str, str]  # the square just inside each hull section

    def __contains__(self, square: str) -> bool:
        return square in self.ways

    def around(self, square: str) -> list[str]:
        return list(self.ways[square].values())

    def within(self, centre: str, feet: int) -> list[str]:
        return [square for square in self.squares if distance(centre, square) <= feet]

    def side(self, side: str) -> tuple[str, ...]:
        """The hull sections to `port` or `starboard`, or with neither all of them."""
        return self.sections[SIDES.index(side) : -2 : 2] if side else self.sections


@lru_cache(maxsize=32)
def deck_of(length: int, beam: int) -> Deck:
    corners = {(0, 0), (0, beam - 1)} if beam > 2 else set()
    places = {(c, r) for c in range(length) for r in range(beam)} - corners

    def from_amidships(place: tuple[int, int]) -> tuple[int, ...]:
        along, across = abs(2 * place[0] - length + 1), abs(2 * place[1] - beam + 1)
        return along**2 + across**2, *place

    ways = {
        square_at(column, row): {
            way: square_at(*beyond)
            for way in Direction
            if (beyond := (column + way.step[0], row + way.step[1])) in places
        }
        for column, row in sorted(places, key=from_amidships)
    }
    columns = sorted(range(length), key=lambda column: from_amidships((column, 0)))
    inside = {
        f"{side} {square_at(c, 0)[0]}": square_at(c, edge(r for at, r in places if at == c))
        for c in columns
        for side, edge in zip(SIDES, (min, max), strict=True)
    }
    inside |= {"bow": square_at(0, beam // 2), "stern": square_at(length - 1, beam // 2)}
    return Deck(length, beam, tuple(ways), tuple(inside), ways, inside)


@lru_cache(maxsize=4096)
def distance(square: str, other: str) -> int:
    """The feet between two squares, with every second diagonal counting double."""
    (column, row), (other_column, other_row) = place_of(square), place_of(other)
    short, long = sorted((abs(column - other_column), abs(row - other_row)))
    return 5 * (long + short // 2)

"""What the chart of a voyage shows."""

from unicodedata import combining, normalize

from msgspec import Struct

from rules.voyage.figures import Seaway as Seaway
from rules.voyage.voyage import Spot as Spot


class ChartedRoute(Struct, frozen=True):
    ends: tuple[int, int]
    miles: int
    seaway: Seaway


class SeaPlan(Struct, frozen=True, kw_only=True):
    day: int
    ports: tuple[tuple[str, Spot], ...]
    routes: tuple[ChartedRoute, ...]
    track: tuple[Spot, ...]  # it ends at the ship
    battles: tuple[Spot, ...]
    port: int  # that the ship lies in, or last passed
    bound_for: int | None

    @property
    def lettering(self) -> list[str]:
        """Each port's name as the chart's font can write it: without accents, or else a number."""
        names = (normalize("NFKD", name) for name, _ in self.ports)
        bare = ("".join(each for each in name if not combining(each)) for name in names)
        return [name if name.isascii() else str(number) for number, name in enumerate(bare, 1)]

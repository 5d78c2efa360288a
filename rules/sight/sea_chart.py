"""What the chart of a voyage shows."""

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

"""What the picture of a chase shows."""

from msgspec import Struct

from rules.sight.deck import Gauge

IN_SIGHT = 400  # feet
MOST_HAZARDS = 10  # as many as there is room to put signs up for


class Racer(Struct, frozen=True, kw_only=True):
    tag: str
    side: int
    distance: int  # feet along the road
    speed: int  # feet, and below 0 in reverse
    element: str = "land"  # or water, or air
    drive: str = "pulled"  # as in the vehicles' figures
    gauge: Gauge | None = None  # none if it is masked
    state: str = ""  # the rules' word, such as Broken or Wrecked
    acting: bool = False


class ChasePlan(Struct, frozen=True, kw_only=True):
    racers: tuple[Racer, ...]
    round: int
    marks: tuple[tuple[str, int], ...] = ()  # hazards and safety, by their feet along the road
    to_safety: int | None = None  # feet that the quarry has yet to run

    def in_sight(self) -> list[tuple[str, int]]:
        """The marks to draw, in the order that they are met. Safety may be too far off."""
        horizon = max((racer.distance for racer in self.racers), default=0) + IN_SIGHT
        seen = (each for each in self.marks if each[0] != "safety" or each[1] <= horizon)
        return sorted(seen, key=lambda mark: mark[1])

    def standings(self) -> list[tuple[Racer, int | None]]:
        """The leader first, and each of the others with its gap to the one just ahead."""
        order = sorted(self.racers, key=lambda racer: -racer.distance)
        return [
            (racer, order[at - 1].distance - racer.distance if at else None)
            for at, racer in enumerate(order)
        ]

"""What every kind of play has in common. The rest of the code asks the scene, whichever it is."""

from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct

from rules.core.referee import Referee
from rules.encounter.scenes.outcome import Outcome
from rules.encounter.voyage.days import DayTally
from rules.game import Game
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle


class Backdrop(Enum):
    """A picture of a whole scene."""

    CHART = auto()
    ROAD = auto()
    SEA = auto()  # a voyage's ports and routes


class Race(Struct, frozen=True):
    """How one ship stands in a race against the weather."""

    made: int  # way
    shelter: int  # the way that it must make; with 0 it has only to last
    rounds_left: int
    running: bool  # it is neither safe nor lost


class Scene:
    """A kind of play: how it begins, what its step does, when it is over, and what shows it.

    It is read from the game and holds nothing of its own, so an undo needs no care.
    """

    backdrops: ClassVar[tuple[Backdrop, ...]] = ()

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def is_on(self) -> bool:
        """Whether this is what the table is playing."""
        return False

    def begin_with_the_fight(self, ref: Referee) -> None:
        """Begins, if an encounter that has just started calls for it. Every scene is asked."""

    def follow(self, ref: Referee) -> bool:
        """Begins or ends, if a move has brought that about. Every scene is asked.

        Returns whether it took anyone out of the order.
        """
        return False

    def step(self, ref: Referee) -> None:
        """Plays its own part of the end of a round."""

    def pass_day(self, told: DayTally, ref: Referee, *, under_way: bool) -> None:
        """Plays a day, if that is its step."""

    def count_days(self, count: int, ref: Referee) -> None:
        """Takes account of days that the GM has let pass."""

    def outcome(self) -> Outcome | None:
        """How it has ended, if it has."""
        return None

    def close(self) -> None:
        """Clears up after itself, as the encounter ends."""

    def race(self, ship: Ship) -> Race | None:
        """How the ship stands in a race against the weather, if it is in one."""
        return None

    @property
    def still_racing(self) -> list[Ship]:
        return [each for each in self.game.ships if (race := self.race(each)) and race.running]

    def make_way(self, ship: Ship, way: int, ref: Referee) -> None:
        """Counts the way that a ship has made through the weather, if that matters here."""

    @property
    def quarry(self) -> Vehicle | None:
        """The vehicle that is being chased, if one is, and can be seen."""
        return None

"""The two scenes of a voyage, whose step is a day: a passage, and a stay in port."""

from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.encounter.scenes.scene import Backdrop, Scene
from rules.encounter.voyage import days, fleet
from rules.encounter.voyage.days import DayTally
from rules.voyage import sea


class _OfAVoyage(Scene):
    backdrops = (Backdrop.SEA,)

    def count_days(self, count: int, ref: Referee) -> None:
        voyage, told = fleet.voyage_of(self.game), DayTally()
        for _ in range(count):
            days.feed_and_pay(self.game, told, Referee(ref.dice.unentered()))
        left = fleet.days_of_stores(self.game)
        ref.aside(None, "It is Day {} of the voyage. Days of stores left: {}.", voyage.day, left)
        if told.deserted:
            ref.aside(None, "Hands who have left, hungry or unpaid: {}.", told.deserted)

    def _live(self, told: DayTally, ref: Referee, *, foul: bool = False) -> None:
        """Plays the part of a day that is the same anywhere. Nobody rests hungry, or in a gale."""
        fed = days.feed_and_pay(self.game, told, ref)
        if not foul:
            days.work(self.game, told, ref)
        if fed and not foul:
            days.rest(self.game, ref)
        else:
            days.run_out_clocks(self.game)


class PassageScene(_OfAVoyage):
    """The ship is between ports."""

    @property
    def is_on(self) -> bool:
        return fleet.is_under_way(self.game) and fleet.voyage_of(self.game).course is not None

    def pass_day(self, told: DayTally, ref: Referee, *, under_way: bool) -> None:
        voyage, foul = fleet.voyage_of(self.game), False
        if under_way and voyage.course:
            miles, foul = days.sail(self.game, told, ref)
            miles = min(miles, sea.miles_to_go(voyage))
            voyage.course.made += miles
            voyage.log.miles = min(LARGEST, voyage.log.miles + miles)
            told.miles += miles
        self._live(told, ref, foul=foul)


class PortScene(_OfAVoyage):
    """The ship lies in port."""

    @property
    def is_on(self) -> bool:
        return fleet.is_under_way(self.game) and fleet.voyage_of(self.game).course is None

    def pass_day(self, told: DayTally, ref: Referee, *, under_way: bool) -> None:
        self._live(told, ref)

"""Making a passage: days go by until there is something to choose."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Self

from rules.core.bands import Band
from rules.core.events import Span, Told
from rules.core.referee import Referee
from rules.core.words import say
from rules.encounter.scenes.current import scene_of
from rules.encounter.voyage import checks, fleet
from rules.encounter.voyage.days import DayTally
from rules.game import Game
from rules.moves.cost import Limits
from rules.moves.voyage import accounts
from rules.moves.voyage.move import Stall, Stop, VoyageMove, stop_of
from rules.refusal import Refusal, capital, counted, listed
from rules.voyage import market, sea, upcoming
from rules.voyage.meetings import MEETINGS
from rules.voyage.voyage import Course, Finish

LOOKOUT_DC, BADLY = 13, 5


class SetSail(VoyageMove, frozen=True):
    """Leaving port. On the way to a far one, the ship passes the others by."""

    made_at = Stop.PORT
    stall: ClassVar = Stall.SAIL
    to: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        voyage = fleet.voyage_of(game)
        ways = sea.ways_from(voyage.lanes, voyage.port)
        return (cls(each) for each in ways if each != voyage.port)

    def named(self, game: Game) -> str:
        return f"Sail to {fleet.voyage_of(game).ports[self.to].name}"

    def price(self, game: Game) -> str:
        return counted(fleet.days_for(game, sea.way_to(fleet.voyage_of(game), self.to)[0]), "day")

    def hint(self, game: Game) -> str:
        voyage = fleet.voyage_of(game)
        miles, way = sea.way_to(voyage, self.to)
        passing = listed((voyage.ports[each].name for each in way[:-1]), most=2)
        how = (
            f"past {passing}"
            if passing
            else sea.lanes_from(voyage.lanes, voyage.port)[self.to].seaway
        )
        too_far = fleet.days_for(game, miles) > fleet.days_of_stores(game)
        how = f"{how}, too far for your stores" if too_far else how
        return f"{miles:,} miles, {how}. Wants {listed(voyage.ports[self.to].wants)}"

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        if self.to == (voyage := fleet.voyage_of(game)).port:
            raise Refusal(f"The ship is in {voyage.here.name} already: name another port.")

    def play(self, game: Game, ref: Referee) -> None:
        voyage = fleet.voyage_of(game)
        voyage.here.left_on, voyage.bargain = voyage.day, 0
        voyage.course = Course(ports=sea.way_to(voyage, self.to)[1])
        ref.begin(None, "{} sails for {}", fleet.flagship(game), voyage.ports[self.to].name)
        press_on(game, ref)


class SailOn(VoyageMove, frozen=True):
    made_at = Stop.OPEN_SEA

    def named(self, game: Game) -> str:
        voyage = fleet.voyage_of(game)
        assert voyage.course is not None
        return f"Sail on to {voyage.ports[voyage.course.ports[-1]].name}"

    def price(self, game: Game) -> str:
        return counted(fleet.days_for(game, sea.miles_to_go(fleet.voyage_of(game))), "day")

    def play(self, game: Game, ref: Referee) -> None:
        press_on(game, ref)


class PutBack(VoyageMove, frozen=True):
    """Turning round, for the port that the ship last passed."""

    made_at = Stop.OPEN_SEA

    def named(self, game: Game) -> str:
        return f"Put back to {fleet.voyage_of(game).here.name}"

    def price(self, game: Game) -> str:
        course = fleet.voyage_of(game).course
        return counted(fleet.days_for(game, course.made if course else 0), "day")

    def play(self, game: Game, ref: Referee) -> None:
        voyage = fleet.voyage_of(game)
        assert voyage.course is not None
        ref.begin(None, "{} puts back to {}", fleet.flagship(game), voyage.here.name)
        sea.mark_track(voyage)
        made = max(0, sea.lane_sailed(voyage).miles - voyage.course.made)
        voyage.port, voyage.course = voyage.course.ports[0], Course(ports=[voyage.port], made=made)
        press_on(game, ref)


class LieTo(VoyageMove, frozen=True):
    """A day with no miles made, and nothing met."""

    made_at = Stop.OPEN_SEA
    label = "Lie to for a day"

    def hint(self, game: Game) -> str:
        return "Rest and repairs, for a day's stores and wages"

    def play(self, game: Game, ref: Referee) -> None:
        spend_days(game, 1, ref)


class StayInPort(LieTo, frozen=True):
    made_at = Stop.PORT
    stall: ClassVar = Stall.SHIP
    label = "Stay a day"


def press_on(game: Game, ref: Referee) -> None:
    """Sails until a port, a meeting, the last of the stores or the end of the voyage."""
    voyage = fleet.voyage_of(game)
    if not _can_go_on(game) or stop_of(game) is not Stop.OPEN_SEA or voyage.engagement:
        return
    stocked = fleet.days_of_stores(game) > 0
    with _telling_days(game, ref) as told:
        while _can_go_on(game) and _still_at_sea(game):
            _pass_day(game, told, ref, under_way=True)
            voyage.upcoming.days = max(0, voyage.upcoming.days - 1)
            if not voyage.upcoming.days or (stocked and not fleet.days_of_stores(game)):
                break
    if fleet.is_under_way(game) and not is_out_of_time(game, arriving=True):
        if not _still_at_sea(game):
            _put_in(game)
        elif not (is_out_of_time(game) or voyage.upcoming.days):
            _sight(game, ref)


def spend_days(game: Game, count: int, ref: Referee) -> None:
    with _telling_days(game, ref) as told:
        for _ in range(count):
            _pass_day(game, told, ref, under_way=False)


def is_out_of_time(game: Game, *, arriving: bool = False) -> bool:
    """Whether the last day has gone. A ship still at sea on it can reach no port in time."""
    voyage = fleet.voyage_of(game)
    at_sea = voyage.course is not None and not arriving
    return 0 < voyage.charter.last_day < voyage.day + at_sea


def finish(game: Game, how: Finish) -> None:
    voyage = fleet.voyage_of(game)
    voyage.finish = how
    accounts.write(game, f"Voyage over: {how}")


def _can_go_on(game: Game) -> bool:
    return fleet.is_under_way(game) and not is_out_of_time(game)


def _still_at_sea(game: Game) -> bool:
    """Passes any port on the way that has been reached, and says whether there are miles to go."""
    voyage = fleet.voyage_of(game)
    course = voyage.course
    assert course is not None
    while course.ports[1:] and course.made >= (miles := sea.lane_sailed(voyage).miles):
        sea.mark_track(voyage)
        voyage.port, course.made = course.ports.pop(0), course.made - miles
    return sea.miles_to_go(voyage) > 0


def _pass_day(game: Game, told: DayTally, ref: Referee, *, under_way: bool) -> None:
    ref.begin(None, "Day {}", fleet.voyage_of(game).day + 1).told = Told.IN_FULL
    scene_of(game).pass_day(told, ref, under_way=under_way)


@contextmanager
def _telling_days(game: Game, ref: Referee) -> Iterator[DayTally]:
    """Folds the days within into a paragraph. Their rolls are behind Details."""
    voyage, told, people = fleet.voyage_of(game), DayTally(), fleet.people(game)
    first, health = voyage.day + 1, [each.hp for each in people]
    with ref.summing_up(Span.UPKEEP):
        yield told
    if voyage.day < first:
        return
    when = say("Days {}–{}", first, voyage.day) if voyage.day > first else say("Day {}", first)
    if told.weather:
        weather = listed(dict.fromkeys(told.weather))
        ref.begin(None, "{}: {} in {}", when, counted(told.miles, "mile"), weather)
    else:
        ref.begin(None, "{}: {}", when, "lying to" if voyage.course else "in port")
    if remarks := " ".join(_remarks(told)):
        ref.note(None, "{}", remarks)
    healed = (
        f"{e.name} HP {e.hp}/{e.max_hp}"
        for e, was in zip(people, health, strict=True)
        if e.hp > was
    )
    if rested := listed(healed, most=6):
        ref.note(None, "Rested: {}.", rested)
    if told.deserted:
        accounts.write(game, f"{counted(told.deserted, 'hand')} deserted", notable=True)


def _remarks(told: DayTally) -> Iterator[str]:
    if harm := ["tears a sail"] * told.torn + ["starts a leak"] * told.sprung:
        yield f"The gale {listed(harm)}."
    if told.mended:
        yield f"The hands mend {counted(told.mended, 'part')} of the ship."
    if told.hungry:
        yield f"All go hungry for {counted(told.hungry, 'day')}, and nobody rests."
    if told.sulked:
        yield "The hands want their pay."
    if told.deserted:
        yield capital(f"{counted(told.deserted, 'hand')} made off with a boat.")


def _put_in(game: Game) -> None:
    voyage = fleet.voyage_of(game)
    assert voyage.course is not None
    voyage.port, voyage.course = voyage.course.ports[0], None
    sea.mark_track(voyage)
    market.recover(voyage.here, voyage.day)
    accounts.write(game, f"Put in at {voyage.here.name}")


def _sight(game: Game, ref: Referee) -> None:
    """Brings on the next meeting. For a stranger, the lookout's check sets the range."""
    voyage = fleet.voyage_of(game)
    sighting = upcoming.take_next(voyage, sea.lane_sailed(voyage).seaway, ref.dice)
    voyage.sighting = sighting
    if stranger := MEETINGS[sighting.meeting].stranger:
        heading = ref.begin()
        margin = checks.margin(game, "perception", LOOKOUT_DC, ref)
        sighting.band = Band.LONG if margin >= 0 else Band.MEDIUM if margin > -BADLY else Band.CLOSE
        heading.title = say("{}, at {} range", stranger.cry, sighting.band)

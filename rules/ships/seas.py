"""What a sea, a squall or the bottom does to a ship, on either kind of hull."""

from rules.core.condition import Condition
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import figure, say
from rules.dice import Expression
from rules.refusal import counted
from rules.ships import conditions, fire
from rules.ships.hull_rules import rules_of
from rules.ships.hulls import Mast, Severity
from rules.ships.ship import Ship
from rules.ships.weather import Sea, Shallows, Weather

BADLY = 5  # a check failed by so much
HANDS_SWEPT = 10  # one in so many


def spray(weather: Weather, sea: Sea) -> int:
    """What comes aboard however well the ship is sailed, in hundredths of its hold."""
    return weather.figures.spray if sea.figures.water else 0


def likely_water(weather: Weather, sea: Sea, chance_to_fail: float) -> float:
    return spray(weather, sea) + chance_to_fail * 3.5 * sea.figures.water * weather.figures.force


def strike(ship: Ship, weather: Weather, sea: Sea, margin: int, ref: Referee) -> None:
    """A sea strikes a ship.

    `margin` is by how much its Sailing check beat the DC, or fell short of it.
    """
    figures, shipped, hull = sea.figures, spray(weather, sea), rules_of(ship)
    if margin < 0 and figures.water:
        dice = Expression.of(figures.water * weather.figures.force, 6)
        shipped += ref.roll(ship, "Water over the side", dice=dice).roll.total
    hull.take_sea(conditions.scaled(ship, shipped * 10, lambda e: e.water), ref)
    if margin >= 0 or ship.foundering:
        return
    aloft = not (ship.furled or conditions.total(ship, lambda e: e.secures))
    if figures.breach:
        hull.open_seam(Severity(figures.breach), ref)
    if figures.deck == "wave" and (flames := [n for n in ship.burning if n in ship.deck]):
        fire.put_out(ship, flames[0], ref)
    worst = figures.worst if margin <= -BADLY else ""
    if worst == "mast" and aloft and (standing := _under_sail(ship)):
        hull.strain_masts(standing, ref)
    elif worst == "broach":
        conditions.afflict(ship, Condition(name="broached", rounds=1), ref)
    elif worst == "hands":
        _sweep_hands(ship, ref)
    if aloft and (standing := _under_sail(ship)):
        hull.tear_sail(standing, figures.tears, ref)


def run_aground(ship: Ship, hazard: Shallows, ref: Referee) -> None:
    conditions.afflict(ship, Condition(name="aground"), ref)
    rules_of(ship).run_aground(hazard.figures, ref)


def _under_sail(ship: Ship) -> list[Mast]:
    return [mast for mast in ship.masts if mast.has_sail]


def _sweep_hands(ship: Ship, ref: Referee) -> None:
    crew = ship.crew
    if lost := min(crew.aboard - 1, max(1, crew.aboard // HANDS_SWEPT)) * bool(crew.aboard):
        who = figure(ship, counted(lost, "hand"), otherwise="hands")
        ref.state(ship, say("{} swept away", who), news=News.ALARMING)
        ref.change(ship, "Crew", crew.hands, crew.hands - lost)
        crew.muster(crew.hands - lost)

"""A captain's judgement of the weather and the waters."""

from collections.abc import Iterator

from rules.ai.choice import Choice
from rules.encounter.creatures import aboard, swimming
from rules.encounter.scenes import storm
from rules.encounter.scenes.current import scene_of
from rules.encounter.ships import ranges
from rules.encounter.weather import foul_weather, shoals
from rules.game import Game
from rules.moves import chances
from rules.moves.ships.crew import SetPriority
from rules.moves.weather.canvas import Answer
from rules.moves.weather.shoals import Kedge, Lure
from rules.ships import conditions
from rules.ships.crew import Priority
from rules.ships.seas import BADLY, likely_water
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Sea, Weather

# What things are worth, in hundredths of a dry hold.
WAY = 9  # for a ship that must make 1 a round
TEAR, BREACH, DECK, AGROUND, SWIMMER = 4, 10, 4, 30, 40
WORST = {"": 0, "mast": 25, "broach": 6, "hands": 5}
IN_A_FIGHT = {Canvas.RUNNING: 0, Canvas.REEFED: 1, Canvas.HOVE_TO: -12}
SAFE_CROSSING = 0.8
WHY = {
    Canvas.RUNNING: "The way that it makes is worth the risk.",
    Canvas.REEFED: "It can keep moving under less sail.",
    Canvas.HOVE_TO: "It is safest stopped.",
}


def choices(game: Game, ship: Ship) -> Iterator[Choice]:
    """What a captain would do about the weather and the waters, the best first.

    Once it has answered the weather, the other answers are not legal.
    """
    if ship.has("aground"):
        yield Choice(Kedge(ship), "It cannot sail until it is afloat.")
    if game.weather and game.coming and foul_weather.is_exposed(game, ship):
        weather, sea = game.weather, game.coming
        for canvas in sorted(Canvas, key=lambda each: -worth(game, ship, each, weather, sea)):
            saving = canvas is Canvas.HOVE_TO and _to_pick_up(game, ship)
            answer = Answer(ship, canvas)
            way = answer.way(game)
            why = "Someone is overboard." if saving else WHY[canvas]
            yield Choice(answer, why, called=f"{answer.label}: {way} way" if way else "")
        if scene_of(game).race(ship) and ship.needs_work and ship.helm.priority is None:
            yield Choice(SetPriority(ship, Priority.WATER), "There is water in the hold.")
    elif game.weather and _to_pick_up(game, ship) and not _enemies(game, ship):
        yield Choice(Answer(ship, Canvas.HOVE_TO), "Someone is overboard.")
    elif game.weather and conditions.canvas_of(ship):
        yield Choice(Answer(ship, Canvas.RUNNING), "There is nothing to wait for.")
    for lure in Lure.options(game, ship) if _enemies(game, ship) else ():
        if not lure.other.has("wary") and lure.chance_to_cross(game) >= SAFE_CROSSING:
            yield Choice(lure, "The enemy draws too much for these waters.")


def worth(game: Game, ship: Ship, canvas: Canvas, weather: Weather, sea: Sea) -> float:
    """What an answer is likely to gain, less what it is likely to cost."""
    dc, modifiers = foul_weather.dc_of(game, canvas), aboard.seamanship(game, ship)[1]
    fails = 1 - chances.of_a_check(dc, modifiers)
    badly = 1 - chances.of_a_check(dc - BADLY + 1, modifiers)
    figures, effect = sea.figures, conditions.effect_of(canvas)
    shipped = likely_water(weather, sea, fails)
    cost = shipped * effect.water / 100 / max(0.1, ship.hull.share_left)
    aloft = not effect.secures
    cost += fails * (TEAR * figures.tears * aloft + BREACH * bool(figures.breach))
    cost += fails * DECK * bool(figures.deck)
    cost += badly * WORST[figures.worst] * (aloft or figures.worst != "mast")
    if canvas is Canvas.RUNNING and shoals.is_too_deep(game, ship):
        clear = shoals.dc_of(game, ship) - shoals.UNLED, shoals.pilotage(game, ship)[1]
        cost += AGROUND * (1 - chances.of_a_check(*clear))
    if _enemies(game, ship):
        return IN_A_FIGHT[canvas] - cost
    cost -= SWIMMER * (canvas is Canvas.HOVE_TO and _to_pick_up(game, ship))
    good, poor = (
        worth_of_way(game, ship, storm.way_made(ship, canvas, well=w)) for w in (True, False)
    )
    return (1 - fails) * good + fails * poor - cost


def worth_of_way(game: Game, ship: Ship, way: int) -> float:
    """What way toward shelter is worth.

    It is dearer the more that is wanted in each round left, and dearest when it is the last.
    """
    if (race := scene_of(game).race(ship)) is None or not race.shelter:
        return 0
    wanted = race.shelter - race.made
    pace = wanted / max(0.3, race.rounds_left - 1)
    return min(way, wanted) * WAY * max(0.5, pace) ** 2 + WAY * (way >= wanted)


def _to_pick_up(game: Game, ship: Ship) -> bool:
    """Whether one of its own is in the sea."""
    ours = (each for each in swimming.swimmers(game) if each.sides_with(ship))
    return any(swimming.ship_left(game, each) is ship for each in ours)


def _enemies(game: Game, ship: Ship) -> bool:
    return bool(ranges.enemies_faced(game, ship))

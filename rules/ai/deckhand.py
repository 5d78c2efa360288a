"""A creature in foul weather, among shoals or in the sea."""

from collections.abc import Iterator

from rules.ai import pilot
from rules.ai.choice import Choice, because
from rules.characters.character import Character, Role
from rules.encounter.creatures import swimming
from rules.encounter.scenes.current import scene_of
from rules.encounter.ships import ranges
from rules.encounter.weather import foul_weather, shoals
from rules.game import Game
from rules.moves import chances
from rules.moves.creatures.rescue import Swim, ThrowLine
from rules.moves.creatures.shipwork import Bail, FightFire, HelpSail, Plug
from rules.moves.weather.canvas import Answer
from rules.moves.weather.deckwork import Deckwork, Duty, HoldOn
from rules.ships import conditions, plugging
from rules.ships.seas import BADLY, likely_water
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Sea, Weather

# In the pilot's measure.
OVERBOARD, FIRE, PLUG = 40, 15, 5
HELP = 4
WORTH_A_SHOT = 6  # what it takes to call a hand away from a fight


def in_peril(game: Game, me: Character) -> Iterator[Choice]:
    """What to do about anyone overboard. Its own life in the sea, and then a friend's."""
    if swimming.is_swimming(game, me):
        swim, tread = Swim(me), Swim(me, treading=True)
        best = (swim, tread) if swim.reaches(game) or swim.chance(game) >= 0.5 else (tread, swim)
        yield from because("{It} {is|are} in the sea.", best)
    else:
        yield from because("Someone is overboard.", ThrowLine.options(game, me))


def work(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    """A creature's work against the weather and the waters, the best first.

    In a fight it leaves the enemy only for what is pressing.
    """
    if game.weather and game.coming and foul_weather.is_exposed(game, ship):
        fighting = ranges.enemies_faced(game, ship)
        weighed = sorted(_weighed(game, me, ship, game.weather, game.coming), key=lambda e: -e[0])
        yield from (choice for worth, choice in weighed if not fighting or worth >= WORTH_A_SHOT)


def con(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    if shoals.is_too_deep(game, ship) and me.role is Role.CAPTAIN:
        yield Choice(Deckwork(me, ship, Duty.LOOKOUT), "There are shallows about.")


def _weighed(
    game: Game, me: Character, ship: Ship, weather: Weather, sea: Sea
) -> Iterator[tuple[float, Choice]]:
    figures = sea.figures
    canvas, fails = _outlook(game, ship, weather, sea)
    effect = conditions.effect_of(canvas)
    batten, aloft, lookout = (Deckwork(me, ship, duty) for duty in Duty)
    water = likely_water(weather, sea, fails)
    yield (
        water * effect.water / 200 * batten.chance(game),
        Choice(batten, "A sea is coming aboard."),
    )
    if not effect.secures and (figures.tears or any(mast.tears for mast in ship.masts)):
        saved = fails * 20 * bool(figures.tears) + sum(mast.tears for mast in ship.masts)
        fall = max(0, 1 - aloft.chance(game) - (BADLY - 1) / 20)
        yield saved * aloft.chance(game) - OVERBOARD * fall, Choice(aloft, "The sails are at risk.")
    if figures.deck == "wave":
        swept = 1 - chances.of_a_check(
            weather.figures.wave_dc - BADLY + 1, foul_weather.footing(me)
        )
        yield fails * swept * OVERBOARD, Choice(HoldOn(me, ship), "A sea will sweep the deck.")
    elif figures.deck:
        blown = me.size.steps <= weather.figures.blows_away.steps
        yield (
            fails * (OVERBOARD / 2 if blown else 1),
            Choice(HoldOn(me, ship), "A squall is coming."),
        )
    if effect.way and (race := scene_of(game).race(ship)) and race.shelter:
        found = pilot.worth_of_way(game, ship, 1) * lookout.chance(game)
        yield found, Choice(lookout, "There is way to be made.")
    if ship.burning:
        yield FIRE, Choice(FightFire((me,), ship), "The ship is on fire.")
    if plugging.open_breaches(ship):
        yield PLUG, Choice(Plug(me, ship), "The ship is holed.")
    helps = HelpSail(me, ship)
    yield HELP * (helps.chance(game) or 0), Choice(helps, "The captain can use a hand.")
    yield 0.5, Choice(Bail(me, ship), "There is water in the hold.")


def _outlook(game: Game, ship: Ship, weather: Weather, sea: Sea) -> tuple[Canvas, float]:
    """How the ship meets this sea, or is likely to, and the chance that it fails."""
    if ship.spent.answered is not None:
        return conditions.canvas_of(ship) or Canvas.REEFED, ship.spent.answered < 0
    canvas = max(Canvas, key=lambda each: pilot.worth(game, ship, each, weather, sea))
    return canvas, 1 - (Answer(ship, canvas).chance(game) or 0.5)

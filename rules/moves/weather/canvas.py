"""The captain's answer to the weather: run, reef or heave to."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Condition
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.encounter.creatures import aboard, swimming
from rules.encounter.scenes import storm
from rules.encounter.scenes.current import scene_of
from rules.encounter.weather import foul_weather
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import Cost, Limits, TurnPart
from rules.moves.move import require_fighting
from rules.moves.ships.manoeuvre import AtTheHelm
from rules.refusal import Refusal
from rules.ships import conditions, handling
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, is_foul

LABELS = {Canvas.RUNNING: "Run", Canvas.REEFED: "Reef", Canvas.HOVE_TO: "Heave to"}
DOES = {
    Canvas.RUNNING: "runs before the wind",
    Canvas.REEFED: "reefs",
    Canvas.HOVE_TO: "heaves to",
}
HINTS = {
    Canvas.RUNNING: "+2 agility, −2 to shoot, more water",
    Canvas.REEFED: "Half speed",
    Canvas.HOVE_TO: "Stopped, with half the water",
}


class WeatherAnswer(Cost, frozen=True):
    """The captain's one answer to the weather each round."""

    ship: Ship
    awaited: bool

    @property
    def part(self) -> TurnPart | None:
        return TurnPart.WEATHER if self.awaited else None

    def check(self, limits: Limits) -> None:
        if self.ship.spent.answered is not None:
            limits.bar(self.ship, "{} has answered the weather this round", self.ship)

    def pay(self) -> None:
        self.ship.spent.answered = 0


class Answer(AtTheHelm, frozen=True):
    """Runs, reefs or heaves to, once a round.

    Where no sea strikes it takes no check, and to run is only to make sail.
    """

    canvas: Canvas

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        if foul_weather.is_exposed(game, actor):
            yield from (cls(actor, canvas) for canvas in Canvas)
        elif game.weather and conditions.canvas_of(actor):
            yield cls(actor, Canvas.RUNNING)
        elif _has_swimmers(game, actor):
            yield cls(actor, Canvas.HOVE_TO)

    @property
    def is_tested(self) -> bool:
        return is_foul(self.ship.weather) and not storm.is_sheltered(self.ship)

    @property
    def label(self) -> str:
        plain = self.canvas is Canvas.RUNNING and not self.is_tested
        return "Make sail" if plain else LABELS[self.canvas]

    def way(self, game: Game) -> int:
        """The way that it stands to make toward shelter, if there is any to make for."""
        race = scene_of(game).race(self.ship)
        return storm.way_made(self.ship, self.canvas) if race and race.shelter else 0

    def hint(self, game: Game) -> str:
        ship, hove_to = self.ship, self.canvas is Canvas.HOVE_TO
        if hove_to and _has_swimmers(game, ship):
            return "Stopped, to pick up those in the sea"
        if not self.is_tested:
            return "Under way again" if self.canvas is Canvas.RUNNING else HINTS[self.canvas]
        if (race := scene_of(game).race(self.ship)) and race.shelter:
            return (
                "No way, half the water" if hove_to else f"{storm.way_made(ship, self.canvas)} way"
            )
        return HINTS[self.canvas]

    def chance(self, game: Game) -> float | None:
        by, modifiers = aboard.seamanship(game, self.ship)
        if not self.is_tested or by.is_secret:
            return None
        return chances.of_a_check(foul_weather.dc_of(game, self.canvas), modifiers)

    def cost(self, game: Game) -> list[Cost]:
        return [WeatherAnswer(self.ship, awaited=self.is_tested)]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        if game.weather is None:
            raise Refusal("There is no weather to answer: the GM sets it with /encounter weather.")
        require_fighting(ship)
        if not ship.crew.aboard:
            raise barred("{} has no hands to work it.", ship)
        if not self.is_tested:
            if conditions.canvas_of(ship) == (
                None if self.canvas is Canvas.RUNNING else self.canvas
            ):
                raise barred("{} is {} already.", ship, conditions.canvas_of(ship) or "under sail")
        elif self.canvas is Canvas.RUNNING and not handling.can_run(ship):
            limits.bar(ship, "{} has lost too much sail to run: reef or heave to", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, canvas, before = self.ship, self.canvas, handling.speed(self.ship)
        paragraph = ref.begin(ship, "{} {}", ship, DOES[canvas])
        ship.furled &= canvas is Canvas.HOVE_TO
        if self.is_tested:
            how = foul_weather.readiness(game, foul_weather.answer(game, ship, canvas, ref))
            paragraph.title = say("{} {}, {} the {}", ship, DOES[canvas], how, game.coming)
            return
        conditions.shed(ship, lambda effect: effect.canvas)
        if canvas is Canvas.RUNNING:
            paragraph.title = say("{} makes sail", ship)
        else:
            conditions.afflict(ship, Condition(name=canvas))
        ref.change(ship, "Speed", f"{before} ft", f"{handling.speed(ship)} ft")


def _has_swimmers(game: Game, ship: Ship) -> bool:
    return any(swimming.ship_left(game, each) is ship for each in swimming.swimmers(game))

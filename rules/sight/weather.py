"""The weather and the waters, which are no secret from anyone."""

from msgspec import Struct

from rules.encounter.scenes.current import scene_of
from rules.encounter.turns import order
from rules.encounter.weather import foul_weather
from rules.game import Fighter, Game
from rules.ships.ship import Ship
from rules.ships.weather import Sea as Sea
from rules.ships.weather import Shallows as Shallows
from rules.ships.weather import Weather as Weather
from rules.ships.weather import is_foul as is_foul


class SeenStorm(Struct, frozen=True, kw_only=True):
    shelter: int
    rounds_left: int
    way: tuple[tuple[str, int], ...]  # of each ship that is still out in it


class SeenWeather(Struct, frozen=True, kw_only=True):
    weather: Weather | None = None
    coming: Sea | None = None
    met: tuple[str, str] | None = None  # the ship in question, and how it has answered that
    hazard: Shallows | None = None
    depth: int = 0
    storm: SeenStorm | None = None


def see_weather(game: Game) -> SeenWeather:
    scene = scene_of(game)
    races = [(each.name, race) for each in scene.still_racing if (race := scene.race(each))]
    exposed = game.coming and any(foul_weather.is_exposed(game, each) for each in game.ships)
    return SeenWeather(
        weather=game.weather,
        coming=game.coming if exposed else None,
        met=_met(game) if exposed else None,
        hazard=game.waters.hazard if game.waters else None,
        depth=game.waters.depth if game.waters else 0,
        storm=SeenStorm(
            shelter=races[0][1].shelter,
            rounds_left=races[0][1].rounds_left,
            way=tuple((name, race.made) for name, race in races),
        )
        if races
        else None,
    )


def way_of(game: Game, ship: Fighter) -> tuple[int, int] | None:
    """The way that a ship has made toward shelter, and how much it must make."""
    race = scene_of(game).race(ship) if isinstance(ship, Ship) else None
    return (race.made, race.shelter) if race and race.shelter else None


def _met(game: Game) -> tuple[str, str] | None:
    """How the ship under whoever has the turn has answered the coming sea."""
    acting = order.first_member(game, order.current(game))
    ship = game.carrier(acting) if acting else None
    if not isinstance(ship, Ship) or ship.hidden or ship.spent.answered is None:
        return None
    return ship.name, foul_weather.readiness(game, ship.spent.answered)

"""What wind, fog and a ship's conditions do to an attack."""

from msgspec.structs import replace

from rules.core.bands import Band
from rules.core.blows import Source, Strike
from rules.dice import Modifier
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.ships import conditions
from rules.ships.ship import Ship


def arrows_fly(game: Game) -> bool:
    return game.weather is None or game.weather.figures.arrows is not None


def through_the_weather(game: Game, strike: Strike, by: Fighter, at: Fighter) -> Strike:
    here, there = game.carrier(by), game.carrier(at)
    ships = [e for e in (here, there) if isinstance(e, Ship) and (e.conditions or e.weather)]
    if not (ships or game.weather):
        return strike
    to_hit, to_damage, cover = list[Modifier](), list[Modifier](), list[Modifier]()
    if game.weather and strike.source is not Source.MELEE:
        figures = game.weather.figures
        by_hand = strike.source is Source.RANGED
        to_hit.append(Modifier((figures.arrows or 0) if by_hand else figures.siege, game.weather))
    if isinstance(by, Ship):
        to_hit += conditions.modifiers(by, lambda e: e.attack) + conditions.given(by, "attack")
        to_damage += conditions.given(by, "damage")
    if isinstance(at, Ship):
        cover += conditions.given(at, "defense")
    fog = 0 if here is there or strike.automatic else _fog(game, here, there, ships, strike)
    return replace(
        strike,
        to_hit=(*strike.to_hit, *to_hit),
        to_damage=(*strike.to_damage, *to_damage),
        cover=(*strike.cover, *cover),
        miss_chance=max(strike.miss_chance, fog),
    )


def _fog(game: Game, here: Fighter, there: Fighter, ships: list[Ship], strike: Strike) -> int:
    """The fog that hinders an attack: the thickest around either end.

    Fog that is the weather hides more at a distance.
    """
    weather = game.weather.figures if game.weather else None
    open_air = weather.ship.fog if weather and strike.source is not Source.MELEE else 0
    fog = max(map(conditions.fog_around, ships), default=open_air)
    band = ranges.band_between(game, here, there)
    far = band is not None and band.steps > Band.CLOSE.steps
    return max(fog, weather.far_fog) if fog and far and weather else fog

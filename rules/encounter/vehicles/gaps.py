"""How far apart those on the road are, and what that puts out of reach.

Vehicles move in turn at the table, but all at once on the road. So once one has moved in a round,
the others are reckoned to be where their speeds will take them.
"""

from collections.abc import Iterator

from rules.characters.character import Character
from rules.core.bands import Band
from rules.core.words import Sentence, say
from rules.dice import Modifier
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.vehicles.vehicle import Vehicle
from rules.weapons.increments import weapon_range

REACH = 10
ALONGSIDE = 30  # near enough to leap or ram
SPELL_RANGES = {Band.BOARDING: REACH, Band.CLOSE: 50, Band.MEDIUM: 200, Band.LONG: 800}


def is_mid_round(game: Game) -> bool:
    return any(each.spent.driven and not each.hidden for each in game.vehicles)


def position(game: Game, vehicle: Vehicle) -> int:
    to_come = riding.has_yet_to_move(vehicle) and is_mid_round(game)
    return vehicle.distance + vehicle.speed * to_come


def place_of(game: Game, fighter: Fighter) -> int | None:
    """Its place along the road, in feet.

    One who has never been on a vehicle is wherever the GM says.
    """
    here = game.carrier(fighter)
    if isinstance(here, Character):
        here = riding.pulled_by(game, here) or here
    if isinstance(here, Vehicle):
        return position(game, here) if fighter.hidden or not here.hidden else None
    return game.road.afoot.get(here.id)


def gap(game: Game, one: Fighter, other: Fighter) -> int:
    """The feet between two on the road.

    It is 0 where it is not measured: off the road, between two on foot, or outside an encounter.
    """
    if game.encounter is None or (here := place_of(game, one)) is None:
        return 0
    there = place_of(game, other)
    on_foot = all(game.carrier(each).id in game.road.afoot for each in (one, other))
    return 0 if there is None or on_foot else abs(here - there)


def step_down(game: Game, character: Character) -> None:
    """Records a creature's place on the road. Call it before the creature leaves its vehicle."""
    if game.encounter and (place := place_of(game, character)) is not None:
        game.road.afoot[character.id] = riding.on_the_map(place)


def out_of_reach(game: Game, one: Fighter, other: Fighter) -> Sentence | None:
    if (feet := gap(game, one, other)) <= REACH:
        return None
    return say("{} is {} ft away, and {} must be within {} ft", other, f"{feet:,}", one, REACH)


def out_of_range(game: Game, one: Fighter, other: Fighter, weapon: str) -> Sentence | None:
    feet, farthest = gap(game, one, other), weapon_range(weapon).farthest
    if feet <= farthest:
        return None
    return say("{} is {} ft away, and a {} carries {} ft", other, f"{feet:,}", weapon, farthest)


def range_penalty(game: Game, one: Fighter, other: Fighter, weapon: str) -> Modifier:
    return weapon_range(weapon).penalty(gap(game, one, other))


def within(game: Game, one: Fighter, other: Fighter, reach: Band) -> bool:
    """Whether the other is within a spell's range, which is given as a band."""
    return reach not in SPELL_RANGES or gap(game, one, other) <= SPELL_RANGES[reach]


def side_driving(game: Game, vehicle: Vehicle) -> str:
    """The side that a vehicle is being driven for."""
    driver = riding.seen_driver(game, vehicle)
    return driver.side if driver and driver.side else vehicle.allegiance


def rivals(game: Game, vehicle: Vehicle) -> list[Vehicle]:
    """The vehicles that another side is driving, the nearest first."""
    side = side_driving(game, vehicle)
    others = (each for each in driven_vehicles(game) if side_driving(game, each) != side)
    return sorted(others, key=lambda each: gap(game, vehicle, each))


def driven_vehicles(game: Game) -> Iterator[Vehicle]:
    """The vehicles that are seen to be driven by someone in the order."""
    seen = (each for each in game.vehicles if not each.hidden and each.in_the_fight)
    return (
        each
        for each in seen
        if each.driver and riding.seen_driver(game, each) and order.entry_of(game, each.driver)
    )

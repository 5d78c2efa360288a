"""Creatures and vehicles: drivers, teams, and what a sudden stop does to those aboard."""

from collections.abc import Iterable

from rules.characters.character import Character, Condition
from rules.characters.checks import Save, saves, skill_bonus, skill_modifiers
from rules.characters.conditions import afflict, hindrance, senseless
from rules.characters.wounds import wound
from rules.core.blows import Blow, Harm
from rules.core.combatant import Who
from rules.core.referee import Referee
from rules.core.words import fact, say
from rules.dice import Expression, Modifier
from rules.encounter.turns.order import entry_of
from rules.game import Fighter, Game
from rules.vehicles import driving
from rules.vehicles.figures import Element
from rules.vehicles.vehicle import Vehicle

THROWN_DC = 20
AID = 2
SINKING_ROUNDS = 10
HANDOVER = "a new driver, and does not move on their first turn"  # after `has`


def team_of(game: Game, vehicle: Vehicle) -> list[Character]:
    return [puller for number in vehicle.team if (puller := game.character(number))]


def pulled_by(game: Game, character: Character) -> Vehicle | None:
    return next((each for each in game.vehicles if character.id in each.team), None)


def is_hitched(game: Game, character: Character) -> bool:
    return pulled_by(game, character) is not None


def has_yet_to_move(vehicle: Vehicle) -> bool:
    return bool(vehicle.speed) and not (vehicle.spent.action or vehicle.new_driver)


def mark_as_driven(vehicle: Vehicle) -> None:
    vehicle.spent.action, vehicle.spent.driven = "had its driving action this round", True


def on_the_map(feet: int) -> int:
    return max(-driving.FARTHEST, min(driving.FARTHEST, feet))


def driving_skill(driver: Character, vehicle: Vehicle) -> int:
    """The driver's skill bonus with this vehicle. Sailing serves too, on water or in the air."""
    return skill_bonus(driver, _skill_with(driver, vehicle))


def driving_check(driver: Character, vehicle: Vehicle) -> list[Modifier]:
    return skill_modifiers(driver, _skill_with(driver, vehicle))


def _skill_with(driver: Character, vehicle: Vehicle) -> str:
    skills = ["driving"] if vehicle.element is Element.LAND else ["driving", "sailing"]
    return max(skills, key=lambda skill: skill_bonus(driver, skill))


def driving_modifiers(game: Game, driver: Character, vehicle: Vehicle) -> list[Modifier]:
    """The modifiers to a driving check.

    Help counts while the helper is still aboard, and fit to give it.
    """
    helpers = (each for each in map(game.character, vehicle.helpers) if each and each is not driver)
    helping = sum(e.aboard == vehicle.id and not (senseless(e) or e.hidden) for e in helpers)
    skill = driving_check(driver, vehicle)
    return [*skill, Modifier(AID * helping, "help")]


def able_driver(game: Game, vehicle: Vehicle) -> Character | None:
    driver = game.character(vehicle.driver)
    unfit = driver is None or hindrance(driver, "attack") or driving.out_of_control(vehicle)
    return None if unfit else driver


def seen_driver(game: Game, vehicle: Vehicle) -> Character | None:
    """Its driver, unless they are hidden: then, for all that anyone can tell, it has none."""
    driver = game.character(vehicle.driver)
    return driver if driver and not driver.hidden else None


def driven_by(game: Game, driver: Fighter) -> Vehicle | None:
    return next((each for each in game.vehicles if each.driver == driver.id), None)


def handling(game: Game, vehicle: Vehicle) -> driving.Handling:
    """What its driver and team add to a vehicle's figures.

    A hidden driver adds nothing to a vehicle that is seen, whose figures would tell of them.
    """
    driver = game.character(vehicle.driver) if vehicle.hidden else seen_driver(game, vehicle)
    return driving.Handling(
        skill=driving_skill(driver, vehicle) if driver and not senseless(driver) else 0,
        team_speed=min((0 if senseless(p) else p.speed for p in team_of(game, vehicle)), default=0),
        secret_of=driver.who if driver and driver.is_secret else None,
    )


def roller(game: Game, fighter: Fighter) -> Who:
    """Whose secret its rolls are. A vehicle's would give a masked driver's skill away."""
    driver = handling(game, fighter).secret_of if isinstance(fighter, Vehicle) else None
    return driver or fighter.who


def driving_dc(game: Game, difficulties: Iterable[Modifier]) -> int:
    base = driving.COMBAT_DC if game.encounter else driving.CALM_DC
    return base + sum(each.value for each in difficulties)


def seat(game: Game, vehicle: Vehicle, driver: Character, ref: Referee) -> None:
    """Makes a creature the driver.

    The vehicle moves on its new driver's turns, but not the first.
    """
    driver.aboard, driver.square = vehicle.id, ""
    vehicle.driver = driver.id
    vehicle.new_driver = entry_of(game, driver.id) is not None
    ref.state(driver, "takes the driver's place")


def sudden_stop(game: Game, vehicle: Vehicle, ref: Referee, obstacle: int | None = None) -> None:
    """Stops a vehicle dead, and throws those aboard.

    An obstacle so many feet ahead adds 1d6 for each 5 ft of the throw that it cuts short.
    """
    throw = abs(vehicle.speed) // 2
    cut_short = 0 if obstacle is None else max(0, throw - obstacle)
    ref.state(vehicle, "sudden stop")
    ref.change(vehicle, "Speed", f"{vehicle.speed} ft", "0 ft", overt=True)
    vehicle.speed = 0
    riders = [each for each in game.aboard(vehicle) if not each.dead]
    if riders:
        seen_first = min(riders, key=lambda rider: rider.hidden)
        ref.note(vehicle, "Those aboard are thrown {} ft.", fact(throw - cut_short, seen_first))
    for rider in riders:
        wound(rider, Blow((Harm(ref.dice.roll(Expression.of(1 + cut_short // 5, 6))),)), ref)
        if not rider.dead and (rider.down or not saves(rider, Save.REFLEX, THROWN_DC, ref)):
            afflict(rider, Condition(name="prone"), ref)


def keep_running(game: Game, vehicle: Vehicle, ref: Referee) -> None:
    """Applies what follows from the state of a vehicle's body, propulsion, team and driver."""
    team = team_of(game, vehicle)
    no_power = vehicle.propulsion is not None and vehicle.propulsion.hp == 0
    jolted = vehicle.destroyed or (no_power and not vehicle.stalled) or any(map(senseless, team))
    vehicle.stalled = no_power
    if jolted and vehicle.speed:
        sudden_stop(game, vehicle, ref)
    vehicle.team = [puller.id for puller in team if not puller.down and puller.aboard is None]
    if not vehicle.wrecked:
        vehicle.sinks_in = None
    elif vehicle.element is Element.WATER and vehicle.sinks_in is None:
        vehicle.sinks_in = SINKING_ROUNDS
        ref.state(vehicle, "sinking")
    if vehicle.sunk:
        vehicle.speed = 0
    driver = game.character(vehicle.driver)
    if vehicle.driver is not None and (not driver or driver.down or driver.aboard != vehicle.id):
        vehicle.driver, vehicle.new_driver = None, False
        ref.state(vehicle, say("without {}", fact("a driver", driver)))

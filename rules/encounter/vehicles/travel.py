"""A vehicle's move along the road, and the hazards that it meets."""

from rules.characters.character import Character
from rules.core.blows import Blow, Harm
from rules.core.combatant import Status
from rules.core.events import Goal, News
from rules.core.record import Id
from rules.core.referee import Referee
from rules.dice import Expression, Term, parse
from rules.encounter.turns.order import entry_of, has_acted
from rules.encounter.vehicles import riding
from rules.game import Game
from rules.vehicles import driving
from rules.vehicles.driving import Action
from rules.vehicles.figures import Element
from rules.vehicles.road import Hazard
from rules.vehicles.targets import VehiclePart
from rules.vehicles.vehicle import Vehicle

DRIFT = Expression((Term(1, 4, times=5),))


def move(
    game: Game, vehicle: Vehicle, speed: int, ref: Referee, done: Action | None = None
) -> None:
    """Moves a vehicle for one round, after a success at `done`.

    One that comes to a stop drifts on a little.
    """
    before, top = vehicle.speed, driving.speeds(vehicle, riding.handling(game, vehicle))[0]
    start, run = vehicle.distance, speed if done is Action.WHIP else max(-top, min(top, speed))
    vehicle.speed = run
    if before and not run:
        run = ref.roll(vehicle, "Drift in feet", dice=DRIFT).roll.total * (1 if before > 0 else -1)
        ref.state(vehicle, "it stops")
    ref.change(vehicle, "Speed", f"{before} ft", f"{min(top, vehicle.speed)} ft", overt=True)
    end = riding.on_the_map(start + run)
    for hazard in hazards_met(game, vehicle, start, end):
        if not _passes(game, vehicle, hazard, done, ref):
            end = hazard.at
            break
    ref.change(vehicle, "Distance", f"{start:,} ft", f"{end:,} ft", overt=True, slight=True)
    vehicle.speed, vehicle.distance, vehicle.helpers = min(top, vehicle.speed), end, []


def hazards_met(game: Game, vehicle: Vehicle, start: int, end: int) -> list[Hazard]:
    return [] if vehicle.element is Element.AIR else game.road.between(start, end)


def hazard_dc(vehicle: Vehicle, hazard: Hazard, speed: int) -> Goal | None:
    """The DC to drive through a hazard. None at a safe speed."""
    if not (too_fast := hazard.peril.too_fast(speed)).value:
        return None
    parts = (too_fast, *driving.difficulties(vehicle))
    return Goal("DC", hazard.peril.dc + sum(each.value for each in parts), parts)


def control_check(game: Game, vehicle: Vehicle, label: str, dc: Goal, ref: Referee) -> int:
    """Rolls to keep control, and returns by how much that fails, or 0. With no driver, by 1."""
    if (driver := riding.able_driver(game, vehicle)) is None:
        return 1
    check = ref.roll(driver, label, *riding.driving_modifiers(game, driver, vehicle))
    return 0 if ref.judge(check, dc, naturals=False) else dc.number - check.roll.total


def lose_control(game: Game, vehicle: Vehicle, ref: Referee, *, crash: bool) -> None:
    if crash:
        riding.sudden_stop(game, vehicle, ref)
    else:
        left = driving.after_a_skid(vehicle.speed)
        ref.change(vehicle, "Speed", f"{vehicle.speed} ft", f"{left} ft", overt=True)
        vehicle.speed = left


def run_loose(game: Game, vehicle: Vehicle, ref: Referee) -> None:
    ref.state(vehicle, "uncontrolled")
    move(game, vehicle, driving.loose_speed(vehicle, riding.handling(game, vehicle)), ref)


def hold_speed(game: Game, driver: Character, ref: Referee) -> None:
    """Moves a vehicle straight on, with no roll, if its driver took no driving action."""
    vehicle = riding.driven_by(game, driver)
    if vehicle and riding.has_yet_to_move(vehicle) and riding.able_driver(game, vehicle):
        riding.mark_as_driven(vehicle)
        ref.begin(vehicle, "{} holds its speed", vehicle)
        move(game, vehicle, vehicle.speed, ref)


def pass_round(game: Game, vehicle: Vehicle, ref: Referee) -> None:
    """Plays the round's end for a vehicle.

    One that has not moved this round holds its speed, or with no driver runs on uncontrolled.
    """
    if riding.has_yet_to_move(vehicle) and riding.able_driver(game, vehicle):
        move(game, vehicle, vehicle.speed, ref)
    elif riding.has_yet_to_move(vehicle):
        run_loose(game, vehicle, ref)
    vehicle.new_driver &= _has_had_a_turn(game, vehicle.driver)
    if vehicle.sinks_in:
        vehicle.sinks_in -= 1
        if vehicle.sunk:
            ref.status(vehicle, Status.SUNK)


def _passes(
    game: Game, vehicle: Vehicle, hazard: Hazard, done: Action | None, ref: Referee
) -> bool:
    peril, dc, short = hazard.peril, hazard_dc(vehicle, hazard, vehicle.speed), 0
    if dc is not None and (done is None or done is not peril.dodge):
        short = control_check(game, vehicle, hazard.feature.capitalize(), dc, ref)
    if not short:
        ref.state(vehicle, peril.passed)
        return True
    ref.state(vehicle, peril.failed, news=News.ALARMING)
    knock = Blow((Harm(ref.dice.roll(parse(peril.damage))),))
    VehiclePart(vehicle, riding.handling(game, vehicle)).suffer(knock, ref)
    lose_control(game, vehicle, ref, crash=short >= peril.crash)
    return False


def _has_had_a_turn(game: Game, driver: Id | None) -> bool:
    """Whether the driver has had a turn this round.

    One who has not, as in a wait, has let their first turn go by.
    """
    entry = None if driver is None else entry_of(game, driver)
    return game.encounter is not None and entry is not None and has_acted(game.encounter, entry)

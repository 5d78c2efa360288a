"""/vehicle drive and crash: one driving action a turn."""

from rules.actions.control import note_turn, own
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import check_modifiers
from rules.characters.conditions import hindrance
from rules.core.events import Goal
from rules.dice import Modifier
from rules.encounter import riding
from rules.refusal import Refusal
from rules.vehicles import driving
from rules.vehicles.driving import Action
from rules.vehicles.vehicle import Vehicle

OUTCOMES = {  # on a success, and on a failure
    Action.ACCELERATE: ("speeds up", "fails to speed up"),
    Action.DECELERATE: ("slows", "fails to slow"),
    Action.KEEP_GOING: ("keeps going, and may swerve", "goes straight on"),
    Action.TURN: ("turns 90°", "fails to turn"),
    Action.REVERSE: ("reverses", "fails to reverse"),
}


def drive(table: Table, action: Action, name: str | None, feet: int | None, dc: int | None) -> None:
    game, vehicle = table.game, own(table, name, Vehicle)
    handling = riding.handling(game, vehicle)
    if dc is not None:
        table.require_gm("set a driving DC")
    if action is Action.NONE:
        if not vehicle.speed:
            raise Refusal(f"{vehicle.name} is at rest.")
        _spend_move(table, vehicle)
        table.ref.begin(vehicle.name, vehicle)
        driving.run_loose(vehicle, handling, table.ref)
        return
    driver = driver_of(table, vehicle)
    hoped_for = driving.speed_after(vehicle, handling, action, feet)
    _spend_move(table, vehicle)
    passage = table.ref.begin("", vehicle)
    turning = [driving.turning_difficulty(vehicle, handling)] if action is Action.TURN else []
    passed = driving_check(table, vehicle, driver, *turning, dc=dc)
    passage.title = f"{vehicle.name} {OUTCOMES[action][not passed]}"
    driving.travel(vehicle, handling, hoped_for if passed else vehicle.speed, table.ref)
    table.show_chase = True


def crash(table: Table, name: str | None, obstacle: int | None) -> None:
    vehicle = own(table, name, Vehicle)
    if not vehicle.speed:
        raise Refusal(f"{vehicle.name} is at rest, and has nothing to crash with.")
    table.ref.begin(f"{vehicle.name} crashes", vehicle)
    riding.sudden_stop(table.game, vehicle, table.ref, obstacle)


def driver_of(table: Table, vehicle: Vehicle) -> Character:
    """Its driver, if the vehicle can be driven and they can drive it."""
    if reason := driving.out_of_control(vehicle):
        raise Refusal(f"{vehicle.name} cannot be driven: {reason}.")
    driver = table.game.character(vehicle.driver)
    if driver is None or (driver.hidden and not table.caller.gm):
        raise Refusal(f"{vehicle.name} has no driver: someone aboard can use /vehicle driver.")
    if not table.caller.gm and driver.owner != table.caller.id and not driver.sides_with(vehicle):
        raise Refusal(f"{driver.name} has taken {vehicle.name}, and only they can drive it.")
    if reason := hindrance(driver, "attack"):
        raise Refusal(f"{driver.name} is {reason}, and cannot drive.")
    note_turn(table, vehicle)
    return driver


def driving_check(
    table: Table, vehicle: Vehicle, driver: Character, *harder: Modifier, dc: int | None = None
) -> bool:
    """Magic propulsion needs no roll. The GM's `dc` stands in for the whole DC."""
    if vehicle.magic:
        return True
    parts = tuple(each for each in (*driving.difficulties(vehicle), *harder) if each.value)
    base = driving.COMBAT_DC if table.game.encounter else driving.CALM_DC
    goal = Goal("DC", base + sum(each.value for each in parts), parts)
    return table.ref.check(
        driver,
        "Driving",
        goal if dc is None else dc,
        *check_modifiers(driver, riding.driving_skill(driver, vehicle)),
    )


def _spend_move(table: Table, vehicle: Vehicle) -> None:
    if reason := (riding.HANDOVER if vehicle.new_driver else vehicle.moved):
        table.limit(vehicle, f"{vehicle.name} {reason}")
    if table.game.encounter is not None:
        vehicle.moved = "has had its driving action this round"

"""/vehicle drive and crash: one driving action a turn."""

from rules.actions.control import controls, note_turn, own
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import check_modifiers
from rules.characters.conditions import hindrance, senseless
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


def drive(
    table: Table,
    action: Action,
    name: str | None = None,
    feet: int | None = None,
    dc: int | None = None,
) -> None:
    game, vehicle = table.game, own(table, name, Vehicle)
    handling = riding.handling(game, vehicle)
    if dc is not None:
        table.require_gm("set a driving DC")
    if feet is not None and action not in {Action.ACCELERATE, Action.DECELERATE, Action.REVERSE}:
        raise Refusal("An amount is for accelerating, decelerating or reversing.")
    table.show_chase = sum(not each.hidden for each in game.vehicles) > 1
    if action is Action.NONE:
        if not vehicle.speed:
            raise Refusal(f"{vehicle.name} is at rest.")
        _require_not_taken(table, vehicle)
        _spend_move(table, vehicle)
        table.ref.begin(vehicle.name, vehicle)
        driving.run_loose(vehicle, handling, table.ref)
        return
    driver = driver_of(table, vehicle)
    for puller in riding.team_of(game, vehicle):
        if senseless(puller) and not puller.hidden:
            raise Refusal(f"{puller.name} is {hindrance(puller, 'move')}, and cannot pull.")
    hoped_for = driving.speed_after(vehicle, handling, action, feet)
    _spend_move(table, vehicle)
    passage = table.ref.begin("", vehicle)
    turning = [driving.turning_difficulty(vehicle, handling)] if action is Action.TURN else []
    passed = driving_check(table, vehicle, driver, *turning, dc=dc)
    flat_out = action is Action.ACCELERATE and hoped_for <= vehicle.speed
    outcome = "is at its top speed" if flat_out else OUTCOMES[action][not passed]
    passage.title = f"{vehicle.name} {outcome}"
    driving.travel(vehicle, handling, hoped_for if passed else vehicle.speed, table.ref)


def crash(table: Table, name: str | None = None, obstacle: int | None = None) -> None:
    vehicle = own(table, name, Vehicle)
    if not vehicle.speed:
        raise Refusal(f"{vehicle.name} is at rest, and has nothing to crash with.")
    _require_not_taken(table, vehicle)
    table.ref.begin(f"{vehicle.name} crashes", vehicle)
    riding.sudden_stop(table.game, vehicle, table.ref, obstacle)


def driver_of(table: Table, vehicle: Vehicle) -> Character:
    """Its driver, if the vehicle can be driven and they can drive it."""
    if reason := driving.out_of_control(vehicle):
        raise Refusal(f"{vehicle.name} cannot be driven: {reason}.")
    driver = table.game.character(vehicle.driver)
    if driver is None or (driver.hidden and not table.caller.gm):
        raise Refusal(f"{vehicle.name} has no driver: someone aboard can use /vehicle driver.")
    _require_not_taken(table, vehicle)
    if reason := hindrance(driver, "attack"):
        raise Refusal(f"{driver.name} is {reason}, and cannot drive.")
    note_turn(table, vehicle)
    return driver


def driving_check(
    table: Table, vehicle: Vehicle, driver: Character, *harder: Modifier, dc: int | None = None
) -> bool:
    """Magic propulsion needs no roll, unless the GM gives a `dc`, which is the whole DC."""
    if vehicle.magic and dc is None:
        return True
    parts = tuple(each for each in (*driving.difficulties(vehicle), *harder) if each.value)
    goal = Goal("DC", riding.driving_dc(table.game, parts), parts)
    return table.ref.check(
        driver,
        "Driving",
        goal if dc is None else dc,
        *check_modifiers(driver, riding.driving_skill(driver, vehicle)),
    )


def _require_not_taken(table: Table, vehicle: Vehicle) -> None:
    """Its owner has no say while someone of another side is driving."""
    driver = table.game.character(vehicle.driver)
    if driver and not (driver.hidden or controls(table, driver) or driver.sides_with(vehicle)):
        raise Refusal(f"{driver.name} has taken {vehicle.name}, and only they can drive it.")


def _spend_move(table: Table, vehicle: Vehicle) -> None:
    if reason := (riding.HANDOVER if vehicle.new_driver else vehicle.moved):
        table.limit(vehicle, f"{vehicle.name} {reason}")
    if table.game.encounter is not None:
        vehicle.moved = "has had its driving action this round"

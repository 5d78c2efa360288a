"""A vehicle's figures with its driver at the controls, and the driving actions."""

from enum import StrEnum

from msgspec import Struct

from rules.core.combatant import Who
from rules.core.names import fold, pick_member
from rules.dice import Modifier
from rules.refusal import Refusal
from rules.vehicles.figures import Propulsion
from rules.vehicles.vehicle import Vehicle

CALM_DC, COMBAT_DC = 5, 20
AT_REST_AC = -7
BROKEN = -2
WIND_SLOWING = 10
FARTHEST = 1_000_000
TURN_DC = {2: 5, 3: 10, 4: 20}  # by speed, in multiples of acceleration


class Action(StrEnum):
    ACCELERATE = "accelerate"
    DECELERATE = "decelerate"
    KEEP_GOING = "keep going"
    TURN = "turn"
    REVERSE = "reverse"
    WHIP = "whip"
    NONE = "none"


ALSO_CALLED = {
    "whiptheteam": Action.WHIP,
    "faster": Action.ACCELERATE,
    "slower": Action.DECELERATE,
    "steady": Action.KEEP_GOING,
    "speedup": Action.ACCELERATE,
    "slowdown": Action.DECELERATE,
    "brake": Action.DECELERATE,
    "stop": Action.DECELERATE,
    "uncontrolled": Action.NONE,
}


def action_called(typed: str) -> Action:
    return ALSO_CALLED.get(fold(typed)) or pick_member(typed, Action, "driving action")


class Handling(Struct, frozen=True):
    """The figures that a vehicle takes from its driver and its team."""

    skill: int = 0  # its driver's driving modifier
    team_speed: int = 0  # the slowest puller's
    secret_of: Who | None = None  # a masked driver, whose skill its figures would give away


def ac(vehicle: Vehicle, handling: Handling, *, touch: bool = False) -> int:
    at_rest = AT_REST_AC if vehicle.speed == 0 else 0
    return vehicle.base_ac + (0 if touch else handling.skill) + at_rest + BROKEN * vehicle.broken


def cmb(vehicle: Vehicle, handling: Handling) -> int:
    return vehicle.base_cmb + handling.skill + BROKEN * vehicle.broken


def cmd(vehicle: Vehicle, handling: Handling) -> int:
    return 10 + cmb(vehicle, handling)


def save(vehicle: Vehicle, handling: Handling) -> int:
    """A vehicle's saving throw bonus, for Fortitude and Reflex alike."""
    return vehicle.base_save + handling.skill // 2 + BROKEN * vehicle.broken


def rowing(vehicle: Vehicle) -> bool:
    """Whether it is under oars, because its sails are furled or gone."""
    sails = vehicle.propulsion
    return vehicle.oars is not None and sails is not None and (sails.disabled or not sails.hp)


def speeds(vehicle: Vehicle, handling: Handling) -> tuple[int, int]:
    """Top speed and acceleration as they are now."""
    pull, propulsion = handling.team_speed, vehicle.propulsion
    halvings = int(vehicle.broken)
    if vehicle.oars is not None and rowing(vehicle):
        top, acceleration = vehicle.oars
    elif (propulsion and not propulsion.hp) or (vehicle.drive is Propulsion.PULLED and not pull):
        return 0, 0
    else:
        pulled = 2 * pull - vehicle.drag[0], pull * vehicle.pace // 2 - vehicle.drag[1]
        top, acceleration = vehicle.speeds or pulled
        halvings += bool(propulsion and propulsion.broken)
    return max(0, top) >> halvings, max(0, acceleration) >> halvings


def difficulties(vehicle: Vehicle) -> list[Modifier]:
    """What adds to the DC of every driving check."""
    device = vehicle.device
    every = [
        Modifier(0 if rowing(vehicle) else vehicle.drive_dc, vehicle.drive.value),
        Modifier(10 * (vehicle.crew < vehicle.crew_needed), "short-handed"),
        Modifier(10 * (device.broken or device.disabled), f"{device.name} not working"),
        Modifier(2 * vehicle.broken, "damaged"),
    ]
    return [each for each in every if each.value]


def turning_difficulty(vehicle: Vehicle, handling: Handling) -> Modifier:
    return Modifier(turn_dc(vehicle.speed, speeds(vehicle, handling)[1]), "speed")


def turn_dc(speed: int, acceleration: int) -> int:
    return TURN_DC.get(min(abs(speed) // max(1, acceleration), 4), 0)


def out_of_control(vehicle: Vehicle) -> str | None:
    """Why nobody can drive it, if nobody can."""
    if vehicle.wrecked:
        return f"it is {vehicle.state.lower()}"
    if vehicle.device.hp == 0:
        return f"nothing is left of its {vehicle.device.name}"
    if vehicle.crew_needed and vehicle.crew * 2 <= vehicle.crew_needed:
        return "half its crew or more is down"
    return None


def speed_after(vehicle: Vehicle, handling: Handling, action: Action, feet: int | None) -> int:
    """The speed that the action gives if it succeeds."""
    (top, acceleration), speed = speeds(vehicle, handling), vehicle.speed
    if not top:
        raise Refusal(f"{vehicle.name} has nothing left to move it.")
    if action in {Action.KEEP_GOING, Action.DECELERATE} and speed == 0:
        raise Refusal(f"{vehicle.name} is at rest: accelerate or reverse first.")
    if action is Action.ACCELERATE and speed < 0:
        raise Refusal(f"{vehicle.name} is in reverse: decelerate to a stop first.")
    if action is Action.WHIP and (vehicle.drive is not Propulsion.PULLED or speed < top):
        raise Refusal("Only a team at its top speed can be whipped on: accelerate instead.")
    if action in {Action.KEEP_GOING, Action.TURN, Action.WHIP}:
        return top + burst(top) if action is Action.WHIP else speed
    most = acceleration // 2 if action is Action.REVERSE else acceleration
    if feet is not None and feet > most:
        raise Refusal(f"{vehicle.name} can {action} by {most} ft at most.")
    change = feet or most
    if action is Action.REVERSE:
        if speed > 0:
            raise Refusal(f"{vehicle.name} must stop before it can reverse.")
        return -change
    if action is Action.DECELERATE:
        return max(0, speed - change) if speed > 0 else min(0, speed + change)
    return min(top, speed + change)


def burst(top: int) -> int:
    """The feet that the whip wins or loses: a quarter of the top speed, to the 5 ft below."""
    return max(5, top // 20 * 5)


def on_a_failure(action: Action, speed: int, top: int) -> int:
    return max(0, top - burst(top)) if action is Action.WHIP else min(top, speed)


def loose_speed(vehicle: Vehicle, handling: Handling) -> int:
    """An uncontrolled vehicle's next speed.

    It slows by its acceleration, by 10 ft under wind, or by both.
    """
    by_wind = vehicle.drive in {Propulsion.SAILS, Propulsion.DIRIGIBLE} and not rowing(vehicle)
    by_muscle = not by_wind or vehicle.oars is not None
    acceleration = speeds(vehicle, handling)[1]
    if by_wind and vehicle.oars is not None:
        acceleration = vehicle.oars[1]
    slowing = WIND_SLOWING * by_wind + max(1, acceleration) * by_muscle
    left = max(0, abs(vehicle.speed) - slowing)
    return left if vehicle.speed > 0 else -left


def after_a_skid(speed: int) -> int:
    """The speed after a skid: half, to the 5 ft below."""
    return speed // 10 * 5

"""A part of a vehicle as something to attack."""

from dataclasses import dataclass
from fractions import Fraction

from rules.core.blows import HALF, WHOLE, Blow, Harm, Source, Strike, hardness_against
from rules.core.names import pick
from rules.core.referee import Referee
from rules.core.target import hits_ac
from rules.dice import Modifier
from rules.refusal import Refusal
from rules.vehicles import driving
from rules.vehicles.figures import Drive, Element
from rules.vehicles.vehicle import Fitting, Vehicle

STRUCTURE, PROPULSION, DEVICE, CONVEYANCE = "structure", "propulsion", "device", "conveyance"
AT_CONVEYANCE = Modifier(-10, "conveyance")


def part_names(vehicle: Vehicle) -> dict[str, str]:
    """What each part may be called, and the part that it means."""
    names = {part: part for part in (STRUCTURE, PROPULSION, DEVICE, CONVEYANCE)}
    names |= {vehicle.device.name: DEVICE, "driving device": DEVICE}
    if vehicle.propulsion:
        names[vehicle.propulsion.name] = PROPULSION
    if vehicle.drive is Drive.PULLED:
        names |= {"team": PROPULSION, "horse": PROPULSION, "horses": PROPULSION}
    if vehicle.element is Element.LAND:
        names["wheels"] = CONVEYANCE
    if vehicle.element is Element.WATER:
        names["hull"] = STRUCTURE
    return names


def fitting_of(vehicle: Vehicle, part: str) -> Fitting | None:
    """The propulsion or the device. Oars are both."""
    if part == DEVICE or (part == PROPULSION and vehicle.drive is Drive.OARS):
        return vehicle.device
    if part == PROPULSION and vehicle.propulsion is None:
        raise Refusal(f"{vehicle.name}'s propulsion has no hit points of its own.")
    return vehicle.propulsion if part == PROPULSION else None


def fitting_called(vehicle: Vehicle, typed: str) -> Fitting | None:
    return fitting_of(vehicle, pick(typed, part_names(vehicle), f"part of {vehicle.name}"))


@dataclass
class VehiclePart:
    vehicle: Vehicle
    handling: driving.Handling
    fitting: Fitting | None = None  # else its structure
    conveyance: bool = False

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        """Only a hit on the conveyance can be critical, and its damage is not rolled."""
        ac = driving.ac(self.vehicle, self.handling, touch=strike.touch)
        if self.fitting and self.fitting.ac is not None:
            ac = self.fitting.ac
        owner = self.handling.secret_of or self.vehicle.who
        aiming = [AT_CONVEYANCE] if self.conveyance else []
        natural = hits_ac(strike, owner, ac, ref, *aiming)
        if natural is None:
            return None
        critical = (
            self.conveyance
            and strike.threatens(natural)
            and hits_ac(strike, owner, ac, ref, *aiming, label="Confirm") is not None
        )
        return strike.land(ref.dice, critical=critical, maximum=self.conveyance)

    def suffer(self, blow: Blow, ref: Referee) -> None:
        if self.fitting is None:
            _strike_structure(self.vehicle, blow, ref)
        else:
            _strike_fitting(self.vehicle, self.fitting, blow, ref)


def repair(vehicle: Vehicle, fitting: Fitting | None, amount: int, ref: Referee) -> None:
    thing = fitting or vehicle
    before, state = thing.hp, thing.state
    thing.damage = max(0, thing.damage - amount)
    if fitting is not None:
        fitting.disabled = False
    elif not vehicle.wrecked:
        vehicle.sinks_in = None
    label = f"HP of {fitting.name}" if fitting else "HP"
    ref.change(vehicle, label, f"{before}/{thing.max_hp}", f"{thing.hp}/{thing.max_hp}")
    if thing.state != state:
        ref.state(vehicle, f"{fitting.name if fitting else ''} {thing.state or 'sound'}".strip())


def _scale(blow: Blow, harm: Harm) -> Fraction:
    """Unlike other objects, a vehicle takes energy whole."""
    return HALF if blow.source is Source.RANGED and harm.energy is None else WHOLE


def _strike_structure(vehicle: Vehicle, blow: Blow, ref: Referee) -> None:
    before, hardness, taken = vehicle.state, hardness_against(blow, vehicle.hardness), 0
    for harm in blow.harms:
        damage = ref.damage(vehicle, blow, harm, scale=_scale(blow, harm), less=hardness)
        vehicle.damage = min(vehicle.max_hp + vehicle.squares, vehicle.damage + damage.taken)
        damage.hp = vehicle.hp, vehicle.max_hp
        taken += damage.taken
    if taken and vehicle.sinks_in:
        vehicle.sinks_in -= 1
    if vehicle.state != before:
        ref.state(vehicle, vehicle.state)
        if vehicle.wrecked and vehicle.element is Element.AIR:
            ref.state(vehicle, "it falls from the sky")


def _strike_fitting(vehicle: Vehicle, fitting: Fitting, blow: Blow, ref: Referee) -> None:
    if blow.source is Source.GREEN_FIRE and fitting.name in {Drive.SAILS, Drive.DIRIGIBLE}:
        ref.note(vehicle, "Green fire does no harm to cloth.")
        return
    before, hardness = fitting.state, hardness_against(blow, fitting.hardness)
    for harm in blow.harms:
        scale = _scale(blow, harm) * (2 if harm.energy in fitting.doubles else 1)
        damage = ref.damage(vehicle, blow, harm, part=fitting.name, scale=scale, less=hardness)
        fitting.damage = min(fitting.max_hp, fitting.damage + damage.taken)
        damage.hp = fitting.hp, fitting.max_hp
    if fitting.state != before:
        ref.state(vehicle, f"{fitting.name} {fitting.state}")

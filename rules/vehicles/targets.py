"""A part of a vehicle as something to attack."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.core.blows import HALF, WHOLE, Blow, Harm, Source, Strike, hardness_against
from rules.core.names import pick
from rules.core.objects import batter, total
from rules.core.referee import Referee
from rules.core.target import hits_ac
from rules.core.words import say
from rules.dice import Modifier
from rules.refusal import Refusal
from rules.vehicles import driving
from rules.vehicles.figures import Element, Propulsion
from rules.vehicles.vehicle import Fitting, Vehicle

AT_CONVEYANCE = Modifier(-10, "conveyance")


class VehicleSpot(StrEnum):
    """What can be aimed at on a vehicle."""

    STRUCTURE = "structure"
    PROPULSION = "propulsion"
    DEVICE = "device"
    CONVEYANCE = "conveyance"
    CREW = "crew"


FITTED = (VehicleSpot.STRUCTURE, VehicleSpot.PROPULSION, VehicleSpot.DEVICE, VehicleSpot.CONVEYANCE)


def part_names(vehicle: Vehicle) -> dict[str, VehicleSpot]:
    """What each part may be called, and the part that it means."""
    called = {part.value: part for part in FITTED}
    called |= dict.fromkeys((vehicle.device.name, "driving device"), VehicleSpot.DEVICE)
    if vehicle.propulsion:
        called[vehicle.propulsion.name] = VehicleSpot.PROPULSION
    if vehicle.drive is Propulsion.PULLED:
        called |= dict.fromkeys(("team", "horse", "horses"), VehicleSpot.PROPULSION)
    if vehicle.element is Element.LAND:
        called["wheels"] = VehicleSpot.CONVEYANCE
    if vehicle.element is Element.WATER:
        called["hull"] = VehicleSpot.STRUCTURE
    return called


def fitting_of(vehicle: Vehicle, part: VehicleSpot) -> Fitting | None:
    """The fitting that was aimed at, if any: the propulsion or the device. Oars are both."""
    if part is VehicleSpot.DEVICE or (
        part is VehicleSpot.PROPULSION and vehicle.drive is Propulsion.OARS
    ):
        return vehicle.device
    if part is VehicleSpot.PROPULSION and vehicle.propulsion is None:
        raise Refusal(f"{vehicle.name}'s propulsion has no hit points of its own.")
    return vehicle.propulsion if part is VehicleSpot.PROPULSION else None


def fitting_called(vehicle: Vehicle, typed: str) -> Fitting | None:
    return fitting_of(vehicle, pick(typed, part_names(vehicle), f"part of {vehicle.name}"))


@dataclass
class VehiclePart:
    vehicle: Vehicle
    handling: driving.Handling
    fitting: Fitting | None = None  # else its structure
    conveyance: bool = False

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        """Rolls an attack against the part.

        Only a hit on the conveyance can be critical, and its damage is not rolled.
        """
        ac = driving.ac(self.vehicle, self.handling, touch=strike.touch)
        if self.fitting and self.fitting.ac is not None:
            ac = self.fitting.ac
        owner = self.handling.secret_of or self.vehicle.who
        aiming = [strike.at_craft, *[AT_CONVEYANCE] * self.conveyance]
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
        ref.state(
            vehicle, say("{}{}", f"{fitting.name} " if fitting else "", thing.state or "sound")
        )


def _scale(blow: Blow, harm: Harm) -> Fraction:
    """The share of a harm that a vehicle takes. Unlike other objects, it takes energy whole."""
    return HALF if blow.source is Source.RANGED and harm.energy is None else WHOLE


def _strike_structure(vehicle: Vehicle, blow: Blow, ref: Referee) -> None:
    def wear(taken: int) -> tuple[int, int]:
        vehicle.damage = min(vehicle.max_hp + vehicle.squares, vehicle.damage + taken)
        return vehicle.hp, vehicle.max_hp

    before, hardness = vehicle.state, hardness_against(blow, vehicle.hardness)
    taken = total(batter(vehicle, "", blow, ref, wear, hardness=hardness, scale=_scale))
    if taken and vehicle.sinks_in:
        vehicle.sinks_in -= 1
    if vehicle.state != before:
        ref.status(vehicle, vehicle.state)
        if vehicle.wrecked and vehicle.element is Element.AIR:
            ref.state(vehicle, "it falls from the sky")


def _strike_fitting(vehicle: Vehicle, fitting: Fitting, blow: Blow, ref: Referee) -> None:
    if blow.source is Source.GREEN_FIRE and fitting.name in {
        Propulsion.SAILS,
        Propulsion.DIRIGIBLE,
    }:
        ref.note(vehicle, "Green fire does no harm to cloth.")
        return

    def wear(taken: int) -> tuple[int, int]:
        fitting.damage = min(fitting.max_hp, fitting.damage + taken)
        return fitting.hp, fitting.max_hp

    def scale(blow: Blow, harm: Harm) -> Fraction:
        return _scale(blow, harm) * (2 if harm.energy in fitting.doubles else 1)

    before, hardness = fitting.state, hardness_against(blow, fitting.hardness)
    batter(vehicle, fitting.name, blow, ref, wear, hardness=hardness, scale=scale)
    if fitting.state != before:
        ref.state(vehicle, say("{} {}", fitting.name, fitting.state))

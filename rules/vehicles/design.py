"""Builds vehicles from presets and custom designs."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.names import pick, pick_name, words
from rules.core.record import Id
from rules.refusal import Refusal, counted
from rules.vehicles.figures import FIGURES, Element, Plan, Propulsion
from rules.vehicles.vehicle import Fitting, Vehicle
from rules.weapons.engines import ENGINES, MOST_MOUNTS, Engines, Mount, engine_kinds, mount

CUSTOM = "custom"


class VehicleOptions(Struct, kw_only=True):
    """What a GM typed: all of a custom vehicle, or changes to a preset."""

    squares: int | None = None
    material: str | None = None
    propulsion: Propulsion | None = None
    propulsion_squares: int | None = None
    device: str | None = None
    element: Element | None = None
    treated: bool = False
    top_speed: int | None = None
    acceleration: int | None = None
    crew: int | None = None
    weapons: str | None = None


def kind_of(typed: str) -> str:
    """The kind that was typed: a preset's name in either order (`wagon, heavy`), or `custom`."""
    kinds = {kind: kind for kind in (*FIGURES.presets, CUSTOM)}
    return pick(as_spoken(typed), kinds, "kind of vehicle")


def as_spoken(kind: str) -> str:
    """Turns a preset's name as the books index it, `wagon, heavy`, into `heavy wagon`."""
    turned = " ".join(reversed(words(kind.replace(",", " "))))
    return turned if turned in FIGURES.presets else kind


def plan_for(kind: str, design: VehicleOptions) -> Plan:
    if kind == CUSTOM and design.squares is None:
        raise Refusal("A custom vehicle needs its squares.")
    plan = replace(FIGURES.presets[kind]) if kind != CUSTOM else Plan(squares=2, hp=1)
    if design.squares is not None:
        plan = replace(plan, squares=design.squares, ac=None, cmb=None)
    if design.squares is not None or design.material is not None:
        stuff = pick(design.material or "wood", FIGURES.materials, "vehicle material")
        plan.hp, plan.hardness = stuff.hp * plan.squares, stuff.hardness
    if design.treated:
        plan.hp, plan.hardness, plan.treated = plan.hp * 2, plan.hardness * 2, True
    if design.propulsion is not None and design.propulsion is not plan.propulsion:
        plan = _repowered(plan, design.propulsion, preset=kind != CUSTOM)
    if design.propulsion_squares and not FIGURES.propulsion[plan.propulsion].hp:
        raise Refusal("Only sails, a dirigible or an engine have propulsion-squares.")
    if design.top_speed is not None or design.acceleration is not None:
        top, acceleration = plan.speeds or FIGURES.propulsion[plan.propulsion].speeds
        plan.speeds = design.top_speed or top, design.acceleration or acceleration
        if 0 in plan.speeds:
            raise Refusal("To set a pulled vehicle's speed, give both top-speed and acceleration.")
    if design.device is not None:
        plan.device = pick_name(design.device, FIGURES.devices, "device")
    plan.propulsion_squares = design.propulsion_squares or plan.propulsion_squares
    plan.crew = plan.crew if design.crew is None else design.crew
    plan.weapons = design.weapons or plan.weapons
    plan.element = design.element or plan.element
    return plan


def _repowered(plan: Plan, drive: Propulsion, *, preset: bool) -> Plan:
    """The plan with another propulsion.

    A boat with an engine is still a boat, but anything under a dirigible flies.
    """
    element = plan.element or FIGURES.propulsion[plan.propulsion].element
    return replace(
        plan,
        element=element if preset and drive is not Propulsion.DIRIGIBLE else None,
        propulsion=drive,
        propulsion_squares=0,
        magic=False,
        speeds=None,
        oars=None,
        device=None,
    )


def build(number: Id, name: str, kind: str, plan: Plan) -> Vehicle:
    by_squares = next(size for size, row in FIGURES.sizes.items() if plan.squares <= row.squares)
    size = plan.size or by_squares
    row, drive = FIGURES.sizes[size], FIGURES.propulsion[plan.propulsion]
    times = 2 if plan.treated else 1
    drive_squares = plan.propulsion_squares or max(1, plan.squares // 2)
    device_name = plan.device or drive.device
    device = FIGURES.devices[device_name]
    vehicle = Vehicle(
        id=number,
        name=name,
        kind=kind,
        size=size,
        squares=plan.squares,
        element=plan.element or drive.element,
        base_ac=row.ac if plan.ac is None else plan.ac,
        base_save=plan.save,
        base_cmb=row.cmb if plan.cmb is None else plan.cmb,
        ramming=plan.ramming or row.ramming,
        max_hp=plan.hp,
        hardness=plan.hardness,
        drive=plan.propulsion,
        drive_dc=drive.dc,
        magic=plan.magic or plan.propulsion is Propulsion.MAGIC,
        speeds=plan.speeds or (None if plan.propulsion is Propulsion.PULLED else drive.speeds),
        oars=plan.oars,
        pace=plan.pace,
        drag=plan.drag,
        device=Fitting(
            name=device_name,
            ac=device.ac,
            max_hp=device.hp * times * (drive_squares if device_name == "rigging" else 1),
            hardness=device.hardness * times,
        ),
        crew_needed=plan.crew,
        crew=plan.crew,
    )
    if drive.hp:
        vehicle.propulsion = Fitting(
            name=plan.propulsion.value,
            max_hp=drive.hp * drive_squares * times,
            hardness=drive.hardness * times,
            doubles=list(drive.doubles),
        )
    for weapon in engine_kinds(plan.weapons):
        arm(vehicle, weapon)
    return vehicle


def room_for_weapons(squares: int) -> int:
    return min(MOST_MOUNTS, max(1, squares // 2))


def arm(vehicle: Vehicle, kind: str, engines: Engines = ENGINES) -> Mount:
    room = room_for_weapons(vehicle.squares)
    if len(vehicle.weapons) >= room:
        raise Refusal(f"{vehicle.name} has room for {counted(room, 'weapon')}.")
    weapon = mount(vehicle.weapons, kind, engines=engines)
    if weapon.engine.turret:
        raise Refusal(f"A {kind} is a ship's turret: a vehicle mounts only siege engines.")
    return weapon


def fit_ram(vehicle: Vehicle) -> None:
    if vehicle.drive is Propulsion.PULLED:
        raise Refusal("A pulled vehicle cannot have a ram: its team is in front.")
    vehicle.fitted_ram = True

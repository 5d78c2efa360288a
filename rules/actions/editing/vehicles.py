"""A vehicle's fields."""

from typing import Any

from msgspec.structs import replace

from rules.actions.editing.fields import YES_NO, Field, bonus, number, switch
from rules.actions.table import Table
from rules.actions.vehicles import hitch
from rules.core.names import pick, whole_number
from rules.encounter import riding
from rules.refusal import listed
from rules.vehicles import design, driving
from rules.vehicles.vehicle import Vehicle


def _set_hp(_: Table, vehicle: Vehicle, typed: str) -> None:
    vehicle.damage = vehicle.max_hp - whole_number(typed, "HP", -vehicle.squares, vehicle.max_hp)


def _speed_figure(at: int) -> Field[Vehicle]:
    """Top speed or acceleration. Setting either fixes both, whatever pulls it."""

    def figures(table: Table, vehicle: Vehicle) -> tuple[int, int]:
        whole = replace(vehicle, damage=0)
        return vehicle.speeds or driving.speeds(whole, riding.handling(table.game, vehicle))

    def write(table: Table, vehicle: Vehicle, typed: str) -> None:
        feet, (top, acceleration) = whole_number(typed, "That", 5, 1_000), figures(table, vehicle)
        vehicle.speeds = (top, feet) if at else (feet, acceleration)

    return Field(lambda table, vehicle: f"{figures(table, vehicle)[at]} ft", write)


def _set_ram(_: Table, vehicle: Vehicle, typed: str) -> None:
    vehicle.fitted_ram = False
    if pick(typed, YES_NO, "answer"):
        design.fit_ram(vehicle)


def _team(table: Table, vehicle: Vehicle) -> str:
    team = riding.team_of(table.game, vehicle)
    return listed(each.name for each in team if not each.hidden) or "none"


FIELDS: dict[str, Field[Any]] = {
    "hp": Field(lambda _, each: f"{each.hp}/{each.max_hp}", _set_hp),
    "max hp": number("max_hp", 1, 100_000),
    "speed": number("speed", -1_000, 1_000),
    "distance": number("distance", -1_000_000, 1_000_000),
    "top speed": _speed_figure(0),
    "acceleration": _speed_figure(1),
    "ac": number("base_ac", -10, 100),
    "hardness": number("hardness", 0, 100),
    "save": bonus("base_save"),
    "cmb": bonus("base_cmb"),
    "crew": number("crew", 0, 2_000),
    "crew needed": number("crew_needed", 0, 2_000),
    "attack": bonus("crew_attack"),
    "device disabled": switch("device.disabled"),
    "ram": Field(
        lambda _, each: "yes" if each.fitted_ram else "no", _set_ram, choices=("yes", "no")
    ),
    "team": Field(_team, hitch, overt=True),
}

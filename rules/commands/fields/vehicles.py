"""A vehicle's fields."""

import re
from typing import Any

from msgspec.structs import replace

from rules.commands.fields.fields import (
    YES_NO,
    Field,
    amount_at,
    bonus,
    number,
    quantity,
    switch,
    yes_or_no,
)
from rules.commands.table import Table
from rules.commands.vehicles.vehicle import HORSE_SPEED, hitch
from rules.core.names import pick, whole_number
from rules.encounter.vehicles import riding
from rules.refusal import Refusal, listed
from rules.vehicles import design, driving
from rules.vehicles.vehicle import Vehicle


def _set_hp(_: Table, vehicle: Vehicle, typed: str) -> None:
    vehicle.damage = vehicle.max_hp - whole_number(typed, "HP", -vehicle.squares, vehicle.max_hp)


def _set_max_hp(_: Table, vehicle: Vehicle, typed: str) -> None:
    """Sets a vehicle's most hit points.

    It keeps its damage, short of being wrecked by the change. A wreck keeps its hp.
    """
    most = whole_number(typed, "Max HP", 1, 100_000)
    vehicle.damage = most - vehicle.hp if vehicle.wrecked else min(vehicle.damage, most - 1)
    vehicle.max_hp = most


def _feet(typed: str, least: int, most: int) -> int:
    return whole_number(re.sub(r"(?i)(ft\.?|feet)\s*$", "", typed), "That", least, most)


def _progress(name: str, most: int) -> Field[Vehicle]:
    """Makes the field for speed or distance, which anyone can see."""
    return Field(
        lambda _, each: f"{getattr(each, name):,} ft",
        lambda _, each, typed: setattr(each, name, _feet(typed, -most, most)),
        overt=True,
        amount=amount_at(name),
    )


def _speed_figure(at: int) -> Field[Vehicle]:
    """Makes the field for top speed or acceleration. Setting either fixes both."""

    def figures(table: Table, vehicle: Vehicle) -> tuple[int, int]:
        pull = min((p.speed for p in riding.team_of(table.game, vehicle)), default=HORSE_SPEED)
        whole = replace(vehicle, damage=0)
        return vehicle.speeds or driving.speeds(whole, driving.Handling(team_speed=pull))

    def write(table: Table, vehicle: Vehicle, typed: str) -> None:
        feet, (top, acceleration) = _feet(typed, 5, 1_000), figures(table, vehicle)
        vehicle.speeds = (top, feet) if at else (feet, acceleration)

    return Field(
        lambda table, vehicle: f"{figures(table, vehicle)[at]} ft",
        write,
        amount=lambda table, vehicle: figures(table, vehicle)[at],
    )


def _set_ram(_: Table, vehicle: Vehicle, typed: str) -> None:
    vehicle.fitted_ram = False
    if pick(typed, YES_NO, "answer"):
        design.fit_ram(vehicle)


def _set_rowing(_: Table, vehicle: Vehicle, typed: str) -> None:
    if vehicle.oars is None or vehicle.propulsion is None:
        raise Refusal(f"{vehicle.name} does not have both sails and oars to choose between.")
    vehicle.propulsion.disabled = pick(typed, YES_NO, "answer")


def _team(table: Table, vehicle: Vehicle) -> str:
    team = riding.team_of(table.game, vehicle)
    return listed(each.name for each in team if not each.hidden) or "none"


FIELDS: dict[str, Field[Any]] = {
    "hp": Field(lambda _, each: f"{each.hp}/{each.max_hp}", _set_hp, amount=amount_at("hp")),
    "max hp": quantity("max_hp", _set_max_hp),
    "speed": _progress("speed", 1_000),
    "distance": _progress("distance", driving.FARTHEST),
    "top speed": _speed_figure(0),
    "acceleration": _speed_figure(1),
    "ac": number("base_ac", -10, 100),
    "hardness": number("hardness", 0, 100),
    "save": bonus("base_save"),
    "cmb": bonus("base_cmb"),
    "ramming dice": number("ramming", 1, 100),
    "crew": number("crew", 0, 2_000),
    "crew needed": number("crew_needed", 0, 2_000),
    "attack": bonus("crew_attack"),
    "device disabled": switch("device.disabled"),
    "ram": yes_or_no(lambda each: each.fitted_ram, _set_ram),
    "rowing": yes_or_no(driving.rowing, _set_rowing, overt=True),
    "team": Field(_team, hitch, overt=True),
}

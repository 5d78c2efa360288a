"""An area effect on a ship: one damage roll for every part in it."""

from rules.core.blows import Blow, object_scale
from rules.core.referee import Referee
from rules.ships.hull_rules import rules_of
from rules.ships.parts import (
    Kind,
    Part,
    parts_in,
)
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart
from rules.weapons.engines import ENGINE_HARDNESS


def sweep(ship: Ship, centre: Part, squares: list[str], blow: Blow, ref: Referee) -> None:
    harm = blow.harms[0]
    if harm.amount * object_scale(blow, harm) >= ENGINE_HARDNESS + 1:
        for weapon in parts_in(ship, Kind.WEAPON, squares):
            ShipPart(ship, weapon).suffer(blow, ref)
    rules_of(ship).sweep(centre, squares, blow, ref)

"""The figures that /edit can change, for each kind of combatant."""

from typing import Any

from rules.characters.character import Character
from rules.commands.fields import creatures, everyone, ships, vehicles
from rules.commands.fields.fields import Field
from rules.game import Fighter
from rules.ships.hulls import PoolHull
from rules.ships.ship import Ship


def fields_of(fighter: Fighter) -> dict[str, Field[Any]]:
    if isinstance(fighter, Ship):
        hull = ships.POOL_FIELDS if isinstance(fighter.hull, PoolHull) else ships.SECTION_FIELDS
        return hull | ships.FIELDS | everyone.FIELDS | ships.weapon_fields(fighter.weapons)
    if isinstance(fighter, Character) and not fighter.has_figures:
        return creatures.GUEST_FIELDS | everyone.FIELDS
    own = creatures.FIELDS if isinstance(fighter, Character) else vehicles.FIELDS
    return own | everyone.FIELDS

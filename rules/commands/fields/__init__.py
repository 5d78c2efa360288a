"""The figures that /edit can change, for each kind of combatant."""

from typing import Any

from rules.characters.character import Character
from rules.commands.fields import creatures, everyone, ships, vehicles
from rules.commands.fields.fields import Field
from rules.game import Fighter
from rules.ships.ship import Ship


def fields_of(fighter: Fighter) -> dict[str, Field[Any]]:
    if isinstance(fighter, Ship):
        hull = ships.HULL_FIELDS[type(fighter.hull)]
        return hull | ships.FIELDS | everyone.FIELDS | ships.weapon_fields(fighter.weapons)
    if isinstance(fighter, Character):
        rules = fighter.rule_set
        own = rules.keeper.editable(creatures.FIELDS)
        return {k: v for k, v in own.items() if k not in rules.lacks_fields} | everyone.FIELDS
    return vehicles.FIELDS | everyone.FIELDS

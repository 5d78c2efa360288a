"""/edit: any figure, by hand, shown old → new."""

from typing import Any

from rules.actions.control import require_control
from rules.actions.editing import creatures, everyone, ships, vehicles
from rules.actions.editing.fields import Field
from rules.actions.lookup import ANYONE, find_many
from rules.actions.table import Table
from rules.characters.character import Character
from rules.core.combatant import Visibility
from rules.core.names import pick
from rules.game import Fighter
from rules.ships.ship import PoolHull, Ship

__all__ = ["edit", "fields_of"]


def fields_of(fighter: Fighter) -> dict[str, Field[Any]]:
    if isinstance(fighter, Ship):
        hull = ships.POOL_FIELDS if isinstance(fighter.hull, PoolHull) else ships.SECTION_FIELDS
        return hull | ships.FIELDS | everyone.FIELDS
    own = creatures.FIELDS if isinstance(fighter, Character) else vehicles.FIELDS
    return own | everyone.FIELDS


def edit(table: Table, name: str, typed_field: str, value: str) -> None:
    revealed = []
    for fighter in find_many(table, name, *ANYONE):
        require_control(table, fighter)
        fields = fields_of(fighter)
        called = pick(typed_field, {each: each for each in fields}, f"field of {fighter.name}'s")
        field = fields[called]
        if field.gm_only or not isinstance(fighter, Character):
            table.require_gm(f"edit {fighter.name}'s {called}")
        if not field.overt:
            table.keep_secret(fighter)
        old, state, was_hidden = field.read(table, fighter), fighter.state, fighter.hidden
        passage = table.ref.begin(f"{fighter.name} edited", fighter)
        field.write(table, fighter, value)
        table.secret |= fighter.hidden
        passage.who, passage.quiet = fighter.who, fighter.visibility is not Visibility.OPEN
        told = len(passage.events)
        table.ref.change(
            fighter, _label(called), old, field.read(table, fighter), overt=field.overt
        )
        if fighter.state != state and not told:
            table.ref.state(fighter, fighter.state or "recovered")
        if not passage.events:
            table.ref.figure(fighter, f"Its {called} is unchanged.")
        if was_hidden and not fighter.hidden:
            revealed.append(fighter)
    everyone.reveal(table, revealed)


def _label(field: str) -> str:
    return field.upper() if field in {"hp", "ac", "dr", "cmb", "cmd", "bab"} else field.capitalize()

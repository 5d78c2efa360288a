"""The fields that every combatant has."""

import re
from typing import Any

from rules.actions.editing.fields import Field
from rules.actions.places import bring_in
from rules.actions.roster import require_free_name, side_called, takes_turns
from rules.actions.table import Table
from rules.characters.character import Character
from rules.core.combatant import PARTY, Visibility
from rules.core.events import Person
from rules.core.names import clean_name, fold, pick_member
from rules.encounter import cords, order, ranges
from rules.game import Fighter
from rules.refusal import Refusal, listed
from rules.ships.ship import Pattern, Ship
from rules.vehicles.vehicle import Vehicle


def reveal(table: Table, revealed: list[Fighter]) -> None:
    """Whoever comes out of hiding in a fight takes a place in the order."""
    if revealed:
        verb = "appears" if len(revealed) == 1 else "appear"
        table.ref.begin(f"{listed((e.name for e in revealed), most=4)} {verb}", None, *revealed)
    joining = [each for each in revealed if takes_turns(table.game, each)]
    if joining and table.game.encounter is not None:
        bring_in(table, joining)
        table.show_order = True


def _rename(table: Table, fighter: Fighter, typed: str) -> None:
    name = clean_name(typed)
    require_free_name(table.game, name, hidden=fighter.hidden, but=fighter)
    if not fighter.side and not isinstance(fighter, Character):
        for crewman in [each for each in table.game.characters if each.side == fighter.name]:
            crewman.side = name
    ranges.hold_ranges(table.game, fighter)
    fighter.name = name


def _set_side(table: Table, fighter: Fighter, typed: str) -> None:
    ranges.hold_ranges(table.game, fighter)
    fighter.side = side_called(table.game, typed)


def _set_owner(table: Table, fighter: Fighter, typed: str) -> None:
    mention = re.fullmatch(r"<@!?([0-9]{1,19})>|([0-9]{15,19})", typed.strip())
    if mention is not None and 0 < (number := int(mention[1] or mention[2])) < 2**63:
        give_to(table, fighter, number)
    elif fold(typed) == "me":
        give_to(table, fighter, table.caller.id)
    elif fold(typed) in {"none", "nobody", "gm"}:
        fighter.owner = None
    else:
        raise Refusal("An owner is a person's @mention, me, or none.")


def give_to(table: Table, fighter: Fighter, owner: int) -> None:
    """It becomes what it would have been if it were added for them."""
    if fighter.owner is None and isinstance(fighter, Ship):
        fighter.helm.pattern, fighter.helm.automatic = Pattern.CONTINUE, False
    if fighter.owner is None and fighter.visibility is Visibility.MASKED:
        fighter.visibility = Visibility.OPEN
    if not fighter.side:
        _set_side(table, fighter, PARTY)
    fighter.owner = owner


def _set_visibility(table: Table, fighter: Fighter, typed: str) -> None:
    visibility = pick_member(typed, Visibility, "visibility")
    hiding = visibility is Visibility.HIDDEN
    require_free_name(table.game, fighter.name, hidden=hiding, but=fighter)
    fighter.visibility = visibility
    if hiding:
        order.leave(table.game, fighter.id)
        ranges.unplace(table.game, fighter)
        cords.cast_off(table.game, fighter)
    if isinstance(fighter, Vehicle):
        for horse in [each for each in table.game.characters if each.group == fighter.id]:
            _set_visibility(table, horse, typed)


def _owner(_: Table, fighter: Fighter) -> str | Person:
    return "none" if fighter.owner is None else Person(fighter.owner)


FIELDS: dict[str, Field[Any]] = {
    "name": Field(lambda _, each: each.name, _rename, overt=True),
    "owner": Field(_owner, _set_owner, gm_only=True, overt=True, choices=("me", "none")),
    "side": Field(
        lambda _, each: each.side or "none",
        _set_side,
        gm_only=True,
        overt=True,
        choices=(PARTY, "none"),
    ),
    "visibility": Field(
        lambda _, each: each.visibility.value,
        _set_visibility,
        gm_only=True,
        choices=tuple(Visibility),
    ),
}

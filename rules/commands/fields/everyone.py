"""The fields that every combatant has."""

import re
from typing import Any

from rules.characters.character import Character
from rules.commands.enlisting import free_name, is_taken, require_free_name, side_called
from rules.commands.fields.fields import Field
from rules.commands.table import Table
from rules.core.combatant import PARTY, Visibility
from rules.core.events import Person
from rules.core.names import clean_name, fold, group_name, pick_member
from rules.core.words import names
from rules.encounter.creatures import aboard
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.moves.turns import fights
from rules.refusal import Refusal


def tell_who_appears(table: Table, were_hidden: list[Fighter]) -> list[Fighter]:
    """Announces those of them who are hidden no longer, and returns them."""
    if revealed := [each for each in were_hidden if not each.hidden]:
        table.ref.begin(None, "{} {appears|appear}", names(revealed, most=4))
    return revealed


def _rename(table: Table, fighter: Fighter, typed: str) -> None:
    name = clean_name(typed)
    require_free_name(table.game, name, hidden=fighter.hidden, but=fighter)
    _call(table.game, fighter, name)


def _call(game: Game, fighter: Fighter, name: str) -> None:
    """Renames a combatant. A craft with no side takes its crew's side along."""
    if not fighter.side and not isinstance(fighter, Character):
        crew = (each for each in game.characters if each.side == fighter.name)
        for crewman in [each for each in crew if each.hidden or not fighter.hidden]:
            crewman.side = name
    ranges.hold_ranges(game, fighter)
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
    """Changes its owner. It becomes what it would have been if it were added for them."""
    if fighter.owner is None:
        fighter.automatic = None
    if isinstance(fighter, Character):
        fighter.claimable = False
    if fighter.owner is None and fighter.visibility is Visibility.MASKED:
        fighter.visibility = Visibility.OPEN
    if not fighter.side:
        _set_side(table, fighter, PARTY)
    fighter.owner = owner


def _set_visibility(table: Table, fighter: Fighter, typed: str) -> None:
    show_as(table.game, fighter, pick_member(typed, Visibility, "visibility"))


def show_as(game: Game, fighter: Fighter, visibility: Visibility) -> None:
    """Changes its visibility.

    A name that is taken on the other side of the screen gets a number.
    A craft's horses are as secret as it is, and the GM's crew is hidden and revealed with it.
    """
    hiding = visibility is Visibility.HIDDEN
    if hiding != fighter.hidden and is_taken(game, fighter.name, hidden=hiding):
        stem = group_name(fighter.name)
        _call(game, fighter, free_name(game, fighter.name, stem=stem, hidden=hiding))
    fighter.visibility = visibility
    if hiding:
        fights.take_out(game, fighter)
    if isinstance(fighter, Character):
        fighter.revealed_as = None
        return
    for each in game.characters:
        if each.group == fighter.id:
            show_as(game, each, visibility)
        elif each.aboard == fighter.id and each.owner is None:
            _follow_craft(game, each, fighter)


def _follow_craft(game: Game, character: Character, craft: Fighter) -> None:
    was = character.visibility
    if craft.hidden and not character.hidden:
        show_as(game, character, Visibility.HIDDEN)
        character.revealed_as = was
    elif not craft.hidden and character.revealed_as:
        show_as(game, character, character.revealed_as)
    if not (craft.hidden or character.side or craft.side == PARTY):
        aboard.sign_on(character, craft)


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

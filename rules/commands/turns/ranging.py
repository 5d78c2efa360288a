"""/encounter range: how far apart everyone is or will start, and coming out of hiding."""

from rules.characters.character import Character
from rules.commands.fields.everyone import show_as, tell_who_appears
from rules.commands.lookup import ANYONE, find_many, known
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.combatant import Status, Visibility
from rules.core.names import fold
from rules.core.words import barred, for_the_gm, names, say
from rules.encounter.ships import ranges
from rules.encounter.turns import escapes, order
from rules.game import Fighter
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle


def set_range(table: Table, name: str, other: str, band: Band) -> None:
    """Sets the range between those named and the others.

    Naming a creature gives it a place in the table, as a sea monster.
    """
    table.require_gm("set a range")
    game, named = table.game, find_many(table, name, *ANYONE)
    everyone = fold(other) == "all" and fold(other) not in map(fold, known(table, *ANYONE))
    if game.encounter is None or all(each.hidden for each in named):
        plan_range(table, named, None if everyone else find_many(table, other, *ANYONE), band)
    else:
        _move_to(table, named, other, band, everyone=everyone)


def _move_to(table: Table, named: list[Fighter], other: str, band: Band, *, everyone: bool) -> None:
    game, encounter, who = table.game, order.under_way(table.game), names(named, most=4)
    others = ranges.placed(game) if everyone else find_many(table, other, *ANYONE)
    # `Pirate*` and `all` means everyone else; `Pirate*` twice means from one another.
    others = [each for each in others if each not in named] or others
    pairs = [(one, each) for one in named for each in others if each is not one]
    if not pairs:
        raise barred("Name someone else for {} to be at that range from.", who)
    for each in (*named, *others):
        if each.state is Status.SUNK:
            raise Refusal(f"{each.name} has sunk.")
        if each.hidden or (isinstance(each, Ship) and not ranges.is_placed(game, each)):
            raise barred(
                "{} is not in the encounter: reveal {them}, or /encounter join {them}.", each
            )
        if game.carrier(each) is not each:
            raise Refusal(f"{each.name} is aboard something: set the range of that.")
        if each.id not in encounter.placed:
            encounter.placed.append(each.id)
    whom = "one another" if others == named else names(others, most=4)
    table.ref.begin(named[0], "{} {is|are} {} from {}", who, ranges.at_range(band), whom)
    for one, each in pairs:
        ranges.set_band(game, one, each, band)
    for one in [each for each in named if ranges.has_escaped(game, each)]:
        escapes.leave_the_fight(game, one, table.ref)


def plan_range(
    table: Table, named: list[Fighter], others: list[Fighter] | None, band: Band
) -> None:
    """Sets the range at which they will start.

    For those with no place in the table yet. With no `others`, from every other side.
    """
    if band is Band.BEYOND:
        raise Refusal("Nothing can start beyond far range: choose a nearer one.")
    for each in (*named, *(others or ())):
        if isinstance(each, Vehicle) or table.game.carrier(each) is not each:
            raise barred(
                "{} is a vehicle or aboard something, and has no range of {its} own.", each
            )
    for one in named:
        if others is None or (isinstance(one, Character) and one.starts_at is None):
            one.starts_at = band
        for other in [each for each in others or () if each is not one]:
            one.starts_from[other.id] = band
            other.starts_from.pop(one.id, None)
    whom = names(others, most=4) if others else "the other sides"
    plan = say("{} will start {} from {}", names(named, most=4), ranges.at_range(band), whom)
    table.ref.begin(None, "{}", for_the_gm(plan))
    table.options.append(for_the_gm(band))


def come_out(table: Table, named: list[Fighter]) -> list[Fighter]:
    """Reveals the hidden among these, with their crews, as the GM's new creatures are shown."""
    game = table.game
    hidden = [each for each in game.combatants.values() if each.hidden]
    usual = game.settings.creature_visibility
    usual = Visibility.MASKED if usual is Visibility.HIDDEN else usual
    for each in named:
        if each.hidden:
            own = each.revealed_as if isinstance(each, Character) else None
            show_as(game, each, Visibility.OPEN if each.owner else own or usual)
    return tell_who_appears(table, hidden)

"""The GM's say over places in the order and in the range table."""

from rules.actions.lookup import ANYONE, find_many, known
from rules.actions.roster import takes_turns
from rules.actions.table import Table
from rules.core.bands import Band
from rules.core.names import candidates, clean_name, fold
from rules.encounter import cords, order, ranges, turns
from rules.game import Encounter, Entry, Fighter
from rules.refusal import Refusal, listed, quoted
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

MOST_FIXED_ENTRIES = 20


def join(table: Table, name: str, initiative: int | None = None) -> None:
    """A name that is nobody's, with an initiative, makes a fixed entry such as `Storm, 20`."""
    table.require_gm("add to the order")
    game, encounter = table.game, order.under_way(table.game)
    table.show_order = True
    if initiative is not None and _names_nobody(table, name):
        _add_fixed(table, encounter, clean_name(name), initiative)
        return
    named = find_many(table, name, *ANYONE)
    outside = [each for each in named if order.entry_of(game, each.id) is None]
    if not outside:
        raise Refusal(f"{named[0].name} is already in the order: see /encounter initiative.")
    joining = [each for each in outside if takes_turns(game, each)]
    if not joining:
        raise Refusal(_why_not(outside[0]))
    bring_in(table, joining, initiative)


def join_newcomers(table: Table, first: int, last: int) -> None:
    """The button under a newcomer's card."""
    table.require_gm("add to the order")
    game = table.game
    order.under_way(game)
    added = (each for each in game.combatants.values() if first <= each.id <= last)
    joining = [e for e in added if takes_turns(game, e) and not order.entry_of(game, e.id)]
    if not joining:
        raise Refusal("They are in the order already, or can no longer take turns.")
    bring_in(table, joining)
    table.show_order = True


def bring_in(table: Table, joining: list[Fighter], initiative: int | None = None) -> None:
    verb = "joins" if len(joining) == 1 else "join"
    table.ref.begin(f"{listed((e.name for e in joining), most=4)} {verb} the fight", *joining)
    for fighter in joining:
        if not isinstance(fighter, Vehicle):
            order.join(table.game, fighter, table.ref, initiative)


def leave(table: Table, name: str) -> None:
    table.require_gm("take someone out of the order")
    game, encounter = table.game, order.under_way(table.game)
    table.show_order = True
    if fixed := _fixed_entry(table, name):
        encounter.entries.remove(fixed)
        table.ref.begin(f"{fixed.name} leaves the order")
        return
    named = find_many(table, name, *ANYONE)
    leaving = [e for e in named if order.entry_of(game, e.id) or ranges.is_placed(game, e)]
    if not leaving:
        raise Refusal(f"{named[0].name} is not in the encounter.")
    verb = "leaves" if len(leaving) == 1 else "leave"
    table.ref.begin(f"{listed((e.name for e in leaving), most=4)} {verb} the fight", *leaving)
    for fighter in leaving:
        order.leave(game, fighter.id)
        ranges.unplace(game, fighter)
        cords.cast_off(game, fighter)


def set_initiative(table: Table, name: str, value: int) -> None:
    table.require_gm("change initiative")
    game = table.game
    order.under_way(game)
    fixed = _fixed_entry(table, name)
    named = [] if fixed else find_many(table, name, *ANYONE)
    entries = [fixed] if fixed else [order.entry_of(game, each.id) for each in named]
    if not any(entries):
        raise Refusal(f"{named[0].name} is not in the order: use /encounter join.")
    moved = list({each.id: each for each in entries if each}.values())
    names = [order.entry_name(game, entry) for entry in moved]
    verb = "takes" if len(moved) == 1 else "take"
    table.ref.begin(f"{listed(names, most=4)} {verb} a new place in the order")
    for entry, called in zip(moved, names, strict=True):
        label = "Initiative" if len(moved) == 1 else f"{called}: Initiative"
        table.ref.change(None, label, entry.initiative, value)
        entry.initiative = value
    table.show_order = True


def set_range(table: Table, name: str, other: str, band: Band) -> None:
    """Naming a creature gives it a place in the table, as a sea monster."""
    table.require_gm("set a range")
    game, encounter = table.game, order.under_way(table.game)
    named = find_many(table, name, *ANYONE)
    who = listed((each.name for each in named), most=4)
    everyone = fold(other) == "all" and fold(other) not in map(fold, known(table, *ANYONE))
    others = ranges.placed(game) if everyone else find_many(table, other, *ANYONE)
    # `Pirate*` and `all` means everyone else; `Pirate*` twice means from one another.
    others = [each for each in others if each not in named] or others
    pairs = [(one, each) for one in named for each in others if each is not one]
    if not pairs:
        raise Refusal(f"Name someone else for {who} to be at that range from.")
    for each in (*named, *others):
        if each.state == "Sunk":
            raise Refusal(f"{each.name} has sunk.")
        if each.hidden or (isinstance(each, Ship) and not ranges.is_placed(game, each)):
            raise Refusal(f"{each.name} is not in the encounter: reveal it, or /encounter join it.")
        if game.carrier(each) is not each:
            raise Refusal(f"{each.name} is aboard something: set the range of that.")
        if each.id not in encounter.placed:
            encounter.placed.append(each.id)
    whom = "one another" if others == named else listed((each.name for each in others), most=4)
    verb = "is" if len(named) == 1 else "are"
    table.ref.begin(f"{who} {verb} {ranges.at_range(band)} from {whom}", *named, *others)
    for one, each in pairs:
        ranges.set_band(game, one, each, band)
    for one in [each for each in named if ranges.has_escaped(game, each)]:
        turns.leave_the_fight(game, one.id, table.ref)


def _names_nobody(table: Table, typed: str) -> bool:
    """`Storm` is a new entry beside a `Stormcrow` that is already in the order."""
    names = known(table, *ANYONE)
    found = candidates(typed, names)
    if "*" in typed or any(candidates(piece, names) for piece in typed.split(",")[1:]):
        return False
    exact = any(fold(name) == fold(typed) for name in found)
    return not exact and all(order.entry_of(table.game, names[name].id) for name in found)


def _add_fixed(table: Table, encounter: Encounter, name: str, initiative: int) -> None:
    fixed = [entry for entry in encounter.entries if not entry.members]
    if any(fold(entry.name) == fold(name) for entry in fixed):
        raise Refusal(f"{name} is already in the order: see /encounter initiative.")
    if len(fixed) >= MOST_FIXED_ENTRIES:
        raise Refusal(f"The order can hold {MOST_FIXED_ENTRIES} fixed entries.")
    order.add_entry(encounter, initiative, name=name)
    table.ref.begin(f"{name} joins the order as a fixed entry")


def _fixed_entry(table: Table, typed: str) -> Entry | None:
    fixed = {e.name: e for e in order.under_way(table.game).entries if not e.members}
    found = candidates(typed, [*fixed, *known(table, *ANYONE)])
    if len(found) > 1 and any(name in fixed for name in found):
        raise Refusal(f"{quoted(typed)} could be {listed(found, 'or')}: say which.")
    return fixed.get(found[0]) if found else None


def _why_not(fighter: Fighter) -> str:
    if fighter.hidden:
        return f"{fighter.name} is hidden, and joins when you /edit its visibility."
    if not fighter.in_the_fight:
        return f"{fighter.name} is {fighter.state.lower()}, and takes no turns."
    return f"{fighter.name} moves on its driver's turn, and has no place of its own."

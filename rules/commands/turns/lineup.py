"""/encounter join, leave and initiative: the GM's say over the order."""

from rules.commands.campaign.arriving import heads_of
from rules.commands.enlisting import bring_into_the_fight
from rules.commands.lookup import ANYONE, find_many, known
from rules.commands.table import Show, Table
from rules.commands.turns.ranging import come_out
from rules.core.names import candidates, clean_name, fold
from rules.core.words import names
from rules.encounter.ships import ranges
from rules.encounter.turns import durations, order
from rules.game import Encounter, Entry, Fighter
from rules.moves.turns import fights
from rules.refusal import Refusal, listed, quoted

MOST_FIXED_ENTRIES = 20


def join(table: Table, name: str, initiative: int | None = None) -> Show:
    """Adds those named to the order.

    A name that is nobody's, with an initiative, makes a fixed entry such as `Storm, 20`.
    """
    table.require_gm("add to the order")
    game, encounter = table.game, order.under_way(table.game)
    if initiative is not None and _names_nobody(table, name):
        _add_fixed(table, encounter, clean_name(name), initiative)
        return Show(order=True)
    named = find_many(table, name, *ANYONE)
    revealed = come_out(table, named)
    returning = [
        e for e in game.characters if e.aboard in {n.id for n in named} & {*encounter.escaped}
    ]
    named = list({each.id: each for each in (*named, *revealed, *returning)}.values())
    outside = [each for each in named if order.entry_of(game, each.id) is None]
    if not outside:
        raise Refusal(f"{named[0].name} is already in the order: see /encounter initiative.")
    joining = [each for each in outside if order.takes_turns(game, each)]
    if not joining and not revealed:
        raise Refusal(_why_not(outside[0]))
    if joining:
        fights.bring_in(game, joining, table.ref, initiative)
    return Show(order=True)


def join_newcomers(table: Table, first: str, last: str) -> Show:
    """Adds newcomers to the order.

    It is the button under their card, which has the keys of the first and the last.
    """
    table.require_gm("add to the order")
    game = table.game
    order.under_way(game)
    ends = [each.id for key in (first, last) if (each := game.with_key(key))]
    added = [e for e in game.combatants.values() if ends and ends[0] <= e.id <= ends[-1]]
    if ends and game.combatants[ends[0]].hidden:
        revealed = come_out(table, heads_of(added))
        added += [each for each in revealed if each.id > ends[-1]]
    if not bring_into_the_fight(table, [e for e in added if not order.entry_of(game, e.id)]):
        raise Refusal("They are in the order already, or can no longer take turns.")
    return Show(order=True)


def leave(table: Table, name: str) -> Show:
    table.require_gm("take someone out of the order")
    game, encounter = table.game, order.under_way(table.game)
    if fixed := _fixed_entry(table, name):
        encounter.entries.remove(fixed)
        table.ref.begin(None, "{} leaves the order", fixed.name)
        return Show(order=True)
    named = find_many(table, name, *ANYONE)
    leaving = [e for e in named if order.entry_of(game, e.id) or ranges.is_placed(game, e)]
    if not leaving:
        raise Refusal(f"{named[0].name} is not in the encounter.")
    table.ref.begin(leaving[0], "{} {leaves|leave} the fight", names(leaving, most=4))
    for fighter in leaving:
        fights.send_away(game, fighter, table.ref)
    return Show(order=True)


def set_initiative(table: Table, name: str, value: int) -> Show:
    table.require_gm("change initiative")
    game = table.game
    order.under_way(game)
    fixed = _fixed_entry(table, name)
    named = [] if fixed else find_many(table, name, *ANYONE)
    entries = [fixed] if fixed else [order.entry_of(game, each.id) for each in named]
    if not any(entries):
        raise Refusal(f"{named[0].name} is not in the order: use /encounter join.")
    moved = list({each.id: each for each in entries if each}.values())
    every_name = [order.entry_name(game, entry) for entry in moved]
    verb = "takes" if len(moved) == 1 else "take"
    table.ref.begin(None, "{} {} a new place in the order", listed(every_name, most=4), verb)
    for entry, called in zip(moved, every_name, strict=True):
        label = "Initiative" if len(moved) == 1 else f"{called}: Initiative"
        table.ref.change(None, label, entry.initiative, value)
        durations.leave_in_place(table.game, entry)
        entry.initiative = value
    return Show(order=True)


def _names_nobody(table: Table, typed: str) -> bool:
    """Whether a typed name is for a new fixed entry, and not for a combatant.

    `Storm` is a new entry beside a `Stormcrow` that is already in the order.
    """
    everyone = known(table, *ANYONE)
    found = candidates(typed, everyone)
    if "*" in typed or any(candidates(piece, everyone) for piece in typed.split(",")[1:]):
        return False
    exact = any(fold(name) == fold(typed) for name in found)
    return not exact and all(order.entry_of(table.game, everyone[name].id) for name in found)


def _add_fixed(table: Table, encounter: Encounter, name: str, initiative: int) -> None:
    fixed = [entry for entry in encounter.entries if not entry.members]
    if any(fold(entry.name) == fold(name) for entry in fixed):
        raise Refusal(f"{name} is already in the order: see /encounter initiative.")
    if len(fixed) >= MOST_FIXED_ENTRIES:
        raise Refusal(f"The order can hold {MOST_FIXED_ENTRIES} fixed entries.")
    order.add_entry(encounter, initiative, name=name)
    table.ref.begin(None, "{} joins the order as a fixed entry", name)


def _fixed_entry(table: Table, typed: str) -> Entry | None:
    fixed = {e.name: e for e in order.under_way(table.game).entries if not e.members}
    found = candidates(typed, [*fixed, *known(table, *ANYONE)])
    if len(found) > 1 and any(name in fixed for name in found):
        raise Refusal(f"{quoted(typed)} could be {listed(found, 'or')}: say which.")
    return fixed.get(found[0]) if found else None


def _why_not(fighter: Fighter) -> str:
    if not fighter.in_the_fight:
        return f"{fighter.name} {fighter.state.with_verb}, and takes no turns."
    return f"{fighter.name} moves on its driver's turn, and has no place of its own."

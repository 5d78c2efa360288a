"""/gm note: what the GM writes down about a combatant or the game, for no player to read."""

from rules.commands.lookup import ANYONE, find_many
from rules.commands.table import Show, Table
from rules.core.names import fold
from rules.core.printed import one_line
from rules.core.record import LONGEST_PROSE
from rules.core.words import for_the_gm, names, say
from rules.game import Fighter, Game
from rules.refusal import Refusal


def read_note(typed: str, old: str = "") -> str:
    """Reads typed text as a note. `none` clears the old one, and a leading `+` adds to it."""
    text = one_line(typed)
    if text.startswith("+"):
        text = "; ".join(filter(None, (old, text[1:].strip())))
    if len(text) > LONGEST_PROSE:
        raise Refusal(f"A note can be {LONGEST_PROSE:,} characters long at most.")
    return "" if fold(text) == "none" else text


def write_note(table: Table, typed: str, name: str | None) -> Show:
    table.require_gm("keep notes")
    about = find_many(table, name, *ANYONE) if name is not None else []
    holders: list[Fighter | Game] = [*about] or [table.game]
    replaced = []
    for each in holders:
        old, each.note = each.note, read_note(typed, each.note)
        replaced += [old] * (old not in each.note)
    note = holders[0].note
    whom = names(about, most=6) if about else "this game"
    title = say("Your note on {} is {}", whom, "kept" if note else "cleared")
    table.ref.begin(None, "{}", for_the_gm(title))
    if note:
        table.ref.aside(None, "{}", for_the_gm(note))
    for old in replaced:
        table.ref.aside(None, "That replaces: {}", for_the_gm(old))
    return Show(private=True)


def read_notes(table: Table, name: str | None) -> Show:
    """Shows the GM's notes. With no name, the game's and everyone's."""
    table.require_gm("read the notes")
    game = table.game
    about = find_many(table, name, *ANYONE) if name is not None else game.combatants.values()
    lines = [say("{}", game.note)] if game.note and name is None else []
    lines += [say("{}: {}", each, each.note) for each in about if each.note]
    table.ref.begin(None, "{}", for_the_gm("Your notes" if lines else "You have no such note"))
    for line in lines:
        table.ref.note(None, "{}", for_the_gm(line))
    return Show(private=True)

"""/status and /roll, which change nothing."""

from rules.actions.lookup import ANYONE, find
from rules.actions.table import Table
from rules.dice import parse_labelled


def status(table: Table, name: str | None) -> None:
    if name is None:
        table.show_order = True
    else:
        table.cards.append(find(table, name, *ANYONE).id)


def roll(table: Table, typed: str, *, secret: bool) -> None:
    expression, label = parse_labelled(typed)
    passage = table.ref.begin("")
    total = table.ref.roll(None, "", dice=expression).roll.total
    passage.title = f"{label or expression}: {total}"
    table.private = secret
    table.tell_left_over()


def behind_the_screen(table: Table, name: str | None) -> None:
    table.require_gm("look behind the screen")
    status(table, name)
    table.private = True

"""Replies about a person's shelf. All are private."""

from bot.views.cards import labelled
from bot.views.message import Message, Panel, plain

HEADINGS = {
    "group": "Groups",
    "character": "Characters",
    "ship": "Ships",
    "vehicle": "Vehicles",
    "ship class": "Ship classes",
    "siege engine": "Siege engines",
}
IN_A_ROW = 12


def shelved_message(name: str, contents: str, note: str, *, replaced: bool) -> Message:
    panel = Panel(f"{plain(name)} is on your shelf")
    panel.add(f"{plain(contents)}.")
    panel.add(labelled("Note", [plain(note)]))
    panel.add("It is there in place of the older copy." if replaced else "")
    panel.add("`/library load` brings it, as good as new, into any channel of this server.")
    return Message([panel], private=True)


def design_message(name: str, figures: dict[str, str], use: str) -> Message:
    panel = Panel(f"{plain(name)} is on your shelf")
    for label, value in figures.items():
        panel.add(labelled(label, [plain(value)]))
    panel.add(use)
    return Message([panel], private=True)


def shelf_message(kinds: dict[str, str], foes: dict[str, str], removed: str = "") -> Message:
    """Lists a shelf. `foes` says what each ready foe is."""
    panel = Panel(f"{plain(removed)} is off your shelf" if removed else "Your shelf")
    for kind, heading in HEADINGS.items():
        names = [plain(name) for name, its_kind in kinds.items() if its_kind == kind]
        for start in range(0, len(names), IN_A_ROW):
            row = names[start : start + IN_A_ROW]
            panel.add(", ".join(row) if start else labelled(heading, row))
    panel.add("" if kinds else "It is empty: `/library save` puts something on it.")
    ready = Panel("Ready foes", footer="/library load builds one, and difficulty fits it")
    for name, about in foes.items():
        ready.add(labelled(name, [about]))
    return Message([panel, ready] if foes else [panel], private=True)

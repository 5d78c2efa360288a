"""Every command, read from the command tree: for /help, and for docs/commands.md."""

from functools import lru_cache
from typing import Any

from discord import app_commands

Tree = app_commands.CommandTree[Any]
Command = app_commands.Command[Any, ..., Any]

HEAD = """\
# Commands

This page is made from the bot's own command tree by `quarterdeck commands > docs/commands.md`.

`[x]` is optional. **GM:** marks what only a GM can do. Commands that act for a ship, character or
vehicle need the GM or whoever controls it; the [rulebook](rulebook/table.md) says who that is.
"""


@lru_cache(maxsize=1)
def commands(tree: Tree) -> dict[str, Command]:
    leaves = (each for each in tree.walk_commands() if isinstance(each, app_commands.Command))
    return {f"/{each.qualified_name}": each for each in leaves}


def usage(command: Command) -> str:
    names = (p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters)
    return " ".join([f"/{command.qualified_name}", *names])


def option_notes(command: Command) -> list[tuple[str, str]]:
    """Each option's name, and its description with its choices."""
    notes = []
    for option in command.parameters:
        choices = ", ".join(choice.name for choice in option.choices)
        notes.append(
            (option.display_name, option.description + (f" ({choices})" if choices else ""))
        )
    return notes


def reference(tree: Tree) -> str:
    lines, family = [HEAD], ""
    for name, command in commands(tree).items():
        group = f"/{command.parent.name}" if command.parent else "General"
        if group != family:
            family = group
            lines.append(f"## {group}\n")
        lines.append(f"### {name}\n\n{command.description.replace('GM:', '**GM:**')}\n")
        if command.parameters:
            rows = [
                f"| `{option}` | {note.replace('*', chr(92) + '*')} |"
                for option, note in option_notes(command)
            ]
            lines.append(
                "\n".join([f"`{usage(command)}`\n", "| Option | Meaning |", "|---|---|", *rows, ""])
            )
    return "\n".join(lines)

"""The bot's messages as plain text, much as Discord would show them."""

import re

import discord

from bot.demo.acting import controls, opens_with
from bot.demo.simulator import Server

_MARKUP = re.compile(r"\\(.)|~~(\d+)~~|<@(\d+)>|```\n?|`([^`\n]*)`|\*+|^#+ ", re.MULTILINE)


def readable(server: Server, markdown: str) -> str:
    names = {str(person.id): person.name for person in server.people.values()}

    def shown(found: re.Match[str]) -> str:
        escaped, dropped_die, user, code = found.groups()
        if user:
            return f"@{names.get(user, user)}"
        return f"[{dropped_die}]" if dropped_die else escaped or code or ""

    return _MARKUP.sub(shown, markdown)


def blocks(server: Server, message: discord.Message) -> list[tuple[str, list[str]]]:
    """A title and lines for its text, for each embed, and for its buttons."""
    found = [("", readable(server, message.content).splitlines())] if message.content else []
    for embed in message.embeds:
        lines = readable(server, embed.description or "").splitlines()
        footer = [embed.footer.text] if embed.footer.text else []
        found.append((readable(server, embed.title or ""), lines + footer))
    labels = [
        f"{each.placeholder} ▾" if isinstance(each, discord.SelectMenu) else each.label
        for each in controls(message)
    ]
    return [*found, ("", [" ".join(f"[{label}]" for label in labels)])] if labels else found


def form_block(server: Server, who: str) -> list[tuple[str, list[str]]]:
    """The title and inputs of the form that someone has open, if they have one."""
    shown = server.forms.get(server.person(who).id)
    if shown is None or shown.modal is None:
        return []
    lines = []
    for each in shown.modal["components"]:
        asked = each["component"]
        was = opens_with(asked)
        choices = (
            f"[{e['label']}]" if e["value"] == was else e["label"] for e in asked.get("options", ())
        )
        lines.append(f"{each['label']} ({asked['custom_id']}): {', '.join(choices) or was}".strip())
    return [(shown.modal["title"], lines)]

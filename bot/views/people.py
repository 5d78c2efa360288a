"""Writes people's names in place of mentions that do not ping, which can show as raw ids."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from bot.views.message import Line, Message, Panel, plain

_MENTION = re.compile(r"(?<!\\)<@([0-9]+)>")  # one that somebody typed has been escaped


def with_names(message: Message, people: Mapping[int, str]) -> Message:
    """The message with each person named. One who is pinged, or unknown, stays a mention."""
    turn = message.turn and replace(message.turn, panel=named(message.turn.panel, people))
    return replace(
        message,
        content=_written(message.content, people, message.pings),
        panels=[named(each, people) for each in message.panels],
        turn=turn,
    )


def named(panel: Panel, people: Mapping[int, str]) -> Panel:
    lines = [Line(_written(each.text, people), each.worth) for each in panel.lines]
    return replace(panel, title=_written(panel.title, people), lines=lines)


def _written(text: str, people: Mapping[int, str], pinged: tuple[int, ...] = ()) -> str:
    def name(found: re.Match[str]) -> str:
        person = int(found[1])
        return (
            plain(f"@{people[person]}") if person in people and person not in pinged else found[0]
        )

    return _MENTION.sub(name, text) if "<@" in text else text

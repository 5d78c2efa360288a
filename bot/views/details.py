"""A move in full, for whoever asks."""

from bot.views.arithmetic import ENTERED, ENTERED_MEANS
from bot.views.fitting import width
from bot.views.message import Colour, Message, Panel

ROOM = 2_800  # in each of two panels, which together are nearly all that a message holds


def details_message(text: str) -> Message:
    """The answer to Details. If it does not all fit, all of it is in a file."""
    message = Message([Panel("Details", colour=Colour.SLATE)], private=True)
    notes, room = [ENTERED_MEANS] if ENTERED in text else [], ROOM
    for line in text.splitlines():
        if (room := room - width(line) - 1) < 0:
            if len(message.panels) == 2:
                notes.append("The file has all of it")
                message.file = ("details.md", text.replace("\n", "  \n").encode() + b"\n")
                break
            message.panels.append(Panel("", colour=Colour.SLATE))
            room = ROOM - width(line) - 1
        message.panels[-1].add(line)
    message.panels[-1].footer = " · ".join(notes)
    return message

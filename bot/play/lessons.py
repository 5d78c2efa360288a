"""A rule's explanation is given to each person once."""

from bot.store.channels import Notes
from bot.views.message import Message, dotted
from rules.core.combatant import digest

MOST_AT_ONCE = 3  # the rest wait for the next time


def teach(messages: list[Message], notes: Notes, user: int) -> list[str]:
    """Puts in a footer each lesson that is new to a message's reader. Returns the keys of those.

    Its readers are those whom it pings, or else the one who asked.
    """
    taught: list[str] = []
    given = 0
    for message in messages:
        for panel, lesson in ((each, e) for each in message.panels for e in each.lessons):
            keys = [digest(reader, lesson) for reader in message.pings or (user,)]
            new = [key for key in keys if key not in notes.taught and key not in taught]
            if new and given < MOST_AT_ONCE:
                panel.footer = dotted(panel.footer, lesson)
                taught, given = taught + new, given + 1
    return taught

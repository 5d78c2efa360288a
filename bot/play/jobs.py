"""The two usual jobs: a move, and a look that changes nothing."""

from collections.abc import Callable

import discord

from bot.play.dispatch import CANCEL, Question, serve
from bot.play.transaction import Job, Transaction
from bot.views.message import Control, Message
from bot.views.routes import Route
from rules.commands.table import Command, Unsure
from rules.refusal import Refusal

# Where the answer to a command's question goes, given the revision of the game that it is about.
Then = Callable[[int], Route]


async def play(
    interaction: discord.Interaction,
    command: Command,
    dice: str | None = None,
    *,
    then: Then | None = None,
) -> None:
    await serve(interaction, move_job(command, dice, then=then))


def move_job(command: Command, dice: str | None = None, *, then: Then | None = None) -> Job:
    """A move as a job. If it asks first, `then` gives the button that answers."""

    def job(tx: Transaction) -> list[Message]:
        try:
            return tx.move(command, dice)
        except Unsure as asked:
            if then is None:
                raise
            yes = Control(asked.answer, str(then(tx.channel.notes.revision)), "danger")
            raise Question(asked.question, yes, CANCEL) from None

    return job


async def look(interaction: discord.Interaction, command: Command, dice: str | None = None) -> None:
    await serve(interaction, lambda tx: tx.look(command, dice), writes=False)


def confirmed(revision: int, job: Job) -> Job:
    """Wraps a job so that it runs once, and only on the game that was asked about."""

    def checked(tx: Transaction) -> list[Message]:
        if tx.channel.notes.revision != revision:
            raise Refusal("The game has moved on since I asked: use the command again.")
        return job(tx)

    return checked

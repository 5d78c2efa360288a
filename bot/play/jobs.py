"""The two usual jobs: a move, and a look that changes nothing."""

from collections.abc import Callable

import discord

from bot.play.dispatch import CANCEL, Job, Question, serve
from bot.play.transaction import Transaction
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
    makes_gm: bool = False,
    then: Then | None = None,
) -> None:
    await serve(interaction, move_job(command, dice, makes_gm=makes_gm, then=then))


def move_job(
    command: Command, dice: str | None = None, *, makes_gm: bool = False, then: Then | None = None
) -> Job:
    """A move as a job. With `makes_gm`, its caller becomes GM where there is none."""

    def job(tx: Transaction) -> list[Message]:
        news = tx.appoint_if_vacant() if makes_gm else ""
        try:
            return with_news(tx.move(command, dice), news)
        except Unsure as asked:
            if then is None:
                raise
            yes = Control(asked.answer, str(then(tx.channel.notes.revision)), "danger")
            raise Question(asked.question, yes, CANCEL) from None

    return job


async def look(interaction: discord.Interaction, command: Command, dice: str | None = None) -> None:
    await serve(interaction, lambda tx: tx.look(command, dice), writes=False)


def with_news(messages: list[Message], news: str) -> list[Message]:
    """Tells the channel something, even when the rest of the reply is private."""
    if not news:
        return messages
    public = next((message for message in messages if not message.private), None)
    if public is None:
        return [*messages, Message(content=news)]
    public.content = f"{news}\n{public.content}".strip()
    return messages


def confirmed(revision: int, job: Job) -> Job:
    """Wraps a job so that it runs once, and only on the game that was asked about."""

    def checked(tx: Transaction) -> list[Message]:
        if tx.channel.notes.revision != revision:
            raise Refusal("The game has moved on since I asked: use the command again.")
        return job(tx)

    return checked

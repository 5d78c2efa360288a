"""The two usual jobs: a move, and a look that changes nothing."""

import discord

from bot.play.serving import CANCEL, Job, Question, serve
from bot.play.sitting import Sitting
from bot.views.message import Control, Message
from rules.actions.table import Action, Undecided, Unsure
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.report import report


async def play(
    interaction: discord.Interaction,
    action: Action,
    dice: str | None = None,
    *,
    founds: bool = False,
    then: str = "",
) -> None:
    await serve(interaction, move_job(action, dice, founds=founds, then=then))


def move_job(
    action: Action, dice: str | None = None, *, founds: bool = False, then: str = ""
) -> Job:
    """`founds` makes the caller GM where there is none; `then` routes the answer to a question."""

    def job(sitting: Sitting) -> list[Message]:
        news = sitting.take_empty_chair() if founds else ""
        try:
            return with_news(sitting.move(action, dice), news)
        except Unsure as asked:
            route = f"{then}:{sitting.channel.notes.revision}"
            raise Question(asked.question, Control(asked.answer, route, "danger"), CANCEL) from None
        except Undecided as asked:
            raise Question(asked.question, Control("Choose", then, options=asked.options)) from None

    return job


async def look(interaction: discord.Interaction, action: Action, dice: str | None = None) -> None:
    def job(sitting: Sitting) -> list[Message]:
        table = sitting.table(dice)
        action(table)
        return sitting.answer(table, report(table, Audience.CHANNEL))

    await serve(interaction, job, writes=False)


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
    """An answer holds only for the game that the question was about, so it works once."""

    def checked(sitting: Sitting) -> list[Message]:
        if sitting.channel.notes.revision != revision:
            raise Refusal("The game has moved on since I asked: use the command again.")
        return job(sitting)

    return checked

"""Opens a form. Nothing of it is kept: its answers come back with the route that opened it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import discord

from bot.play.dispatch import apology, transact
from bot.play.taps import Overtaken
from bot.play.transaction import Transaction
from bot.sending import deliver, seal
from bot.sending.modals import modal_of
from bot.views.forms import Answers, Form
from bot.views.message import Message
from rules.commands.table import Vacancy
from rules.refusal import Refusal

R = TypeVar("R")


@dataclass(frozen=True)
class FormJobs(Generic[R]):
    """The two halves of the form behind a route.

    The game may move on between them, so `submit` checks again whatever `draw` did.
    """

    draw: Callable[[Transaction, R], Form]  # it refuses whoever could not submit it
    submit: Callable[[Transaction, R, Answers], list[Message]]


async def open_form(
    interaction: discord.Interaction, draw: Callable[[Transaction], Form], custom_id: str
) -> None:
    """Shows a form, or the refusal. A modal cannot be deferred, so it waits for no one's move."""

    def drawn(tx: Transaction) -> Form:
        try:
            return draw(tx)
        except Vacancy as vacancy:  # a modal could not tell the channel of its new GM
            raise Refusal(str(vacancy)) from None

    try:
        form, _ = await transact(interaction, drawn, writes=False)
    except Exception as error:
        reply = [apology(error), *(error.fresh if isinstance(error, Overtaken) else [])]
        await deliver(interaction, [await seal(each) for each in reply], applied=False)
    else:
        await interaction.response.send_modal(modal_of(form, custom_id))

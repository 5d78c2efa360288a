"""Text that people bring: an attached file, or a box to paste into."""

import asyncio
from collections.abc import Callable
from typing import cast

import discord

from bot.cogs import uploads
from bot.cogs.base import Cog
from bot.play.dispatch import Quarterdeck, answer, bot_of, transact
from bot.play.jobs import move_job, play
from bot.play.transaction import Transaction
from bot.sending import SEND_ERRORS
from bot.sending.modals import answers_in, modal_of
from bot.views.forms import LONGEST_ANSWER, Form, TextBox
from bot.views.message import Message
from rules.commands.table import Show, Table
from rules.refusal import Refusal

LARGEST_STAT_BLOCK = 100_000
BOXES_REMEMBERED = 1_000

Reader = Callable[[Table, str], Show | None]

BOX = "paste:"
PASTE = Form(
    "Paste a stat block",
    [
        TextBox("text", "Stat block", required=True, longest=LONGEST_ANSWER),
        TextBox("more", "The rest, if it did not fit", longest=LONGEST_ANSWER),
    ],
)


class Pasting(Cog):
    """Remembers what each open box is for, since a command's options are too long for a route.

    One from before a restart is told so.
    """

    def __init__(self, bot: Quarterdeck) -> None:
        super().__init__(bot)
        self._open: dict[str, Reader] = {}

    async def ask(self, interaction: discord.Interaction, read: Reader) -> None:
        modal = modal_of(PASTE, f"{BOX}{interaction.id}")
        self._open[modal.custom_id] = read
        if len(self._open) > BOXES_REMEMBERED:
            del self._open[next(iter(self._open))]
        await interaction.response.send_modal(modal)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if not (box := interaction.custom_id or "").startswith(BOX):
            return
        text = "\n".join(answers_in(interaction)[0].values())
        read = self._open.pop(box, _expired)
        await play(interaction, lambda table: read(table, text))


def _expired(_table: Table, _text: str) -> None:
    raise Refusal("That box was opened too long ago: use the command again, and paste once more.")


async def bring(
    interaction: discord.Interaction,
    file: discord.Attachment | None,
    read: Reader,
    *,
    largest: int = LARGEST_STAT_BLOCK,
) -> None:
    if file is None:
        boxes = cast(Pasting, bot_of(interaction).get_cog(Pasting.__name__))
        await boxes.ask(interaction, read)
        return

    async def work() -> tuple[list[Message], Transaction]:
        text = await text_of(file, largest)
        job = move_job(lambda table: read(table, text))
        return await transact(interaction, job, writes=True)

    await answer(interaction, work, writes=True)


async def text_of(file: discord.Attachment, largest: int) -> str:
    if largest == LARGEST_STAT_BLOCK:  # and so it is no saved game
        uploads.refuse_data_by_name(file.filename)
        largest = uploads.size_allowed(file.filename, largest)
    if file.size > largest:
        raise Refusal(
            f"That file is {file.size // 1000:,} KB, and the most is {largest // 1000:,} KB."
        )
    try:
        data = await file.read()
    except SEND_ERRORS:
        raise Refusal("Discord would not give me that file: attach it again.") from None
    return await asyncio.to_thread(uploads.text_in, file.filename, data)

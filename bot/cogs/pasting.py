"""Text that people bring: an attached file, or a box to paste into."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import discord

from bot.cogs import uploads
from bot.cogs.base import Cog
from bot.play.dispatch import Quarterdeck, answer, bot_of, transact
from bot.play.jobs import move_job, play
from bot.play.transaction import Transaction
from bot.sending import SEND_ERRORS
from bot.views.message import Message
from rules.commands.table import Show, Table
from rules.refusal import Refusal

LARGEST_STAT_BLOCK = 100_000
BOXES_REMEMBERED = 1_000

Reader = Callable[[Table, str], Show | None]


class Pasting(Cog):
    """Remembers what each open box is for. One from before a restart is told so."""

    def __init__(self, bot: Quarterdeck) -> None:
        super().__init__(bot)
        self._open: dict[str, Reader] = {}

    async def ask(self, interaction: discord.Interaction, read: Reader) -> None:
        """Opens the form to paste into. A box takes 4,000 characters, so it has two."""
        modal = discord.ui.Modal(title="Paste a stat block", custom_id=f"paste:{interaction.id}")
        for name, label in (("text", "Stat block"), ("more", "The rest, if it did not fit")):
            box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=name, style=discord.TextStyle.paragraph, required=name == "text"
            )
            modal.add_item(discord.ui.Label(text=label, component=box))
        modal.stop()  # so that discord.py does not keep it
        self._open[modal.custom_id] = read
        if len(self._open) > BOXES_REMEMBERED:
            del self._open[next(iter(self._open))]
        await interaction.response.send_modal(modal)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.modal_submit:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        text = "\n".join(each["component"].get("value") or "" for each in data["components"])
        read = self._open.pop(data["custom_id"], _expired)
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
        text = await _text_of(file, largest)
        job = move_job(lambda table: read(table, text))
        return await transact(interaction, job, writes=True)

    await answer(interaction, work, writes=True)


async def _text_of(file: discord.Attachment, largest: int) -> str:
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

"""Text that people bring: an attached file, or a box to paste into."""

from collections.abc import Callable

import discord

from bot.play.jobs import move_job, play
from bot.play.serving import answer, transact
from bot.sending import SEND_ERRORS
from bot.views.message import Message
from rules.actions.table import Table
from rules.refusal import Refusal

LARGEST_STAT_BLOCK = 100_000
BOX_SECONDS = 30 * 60

Reader = Callable[[Table, str], None]


class PasteBox(discord.ui.Modal):
    """Discord takes 4,000 characters in a box, so a long block has a second."""

    def __init__(self, read: Reader, *, founds: bool) -> None:
        super().__init__(title="Paste a stat block", timeout=BOX_SECONDS)
        self._read, self._founds = read, founds
        self._boxes: list[discord.ui.TextInput[PasteBox]] = []
        for name, label in (("text", "Stat block"), ("more", "The rest, if it did not fit")):
            box: discord.ui.TextInput[PasteBox] = discord.ui.TextInput(
                custom_id=name, style=discord.TextStyle.paragraph, required=name == "text"
            )
            self._boxes.append(box)
            self.add_item(discord.ui.Label(text=label, component=box))

    async def on_submit(self, interaction: discord.Interaction, /) -> None:
        text = "\n".join(box.value for box in self._boxes)
        await play(interaction, lambda table: self._read(table, text), founds=self._founds)


async def bring(
    interaction: discord.Interaction,
    file: discord.Attachment | None,
    read: Reader,
    *,
    largest: int = LARGEST_STAT_BLOCK,
    founds: bool = False,
) -> None:
    if file is None:
        await interaction.response.send_modal(PasteBox(read, founds=founds))
        return

    async def work() -> list[Message]:
        text = await _text_of(file, largest)
        job = move_job(lambda table: read(table, text), founds=founds)
        return await transact(interaction, job, writes=True)

    await answer(interaction, work, writes=True)


async def _text_of(file: discord.Attachment, largest: int) -> str:
    if file.size > largest:
        raise Refusal(
            f"That file is {file.size // 1000:,} KB, and the most is {largest // 1000:,} KB."
        )
    try:
        return (await file.read()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not UTF-8 text: save it as plain UTF-8, and try again."
        ) from None
    except SEND_ERRORS:
        raise Refusal("Discord would not give me that file: attach it again.") from None

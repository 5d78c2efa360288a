"""/start, and the context menu that imports a posted stat block."""

import discord
from discord import app_commands

from bot.cogs.base import Cog
from bot.cogs.pasting import bring
from bot.play import Quarterdeck, play, serve
from bot.services import start
from rules.commands.creatures.character import import_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.table import Show, Table
from rules.refusal import Refusal


class StartCog(Cog):
    def __init__(self, bot: Quarterdeck) -> None:
        super().__init__(bot)
        # discord.py has no decorator for a context menu in a cog.
        menu = app_commands.ContextMenu(name="Import stat block", callback=self.import_posted)
        bot.tree.add_command(menu, override=True)

    @app_commands.command()
    async def start(self, interaction: discord.Interaction) -> None:
        """Set up a game by taps, join one, or see what you can do now."""
        await serve(interaction, start.start, writes=False)

    async def import_posted(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        """Does /character import with a message's first file, or else with its text."""
        if file := next((e for e in message.attachments if not e.width), None):  # not a picture
            await bring(interaction, file, _import)
            return
        embeds = (part for e in message.embeds for part in (e.title, e.description) if part)
        text = "\n".join([message.content, *embeds])
        await play(interaction, lambda table: _import(table, text))


def _import(table: Table, text: str) -> Show:
    if not text.strip():
        raise Refusal("That message has no text or file to read a stat block from.")
    return import_character(table, text, NewcomerOptions(), None)

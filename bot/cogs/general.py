"""/help, /roll, /status, /next, /edit, /remove, /undo and /redo."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import Cog, options
from bot.cogs.kinds import Anyone, Dice, Several, Text, Yours, from_game
from bot.play import look, play, serve
from bot.play.dispatch import answer
from bot.services import undo as undo_service
from bot.store.history import MOST_UNDONE
from bot.views import manual, routes
from bot.views.message import Message
from rules.commands import general
from rules.commands.turns import timing

Field = Transform[str, from_game(lambda game, typed: game.fields(typed.name))]
Value = Transform[str, from_game(lambda game, typed: game.values(typed.name, typed.field))]
After = Transform[str, from_game(lambda game, _: game.entries(), timing.LAST)]
Steps = Range[int, 1, MOST_UNDONE]


class General(Cog):
    @app_commands.command(name="help")
    @options(topic="gm, player, commands, any command, or any rule")
    async def help_(self, interaction: discord.Interaction, topic: Text | None = None) -> None:
        """First steps, any command, or any rule."""

        async def page() -> tuple[list[Message], None]:
            return [manual.page(self.bot.tree, topic)], None

        await answer(interaction, page, writes=False)

    @help_.autocomplete("topic")
    async def topics(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = manual.suggest(self.bot.tree, typed)[:25]
        return [app_commands.Choice(name=topic, value=topic) for topic in found]

    @app_commands.command()
    @options(expression="Such as 1d20+4 perception, 4d6kh3, d% or 2d6x2", secret="Only you see it")
    async def roll(
        self,
        interaction: discord.Interaction,
        expression: Text,
        secret: bool = False,
        dice: Dice | None = None,
    ) -> None:
        """Roll dice."""
        await look(interaction, lambda table: general.roll(table, expression, secret=secret), dice)

    @app_commands.command()
    @options(name="A ship, character or vehicle; leave it out for the order")
    async def status(self, interaction: discord.Interaction, name: Anyone | None = None) -> None:
        """Show the order and everyone's state, or one card."""
        await look(interaction, lambda table: general.status(table, name))

    @app_commands.command(name="next")
    @options(
        delay="Take this turn after someone else's: their name, or last",
        ready="Hold your action for a trigger, such as: whoever boards",
        auto="GM: play all of the GM's turns, up to the next player's",
    )
    async def next_(
        self,
        interaction: discord.Interaction,
        dice: Dice | None = None,
        delay: After | None = None,
        ready: Text | None = None,
        auto: bool = False,
    ) -> None:
        """End the turn. After the last one, water and fire advance."""
        await play(interaction, lambda t: timing.end_turn(t, delay, ready, auto=auto), dice)

    @app_commands.command()
    @options(
        name="Whom to change",
        field="Which figure",
        value="Its new value; for an amount, +5 or -5 changes it and =-5 sets it",
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        name: Yours,
        field: Field,
        value: Value,
        dice: Dice | None = None,
    ) -> None:
        """Change any figure by hand. Players edit their own characters."""
        await play(interaction, lambda table: general.edit(table, name, field, value), dice)

    @app_commands.command()
    @options(name="A name, a list, or a group such as Orc*")
    async def remove(
        self, interaction: discord.Interaction, name: Several, dice: Dice | None = None
    ) -> None:
        """Take something out of the game. Players can remove their own characters."""
        unasked = len(name) > routes.LONGEST_TEXT  # its reply still says what went
        await play(
            interaction,
            lambda table: general.remove(table, name, confirmed=unasked),
            dice,
            then=lambda revision: routes.Remove(revision, name),
        )

    @app_commands.command()
    @options(steps="How many moves to take back")
    async def undo(self, interaction: discord.Interaction, steps: Steps = 1) -> None:
        """GM: take back the last move."""
        await serve(interaction, lambda tx: undo_service.undo(tx, steps))

    @app_commands.command()
    @options(steps="How many moves to put back")
    async def redo(self, interaction: discord.Interaction, steps: Steps = 1) -> None:
        """GM: put back what /undo took."""
        await serve(interaction, lambda tx: undo_service.redo(tx, steps))

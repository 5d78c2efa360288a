"""/fire: starting and fighting fires."""

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import AnyShip, Dice, YourCharacters, troubles
from bot.play import play
from rules.commands.ships.fire import fight_fire, put_out, start_fire

Flammable = Transform[str, troubles("flammable")]
Burning = Transform[str, troubles("burning")]


class FireCog(GroupCog, name="fire", description="Start, fight and put out fires"):
    @app_commands.command()
    @options(ship="Which ship", part="A square, mast or sail, or a list of them")
    async def start(self, interaction: discord.Interaction, ship: AnyShip, part: Flammable) -> None:
        """GM: set something alight, with no check."""
        await play(interaction, lambda table: start_fire(table, ship, part))

    @app_commands.command()
    @options(ship="Which ship", part="Only here; leave it out for every fire")
    async def out(
        self, interaction: discord.Interaction, ship: AnyShip, part: Burning | None = None
    ) -> None:
        """GM: put fire out, with no check."""
        await play(interaction, lambda table: put_out(table, ship, part))

    @app_commands.command()
    @options(
        character="Who fights it; several together get +2",
        part="Which section, or someone who is alight; the nearest unless you say",
    )
    async def fight(
        self,
        interaction: discord.Interaction,
        character: YourCharacters | None = None,
        part: Burning | None = None,
        dice: Dice | None = None,
    ) -> None:
        """A character tries to put out one section: Reflex DC 15."""
        await play(interaction, lambda table: fight_fire(table, character, part), dice)

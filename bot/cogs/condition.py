"""/condition: putting conditions on, and taking them off."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import Bonus, Dice, from_game
from bot.cogs.shared_options import MODIFIER_OPTIONS, Rounds
from bot.play import play
from rules.characters.character import Condition
from rules.commands.creatures.condition import add_condition, remove_condition

Allies = Transform[str, from_game(lambda game, _: game.allies())]
Known = Transform[str, from_game(lambda game, typed: game.conditions(typed.name, held=False))]
Held = Transform[str, from_game(lambda game, typed: game.conditions(typed.name, held=True), "all")]

WHOM = "A creature or ship, a list, or a group such as Orc*"


class ConditionCog(GroupCog, name="condition", description="Put conditions on and take them off"):
    @app_commands.command()
    @options(
        name=WHOM,
        condition="A condition such as prone, a spell such as bless, or any other name",
        rounds="It ends as this turn comes round so many times",
        **MODIFIER_OPTIONS,
        agility="Added to a ship's agility and Sailing checks",
        points="How much bleed, or how many negative levels",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: Allies,
        condition: Known,
        rounds: Rounds | None = None,
        attack: Bonus = 0,
        damage: Bonus = 0,
        defense: Bonus = 0,
        saves: Bonus = 0,
        agility: Bonus = 0,
        points: Range[int, 1, 100] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Put a condition on yourself, an ally or your ship. The GM can put one on anyone."""
        given = Condition(
            name=condition,
            rounds=rounds,
            attack=attack,
            damage=damage,
            defense=defense,
            saves=saves,
            agility=agility,
            points=points or 0,
        )
        await play(interaction, lambda table: add_condition(table, name, given), dice)

    @app_commands.command()
    @options(name=WHOM, condition="Which, or all")
    async def remove(self, interaction: discord.Interaction, name: Allies, condition: Held) -> None:
        """Take a condition off a creature or a ship."""
        await play(interaction, lambda table: remove_condition(table, name, condition))

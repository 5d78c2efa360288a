"""/damage, /heal, /check and /move: what takes no attack roll."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import Cog, options
from bot.cogs.kinds import (
    Dice,
    EnergyKind,
    OneOf,
    Several,
    Suggest,
    TargetPart,
    Text,
    YourCharacters,
    Yours,
    from_game,
    names,
)
from bot.cogs.shared_options import DC, PART, ROLL
from bot.play import play
from rules.commands.combat import actions, by_hand
from rules.commands.table import Table
from rules.dice import Sway

Stroke = Transform[actions.Stroke, OneOf(actions.Stroke)]
Source = Transform[str, Suggest(by_hand.SOURCES)]
CheckName = Transform[str, from_game(lambda game, typed: game.checks(typed.name))]
Destination = Transform[str, names("ship", "vehicle", also=("ashore", actions.OVERBOARD))]
Square = Transform[str, from_game(lambda game, t: game.troubles(t.to or t.name, "squares"))]


class ByHand(Cog):
    @app_commands.command()
    @options(
        target="A name, a list, or a group such as Orc*",
        amount="A number or dice, with its kind if you like: 2d6 fire, 5 nonlethal, 1d4 Str",
        part=PART,
        source="What dealt it: a kind of weapon, or a creature's size; melee unless you say",
        energy="The kind of damage",
        strength="A melee attacker's Strength score, for breaking things",
        weapon="What dealt it, for DR: +1 silver longsword",
    )
    async def damage(
        self,
        interaction: discord.Interaction,
        target: Several,
        amount: Text,
        part: TargetPart | None = None,
        source: Source | None = None,
        energy: EnergyKind | None = None,
        strength: Range[int, 0, 200] | None = None,
        weapon: Text | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Deal a blow with no attack roll: for the GM, and for the player of a guest."""
        await play(
            interaction,
            lambda table: by_hand.damage(
                table,
                target,
                amount,
                part=part,
                source=source,
                energy=energy,
                strength=strength,
                weapon=weapon,
            ),
            dice,
        )

    @app_commands.command()
    @options(
        target="A name, a list, or a group such as Orc*",
        amount="A number or dice; the GM's all restores anything",
        part="Which part of a ship or vehicle",
        magic="Healing magic also ends a crippling strike's nausea",
        temporary="Temporary hit points, which are lost first",
    )
    async def heal(
        self,
        interaction: discord.Interaction,
        target: Several,
        amount: Text,
        part: TargetPart | None = None,
        magic: bool = False,
        temporary: bool = False,
        dice: Dice | None = None,
    ) -> None:
        """Heal a creature. The GM can also repair ships and vehicles."""
        if temporary:
            await play(interaction, lambda table: by_hand.lend_hp(table, target, amount), dice)
            return
        await play(interaction, lambda t: by_hand.heal(t, target, amount, part, magic=magic), dice)

    @app_commands.command()
    @options(
        check="A save, skill or ability",
        name="Who rolls, if it is not clear",
        dc="What to meet",
        roll=ROLL,
    )
    async def check(
        self,
        interaction: discord.Interaction,
        check: CheckName,
        name: Yours | None = None,
        dc: DC | None = None,
        dice: Dice | None = None,
        roll: Sway | None = None,
    ) -> None:
        """Roll a save, skill or ability check, with wounds and conditions counted."""
        await play(interaction, lambda table: actions.check(table, name, check, dc, roll), dice)

    @app_commands.command()
    @options(
        name="Who moves, if it is not clear; a list or a group works",
        to="A ship or vehicle, ashore, or overboard",
        square="A square on deck, such as C2",
        careful="Take a full round to cross the planks, with no check",
        stand="Get up from prone",
        swim="A sea monster closes on a ship, draws off, dives or surfaces",
    )
    async def move(
        self,
        interaction: discord.Interaction,
        name: YourCharacters | None = None,
        to: Destination | None = None,
        square: Square | None = None,
        careful: bool = False,
        stand: bool = False,
        dice: Dice | None = None,
        swim: Stroke | None = None,
    ) -> None:
        """Go aboard, ashore or across a deck. Boarding in a fight rolls the crossing."""

        def go(table: Table) -> None:
            if stand:
                actions.stand_up(table, name)
            if swim:
                actions.swim(table, name, swim, to)
            elif to or square or not stand:
                actions.move(table, name, to, square, careful=careful)

        await play(interaction, go, dice)

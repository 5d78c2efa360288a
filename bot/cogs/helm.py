"""/helm: a ship's manoeuvres, its captain's actions, standing orders and work on deck."""

import discord
from discord import app_commands
from discord.app_commands import Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import (
    AnyCharacter,
    Dice,
    OneOf,
    TargetPart,
    YourCharacter,
    Yours,
    YourShip,
    from_game,
    names,
)
from bot.play import play
from rules.commands.ships import helm
from rules.commands.turns import autopilot
from rules.ships.crew import Drill
from rules.ships.ship import Orders, Pattern

Order = Transform[Pattern, OneOf(Pattern)]
StandingOrders = Transform[Orders, OneOf(Orders)]
Drills = Transform[Drill, OneOf(Drill)]
Answer = Transform[str, OneOf(helm.ANSWERS)]
Deckwork = Transform[str, OneOf(helm.DECKWORK)]
YourShips = Transform[str, names("ship", own=True, groups=True)]


Quarry = Transform[str, from_game(lambda game, _: game.afloat())]
GROUP = "Any ship of the group; not needed when there is only one enemy group"


class HelmCog(GroupCog, name="helm", description="Sail and command a ship"):
    @app_commands.command()
    @options(target=GROUP)
    async def pursue(
        self,
        interaction: discord.Interaction,
        target: Quarry | None = None,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Try to bring a group one band nearer."""
        await play(interaction, lambda table: helm.pursue(table, target, ship), dice)

    @app_commands.command()
    @options(target=GROUP)
    async def evade(
        self,
        interaction: discord.Interaction,
        target: Quarry | None = None,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Try to put each ship of a group one band farther off."""
        await play(interaction, lambda table: helm.evade(table, target, ship), dice)

    @app_commands.command()
    @options(target=GROUP)
    async def hold(
        self,
        interaction: discord.Interaction,
        target: Quarry | None = None,
        ship: YourShip | None = None,
    ) -> None:
        """Keep the range to a group as it is."""
        await play(interaction, lambda table: helm.hold(table, target, ship))

    @app_commands.command()
    @options(target="A ship at close or boarding range", part="The hull section to strike")
    async def ram(
        self,
        interaction: discord.Interaction,
        target: Quarry,
        ship: YourShip | None = None,
        part: TargetPart | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: ram. Both ships take damage, and end touching."""
        await play(interaction, lambda table: helm.ram(table, target, ship, part), dice)

    @app_commands.command()
    @options(target="A ship at close range")
    async def board(
        self,
        interaction: discord.Interaction,
        target: Quarry,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: come alongside, to boarding range."""
        await play(interaction, lambda table: helm.board(table, target, ship), dice)

    @app_commands.command()
    @options(target="A ship at medium range or nearer")
    async def demand(
        self,
        interaction: discord.Interaction,
        target: Quarry,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: call on a ship to surrender."""
        await play(interaction, lambda table: helm.demand(table, target, ship), dice)

    @app_commands.command(name="stand-by")
    @options(drill="Weave, steady and dodge take the ship's move; the others, the captain's action")
    async def stand_by(
        self,
        interaction: discord.Interaction,
        drill: Drills,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Get ready for the enemy's guns, ram or boarders, or help your own guns."""
        await play(interaction, lambda table: helm.stand_by(table, drill, ship), dice)

    @app_commands.command()
    @options()
    async def tack(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: win an extra move against each enemy captain outwitted."""
        await play(interaction, lambda table: helm.tack(table, ship), dice)

    @app_commands.command()
    @options()
    async def row(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: +2 agility and initiative until the ship's next turn."""
        await play(interaction, lambda table: helm.row(table, ship), dice)

    @app_commands.command()
    @options()
    async def strike(self, interaction: discord.Interaction, ship: YourShip | None = None) -> None:
        """Strike the colours: the ship surrenders, and its hands turn to saving it."""
        await play(interaction, lambda table: helm.strike(table, ship))

    @app_commands.command(name="break-free")
    @options()
    async def break_free(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Wrench free of a monster; or pull free of harpoons, and cast off your own."""
        await play(interaction, lambda table: helm.break_free(table, ship), dice)

    @app_commands.command()
    @options()
    async def right(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Right a ship that a monster has heeled over, before it is capsized."""
        await play(interaction, lambda table: helm.right(table, ship), dice)

    @app_commands.command()
    @options()
    async def command(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Roll the captain's Sailing check, and count the hands still sailing."""
        await play(interaction, lambda table: helm.command(table, ship), dice)

    @app_commands.command()
    @options(
        ship="A ship, creature, group or driver; whoever has the turn unless you say",
        always="GM: play and end its turn whenever that comes; false stops it",
        orders="What it is to make of the fight, from now on",
        target="The enemy to go for first, from now on; or none",
    )
    async def auto(
        self,
        interaction: discord.Interaction,
        ship: Yours | None = None,
        always: bool | None = None,
        orders: StandingOrders | None = None,
        target: Quarry | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Let the bot play a whole turn, for a ship, a creature, a group or a driver."""
        await play(
            interaction,
            lambda table: autopilot.auto(table, ship, always=always, orders=orders, target=target),
            dice,
        )

    @app_commands.command()
    @options(
        order="continue: initiative drops by 1; change: roll again once; auto: whichever is better"
    )
    async def pattern(
        self, interaction: discord.Interaction, order: Order, ship: YourShips | None = None
    ) -> None:
        """Set what happens to the ship's initiative between rounds."""
        await play(interaction, lambda table: helm.set_pattern(table, order, ship))

    @app_commands.command()
    @options(character="Who helps, if it is not clear")
    async def sail(
        self,
        interaction: discord.Interaction,
        character: YourCharacter | None = None,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """A character spends the round sailing, to add to the ship's agility."""
        await play(interaction, lambda table: helm.help_sail(table, character, ship), dice)

    @app_commands.command()
    @options(answer="run makes most way; reef spares the sails; heave to stops, and ships least")
    async def weather(
        self,
        interaction: discord.Interaction,
        answer: Answer,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Answer the weather: run, reef or heave to, with a Sailing check in a gale or storm."""
        await play(interaction, lambda table: helm.answer(table, answer, ship), dice)

    @app_commands.command()
    @options(target="A deeper ship at medium range or nearer; none, to kedge off")
    async def shoals(
        self,
        interaction: discord.Interaction,
        target: Quarry | None = None,
        ship: YourShip | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Captain's action: lead a deeper ship onto the reef or shoal, or kedge off it."""
        await play(interaction, lambda table: helm.shoals(table, target, ship), dice)

    @app_commands.command()
    @options(work="What to do", character="Who, if it is not clear", target="Who is thrown a line")
    async def deck(
        self,
        interaction: discord.Interaction,
        work: Deckwork,
        character: YourCharacter | None = None,
        target: AnyCharacter | None = None,
        dice: Dice | None = None,
    ) -> None:
        """A character spends the round on the weather, on a rescue, or on staying afloat."""
        await play(interaction, lambda table: helm.deckwork(table, work, character, target), dice)

"""/crew: what a ship's hands do."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import AnyShip, Dice, OneOf, YourCharacter, YourCharacters, YourShip, troubles
from bot.play import play
from rules.commands.campaign import prizes
from rules.commands.ships import crew
from rules.ships.crew import Priority, Stations
from rules.ships.jobs import REPAIR_MINUTES

DeckJob = Transform[crew.DeckOrder, OneOf(crew.DeckOrder)]
First = Transform[Priority, OneOf(Priority)]
Hands = Range[int, 0, 2_000]
Broken = Transform[str, troubles("broken")]
Sail = Transform[str, troubles("sails")]
JobPart = Transform[str, troubles("jobs")]


class CrewCog(GroupCog, name="crew", description="Put a ship's hands to work"):
    @app_commands.command()
    @options(
        bail="Hands bailing, a bucket a minute each",
        fire="Hands fighting fire",
        guns="Hands at the guns",
        plug="Hands plugging, two to a breach",
        board="Hands to send over as a boarding party; 0 calls them back",
        target="The ship to board, if several are alongside",
        priority="In place of numbers: what they see to first, choosing their own stations",
    )
    async def assign(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        bail: Hands | None = None,
        fire: Hands | None = None,
        guns: Hands | None = None,
        plug: Hands | None = None,
        board: Hands | None = None,
        target: AnyShip | None = None,
        priority: First | None = None,
    ) -> None:
        """Send hands to bail, plug, fight fire, man the guns or board. The rest sail."""
        hands = Stations(bail, fire, guns, plug)
        await play(
            interaction,
            lambda t: crew.assign(t, ship, hands, board=board, target=target, priority=priority),
        )

    @app_commands.command()
    @options(
        job="plug a breach; bail; load a gun; join the melee; or a bosun's or surgeon's work",
        character="Who does it, if it is not clear",
    )
    async def work(
        self,
        interaction: discord.Interaction,
        job: DeckJob,
        character: YourCharacters | None = None,
        dice: Dice | None = None,
    ) -> None:
        """A character spends the round working beside the hands."""
        await play(interaction, lambda table: crew.work(table, job, character), dice)

    @app_commands.command()
    @options(
        part="A breach, a hole or a torn sail; all queues every job, worst first",
        minutes="Rush it: each minute under 10 adds 2 to the DC",
        character="Who does the work, in place of a hand",
    )
    async def repair(
        self,
        interaction: discord.Interaction,
        part: Broken,
        ship: YourShip | None = None,
        minutes: Range[int, 1, REPAIR_MINUTES] = REPAIR_MINUTES,
        character: YourCharacter | None = None,
    ) -> None:
        """Patch a breach, repair a hole or mend a tear."""
        await play(interaction, lambda t: crew.repair(t, ship, part, minutes, character))

    @app_commands.command()
    @options(
        to="The ship that they go to",
        hands="How many; all, from a wreck, unless you say",
        from_="The ship that they leave; name a wreck to pick its hands out of the sea",
    )
    async def transfer(
        self,
        interaction: discord.Interaction,
        to: AnyShip | None = None,
        hands: Range[int, 1, 2_000] | None = None,
        from_: AnyShip | None = None,
    ) -> None:
        """Move hands to another ship, or pick them out of the sea."""
        await play(interaction, lambda table: prizes.transfer(table, to, from_, hands))

    @app_commands.command()
    @options(part="Which sail")
    async def rig(
        self, interaction: discord.Interaction, part: Sail, ship: YourShip | None = None
    ) -> None:
        """Rig a new sail."""
        await play(interaction, lambda table: crew.rig(table, ship, part))

    @app_commands.command()
    @options(part="Only the job on this part")
    async def cancel(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        part: JobPart | None = None,
    ) -> None:
        """Stop repairs and rigging, and send their hands back to sailing."""
        await play(interaction, lambda table: crew.cancel(table, ship, part))

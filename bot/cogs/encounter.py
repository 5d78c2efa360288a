"""/encounter: running a fight."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Range, Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import Dice, OneOf, Opening, Several, Side, Suggest, from_game, names
from bot.play import play, serve
from bot.services import continuing, log
from bot.store.history import MOST_LOGGED
from bot.views import routes
from rules.commands import weather
from rules.commands.samples.sample import SAMPLES, sample
from rules.commands.table import Table
from rules.commands.turns import encounter, lineup, ranging
from rules.core.bands import Band
from rules.core.compass import Direction
from rules.core.names import pick, pick_member
from rules.ships.weather import DEEPEST, MOST_ROUNDS, MOST_WAY, Shallows, Weather

WINDS: dict[str, Direction | None] = {"calm": None, **{way.value: way for way in Direction}}

WEATHERS: dict[str, Weather | None] = {**{each.value: each for each in Weather}, "none": None}
WATERS: dict[str, Shallows | None] = {**{each.value: each for each in Shallows}, "open": None}

WeatherKind = Transform[str, OneOf(WEATHERS)]
WatersKind = Transform[str, OneOf(WATERS)]
AnyBand = Transform[str, Suggest(Band)]
Wind = Transform[str, Suggest(WINDS)]
Entry = Transform[str, from_game(lambda game, _: game.entries())]
Other = Transform[str, names(groups=True, also=("all",))]
SampleKind = Transform[str, OneOf(SAMPLES)]
Initiative = Range[int, -100, 200]


class EncounterCog(GroupCog, name="encounter", description="Start, run and end a fight"):
    @app_commands.command()
    @options(
        range_="Between the sides; long unless you say",
        sides="Only these sides, with commas between",
        surprised="A side that has no turn in the first round",
    )
    async def start(
        self,
        interaction: discord.Interaction,
        range_: Opening = Band.LONG,
        sides: Side | None = None,
        surprised: Side | None = None,
        dice: Dice | None = None,
    ) -> None:
        """GM: roll initiative for everyone, in the order they were added."""
        await play(interaction, lambda t: encounter.start(t, range_, sides, surprised), dice)

    @app_commands.command()
    @options(clear="Also remove the GM's ships, creatures and vehicles")
    async def end(self, interaction: discord.Interaction, clear: bool = False) -> None:
        """GM: end the fight. It asks first."""
        await play(
            interaction,
            lambda t: encounter.end(t, clear=clear),
            then=partial(routes.EndEncounter, clear),
        )

    @app_commands.command()
    @options(
        name="Who joins; a new name with an initiative makes a fixed entry, such as Storm",
        initiative="Instead of rolling",
    )
    async def join(
        self,
        interaction: discord.Interaction,
        name: Entry,
        initiative: Initiative | None = None,
        dice: Dice | None = None,
    ) -> None:
        """GM: add someone to the order. Whoever is hidden comes out of hiding."""
        await play(interaction, lambda table: lineup.join(table, name, initiative), dice)

    @app_commands.command()
    @options(name="Who leaves the order")
    async def leave(
        self, interaction: discord.Interaction, name: Entry, dice: Dice | None = None
    ) -> None:
        """GM: take someone out of the order, but not out of the game."""
        await play(interaction, lambda table: lineup.leave(table, name), dice)

    @app_commands.command()
    @options(name="Whose initiative", value="The new number")
    async def initiative(
        self,
        interaction: discord.Interaction,
        name: Entry,
        value: Initiative,
        dice: Dice | None = None,
    ) -> None:
        """GM: move someone in the order."""
        await play(interaction, lambda table: lineup.set_initiative(table, name, value), dice)

    @app_commands.command()
    @options(
        rounds="Of 6 seconds",
        minutes="Of 10 rounds",
        hours="With repairs; 8 are a night's rest",
        days="With repairs and rest",
    )
    async def wait(
        self,
        interaction: discord.Interaction,
        rounds: Range[int, 0, 100_000] | None = None,
        minutes: Range[int, 0, 100_000] | None = None,
        hours: Range[int, 0, 100_000] | None = None,
        days: Range[int, 0, 100_000] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """GM: let time pass, in or out of a fight. It stops if a ship founders or sinks."""
        await play(
            interaction, lambda table: encounter.wait(table, rounds, minutes, hours, days), dice
        )

    @app_commands.command(name="continue")
    @options(from_="A channel or thread where you are GM too")
    async def continue_(
        self, interaction: discord.Interaction, from_: AppCommandChannel | AppCommandThread
    ) -> None:
        """GM: bring the party, its ships and their damage from another channel or thread."""
        await serve(interaction, lambda tx: continuing.carry_on(tx, from_.id))

    @app_commands.command()
    @options(toward="The way that fire is blown on every deck")
    async def wind(self, interaction: discord.Interaction, toward: Wind) -> None:
        """GM: set the wind, or a calm."""

        def action(table: Table) -> None:
            calm = toward.strip().lower() == "none"
            encounter.set_wind(table, None if calm else pick(toward, WINDS, "wind"))

        await play(interaction, action)

    @app_commands.command()
    @options(
        kind="It acts each round; none turns it off",
        shelter="For a gale or storm with no enemy: the way to make, or 0 only to stay afloat",
        rounds="The time to do it in; 10 unless you say",
    )
    async def weather(
        self,
        interaction: discord.Interaction,
        kind: WeatherKind,
        shelter: Range[int, 0, MOST_WAY] | None = None,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """GM: set the weather. With no enemy, a gale or a storm is an encounter to be won."""
        await play(
            interaction, lambda t: weather.set_weather(t, WEATHERS[kind], shelter, rounds), dice
        )

    @app_commands.command()
    @options(kind="What lies under the ships", depth="In feet; 6 unless you say")
    async def waters(
        self,
        interaction: discord.Interaction,
        kind: WatersKind,
        depth: Range[int, 0, DEEPEST] | None = None,
    ) -> None:
        """GM: lay a reef or a shoal, which a ship can lead a deeper one onto."""
        await play(interaction, lambda table: weather.set_waters(table, WATERS[kind], depth))

    @app_commands.command(name="range")
    @options(
        ship="A ship, a list, or a sea monster to give a place",
        other="Another, a list, or all",
        band="How far apart",
    )
    async def range_(
        self, interaction: discord.Interaction, ship: Several, other: Other, band: AnyBand
    ) -> None:
        """GM: set how far apart ships are, or will be when they join a fight."""
        await play(
            interaction,
            lambda t: ranging.set_range(t, ship, other, pick_member(band, Band, "range")),
        )

    @app_commands.command()
    @options(kind="Which one; a sea battle unless you say")
    async def sample(self, interaction: discord.Interaction, kind: SampleKind = "battle") -> None:
        """Set up a ready encounter for one to four players, which needs no work from a GM."""
        await play(interaction, lambda table: sample(table, kind))

    @app_commands.command()
    @options(fight="An earlier fight: 1 is the first in this channel, and 0 what came before it")
    async def log(
        self, interaction: discord.Interaction, fight: Range[int, 0, MOST_LOGGED] | None = None
    ) -> None:
        """Read the recent rounds, and get the whole fight as a file."""
        limit = interaction.filesize_limit
        await serve(interaction, lambda tx: log.read(tx, limit, fight), writes=False)

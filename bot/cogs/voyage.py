"""/voyage: the sea between the fights."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import AnyShip, Dice, Suggest, Text, from_game
from bot.play import look, play, serve
from bot.services import voyage
from bot.views import routes
from rules.commands.voyage import choosing, screen, setting_out
from rules.voyage.voyage import Charter

PortName = Transform[str, from_game(lambda game, _: game.ports())]
PanelChoice = Transform[str, from_game(lambda game, _: game.voyage_choices())]
Substitute = Transform[str, Suggest(stored=lambda tx, _: voyage.substitutes(tx))]


class VoyageCog(GroupCog, name="voyage", description="Sail between ports, trade and take prizes"):
    @app_commands.command()
    @options(
        ports="Your own, home first: Ash to Brill 200, Brill to Cray 150; or names alone",
        ship="The party's ship, if it is not clear",
        gold="A sum to raise, which ends the voyage when it is paid",
        days="A time limit",
        auto="Whether its foes play themselves; they do unless you say",
    )
    async def start(
        self,
        interaction: discord.Interaction,
        ports: Text | None = None,
        ship: AnyShip | None = None,
        gold: Range[int, 1, 500_000] | None = None,
        days: Range[int, 2, 3650] | None = None,
        auto: bool = True,
    ) -> None:
        """GM: put the party's ship in a sea of ports, with a chart."""
        charter = Charter(gold=gold or 0, last_day=days or 0)
        await play(interaction, lambda t: setting_out.start(t, ports, ship, charter, auto=auto))

    @app_commands.command()
    @options(to="The port to sail for", choice="Any other choice on the panel, by its name")
    async def sail(
        self,
        interaction: discord.Interaction,
        to: PortName | None = None,
        choice: PanelChoice | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Sail for a port. With no options, show the chart and the party's choices."""
        if to is None and choice is None:
            await look(interaction, choosing.show)
        else:
            await play(interaction, lambda table: choosing.sail(table, to, choice), dice)

    @app_commands.command()
    async def log(self, interaction: discord.Interaction) -> None:
        """Read the ship's log and her accounts."""
        await serve(interaction, voyage.read_log, writes=False)

    @app_commands.command(name="next")
    @options(
        skip="Draw something else",
        instead="An entry from your shelf, a ready foe or another meeting, to come in its place",
    )
    async def next_(
        self,
        interaction: discord.Interaction,
        skip: bool = False,
        instead: Substitute | None = None,
    ) -> None:
        """GM: see privately what the party will meet next, and skip or replace it."""
        if instead is not None:
            await serve(interaction, lambda tx: voyage.substitute(tx, instead))
        elif skip:
            await play(interaction, screen.skip)
        else:
            await look(interaction, screen.peek)

    @app_commands.command()
    async def end(self, interaction: discord.Interaction) -> None:
        """GM: end the voyage where it is. It asks first."""
        await play(interaction, setting_out.end, then=routes.EndVoyage)

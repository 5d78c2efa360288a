"""/library: each person's shelf."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options, terms
from bot.cogs.kinds import AnyCraft, Bonus, Count, OneOf, Seen, Side, Suggest, Text, Yours
from bot.cogs.ship import Engine, EngineList, ShipClass
from bot.play import serve
from bot.services import designs, library
from rules.commands.foes import Difficulty
from rules.core.blows import Source
from rules.core.sizes import Size
from rules.ships.crew import MOST_HANDS
from rules.ships.figures import FIGURES
from rules.ships.own_designs import SOURCES, ClassOptions, EngineOptions
from rules.weapons.engines import MOST_MOUNTS

Entry = Transform[str, Suggest(stored=lambda tx, _: designs.shelf_of(tx).kinds())]
Loadable = Transform[str, Suggest(stored=lambda tx, _: library.loadable(tx))]
Planking = Transform[str, Suggest(FIGURES.planking)]
HullSize = Transform[Size, OneOf(FIGURES.hull_sizes)]
HowHard = Transform[Difficulty, OneOf(Difficulty)]
KindOfBlow = Transform[Source, OneOf(SOURCES)]


class LibraryCog(
    GroupCog, name="library", description="Your own shelf, across this server's channels"
):
    @app_commands.command()
    @options(
        name="A name, a list, or a group such as Orc*",
        entry="What to call it; the first one's name unless you say",
        note="A private note, which you are shown when you load it",
        alone="Leave out those who are aboard",
    )
    async def save(
        self,
        interaction: discord.Interaction,
        name: Yours,
        entry: Text | None = None,
        note: Text | None = None,
        alone: bool = False,
    ) -> None:
        """Put copies on your shelf as one entry, as good as new, with everyone aboard."""
        await serve(interaction, lambda tx: library.save(tx, name, entry, note, alone=alone))

    @app_commands.command()
    @options(
        entry="From your shelf, or a ready foe",
        name="In place of its saved name",
        level="Of a ready foe; the party's unless you say",
        difficulty="Fits a ready foe to the party's ship, number and casters",
    )
    async def load(
        self,
        interaction: discord.Interaction,
        entry: Loadable,
        name: Text | None = None,
        count: Count = 1,
        owner: discord.User | None = None,
        aboard: AnyCraft | None = None,
        side: Side | None = None,
        visibility: Seen | None = None,
        level: Range[int, 1, 30] | None = None,
        difficulty: HowHard | None = None,
    ) -> None:
        """Add an entry or a ready foe. Ships and vehicles are the GM's to load."""
        given = terms(owner, side, count, visibility)
        await serve(
            interaction,
            lambda s: s.move(library.loader(s, entry, name, given, aboard, level, difficulty)),
        )

    @app_commands.command()
    @options(
        name="What the class is called; one of yours is changed",
        like="The class that gives what you leave out; corvette unless you say",
        size="0 for a rowboat, to 8 for a dreadnought",
        deck="Length by beam, in squares: 12x3",
        masts="Up to three sizes, such as small, large; or none",
        planking="What the hull is made of",
        inches="How thick the planking is",
        hull_size="Sets its buckets, and how long it takes to sink",
        buckets="The water that fills it",
        oars="Its speed under oars, in feet",
        capacity="The hands that sailing it takes",
        agility="Base agility, before the engineer's ranks",
        slots="How many weapons it can carry",
        weapons="Those that it is built with: 2 ballistae, heavy catapult",
    )
    async def design(
        self,
        interaction: discord.Interaction,
        name: Text,
        like: ShipClass | None = None,
        size: Range[int, 0, 8] | None = None,
        deck: Text | None = None,
        masts: Text | None = None,
        planking: Planking | None = None,
        inches: Range[int, 1, 24] | None = None,
        hull_size: HullSize | None = None,
        buckets: Range[int, 1, 100_000] | None = None,
        oars: Range[int, 0, 500] | None = None,
        capacity: Range[int, 1, MOST_HANDS] | None = None,
        agility: Bonus | None = None,
        slots: Range[int, 0, MOST_MOUNTS] | None = None,
        weapons: EngineList | None = None,
    ) -> None:
        """Put a class of ship of your own on your shelf, for /ship add."""
        figures = ClassOptions(
            like=like,
            size=size,
            deck=deck,
            masts=masts,
            material=planking,
            inches=inches,
            hull_size=hull_size,
            buckets=buckets,
            oars=oars,
            capacity=capacity,
            agility=agility,
            slots=slots,
            weapons=weapons,
        )
        await serve(interaction, lambda tx: designs.design_class(tx, name, figures))

    @app_commands.command()
    @options(
        name="What the weapon is called; one of yours is changed",
        like="The weapon that gives what you leave out; ballista unless you say",
        damage="Dice, such as 8d6",
        reach="Its farthest range, or each with its modifier: close, medium -2, long -8",
        critical="Such as 19-20 or x3",
        source="What kind of blow it deals",
        crew="The hands that it takes",
        reload="The rounds that it sits out after a shot",
        hp="Its hit points",
        turret="It rolls against a ship's level AC, and fits no vehicle",
    )
    async def engine(
        self,
        interaction: discord.Interaction,
        name: Text,
        like: Engine | None = None,
        damage: Text | None = None,
        reach: Text | None = None,
        critical: Text | None = None,
        source: KindOfBlow | None = None,
        crew: Range[int, 1, 50] | None = None,
        reload: Range[int, 0, 100] | None = None,
        hp: Range[int, 1, 10_000] | None = None,
        turret: bool | None = None,
    ) -> None:
        """Put a siege engine of your own on your shelf, for /ship arm."""
        figures = EngineOptions(
            like=like,
            damage=damage,
            reach=reach,
            critical=critical,
            source=source,
            crew=crew,
            idle=reload,
            hp=hp,
            turret=turret,
        )
        await serve(interaction, lambda tx: designs.design_engine(tx, name, figures))

    @app_commands.command(name="list")
    async def list_(self, interaction: discord.Interaction) -> None:
        """See what is on your shelf, and the ready foes."""
        await serve(interaction, library.contents, writes=False)

    @app_commands.command()
    @options(entry="From your shelf")
    async def delete(self, interaction: discord.Interaction, entry: Entry) -> None:
        """Take something off your shelf for good."""
        await serve(interaction, lambda tx: library.delete(tx, entry))

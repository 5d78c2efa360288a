"""/ship: adding, fitting and capturing ships."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options, terms
from bot.cogs.kinds import (
    AnyCharacter,
    AnyCraft,
    AnyShip,
    Bonus,
    Count,
    OneOf,
    Seen,
    Side,
    Suggest,
    Text,
    Weapon,
    YourShip,
    troubles,
)
from bot.play import Transaction, look, play, serve
from bot.services.designs import yard_of
from bot.views.message import Message
from rules.characters.character import Role
from rules.commands.campaign.port import refit, stow
from rules.commands.campaign.prizes import capture
from rules.commands.foes.party import usual_ranks
from rules.commands.ships.ship import (
    Build,
    add_ship,
    arm,
    disarm,
    give_role,
    open_breach,
    set_sails,
)
from rules.ships.crew import MOST_HANDS, Grade
from rules.ships.figures import FIGURES
from rules.ships.hulls import Severity

ShipClass = Transform[str, Suggest(stored=lambda tx, _: yard_of(tx).classes)]
Material = Transform[str, Suggest([*FIGURES.planking, *FIGURES.pool_dr])]
Engine = Transform[str, Suggest(stored=lambda tx, _: yard_of(tx).engines)]
EngineList = Transform[str, Suggest(["none"], lambda tx, _: yard_of(tx).engines)]
Square = Transform[str, troubles("squares")]
Section = Transform[str, troubles("sections")]
HowBad = Transform[Severity, OneOf(Severity)]
HowGood = Transform[Grade, OneOf(Grade)]
Ranks = Range[int, 0, 100]


class ShipCog(GroupCog, name="ship", description="Add ships, and change what they carry"):
    @app_commands.command()
    @options(
        name="What it is called",
        class_="From rowboat to dreadnought, or one from your shelf",
        hull="sections floods and burns; pool is one hit point total, for a quick fight",
        ranks="Its level, as the engineer's Shipbuilding ranks; the party's level unless you say",
        material="sections: wood, iron, mithral, adamantite. pool: wood, reinforced, bronze",
        weapons="In place of the usual ones: 2 ballistae, heavy catapult",
        agility="Base agility, in place of the design's",
        leadership="The captain's Leadership bonus",
        crew="How good its hands are; seasoned unless you say",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: Text,
        class_: ShipClass,
        hull: Literal["sections", "pool"] = "sections",
        ranks: Ranks | None = None,
        material: Material | None = None,
        weapons: EngineList | None = None,
        agility: Bonus | None = None,
        leadership: Bonus | None = None,
        crew: HowGood = Grade.SEASONED,
        owner: discord.User | None = None,
        side: Side | None = None,
        count: Count = 1,
        visibility: Seen | None = None,
    ) -> None:
        """GM: add a ship, fully crewed and armed."""
        build = Build(
            ship_class=class_,
            pool=hull == "pool",
            material=material,
            weapons=weapons,
            agility=agility,
            leadership=leadership,
            grade=crew,
        )
        given = terms(owner, side, count, visibility)

        def job(tx: Transaction) -> list[Message]:
            build.yard = yard_of(tx)
            build.ranks = usual_ranks(tx.table().game) if ranks is None else ranks
            return tx.move(lambda table: add_ship(table, name, build, given))

        await serve(interaction, job)

    @app_commands.command()
    @options(
        ship="A ship or vehicle",
        weapon="Which kind",
        square="Where on deck",
        silk="Silk cords, for a harpoon launcher",
    )
    async def arm(
        self,
        interaction: discord.Interaction,
        ship: AnyCraft,
        weapon: Engine,
        square: Square | None = None,
        silk: bool = False,
    ) -> None:
        """GM: mount a weapon. Its crew comes with it."""
        await serve(
            interaction,
            lambda tx: tx.move(lambda t: arm(t, ship, weapon, square, silk=silk, yard=yard_of(tx))),
        )

    @app_commands.command()
    @options(ship="A ship or vehicle", weapon="Which one")
    async def disarm(
        self, interaction: discord.Interaction, ship: AnyCraft, weapon: Weapon
    ) -> None:
        """GM: take a weapon off, and its crew with it."""
        await play(interaction, lambda table: disarm(table, ship, weapon))

    @app_commands.command()
    @options(
        ship="Which ship",
        ranks="A new engineer's Shipbuilding ranks, to rebuild it",
        hands="New hands to sign on",
        free="Waive the price",
    )
    async def refit(
        self,
        interaction: discord.Interaction,
        ship: AnyShip,
        ranks: Ranks | None = None,
        hands: Range[int, 0, MOST_HANDS] = 0,
        free: bool = False,
    ) -> None:
        """GM: in port, repair a ship, rebuild it or sign on hands, for a price."""
        await play(interaction, lambda table: refit(table, ship, ranks, hands, free=free))

    @app_commands.command()
    @options(
        ship="One that has surrendered, or has nobody left",
        by="The ship that takes it, if it is not clear",
        hands="The prize crew; enough to sail it, up to half of yours, unless you say",
    )
    async def capture(
        self,
        interaction: discord.Interaction,
        ship: AnyShip,
        by: YourShip | None = None,
        hands: Range[int, 1, MOST_HANDS] | None = None,
    ) -> None:
        """Take a ship as a prize, with its cargo and its gold."""
        await play(interaction, lambda table: capture(table, ship, by, hands))

    @app_commands.command()
    @options(
        cargo="What is in the hold; begin with + to add to it, or write none",
        purse="Gold pieces: 500 sets it, and +500 or -500 changes it",
    )
    async def cargo(
        self,
        interaction: discord.Interaction,
        ship: YourShip | None = None,
        cargo: Text | None = None,
        purse: Text | None = None,
    ) -> None:
        """See or change a ship's cargo note and its purse."""
        run = look if cargo is None and purse is None else play
        await run(interaction, lambda table: stow(table, ship, cargo, purse))

    @app_commands.command()
    @options(
        ship="Which ship",
        severity="1, 5 or 10 buckets a minute",
        part="A hull section, such as port C",
    )
    async def breach(
        self,
        interaction: discord.Interaction,
        ship: AnyShip,
        severity: HowBad,
        part: Section | None = None,
    ) -> None:
        """GM: open a breach, for a reef, a trap or a ruling."""
        await play(interaction, lambda table: open_breach(table, ship, severity, part))

    @app_commands.command()
    @options(
        character="Who takes the role", role="A captain's or engineer's player controls the ship"
    )
    async def role(
        self,
        interaction: discord.Interaction,
        character: AnyCharacter,
        role: Literal[
            "captain", "master", "gunner", "bosun", "surgeon", "engineer", "sailor", "none"
        ],
        ship: YourShip | None = None,
    ) -> None:
        """Give a character a post or role aboard, or take an empty post yourself."""
        post = None if role == "none" else Role(role)
        await play(interaction, lambda table: give_role(table, ship, character, post))

    @app_commands.command()
    @options(state="A furled sail gives no speed, and the wind cannot shred it")
    async def sails(
        self,
        interaction: discord.Interaction,
        state: Literal["set", "furled"],
        ship: YourShip | None = None,
    ) -> None:
        """Set or furl the sails."""
        await play(interaction, lambda t: set_sails(t, ship, furled=state == "furled"))

"""/vehicle: adding, driving, crashing and repairing vehicles."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options, terms
from bot.cogs.kinds import (
    AnyCharacter,
    Anyone,
    Bonus,
    Dice,
    OneOf,
    Seen,
    Side,
    Suggest,
    TargetPart,
    Text,
    YourCharacter,
    names,
)
from bot.cogs.pasting import bring
from bot.play import play
from rules.commands.vehicles.road import set_road
from rules.commands.vehicles.vehicle import (
    add_vehicle,
    bull_rush,
    change_driver,
    crash,
    drive,
    help_drive,
    import_vehicle,
    overrun,
    ram,
    repair,
)
from rules.vehicles.design import CUSTOM, VehicleOptions
from rules.vehicles.driving import Action, action_called
from rules.vehicles.figures import FIGURES, Element, Propulsion
from rules.vehicles.targets import VehicleSpot

YourVehicle = Transform[str, names("vehicle", own=True)]
AnyVehicle = Transform[str, names("vehicle")]
Driving = Transform[str, Suggest(Action)]
Hazards = Transform[str, Suggest(["roll", "none", "bend 200, crowd 350, bridge 500, ruts 650"])]
Quarry = Transform[str, names("vehicle", also=("none",))]
Obstacle = Transform[str, names(also=("wall",))]
Repairable = Transform[
    str, Suggest([VehicleSpot.STRUCTURE, VehicleSpot.PROPULSION, VehicleSpot.DEVICE])
]

SMALLER = "A smaller creature or vehicle"


Kind = Transform[str, Suggest([*FIGURES.presets, CUSTOM])]
Material = Transform[str, Suggest(FIGURES.materials)]
PropulsionOption = Transform[Propulsion, OneOf(Propulsion)]
Travels = Transform[Element, OneOf(Element)]
Device = Transform[str, Suggest(FIGURES.devices)]
Team = Transform[str, names("character", groups=True, also=("1", "2", "4", "none"))]
Feet = Range[int, 1, 1_000]
DRIVER = "A character, who starts at the controls"
TEAM = "A number of horses, or the creatures that pull it"


class VehicleCog(GroupCog, name="vehicle", description="Add, drive and crash vehicles"):
    @app_commands.command()
    @options(
        name="What it is called",
        kind="A preset, or custom",
        driver=DRIVER,
        team=TEAM,
        speed="How fast it is already going",
        distance="Its head start in a chase, in feet",
        squares="Custom: its size in 5-foot squares",
        material="Custom: wood unless you say",
        propulsion="Custom: pulled unless you say",
        propulsion_squares="Custom: squares of sail, dirigible or engine",
        device="Custom: what it is steered with",
        travels="Custom: by land, water or air",
        treated="Magical treatment doubles hit points and hardness",
        top_speed="In feet a round",
        acceleration="In feet a round",
        crew="The crew that it needs, and has",
        weapons="Siege engines: ballista, 2 cannons",
        ram="Fit a ram",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: Text,
        kind: Kind,
        driver: AnyCharacter | None = None,
        team: Team | None = None,
        owner: discord.User | None = None,
        side: Side | None = None,
        visibility: Seen | None = None,
        speed: Range[int, 0, 1_000] = 0,
        distance: Range[int, 0, 100_000] = 0,
        squares: Range[int, 2, 1_000] | None = None,
        material: Material | None = None,
        propulsion: PropulsionOption | None = None,
        propulsion_squares: Range[int, 1, 1_000] | None = None,
        device: Device | None = None,
        travels: Travels | None = None,
        treated: bool = False,
        top_speed: Feet | None = None,
        acceleration: Feet | None = None,
        crew: Range[int, 0, 2_000] | None = None,
        weapons: Text | None = None,
        ram: bool = False,
    ) -> None:
        """GM: add a wagon, chariot, boat or airship."""
        design = VehicleOptions(
            squares=squares,
            material=material,
            propulsion=propulsion,
            propulsion_squares=propulsion_squares,
            device=device,
            element=travels,
            treated=treated,
            top_speed=top_speed,
            acceleration=acceleration,
            crew=crew,
            weapons=weapons,
        )
        given = terms(owner, side, 1, visibility)
        await play(
            interaction,
            lambda t: add_vehicle(
                t,
                name,
                kind,
                design,
                given,
                driver=driver,
                team=team,
                ram=ram,
                speed=speed,
                distance=distance,
            ),
        )

    @app_commands.command(name="import")
    @options(
        file="A text file; leave it out for a box to paste into",
        name="In place of the printed name",
        driver=DRIVER,
        team=TEAM,
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        name: Text | None = None,
        driver: AnyCharacter | None = None,
        team: Team | None = None,
        owner: discord.User | None = None,
        side: Side | None = None,
        visibility: Seen | None = None,
    ) -> None:
        """GM: add a vehicle from a Pathfinder stat block."""
        given = terms(owner, side, 1, visibility)
        await bring(
            interaction,
            file,
            lambda t, text: import_vehicle(t, text, given, name, driver, team),
        )

    @app_commands.command()
    @options(
        action="One a turn",
        amount="Feet of speed to gain or lose; all that it can unless you say",
        dc="GM: in place of the usual DC",
    )
    async def drive(
        self,
        interaction: discord.Interaction,
        action: Driving,
        vehicle: YourVehicle | None = None,
        amount: Feet | None = None,
        dc: Range[int, 1, 200] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Accelerate, decelerate, keep going, turn, reverse or whip the team."""
        await play(
            interaction, lambda t: drive(t, action_called(action), vehicle, amount, dc), dice
        )

    @app_commands.command()
    @options(character="The new driver; your own character unless you say")
    async def driver(
        self,
        interaction: discord.Interaction,
        character: AnyCharacter | None = None,
        vehicle: AnyVehicle | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Take an empty driver's place, or hand yours over."""
        await play(interaction, lambda t: change_driver(t, vehicle, character), dice)

    @app_commands.command()
    @options(character="A passenger; your own character unless you say")
    async def help(
        self,
        interaction: discord.Interaction,
        character: YourCharacter | None = None,
        dice: Dice | None = None,
    ) -> None:
        """As a passenger, give the driver +2 on the next move."""
        await play(interaction, lambda t: help_drive(t, character), dice)

    @app_commands.command()
    @options(
        hazards="GM: roll, none, or feet ahead of the leader: bend 200, ruts 350",
        length="GM: feet from the quarry to safety",
        quarry="GM: the vehicle that is fleeing, or none",
    )
    async def road(
        self,
        interaction: discord.Interaction,
        hazards: Hazards | None = None,
        length: Range[int, 10, 100_000] | None = None,
        quarry: Quarry | None = None,
    ) -> None:
        """See the road ahead in a chase, or lay its bends, crowds, bridges and ruts."""
        await play(interaction, lambda t: set_road(t, hazards, length, quarry))

    @app_commands.command()
    @options(target=SMALLER, bonus="From feats")
    async def overrun(
        self,
        interaction: discord.Interaction,
        target: Anyone,
        vehicle: YourVehicle | None = None,
        bonus: Bonus = 0,
        dice: Dice | None = None,
    ) -> None:
        """Run over something smaller."""
        await play(interaction, lambda t: overrun(t, target, vehicle, bonus), dice)

    @app_commands.command(name="bull-rush")
    @options(
        target=SMALLER,
        bonus="From feats",
        damage="Winning by 5 also deals ramming damage, unless this is false",
    )
    async def bull_rush(
        self,
        interaction: discord.Interaction,
        target: Anyone,
        vehicle: YourVehicle | None = None,
        bonus: Bonus = 0,
        damage: bool = True,
        dice: Dice | None = None,
    ) -> None:
        """Push something smaller out of the way."""
        await play(
            interaction,
            lambda t: bull_rush(t, target, vehicle, bonus, damage=damage),
            dice,
        )

    @app_commands.command()
    @options(
        target="Something as big or bigger, a ship, or a wall",
        part="Which part of a ship",
        hardness="A wall's; 8 unless you say",
        hp="A wall's; it holds unless you say",
        obstacle="Feet from those aboard to a wall too high to be thrown over",
    )
    async def ram(
        self,
        interaction: discord.Interaction,
        target: Obstacle,
        vehicle: YourVehicle | None = None,
        part: TargetPart | None = None,
        hardness: Range[int, 0, 100] | None = None,
        hp: Range[int, 1, 100_000] | None = None,
        obstacle: Range[int, 0, 1_000] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Drive into something big. There is no roll, and both take damage."""
        await play(
            interaction,
            lambda t: ram(
                t, target, vehicle, part=part, hardness=hardness, hp=hp, obstacle=obstacle
            ),
            dice,
        )

    @app_commands.command()
    @options(obstacle="Feet to whatever cuts the throw short, such as a wall")
    async def crash(
        self,
        interaction: discord.Interaction,
        vehicle: YourVehicle | None = None,
        obstacle: Range[int, 0, 1_000] | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Come to a sudden stop, throwing everyone aboard."""
        await play(interaction, lambda table: crash(table, vehicle, obstacle), dice)

    @app_commands.command()
    @options(
        part="Its structure unless you say", days="Up to so many", character="Whose Craft to use"
    )
    async def repair(
        self,
        interaction: discord.Interaction,
        vehicle: YourVehicle | None = None,
        part: Repairable | None = None,
        days: Range[int, 1, 200] = 1,
        character: YourCharacter | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Spend a day on repairs: Craft DC 10."""
        await play(interaction, lambda t: repair(t, vehicle, part, days, character), dice)

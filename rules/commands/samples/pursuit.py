"""A borrowed dray after a stolen pay wagon, on a road that is rolled afresh each time."""

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.samples import stage
from rules.commands.table import Table
from rules.commands.vehicles.vehicle import add_vehicle
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.scenes import chase
from rules.vehicles.design import VehicleOptions
from rules.vehicles.road import Road
from rules.vehicles.vehicle import Vehicle

ROBBERS = "robbers"
ROBBER = Sheet(level=5, hp=36, dex=12, armor=2, skills="driving +11", weapons="cudgel +3 (1d6+1)")
LOOKOUT = Sheet(
    level=2, dex=14, armor=1, skills="driving +6", weapons="crossbow +4 (1d8), knife +3 (1d4)"
)
MIRAS_DRIVING = 14
SPEED, HEAD_START, LENGTH = 75, 100, 600


def set_up(table: Table) -> None:
    game = table.game
    dray = _add(table, "Dray", PARTY, distance=0)
    wagon = _add(table, "Pay Wagon", ROBBERS, distance=HEAD_START)
    mira, pike, tamsin = stage.add_heroes(table, dray)
    for name, sheet in (("Robber", ROBBER), ("Lookout", LOOKOUT)):
        add_character(
            table, free_name(game, name), sheet, NewcomerOptions(side=ROBBERS), wagon.name
        )
    robber, lookout = game.aboard(wagon)
    dray.driver, wagon.driver = mira.id, robber.id
    mira.skills["driving"] = MIRAS_DRIVING
    places = [(mira, 18), (pike, 16), (tamsin, 15), (robber, 12), (lookout, 10)]
    stage.begin(table, [*places], Band.LONG)
    table.ref.begin(None, "Robbers make off with the garrison's pay")
    aims = "Stop the {} before it reaches the border: ram it, board it, or get ahead. {} drives."
    table.ref.note(None, aims, wagon, mira)
    hazards = chase.roll_road(0, HEAD_START + LENGTH, SPEED, table.ref.dice)
    game.road = Road(hazards=hazards, laid=True, length=LENGTH)
    chase.begin(game, wagon, dray, table.ref)


def _add(table: Table, name: str, side: str, *, distance: int) -> Vehicle:
    called, terms = free_name(table.game, name), NewcomerOptions(side=side)
    add_vehicle(
        table, called, "medium wagon", VehicleOptions(), terms, speed=SPEED, distance=distance
    )
    return table.game.vehicles[-1]

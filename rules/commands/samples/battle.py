"""A frigate against two longships: one means to sink her, and one to take her."""

from functools import partial

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.samples import stage
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.compass import Direction
from rules.ships.crew import Priority
from rules.ships.ship import Orders

RAIDERS = "raiders"
REAVER = Sheet(level=2, strength=14, dex=12, armor=1, skills="jump +7", weapons="axe +3 (1d6+2)")
REAVERS, SPARE_HANDS = 2, 9
INCHES, BUCKETS = 2, 90  # the Petrel is lightly built for a frigate
STOUT = 3  # inches: the Reef Shark is built to trade shot


def set_up(table: Table) -> None:
    game = table.game
    petrel = stage.launch(table, "4 green fire, 2 ballistae")
    raider = partial(stage.launch, ship_class="longship", side=RAIDERS, spare_hands=SPARE_HANDS)
    shark = raider(table, "4 green fire", name="Reef Shark")
    moray = raider(table, "2 ballistae, 2 harpoons", name="Moray")
    petrel.helm.priority, shark.helm.orders = Priority.BALANCED, Orders.SINK
    moray.helm.orders = Orders.CAPTURE
    petrel.sections.inches, petrel.sections.buckets = INCHES, BUCKETS
    shark.sections.inches = STOUT
    mira, pike, tamsin = stage.add_heroes(table, petrel)
    add_character(table, "Reaver", REAVER, NewcomerOptions(side=RAIDERS, count=REAVERS), moray.name)
    reavers = [(each, 10) for each in game.aboard(moray)]
    game.wind = Direction.STERN
    stage.begin(
        table,
        [(petrel, 18), (mira, 17), (pike, 16), (tamsin, 15), (shark, 13), (moray, 12), *reavers],
        Band.CLOSE,
    )
    table.ref.begin(None, "Two longships bear down on the {}", petrel)
    table.ref.note(None, "The {} means to hole her, and the {} to board her.", shark, moray)

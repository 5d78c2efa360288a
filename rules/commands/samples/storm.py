"""A frigate claws toward shelter in a storm, with no enemy but the sea."""

from rules.commands.samples import stage
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.compass import Direction
from rules.encounter.scenes import storm
from rules.encounter.weather import foul_weather
from rules.ships.crew import Priority
from rules.ships.weather import Sea, Weather

SHELTER, ROUNDS = 14, 10


def set_up(table: Table) -> None:
    game, ref = table.game, table.ref
    petrel = stage.launch(table)
    petrel.helm.priority = Priority.WATER
    mira, pike, tamsin = stage.add_heroes(table, petrel)
    game.wind, game.coming = Direction.BOW, Sea.SQUALL
    foul_weather.change(game, Weather.STORM, ref)
    stage.begin(table, [(petrel, 18), (mira, 9), (pike, 8), (tamsin, 7)], Band.LONG)
    ref.begin(None, "A storm catches the {} off a lee shore", petrel)
    storm.begin(game, ref, SHELTER, ROUNDS)
    ref.note(None, "Each round, see what sea is coming: run to make way, reef, or heave to.")

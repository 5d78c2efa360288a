"""A frigate against a thing with eight arms, which means to roll her over."""

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.samples import stage
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.sizes import Size
from rules.ships.crew import Priority

WRACKMAW = Sheet(
    level=10,
    size=Size.HUGE,
    strength=32,
    con=18,
    hp=300,
    bab=8,
    defense=2,
    armor=8,
    weapons="bite +8 (2d8+8) and 8 tentacles +5 (1d4+3 plus grab)",
)
SWIM, CONSTRICT = 70, "1d4+3"


def set_up(table: Table) -> None:
    game = table.game
    petrel = stage.launch(table, "4 ballistae, 2 harpoons")
    petrel.helm.priority = Priority.BALANCED
    mira, pike, tamsin = stage.add_heroes(table, petrel)
    terms = NewcomerOptions(side="the deep", visibility=Visibility.OPEN)
    add_character(table, free_name(game, "Wrackmaw"), WRACKMAW, terms, None)
    beast = game.characters[-1]
    beast.swim, beast.constrict = SWIM, CONSTRICT
    stage.begin(table, [(petrel, 18), (mira, 17), (pike, 16), (tamsin, 15), (beast, 9)], Band.CLOSE)
    table.ref.begin(None, "Something rises in the wake of the {}", petrel)
    table.ref.note(None, "The {} means to seize her and roll her over.", beast)
    table.ref.note(
        None, "Cut off four of its eight arms, shoot it dead, or outsail it before it has hold."
    )

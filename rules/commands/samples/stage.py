"""What every sample does to set its scene."""

from rules.characters.character import Character
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.samples.heroes import HEROES
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.encounter.turns import order
from rules.game import Craft
from rules.ships.ship import Ship


def launch(
    table: Table,
    weapons: str | None = None,
    *,
    name: str = "Petrel",
    ship_class: str = "frigate",
    side: str = PARTY,
    spare_hands: int = 0,
) -> Ship:
    """Adds a ship: the party's, unless another is described."""
    build = Build(ship_class=ship_class, weapons=weapons)
    add_ship(table, free_name(table.game, name), build, NewcomerOptions(side=side))
    ship = table.game.ships[-1]
    if spare_hands:
        ship.crew.hands = ship.crew.complement = ship.crew.hands + spare_hands
    return ship


def add_heroes(table: Table, craft: Craft) -> list[Character]:
    """Adds the heroes aboard a craft, waiting to be claimed. The first is a ship's captain."""
    game, heroes = table.game, []
    for name, (role, sheet) in HEROES.items():
        terms = NewcomerOptions(side=PARTY, visibility=Visibility.OPEN)
        add_character(table, free_name(game, name), sheet, terms, craft.name)
        heroes.append(hero := game.characters[-1])
        hero.claimable = True
        hero.serves, hero.role = craft.id, role if isinstance(craft, Ship) else None
    return heroes


def begin(table: Table, places: list[tuple[Ship | Character, int]], opening: Band) -> None:
    """Starts the encounter with these initiatives. Nothing said of the setting-up is kept."""
    game, ref = table.game, table.ref
    game.encounter = table.new_encounter(opening)
    for fighter, initiative in places:
        order.join(game, fighter, ref, initiative)
    forget_setting_up(table)


def forget_setting_up(table: Table) -> None:
    table.ref.paragraphs.clear()
    table.ref.asides.clear()
    table.options.clear()

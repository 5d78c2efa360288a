"""What a ship can be seen to be about to do."""

from enum import StrEnum

from rules.ai import captain
from rules.ai.tactics import Approach
from rules.core.bands import Band
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.encounter.turns.control import plays_itself
from rules.game import Game
from rules.ships import handling
from rules.ships.ship import Ship
from rules.weapons.engines import Mount

MOST_WATCHED = 3


class Telltale(StrEnum):
    """A sign of what a ship is about to do."""

    RAM = "turning to ram"
    BOARDERS = "boarders massing"
    CLOSING = "bearing down"
    RUNNING = "making sail to get away"
    STRIKING = "about to strike its colours"
    GUNS = "guns run out"


def around(game: Game, ship: Ship) -> list[tuple[Ship, list[Telltale]]]:
    """The signs of the nearest enemy ships. A masked one's would tell its orders."""
    enemies = ranges.enemies_faced(game, ship)
    watched = [each for each in enemies if isinstance(each, Ship) and not each.is_secret]
    watched.sort(key=lambda each: ranges.band(game, ship, each).steps)
    return [(e, seen) for e in watched[:MOST_WATCHED] if (seen := _signs(game, e, ship))]


def guns_ready(game: Game, ship: Ship, band: Band) -> list[Mount]:
    """The guns that reach that far, and will be loaded at its next turn."""
    has_gone = ship.id in order.under_way(game).acted
    return [e for e in ship.guns if e.ready_in <= has_gone and band in e.engine.reach]


def _signs(game: Game, enemy: Ship, ours: Ship) -> list[Telltale]:
    """What an enemy can be seen to be about to do.

    Only the bot's own plan can be known. A ship that a person steers shows just its guns.
    """
    band = ranges.band(game, enemy, ours)
    guns = [Telltale.GUNS] if enemy.crew.at_guns and guns_ready(game, enemy, band) else []
    if not plays_itself(game, enemy) or (plan := captain.plan_for(game, enemy)) is None:
        return guns
    if plan.approach is Approach.STRIKE:
        return [Telltale.STRIKING]
    if handling.dead_in_the_water(enemy):
        return guns
    if plan.approach is Approach.RUN:
        return [Telltale.RUNNING, *guns]
    if plan.quarry is not ours:
        return []
    near = band.steps <= Band.MEDIUM.steps
    if near and plan.approach is Approach.RAM:
        return [Telltale.RAM, *guns]
    if near and plan.approach is Approach.BOARD and not enemy.crew.away:
        return [Telltale.BOARDERS, *guns]
    return [Telltale.CLOSING, *guns] if plan.band.steps < band.steps else guns

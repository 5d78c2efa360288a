"""Reefs and shoals, which only a ship that draws more than their depth can strike."""

from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter.creatures import aboard
from rules.game import Fighter, Game
from rules.ships import conditions, handling, seas
from rules.ships.ship import Ship

UNLED = 5  # off the DC, for a ship that picks its own way


def is_too_deep(game: Game, ship: Ship) -> bool:
    return game.waters is not None and handling.draught(ship) > game.waters.depth


def dc_of(game: Game, ship: Ship) -> int:
    waters = game.waters
    return waters.hazard.figures.dc + handling.draught(ship) - waters.depth if waters else 0


def handiness(game: Game, ship: Ship) -> tuple[Fighter, list[Modifier]]:
    """Who makes its Sailing checks in the shallows, and with what. Size is no help here."""
    return aboard.seamanship(game, ship, size_counts=False)


def pilotage(game: Game, ship: Ship) -> tuple[Fighter, list[Modifier]]:
    """Who makes its checks to keep clear of the shoals, and with what."""
    by, modifiers = handiness(game, ship)
    return by, [*modifiers, *conditions.modifiers(ship, lambda effect: effect.pilotage)]


def keeps_clear(game: Game, ship: Ship, ref: Referee, easier: int = 0) -> bool:
    """Takes a ship over the shoals, and says whether it keeps clear.

    One that is too deep makes a Sailing check, and strikes on a failure.
    """
    if game.waters is None or not is_too_deep(game, ship):
        return True
    by, modifiers = pilotage(game, ship)
    hazard = game.waters.hazard
    clear = ref.check(by, f"Sailing, {hazard}:", dc_of(game, ship) - easier, *modifiers)
    if not clear:
        seas.run_aground(ship, hazard, ref)
    return clear


def chance_it(game: Game, ship: Ship, ref: Referee) -> bool:
    """Risks the shoals in a chase or a run before the wind, and says whether it keeps clear."""
    if game.waters is None or not ship.in_the_fight or handling.dead_in_the_water(ship):
        return True
    return keeps_clear(game, ship, ref, UNLED)

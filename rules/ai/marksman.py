"""Where a sensible captain aims."""

from rules.core.blows import Source
from rules.game import Fighter
from rules.moves.combat.aiming import Spot
from rules.ships import fire, plugging
from rules.ships.parts import Kind, Part
from rules.ships.ship import Orders, Ship
from rules.weapons.engines import Engine

BUSY = 2  # open breaches, which leave a small crew few hands for a fire


def aim_for(ship: Ship, enemy: Fighter, engine: Engine) -> tuple[Spot | None, bool]:
    """Where a weapon of this kind should shoot, and whether with fire."""
    if not isinstance(enemy, Ship):
        return None, False
    burns, siege = enemy.hull.burns, engine.source.is_siege
    has_sail = any(mast.has_sail and mast.sail not in enemy.burning for mast in enemy.masts)
    if ship.helm.orders is Orders.CAPTURE and has_sail:
        return (Kind.SAIL, burns) if siege else (Kind.MAST, False)
    if ship.helm.orders is Orders.CAPTURE and siege and enemy.crew.aboard:
        return Kind.CREW, False
    if not enemy.hull.floods:  # a blow to the masts comes off the hull as well
        return (Kind.MAST if has_sail else Kind.HULL), False
    if engine.source is Source.LIGHT_SIEGE and _fire_pays(enemy):
        square, silenced = fire.among_the_guns(enemy)
        if silenced:
            return square, True
    return Kind.HULL, False


def place_to_ram(enemy: Fighter) -> Spot | None:
    """A ram breaks a sound section as easily as one that the guns have begun on."""
    if not (isinstance(enemy, Ship) and enemy.hull.floods) or enemy.is_secret:
        return None
    harmed = {*enemy.hull.damaged, *enemy.hull.breaches}
    return next((Part(Kind.HULL, name) for name in enemy.deck.sections if name not in harmed), None)


def _fire_pays(enemy: Ship) -> bool:
    """A light shot is well spent on silencing better weapons, or on a crew busy with leaks."""
    if any(each.engine.source is not Source.LIGHT_SIEGE for each in enemy.guns):
        return True
    return not enemy.burning and len(plugging.open_breaches(enemy)) >= BUSY

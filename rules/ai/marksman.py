"""Where a sensible captain aims."""

from collections.abc import Sequence

from rules.ai.tactics import has_friends_aboard
from rules.core.blows import Source
from rules.core.sizes import Size
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Spot
from rules.moves.combat.gunnery import guns_against
from rules.ships import fire
from rules.ships.parts import Kind, Part
from rules.ships.ship import Orders, Ship
from rules.weapons.engines import Engine, Mount

TOO_BIG_TO_SINK = Size.GARGANTUAN  # within a fight


def guns_for(game: Game, ship: Ship, enemy: Fighter) -> Sequence[Mount]:
    """The weapons worth firing at it. Green fire is held while a friend is on its deck."""
    if has_friends_aboard(game, ship, enemy):
        return [each for each in ship.guns if each.engine.source is not Source.GREEN_FIRE]
    useful = guns_against(ship, enemy)
    return ship.guns if useful is None else useful


def aim_for(game: Game, ship: Ship, enemy: Fighter, engine: Engine) -> tuple[Spot | None, bool]:
    """Where a weapon of this kind should shoot, and whether with fire.

    Light engines start fires and the rest hole the hull, but of a hull that is too big to sink
    they all go for the guns.
    """
    if not isinstance(enemy, Ship):
        return None, False
    boarded = ship.crew.away_on == enemy.id or has_friends_aboard(game, ship, enemy)
    burns, siege = enemy.hull.burns and not boarded, engine.source.is_siege
    has_sail = any(mast.has_sail and mast.sail not in enemy.burning for mast in enemy.masts)
    if ship.helm.orders is Orders.CAPTURE and has_sail:
        return (Kind.SAIL, burns) if siege else (Kind.MAST, False)
    if ship.helm.orders is Orders.CAPTURE and siege and enemy.crew.aboard:
        return Kind.CREW, False
    if not enemy.hull.floods:  # a blow to the masts comes off the hull as well
        return (Kind.MAST if has_sail else Kind.HULL), False
    if enemy.crippled and not enemy.burning:
        return Kind.HULL, False
    unsinkable = enemy.hull_size.steps >= TOO_BIG_TO_SINK.steps
    if burns and siege and (unsinkable or engine.source is Source.LIGHT_SIEGE):
        square, silenced = fire.among_the_guns(enemy)
        if silenced or enemy.burning:
            return square, True
    if unsinkable and not siege and (guns := enemy.guns):
        return Part(Kind.DECK, guns[0].square), False
    return Kind.HULL, False


def place_to_ram(game: Game, ship: Ship, enemy: Fighter) -> Spot | None:
    """The section of an enemy's hull to ram, if there is a choice.

    A ram breaks a sound section as easily as one that the guns have begun on.
    """
    if not (isinstance(enemy, Ship) and enemy.hull.floods) or enemy.is_secret:
        return None
    harmed = {*enemy.hull.damaged, *enemy.hull.breaches}
    facing = enemy.deck.side(ranges.side_facing(game, enemy, ship))
    return next((Part(Kind.HULL, name) for name in facing if name not in harmed), None)

"""When a crew stops fighting, and whether it runs or strikes."""

from rules.ai import appraisal, tactics
from rules.ai.appraisal import WhyBeaten
from rules.core.bands import Band
from rules.encounter.ships import boarding, cords, ranges
from rules.game import Fighter, Game
from rules.ships import handling
from rules.ships.ship import Ship

OUTLASTING = 2  # times as long, for an enemy that is doomed too


def why_beaten(game: Game, ship: Ship, enemies: list[Fighter]) -> WhyBeaten | None:
    """Why a ship should give up, if it should.

    A doomed crew fights on while every enemy is going down faster.
    """
    if ship.crew.overrun:
        return WhyBeaten.OVERRUN
    ships = [each for each in enemies if isinstance(each, Ship)]
    if (beaten := appraisal.doom(ship)) is not None:
        return None if all(_no_better_off(each, ship) for each in enemies) else beaten
    if (
        not any(
            each.engine.crew <= ship.crew.aboard
            for each in ship.weapons
            if each.hp and not each.engine.binds
        )
        and not ship.crew.away
    ):
        outnumbers = ships and all(ship.crew.free > 2 * appraisal.defenders(e) for e in ships)
        return None if outnumbers else WhyBeaten.DISARMED
    return _outgunned(game, ship, ships) if ships else None


def is_hopeless(game: Game, ship: Ship) -> bool:
    """Whether a person should be offered surrender: it is beaten, and nearly unmanned or sunk."""
    if ship.crew.hands * 3 > ship.crew.complement and not (ship.riddled and ship.crippled):
        return False
    return not ship.crew.hands or why_beaten(game, ship, ranges.enemies(game, ship)) is not None


def _outgunned(game: Game, ship: Ship, enemies: list[Ship]) -> WhyBeaten | None:
    """One that is dismasted breaks sooner than one that has only lost consorts, unless its hull
    is the sounder.
    """
    side = [each for each in game.ships if each.sides_with(ship) and not each.hidden]
    afloat = [each for each in side if each.in_the_fight and ranges.is_placed(game, each)]
    dismasted = handling.is_dismasted(ship) and all(e.strain <= ship.strain for e in enemies)
    if not (dismasted or len(afloat) * 2 <= len(side)):
        return None
    ours, theirs = (
        sum(appraisal.firepower(e, Band.CLOSE) for e in each) for each in (afloat, enemies)
    )
    if dismasted and theirs >= 2 * ours:
        return WhyBeaten.DISMASTED
    can_board = any(tactics.can_carry(ship, each) for each in enemies) or ship.crew.away
    hopeless = theirs >= 3 * ours and len(enemies) > len(afloat) and not can_board
    return WhyBeaten.OUTGUNNED if hopeless else None


def can_run(game: Game, ship: Ship, enemies: list[Fighter], beaten: WhyBeaten | None) -> bool:
    """Whether a beaten ship could get away.

    One that is only unarmed will try from closer in than one that is hurt.
    """
    if handling.dead_in_the_water(ship) or handling.is_dismasted(ship) or ship.crippled:
        return False
    if cords.holders(game, ship) or boarding.parties_on(game, ship):
        return False
    nearest = min(ranges.band(game, ship, each).steps for each in enemies)
    return nearest >= (Band.CLOSE if beaten is WhyBeaten.DISARMED else Band.MEDIUM).steps


def _no_better_off(enemy: Fighter, ship: Ship) -> bool:
    """It is doomed too, and will not clearly be the last to go down."""
    if not (isinstance(enemy, Ship) and appraisal.seen_doomed(enemy)):
        return False
    margin = 1 if ship.crippled or not ship.hull.floods else OUTLASTING
    return appraisal.staying_power(enemy) < margin * appraisal.staying_power(ship)

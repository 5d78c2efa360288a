"""When a crew stops fighting, and whether it runs or strikes."""

from rules.ai import appraisal, tactics
from rules.core.bands import Band
from rules.encounter.ships import boarding, cords, ranges
from rules.game import Fighter, Game
from rules.moves.ships.sailing import LONGEST_ACTION, BreakOff
from rules.ships import defeat, handling
from rules.ships.perils import Peril
from rules.ships.ship import Orders, Ship

WITHIN_REACH = 0.2  # an enemy this near to beaten is worth holding on for
LONG_FIGHT = 20  # rounds, after which the weaker side gives it up
PAST_HOPE = 1.5  # how far beyond beaten any crew fights on
LAST_GASP = 1.2  # and how far on fallen hands, or when its enemy is sinking too


def why_beaten(game: Game, ship: Ship, enemies: list[Fighter]) -> Peril | None:
    """Why a ship should give up, if it should.

    A crew that is beaten fights on while every enemy is worse off, or might soon be.
    """
    if ship.crew.overrun:
        return Peril.BOARDERS
    ships = [each for each in enemies if isinstance(each, Ship)]
    peril, near = defeat.worst(ship)
    if near >= 1 and not all(_no_better_off(each, ship, peril, near) for each in enemies):
        return peril
    if ships and ship.helm.orders is Orders.FLEE and not _is_free_to_run(game, ship):
        return Peril.CAUGHT
    if ships and ship.helm.rounds_fought >= LONG_FIGHT and _is_the_weaker(game, ship, ships):
        return Peril.STALEMATE
    if defeat.is_disarmed(ship):
        outnumbers = ships and all(ship.crew.free > 2 * appraisal.defenders(e) for e in ships)
        return None if outnumbers else Peril.GUNS
    return _outgunned(game, ship, ships) if ships else None


def is_hopeless(game: Game, ship: Ship) -> bool:
    """Whether even a players' ship should strike: it is well past beaten, or has no way out."""
    spent = ship.helm.rounds_fought >= LONGEST_ACTION
    if not (spent or ship.crew.overrun or defeat.worst(ship)[1] >= PAST_HOPE):
        return False
    return not ship.crew.hands or why_beaten(game, ship, ranges.enemies(game, ship)) is not None


def _is_the_weaker(game: Game, ship: Ship, enemies: list[Ship]) -> bool:
    """Whether another side looks stronger than its own. Of two alike, the later to come is."""
    sides: dict[str, tuple[float, int]] = {}
    for each in (e for e in game.ships if e.in_the_fight and ranges.is_placed(game, e)):
        might, first = sides.get(each.allegiance, (0, -each.id))
        worth = (each.size + 1 + appraisal.firepower(each, Band.MEDIUM)) / (1 + each.crippled)
        sides[each.allegiance] = might + worth, first
    return any(sides[each.allegiance] > sides[ship.allegiance] for each in enemies)


def _outgunned(game: Game, ship: Ship, enemies: list[Ship]) -> Peril | None:
    """One that is dismasted breaks sooner than one that has only lost consorts, unless its hull
    is the sounder.
    """
    side = [each for each in game.ships if each.sides_with(ship) and not each.hidden]
    afloat = [each for each in side if each.in_the_fight and ranges.is_placed(game, each)]
    dismasted = handling.is_dismasted(ship) and all(
        e.hull.inflow <= ship.hull.inflow for e in enemies
    )
    if not (dismasted or len(afloat) * 2 <= len(side)):
        return None
    ours, theirs = (
        sum(appraisal.firepower(e, Band.CLOSE) for e in each) for each in (afloat, enemies)
    )
    if dismasted and theirs >= 2 * ours:
        return Peril.MASTS
    can_board = any(tactics.can_carry(ship, each) for each in enemies) or ship.crew.away
    hopeless = theirs >= 3 * ours and len(enemies) > len(afloat) and not can_board
    return Peril.ODDS if hopeless else None


def can_run(game: Game, ship: Ship, enemies: list[Fighter], beaten: Peril) -> bool:
    """Whether a beaten ship could get away.

    One that is only unarmed will try from closer in than one that is hurt.
    """
    if ship.helm.rounds_fought >= LONGEST_ACTION:
        return BreakOff(ship).is_legal(game)
    if beaten is Peril.STALEMATE:
        return True
    if beaten is Peril.GUNS and all(isinstance(e, Ship) and not e.guns for e in enemies):
        return True
    nearest = min(ranges.band(game, ship, each).steps for each in enemies)
    room = Band.CLOSE if beaten is Peril.GUNS else Band.MEDIUM
    return (
        nearest >= room.steps
        and _is_free_to_run(game, ship)
        and not handling.dead_in_the_water(ship)
    )


def _is_free_to_run(game: Game, ship: Ship) -> bool:
    if handling.is_dismasted(ship) or ship.crippled or not ship.crew.aboard:
        return False
    return not (cords.holders(game, ship) or boarding.parties_on(game, ship))


def _no_better_off(enemy: Fighter, ship: Ship, peril: Peril, near: float) -> bool:
    """Whether it is worth holding on. A thinned crew does not fear one of half its size."""
    if not isinstance(enemy, Ship):
        return False
    if enemy.crew.overrun or (
        peril is Peril.HANDS and 2 * appraisal.defenders(enemy) < ship.crew.hands
    ):
        return True
    theirs = defeat.as_seen(enemy)
    if peril is Peril.HANDS and theirs >= PAST_HOPE:
        return True
    both_sinking = peril is Peril.WATER and theirs >= 1 and enemy.crippled
    limit = LAST_GASP if both_sinking or peril is Peril.HANDS else PAST_HOPE
    return theirs > near or (theirs >= WITHIN_REACH and near < limit)

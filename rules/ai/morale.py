"""When a crew stops fighting, and whether it runs or strikes."""

from rules.ai import appraisal, tactics
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.ships import boarding, cords, ranges
from rules.game import Fighter, Game
from rules.moves.ships.sailing import LONGEST_ACTION, BreakOff
from rules.ships import defeat, handling
from rules.ships.perils import Peril
from rules.ships.ship import Orders, Ship

NEARLY = 0.8  # an enemy this share as far gone is worth holding on for
HOPELESS_ODDS = 3  # in firepower
LONG_FIGHT = 20  # rounds, after which the weaker side gives it up
NO_STOMACH = 2 / 3  # of the way to beaten, at which one that keeps away has had enough
PAST_HOPE = 1.4  # how far beyond beaten a players' ship fights on


def why_beaten(game: Game, ship: Ship, enemies: list[Fighter]) -> Peril | None:
    """Why a ship should give up, if it should.

    Against water, fire and losses it fights on while every enemy is nearly as badly off.
    """
    if ship.crew.overrun:
        return Peril.BOARDERS
    peril, near = defeat.worst(ship)
    if near >= 1 and not all(_nearly_as_badly_off(each, near) for each in enemies):
        return peril
    if not (ships := [each for each in enemies if isinstance(each, Ship)]):
        return Peril.GUNS if defeat.is_disarmed(ship) else None
    if ship.helm.orders is Orders.KEEP_AWAY and near >= NO_STOMACH and ship.side != PARTY:
        return peril
    if boarding.has_lost_its_fighters(game, ship):
        return Peril.FIGHTERS
    if ship.helm.orders is Orders.FLEE and not _is_free_to_run(game, ship):
        return Peril.CAUGHT
    if ship.helm.rounds_fought >= LONG_FIGHT and _is_the_weaker(game, ship, ships):
        return Peril.STALEMATE
    outgunned = _outgunned(game, ship, ships)
    if outgunned and (ship.crew.away or any(tactics.can_carry(ship, each) for each in ships)):
        return None
    return outgunned


def is_hopeless(game: Game, ship: Ship) -> bool:
    """Whether even a players' ship should strike: it is well past beaten, or has no way out."""
    spent = ship.helm.rounds_fought >= LONGEST_ACTION
    overcome = ship.crew.overrun or boarding.has_lost_its_fighters(game, ship)
    if not (spent or overcome or defeat.is_disarmed(ship) or defeat.worst(ship)[1] >= PAST_HOPE):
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
    """What it has lost that leaves it outgunned: its weapons, its masts or half its side."""
    if defeat.is_disarmed(ship):
        return Peril.GUNS
    dismasted, side = handling.is_dismasted(ship), ship.allegiance
    if not (dismasted or enemies[1:]):
        return None
    consorts = [each for each in game.ships if each.allegiance == side and not each.hidden]
    afloat = [each for each in consorts if each.in_the_fight and ranges.is_placed(game, each)]
    if not dismasted and (2 * len(afloat) > len(consorts) or len(afloat) >= len(enemies)):
        return None
    ours, theirs = (
        sum(appraisal.firepower(e, Band.CLOSE) for e in each) for each in (afloat, enemies)
    )
    if theirs < HOPELESS_ODDS * ours:
        return None
    return Peril.MASTS if dismasted else Peril.ODDS


def can_run(game: Game, ship: Ship, enemies: list[Fighter], beaten: Peril) -> bool:
    """Whether a beaten ship could get away."""
    if ship.helm.rounds_fought >= LONGEST_ACTION:
        return BreakOff(ship).is_legal(game)
    if beaten is Peril.STALEMATE:
        return True
    if beaten is Peril.GUNS and all(isinstance(e, Ship) and not e.guns for e in enemies):
        return True
    nearest = min(ranges.band(game, ship, each).steps for each in enemies)
    return (
        nearest >= Band.MEDIUM.steps
        and _is_free_to_run(game, ship)
        and not handling.dead_in_the_water(ship)
    )


def _is_free_to_run(game: Game, ship: Ship) -> bool:
    if handling.is_dismasted(ship) or ship.crippled or not ship.crew.aboard:
        return False
    return not (cords.holders(game, ship) or boarding.enemies_on_deck(game, ship))


def _nearly_as_badly_off(enemy: Fighter, near: float) -> bool:
    if not isinstance(enemy, Ship):
        return False
    return enemy.crew.overrun or defeat.as_seen(enemy) >= NEARLY * near

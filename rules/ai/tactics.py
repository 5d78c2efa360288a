"""A sensible captain's judgement: whom to fight, from how far, and by what means."""

from enum import StrEnum

from rules.ai import appraisal
from rules.characters.character import Character
from rules.characters.limbs import is_beaten
from rules.core.bands import Band
from rules.encounter.ships import boarding, ranges
from rules.game import Fighter, Game
from rules.moves.ships.ramming import RAM_DICE, RECOIL_DICE, bulk
from rules.ships import defeat, handling, stations
from rules.ships.figures import FIGURES
from rules.ships.perils import Peril
from rules.ships.ship import Orders, Ship

ODDS_TO_BOARD = 1.4  # its party to their defenders; with orders to capture, even odds will do
FEARED_ODDS = 1.15
HANDS_NEEDED_AT_HOME = 0.6  # water or fire this near to beating it leaves no boarders
RAMS_WORTH = 6  # in a round's shooting, for each die that a ram deals beyond its recoil


class Approach(StrEnum):
    """How a ship means to win. Each value is worded to follow `to`."""

    SHOOT = "use its weapons"
    RAM = "ram"
    BOARD = "board"
    RUN = "get away"
    STRIKE = "surrender"


def quarry(game: Game, ship: Ship, enemies: list[Fighter]) -> Fighter:
    """The enemy to fight.

    It is the one that was given; else the nearest, and of those the one worst off.
    """
    given = [each for each in enemies if each.id in (ship.helm.target, ship.crew.away_on)]
    enemies = given or enemies
    if not enemies[1:]:
        return enemies[0]
    steps = [max(1, ranges.band(game, ship, each).steps) for each in enemies]
    nearest = min(steps)
    return max((e for e, far in zip(enemies, steps, strict=True) if far == nearest), key=_harm)


def _harm(enemy: Fighter) -> int:
    return 5 * len(enemy.hull.burning) + enemy.hull.inflow if isinstance(enemy, Ship) else 0


def approach(game: Game, ship: Ship, enemy: Fighter | None) -> Approach:
    """Whether to shoot, ram or board.

    Outnumbered two to one, it neither rams nor boards, unless it has orders to capture.
    """
    orders = ship.helm.orders
    if orders is Orders.KEEP_AWAY or not isinstance(enemy, Ship):
        return Approach.SHOOT
    if boarding.parties_on(game, ship):
        return Approach.RAM if _ram_pays(game, ship, enemy) else Approach.SHOOT
    if ship.crew.away_on == enemy.id:
        return Approach.BOARD
    if orders is not Orders.CAPTURE and _is_outnumbered(game, ship):
        return Approach.SHOOT
    if orders is not Orders.SINK and (
        can_carry(ship, enemy) or _has_the_marines(game, ship, enemy)
    ):
        return Approach.BOARD
    if orders is not Orders.CAPTURE and _ram_pays(game, ship, enemy):
        return Approach.RAM
    return Approach.SHOOT


def has_friends_aboard(game: Game, ship: Ship, enemy: Fighter) -> bool:
    """Whether a creature of its side is seen on that enemy's deck."""
    aboard = game.aboard(enemy) if isinstance(enemy, Ship) else ()
    return any(each.sides_with(ship) and not (each.hidden or each.dead) for each in aboard)


def can_carry(ship: Ship, enemy: Ship) -> bool:
    """Whether a party that leaves the guns manned would likely take the deck."""
    edge = FIGURES.grades[ship.crew.grade] - boarding.WRECKAGE * enemy.sails_lost
    odds = 1 if ship.helm.orders is Orders.CAPTURE else ODDS_TO_BOARD
    if party_size(ship) * (1 + edge / 10) < odds * max(1, appraisal.defenders(enemy)):
        return False
    near = defeat.nearness(ship)
    return max(near.get(Peril.WATER, 0), near.get(Peril.FIRE, 0)) < HANDS_NEEDED_AT_HOME


def is_a_marine(creature: Character) -> bool:
    """Whether it is aboard to fight hand to hand: it has no post, and is no archer."""
    return creature.role is None and not any(each.ranged for each in creature.weapons[:1])


def _has_the_marines(game: Game, ship: Ship, enemy: Ship) -> bool:
    """Whether it has a marine fit to cross for every two fighters on the enemy's deck."""
    ours = [e for e in boarding.fighters_on(game, ship) if e.sides_with(ship) and is_a_marine(e)]
    if not (ready := sum(not is_beaten(each) for each in ours)):
        return False
    theirs = sum(not each.sides_with(ship) for each in boarding.fighters_on(game, enemy))
    return 0 < theirs <= 2 * ready and not _fears_boarders(ship, enemy)


def party_size(ship: Ship) -> int:
    keep = max(1, ship.hands_for_guns + stations.HANDS_TO_A_FIRE * len(ship.burning))
    return max(0, ship.crew.free - keep)


def best_range(ship: Ship, enemy: Fighter | None, now: Band, means: Approach) -> Band:
    """The range to fight at: where it does most beside what it suffers.

    It does not give up a range that is as good.
    """
    if means is not Approach.SHOOT or ship.helm.orders is Orders.CAPTURE:
        return now if now is Band.BOARDING else Band.CLOSE
    mine = {
        band: appraisal.firepower(ship, band) for band in (now, Band.MEDIUM, Band.CLOSE, Band.LONG)
    }
    bands = [band for band, firepower in mine.items() if firepower]
    if ship.helm.orders is Orders.KEEP_AWAY:
        if isinstance(enemy, Ship) and appraisal.seen_doomed(enemy):
            bands.append(now)  # it lets a beaten enemy go
        return max(bands, key=lambda band: band.steps, default=Band.FAR)
    if now is Band.BOARDING and _fears_boarders(ship, enemy):
        bands = [band for band in bands if band is not now]

    def advantage(band: Band) -> float:
        theirs = appraisal.firepower(enemy, band) if isinstance(enemy, Ship) else 0
        return mine[band] ** 2 / (mine[band] + theirs)

    return max(bands, key=advantage, default=Band.CLOSE)


def _is_outnumbered(game: Game, ship: Ship) -> bool:
    sides = [each.allegiance for each in ranges.placed(game) if each.in_the_fight]
    return 3 * sides.count(ship.allegiance) <= len(sides)


def _fears_boarders(ship: Ship, enemy: Fighter | None) -> bool:
    if not isinstance(enemy, Ship):
        return False
    theirs = FIGURES.capacity[enemy.size] if enemy.is_secret else party_size(enemy)
    going = sum(not mast.has_sail or mast.sail in ship.burning for mast in ship.masts)
    edge = -boarding.WRECKAGE * going - boarding.AWASH * ship.crippled
    return theirs * (1 + edge / 10) >= FEARED_ODDS * ship.crew.aboard


def _ram_pays(game: Game, ship: Ship, enemy: Ship) -> bool:
    """Whether a ram is worth making.

    It is against one that is not much bigger, nor sinking, unless it would be boarded for it.
    """
    if not ship.hull.floods:
        gain = RAM_DICE * ship.size - RECOIL_DICE * bulk(enemy)
        pays = RAMS_WORTH * gain > appraisal.firepower(ship, Band.CLOSE)
    else:
        sinking = enemy.crippled and appraisal.seen_doomed(enemy)
        pays = enemy.size <= ship.size + 1 and not (sinking or handling.is_unhandy(ship))
    melee = boarding.enemy_fighters_on(game, ship)
    if melee or not (pays and ship.size):  # the shock would fell its own people in mid-fight
        return False
    return not (_fears_boarders(ship, enemy) or has_friends_aboard(game, ship, enemy))

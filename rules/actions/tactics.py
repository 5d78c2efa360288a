"""A sensible captain's judgement. Of an enemy it knows what anyone can see: class, range, state."""

from msgspec import Struct

from rules.core.bands import Band
from rules.core.blows import Source
from rules.dice import parse
from rules.encounter import ranges
from rules.game import Fighter, Game
from rules.ships import water
from rules.ships.ship import PoolHull, SectionHull, Ship
from rules.weapons.engines import Mount

HANDS_TO_A_FIRE = 2
DESPERATE_ROUNDS = 5
USUAL_HARDNESS = 5


class Stations(Struct, frozen=True):
    bail: int
    fire: int
    guns: int


def guns(ship: Ship) -> list[Mount]:
    """The working weapons that do damage."""
    return [each for each in ship.weapons if each.in_action and not each.engine.binds]


def why_beaten(ship: Ship) -> str | None:
    hull = ship.hull
    if not any(each.engine.crew <= ship.crew.hands for each in guns(ship)):
        return "it has nothing to fight with"
    if isinstance(hull, PoolHull):
        return "its hull is nearly gone" if hull.hp * 4 <= hull.max_hp else None
    if ship.crippled and hull.inflow > ship.crew.hands:
        return "it is crippled, with more water coming in than all hands can bail"
    return "most of its deck is gone" if len(hull.holes) * 2 > len(ship.deck.squares) else None


def stations(ship: Ship) -> Stations:
    """The guns keep their crews, a fire comes before water, and bailers only hold the level."""
    hull, free = ship.hull, ship.crew.hands - ship.crew.on_jobs
    at_guns = min(free, sum(each.engine.crew for each in guns(ship)))
    if not isinstance(hull, SectionHull):
        return Stations(0, 0, at_guns)
    wanted_at_fire = HANDS_TO_A_FIRE * len(hull.burning)
    wanted_bailing = hull.inflow + (ship.crew.capacity // 2 if ship.crippled else 0)
    left = water.rounds_until(ship, hull.buckets * 10)
    if left is not None and left <= DESPERATE_ROUNDS and hull.inflow <= free:
        at_guns = min(at_guns, free - hull.inflow)
        wanted_at_fire = min(wanted_at_fire, free - hull.inflow - at_guns)
    fire = min(free - at_guns, wanted_at_fire)
    return Stations(min(free - at_guns - fire, wanted_bailing), fire, at_guns)


def quarry(game: Game, ship: Ship) -> Fighter | None:
    """The nearest enemy; of those, one that is already in trouble."""
    enemies = ranges.enemies(game, ship)
    return min(enemies, key=lambda e: (ranges.band(game, ship, e).steps, not e.state), default=None)


def firepower(ship: Ship, band: Band) -> float:
    """Roughly the damage in a round at that range, for comparing one range with another."""
    total = 0.0
    for engine in (each.engine for each in guns(ship) if band in each.engine.reach):
        dice = parse(engine.damage).terms[0]
        average = dice.count * (dice.sides + 1) / 2
        through = average if engine.source is Source.GREEN_FIRE else average - USUAL_HARDNESS
        total += through * max(1, 10 + engine.reach[band]) / (engine.idle + 1)
    return total


def best_range(ship: Ship, now: Band) -> Band:
    """Where its weapons do most; it does not give up a range that is as good."""
    bands = (now, Band.MEDIUM, Band.CLOSE, Band.LONG)
    return max(bands, key=lambda band: firepower(ship, band))


def would_ram(ship: Ship, other: Fighter) -> bool:
    """A lightly armed ship does more with its bow, against one that is no bigger."""
    light = all(each.engine.source is Source.LIGHT_SIEGE for each in guns(ship))
    return light and isinstance(other, Ship) and 0 < other.size <= ship.size and not ship.crippled

"""The likely moves of a ship's turn."""

from collections.abc import Iterator
from itertools import islice

from rules.ai import morale, pilot, repelling, tactics
from rules.ai.tactics import Approach
from rules.encounter.scenes import storm
from rules.encounter.ships import cords, ranges
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire, guns_against
from rules.moves.legal import legal
from rules.moves.monsters.holds import Harpoon
from rules.moves.move import Move
from rules.moves.ships.boarders import SendBoarders, StrikeColours
from rules.moves.ships.crew import SetPriority
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.orders import Board, Row, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade, Pursue, Sail
from rules.moves.weather.canvas import Answer
from rules.panels.offer import Offer
from rules.ships.crew import Priority
from rules.ships.ship import Ship


def likely(game: Game, ship: Ship) -> Iterator[Offer]:
    """What the autopilot would do, in its order, and then the bolder things. Some are not legal."""
    yield from _of_the_weather(game, ship)
    if storm.still_out(game):
        return
    if ship.troubles and ship.helm.priority is None:
        priorities = legal(game, ship, SetPriority)
        yield from (Offer.of(each) for each in priorities if each.priority is Priority.BALANCED)
    enemies = ranges.enemies(game, ship) if ranges.is_placed(game, ship) else []
    if not enemies:
        yield _advised(SetPriority(ship, Priority.SURVIVAL))
        return
    quarry = tactics.quarry(game, ship, enemies)
    if _is_hopeless(game, ship, enemies):
        yield _advised(StrikeColours(ship))
    orders = [each for each in repelling.orders(game, ship) if each.is_legal(game)]
    yield from map(_advised, orders[:1])
    yield from _advice(game, ship, quarry)
    yield from map(Offer.of, (*orders[1:], *Harpoon.options(game, ship)))
    yield from map(Offer.of, _bolder(game, ship, quarry))


def _bolder(game: Game, ship: Ship, quarry: Fighter) -> Iterator[Move]:
    yield Ram(ship, Mark(quarry))
    if isinstance(quarry, Ship):
        yield Board(ship, quarry)
    yield from islice(legal(game, ship, SendBoarders), 1)
    if cords.holders(game, ship):
        yield BreakFree(ship)
    group = ranges.group_with(game, ship, quarry)
    yield Pursue.after(game, ship, group)
    yield Evade(ship, group)


def _is_hopeless(game: Game, ship: Ship, enemies: list[Fighter]) -> bool:
    """It is beaten, and has too few hands or too much water to turn the fight."""
    if ship.crew.hands * 3 > ship.crew.complement and not (ship.riddled and ship.crippled):
        return False
    if not ship.crew.hands:
        return True
    if any(each.is_secret for each in enemies):
        return False
    return morale.why_beaten(game, ship, enemies) is not None


def _of_the_weather(game: Game, ship: Ship) -> Iterator[Offer]:
    """In a race for shelter, an answer's button says what it stands to gain."""
    race = storm.storm_of(game)
    for move in (choice.move for choice in pilot.choices(game, ship)):
        label = move.label
        racing = race is not None and race.shelter
        if racing and isinstance(move, Answer) and move.is_tested:
            way = storm.way_made(ship, move.canvas)
            label = f"{label}: {way} way" if way else label
        yield Offer((move,), label, advised=True)


def _advice(game: Game, ship: Ship, quarry: Fighter) -> Iterator[Offer]:
    """Advice would say what is thought of a masked enemy, so against one it is only to shoot."""
    now, known = ranges.band(game, ship, quarry), None if quarry.is_secret else quarry
    means = tactics.approach(game, ship, known)
    wanted = tactics.best_range(ship, known, now, means)
    guns = guns_against(ship, quarry)
    volley = Fire(ship, Mark(quarry), guns)
    volleys = [] if guns == () else [_advised(volley)]
    if wanted.steps > now.steps:  # shoot before drawing off
        yield from volleys
    if wanted is not now:
        group, closing = ranges.group_with(game, ship, quarry), wanted.steps < now.steps
        sail = Pursue.after(game, ship, group) if closing else Evade(ship, group)
        yield from _sail_or_tack(game, sail, quarry)
    yield from volleys
    if not volley.is_legal(game):
        yield from map(_advised, islice(legal(game, ship, Fire), 1))
    yield from map(_advised, _captains_action(ship, quarry, means))


def _sail_or_tack(game: Game, sail: Sail, quarry: Fighter) -> Iterator[Offer]:
    """A ship that has made its move can tack to win another."""
    if sail.is_legal(game):
        yield _advised(sail)
    elif not cords.tied(game, sail.ship, quarry):
        label = f"Tack to {sail.label[0].lower()}{sail.label[1:]}"
        yield Offer((Tack(sail.ship), sail), label, advised=True)


def _captains_action(ship: Ship, quarry: Fighter, means: Approach) -> Iterator[Move]:
    if means is Approach.RAM:
        yield Ram(ship, Mark(quarry))
    elif means is Approach.BOARD and isinstance(quarry, Ship):
        yield Board(ship, quarry)
        if hands := tactics.party_size(ship):
            yield SendBoarders(ship, quarry, hands)
    elif isinstance(quarry, Ship):
        yield Row(ship)


def _advised(move: Move) -> Offer:
    return Offer.of(move, advised=True)

"""Captains to measure the autopilot against."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.ai.captain import man_stations, stand_to, steer
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.encounter.ships import boarding, ranges
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, Spot
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.strikes import Boost
from rules.moves.legal import legal
from rules.moves.move import Move
from rules.moves.ships.boarders import SendBoarders
from rules.moves.ships.orders import Board, Row
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Pursue
from rules.ships import fire, handling
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship


@dataclass
class Captain:
    game: Game
    ship: Ship
    ref: Referee

    def attempt(self, move: Move) -> None:
        if move.is_legal(self.game):
            move.carry_out(self.game, self.ref)


Plan = Callable[[Captain, Ship], None]


def pursue_and_fire(captain: Captain, enemy: Ship) -> None:
    """Pursues and fires, with no thought for its own ship."""
    for move in list(legal(captain.game, captain.ship, Pursue)):
        captain.attempt(move)
    captain.attempt(Fire(captain.ship, Mark(enemy)))


def holing(captain: Captain, enemy: Ship) -> None:
    _close(captain, enemy)
    _row(captain)
    _fire(captain, enemy, Kind.HULL)


def burning(captain: Captain, enemy: Ship) -> None:
    _close(captain, enemy)
    _row(captain)
    for weapon in captain.ship.guns:
        mark = Mark(enemy, fire.among_the_guns(enemy)[0])
        captain.attempt(Fire(captain.ship, mark, (weapon,), boost=Boost(flaming=True)))
    _fire(captain, enemy, Kind.HULL)


def ramming(captain: Captain, enemy: Ship) -> None:
    _close(captain, enemy)
    _fire(captain, enemy, Kind.HULL)
    captain.attempt(Ram(captain.ship, Mark(enemy)))


def rig_and_board(captain: Captain, enemy: Ship) -> None:
    """Burns the sails and thins the crew, and once it has the numbers goes over with all hands."""
    _close(captain, enemy)
    ship = captain.ship
    ready = enemy.sails_lost and ship.crew.free >= boarding.defenders(enemy)
    if not ready:
        _row(captain)
    if enemy.sails_lost < len(enemy.masts):
        captain.attempt(Fire(ship, Mark(enemy, Kind.SAIL), boost=Boost(flaming=True)))
        _fire(captain, enemy, Kind.MAST)
    _fire(captain, enemy, Kind.CREW)
    if ready:
        captain.attempt(Board(ship, enemy))
        for move in list(legal(captain.game, ship, SendBoarders))[-1:]:
            captain.attempt(move)


def sniping(captain: Captain, enemy: Ship) -> None:
    """Shoots away the deck under the enemy's weapons first."""
    _close(captain, enemy)
    _row(captain)
    for weapon in captain.ship.guns:
        for under in [Part(Kind.DECK, each.square) for each in enemy.guns][:1]:
            captain.attempt(Fire(captain.ship, Mark(enemy, under), (weapon,)))
    _fire(captain, enemy, Kind.HULL)


PLANS: dict[str, Plan] = {
    "holing": holing,
    "burning": burning,
    "rig and board": rig_and_board,
    "ramming": ramming,
    "sniping": sniping,
}


def _close(captain: Captain, enemy: Fighter) -> None:
    """It mans its stations and closes the range just as the autopilot does."""
    game, ship = captain.game, captain.ship
    for choice in (*man_stations(ship), *stand_to(ship, enemy))[:1]:
        captain.attempt(choice.move)
    while ranges.band(game, ship, enemy).steps > Band.CLOSE.steps:
        steps = (e for e in steer(game, ship, enemy, Band.CLOSE) if e.move.is_legal(game))
        if (step := next(steps, None)) is None:
            break
        step.carry_out(game, captain.ref)


def _row(captain: Captain) -> None:
    """Only a galley can row and fire too."""
    if handling.is_galley(captain.ship):
        captain.attempt(Row(captain.ship))


def _fire(captain: Captain, enemy: Ship, spot: Spot, *, flaming: bool = False) -> None:
    """Fires at a spot. Whatever cannot shoot at it shoots at the hull."""
    captain.attempt(Fire(captain.ship, Mark(enemy, spot), boost=Boost(flaming=flaming)))
    captain.attempt(Fire(captain.ship, Mark(enemy)))

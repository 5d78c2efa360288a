"""What a player's character would choose at their post: the ship's plan, and answers to signs."""

from collections.abc import Iterator

from rules.ai import appraisal, captain, signs
from rules.ai.choice import Choice
from rules.ai.signs import Telltale
from rules.characters.character import Character, Role
from rules.core.bands import Band
from rules.encounter.ships import boarding, posts, ranges
from rules.encounter.weather import foul_weather
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.strikes import Boost
from rules.moves.creatures.officers import DriveBailers, NetBoarder, PrepareForShot, TendHands
from rules.moves.creatures.shipwork import FightFire, Plug
from rules.moves.ships import duties
from rules.moves.ships.drills import StandBy
from rules.ships.crew import Drill
from rules.ships.parts import Kind
from rules.ships.ship import Ship

WORTH_DRIVING = 20  # tenths of a bucket in the hold
WORTH_NETTING = 3  # creatures of its own side on deck


def choices(game: Game, me: Character) -> Iterator[Choice]:
    """The ship's moves that are theirs to make, the best first."""
    if (ship := posts.ship_run_by(game, me)) is None:
        return
    if me.role is Role.GUNNER:
        yield from _telling_shots(game, ship)
    for choice in captain.choices(game, ship):
        if duties.is_for(game, me, ship, choice.move):
            yield choice
    if me.role in posts.DRILLED_BY.values() and not posts.is_busy(me):
        for drill, why in _drills(game, ship):
            if posts.DRILLED_BY[drill] is me.role:
                yield Choice(StandBy(ship, drill), why)
    if me.role is Role.BOSUN and _expects_shot(game, ship) and not _has_work(game, me, ship):
        yield Choice(PrepareForShot(me, ship), "The enemy is about to shoot or ram.")


def against_boarders(game: Game, me: Character) -> Iterator[Choice]:
    """A bosun's net, which is worth more than a blow while a fresh boarder faces several blades."""
    if me.role is not Role.BOSUN or (ship := posts.ship_run_by(game, me)) is None:
        return
    net = NetBoarder(me, ship)
    blades = sum(each.sides_with(me) for each in boarding.fighters_on(game, ship))
    if (boarder := net.boarder(game)) and not boarder.wound_step and blades >= WORTH_NETTING:
        yield Choice(net, "A netted boarder is easier to beat.")


def _expects_shot(game: Game, ship: Ship) -> bool:
    """Whether a ram or a broadside is coming from near enough to be likely to hole it."""
    return any(
        ranges.band(game, ship, enemy).steps <= Band.MEDIUM.steps
        for enemy, seen in signs.around(game, ship)
        if Telltale.GUNS in seen or Telltale.RAM in seen
    )


def _has_work(game: Game, me: Character, ship: Ship) -> bool:
    """Whether there is fire, water or weather to see to now."""
    return foul_weather.is_exposed(game, ship) or any(
        each.move.is_legal(game) for each in own_work(me, ship)
    )


def own_work(me: Character, ship: Ship) -> Iterator[Choice]:
    """A bosun's or a surgeon's work, which they put before shooting."""
    if me.role is Role.SURGEON:
        yield Choice(TendHands(me, ship), "Hands have fallen.")
    if me.role is Role.BOSUN:
        yield Choice(FightFire((me,), ship), "The ship is on fire.")
        yield Choice(Plug(me, ship), "The ship is holed.")
        if ship.hull.tenths >= WORTH_DRIVING:
            yield Choice(DriveBailers(me, ship), "There is water in the hold.")


def _telling_shots(game: Game, ship: Ship) -> Iterator[Choice]:
    """Siege engines thin boarders who are massing, and burn the sails of a ship that runs."""
    if not (engines := tuple(e for e in ship.guns if e.engine.source.is_siege and not e.ready_in)):
        return
    for enemy, seen in signs.around(game, ship):
        if Telltale.BOARDERS in seen:
            yield Choice(Fire(ship, Mark(enemy, Kind.CREW), engines), "Boarders are massing.")
        if Telltale.RUNNING in seen and enemy.hull.burns and not appraisal.seen_doomed(enemy):
            at_sails = Fire(ship, Mark(enemy, Kind.SAIL), engines, boost=Boost(flaming=True))
            yield Choice(at_sails, "The enemy is getting away.")


def _drills(game: Game, ship: Ship) -> Iterator[tuple[Drill, str]]:
    """The drills that answer the enemy's signs, each with its reason.

    Only turrets miss a ship often enough for weaving or a steady deck to matter.
    """
    if not (enemies := ranges.enemies_faced(game, ship)):
        return
    theirs = 0
    for enemy, seen in signs.around(game, ship):
        band = ranges.band(game, ship, enemy)
        if Telltale.RAM in seen:
            yield Drill.SHEER_OFF, "The enemy is turning to ram."
        if Telltale.BOARDERS in seen and band is not Band.BOARDING:
            yield Drill.FEND_OFF, "Boarders are massing."
        if Telltale.GUNS in seen:
            theirs += sum(each.engine.turret for each in signs.guns_ready(game, enemy, band))
    nearest = min((ranges.band(game, ship, each) for each in enemies), key=lambda e: e.steps)
    ours = sum(each.engine.turret and nearest in each.engine.reach for each in ship.guns)
    ours *= bool(ship.crew.at_guns)  # a steady deck is no use to guns that nobody serves
    if theirs and (theirs > ours or (appraisal.is_battered(ship) and 2 * theirs > ours)):
        yield Drill.WEAVE, "The enemy's guns are run out."
    elif ours:
        yield Drill.STEADY, "The guns bear."
    yield Drill.LOAD, "The guns are slow to load."

"""What a sensible captain does next: a plan for the fight, and the moves that serve it."""

from collections.abc import Iterator

from msgspec import Struct

from rules.ai import appraisal, marksman, morale, pilot, repelling, tactics
from rules.ai.choice import Choice
from rules.ai.tactics import Approach
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.creatures import aboard
from rules.encounter.ships import boarding, cords, ranges
from rules.encounter.weather import foul_weather
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, Spot
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.strikes import Boost
from rules.moves.move import Move
from rules.moves.ships.boarders import RecallBoarders, SendBoarders, StrikeColours
from rules.moves.ships.crew import SetPriority
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.orders import Board, Row, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import LONGEST_ACTION, BreakOff, Evade, Pursue, Sail
from rules.moves.ships.surrender import DemandSurrender
from rules.ships import handling, stations
from rules.ships.crew import Priority
from rules.ships.perils import Peril
from rules.ships.ship import Orders, Ship
from rules.weapons.engines import Mount

WORTH_DEMANDING = 0.4
FORLORN = 0.02  # a chance to carry a deck


class BattlePlan(Struct, frozen=True):
    """How a ship means to end the fight."""

    approach: Approach
    quarry: Fighter
    band: Band  # the range that it wants from its quarry
    beaten: Peril | None = None


def plan_for(game: Game, ship: Ship) -> BattlePlan | None:
    """Its plan as things stand. With no enemy on the water it has none."""
    if not (enemies := ranges.enemies_faced(game, ship)):
        return None
    quarry, beaten = tactics.quarry(game, ship, enemies), morale.why_beaten(game, ship, enemies)
    now, runs = ranges.band(game, ship, quarry), False
    if beaten:
        runs = morale.can_run(game, ship, enemies, beaten)
        quarter = any(isinstance(each, Ship) for each in enemies)  # a monster gives none
        if quarter and not runs and _may_strike(game, ship):
            return BattlePlan(Approach.STRIKE, quarry, now, beaten)
    if runs or ship.helm.orders is Orders.FLEE:
        return BattlePlan(Approach.RUN, quarry, Band.BEYOND, beaten)
    approach = tactics.approach(game, ship, quarry)
    band = tactics.best_range(ship, quarry, now, approach)
    if band.steps > now.steps and tactics.has_friends_aboard(game, ship, quarry):
        band = now  # it does not sail off and leave them
    return BattlePlan(approach, quarry, band)


def means_to_run(game: Game, ship: Ship) -> bool:
    plan = plan_for(game, ship)
    return plan is not None and plan.approach is Approach.RUN


MOST_TRIED = 10  # of the nearest enemies, for a volley that cannot go at the quarry


def choices(game: Game, ship: Ship) -> Iterator[Choice]:
    """What is left of its turn, in the order that it would do it."""
    yield from pilot.choices(game, ship)
    if (plan := plan_for(game, ship)) is None:
        if ship.troubles and not foul_weather.is_exposed(game, ship):
            yield Choice(SetPriority(ship, Priority.SURVIVAL))
        return
    yield from map(Choice, repelling.orders(game, ship))
    if plan.approach is Approach.STRIKE:
        yield Choice(StrikeColours(ship))
    elif plan.approach is Approach.RUN:
        yield from _run(game, ship, plan)
    else:
        yield from _fight(game, ship, plan)


def _may_strike(game: Game, ship: Ship) -> bool:
    """Whether Auto may strike a beaten ship.

    A players' ship strikes only when it is hopeless, and none of them is fighting for a deck; or,
    once most of them have fallen, to save the rest from boarders who outnumber them.
    """
    players = [e for e in game.characters if e.owner is not None and e.sides_with(ship)]
    if ship.owner is None and not any(each.aboard == ship.id for each in players):
        return True
    decks = (game.carrier(each) for each in players if not each.down)
    fighting = any(
        isinstance(e, Ship) and e.in_the_fight and boarding.enemies_on_deck(game, e) for e in decks
    )
    standing = len(boarding.own_fighters_on(game, ship))
    if boarding.enemies_on_deck(game, ship) > standing and boarding.has_lost_its_fighters(
        game, ship
    ):
        return True
    waits = fighting and ship.helm.rounds_fought < LONGEST_ACTION
    return not waits and morale.is_hopeless(game, ship)


def _run(game: Game, ship: Ship, plan: BattlePlan) -> Iterator[Choice]:
    """The choices of a ship that is running.

    Its turrets shoot before it draws off. Siege engines wait until it cannot run.
    """
    yield Choice(RecallBoarders(ship))
    yield from map(Choice, BreakOff.options(game, ship))
    yield from man_stations(ship)
    yield from _shoot(game, ship, plan.quarry, turrets_only=True)
    yield from _break_free(ship)
    if not cords.cords_at(game, ship):
        for evade in Evade.options(game, ship):
            if not evade.is_too_soon(game):
                yield from _sail_or_tack(evade)
    yield from _shoot(game, ship, plan.quarry)


def _fight(game: Game, ship: Ship, plan: BattlePlan) -> Iterator[Choice]:
    quarry, now = plan.quarry, ranges.band(game, ship, plan.quarry)
    if boarding.parties_on(game, ship):
        yield Choice(RecallBoarders(ship))
    yield from man_stations(ship)
    yield from _demands(game, ship)
    if plan.band.steps > now.steps:  # before it draws off
        yield from _shoot(game, ship, quarry)
    if plan.band.steps < now.steps or not _would_lose_a_shot(game, ship, quarry):
        yield from steer(game, ship, quarry, plan.band)
    if (
        plan.approach is Approach.SHOOT
        and now.steps <= Band.MEDIUM.steps
        and handling.is_galley(ship)
    ):
        yield Choice(Row(ship))
    yield from _shoot(game, ship, quarry)
    if plan.approach is Approach.RAM:
        yield Choice(Ram(ship, Mark(quarry, marksman.place_to_ram(game, ship, quarry))))
    if plan.approach is Approach.BOARD and isinstance(quarry, Ship):
        yield from map(Choice, _board(game, ship, quarry))
    yield from stand_to(ship, quarry)


def _would_lose_a_shot(game: Game, ship: Ship, quarry: Fighter) -> bool:
    """Whether drawing off would waste a siege engine that its gunner has yet to fire."""
    shots = _volleys(game, ship, quarry, [each for each in ship.guns if not each.engine.turret])
    return any(each.is_legal(game) for each in shots)


def _demands(game: Game, ship: Ship) -> Iterator[Choice]:
    """A captain with a name calls for a surrender that is likely, unless ordered to sink."""
    if ship.helm.orders is not Orders.SINK and aboard.captain_of(game, ship):
        for demand in DemandSurrender.options(game, ship):
            if (demand.chance(game) or 0) >= WORTH_DEMANDING:
                yield Choice(demand, "The enemy's nerve is going.")


def man_stations(ship: Ship) -> Iterator[Choice]:
    """Gives the hands a standing order when they need one. It leaves a person's order be."""
    priority = ship.helm.priority
    misplaced = priority is None and (
        ship.troubles or stations.split(ship, Priority.BALANCED) != ship.crew.split
    )
    if misplaced or priority is Priority.SURVIVAL:
        yield Choice(SetPriority(ship, Priority.BALANCED))


def stand_to(ship: Ship, enemy: Fighter) -> Iterator[Choice]:
    """Gives the hands their order in good time, if the enemy could start a fire."""
    kindles = isinstance(enemy, Ship) and any(each.engine.source.is_siege for each in enemy.guns)
    if kindles and ship.hull.burns and ship.helm.priority is None:
        yield Choice(SetPriority(ship, Priority.BALANCED))


def steer(game: Game, ship: Ship, quarry: Fighter, wanted: Band) -> Iterator[Choice]:
    """The next step toward that range."""
    if (now := ranges.band(game, ship, quarry)) is wanted:
        return
    group = ranges.group_with(game, ship, quarry)
    if wanted.steps < now.steps:
        yield from _sail_or_tack(Pursue.after(game, ship, group))
    elif cords.cords_at(game, ship):
        yield from _break_free(ship)
    elif ranges.drawn_off(game, ship, quarry) is not Band.BEYOND:
        yield from _sail_or_tack(Evade(ship, group))


def _break_free(ship: Ship) -> Iterator[Choice]:
    """Frees a ship that could then sail away. One that cannot would lie alongside all the same."""
    if not handling.dead_in_the_water(ship):
        yield Choice(BreakFree(ship))


def _sail_or_tack(sail: Sail) -> Iterator[Choice]:
    """A ship that has made its move can tack to win another."""
    yield Choice(sail)
    if sail.is_spent:
        yield Choice(Tack(sail.ship), then=sail, called=f"Tack to {sail.verb} {sail.whom}")


def _board(game: Game, ship: Ship, quarry: Ship) -> Iterator[Move]:
    yield Board(ship, quarry)
    harpoons = tuple(each for each in ship.weapons if each.engine.binds)
    if harpoons and not cords.tied(game, ship, quarry):
        yield Fire(ship, Mark(quarry), harpoons)
    hopeful = ship.crew.away or tactics.can_carry(ship, quarry)  # or its marines go alone
    if (hands := tactics.party_size(ship)) and hopeful and not boarding.parties_on(game, ship):
        send = SendBoarders(ship, quarry, hands)
        # The players must live with their losses, so their hands wait for the heroes to thin it.
        chance = send.chance(game) if ship.side == PARTY else None
        if chance is None or chance >= FORLORN:
            yield send


def _shoot(
    game: Game, ship: Ship, quarry: Fighter, *, turrets_only: bool = False
) -> Iterator[Choice]:
    """Fires at its quarry until that is doomed, and then at whoever else it can reach."""
    if all(each.ready_in for each in ship.guns):
        return
    others = [each for each in ranges.enemies(game, ship) if each is not quarry]
    others = sorted(others, key=lambda each: ranges.band(game, ship, each).steps)[:MOST_TRIED]
    spared = bool(others) and appraisal.seen_doomed(quarry)
    for enemy in (*others, quarry) if spared else (quarry, *others):
        guns = [
            e for e in marksman.guns_for(game, ship, enemy) if e.engine.turret or not turrets_only
        ]
        yield from map(Choice, _volleys(game, ship, enemy, guns))


def _volleys(game: Game, ship: Ship, enemy: Fighter, guns: list[Mount]) -> Iterator[Fire]:
    """The loaded guns that would aim alike shoot together, and those with fire go first."""
    band = ranges.band(game, ship, enemy)
    batteries: dict[tuple[Spot | None, bool], list[Mount]] = {}
    for gun in guns:
        if not gun.ready_in and band in gun.engine.reach:
            batteries.setdefault(marksman.aim_for(game, ship, enemy, gun.engine), []).append(gun)
    for (spot, flaming), battery in sorted(batteries.items(), key=lambda each: not each[0][1]):
        yield Fire(ship, Mark(enemy, spot), tuple(battery), boost=Boost(flaming=flaming))

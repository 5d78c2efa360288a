"""Lifts combatants out of one game, as they stand or as good as new, and sets them in another."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import combinations

from rules.characters.character import Character
from rules.characters.magic import renew
from rules.core.bands import Band
from rules.core.record import Id
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.aftermath import settle
from rules.encounter.creatures import grips
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.moves.turns import fights
from rules.ships import mending
from rules.ships.ship import Helm, Ship
from rules.vehicles.vehicle import Vehicle


def with_their_people(game: Game, named: Iterable[Fighter]) -> list[Fighter]:
    """These combatants, with everyone aboard them and their teams, in the order added."""
    numbers = {each.id for each in named}
    numbers |= {n for each in game.vehicles if each.id in numbers for n in each.team}
    numbers |= {each.id for each in game.characters if each.aboard in numbers}
    return [each for each in game.combatants.values() if each.id in numbers]


def lift(game: Game, taken: Iterable[Fighter], dice: Dice, *, with_ranges: bool = False) -> Game:
    """A copy of the game that has only these in it, and no fight."""
    numbers, copy = {each.id for each in taken}, deepcopy(game)
    if with_ranges:
        _plan_ranges(copy, numbers)
    for character in copy.characters:
        grips.let_go(copy, character)
    for fighter in [each for each in copy.combatants.values() if each.id not in numbers]:
        fights.drop(copy, fighter)
    targets = {ship.id: ship.helm.target for ship in copy.ships}
    fights.end(copy)
    copy.weather = None
    settle(copy, Referee(dice))
    for ship in copy.ships:
        ship.helm.target, ship.weather = targets[ship.id], None
    for fighter in copy.combatants.values():
        _retie(fighter, {number: number for number in numbers})
    return Game(settings=copy.settings, combatants=copy.combatants)


def renumber(lifted: Game, new_id: Callable[[], Id]) -> list[Fighter]:
    """Gives lifted combatants ids of the game that they are going to."""
    numbers = {number: new_id() for number in lifted.combatants}
    groups = dict(numbers)
    for character in lifted.characters:
        if character.group is not None:
            character.group = groups.setdefault(character.group, numbers[character.id])
    for fighter in lifted.combatants.values():
        fighter.id = numbers[fighter.id]
        _retie(fighter, numbers)
    return list(lifted.combatants.values())


def _retie(fighter: Fighter, numbers: dict[Id, Id]) -> None:
    """Points a combatant's ties at the new ids. A tie to anyone who is not among them is cut."""

    def new(number: Id | None) -> Id | None:
        return None if number is None else numbers.get(number)

    fighter.starts_from = {numbers[n]: to for n, to in fighter.starts_from.items() if n in numbers}
    if isinstance(fighter, Character):
        fighter.aboard, fighter.serves = new(fighter.aboard), new(fighter.serves)
        fighter.last_attack = None
        if fighter.adrift:
            fighter.adrift.ship = new(fighter.adrift.ship)
    elif isinstance(fighter, Ship):
        crew, fighter.helm.target = fighter.crew, new(fighter.helm.target)
        crew.jobs = [job for job in crew.jobs if job.worker is None or job.worker in numbers]
        for job in crew.jobs:
            job.worker = new(job.worker)
    else:
        fighter.driver = new(fighter.driver)
        fighter.team = [numbers[number] for number in fighter.team if number in numbers]


def _plan_ranges(game: Game, numbers: set[Id]) -> None:
    """Makes the ranges of the present fight those at which they start the next."""
    placed = ranges.placed(game)
    taken = [each for each in placed if each.id in numbers]
    for one, other in combinations(taken, 2):
        band = ranges.band(game, one, other)
        if not (one.sides_with(other) and band is Band.CLOSE):
            one.starts_from[other.id] = min(band, Band.FAR, key=_steps)
    for one in taken if game.encounter else []:
        left = [e for e in placed if e.id not in numbers and not e.sides_with(one)]
        bands = (ranges.band(game, one, each) for each in left)
        opening = game.encounter.opening_range if game.encounter else Band.LONG
        one.starts_at = min(min(bands, key=_steps, default=opening), Band.FAR, key=_steps)


def _steps(band: Band) -> int:
    return band.steps


def as_new(fighter: Fighter) -> None:
    """Mends a copy for the library. It keeps its place, its role and its standing orders."""
    if isinstance(fighter, Ship):
        _new_ship(fighter)
    elif isinstance(fighter, Vehicle):
        _new_vehicle(fighter)
    else:
        _new_creature(fighter)


def _new_ship(ship: Ship) -> None:
    helm = ship.helm
    mending.restore(ship)
    mending.recruit(ship)
    ship.helm = Helm(pattern=helm.pattern, orders=helm.orders, target=helm.target)
    ship.furled = False


def _new_creature(creature: Character) -> None:
    creature.hp, creature.stable, creature.conditions = creature.max_hp, False, []
    creature.temp_hp = creature.nonlethal = 0
    creature.ability_damage, creature.seared, creature.gear = {}, False, None
    creature.adrift, creature.limb_damage = None, {}
    renew(creature)


def _new_vehicle(vehicle: Vehicle) -> None:
    vehicle.damage = vehicle.speed = vehicle.distance = 0
    vehicle.sinks_in, vehicle.stalled = None, False
    vehicle.crew = max(vehicle.crew, vehicle.crew_needed)
    for fitting in filter(None, (vehicle.propulsion, vehicle.device)):
        fitting.damage, fitting.disabled = 0, False

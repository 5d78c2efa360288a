"""/vehicle: adding, driving and crashing vehicles."""

import re
from collections.abc import Callable
from functools import partial

from rules.characters.character import Character
from rules.characters.conditions import relieve, senseless
from rules.characters.creation import Sheet, create
from rules.commands.control import controls, own, require_control
from rules.commands.enlisting import NewcomerOptions, announce, enlist, free_name, tell_unread
from rules.commands.lookup import ANYONE, find, find_many, known, mark_of
from rules.commands.table import Show, Table
from rules.core.names import LONGEST_NAME, candidates, clean_name, fold, whole_number, words
from rules.core.record import Id
from rules.core.sizes import Size
from rules.core.words import barred
from rules.encounter.creatures import aboard
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Fighter
from rules.moves.combat.aiming import Mark
from rules.moves.vehicles.collisions import (
    WALL_HARDNESS,
    BullRush,
    Collide,
    Crash,
    Overrun,
    RamWall,
)
from rules.moves.vehicles.driving import Drive, driver_of, driverless
from rules.moves.vehicles.reins import HelpDrive, TakeReins, require_unhitched
from rules.moves.vehicles.repair import RepairVehicle
from rules.refusal import Refusal, quoted
from rules.ships.ship import Ship
from rules.vehicles import design, driving, targets
from rules.vehicles.driving import Action
from rules.vehicles.figures import Element, Plan
from rules.vehicles.figures import Propulsion as Propulsion
from rules.vehicles.stat_block import MOST_HORSES, read_vehicle
from rules.vehicles.vehicle import Vehicle

WALLS = ("wall", "tree", "rock", "cliff", "gate", "door", "building")


def add_vehicle(
    table: Table,
    name: str,
    kind: str,
    drawing: design.VehicleOptions,
    terms: NewcomerOptions,
    *,
    driver: str | None = None,
    team: str | None = None,
    ram: bool = False,
    speed: int = 0,
    distance: int = 0,
) -> Show:
    table.require_gm("add a vehicle")
    kind = design.kind_of(kind)
    plan = design.plan_for(kind, drawing)
    vehicle = _add(table, name, kind, plan, terms, driver, team)
    if ram:
        design.fit_ram(vehicle)
    if speed > (top := driving.speeds(vehicle, riding.handling(table.game, vehicle))[0]):
        raise Refusal(f"{vehicle.name}'s top speed is {top} ft.")
    vehicle.speed, vehicle.distance = speed, distance
    return Show(cards=[vehicle.id])


def import_vehicle(
    table: Table,
    text: str,
    terms: NewcomerOptions,
    name: str | None,
    driver: str | None,
    team: str | None,
) -> Show:
    table.require_gm("add a vehicle")
    reading = read_vehicle(text)
    called = name or free_name(table.game, reading.name)
    kind = design.as_spoken(reading.name.lower())
    vehicle = _add(table, called, kind, reading.plan, terms, driver, team)
    tell_unread(table, vehicle, reading.unread)
    return Show(cards=[vehicle.id])


def drive(
    table: Table,
    action: Action,
    name: str | None = None,
    feet: int | None = None,
    dc: int | None = None,
) -> Show:
    vehicle = own(table, name, Vehicle)
    if dc is not None:
        table.require_gm("set a driving DC")
    _require_the_reins(table, vehicle, driven=action is not Action.NONE)
    table.make(Drive(vehicle, action, feet, dc))
    return Show(chase=sum(not each.hidden for each in table.game.vehicles) > 1)


def help_drive(table: Table, character: str | None = None) -> None:
    helper = own(table, character, Character)
    vehicle = table.game.carrier(helper)
    if not isinstance(vehicle, Vehicle):
        raise barred("{} is not aboard a vehicle: /move there first.", helper)
    table.make(HelpDrive(helper, vehicle))


def crash(table: Table, name: str | None = None, obstacle: int | None = None) -> None:
    vehicle = own(table, name, Vehicle)
    _require_the_reins(table, vehicle, driven=False)
    table.make(Crash(vehicle, obstacle))


def change_driver(table: Table, name: str | None = None, character: str | None = None) -> None:
    """Gives the reins to another. Whoever controls the driver hands over; or they must be free."""
    game = table.game
    newcomer = find(table, character, Character) if character else own(table, None, Character)
    vehicle = find(table, name, Vehicle) if name else game.carrier(newcomer)
    if not isinstance(vehicle, Vehicle):
        raise barred("{} is not aboard a vehicle: /move there first.", newcomer)
    driver = game.character(vehicle.driver)
    move = TakeReins(
        vehicle, newcomer, bool(driver and not senseless(driver) and controls(table, driver))
    )
    move.require(game, table.limits)
    if not move.handed_over:
        require_control(table, newcomer)
    table.play(move)


def overrun(table: Table, target: str, name: str | None = None, bonus: int = 0) -> None:
    other = find(table, target, *ANYONE)
    table.make(Overrun(_moving(table, name, other, bonus=bonus), Mark(other), bonus))


def bull_rush(
    table: Table, target: str, name: str | None = None, bonus: int = 0, *, damage: bool = True
) -> None:
    other = find(table, target, *ANYONE)
    table.make(BullRush(_moving(table, name, other, bonus=bonus), Mark(other), bonus, damage))


def ram(
    table: Table,
    target: str,
    name: str | None = None,
    *,
    part: str | None = None,
    hardness: int | None = None,
    hp: int | None = None,
    obstacle: int | None = None,
) -> None:
    described = (hardness, hp, obstacle) != (None, None, None)
    other = None if _is_wall(table, target, described=described) else find(table, target, *ANYONE)
    if part is not None and not isinstance(other, Ship):
        raise Refusal("Only a ship can be rammed in a chosen part.")
    if other is None:
        wall = clean_name(target)
        wall = wall if words(wall)[0] in {"a", "an", "the"} else f"the {wall}"
        hardness = WALL_HARDNESS if hardness is None else hardness
        table.make(RamWall(_moving(table, name), wall, hardness, hp, obstacle))
    elif described:
        raise barred("{} is no wall: leave out hardness, hp and obstacle.", other)
    else:
        table.make(Collide(_moving(table, name, other), mark_of(table, other, part)))


def repair(
    table: Table, name: str | None, part: str | None, days: int, character: str | None
) -> None:
    vehicle = own(table, name, Vehicle)
    worker = own(table, character, Character) if character else None
    fitting = targets.fitting_called(vehicle, part) if part else None
    table.make(RepairVehicle(vehicle, fitting, days, worker))


def _add(
    table: Table,
    name: str,
    kind: str,
    plan: Plan,
    terms: NewcomerOptions,
    driver: str | None,
    team: str | None,
) -> Vehicle:
    usual_team = str(plan.horses) if plan.propulsion is Propulsion.PULLED else None
    make = partial(design.build, kind=kind, plan=plan)
    return put_on_the_road(table, name, make, terms, driver, team or usual_team)


def _is_wall(table: Table, target: str, *, described: bool) -> bool:
    """Whether a ram's target is an obstacle. `wall` is one even with a Wallace in the game."""
    meant = candidates(target, known(table, *ANYONE))
    if fold(target) in map(fold, meant):
        return False
    if meant:
        return fold(target) in WALLS
    if not (described or any(word.removesuffix("s") in WALLS for word in words(target))):
        raise Refusal(f"Nobody here is called {quoted(target)}: for an object, give its hardness.")
    return True


def _moving(table: Table, name: str | None, *but: Fighter, bonus: int = 0) -> Vehicle:
    """Finds the vehicle that makes an attack. Only the GM can use one that has no driver."""
    vehicle = own(table, name, Vehicle, but=but)
    if not table.caller.gm and not vehicle.gone:
        _require_the_reins(table, vehicle, driven=True)
        driver_of(table.game, vehicle)
    if bonus:
        table.options_hold_figures(vehicle, *filter(None, [table.game.get(vehicle.driver)]))
    return vehicle


def _require_the_reins(table: Table, vehicle: Vehicle, *, driven: bool) -> None:
    """Refuses unless the caller can steer.

    Its owner has no say while another side is driving, and knows of no hidden driver.
    """
    driver = riding.seen_driver(table.game, vehicle)
    if driver is None and driven and not (table.caller.gm or driving.out_of_control(vehicle)):
        raise driverless(vehicle)
    if driver and not (controls(table, driver) or driver.sides_with(vehicle)):
        raise barred("{} has taken {}, and only they can drive it.", driver, vehicle)


HORSE_SPEED = 50
HORSE = Sheet(
    level=3,
    size=Size.LARGE,
    strength=16,
    dex=13,
    con=15,
    hp=19,
    bab=2,
    armor=3,
    fortitude=5,
    reflex=4,
    will=2,
    weapons="2 hooves -1 (1d6+1)",
)


def put_on_the_road(
    table: Table,
    name: str,
    make: Callable[[Id, str], Vehicle],
    terms: NewcomerOptions,
    driver: str | None,
    team: str | None,
) -> Vehicle:
    at_the_reins = find(table, driver, Character) if driver else None
    (vehicle,) = enlist(table, name, terms, make)
    if at_the_reins is not None and terms.side is None:
        vehicle.side = vehicle.side or at_the_reins.side
    if team is not None:
        hitch(table, vehicle, team)
    announce(table, [vehicle])
    if at_the_reins is not None:
        require_unhitched(table.game, at_the_reins)
        relieve(at_the_reins, "overboard")
        if not at_the_reins.side:
            aboard.sign_on(at_the_reins, vehicle)
        at_the_reins.aboard, at_the_reins.square, vehicle.driver = vehicle.id, "", at_the_reins.id
    if vehicle.element is Element.WATER:
        table.ref.aside(
            vehicle,
            "As a vehicle it has hit points only: /ship add is the one with flooding and fire.",
        )
    return vehicle


def hitch(table: Table, vehicle: Vehicle, typed: str) -> None:
    """Sets a vehicle's team: creatures by name, `none`, or a number that new horses make up."""
    game = table.game
    if vehicle.drive is not Propulsion.PULLED:
        raise Refusal(f"{vehicle.name} is not pulled, so it takes no team.")
    number = re.fullmatch(r"(?i)(\W*\d+)\s*(?:horses?)?\s*", typed)
    if number or fold(typed) == "none":
        count = whole_number(number[1], "A team", 0, MOST_HORSES) if number else 0
        team = riding.team_of(game, vehicle)[:count]
        team += _horses(table, vehicle, count - len(team)) if count > len(team) else []
    else:
        team = find_many(table, typed, Character)
    if len(team) > MOST_HORSES:
        raise Refusal(f"A team can be {MOST_HORSES} strong at most.")
    for puller in team:
        if puller.id not in vehicle.team:
            require_unhitched(table.game, puller)
        puller.aboard, puller.square = None, ""
        order.leave(game, puller.id)
    vehicle.team = [puller.id for puller in team]


def _horses(table: Table, vehicle: Vehicle, count: int) -> list[Character]:
    """Adds new horses. They are grouped under their vehicle, and leave the game with it."""
    called = f"{vehicle.name[: LONGEST_NAME - 14].replace(',', '')} horse"
    terms = NewcomerOptions(count=count, visibility=vehicle.visibility)
    name = free_name(table.game, called, count)
    horses = enlist(table, name, terms, lambda number, each: create(number, each, HORSE))
    for horse in horses:
        horse.speed, horse.group = HORSE_SPEED, vehicle.id
        aboard.sign_on(horse, vehicle)
    return horses

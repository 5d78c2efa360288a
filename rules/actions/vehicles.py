"""/vehicle: adding vehicles, and who drives and repairs them."""

import re
from collections.abc import Callable
from functools import partial

from rules.actions.control import controls, own, require_control
from rules.actions.lookup import find, find_many
from rules.actions.roster import Terms, announce, enlist, free_name
from rules.actions.table import Table
from rules.actions.wheel import driving_check
from rules.characters.character import Character
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import relieve, require_able, senseless
from rules.characters.creation import Sheet, create
from rules.core.names import LONGEST_NAME, fold, whole_number
from rules.core.record import Id
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.encounter import order, riding
from rules.refusal import Refusal, counted
from rules.vehicles import design, driving, targets
from rules.vehicles.figures import Drive, Element, Plan
from rules.vehicles.stat_block import MOST_HORSES, read_vehicle
from rules.vehicles.vehicle import Vehicle

REPAIR_DC = 10
HP_A_DAY = {True: 10, False: 5}
NAMELESS_CRAFT = 3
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


def add_vehicle(
    table: Table,
    name: str,
    kind: str,
    drawing: design.Design,
    terms: Terms,
    *,
    driver: str | None = None,
    team: str | None = None,
    ram: bool = False,
    speed: int = 0,
    distance: int = 0,
) -> None:
    table.require_gm("add a vehicle")
    kind = design.kind_of(kind)
    plan = design.plan_for(kind, drawing)
    vehicle = _add(table, name, kind, plan, terms, driver, team)
    if ram:
        design.fit_ram(vehicle)
    if speed > (top := driving.speeds(vehicle, riding.handling(table.game, vehicle))[0]):
        raise Refusal(f"{vehicle.name}'s top speed is {top} ft.")
    vehicle.speed, vehicle.distance = speed, distance


def import_vehicle(
    table: Table, text: str, terms: Terms, name: str | None, driver: str | None, team: str | None
) -> None:
    table.require_gm("add a vehicle")
    reading = read_vehicle(text)
    called = name or free_name(table.game, reading.name)
    kind = design.as_spoken(reading.name.lower())
    vehicle = _add(table, called, kind, reading.plan, terms, driver, team)
    if reading.unread:
        table.ref.figure(vehicle, f"Not read: {'; '.join(reading.unread)}.")


def hitch(table: Table, vehicle: Vehicle, typed: str) -> None:
    """Creatures already in the game, `none`, or a number, which new horses make up."""
    game = table.game
    if vehicle.drive is not Drive.PULLED:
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
            _require_free(table, puller)
        puller.aboard, puller.square = None, ""
        order.leave(game, puller.id)
    vehicle.team = [puller.id for puller in team]


def change_driver(table: Table, name: str | None = None, character: str | None = None) -> None:
    """An empty place takes a driving check; a driver hands over with no roll."""
    game, ref = table.game, table.ref
    newcomer = find(table, character, Character) if character else own(table, None, Character)
    vehicle = find(table, name, Vehicle) if name else game.carrier(newcomer)
    if not isinstance(vehicle, Vehicle):
        raise Refusal(f"{newcomer.name} is not aboard a vehicle: /move there first.")
    if newcomer.aboard != vehicle.id:
        table.limit(newcomer, f"{newcomer.name} is not aboard {vehicle.name}: /move there first")
    if vehicle.wrecked:
        raise Refusal(f"{vehicle.name} is {vehicle.state.lower()}, and cannot be driven.")
    if newcomer.id == vehicle.driver:
        raise Refusal(f"{newcomer.name} is already driving: to hand over, name the new driver.")
    _require_free(table, newcomer)
    require_able(newcomer, "act")
    driver = game.character(vehicle.driver)
    if driver is not None and not senseless(driver):
        if not controls(table, driver):
            raise Refusal(
                f"{vehicle.name} has a driver, who must hand over or be pinned: /grapple."
            )
        ref.begin(f"{driver.name} hands over {vehicle.name}", vehicle, driver, newcomer)
    else:
        require_control(table, newcomer)
        ref.begin(
            f"{newcomer.name} reaches for {vehicle.name}'s {vehicle.device.name}", newcomer, vehicle
        )
        if not driving_check(table, vehicle, newcomer):
            ref.state(newcomer, "no grip")
            return
    riding.seat(game, vehicle, newcomer, ref)


def repair(
    table: Table, name: str | None, part: str | None, days: int, character: str | None
) -> None:
    """Each day is a Craft check: 10 hit points, or 5 on a failure."""
    vehicle = own(table, name, Vehicle)
    worker = own(table, character, Character) if character else None
    if worker is not None:
        require_able(worker, "act")
    fitting = targets.fitting_called(vehicle, part or targets.STRUCTURE)
    thing = fitting or vehicle
    if vehicle.gone:
        raise Refusal(f"{vehicle.name} is {vehicle.state.lower()}, and beyond repair.")
    if not thing.damage and not (fitting and fitting.disabled):
        raise Refusal(f"{vehicle.name} has no damage there to repair.")
    if table.game.encounter is not None:
        table.limit(vehicle, "A repair takes a day, which an encounter does not have")
    passage = table.ref.begin("", vehicle, *filter(None, [worker]))
    craft = skill_modifiers(worker, "craft") if worker else [Modifier(NAMELESS_CRAFT)]
    spent = mended = 0
    while spent < days and (not spent or mended < thing.damage):
        spent += 1
        mended += HP_A_DAY[table.ref.check(worker or vehicle, "Craft", REPAIR_DC, *craft)]
    passage.title = f"{vehicle.name} has {counted(spent, 'day')} of repairs"
    targets.repair(vehicle, fitting, mended, table.ref)


def _add(
    table: Table,
    name: str,
    kind: str,
    plan: Plan,
    terms: Terms,
    driver: str | None,
    team: str | None,
) -> Vehicle:
    usual_team = str(plan.horses) if plan.propulsion is Drive.PULLED else None
    make = partial(design.build, kind=kind, plan=plan)
    return put_on_the_road(table, name, make, terms, driver, team or usual_team)


def put_on_the_road(
    table: Table,
    name: str,
    make: Callable[[Id, str], Vehicle],
    terms: Terms,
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
        _require_free(table, at_the_reins)
        relieve(at_the_reins, "overboard")
        at_the_reins.aboard, at_the_reins.square, vehicle.driver = vehicle.id, "", at_the_reins.id
    if vehicle.element is Element.WATER:
        table.aside(
            vehicle,
            "As a vehicle it has hit points only: /ship add is the one with flooding and fire.",
        )
    return vehicle


def _require_free(table: Table, character: Character) -> None:
    """Fit to pull or drive, and in no harness."""
    if character.down:
        raise Refusal(f"{character.name} is {character.state.lower()}.")
    if riding.is_hitched(table.game, character):
        raise Refusal(f"{character.name} is already pulling a vehicle.")


def _horses(table: Table, vehicle: Vehicle, count: int) -> list[Character]:
    """They are grouped under their vehicle, and leave the game with it."""
    called = f"{vehicle.name[: LONGEST_NAME - 14].replace(',', '')} horse"
    terms = Terms(count=count, visibility=vehicle.visibility)
    name = free_name(table.game, called, count)
    horses = enlist(table, name, terms, lambda number, each: create(number, each, HORSE))
    for horse in horses:
        horse.speed, horse.group, horse.side = HORSE_SPEED, vehicle.id, vehicle.side
    return horses

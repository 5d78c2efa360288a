"""/grapple: grabs and pins, seizing a driver's place, and harpooned monsters."""

from enum import StrEnum

from rules.actions.control import note_turn, own
from rules.actions.lookup import ANYONE, find
from rules.actions.table import Table
from rules.characters.character import Character, Condition
from rules.characters.checks import ability_modifiers, cmb, cmd
from rules.characters.conditions import afflict, require_able
from rules.characters.figures import Ability
from rules.characters.offense import attack_modifiers
from rules.core.events import Goal
from rules.dice import Modifier
from rules.encounter import aboard, cords, riding
from rules.encounter.aftermath import let_go
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.ships.water import founder
from rules.vehicles.vehicle import Vehicle

AGAINST_CORDS = {"break free": -5, "drag under": -10}


class Hold(StrEnum):
    GRAB = "grab"
    PIN = "pin"
    BREAK_FREE = "break free"
    LET_GO = "let go"
    SEIZE = "seize"
    DRAG_UNDER = "drag under"


def grapple(table: Table, target: str, attacker: str | None, hold: Hold | None) -> None:
    """With no action named, the next one: grab, then pin, then seize; or break free."""
    other = find(table, target, *ANYONE)
    if isinstance(other, Vehicle):
        driver = table.game.character(other.driver)
        if driver is None or driver.hidden:
            raise Refusal(f"{other.name} has no driver to grapple: see /vehicle driver.")
        other = driver
    actor = own(table, attacker, Character, but=[other])
    if actor is other:
        raise Refusal(f"{actor.name} cannot grapple itself.")
    require_able(actor, "act")
    note_turn(table, actor)
    if isinstance(other, Ship):
        _against_cords(table, actor, other, hold or Hold.BREAK_FREE)
    elif other.dead:
        raise Refusal(f"{other.name} is already dead.")
    else:
        _wrestle(table, actor, other, hold or _next_hold(table, actor, other))


def _next_hold(table: Table, actor: Character, other: Character) -> Hold:
    if other.holding == actor.id:
        return Hold.BREAK_FREE
    if actor.holding != other.id:
        return Hold.GRAB
    return Hold.SEIZE if other.has("pinned") and _driven_by(table, other) else Hold.PIN


def _wrestle(table: Table, actor: Character, other: Character, hold: Hold) -> None:
    game, ref = table.game, table.ref
    if hold is Hold.DRAG_UNDER:
        raise Refusal("Only a ship can be dragged under.")
    holder, held = (other, actor) if hold is Hold.BREAK_FREE else (actor, other)
    if hold is not Hold.GRAB and holder.holding != held.id:
        raise Refusal(f"{holder.name} has no hold on {held.name}: a grab comes first.")
    if hold is Hold.LET_GO:
        ref.begin(f"{actor.name} lets go of {other.name}", None, other, actor)
        let_go(game, actor, ref)
    elif hold is Hold.SEIZE:
        _seize(table, actor, other)
    elif hold is Hold.BREAK_FREE:
        if _manoeuvre(table, actor, other, "breaks free of", "fails to break free of"):
            let_go(game, other, ref)
    elif hold is Hold.PIN:
        if _manoeuvre(table, actor, other, "pins", "fails to pin"):
            afflict(other, Condition(name="pinned"), ref)
    else:
        _grab(table, actor, other)


def _grab(table: Table, actor: Character, other: Character) -> None:
    """A creature holds one other at a time."""
    require_able(actor, "attack")
    if gap := aboard.out_of_reach(table.game, actor, other):
        table.limit(actor, gap)
    if not _manoeuvre(table, actor, other, "grabs", "fails to grab"):
        return
    if actor.holding not in (None, other.id):
        let_go(table.game, actor, table.ref)
    actor.holding = other.id
    for each in (other, actor):
        afflict(each, Condition(name="grappled"), table.ref)


def _manoeuvre(table: Table, actor: Character, other: Character, wins: str, loses: str) -> bool:
    """d20 + CMB against CMD. Being in the grapple is no penalty to either."""
    passage = table.ref.begin("", None, other, actor)
    penalties = attack_modifiers(actor, melee=True)
    modifiers = [Modifier(cmb(actor), "CMB"), *(m for m in penalties if m.reason != "grappled")]
    goal = Goal("CMD", cmd(other), owner=other.who)
    won = table.ref.check(actor, "Grapple", goal, *modifiers, save=True)
    passage.title = f"{actor.name} {wins if won else loses} {other.name}"
    return won


def _seize(table: Table, actor: Character, driver: Character) -> None:
    vehicle = _driven_by(table, driver)
    if vehicle is None:
        raise Refusal(f"{driver.name} is not driving anything.")
    if not driver.has("pinned"):
        raise Refusal(f"{driver.name} must be pinned before their place can be seized.")
    if actor.aboard != vehicle.id:
        raise Refusal(f"{actor.name} must /move aboard {vehicle.name} to drive it.")
    table.ref.begin(
        f"{actor.name} seizes {vehicle.name} from {driver.name}", actor, driver, vehicle
    )
    let_go(table.game, actor)
    riding.seat(table.game, vehicle, actor, table.ref)


def _driven_by(table: Table, driver: Character) -> Vehicle | None:
    return next((each for each in table.game.vehicles if each.driver == driver.id), None)


def _against_cords(table: Table, monster: Character, ship: Ship, hold: Hold) -> None:
    """Its Strength against the ship's size check. It wins ties, as the one acting."""
    game, ref = table.game, table.ref
    if hold not in AGAINST_CORDS:
        raise Refusal("Against a ship, a harpooned creature can break free or drag it under.")
    if ship not in cords.holders(game, monster):
        raise Refusal(f"No harpoon of {ship.name}'s is in {monster.name}.")
    passage = ref.begin("", ship, monster)
    strength = ability_modifiers(monster, Ability.STRENGTH)
    effort = Modifier(AGAINST_CORDS[hold], hold.value)
    pull = ref.roll(monster, "Strength", *strength, effort, cords.drag(game, ship, monster))
    weight = ref.roll(ship, "Size check", Modifier(ship.size, "size"))
    won = pull.roll.total >= weight.roll.total
    weight.verdict = "beaten" if won else "it holds"
    if hold is Hold.BREAK_FREE:
        passage.title = (
            f"{monster.name} {'breaks' if won else 'fails to break'} free of {ship.name}"
        )
    else:
        passage.title = f"{monster.name} {'drags' if won else 'fails to drag'} {ship.name} under"
    if won and hold is Hold.BREAK_FREE:
        cords.release(game, ship, monster)
    elif won:
        founder(ship, ref)

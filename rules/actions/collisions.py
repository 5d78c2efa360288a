"""/vehicle overrun, bull-rush and ram."""

from rules.actions.aiming import aim, land
from rules.actions.control import own
from rules.actions.lookup import ANYONE, find, known
from rules.actions.table import Table
from rules.actions.wheel import driver_of
from rules.characters import checks
from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict
from rules.core.blows import Blow, Harm, Source
from rules.core.events import Goal
from rules.core.names import candidates, clean_name, fold, words
from rules.dice import Expression, Modifier, Roll, Term
from rules.encounter import riding
from rules.game import Fighter
from rules.refusal import Refusal, quoted
from rules.ships.ship import Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle

FITTED_RAM_DICE = 2
SOLID_HARDNESS = 5
WALL_HARDNESS = 8
WALLS = ("wall", "tree", "rock", "cliff", "gate", "door", "building")


def overrun(table: Table, target: str, name: str | None = None, bonus: int = 0) -> None:
    vehicle, other, margin = _manoeuvre(table, target, name, bonus, "overruns", "fails to overrun")
    if margin < 0:
        return
    dice = vehicle.ramming + FITTED_RAM_DICE * vehicle.fitted_ram
    _run_into(table, vehicle, other, Term(dice, 8, times=2 if margin >= 5 else 1))
    if margin >= 5 and isinstance(other, Character):
        afflict(other, Condition(name="prone"), table.ref)
    if margin >= 10 and isinstance(other, Vehicle):
        table.ref.state(other, "knocked over")
        if other.speed:
            riding.sudden_stop(table.game, other, table.ref)


def bull_rush(
    table: Table, target: str, name: str | None = None, bonus: int = 0, *, damage: bool = True
) -> None:
    vehicle, other, margin = _manoeuvre(table, target, name, bonus, "bull rushes", "fails to shift")
    if margin >= 0:
        table.ref.state(other, f"pushed {5 + 5 * (margin // 5)} ft")
    if margin >= 5 and damage:
        _run_into(table, vehicle, other, Term(vehicle.ramming, 8))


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
    """No roll: the target takes the ramming dice, and the vehicle half of them."""
    described = (hardness, hp, obstacle) != (None, None, None)
    other = None if _is_wall(table, target, described=described) else find(table, target, *ANYONE)
    if part is not None and not isinstance(other, Ship):
        raise Refusal("Only a ship can be rammed in a chosen part.")
    if other is None:
        _ram_wall(table, _moving(table, name), clean_name(target), hardness, hp, obstacle)
        return
    if described:
        raise Refusal(f"{other.name} is no wall: leave out hardness, hp and obstacle.")
    vehicle = _moving(table, name, other)
    if not isinstance(other, Ship) and other.size.steps < vehicle.size.steps:
        raise Refusal(f"{other.name} is smaller than {vehicle.name}: overrun or bull rush it.")
    table.ref.begin(f"{vehicle.name} rams {other.name}", other, vehicle)
    _recoil(table, vehicle, _run_into(table, vehicle, other, Term(vehicle.ramming, 8), part))


def _is_wall(table: Table, target: str, *, described: bool) -> bool:
    """`wall` is a wall even with a Wallace in the game, but a combatant's whole name is theirs."""
    meant = candidates(target, known(table, *ANYONE))
    if fold(target) in map(fold, meant):
        return False
    if meant:
        return fold(target) in WALLS
    if not (described or any(word.removesuffix("s") in WALLS for word in words(target))):
        raise Refusal(f"Nobody here is called {quoted(target)}: for an object, give its hardness.")
    return True


def _ram_wall(
    table: Table,
    vehicle: Vehicle,
    wall: str,
    hardness: int | None,
    hp: int | None,
    obstacle: int | None,
) -> None:
    """With no hit points given, it survives whatever hits it."""
    ref, hardness = table.ref, WALL_HARDNESS if hardness is None else hardness
    if hardness < SOLID_HARDNESS:
        raise Refusal(f"A solid object has hardness {SOLID_HARDNESS} or more; less is no obstacle.")
    article = "" if words(wall)[0] in {"a", "an", "the"} else "the "
    ref.begin(f"{vehicle.name} rams {article}{wall}", vehicle)
    impact = ref.roll(vehicle, "Ramming", dice=Expression.of(vehicle.ramming, 8))
    taken = max(0, impact.roll.total - hardness)
    impact.verdict = f"{taken} past hardness {hardness}"
    _recoil(table, vehicle, impact.roll.total)
    if hp is not None and taken >= hp:
        ref.state(vehicle, "it breaks through")
    elif vehicle.speed:
        riding.sudden_stop(table.game, vehicle, ref, obstacle)


def _moving(table: Table, name: str | None, *but: Fighter) -> Vehicle:
    """One that is out of control still runs into things."""
    vehicle = own(table, name, Vehicle, but=but)
    if vehicle in but:
        raise Refusal(f"{vehicle.name} cannot run into itself.")
    for other in but:
        if other.id in vehicle.team:
            raise Refusal(f"{other.name} is pulling {vehicle.name}.")
        if (carrier := table.game.carrier(other)) is not other and not carrier.hidden:
            raise Refusal(f"{other.name} is aboard {carrier.name}, and not in the way.")
    if vehicle.gone:
        raise Refusal(f"{vehicle.name} is {vehicle.state.lower()}.")
    if not table.caller.gm:
        driver_of(table, vehicle)
    if not vehicle.speed:
        table.limit(vehicle, f"{vehicle.name} is at rest, and must be moving to hit anything")
    return vehicle


def _manoeuvre(
    table: Table, target: str, name: str | None, bonus: int, wins: str, loses: str
) -> tuple[Vehicle, Fighter, int]:
    """d20 + CMB against CMD, and the margin. A natural 20 succeeds, and a natural 1 fails."""
    game, other = table.game, find(table, target, *ANYONE)
    vehicle = _moving(table, name, other)
    if isinstance(other, Ship) or other.size.steps >= vehicle.size.steps:
        raise Refusal(f"{other.name} is too big for that: {vehicle.name} can only /vehicle ram it.")
    aim(table, other, None)
    if isinstance(other, Character):
        goal = Goal("CMD", checks.cmd(other), owner=other.who)
    else:
        theirs = riding.handling(game, other)
        goal = Goal("CMD", driving.cmd(other, theirs), owner=theirs.secret_of or other.who)
    passage = table.ref.begin("", other, vehicle)
    handling = riding.handling(game, vehicle)
    modifiers = Modifier(driving.cmb(vehicle, handling), "CMB"), Modifier(bonus, "bonus")
    check = table.ref.roll(handling.secret_of or vehicle, "Manoeuvre", *modifiers)
    margin = check.roll.total - goal.number
    margin = {1: -1, 20: max(0, margin)}.get(check.roll.natural, margin)
    check.goal, check.verdict = goal, "success" if margin >= 0 else "failure"
    passage.title = f"{vehicle.name} {wins if margin >= 0 else loses} {other.name}"
    return vehicle, other, margin


def _run_into(
    table: Table, vehicle: Vehicle, other: Fighter, dice: Term, part: str | None = None
) -> int:
    where = aim(table, other, part)
    impact = table.ref.dice.roll(Expression((dice,)))
    land(table, where, Blow((Harm(impact),), Source.RAM, vehicle.size, dealer=vehicle.who))
    return impact.total


def _recoil(table: Table, vehicle: Vehicle, dealt: int) -> None:
    if vehicle.fitted_ram:
        table.ref.note(vehicle, "Its ram spares it the recoil.")
    else:
        # Not `land`: a wall must have its say in the stop, even if this destroys the vehicle.
        aim(table, vehicle, None).target.suffer(Blow((Harm(Roll.flat(dealt // 2)),)), table.ref)

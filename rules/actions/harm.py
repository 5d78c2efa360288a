"""/damage and /heal: hit points changed by hand."""

from rules.actions.aiming import aim, land
from rules.actions.lookup import ANYONE, find_many
from rules.actions.strikes import read_damage
from rules.actions.table import Table
from rules.characters import wounds
from rules.characters.character import Character
from rules.characters.conditions import relieve
from rules.core.blows import Blow, Energy, Harm, Source
from rules.core.names import fold, pick
from rules.core.sizes import Size
from rules.dice import Expression, Roll, parse
from rules.game import Fighter
from rules.refusal import Refusal, listed
from rules.ships import mending
from rules.ships.ship import PoolHull, Ship
from rules.vehicles import targets as coachwork
from rules.vehicles.vehicle import Vehicle

_WEAPONS = (Source.MELEE, Source.RANGED, Source.LIGHT_SIEGE, Source.HEAVY_SIEGE, Source.GREEN_FIRE)
SOURCES = {source.value: (source, Size.MEDIUM) for source in _WEAPONS}
SOURCES |= {size.value: (Source.MELEE, size) for size in Size}


def damage(
    table: Table,
    target: str,
    amount: str,
    *,
    part: str | None = None,
    source: str | None = None,
    energy: Energy | None = None,
    strength: int | None = None,
) -> None:
    """A blow with no attack roll. Several targets share one damage roll."""
    table.require_gm("deal damage by hand")
    targets = find_many(table, target, *ANYONE)
    if len(targets) > 1:
        targets = [each for each in targets if not each.gone] or targets
    expression, typed_energy = read_damage(amount)
    if energy and typed_energy not in (None, energy):
        raise Refusal(f"The amount says {typed_energy} and the energy says {energy}: choose one.")
    energy = energy or typed_energy
    dealt_by, size = pick(source or "melee", SOURCES, "source of damage")
    if strength is not None and (dealt_by is not Source.MELEE or energy):
        table.aside(None, "That Strength is not used: it counts only in melee, with no energy.")
    roll = _roll_for(table, targets, "Damage", expression)
    harms = (Harm(roll, energy),)
    blow = Blow(harms, dealt_by, size, 10 if strength is None else strength)
    for each in targets:
        where = aim(table, each, part, fire=energy is Energy.FIRE)
        table.ref.begin(f"{where.at.name} is hit", where.at)
        land(table, where, blow)


def heal(table: Table, target: str, amount: str, part: str | None, *, magic: bool) -> None:
    targets = find_many(table, target, *ANYONE)
    if not all(isinstance(each, Character) for each in targets):
        table.require_gm("repair a ship or vehicle by hand")
    everything = fold(amount) in {"all", "full"}
    if everything:
        table.require_gm("restore everything at once")
    alone = targets[0] if len(targets) == 1 else None
    creatures = all(isinstance(each, Character) for each in targets)
    verb = "restored" if everything and not part else "healed" if creatures else "repaired"
    whom = listed((each.name for each in targets), most=4)
    table.ref.begin(f"{whom} {'is' if alone else 'are'} {verb}", alone, *targets)
    points = None if everything else _healing(table, parse(amount))
    for each in targets:
        if isinstance(each, Character):
            _heal_creature(table, each, points, part, magic=magic)
        elif isinstance(each, Ship):
            _mend_ship(table, each, points, part)
        else:
            _mend_vehicle(table, each, points, part)


def _healing(table: Table, expression: Expression) -> int:
    if not any(term.sides for term in expression.terms):
        return _positive(expression)
    return max(0, table.ref.roll(None, "Healing", dice=expression).roll.total)


def _roll_for(table: Table, targets: list[Fighter], label: str, expression: Expression) -> Roll:
    """One target's line shows the dice; several get a line for the roll that they share."""
    if not any(term.sides for term in expression.terms):
        return Roll.flat(_positive(expression))
    if len(targets) == 1:
        return table.ref.dice.roll(expression)
    table.ref.begin(
        f"One blow at {listed((each.name for each in targets), most=4)}", None, *targets
    )
    return Roll.flat(max(0, table.ref.roll(None, label, dice=expression).roll.total))


def _positive(expression: Expression) -> int:
    if expression.highest < 0:
        raise Refusal(
            "An amount cannot be negative: /damage takes hit points and /heal gives them."
        )
    return expression.highest


def _heal_creature(
    table: Table, character: Character, points: int | None, part: str | None, *, magic: bool
) -> None:
    if part is not None:
        raise Refusal(f"{character.name} is a creature, and has no parts to heal.")
    if points is None:
        wounds.heal(character, character.max_hp - character.hp, table.ref, magic=True)
        relieve(character, "sickened", table.ref)
    elif character.dead:
        raise Refusal(f"{character.name} is dead: only the GM's amount:all brings anyone back.")
    else:
        wounds.heal(character, points, table.ref, magic=magic)


def _mend_ship(table: Table, ship: Ship, points: int | None, part: str | None) -> None:
    if points is None and part is None:
        mending.restore(ship)
        mending.recruit(ship)
        table.cards.append(ship.id)
        return
    if ship.sunk or (ship.foundering and isinstance(ship.hull, PoolHull)):
        raise Refusal(f"{ship.name} is {ship.state.lower()}: only amount:all can restore it.")
    if points == 0:
        raise Refusal("An amount of 0 repairs nothing.")
    worst, *others = mending.worst_first(ship, part or "hull")
    mending.mend(ship, worst, points, table.ref)
    if not table.ref.passages[-1].events:
        called = worst.kind if others else worst.name
        raise Refusal(f"{ship.name} has no damage to its {called}: name another part.")


def _mend_vehicle(table: Table, vehicle: Vehicle, points: int | None, part: str | None) -> None:
    if points is not None and vehicle.gone:
        raise Refusal(f"{vehicle.name} is beyond repair: only amount:all can restore it.")
    fittings = [coachwork.fitting_called(vehicle, part) if part else None]
    if points is None and part is None:
        fittings += filter(None, (vehicle.propulsion, vehicle.device))
        vehicle.crew = max(vehicle.crew, vehicle.crew_needed)
    for fitting in fittings:
        amount = (fitting or vehicle).damage if points is None else points
        coachwork.repair(vehicle, fitting, amount, table.ref)

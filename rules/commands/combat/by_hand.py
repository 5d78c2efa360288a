"""/damage and /heal: hit points changed by hand."""

from copy import deepcopy

from msgspec.structs import replace

from rules.characters import wounds
from rules.characters.character import Character
from rules.characters.conditions import cure, has_readied, hindrance, require_able
from rules.characters.figures import Cure
from rules.commands.lookup import ANYONE, find_many, mark_of, those_left
from rules.commands.table import Show, Table
from rules.core.blows import Blow, Energy, Harm, Source, by_kind
from rules.core.names import fold, pick
from rules.core.record import LARGEST
from rules.core.sizes import Size
from rules.core.words import names
from rules.dice import Expression, Roll, parse
from rules.encounter.turns import order
from rules.game import Fighter
from rules.moves.combat.aiming import aim, land
from rules.moves.combat.guests import tell_unknown_types
from rules.refusal import Refusal
from rules.ships import mending
from rules.ships.hull_rules import rules_of
from rules.ships.parts import read_part
from rules.ships.ship import Ship
from rules.vehicles.targets import fitting_called, repair
from rules.vehicles.vehicle import Vehicle
from rules.weapons.damage_text import read_amount, read_damage
from rules.weapons.qualities import PAST_ARMOR, edges_of, enhanced, enhancement_of, makes_of
from rules.weapons.totals_text import Dealt, read_dealt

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
    weapon: str | None = None,
) -> None:
    """Deals a blow with no attack roll. Several targets share one damage roll."""
    guest = _guest_of(table)
    targets = those_left(find_many(table, target, *ANYONE))
    if guest is None:
        dealt = Dealt(read_amount(amount), read_damage(amount).edges)
    else:
        dealt = read_dealt(amount)
        tell_unknown_types(guest, dealt, table.ref)
    first, *more = dealt.parts
    if energy and first.energy not in (None, energy):
        raise Refusal(f"The amount says {first.energy} and the energy says {energy}: choose one.")
    energy = energy or first.energy
    dealt_by, size = pick(source or "melee", SOURCES, "source of damage")
    if strength is not None and (dealt_by is not Source.MELEE or energy):
        table.ref.aside(None, "That Strength is not used: it counts only in melee, with no energy.")
    parts = by_kind([replace(first, energy=None if first.special else energy), *more])
    if len(targets) > 1 and any(term.sides for each in parts for term in each.dice.terms):
        table.ref.begin(None, "One blow at {}", names(targets, most=4))
    called = weapon or ""
    blow = Blow(
        tuple(Harm(_roll_for(table, targets, e.dice), e.energy, special=e.special) for e in parts),
        dealt_by,
        size,
        10 if strength is None else strength,
        adamantine="adamantine" in called.lower() or "adamantine" in dealt.qualities,
        qualities=(
            *dealt.qualities,
            *[PAST_ARMOR] * (guest is not None),
            *makes_of(called),
            *enhanced(enhancement_of(called)),
            *edges_of(called),
        ),
    )
    for each in targets:
        mark = mark_of(table, each, part)
        where = aim(table.game, mark, fire=energy is Energy.FIRE, limits=table.limits)
        if guest is None:
            table.ref.begin(where.at, "{} is hit", where.at)
        else:
            table.ref.begin(where.at, "{} deals damage to {}", guest, where.at)
        land(table.game, where, blow, table.ref)
    if guest and (order.has_the_turn(table.game, guest) or has_readied(guest)):
        guest.spent.action = guest.spent.action or "attacked"


def _guest_of(table: Table) -> Character | None:
    """In whose name a player deals damage: their guest whose turn it is, or else their first."""
    if table.caller.gm:
        return None
    theirs = [each for each in table.game.guests_of(table.caller.id) if not each.hidden]
    if not theirs:
        table.require_gm("deal damage by hand, unless you play a guest")
    guest = max(theirs, key=lambda e: (not hindrance(e, "act"), order.has_the_turn(table.game, e)))
    require_able(guest, "act")
    return guest


def lend_hp(table: Table, target: str, amount: str) -> None:
    targets = those_left(find_many(table, target, Character))
    table.ref.begin(
        targets[0] if len(targets) == 1 else None, "{} {is|are} fortified", names(targets)
    )
    points = _healing(table, [*targets], parse(amount))
    for each in targets:
        if each.dead:
            raise Refusal(f"{each.name} is dead: only the GM's amount:all brings anyone back.")
        each.rule_set.keeper.lend_hp(each, points, table.ref)


def heal(table: Table, target: str, amount: str, part: str | None, *, magic: bool) -> Show:
    targets = find_many(table, target, *ANYONE)
    if not all(isinstance(each, Character) for each in targets):
        table.require_gm("repair a ship or vehicle by hand")
    everything = fold(amount) in {"all", "full"}
    if everything:
        table.require_gm("restore everything at once")
    else:
        targets = those_left(targets)
    alone = targets[0] if len(targets) == 1 else None
    creatures = all(isinstance(each, Character) for each in targets)
    verb = "restored" if everything and not part else "healed" if creatures else "repaired"
    table.ref.begin(alone, "{} {is|are} {}", names(targets, most=4), verb)
    points = None if everything else _healing(table, targets, parse(amount))
    for each in targets:
        if isinstance(each, Character):
            _heal_creature(table, each, points, part, magic=magic)
        elif isinstance(each, Ship):
            _mend_ship(table, each, points, part)
        else:
            _mend_vehicle(table, each, points, part)
    restored = [each.id for each in targets if isinstance(each, Ship) and everything and not part]
    return Show(cards=restored)


def _healing(table: Table, targets: list[Fighter], expression: Expression) -> int:
    if not any(term.sides for term in expression.terms):
        return _positive(expression)
    return max(0, table.ref.roll(_witness(targets), "Healing", dice=expression).roll.total)


def _roll_for(table: Table, targets: list[Fighter], expression: Expression) -> Roll:
    """Rolls damage. One target's line shows the dice; several get a line for their one roll."""
    if not any(term.sides for term in expression.terms):
        return Roll.flat(_positive(expression))
    if len(targets) == 1:
        return table.ref.dice.roll(expression)
    return Roll.flat(
        max(0, table.ref.roll(_witness(targets), "Damage", dice=expression).roll.total)
    )


def _witness(targets: list[Fighter]) -> Fighter | None:
    """Whose secret a roll is: the first target's, if all are hidden."""
    return targets[0] if all(each.hidden for each in targets) else None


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
        character.seared, character.limb_damage = False, {}
        wounds.restore_abilities(character, LARGEST, table.ref)
        needed = max(character.max_hp - character.hp, character.nonlethal)
        wounds.heal(character, needed, table.ref, magic=True)
        cure(character, Cure.RESTORING, table.ref)
    elif character.dead:
        raise Refusal(f"{character.name} is dead: only the GM's amount:all brings anyone back.")
    else:
        wounds.heal(character, points, table.ref, magic=magic)


def _mend_ship(table: Table, ship: Ship, points: int | None, part: str | None) -> None:
    if points is None and part is None:
        mending.restore(ship)
        mending.recruit(ship)
        return
    if rules_of(ship).is_past_mending():
        raise Refusal(f"{ship.name} is {ship.state.lower()}: only amount:all can restore it.")
    if points == 0:
        raise Refusal("An amount of 0 repairs nothing.")
    worst, *others = mending.worst_first(ship, read_part(ship, part or "hull"))
    before = deepcopy(ship)
    mending.mend(ship, worst, points, table.ref)
    if ship == before:
        called = worst.kind if others else worst.name
        raise Refusal(f"{ship.name} has no damage to its {called}: name another part.")


def _mend_vehicle(table: Table, vehicle: Vehicle, points: int | None, part: str | None) -> None:
    if points is not None and vehicle.gone:
        raise Refusal(f"{vehicle.name} is beyond repair: only amount:all can restore it.")
    fittings = [fitting_called(vehicle, part) if part else None]
    if points is None and part is None:
        fittings += filter(None, (vehicle.propulsion, vehicle.device))
        vehicle.crew = max(vehicle.crew, vehicle.crew_needed)
    for fitting in fittings:
        amount = (fitting or vehicle).damage if points is None else points
        repair(vehicle, fitting, amount, table.ref)

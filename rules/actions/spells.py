"""/cast: an area or a spell. One damage roll serves every creature and part in it."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.actions.aiming import HAND_HP, Hands, aim, land
from rules.actions.control import note_turn, own
from rules.actions.lookup import ANYONE, find_many
from rules.actions.strikes import read_damage
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import Save, saves
from rules.characters.conditions import require_able, senseless
from rules.characters.wounds import wound
from rules.core.blows import HALF, WHOLE, Blow, Energy, Harm
from rules.core.sizes import Size
from rules.dice import Expression, Modifier, Roll
from rules.encounter import aboard, riding
from rules.encounter.aftermath import settle
from rules.game import Fighter
from rules.refusal import Refusal, listed
from rules.ships import areas, fire
from rules.ships.deck import distance
from rules.ships.parts import Kind, Part, aim_at, is_gone, part_called, read_part, square_under
from rules.ships.ship import SectionHull, Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle

USUAL_DC = 14
FEWEST_DICE, MOST_DICE = 5, 10
BURST_FEET = 20


class Effect(StrEnum):
    FIREBALL = "fireball"
    LIGHTNING_BOLT = "lightning bolt"
    QUENCH = "quench"
    CREATE_WATER = "create water"
    ALCHEMISTS_FIRE = "alchemist's fire"


BLASTS = {Effect.FIREBALL: Energy.FIRE, Effect.LIGHTNING_BOLT: Energy.LIGHTNING}


class Spell(Struct, kw_only=True):
    """The options of /cast."""

    effect: Effect | None = None
    amount: str | None = None
    energy: Energy | None = None
    save: str | None = None  # a Save for half, or `none`
    dc: int | None = None
    part: str | None = None
    radius: int | None = None


class Area(Struct):
    ship: Ship
    centre: Part
    squares: list[str]


def cast(table: Table, target: str, caster_name: str | None, spell: Spell) -> None:
    targets = find_many(table, target, *ANYONE)
    caster = _caster(table, caster_name)
    if spell.effect not in {None, *BLASTS} and any(
        (spell.amount, spell.energy, spell.save, spell.dc)
    ):
        raise Refusal(f"{str(spell.effect).capitalize()} takes no amount, energy, save or dc.")
    what = spell.effect or ("a spell" if caster else "an effect")
    verb = "throws" if spell.effect is Effect.ALCHEMISTS_FIRE else "casts"
    deed = f"{caster.name} {verb} {what}" if caster else what.capitalize()
    whom = listed((each.name for each in targets), most=3)
    about = targets[0] if len(targets) == 1 else None
    table.ref.begin(f"{deed} at {whom}", about, *targets, *filter(None, [caster]))
    if spell.effect in {Effect.QUENCH, Effect.CREATE_WATER}:
        for craft in {each.id: each for each in map(table.game.carrier, targets)}.values():
            _douse(table, craft, spell)
    elif spell.effect is Effect.ALCHEMISTS_FIRE:
        for each in targets:
            _splash(table, each, spell.part)
    else:
        _blast(table, targets, caster, spell)


def _caster(table: Table, typed: str | None) -> Character | None:
    """The GM needs none: a trap or a dragon off the map will do."""
    if typed is None and table.caller.gm:
        return None
    caster = own(table, typed, Character)
    require_able(caster, "act")
    note_turn(table, caster)
    return caster


def _area(table: Table, target: Fighter, spell: Spell, usual_feet: int) -> Area | None:
    """Centred on the part named, the creature's square, or amidships. A bolt runs fore and aft."""
    ship = table.game.carrier(target)
    feet = usual_feet if spell.radius is None else spell.radius
    line = spell.effect is Effect.LIGHTNING_BOLT and spell.radius is None
    on_deck = isinstance(target, Character) and target.square and (feet or line)
    if not isinstance(ship, Ship) or not (ship is target or on_deck):
        return None
    if ship.sunk:
        raise Refusal(f"{ship.name} has sunk.")
    if spell.part is not None:
        place = read_part(ship, spell.part)  # a hole will do for the middle of an area
        centre = (
            place
            if isinstance(place, Part) and ship.is_hole(place.name)
            else aim_at(ship, spell.part)
        )
    elif isinstance(target, Character):
        centre = Part(Kind.DECK, target.square)
    else:
        whole = (square for square in ship.deck.squares if not ship.is_hole(square))
        centre = Part(Kind.DECK, next(whole, ship.deck.squares[0]))
    middle = square_under(ship, centre)
    if line:
        return Area(ship, centre, [each for each in ship.deck.squares if each[1:] == middle[1:]])
    return Area(ship, centre, ship.deck.within(middle, feet) if feet else [])


def _blast(table: Table, targets: list[Fighter], caster: Character | None, spell: Spell) -> None:
    game, ref = table.game, table.ref
    blow = _roll_blast(table, caster, spell)
    usual_feet = BURST_FEET if spell.effect is Effect.FIREBALL else 0
    found = filter(None, (_area(table, each, spell, usual_feet) for each in reversed(targets)))
    on_ships = list({area.ship.id: area for area in found}.values())[::-1]
    if not on_ships and len(targets) == 1:
        aim(table, targets[0], spell.part)  # refuses the dead, and a part of a creature
    caught: dict[int, Fighter] = {e.id: e for e in targets if not isinstance(e, Ship)}
    for area in on_ships:
        caught |= {c.id: c for c in game.aboard(area.ship) if c.square in area.squares}
    for each in targets:
        if isinstance(each, Vehicle) and (spell.radius or usual_feet):
            caught |= {c.id: c for c in (*game.aboard(each), *riding.team_of(game, each))}
    for victim in caught.values():
        if not victim.gone:
            ref.begin(victim.name, victim)
            _suffer(table, victim, blow, spell)
    for area in on_ships:
        ref.begin(area.ship.name, area.ship)
        _sweep(table, area, blow, spell)
    settle(game, ref)


def _roll_blast(table: Table, caster: Character | None, spell: Spell) -> Blow:
    energy = spell.energy or (BLASTS.get(spell.effect) if spell.effect else None)
    if spell.amount is not None:
        dice, typed_energy = read_damage(spell.amount)
        energy = spell.energy or typed_energy or energy
    elif spell.effect is not None:
        dice = Expression.of(max(FEWEST_DICE, min(MOST_DICE, caster.level if caster else 0)), 6)
    else:
        raise Refusal("Choose an effect, or give an amount such as 6d6.")
    rolled = any(term.sides for term in dice.terms)
    penalty = Modifier(-caster.wound_step if caster and rolled else 0, "wounds")
    label = f"{energy or ''} damage".strip().capitalize()
    total = table.ref.roll(caster, label, penalty, dice=dice).roll.total
    harm = Harm(Roll.flat(max(1 if penalty.value else 0, total)), energy)
    return Blow((harm,), size=caster.size if caster else Size.MEDIUM)


def _suffer(table: Table, victim: Fighter, blow: Blow, spell: Spell) -> None:
    """A save is for half. Evasion makes that nothing, for a creature that can move."""
    usual = Save.REFLEX if spell.effect or spell.dc else None
    save = usual if spell.save is None else None if spell.save == "none" else Save(spell.save)
    dc, ref = spell.dc or USUAL_DC, table.ref
    if isinstance(victim, Character):
        saved = save is not None and saves(victim, save, dc, ref)
        if saved and save is Save.REFLEX and victim.evasion and not senseless(victim):
            ref.state(victim, "evades it")
        else:
            wound(victim, blow, ref, HALF if saved else WHOLE)
    elif isinstance(victim, Vehicle) and save is Save.WILL:
        ref.state(victim, "immune")
    elif isinstance(victim, Vehicle):
        handling = riding.handling(table.game, victim)
        bonus, harm = Modifier(driving.save(victim, handling)), blow.harms[0]
        saver = handling.secret_of or victim
        if save is not None and ref.check(saver, save.capitalize(), dc, bonus, save=True):
            blow = replace(blow, harms=(Harm(Roll.flat(harm.amount // 2), harm.energy),))
        aim(table, victim, spell.part).target.suffer(blow, ref)


def _sweep(table: Table, area: Area, blow: Blow, spell: Spell) -> None:
    """It fells half the hands in it, taking the crew as spread evenly over the deck."""
    ship = area.ship
    if not area.squares:
        aim(table, ship, spell.part, fire=blow.harms[0].energy is Energy.FIRE).target.suffer(
            blow, table.ref
        )
        return
    areas.sweep(ship, area.centre, area.squares, blow, table.ref)
    fallen = ship.crew.hands * len(area.squares) // len(ship.deck.squares) // 2
    if fallen and blow.harms[0].amount >= HAND_HP:
        Hands(ship).fall(fallen, table.ref)


def _splash(table: Table, target: Fighter, typed: str | None) -> None:
    """1d6 now, and 1d6 more as the next round begins."""
    where = aim(table, target, typed, fire=True)
    if isinstance(target, Ship) and isinstance(target.hull, SectionHull):
        part = aim_at(target, typed or "deck")
        if part.kind not in {Kind.WEAPON, Kind.CREW}:
            fire.splash(target, part, table.ref)
            if not is_gone(target, part):
                target.hull.lingering.append(part.name)
                table.ref.note(target, "It burns again as the next round begins.")
            return
    land(table, where, Blow((Harm(table.ref.dice.roll(aboard.D6), Energy.FIRE),)))
    if isinstance(where.at, Character):
        where.at.alight = True
        table.ref.note(where.at, "It burns again as the next round begins.")


def _douse(table: Table, ship: Fighter, spell: Spell) -> None:
    """Quench puts out all that burns in its area; create water, one section."""
    if not isinstance(ship, Ship):
        raise Refusal(f"Cast {spell.effect} at a burning ship.")
    hull = ship.sections
    alight = list(dict.fromkeys([*fire.most_urgent(ship), *hull.lingering]))
    if not alight:
        raise Refusal(f"Nothing is burning on {ship.name}.")
    centre = aim_at(ship, spell.part).name if spell.part else alight[0]
    feet = BURST_FEET if spell.radius is None else spell.radius

    def within(name: str) -> bool:
        if spell.effect is Effect.CREATE_WATER:
            return name == centre
        middle = square_under(ship, aim_at(ship, centre))
        return distance(middle, square_under(ship, part_called(ship, name))) <= feet

    if not (reached := list(filter(within, alight))):
        raise Refusal(f"Nothing is burning there: the fire is at {listed(alight, most=6)}.")
    for name in reached:
        fire.put_out(ship, name, table.ref)

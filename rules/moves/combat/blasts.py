"""A spell or an area that harms. One damage roll serves every creature and part in it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.characters.character import Character, Condition
from rules.characters.checks import Save, saves
from rules.characters.conditions import MOST_CONDITIONS, senseless
from rules.characters.states import put_on
from rules.characters.wounds import wound
from rules.core.blows import HALF, WHOLE, Blow, DamagePart, Energy, Harm
from rules.core.events import Goal, Span
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier, Roll
from rules.encounter.aftermath import settle
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat.aiming import HAND_HP, CrewTarget, Limbs, Mark, aim
from rules.moves.move import require_afloat
from rules.refusal import counted
from rules.ships import targets
from rules.ships.parts import Kind, Part, aim_at, square_under
from rules.ships.ship import Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle
from rules.weapons.qualities import SPELL

AREA_FELLS = 4  # one in so many of the hands in it: the rest are below, or find cover


class Blast(Struct, frozen=True, kw_only=True):
    damage: tuple[DamagePart, ...]
    save: Save | None  # for half the damage, and none of the condition
    dc: Goal
    condition: Condition | None = None
    largest: Size = Size.COLOSSAL  # that the condition can take
    spares: Character | None = None  # a dragon is not in its own breath
    feet: int = 0  # its radius
    line: bool = False  # it runs fore and aft instead


class Area(Struct):
    ship: Ship
    centre: Part
    squares: list[str]
    mark: Mark


def areas_of(game: Game, marks: tuple[Mark, ...], blast: Blast) -> list[Area]:
    """The area that a blast covers on each ship. It refuses a mark that cannot be struck."""
    found: dict[int, Area] = {}
    for mark in marks:
        if area := _area(game, mark, blast):
            found.setdefault(area.ship.id, area)
    if not found and len(marks) == 1:
        aim(game, marks[0])
    return list(found.values())


def strike_with_blast(
    game: Game, marks: tuple[Mark, ...], caster: Character | None, blast: Blast, ref: Referee
) -> None:
    on_ships = areas_of(game, marks, blast)
    victims = caught(game, marks, blast, on_ships)
    # A spell at one victim, whose damage no save can change, is told in one paragraph.
    headed = bool(on_ships or (blast.damage and blast.save)) or len(victims) > 1
    with ref.summing_up(Span.BLOWS, *filter(None, [caster])) as summary:
        ref.heads(summary)
        blow = _roll(caster, blast, ref, shared=headed)
        for victim in victims:
            if not victim.at.gone and (blow.harms or isinstance(victim.at, Character)):
                if headed:
                    ref.turn_to(victim.at)
                _suffer(game, victim, blow, blast, ref)
        for area in on_ships if blow.harms else []:
            ref.turn_to(area.ship)
            _sweep(game, area, blow, ref)
        settle(game, ref)


def _area(game: Game, mark: Mark, blast: Blast) -> Area | None:
    """The area on one ship, centred on the part named, the creature's square, or amidships."""
    target, spot, ship = mark.at, mark.spot, game.carrier(mark.at)
    on_deck = isinstance(target, Character) and target.square and (blast.feet or blast.line)
    if not isinstance(ship, Ship) or not (ship is target or on_deck):
        return None
    require_afloat(ship)
    if isinstance(spot, Part) and ship.is_hole(spot.name) and (blast.feet or blast.line):
        centre = spot  # a hole will do for the middle of an area
    elif isinstance(spot, Part | Kind):
        centre = aim_at(ship, spot)
    elif isinstance(target, Character):
        centre = Part(Kind.DECK, target.square)
    else:
        whole = (square for square in ship.deck.squares if not ship.is_hole(square))
        centre = Part(Kind.DECK, next(whole, ship.deck.squares[0]))
    middle = square_under(ship, centre)
    if blast.line:
        return Area(ship, centre, [s for s in ship.deck.squares if s[1:] == middle[1:]], mark)
    return Area(ship, centre, ship.deck.within(middle, blast.feet) if blast.feet else [], mark)


def caught(game: Game, marks: tuple[Mark, ...], blast: Blast, on_ships: list[Area]) -> list[Mark]:
    """Those whom a spell catches.

    Each creature and vehicle once. A burst on any part of a rig catches all of it.
    """
    struck = [m if m.at.gone else _as_struck(game, m) for m in marks if not isinstance(m.at, Ship)]
    found = {mark.at.id: mark for mark in struck}
    for area in on_ships:
        found |= {c.id: Mark(c) for c in game.aboard(area.ship) if c.square in area.squares}
    for vehicle in game.vehicles if blast.feet else []:
        rig: tuple[Fighter, ...] = (vehicle, *game.aboard(vehicle), *riding.team_of(game, vehicle))
        if any(mark.at is each for mark in struck for each in rig):
            found |= {each.id: Mark(each) for each in rig if each.id not in found}
    return [mark for mark in found.values() if mark.at is not blast.spares]


def _as_struck(game: Game, mark: Mark) -> Mark:
    """What a mark really strikes: a wagon's propulsion is a horse."""
    victim = aim(game, mark).at if isinstance(mark.at, Vehicle) else mark.at
    return mark if victim is mark.at else Mark(victim)


def _roll(caster: Character | None, blast: Blast, ref: Referee, *, shared: bool) -> Blow:
    """Rolls a blast's damage. A shared roll has its own line; any other shows where it lands."""
    harms: list[Harm] = []
    for part in blast.damage:
        rolled = any(term.sides for term in part.dice.terms) and not harms
        penalty = Modifier(-caster.wound_step if caster and rolled else 0, "wounds")
        label = f"{part.energy or part.special or ''} damage".strip().capitalize()
        least = 1 if penalty.value else 0
        if shared:
            roll = Roll.flat(
                max(least, ref.roll(caster, label, penalty, dice=part.dice).roll.total)
            )
        else:
            roll = ref.dice.roll(part.dice, penalty)
        harms.append(Harm(roll, part.energy, least, part.special))
    return Blow(
        tuple(harms),
        size=caster.size if caster else Size.MEDIUM,
        dealer=caster.who if caster and not shared else None,
        qualities=(SPELL,),
        area=bool(blast.feet or blast.line),
    )


def _strike_creature(victim: Character, blow: Blow, blast: Blast, ref: Referee) -> None:
    """Plays a blast on one creature. A save is for half, or with evasion for nothing."""
    save, too_big = blast.save, victim.size.steps > blast.largest.steps
    if too_big and not blow.harms:
        ref.state(victim, "too big to be affected")
        return
    if save is not None and _hand_over_save(victim, blow, blast, save, ref):
        if blow.harms:
            wound(victim, blow, ref)
        return
    saved = save is not None and saves(victim, save, blast.dc, ref)
    if saved and not blow.harms:
        ref.state(victim, "resists")
    elif saved and save is Save.REFLEX and victim.evasion and not senseless(victim):
        ref.state(victim, "evades it")
    elif blow.harms:
        wound(victim, blow, ref, HALF if saved else WHOLE)
    if blast.condition and not (saved or too_big or victim.dead):
        lay_on(victim, blast.condition, ref)


def lay_on(character: Character, condition: Condition, ref: Referee) -> None:
    if len(character.conditions) >= MOST_CONDITIONS and not character.has(condition.name):
        ref.note(character, "{} has too many conditions to take another.", character)
    else:
        put_on(character, replace(condition), ref)


def _hand_over_save(victim: Character, blow: Blow, blast: Blast, save: Save, ref: Referee) -> bool:
    """Tells a player who rolls their own saves what is at stake, and says whether it did."""
    stakes = ["for half"] if blow.harms else []
    if condition := blast.condition:
        span = f" for {counted(condition.rounds, 'round')}" if condition.rounds else ""
        stakes.append(f"or {condition.name}{span}")
    told = save.capitalize(), blast.dc.number, ", ".join(stakes)
    return victim.rule_set.keeper.hands_over(victim, ref, "{} DC {} {}.", *told)


def _suffer(game: Game, mark: Mark, blow: Blow, blast: Blast, ref: Referee) -> None:
    victim, save = mark.at, blast.save
    if isinstance(mark.spot, Limbs) and blow.harms and not blow.area:
        aim(game, mark).target.suffer(blow, ref)
    elif isinstance(victim, Character):
        _strike_creature(victim, blow, blast, ref)
    elif isinstance(victim, Vehicle) and save is Save.WILL:
        ref.state(victim, "immune")
    elif isinstance(victim, Vehicle):
        bonus = Modifier(driving.save(victim, riding.handling(game, victim)))
        saver = riding.roller(game, victim)
        if save is not None and ref.check(saver, save.capitalize(), blast.dc, bonus, save=True):
            halved = (replace(harm, roll=Roll.flat(harm.amount // 2)) for harm in blow.harms)
            blow = replace(blow, harms=tuple(halved))
        aim(game, mark).target.suffer(blow, ref)


def _sweep(game: Game, area: Area, blow: Blow, ref: Referee) -> None:
    """Plays a blast on a ship. The hands are taken to be spread evenly over the deck."""
    ship = area.ship
    if not area.squares:
        aim(game, area.mark, fire=blow.harms[0].energy is Energy.FIRE).target.suffer(blow, ref)
        return
    harms = [each for each in blow.harms if not each.special]
    alight = len(ship.burning)
    for harm in harms:
        targets.sweep(ship, area.centre, area.squares, replace(blow, harms=(harm,)), ref)
    ship.spent.fires_lit += max(0, len(ship.burning) - alight)
    fallen = ship.crew.hands * len(area.squares) // len(ship.deck.squares) // AREA_FELLS
    if fallen and sum(harm.amount for harm in harms) >= HAND_HP:
        CrewTarget(ship).fall(fallen, ref)

"""A spell that needs no roll to hit: whom its area catches, and one damage roll for them all."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.checks import NEAREST_OF_THREE, Save
from rules.characters.conditions import is_submerged
from rules.characters.figures import Ability
from rules.characters.spells import FullSpell, Use
from rules.characters.susceptibility import as_it_falls_on, is_of_sort, shrugs_off
from rules.core.blows import Blow, Energy, Harm
from rules.core.events import Span
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier, Roll
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard, grips
from rules.encounter.ships import boarding
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat.aiming import HAND_HP, CrewTarget, Limbs, Mark, aim
from rules.moves.combat.spell_effects import Casting
from rules.moves.move import require_afloat
from rules.ships import targets
from rules.ships.parts import Kind, Part, aim_at, square_under
from rules.ships.ship import Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle
from rules.weapons.qualities import SPELL

AREA_FELLS = 4  # one in so many of the hands in it: the rest are below, or find cover


class Area(Struct):
    ship: Ship
    centre: Part
    squares: list[str]
    mark: Mark


def areas_of(game: Game, marks: tuple[Mark, ...], spell: FullSpell) -> list[Area]:
    """The area that a spell covers on each ship. It refuses a mark that cannot be struck."""
    found: dict[int, Area] = {}
    for mark in marks:
        if area := _area(game, mark, spell):
            found.setdefault(area.ship.id, area)
    if not found and len(marks) == 1:
        aim(game, marks[0])
    return list(found.values())


def strike_with_blast(game: Game, marks: tuple[Mark, ...], casting: Casting, ref: Referee) -> None:
    caster, spell = casting.caster, casting.spell
    on_ships = areas_of(game, marks, spell)
    victims = _within_its_power(caught(game, marks, casting, on_ships), spell)
    # A spell at one victim, whose damage no save can change, is told in one paragraph.
    headed = bool(on_ships or (spell.amount and casting.save)) or len(victims) > 1
    with ref.summing_up(Span.BLOWS, *filter(None, [caster])) as summary:
        ref.heads(summary)
        blow = _roll(caster, spell, ref, shared=headed)
        for victim in victims:
            if not victim.at.gone and (blow.harms or _can_be_hindered(victim.at, spell)):
                if headed:
                    ref.turn_to(victim.at)
                _suffer(game, victim, blow, casting, ref)
        for area in on_ships if blow.harms and harms_ships(spell) else []:
            ref.turn_to(area.ship)
            _sweep(game, area, blow, ref)
        settle(game, ref)


def _can_be_hindered(victim: Fighter, spell: FullSpell) -> bool:
    """Whether a spell that deals no damage matters to it. An area passes over the fallen."""
    return isinstance(victim, Character) and not (victim.down and spell.covers_an_area)


def harms_ships(spell: FullSpell) -> bool:
    return bool(spell.amount) and not (spell.creatures_only or spell.heals or spell.life)


def _area(game: Game, mark: Mark, spell: FullSpell) -> Area | None:
    """The area on one ship, centred on the part named, the creature's square, or amidships."""
    target, spot, ship = mark.at, mark.spot, game.carrier(mark.at)
    on_deck = isinstance(target, Character) and target.square and spell.covers_an_area
    if not isinstance(ship, Ship) or not (ship is target or on_deck):
        return None
    require_afloat(ship)
    if isinstance(spot, Part) and spot.name in ship.deck and spell.covers_an_area:
        centre = spot  # even a hole will do for the middle of an area
    elif isinstance(spot, Part | Kind):
        centre = aim_at(ship, spot)
    elif isinstance(target, Character):
        centre = Part(Kind.DECK, target.square)
    else:
        whole = (square for square in ship.deck.squares if not ship.is_hole(square))
        centre = Part(Kind.DECK, next(whole, ship.deck.squares[0]))
    middle = square_under(ship, centre)
    if spell.line:
        return Area(ship, centre, [s for s in ship.deck.squares if s[1:] == middle[1:]], mark)
    return Area(ship, centre, ship.deck.within(middle, spell.radius) if spell.radius else [], mark)


def caught(
    game: Game, marks: tuple[Mark, ...], casting: Casting, on_ships: list[Area]
) -> list[Mark]:
    """Those whom a spell catches, each creature and vehicle once."""
    caster, spell = casting.caster, casting.spell
    struck = [m if m.at.gone else _as_struck(game, m) for m in marks if not isinstance(m.at, Ship)]
    found = {mark.at.id: mark for mark in struck}
    for area in on_ships:
        found |= {c.id: Mark(c) for c in game.aboard(area.ship) if c.square in area.squares}
    if spell.covers_an_area:
        inside = [mark.at for mark in found.values()]
        for each in (*_on_a_rig(game, struck, spell), *_entangled_with(game, inside, on_ships)):
            found.setdefault(each.id, Mark(each))
    if caster is None:
        return list(found.values())
    if spell.from_caster == "burst":
        return _chosen_by(game, caster, spell, found, squares=bool(on_ships))
    spared = spell.use is Use.BREATH or spell.from_caster == "cone"
    return [mark for mark in found.values() if not (spared and mark.at is caster)]


def _on_a_rig(game: Game, struck: list[Mark], spell: FullSpell) -> Iterator[Fighter]:
    """A burst on any part of a vehicle's rig catches all of it."""
    for vehicle in game.vehicles if spell.radius else []:
        rig: tuple[Fighter, ...] = (vehicle, *game.aboard(vehicle), *riding.team_of(game, vehicle))
        if any(mark.at is each for mark in struck for each in rig):
            yield from rig


def _entangled_with(game: Game, inside: list[Fighter], on_ships: list[Area]) -> Iterator[Fighter]:
    """Whoever holds or is held by a creature in an area, or has a limb across it."""
    ids = {each.id for each in inside if isinstance(each, Character)}
    squares = {(area.ship.id, square) for area in on_ships for square in area.squares}
    for holder in [each for each in game.characters if each.grips]:
        if holder.id in ids:
            yield from (e for e in grips.held_by(game, holder) if isinstance(e, Character))
        elif any(e.held in ids or (e.held, e.square) in squares for e in holder.grips):
            yield holder


def _chosen_by(
    game: Game, caster: Character, spell: FullSpell, found: dict[int, Mark], *, squares: bool
) -> list[Mark]:
    """Those in a burst around its caster, but for any whom the caster can and would leave out.

    Where there are no squares, it reaches everyone at hand.
    """
    near = [mark.at for mark in found.values()]
    if not squares:
        near = [e for e in game.characters if not aboard.out_of_reach(game, caster, e)]
    people = [e for e in near if isinstance(e, Character) and not (e.dead or is_submerged(e))]
    people = [e for e in people if is_of_sort(e, spell.only) and (spell.heals or e is not caster)]
    unwanted = [e for e in people if e.sides_with(caster) != bool(spell.heals) and not e.hidden]
    unwanted.sort(key=lambda each: (not each.down, each.hp >= each.max_hp))
    spared = {each.id for each in unwanted[: spell.spares]}
    return [Mark(each) for each in people if each.id not in spared]


def _within_its_power(victims: list[Mark], spell: FullSpell) -> list[Mark]:
    """Shares out a spell's hit dice, the weakest first. Those whom it cannot touch use none."""
    if (left := spell.hit_dice_in_all) is None:
        return victims
    reached = []
    people = [(e, e.at) for e in victims if isinstance(e.at, Character) and not e.at.down]
    for mark, one in sorted(people, key=lambda pair: pair[1].level):
        if shrugs_off(one, spell):
            reached.append(mark)
        elif one.level <= left and not one.has(spell.condition or ""):
            reached.append(mark)
            left -= one.level
    return reached


def _as_struck(game: Game, mark: Mark) -> Mark:
    """What a mark really strikes: a wagon's propulsion is a horse."""
    victim = aim(game, mark).at if isinstance(mark.at, Vehicle) else mark.at
    return mark if victim is mark.at else Mark(victim)


def _roll(caster: Character | None, spell: FullSpell, ref: Referee, *, shared: bool) -> Blow:
    """Rolls a spell's damage. A shared roll has its own line; any other shows where it lands."""
    harms: list[Harm] = []
    for part in spell.parts:
        rolled = any(term.sides for term in part.dice.terms) and not harms
        penalty = Modifier(-caster.wound_step if caster and rolled else 0, "wounds")
        energy = part.energy or spell.life
        label = f"{energy or part.special or ''} damage".strip().capitalize()
        least = 1 if penalty.value else 0
        if shared:
            roll = Roll.flat(
                max(least, ref.roll(caster, label, penalty, dice=part.dice).roll.total)
            )
        else:
            roll = ref.dice.roll(part.dice, penalty)
        harms.append(Harm(roll, energy, least, part.special))
    return Blow(
        tuple(harms),
        size=caster.size if caster else Size.MEDIUM,
        dealer=caster.who if caster and not shared else None,
        qualities=(SPELL,),
        area=spell.covers_an_area,
    )


def _suffer(game: Game, mark: Mark, blow: Blow, casting: Casting, ref: Referee) -> None:
    victim, asked = mark.at, casting.save
    save = NEAREST_OF_THREE[asked] if isinstance(asked, Ability) else asked
    if isinstance(victim, Character):
        casting = Casting(casting.caster, as_it_falls_on(casting.spell, victim))
        if not casting.takes_hold(victim, ref):
            return
        if isinstance(mark.spot, Limbs) and blow.harms and not blow.area:
            aim(game, mark).target.suffer(blow, ref)
        else:
            casting.strike(victim, blow, ref)
    elif isinstance(victim, Vehicle) and save is Save.WILL:
        ref.state(victim, "immune")
    elif isinstance(victim, Vehicle):
        bonus = Modifier(driving.save(victim, riding.handling(game, victim)))
        saver = riding.roller(game, victim)
        if save is not None and ref.check(saver, save.capitalize(), casting.dc, bonus, save=True):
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
    if sum(harm.amount for harm in harms) < HAND_HP:
        return
    share = Fraction(len(area.squares), len(ship.deck.squares) * AREA_FELLS)
    if fallen := int(ship.crew.aboard * share):
        CrewTarget(ship).fall(fallen, ref)
    for party in boarding.parties_on(game, ship):
        boarding.cut_down(party, int(party.crew.away * share), ref, at_home=False)

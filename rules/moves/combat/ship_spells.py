"""What ready spells do to ships, fires, timbers and sails: each has a check, and then its work."""

from rules.characters import wounds
from rules.characters.character import Character, Condition
from rules.characters.conditions import MOST_CONDITIONS, afflict, cure, is_alight
from rules.characters.figures import CreatureType, Cure
from rules.characters.magic import condition_of
from rules.characters.spells import FullSpell, Work
from rules.core.blows import Blow, Energy, Harm
from rules.core.names import fold
from rules.core.referee import Referee
from rules.core.words import barred
from rules.dice import D6, Modifier
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, aim, land
from rules.moves.combat.spell_effects import Casting
from rules.moves.move import require_afloat
from rules.refusal import Refusal, listed
from rules.ships import conditions, fire, mending
from rules.ships.breaking import breach
from rules.ships.deck import distance
from rules.ships.hull_rules import rules_of
from rules.ships.hulls import Severity
from rules.ships.parts import (
    Kind,
    Part,
    aim_at,
    is_gone,
    part_called,
    square_under,
)
from rules.ships.ship import Ship
from rules.ships.weather import FIGURES
from rules.vehicles.targets import VehicleSpot, fitting_of, repair
from rules.vehicles.vehicle import Vehicle

WIDE_WARP_LEVEL = 8
GUST_ROUNDS = 2


def is_for_a_ship(at: Fighter, spell: FullSpell) -> bool:
    """Whether a spell puts its condition on the ship itself, and not on those aboard."""
    if not isinstance(at, Ship) or spell.amount or spell.covers_an_area:
        return False
    name = conditions.OTHER_NAMES.get(fold(spell.condition or ""), spell.condition or "")
    known = name in FIGURES.conditions and not FIGURES.conditions[name].ruled
    return known or spell.work in {Work.GUST, Work.FOG}


def lay_on_ship(ship: Ship, spell: FullSpell, caster: Character | None, ref: Referee) -> None:
    """Puts a spell's condition on a ship.

    A gust fills a friend's sails and takes anyone else's aback. Wind soon scatters a fog.
    """
    condition = condition_of(spell) or Condition(name="")
    fog = spell.work is Work.FOG
    condition.name = "fogbound" if fog else conditions.condition_name(condition.name)
    if spell.work is Work.GUST:
        fair = caster is not None and caster.sides_with(ship)
        conditions.relieve(ship, "fogbound", ref)
        conditions.shed(ship, lambda effect: effect.clears_fog)
        condition.name = "fair wind" if fair else "taken aback"
        condition.rounds = spell.rounds or GUST_ROUNDS
    elif spell.saving_throw and _shrugs_off(ship, spell, caster, ref):
        return
    lasts = ship.weather and ship.weather.figures.fog_lasts
    if lasts and conditions.effect_of(condition.name).fog:
        condition.rounds = min(lasts, condition.rounds or lasts)
    if len(ship.conditions) >= MOST_CONDITIONS and not ship.has(condition.name):
        ref.note(ship, "{} has too many conditions to take another.", ship)
    else:
        condition.will_dc = 0
        conditions.afflict(ship, condition, ref)


def _shrugs_off(ship: Ship, spell: FullSpell, caster: Character | None, ref: Referee) -> bool:
    """Rolls a ship's save against a spell, and says whether it resists.

    It saves as its crew does, and is immune if that takes Will.
    """
    if (save := spell.saving_throw) not in {"fortitude", "reflex"}:
        ref.state(ship, "immune")
        return True
    bonus = Modifier(getattr(ship.crew, save)), *conditions.given(ship, "saves")
    return ref.check(ship, save.capitalize(), Casting(caster, spell).dc, *bonus, save=True)


def doused(game: Game, mark: Mark, spell: FullSpell) -> tuple[Fighter, list[str], list[Character]]:
    """What a spell puts out: all that burns in its area, or with no area one thing."""
    ship, at, feet = game.carrier(mark.at), mark.at, spell.radius or 0
    if isinstance(at, Character) and is_alight(at):
        return ship, [], [at]
    if not isinstance(ship, Ship):
        raise Refusal(f"Cast {spell.name} at a burning ship or creature.")
    alight = list(dict.fromkeys([*fire.most_urgent(ship), *ship.sections.lingering]))
    if not alight:
        raise barred("Nothing is burning on {}.", ship)
    named = aim_at(ship, mark.spot) if isinstance(mark.spot, Part | Kind) else None
    centre = named or part_called(ship, alight[0])

    def near(square: str) -> bool:
        return bool(feet and square) and distance(square_under(ship, centre), square) <= feet

    reached = [
        n for n in alight if n == centre.name or near(square_under(ship, part_called(ship, n)))
    ]
    if not reached:
        raise Refusal(f"Nothing is burning there: the fire is at {listed(alight, most=6)}.")
    return ship, reached, [each for each in game.aboard(ship) if near(each.square)]


def douse(ship: Fighter, parts: list[str], people: list[Character], ref: Referee) -> None:
    if isinstance(ship, Ship):
        for name in parts:
            if name in (*ship.burning, *ship.sections.lingering):
                fire.put_out(ship, name, ref)
    for each in people:
        cure(each, Cure.DOUSING, ref)


def splash(game: Game, mark: Mark, ref: Referee) -> None:
    """Deals alchemist's fire: 1d6 now, and 1d6 more as the next round begins."""
    where, ship = aim(game, mark, fire=True), mark.at
    if isinstance(ship, Ship) and ship.hull.burns:
        part = aim_at(ship, mark.spot if isinstance(mark.spot, Part | Kind) else Kind.DECK)
        if part.kind not in {Kind.WEAPON, Kind.CREW}:
            fire.splash(ship, part, ref)
            if not is_gone(ship, part):
                ship.sections.lingering.append(part.name)
                ref.note(ship, "It burns again as the next round begins.")
            return
    land(game, where, Blow((Harm(ref.dice.roll(D6), Energy.FIRE),)), ref)
    if isinstance(where.at, Character) and not where.at.dead:
        afflict(where.at, Condition(name="alight"), ref)
        ref.note(
            where.at, "It burns again as the next round begins, unless /fire fight puts it out."
        )


def to_warp(mark: Mark) -> Part | None:
    """The hull section that warping breaches, or none on a pool hull or a vehicle."""
    at, spot = mark.at, mark.spot
    if isinstance(at, Character):
        raise barred("{} is not made of wood: cast it at a ship or a vehicle.", at)
    if at.gone:
        raise barred("{} is already {}.", at, at.state.lower())
    return rules_of(at).seam_at(spot) if isinstance(at, Ship) else None


def warp(game: Game, mark: Mark, spell: FullSpell, caster: Character | None, ref: Referee) -> None:
    """Breaches a hull of sections. Anything else takes the spell's amount as force damage."""
    if (section := to_warp(mark)) and isinstance(mark.at, Ship):
        wide = caster is not None and caster.level >= WIDE_WARP_LEVEL
        breach(mark.at, section.name, Severity.MODERATE if wide else Severity.MINOR, ref)
        return
    harm = Harm(ref.dice.roll(spell.parts[0].dice), Energy.FORCE)
    land(game, aim(game, mark), Blow((harm,), dealer=caster.who if caster else None), ref)


def to_mend(mark: Mark) -> Part | None:
    """The ship's part that a spell mends: the one named, or else a leak, a sail or a hole first."""
    at, spot = mark.at, mark.spot
    if isinstance(at, Character):
        if at.creature_type is not CreatureType.CONSTRUCT:
            raise barred("{} is a creature, and needs healing, not mending.", at)
        if at.dead:
            raise barred("There is nothing on {} that it can mend.", at)
        return None
    if isinstance(at, Vehicle):
        fitting = fitting_of(at, spot) if isinstance(spot, VehicleSpot) else None
        if at.gone or not (fitting or at).damage:
            raise barred("There is nothing on {} that it can mend.", at)
        return None
    require_afloat(at)
    kinds = [Kind.HULL, Kind.DECK, *([Kind.SAIL, Kind.MAST] if at.masts else [])]
    meant = [spot] if isinstance(spot, Part | Kind) else kinds
    parts = (part for each in meant for part in mending.worst_first(at, each))
    if not (harmed := [each for each in parts if _can_mend(at, each)]):
        raise barred("There is nothing {}on {} that it can mend.", "there " * bool(spot), at)
    return rules_of(at).most_urgent(harmed)


def mend(mark: Mark, spell: FullSpell, caster: Character | None, ref: Referee) -> None:
    at, part = mark.at, to_mend(mark)
    amount = max(0, ref.roll(caster, "Mending", dice=spell.parts[0].dice).roll.total)
    if isinstance(at, Ship) and part is not None:
        mending.mend(at, part, amount, ref)
    elif isinstance(at, Vehicle):
        fitting = fitting_of(at, mark.spot) if isinstance(mark.spot, VehicleSpot) else None
        repair(at, fitting, amount, ref)
    elif isinstance(at, Character):
        wounds.heal(at, amount, ref, magic=True)


def _can_mend(ship: Ship, part: Part) -> bool:
    if part.kind is Kind.CREW:
        return False
    if part.kind is Kind.WEAPON:
        weapon = ship.weapon(part.name)
        return bool(weapon.damage) and not ship.is_hole(weapon.square)
    return rules_of(ship).can_mend(part)

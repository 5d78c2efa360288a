"""A blow against a section hull's planks, deck, masts or sails."""

from functools import partial

from rules.core.blows import Blow, Energy, Source, hardness_against
from rules.core.combatant import Who
from rules.core.events import Damage, Goal, News, Verdict
from rules.core.objects import batter, total
from rules.core.referee import Referee
from rules.core.sizes import Size, ability_modifier
from rules.dice import Modifier
from rules.refusal import counted
from rules.ships.breaking import (
    SAIL_HP,
    breach,
    give_way,
    on_cloth,
    open_hole,
    tear,
    unsound_bonus,
    wear,
    worsens,
)
from rules.ships.hulls import Severity
from rules.ships.parts import Kind, Part, is_gone, parts_in, square_under, timber
from rules.ships.ship import Ship

IGNITION_DC = 15
STRENGTH_PER_SIEGE_DAMAGE = 3


def strike_part(ship: Ship, part: Part, blow: Blow, ref: Referee) -> None:
    if part.kind is Kind.SAIL:
        dealt = _strike_sail(ship, part, blow, ref)
    else:
        dealt = _strike_timber(ship, part, blow, ref)
    if fire := [damage for damage in dealt if damage.harm.energy is Energy.FIRE]:
        # A siege engine's flaming shot lodges in the splinters that it makes.
        lodged = blow.source.is_siege and part.kind is Kind.DECK
        expose_to_fire(ship, part, total(dealt if lodged else fire), ref)


def expose_to_fire(ship: Ship, part: Part, taken: int, ref: Referee) -> None:
    """Checks whether a part catches fire.

    There is no save, and the check is made even when hardness stopped all the damage.
    """
    burning = ship.sections.burning
    if part.kind is Kind.HULL:
        ref.note(ship, "The outside of a hull does not catch fire.")
    elif not is_gone(ship, part) and part.name not in burning:
        label, heat = f"Catch fire, {part.name}:", Modifier(taken, "damage")
        if ref.check(
            ship, label, IGNITION_DC, heat, verdicts=(Verdict.CATCHES, Verdict.DOES_NOT_CATCH)
        ):
            ignite(ship, part, ref)


def ignite(ship: Ship, part: Part, ref: Referee) -> None:
    ship.sections.burning.append(part.name)
    ref.state(ship, "fire at", part.name, News.ALARMING | News.OF_A_PART)


def try_unsound(ship: Ship, square: str, ref: Referee) -> None:
    """Checks whether an unsound square gives way, with the Strength bonus that made the hole."""
    bonus = unsound_bonus(ship, square)
    if bonus is None or ship.is_hole(square):
        return
    if _breaks(ship, Part(Kind.DECK, square), f"Unsound {square}", Modifier(bonus), ref):
        open_hole(ship, square, bonus, ref)


def severity_of(blow: Blow) -> Severity:
    if blow.source in {Source.HEAVY_SIEGE, Source.GREEN_FIRE}:
        return Severity.MAJOR
    if blow.source is Source.LIGHT_SIEGE:
        return Severity.MODERATE
    if blow.size.steps >= Size.GARGANTUAN.steps:
        return Severity.MAJOR
    return Severity.MODERATE if blow.size.steps >= Size.LARGE.steps else Severity.MINOR


def _strike_timber(ship: Ship, part: Part, blow: Blow, ref: Referee) -> list[Damage]:
    hardness = hardness_against(blow, timber(ship, part).hardness)
    dealt = batter(ship, part.name, blow, ref, partial(wear, ship, part), hardness=hardness)
    took_damage = any(damage.taken for damage in dealt)
    force = _force(blow, dealt[0])
    breaker = blow.dealer if blow.source is Source.MELEE else None
    if took_damage and timber(ship, part).hp == 0:
        _break(ship, part, blow, None, ref)
    elif force is not None and _breaks(ship, part, "Break", force, ref, breaker):
        _break(ship, part, blow, force.value, ref)
    elif part.kind is Kind.DECK and (took_damage or blow.harms[0].energy is None):
        try_unsound(ship, part.name, ref)
    return dealt


def _strike_sail(ship: Ship, part: Part, blow: Blow, ref: Referee) -> list[Damage]:
    if blow.source is Source.GREEN_FIRE:
        ref.note(ship, "Green fire does no harm to sails.")
        return []
    dealt = batter(ship, part.name, blow, ref, scale=on_cloth, adds_up=False)
    if total(dealt) >= SAIL_HP:
        tear(ship, ship.mast_of(part.name), 1, ref)
    else:
        ref.note(ship, "It takes {} damage to tear a sail.", SAIL_HP)
    return dealt


def _force(blow: Blow, damage: Damage) -> Modifier | None:
    """The Strength behind a blow. Energy, green fire and arrows have none."""
    if not damage.taken or damage.harm.energy is not None:
        return None
    if blow.source.is_siege:
        strength = STRENGTH_PER_SIEGE_DAMAGE * damage.taken
    elif blow.source is Source.MELEE:
        strength = blow.strength
    else:
        return None
    return Modifier(ability_modifier(strength), f"Strength {strength}")


def _breaks(
    ship: Ship, part: Part, label: str, force: Modifier, ref: Referee, by: Who | None = None
) -> bool:
    """Rolls a Strength check to break a part, unless it cannot succeed."""
    dc = timber(ship, part).break_dc
    if 20 + force.value < dc:
        return False
    goal = Goal("DC", dc, owner=ship.who)
    return ref.check(by or ship, label, goal, force, verdicts=(Verdict.BREAKS, Verdict.HOLDS))


def _break(ship: Ship, part: Part, blow: Blow, strength_bonus: int | None, ref: Referee) -> None:
    if part.kind is Kind.HULL:
        breach(ship, part.name, severity_of(blow), ref)
    else:
        give_way(ship, part, strength_bonus, ref)


def sweep_sections(ship: Ship, centre: Part, squares: list[str], blow: Blow, ref: Referee) -> None:
    """Deals an area's damage to every sail and timber in it.

    Fire makes one check at the centre, and one for each sail.
    """
    harm = blow.harms[0]
    fire = harm.energy is Energy.FIRE
    sails = parts_in(ship, Kind.SAIL, squares)
    on_sails = (
        total(batter(ship, _called(sails, "sail"), blow, ref, scale=on_cloth, adds_up=False))
        if sails
        else 0
    )
    for sail in sails if on_sails >= SAIL_HP else []:
        tear(ship, ship.mast_of(sail.name), 1, ref)
    taken = {}
    for kind, noun in ((Kind.DECK, "square"), (Kind.MAST, "mast"), (Kind.HULL, "hull section")):
        taken[kind] = _strike_timbers(ship, parts_in(ship, kind, squares), noun, blow, ref)
    if fire:
        if centre.kind in {Kind.WEAPON, Kind.CREW}:
            centre = Part(Kind.DECK, square_under(ship, centre))
        if centre.kind is not Kind.SAIL:
            expose_to_fire(ship, centre, taken[centre.kind], ref)
        for sail in sails:
            expose_to_fire(ship, sail, on_sails, ref)


def _strike_timbers(ship: Ship, parts: list[Part], noun: str, blow: Blow, ref: Referee) -> int:
    """Deals the same damage to timbers of one kind, and returns it.

    There is no Strength behind it.
    """
    if not parts:
        return 0

    def wear_all(taken: int) -> tuple[int, int] | None:
        left = [wear(ship, part, taken) for part in parts if taken]
        return left[0] if len(left) == 1 else None

    hardness = hardness_against(blow, timber(ship, parts[0]).hardness)
    taken = total(batter(ship, _called(parts, noun), blow, ref, wear_all, hardness=hardness))
    for part in [each for each in parts if taken and timber(ship, each).hp == 0]:
        if part.kind is not Kind.HULL:
            give_way(ship, part, None, ref)
        elif worsens(ship, part.name, severity_of(blow)):
            breach(ship, part.name, severity_of(blow), ref)
    return taken


def _called(parts: list[Part], noun: str) -> str:
    return parts[0].name if len(parts) == 1 else counted(len(parts), noun)

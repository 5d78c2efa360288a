"""How much of a blow a creature takes: DR, resistance, vulnerability, and a body hard to hurt."""

import re
from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.conditions import effects, is_incorporeal
from rules.characters.figures import Ability
from rules.characters.immunities import Reaction, answer_to, immunity_to
from rules.core.blows import HALF, WHOLE, Blow, Energy, Harm, Response, Source, SpecialDamage
from rules.core.condition import Descriptor, Stat
from rules.core.events import Damage
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.weapons.qualities import EDGES, GHOST_TOUCH, MAGIC, PAST_ARMOR, SPELL, with_equivalents

HALF_AGAIN, DOUBLE = Fraction(3, 2), Fraction(2)
USUAL_EDGE = "bludgeoning"  # of damage that has no type
KINDS = {
    SpecialDamage.NONLETHAL: Descriptor.NONLETHAL,
    SpecialDamage.BLEED: Descriptor.BLEED,
    SpecialDamage.STRENGTH: Descriptor.PHYSICAL_ABILITY_DAMAGE,
    SpecialDamage.DEXTERITY: Descriptor.PHYSICAL_ABILITY_DAMAGE,
    SpecialDamage.CONSTITUTION: Descriptor.PHYSICAL_ABILITY_DAMAGE,
}


def share(character: Character, blow: Blow, harm: Harm) -> Fraction:
    """What the damage is multiplied by, before anything is taken off it."""
    scale, responses = WHOLE, _responses(character, blow, harm)
    if Response.VULNERABLE in responses:
        scale = DOUBLE
    elif harm.energy in character.vulnerabilities:
        scale = DOUBLE if character.rule_set.injury.by_halves else HALF_AGAIN
    if Response.RESISTANT in responses:
        scale *= HALF
    if character.rule_set.injury.by_halves:
        return scale
    if is_incorporeal(character) and not _strikes_ghosts(blow, harm):
        scale *= HALF
    if character.swarm and blow.area:
        scale *= HALF_AGAIN
    if character.swarm and _is_weapon(blow, harm) and "bludgeoning" not in blow.qualities:
        scale *= HALF
    return scale


def immunity(character: Character, blow: Blow, harm: Harm) -> str:
    """Why it takes none of this harm, if it takes none."""
    unharmed = harm.energy and answer_to(character, harm.energy) is not Reaction.HARMED
    if harm.energy in character.immunities or unharmed or _cannot_suffer(character, harm.special):
        return "immunity"
    proof = harm.energy is Energy.POISON and immunity_to(character, [Descriptor.POISON])
    if proof or Response.IMMUNE in _responses(character, blow, harm):
        return "immunity"
    magical = harm.energy or {MAGIC, GHOST_TOUCH, SPELL}.intersection(blow.qualities)
    if is_incorporeal(character) and not magical:
        return "incorporeal"
    too_small = character.swarm and character.size.steps < Size.TINY.steps
    return "swarm" if too_small and _is_weapon(blow, harm) else ""


def reduction(character: Character, blow: Blow, harm: Harm) -> Modifier:
    """What DR or a resistance takes off a harm.

    Spells, energy, bleed and ability damage pass all DR. Of several, only the best counts.
    """
    if harm.energy is not None:
        own = character.resistances.get(harm.energy, 0)
        return Modifier(max(own, character.best(Stat.RESISTANCE, harm.energy)), "resistance")
    if harm.special not in (None, SpecialDamage.NONLETHAL) or SPELL in blow.qualities:
        return Modifier(0)
    past_armor = blow.adamantine or PAST_ARMOR in blow.qualities
    armor = 0 if past_armor else character.rule_set.defense.armor_dr(character) or 0
    lent = [
        (e.amount, e.against) for c in character.conditions for e in c.bonuses if e.to is Stat.DR
    ]
    blow = replace(blow, qualities=with_equivalents(blow.qualities))
    every = (character.innate_dr, character.innate_dr_passed_by), *lent
    return Modifier(max([armor, *(n for n, way in every if not passes(blow, harm, way))]), "DR")


def damage_to(
    character: Character, blow: Blow, harm: Harm, scale: Fraction, ref: Referee, part: str = ""
) -> Damage:
    """Records what is left of a harm once all its protections have counted."""
    scale, less = scale * share(character, blow, harm), reduction(character, blow, harm)
    if reason := immunity(character, blow, harm):
        scale, less = WHOLE, Modifier(harm.amount, reason)
    return ref.damage(character, blow, harm, part=part, scale=scale, less=less)


def passes(blow: Blow, harm: Harm, passed_by: str) -> bool:
    """Whether it is what `silver or good`, `magic and piercing` or `acid, fire` asks for."""
    has = {*blow.qualities, harm.energy, *(["adamantine"] if blow.adamantine else [])}
    return any(set(way.split(" and ")) <= has for way in re.split(r" or |, ", passed_by.lower()))


def has_vitals(
    character: Character, qualities: Iterable[str], to: Descriptor = Descriptor.CRITICAL_HITS
) -> bool:
    """Whether a critical hit, or else precision damage, finds a mark in it with such a weapon."""
    out_of_reach = is_incorporeal(character) and GHOST_TOUCH not in qualities
    return not (out_of_reach or immunity_to(character, [to]))


def _responses(character: Character, blow: Blow, harm: Harm) -> set[Response]:
    """What its damage traits and its effects make of this type of damage. Each counts once."""
    if not (character.damage_traits or character.conditions):
        return set()
    kind = harm.energy or next((each for each in blow.qualities if each in EDGES), USUAL_EDGE)
    if SPELL in blow.qualities:
        blow = replace(blow, qualities=(*blow.qualities, MAGIC))
    met = (each for each in character.damage_traits if each.to == kind)
    found = {each.response for each in met if not passes(blow, harm, each.unless)}
    if any({kind, "all"}.intersection(each.resists) for each in effects(character)):
        found.add(Response.RESISTANT)
    return found


def _strikes_ghosts(blow: Blow, harm: Harm) -> bool:
    channeled = harm.energy is not None and harm.energy.is_of_life and blow.area
    return channeled or harm.energy is Energy.FORCE or GHOST_TOUCH in blow.qualities


def _is_weapon(blow: Blow, harm: Harm) -> bool:
    return harm.energy is None and blow.source is not Source.PLAIN


def _cannot_suffer(character: Character, special: SpecialDamage | None) -> bool:
    """Whether it is immune to this damage, or lacks the score."""
    if special is None:
        return False
    lacked = any(each.value == special.value for each in Ability if each not in character.scores)
    return lacked or bool(immunity_to(character, [KINDS.get(special, Descriptor.ABILITY_DAMAGE)]))

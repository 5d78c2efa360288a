"""How much of a blow a creature takes: DR, resistance, vulnerability, and a body hard to hurt."""

import re
from collections.abc import Iterable
from fractions import Fraction

from rules.characters.character import Character
from rules.characters.conditions import is_incorporeal, is_solid
from rules.characters.figures import Ability
from rules.core.blows import HALF, WHOLE, Blow, Energy, Harm, Source, SpecialDamage
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.weapons.qualities import GHOST_TOUCH, MAGIC, SPELL

HALF_AGAIN = Fraction(3, 2)


def share(character: Character, blow: Blow, harm: Harm) -> Fraction:
    """What the damage is multiplied by, before anything is taken off it."""
    scale = HALF_AGAIN if harm.energy in character.vulnerabilities else WHOLE
    if is_incorporeal(character) and not _strikes_ghosts(blow, harm):
        scale *= HALF
    if character.swarm and blow.area:
        scale *= HALF_AGAIN
    if character.swarm and _is_weapon(blow, harm) and "bludgeoning" not in blow.qualities:
        scale *= HALF
    return scale


def immunity(character: Character, blow: Blow, harm: Harm) -> str:
    """Why it takes none of this harm, if it takes none."""
    if harm.energy in character.immunities or _cannot_suffer(character, harm.special):
        return "immunity"
    magical = harm.energy or {MAGIC, GHOST_TOUCH, SPELL}.intersection(blow.qualities)
    if is_incorporeal(character) and not magical:
        return "incorporeal"
    too_small = character.swarm and character.size.steps < Size.TINY.steps
    return "swarm" if too_small and _is_weapon(blow, harm) else ""


def reduction(character: Character, blow: Blow, harm: Harm) -> Modifier:
    """What DR or a resistance takes off a harm.

    Energy, bleed and ability damage pass all DR. Armor and an innate DR do not stack.
    """
    if harm.energy is not None:
        return Modifier(character.resistances.get(harm.energy, 0), "resistance")
    if harm.special not in (None, SpecialDamage.NONLETHAL):
        return Modifier(0)
    armor = 0 if blow.adamantine else character.rule_set.defense.armor_dr(character) or 0
    innate = 0 if passes(blow, harm, character.innate_dr_passed_by) else character.innate_dr
    return Modifier(max(armor, innate), "DR")


def passes(blow: Blow, harm: Harm, passed_by: str) -> bool:
    """Whether it is what `silver or good`, `magic and piercing` or `acid, fire` asks for."""
    has = {*blow.qualities, harm.energy, *(["adamantine"] if blow.adamantine else [])}
    return any(set(way.split(" and ")) <= has for way in re.split(r" or |, ", passed_by.lower()))


def has_vitals(character: Character, qualities: Iterable[str]) -> bool:
    """Whether a critical hit or a sneak attack with such a weapon can find a mark in it."""
    return is_solid(character) or (GHOST_TOUCH in qualities and not character.swarm)


def _strikes_ghosts(blow: Blow, harm: Harm) -> bool:
    return harm.energy is Energy.FORCE or GHOST_TOUCH in blow.qualities


def _is_weapon(blow: Blow, harm: Harm) -> bool:
    return harm.energy is None and blow.source is not Source.PLAIN


def _cannot_suffer(character: Character, special: SpecialDamage | None) -> bool:
    """Whether it is proof against this damage, being not alive or lacking the score."""
    if special is None:
        return False
    lacked = any(each.value == special.value for each in Ability if each not in character.scores)
    return lacked or not character.living

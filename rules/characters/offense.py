"""Turns a creature's weapon into strikes."""

import re

from rules.characters.character import Character
from rules.characters.checks import trained_gunner
from rules.characters.conditions import adjustments, effects, is_incorporeal
from rules.characters.figures import Ability
from rules.characters.limbs import left_to_attack
from rules.core.blows import DamagePart, Source, SpecialDamage, Strike
from rules.core.condition import Stat
from rules.core.names import candidates, pick
from rules.core.words import barred
from rules.dice import Modifier, parse
from rules.weapons.attacks import Attack, Mode, swings
from rules.weapons.qualities import GHOST_TOUCH, MAGIC, edges_of

UNTRAINED = Modifier(-4, "untrained")


Routine = tuple[Attack, ...]


def routines(character: Character) -> list[Routine]:
    """Its attacks, in the sets that are made together."""
    together: dict[int, list[Attack]] = {}
    for attack in character.weapons:
        together.setdefault(attack.routine, []).append(attack)
    return [tuple(each) for each in together.values()]


def routine_name(routine: Routine) -> str:
    return " and ".join(attack.name for attack in routine)


def usual_routine(character: Character, *, at_range: bool) -> Routine:
    """Its first whole routine: a ranged one if it must be."""
    if not character.weapons:
        raise barred("{} has no weapon: give one with /character weapon.", character)
    first = next((e for e in character.weapons if e.ranged == at_range), character.weapons[0])
    return tuple(attack for attack in character.weapons if attack.routine == first.routine)


def routine_called(character: Character, typed: str) -> Routine:
    """Finds one weapon by name, or a whole routine such as `2 claws and bite`."""
    alone: dict[str, Routine] = {}
    for attack in character.weapons:
        alone.setdefault(attack.name, (attack,))
    whole = {routine_name(each): each for each in routines(character)}
    if candidates(typed, alone):
        return pick(typed, alone, "weapon")
    uncounted = re.sub(r"(?<![+\w])\d+ ", "", re.sub(r"\s*(?:,|&| \+ )\s*", " and ", typed))
    return pick(uncounted, alone | whole, f"weapon of {character.name}'s")


def attack_modifiers(character: Character, *, melee: bool) -> list[Modifier]:
    if melee:
        return adjustments(character, (Stat.ATTACK, Stat.MELEE_ATTACK), Ability.STRENGTH)
    return adjustments(character, (Stat.ATTACK, Stat.RANGED_ATTACK), Ability.DEXTERITY)


def damage_modifiers(character: Character, *, melee: bool) -> list[Modifier]:
    if melee:
        return adjustments(character, (Stat.DAMAGE, Stat.MELEE_DAMAGE), Ability.STRENGTH)
    return adjustments(character, (Stat.DAMAGE,))


def planned_swings(character: Character, routine: Routine, mode: Mode) -> list[tuple[Attack, int]]:
    """Each attack that its rule set gives it in that mode, with its bonus."""
    pouncing = mode is Mode.CHARGE and character.pounce
    volley = character.rule_set.attacks[Mode.FULL if pouncing else mode]
    left = left_to_attack(character, routine)
    return swings(left, character.bab, volley) if left else []


def miss_chance(character: Character) -> int:
    return max((effect.misses for effect in effects(character)), default=0)


def gunnery_modifiers(character: Character) -> list[Modifier]:
    skill = Modifier(character.bab + character.modifier(Ability.DEXTERITY))
    untrained = [] if trained_gunner(character) else [UNTRAINED]
    return [skill, *untrained, *attack_modifiers(character, melee=False)]


def strike_with(character: Character, attack: Attack, bonus: int, charge: int = 0) -> Strike:
    melee = not attack.ranged
    wounding = attack.damage != "0" and attack.special in (None, SpecialDamage.NONLETHAL)
    return Strike(
        by=character.who,
        name=attack.name,
        source=Source.MELEE if melee else Source.RANGED,
        damage=parse(attack.damage),
        energy=attack.energy,
        special=attack.special,
        extras=tuple(DamagePart(parse(e.damage), e.energy, e.special) for e in attack.extras),
        to_hit=(
            Modifier(bonus),
            Modifier(charge, "charge"),
            *attack_modifiers(character, melee=melee),
        ),
        to_damage=tuple(damage_modifiers(character, melee=melee)) if wounding else (),
        threat=attack.threat,
        multiplier=attack.multiplier,
        size=character.size,
        strength=character.scores.get(Ability.STRENGTH, 10),
        adamantine=attack.adamantine,
        qualities=_qualities(character, attack),
        touch=attack.touch,
        automatic=attack.automatic,
        unseen=any(effect.unseen for effect in effects(character)),
        miss_chance=0 if attack.automatic else miss_chance(character),
    )


def _qualities(character: Character, attack: Attack) -> tuple[str, ...]:
    """What an attack counts as, against DR and the incorporeal.

    Natural weapons are magic if only magic passes their owner's DR. Ghosts touch each other.
    """
    magic = attack.natural and MAGIC in character.innate_dr_passed_by
    innate = [MAGIC] if magic else []
    if is_incorporeal(character):
        innate = [MAGIC, GHOST_TOUCH]
    return (*attack.qualities, *edges_of(attack.name), *innate)

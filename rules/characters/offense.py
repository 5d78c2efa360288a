"""Turns a creature's weapon into strikes."""

import re

from rules.characters.character import Character
from rules.characters.checks import trained_gunner
from rules.characters.conditions import (
    ability_changes,
    adjustments,
    bonuses_to,
    effects,
    is_incorporeal,
)
from rules.characters.figures import Ability
from rules.characters.limbs import left_to_attack
from rules.core.blows import DamagePart, Source, SpecialDamage, Strike
from rules.core.condition import BonusType, Stat
from rules.core.names import candidates, pick
from rules.core.words import barred
from rules.dice import Modifier, parse
from rules.refusal import Refusal
from rules.weapons.attacks import MOST_ALIKE, Attack, Mode, swings
from rules.weapons.qualities import (
    GHOST_TOUCH,
    MAGIC,
    edges_of,
    enhanced,
    enhancement_of,
    has_a_trigger,
    is_a_bow,
    is_thrown,
    takes_two_hands,
)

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
    first = min(
        character.weapons, key=lambda e: (e.ranged != at_range, bool(unusable(character, e)))
    )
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


def attack_modifiers(character: Character, *, melee: bool, enhancement: int = 0) -> list[Modifier]:
    """What wounds and effects add to an attack with a weapon that has that enhancement bonus."""
    stats = Stat.ATTACK, Stat.MELEE_ATTACK if melee else Stat.RANGED_ATTACK
    ability = Ability.STRENGTH if melee else Ability.DEXTERITY
    return adjustments(character, stats, ability, worn={BonusType.ENHANCEMENT: enhancement})


def damage_modifiers(character: Character, attack: Attack) -> list[Modifier]:
    """What wounds and effects add to a weapon's damage. Str and power attack go by its grip."""
    stats = (Stat.DAMAGE,) if attack.ranged else (Stat.DAMAGE, Stat.MELEE_DAMAGE)
    plain = adjustments(
        character,
        stats,
        counts=lambda effect, grant: not (effect.melee_only or grant.against),
        worn={BonusType.ENHANCEMENT: enhancement_of(attack.name)},
    )
    if not (character.conditions or character.ability_damage):
        return plain
    forceful = bonuses_to(character, stats, lambda effect, _: effect.melee_only)
    if not attack.ranged or is_thrown(attack.name) or is_a_bow(attack.name):
        forceful += ability_changes(character, Ability.STRENGTH)
    share = _share_of_strength(character, attack)
    scaled = (Modifier(min(e.value, 0) + int(max(e.value, 0) * share), e.reason) for e in forceful)
    return [*plain, *scaled]


def _share_of_strength(character: Character, attack: Attack) -> float:
    """How much of a bonus to Str a weapon deals. A penalty always counts once."""
    if attack.ranged:
        return 0 if is_a_bow(attack.name) else 1
    routine = [each for each in character.weapons if each.routine == attack.routine] or [attack]
    if not attack.natural:
        if attack != next((each for each in routine if not each.natural), attack):
            return 0.5  # in the off hand
        return 1.5 if takes_two_hands(attack.name, ranged=False) else 1
    if any(not each.natural or each.bonuses[0] - attack.bonuses[0] > 1 for each in routine):
        return 0.5  # a secondary attack
    return 1.5 if sum(each.count for each in character.weapons if each.natural) == 1 else 1


def unusable(character: Character, attack: Attack) -> str | None:
    """The condition that keeps it from using a weapon, if one does."""
    for condition in character.conditions if not attack.natural else ():
        effect = character.effect_of(condition)
        if effect.one_handed and takes_two_hands(attack.name, ranged=attack.ranged):
            return condition.name
        if effect.lying and attack.ranged and not (has_a_trigger(attack.name) or attack.touch):
            return condition.name
    return None


def planned_swings(character: Character, routine: Routine, mode: Mode) -> list[tuple[Attack, int]]:
    """Each attack that its rule set gives it in that mode, with its bonus."""
    full = mode is Mode.FULL or (mode is Mode.CHARGE and character.pounce)
    if (volley := character.rule_set.attacks.get(Mode.FULL if full else mode)) is None:
        raise Refusal(f"The {character.rules} rules have no {mode}: make a standard attack.")
    left = [each for each in left_to_attack(character, routine) if not unusable(character, each)]
    made = swings(left, character.bab, volley) if left else []
    return made[:1] * min(MOST_ALIKE, character.best(Stat.SWINGS)) * full + made


def miss_chance(character: Character) -> int:
    return max((effect.misses for effect in effects(character)), default=0)


def gunnery_modifiers(character: Character) -> list[Modifier]:
    lag = character.rule_set.pace.lag(character.level)
    skill = Modifier(character.bab + lag + character.modifier(Ability.DEXTERITY))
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
            *attack_modifiers(character, melee=melee, enhancement=enhancement_of(attack.name)),
        ),
        to_damage=tuple(damage_modifiers(character, attack)) if wounding else (),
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
    given = (e for each in character.conditions for e in each.bonuses if e.to is Stat.ATTACK)
    lent = [e.amount for e in given if e.type is BonusType.ENHANCEMENT]
    bonus = max([enhancement_of(attack.name), *lent])
    return (*attack.qualities, *edges_of(attack.name), *innate, *enhanced(bonus))

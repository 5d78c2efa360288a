"""Turns a creature's weapon into strikes."""

from rules.characters.character import Character
from rules.characters.checks import trained_gunner
from rules.characters.conditions import adjustments
from rules.characters.figures import Ability
from rules.core.blows import Source, Strike
from rules.core.names import pick
from rules.dice import Modifier, parse
from rules.refusal import Refusal
from rules.weapons.attacks import Attack

UNTRAINED = Modifier(-4, "untrained")


def choose_routine(character: Character, weapon: str | None, *, at_range: bool) -> list[Attack]:
    """The weapon named, alone; else its first whole routine, a ranged one if it must be."""
    if weapon is not None:
        by_name = {attack.name: attack for attack in reversed(character.weapons)}
        return [pick(weapon, dict(reversed(by_name.items())), f"weapon of {character.name}'s")]
    if not character.weapons:
        raise Refusal(f"{character.name} has no weapon: give one with /character weapon.")
    first = next((each for each in character.weapons if each.ranged == at_range), None)
    routine = (first or character.weapons[0]).routine
    return [attack for attack in character.weapons if attack.routine == routine]


def attack_modifiers(character: Character, *, melee: bool) -> list[Modifier]:
    return adjustments(character, lambda e, c: e.attack + c.attack + e.melee_attack * melee)


def gunnery_modifiers(character: Character) -> list[Modifier]:
    skill = Modifier(character.bab + character.modifier(Ability.DEXTERITY))
    untrained = [] if trained_gunner(character) else [UNTRAINED]
    return [skill, *untrained, *attack_modifiers(character, melee=False)]


def strike_with(character: Character, attack: Attack, bonus: int, charge: int = 0) -> Strike:
    melee = not attack.ranged
    to_damage = adjustments(character, lambda e, c: e.damage + c.damage + e.melee_damage * melee)
    return Strike(
        by=character.who,
        name=attack.name,
        source=Source.MELEE if melee else Source.RANGED,
        damage=parse(attack.damage),
        energy=attack.energy,
        extras=tuple((parse(extra.damage), extra.energy) for extra in attack.extras),
        to_hit=(
            Modifier(bonus),
            Modifier(charge, "charge"),
            *attack_modifiers(character, melee=melee),
        ),
        to_damage=tuple(to_damage) if attack.damage != "0" else (),
        threat=attack.threat,
        multiplier=attack.multiplier,
        size=character.size,
        strength=character.scores.get(Ability.STRENGTH, 10),
        adamantine=attack.adamantine,
        qualities=tuple(attack.qualities),
        touch=attack.touch,
    )

"""Conditions: putting them on and off, what they forbid, and what they add to a roll."""

from collections.abc import Callable

from rules.characters.character import Character, Condition
from rules.characters.figures import FIGURES, Ability, Activity, Cure, Effect
from rules.core.names import fold, known_or_as_typed
from rules.core.referee import Referee
from rules.core.words import barred
from rules.dice import Modifier

MOST_CONDITIONS = 20
AFTERMATH_ROUNDS = 10
NO_EFFECT = Effect()
OTHER_NAMES = {fold(other): n for n, effect in FIGURES.conditions.items() for other in effect.also}
# What forbids an activity forbids those that need it too.
NEEDS: dict[Activity, set[Activity]] = {
    "act": {"act"},
    "attack": {"act", "attack"},
    "make a full attack": {"act", "attack", "make a full attack"},
    "charge": {"act", "attack", "charge"},
    "move": {"move"},
}


def condition_name(typed: str) -> str:
    """The rules' spelling of a condition that they know; any other stays as typed."""
    return known_or_as_typed(typed, FIGURES.conditions, OTHER_NAMES, "condition")


def afflict(character: Character, condition: Condition, ref: Referee) -> None:
    """Puts a condition on a creature, in place of any of the same name."""
    others = [each for each in character.conditions if fold(each.name) != fold(condition.name)]
    character.conditions = [*others, condition]
    ref.state(character, condition.name)


def suffer_for(character: Character, name: str, rounds: int, ref: Referee) -> None:
    """Puts on a condition for some rounds. It never shortens one that is already there."""
    for old in character.conditions:
        if old.name == name and (old.rounds is None or old.rounds > rounds):
            return
    afflict(character, Condition(name=name, rounds=rounds), ref)


def relieve(character: Character, name: str, ref: Referee | None = None) -> None:
    if not character.has(name):
        return
    character.conditions = [each for each in character.conditions if each.name != name]
    if ref is not None:
        ref.state(character, "no longer", name)
    effect = FIGURES.conditions.get(name, NO_EFFECT)
    if effect.lends_hp:
        character.temp_hp = 0
    if effect.leaves and not character.has(effect.leaves):
        character.conditions.append(Condition(name=effect.leaves, rounds=AFTERMATH_ROUNDS))
        if ref is not None:
            ref.state(character, effect.leaves)


def curable(character: Character, by: Cure) -> list[Condition]:
    return [each for each in character.conditions if by in effect_of(each, character).ends_with]


def cure(character: Character, by: Cure, ref: Referee | None = None) -> None:
    for condition in curable(character, by):
        relieve(character, condition.name, ref)


def implied(character: Character) -> list[Condition]:
    """What its wounds amount to, though nobody put it on."""
    hp, name = character.hp, ""
    if character.down:
        name = "unconscious"
    elif 0 < character.nonlethal == hp + character.temp_hp:
        name = "staggered"
    elif hp == 0:
        name = character.rule_set.death.at_zero
    return [Condition(name=name)] if name and not character.has(name) else []


def in_force(character: Character) -> list[Condition]:
    """Its conditions, but for those that a worse one replaces. It is helpless only once."""
    conditions = [*character.conditions, *implied(character)]
    if len(conditions) < 2:
        return conditions
    lesser = {name for each in conditions for name in effect_of(each).replaces}
    lesser |= set([each.name for each in conditions if effect_of(each).helpless][1:])
    return [each for each in conditions if each.name not in lesser]


def effect_of(condition: Condition, on: Character | None = None) -> Effect:
    """What a condition does. Say whose it is to get their rule set's figures and cures."""
    return (on.rule_set if on else FIGURES).conditions.get(condition.name, NO_EFFECT)


def effects(character: Character) -> list[Effect]:
    return [effect_of(each, character) for each in in_force(character)]


def adjustments(
    character: Character, value: Callable[[Effect, Condition], int], ability: Ability | None = None
) -> list[Modifier]:
    """The modifiers to a roll from wounds, conditions and damage to the ability it rests on."""
    found = [Modifier(-character.wound_step, "wounds")]
    for condition in in_force(character):
        effect = effect_of(condition, character)
        times = max(1, condition.points) if effect.by_points else 1
        found.append(Modifier(value(effect, condition) * times, condition.name))
    if ability in character.ability_damage:
        found.append(Modifier(-character.ability_penalty(ability), f"{ability.title()} damage"))
    return [*found, *character.rule_set.keeper.ends_each_roll]


def hindrance(character: Character, activity: Activity) -> str | None:
    """Why it cannot do this, if it cannot."""
    if character.down:
        return character.state.lower() if character.fallen or character.dead else "unconscious"
    spent = character.spent
    one_too_many = activity == "make a full attack" or (
        spent.action if activity == "move" else spent.move
    )
    for condition in (*character.conditions, *implied(character)):
        effect = effect_of(condition)
        if NEEDS[activity].intersection(effect.blocks):
            return condition.name
        if effect.one_action and one_too_many:
            return f"limited to one action ({condition.name})"
    return None


def require_able(character: Character, activity: Activity) -> None:
    if reason := hindrance(character, activity):
        raise barred("{} is {}, and cannot {}.", character, reason, activity)


def senseless(character: Character) -> bool:
    """Whether it is past holding on to anything."""
    return character.down or any(effect_of(each).senseless for each in character.conditions)


def is_alight(character: Character) -> bool:
    return any(effect_of(each).burns for each in character.conditions)


def is_incorporeal(character: Character) -> bool:
    return character.incorporeal or any(effect_of(c).incorporeal for c in character.conditions)


def is_submerged(character: Character) -> bool:
    return any(effect_of(each).submerged for each in character.conditions)


def is_solid(character: Character) -> bool:
    """Whether it has one body, with vitals to strike and limbs to hold."""
    return not (character.swarm or is_incorporeal(character))


def is_off_guard(character: Character) -> bool:
    return any(effect.denies_dex for effect in effects(character))


def has_readied(character: Character) -> bool:
    return any(effect_of(each).holds_action for each in character.conditions)


def has_yielded(character: Character) -> bool:
    return any(effect_of(each).yields for each in character.conditions)

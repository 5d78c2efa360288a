"""Effects on a creature: laying and ending them, what they forbid, and what they add to a roll.

`afflict` lays one, and `end` takes it back. A spell or a command goes through `states.put_on`.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from math import inf

from rules.characters.bonuses import by_reason, held_to, stacked
from rules.characters.character import Character, Condition
from rules.characters.figures import Ability, Activity, Cure, Effect
from rules.characters.immunities import immunity_to
from rules.characters.rule_sets import NO_EFFECT, RULE_SETS, USUAL_RULES
from rules.core.condition import BonusType, Descriptor, Grant, Stat
from rules.core.names import fold, known_or_as_typed
from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.core.sizes import ability_modifier
from rules.core.words import barred, say
from rules.dice import Modifier, Sway

MOST_CONDITIONS = 20
AFTERMATH_ROUNDS = 10
CONCENTRATING = "concentrating"  # on the spell that is its source
IN_MELEE = {Stat.ATTACK: Stat.MELEE_ATTACK, Stat.DAMAGE: Stat.MELEE_DAMAGE}
# What forbids an activity forbids those that need it too.
NEEDS: dict[Activity, set[Activity]] = {
    "act": {"act"},
    "attack": {"act", "attack"},
    "make a full attack": {"act", "attack", "make a full attack"},
    "charge": {"act", "attack", "charge"},
    "move": {"move"},
}


def condition_name(typed: str, rules: str = USUAL_RULES) -> str:
    """The rules' spelling of a condition that they know; any other stays as typed."""
    return known_or_as_typed(typed, RULE_SETS[rules].conditions, other_names(rules))


@cache
def other_names(rules: str) -> dict[str, str]:
    """The condition that each other name means, by its folded spelling."""
    known = RULE_SETS[rules].conditions
    return {fold(other): name for name, effect in known.items() for other in effect.also}


def immunity_from(character: Character, condition: Condition) -> str | None:
    """The immunity that keeps a condition off it, if it has one. Morale is of the mind."""
    if condition.name in character.condition_immunities:
        return condition.name
    morale = any(each.type is BonusType.MORALE for each in condition.bonuses)
    descriptors = character.effect_of(condition).descriptors
    return immunity_to(character, (*descriptors, *[Descriptor.MIND_AFFECTING] * morale))


def afflict(character: Character, condition: Condition, ref: Referee) -> bool:
    """Lays an effect on a creature, and says whether it took. It never cuts another short."""
    if proof := immunity_from(character, condition):
        ref.state(character, say("immune ({})", proof))
        return False
    if len(character.conditions) > MOST_CONDITIONS and character.has(condition.name):
        ref.note(character, "{} has too many conditions to take another.", character)
        return False
    lent, condition.temp_hp = condition.temp_hp, 0
    full, climbed = character.full_hp, _climbed(character)
    held = _add_dose(character, condition)
    ref.state(character, condition.name)
    for name in [each for each in _climbed(character) if each not in climbed]:
        ref.state(character, name)
    _follow_total(character, full, ref)
    if lent:
        character.rule_set.keeper.lend_hp(character, lent, ref, held)
    return True


def _follow_total(character: Character, was: int, ref: Referee | None) -> None:
    """Moves its hit points by as much as their total has just moved, with its Con or its levels."""
    if (gained := character.full_hp - was) == 0 or character.dead:
        return
    old, state = f"{character.hp}/{max(1, was)}", character.state
    gained *= character.rule_set.injury.follows_its_total
    character.hp = max(-LARGEST, min(character.hp + gained, max(character.hp, character.full_hp)))
    if not gained:
        character.hp = min(character.hp, max(1, character.full_hp))
    character.stable &= character.fallen
    if ref is not None:
        ref.change(character, "HP", old, "{}/{}".format(*character.hp_shown), wounds=True)
        if character.state != state:
            ref.status(character, character.state, character.rule_set.injury.recovered)


def _add_dose(character: Character, new: Condition) -> Condition:
    """Stores an effect, or lets a like one that outlasts it serve. Returns the one that holds."""
    alike = [each for each in character.conditions if _is_like(character, each, new)]
    if character.effect_of(new).by_points:
        if same := next((e for e in alike if e.rounds == new.rounds and e.turn is None), None):
            same.points = min(LARGEST, max(1, same.points) + max(1, new.points))
            return same
    elif longer := next((each for each in alike if outlasts(each, new)), None):
        return longer
    else:
        # One that ends in the same round may still end later in it.
        rival = next((e for e in alike if e.turn is not None and e.rounds == new.rounds), None)
        for each in alike:
            new.temp_hp, each.temp_hp = new.temp_hp + each.temp_hp, 0
        spent = [id(each) for each in alike if each is not rival]
        character.conditions = [each for each in character.conditions if id(each) not in spent]
    character.conditions.append(new)
    return new


def _is_like(character: Character, one: Condition, other: Condition) -> bool:
    """Whether two effects differ only in how long they last."""
    if (fold(one.name), one.source) != (fold(other.name), other.source):
        return False
    if one.sustained_by != other.sustained_by:
        return False
    strength = one.points == other.points or character.effect_of(one).by_points
    return strength and (one.grants, one.will_dc) == (other.grants, other.will_dc)


def outlasts(one: Condition, other: Condition) -> bool:
    """Whether one effect ends in a later round than the other."""
    return _span(one) > _span(other)


def _span(condition: Condition) -> float:
    if condition.rounds is not None:
        return condition.rounds
    return 0.5 if condition.until_own_turn else inf


def suffer_for(character: Character, name: str, rounds: int, ref: Referee) -> None:
    """Lays a condition of the usual rules', or what its own rules have for that."""
    if name not in character.rule_set.conditions:
        name = other_names(character.rules).get(fold(name), name)
    afflict(character, Condition(name=name, rounds=rounds), ref)


def relieve(character: Character, name: str, ref: Referee | None = None) -> None:
    """Ends a condition, whatever holds it."""
    for condition in [each for each in character.conditions if each.name == name]:
        end(character, condition, ref)


def end(character: Character, condition: Condition, ref: Referee | None = None) -> None:
    """Ends one effect, and takes back only what it gave."""
    full, name = character.full_hp, condition.name
    character.conditions = [each for each in character.conditions if each is not condition]
    character.temp_hp = max(0, character.temp_hp - condition.temp_hp)
    if ref is not None and not character.has(name):
        known = character.rule_set.conditions.get(name)
        ref.ended(character, name, noun=known is None or known.noun)
    _follow_total(character, full, ref)
    if character.has(name):
        return
    aftermath = Condition(
        name=character.effect_of(condition).leaves, source=name, rounds=AFTERMATH_ROUNDS
    )
    if aftermath.name and not immunity_from(character, aftermath):
        _add_dose(character, aftermath)
        if ref is not None:
            ref.state(character, aftermath.name)


def curable(character: Character, by: Cure) -> list[Condition]:
    return [each for each in character.conditions if by in character.effect_of(each).ends_with]


def cure(character: Character, by: Cure, ref: Referee | None = None) -> None:
    for condition in curable(character, by):
        end(character, condition, ref)


def implied(character: Character) -> list[Condition]:
    """What its wounds and its doses of fear or fatigue amount to, though nobody put it on."""
    hp, name = character.hp, ""
    if hp > 0 and not (character.nonlethal or character.ability_damage or character.conditions[1:]):
        return []
    if character.down:
        name = "unconscious"
    elif 0 < character.nonlethal == hp + character.temp_hp and not character.swarm:
        name = "staggered"
    elif hp == 0:
        name = character.rule_set.death.at_zero
    names = [name, *_climbed(character)] if len(character.conditions) > 1 else [name]
    return [Condition(name=each) for each in names if each and not character.has(each)]


def _climbed(character: Character) -> list[str]:
    """The worse conditions that lesser ones add up to. Each source counts once, at its worst."""
    reached = []
    for ladder in character.rule_set.ladders:
        steps: dict[str, int] = {}
        for each in (e for e in character.conditions if e.name in ladder):
            steps[each.source] = max(steps.get(each.source, 0), ladder.index(each.name) + 1)
        if len(steps) > 1:
            reached.append(ladder[min(len(ladder), sum(steps.values())) - 1])
    return reached


def in_force(character: Character) -> list[Condition]:
    """Its conditions, but for those that a worse one replaces. It is helpless only once."""
    conditions = [*character.conditions, *implied(character)]
    if len(conditions) < 2:
        return conditions
    lesser = {name for each in conditions for name in character.effect_of(each).replaces}
    helpless = [each.name for each in conditions if character.effect_of(each).helpless]
    lesser |= {name for name in helpless if name != helpless[0]}
    return [each for each in conditions if each.name not in lesser]


def effects(character: Character) -> list[Effect]:
    return [character.effect_of(each) for each in in_force(character)]


Counts = Callable[[Effect, Grant], bool]


def always(_: Effect, grant: Grant) -> bool:
    """Whether a bonus counts whatever it is rolled against."""
    return not grant.against


def adjustments(
    character: Character,
    stats: Collection[Stat],
    ability: Ability | None = None,
    *,
    counts: Counts = always,
    worn: Mapping[BonusType, int] | None = None,
) -> list[Modifier]:
    """The modifiers to a roll from wounds, from effects, and from the ability that it rests on."""
    wounds = Modifier(-character.wound_step, "wounds")
    if not (character.conditions or character.ability_damage or implied(character)):
        return [wounds, *character.rule_set.keeper.ends_each_roll]
    found = bonuses_to(character, stats, counts, worn)
    if ability and (character.conditions or character.ability_damage or character.down):
        found += ability_changes(character, ability)
    swayed = sways(character, stats) if character.conditions else ()
    return [wounds, *by_reason(found), *swayed, *character.rule_set.keeper.ends_each_roll]


def sways(character: Character, stats: Collection[Stat]) -> list[Modifier]:
    """The advantage, disadvantage and extra dice that its effects give to a roll."""
    found = []
    for condition in in_force(character):
        effect, name = character.effect_of(condition), condition.name
        if any(each in stats for each in effect.advantage):
            found.append(Modifier(0, name, Sway.ADVANTAGE))
        if any(each in stats for each in effect.disadvantage):
            found.append(Modifier(0, name, Sway.DISADVANTAGE))
        if effect.die and (Stat.ATTACK in stats or Stat.SAVES in stats):
            found.append(Modifier(0, name, die=effect.die))
    return list(dict.fromkeys(found))


def exposure(character: Character, *, melee: bool) -> list[Modifier]:
    """The advantage and disadvantage that its effects give to an attack on it."""
    attack, found = Stat.MELEE if melee else Stat.RANGED, []
    for condition in in_force(character):
        effect, reason = character.effect_of(condition), f"target {condition.name}"
        if attack in effect.open_to:
            found.append(Modifier(0, reason, Sway.ADVANTAGE))
        if attack in effect.guarded_from:
            found.append(Modifier(0, reason, Sway.DISADVANTAGE))
    return list(dict.fromkeys(found))


def bonuses_to(
    character: Character,
    stats: Collection[Stat],
    counts: Counts = always,
    worn: Mapping[BonusType, int] | None = None,
) -> list[Modifier]:
    """What its effects give to these stats, stacked. `worn` is as `stacked` takes it."""
    given: list[tuple[str, Grant]] = []
    for condition in in_force(character):
        effect = character.effect_of(condition)
        times = character.negative_levels if effect.drains else 1
        plain = [Grant(to=e, amount=n * times) for e in stats if (n := getattr(effect, e, 0))]
        # What was typed for a condition is on top of what it does anyway.
        totals: dict[tuple[Stat, BonusType | None], int] = {}
        for grant in (*plain, *effect.bonuses, *condition.grants):
            to = IN_MELEE.get(grant.to, grant.to) if effect.melee_only else grant.to
            if to in stats and counts(effect, grant):
                had = totals.get((to, grant.type), 0)
                totals[to, grant.type] = (
                    max(had, grant.amount, key=abs) if grant.type else had + grant.amount
                )
        given += (
            (condition.name, Grant(to=to, amount=n, type=kind)) for (to, kind), n in totals.items()
        )
    return stacked(given, worn) if given else []


def ability_changes(character: Character, ability: Ability) -> list[Modifier]:
    """What effects and damage do to an ability's modifier: 1 for each 2 points, down to −5."""
    if ability not in character.scores:
        return []
    to_nothing = ability_modifier(0) - character.modifier(ability)
    for condition in in_force(character):
        if ability in character.effect_of(condition).zeroes:
            return [Modifier(to_nothing, condition.name)]
    points = bonuses_to(character, (Stat(ability.value),))
    found = [Modifier(int(each.value / 2), each.reason) for each in points]
    if ability in character.ability_damage:
        found.append(Modifier(-character.ability_penalty(ability), f"{ability.title()} damage"))
    return held_to(found, max(to_nothing, sum(each.value for each in found)))


def hindrance(character: Character, activity: Activity) -> str | None:
    """Why it cannot do this, if it cannot, in words that can follow `is`."""
    if character.down:
        return character.state.lower() if character.fallen or character.dead else "unconscious"
    if not (held := [*character.conditions, *implied(character)]):
        return None
    spent = character.spent
    one_too_many = activity == "make a full attack" or (
        spent.action if activity == "move" else spent.move
    )
    for condition in held:
        effect = character.effect_of(condition)
        if NEEDS[activity].intersection(effect.blocks):
            return _after_is(character, condition.name)
        if effect.one_action and one_too_many:
            return f"limited to one action ({condition.name})"
    return None


def _after_is(character: Character, name: str) -> str:
    """A condition that hinders it, in words that can follow `is`."""
    effect = character.rule_set.conditions.get(name, NO_EFFECT)
    if effect.yields:
        return f"out of the fight ({name})"
    return f"stopped by {name}" if effect.noun else name


def require_able(character: Character, activity: Activity) -> None:
    if reason := hindrance(character, activity):
        raise barred("{} is {}, and cannot {}.", character, reason, activity)


def senseless(character: Character) -> bool:
    """Whether it is past holding on to anything."""
    held = character.conditions
    return character.down or (bool(held) and any(character.effect_of(e).senseless for e in held))


def is_alight(character: Character) -> bool:
    return any(character.effect_of(each).burns for each in character.conditions)


def is_incorporeal(character: Character) -> bool:
    return character.incorporeal or any(
        character.effect_of(c).incorporeal for c in character.conditions
    )


def is_submerged(character: Character) -> bool:
    return any(character.effect_of(each).submerged for each in character.conditions)


def is_solid(character: Character) -> bool:
    """Whether it has one body, with vitals to strike and limbs to hold."""
    return not (character.swarm or is_incorporeal(character))


def is_off_guard(character: Character, *, unseen: bool = False) -> bool:
    """Whether it is denied its Dex: by a condition, or by an attacker that it cannot see."""
    caught = not character.uncanny_dodge
    return (unseen and caught) or any(
        e.denies_dex and (caught or not e.unready) for e in effects(character)
    )


def is_helpless(character: Character) -> bool:
    return any(effect.helpless for effect in effects(character))


def concealment(character: Character) -> int:
    """The chance in 100 that an attack on it misses, whatever is rolled."""
    return max([character.best(Stat.CONCEALMENT), *(e.concealed for e in effects(character))])


def speed_of(character: Character) -> int:
    """Its speed in feet, with what effects add. Being slowed or disabled halves it."""
    feet = character.speed + sum(each.value for each in bonuses_to(character, (Stat.SPEED,)))
    slowed = (character.hp == 0 and not character.fallen) or any(
        effect.slows for effect in effects(character)
    )
    return max(0, feet // 10 * 5 if slowed else feet)


def has_readied(character: Character) -> bool:
    return any(character.effect_of(each).holds_action for each in character.conditions)


def has_yielded(character: Character) -> bool:
    held = character.conditions
    return bool(held) and any(character.effect_of(each).yields for each in held)

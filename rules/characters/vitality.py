"""What a body does by itself each round: it knits, bleeds, or lies dying."""

from rules.characters.character import Character
from rules.characters.checks import ability_modifiers
from rules.characters.conditions import effect_of
from rules.characters.figures import Ability
from rules.characters.wounds import heal, health_of, lose_hp, tell_state_change
from rules.core.events import Goal, Verdict
from rules.core.referee import Referee
from rules.dice import Expression, Modifier

STABLE_IN_100 = 10
STABLE_DC = 10
D100 = Expression.of(1, 100)


def is_at_rest(character: Character) -> bool:
    """Whether a round can pass over it with nothing to tell, as it does over most."""
    if character.dying or character.seared or _regenerates(character):
        return False
    stirring = ((each.will_dc, effect_of(each)) for each in character.conditions)
    return not any(will_dc or effect.bleeds or effect.confuses for will_dc, effect in stirring)


def pulse(character: Character, ref: Referee) -> None:
    """Once a round, as its turn begins. Knitting comes first, since it stops the bleeding."""
    if character.dead:
        return
    regenerating, character.seared = _regenerates(character), False
    if regenerating:
        ref.state(character, "regenerates" if character.regeneration else "heals")
        heal(character, regenerating, ref, magic=False)
    if character.dying and character.rule_set.stabilises_by_con:
        lie_dying(character, ref)
    if (points := bleeding(character)) and not character.dead:
        ref.state(character, "bleeds")
        if not character.guest:
            lose_hp(character, points, ref)


def bleeding(character: Character) -> int:
    return sum(max(1, each.points) for each in character.conditions if effect_of(each).bleeds)


def lie_dying(character: Character, ref: Referee) -> None:
    """One round of dying.

    It becomes stable, or loses a hit point. A guest's player rolls for them.
    """
    if character.guest:
        return
    if not _stabilises(character, ref):
        lose_hp(character, 1, ref)
        return
    before, character.stable = health_of(character), True
    tell_state_change(character, before, ref)


def strain(character: Character, ref: Referee) -> None:
    """An action at 0 hp costs a hit point, where the rule set says so."""
    exerted = character.hp == 0 and character.spent.action and not character.down
    if exerted and character.rule_set.strain_at_zero and not character.guest:
        ref.turn_to(character)
        ref.note(character, "Acting while disabled costs a hit point.")
        lose_hp(character, 1, ref)


def _regenerates(character: Character) -> int:
    rate = character.fast_healing + character.regeneration * character.regenerating
    return rate if rate and (character.hp < character.full_hp or character.nonlethal) else 0


def _stabilises(character: Character, ref: Referee) -> bool:
    if character.rule_set.stabilises_by_con:
        con = ability_modifiers(character, Ability.CONSTITUTION)
        check = ref.roll(character, "Stabilise", *con, Modifier(character.hp, "hp"))
        check.goal = Goal("DC", STABLE_DC)
        stable = check.roll.natural == 20 or check.roll.total >= STABLE_DC
    else:
        check = ref.roll(character, f"Stabilise ({STABLE_IN_100}%)", dice=D100)
        stable = check.roll.total <= STABLE_IN_100
    check.verdict = Verdict.SUCCESS if stable else Verdict.FAILURE
    return stable

"""A sheet's figures with all that is on the creature now, for its card.

Wounds are left out, since a card gives their penalty once. So is whatever depends on the foe.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.characters import checks, maneuvers
from rules.characters.armor_class import ARMOR, PASSED_BY_A_TOUCH, armor_class
from rules.characters.character import Character
from rules.characters.conditions import is_off_guard
from rules.characters.defense import guard_modifiers, standing_defense
from rules.characters.offense import strike_with
from rules.dice import Expression, Modifier, parse
from rules.weapons.attacks import Attack


def as_it_stands(character: Character) -> Character:
    """A copy to show, with its effects counted in its totals. Nothing must be rolled for it."""
    off_guard, rolls = is_off_guard(character), checks.modifiers_by_check(character)
    return replace(
        character,
        ac=_ac(character, flat_footed=off_guard),
        touch_ac=_ac(character, flat_footed=off_guard, touch=True),
        flat_footed_ac=_ac(character, flat_footed=True),
        cmb=maneuvers.cmb(character) + _total(character, maneuvers.cmb_changes(character)),
        cmd=maneuvers.cmd_now(character),
        weapons=[_weapon(character, each) for each in character.weapons],
        skills={name: _total(character, rolls[name]) for name in character.skills},
    )


def saves_now(character: Character) -> dict[str, int]:
    every = character.rule_set.saves.in_brief.items()
    return {name: _total(character, checks.save_modifiers(character, e)) for name, e in every}


def defense_now(character: Character, *, flat_footed: bool = False) -> int:
    """Its bonus to a defense roll, before repeats."""
    effects = guard_modifiers(character, melee=None, flat_footed=flat_footed, lost=ARMOR)
    return standing_defense(character, flat_footed=flat_footed) + _total(character, effects)


def _ac(character: Character, *, flat_footed: bool, touch: bool = False) -> int:
    lost = PASSED_BY_A_TOUCH if touch else ()
    effects = guard_modifiers(character, melee=None, flat_footed=flat_footed, lost=lost)
    return armor_class(character, touch=touch, flat_footed=flat_footed) + _total(character, effects)


def _weapon(character: Character, attack: Attack) -> Attack:
    strike = strike_with(character, attack, 0)
    to_hit = _total(character, strike.to_hit)
    more = _total(character, strike.to_damage) if strike.to_damage else 0
    damage = _with_bonus(parse(attack.damage), more) if more else attack.damage
    return replace(attack, bonuses=[each + to_hit for each in attack.bonuses], damage=damage)


def _with_bonus(damage: Expression, bonus: int) -> str:
    """Adds to the plain number of some dice: `2d4+10` and 3 are `2d4+13`."""
    dice = tuple(each for each in damage.terms if each.sides)
    bonus += Expression(tuple(each for each in damage.terms if not each.sides)).highest
    return str(Expression(dice + Expression.of(bonus).terms * bool(bonus or not dice)))


def _total(character: Character, modifiers: Iterable[Modifier]) -> int:
    return sum(each.value for each in modifiers) + character.wound_step

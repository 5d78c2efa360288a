"""A new level, and a newer sheet: what changes with each, and what is kept."""

from msgspec.structs import fields

from rules.characters.character import Character
from rules.characters.checks import Save, ability_behind
from rules.characters.conditions import other_names
from rules.characters.creation import HIT_DICE, USUAL_HIT_DIE
from rules.characters.figures import Ability
from rules.characters.magic import sharing_with
from rules.characters.rule_sets import RuleSetName
from rules.core.combatant import Combatant
from rules.core.names import fold
from rules.core.referee import Referee

# A sheet has neither a creature's wounds, nor any of the fields from `seared` on.
_NAMES = [each.name for each in fields(Character)]
_NOT_ON_A_SHEET = {
    *(each.name for each in fields(Combatant)),
    *("rules", "hp", "temp_hp", "nonlethal", "ability_damage", "stable"),
    *_NAMES[_NAMES.index("seared") :],
}


def set_level(character: Character, level: int, die: int | None = None) -> None:
    """Brings a creature to a level.

    Each total moves by what the levels give, so whatever else is in it stays.
    """
    levels, old = character.rule_set.levels, _dice_of(character)
    new = old[:level] + [die or old[-1]] * (level - len(old))
    attack = levels.base_attack(new) - levels.base_attack(old)
    character.level, character.hit_dice = level, new
    character.bab += attack
    saves = character.rule_set.saves
    for save in saves.by_name.values():
        total, ability = saves.total(character, save), ability_behind(save)
        base = levels.trained(character, total - character.modifier(ability), old)
        saves.set_total(character, save, total + levels.save_gained(base, old, new))
    for name, total in character.skills.items():
        known = character.rule_set.skills.get(name)
        base = total - (character.modifier(known.ability) if known else 0)
        character.skills[name] += levels.skill_gained(
            levels.trained(character, base, old), old, new
        )
    hp = _hp_of(character, new) - _hp_of(character, old)
    character.rule_set.keeper.advance(character, hp, attack)
    if new[-1] == old[-1]:  # or else the level is in another class
        _follow_level(character, len(old))


def _follow_level(character: Character, was: int) -> None:
    """Moves the caster level of each imported spell that was cast at the creature's own level."""
    for spell in [each for each in character.spells if each.caster_level == was]:
        spell.caster_level = character.level
        if spell.concentration is not None:
            spell.concentration += character.level - was


def adopt_rules(character: Character, rules: RuleSetName) -> None:
    """Puts a creature under a rule set. Nobody dies of the change, or is raised by it.

    In another edition, what its levels gave it is worked out afresh, and conditions are renamed.
    """
    old, dead, dice = character.rule_set, character.dead, _dice_of(character)
    bases = {e: old.saves.total(character, e) - old.levels.base_save(dice) for e in Save}
    character.rules = rules
    new = character.rule_set
    if new.edition != old.edition:
        attack = new.levels.base_attack(dice) - old.levels.base_attack(dice)
        character.bab += attack
        character.basic_defense += attack
        for save, base in bases.items():
            new.saves.set_total(character, save, base + new.levels.base_save(dice))
        for each in [e for e in character.conditions if e.name not in new.conditions]:
            each.name = other_names(rules).get(fold(each.name), each.name)
            if each.until_own_turn and each.name not in new.conditions:  # such as flat-footed
                character.conditions.remove(each)
    if character.dead != dead:
        (new.death.kill if dead else new.death.spare)(character)


def take_sheet(character: Character, sheet: Character) -> None:
    """Gives a creature a newer sheet.

    It keeps its wounds, its place, the spells that were saved by hand and the uses spent today.
    """
    old_spells = {fold(each.name): each for each in character.spells}
    character.rule_set.keeper.set_max_hp(character, sheet.max_hp)
    for name in [each for each in _NAMES if each not in _NOT_ON_A_SHEET]:
        setattr(character, name, getattr(sheet, name))
    for spell in character.spells:
        if (old := old_spells.pop(fold(spell.name), None)) and spell.uses is not None:
            for each in sharing_with(character, spell):
                each.used = min(old.used, spell.uses)
    character.spells += (each for each in old_spells.values() if not each.is_from_a_list)
    damage = character.ability_damage.items()
    character.ability_damage = {each: lost for each, lost in damage if each in character.scores}


def figures_of(character: Character) -> dict[str, str]:
    """The figures besides its level that a person would want to see change, by label."""
    rules, every = character.rule_set, character.rule_set.saves.by_name.values()
    saves = {rules.saves.called(each): f"{rules.saves.total(character, each):+}" for each in every}
    skills = {name.capitalize(): f"{total:+}" for name, total in character.skills.items()}
    if not character.has_figures:
        return saves | skills
    return {
        "HP": f"{character.hp}/{character.max_hp}",
        **{each.title(): str(character.scores.get(each, "none")) for each in Ability},
        rules.levels.attack_called: f"{character.bab:+}",
        **({"Defense": f"{character.basic_defense:+}"} if rules.defense.rolled else {}),
        "AC": str(character.ac or "usual"),
        **saves,
        "Weapons": ", ".join(map(str, character.weapons)) or "none",
        **skills,
    }


def tell_changes(character: Character, before: dict[str, str], ref: Referee) -> None:
    """Reports each of `figures_of` that has changed."""
    for label, now in figures_of(character).items():
        ref.change(character, label, before.get(label, "none"), now)


def _hp_of(character: Character, dice: list[int]) -> int:
    con = character.modifier(Ability.CONSTITUTION)
    return character.rule_set.levels.hit_points(dice, con, character.size)


def _dice_of(character: Character) -> list[int]:
    """Its hit dice: if unknown, the die that best explains its attack bonus and hit points."""
    level, levels = character.level, character.rule_set.levels
    if len(character.hit_dice) == level:
        return character.hit_dice

    def misfit(die: int) -> tuple[bool, int, int]:
        exact = _hp_of(character, [die] * level) == character.max_hp
        return (
            not exact,
            abs(levels.base_attack([die] * level) - character.bab),
            abs(die - USUAL_HIT_DIE),
        )

    return [min(HIT_DICE, key=misfit)] * level

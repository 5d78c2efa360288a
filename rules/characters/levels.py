"""A new level, and a newer sheet: what changes with each, and what is kept."""

from msgspec.structs import fields

from rules.characters.character import Character
from rules.characters.checks import SAVE_ABILITIES
from rules.characters.creation import HIT_DICE
from rules.characters.figures import Ability
from rules.characters.magic import sharing_with
from rules.core.combatant import Combatant
from rules.core.names import fold
from rules.core.referee import Referee

USUAL_DIE = 8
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
    for save, ability in SAVE_ABILITIES.items():
        total = getattr(character, save)
        setattr(
            character,
            save,
            total + levels.save_gained(total - character.modifier(ability), old, new),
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
    """The figures on its sheet that a person would want to see change, by label."""
    figures = {
        "Level": str(character.level),
        "HP": f"{character.hp}/{character.max_hp}",
        **{each.title(): str(character.scores.get(each, "none")) for each in Ability},
        "BAB": f"{character.bab:+}",
        "Defense": f"{character.basic_defense:+}",
        "AC": str(character.ac or "usual"),
        "Fortitude": f"{character.fortitude:+}",
        "Reflex": f"{character.reflex:+}",
        "Will": f"{character.will:+}",
        "Weapons": ", ".join(map(str, character.weapons)) or "none",
    }
    figures = character.rule_set.keeper.shown(figures)
    return figures | {name.capitalize(): f"{total:+}" for name, total in character.skills.items()}


def tell_changes(character: Character, before: dict[str, str], ref: Referee, but: str = "") -> None:
    for label, now in figures_of(character).items():
        if label != but:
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
            abs(die - USUAL_DIE),
        )

    return [min(HIT_DICE, key=misfit)] * level

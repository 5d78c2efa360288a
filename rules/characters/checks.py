"""Saves, skill checks, ability checks and manoeuvres, each with the penalties that apply."""

import re
from collections.abc import Collection
from enum import StrEnum

from rules.characters.character import Character
from rules.characters.conditions import adjustments
from rules.characters.figures import FIGURES, Ability
from rules.core.condition import Descriptor, Stat
from rules.core.events import Goal
from rules.core.names import clean_name, fold, whole_number
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.refusal import Refusal, quoted

MOST_SKILLS = 60
COMMANDING = ("sailing", "diplomacy", "intimidate", "bluff")  # each can stand for Leadership
SIZE_BONUS = dict(zip(Size, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))


class Save(StrEnum):
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    WILL = "will"


SAVE_ABILITIES = {
    Save.FORTITUDE: Ability.CONSTITUTION,
    Save.REFLEX: Ability.DEXTERITY,
    Save.WILL: Ability.WISDOM,
}


def save_modifiers(character: Character, save: Save) -> list[Modifier]:
    return character.rule_set.saves.modifiers(character, save)


def saves(
    character: Character,
    save: Save,
    dc: int | Goal,
    ref: Referee,
    against: Collection[Descriptor] = (),
) -> bool:
    """Rolls a save. Some bonuses count only against an effect with a certain descriptor."""
    return character.rule_set.saves.make(character, save, dc, ref, against)


def skill_bonus(character: Character, skill: str) -> int:
    """Its total under any of the skill's names; untrained, its ability modifier."""
    known = FIGURES.skills.get(skill)
    sheet = {fold(name): total for name, total in character.skills.items()}
    if fold(skill) in sheet:
        return sheet[fold(skill)]
    if known is None:
        return 0
    totals = [sheet[fold(name)] for name in known.also if fold(name) in sheet]
    return max(totals, default=character.modifier(known.ability))


def commanding_skill(character: Character) -> str:
    """The skill that it commands a ship with: Leadership, or a better one that is on its sheet."""
    sheet = {fold(name) for name in character.skills}
    trained = (e for e in COMMANDING if sheet & {*map(fold, (e, *FIGURES.skills[e].also))})
    return max(("leadership", *trained), key=lambda skill: skill_bonus(character, skill))


def check_modifiers(
    character: Character, bonus: int, ability: Ability | None = None
) -> list[Modifier]:
    """The modifiers to a skill check with that bonus."""
    bodily = [Stat.BODILY_SKILLS] * (ability in {Ability.STRENGTH, Ability.DEXTERITY})
    return [Modifier(bonus), *adjustments(character, (Stat.CHECKS, Stat.SKILLS, *bodily), ability)]


def initiative_modifiers(character: Character) -> list[Modifier]:
    others = adjustments(character, (Stat.CHECKS, Stat.INITIATIVE), Ability.DEXTERITY)
    return [Modifier(character.initiative), *others]


def ability_modifiers(character: Character, ability: Ability) -> list[Modifier]:
    return [Modifier(character.modifier(ability)), *adjustments(character, (Stat.CHECKS,), ability)]


def skill_modifiers(character: Character, skill: str) -> list[Modifier]:
    known = FIGURES.skills.get(skill)
    ability = known.ability if known else None
    return check_modifiers(character, skill_bonus(character, skill), ability)


def checks(character: Character, skill: str, dc: int, ref: Referee) -> bool:
    return ref.check(character, skill.title(), dc, *skill_modifiers(character, skill))


def modifiers_by_check(character: Character) -> dict[str, list[Modifier]]:
    """Everything that /check can roll for it, by name."""
    table = character.rule_set.saves.by_name(character)
    for ability in Ability:
        table[ability.name.lower()] = ability_modifiers(character, ability)
    table["initiative"] = initiative_modifiers(character)
    on_sheet = {fold(skill) for skill in character.skills}
    others = [skill for skill in FIGURES.skills if fold(skill) not in on_sheet]
    return table | {s: skill_modifiers(character, s) for s in (*character.skills, *others)}


def trained_gunner(character: Character) -> bool:
    return any(word in fold(skill) for skill in character.skills for word in ("gunne", "siege"))


def read_skills(typed: str) -> dict[str, int]:
    """Reads a list such as `sailing +8, leadership +5`. Gunnery needs no number."""
    skills = {}
    for item in filter(None, map(str.strip, re.split(r"[,;\n]|(?<=\d)\s+(?=[^\W\d])", typed))):
        found = re.fullmatch(r"(\D*?[^\s\d:=+\-−–—])[\s:=]*([+\-−–—]?\s*\d+)", item)
        if found is None and fold(item) != "gunnery":
            raise Refusal(f"I cannot read the skill {quoted(item)}: write it like sailing +8.")
        name, total = found.groups() if found else (item, "0")
        skills[clean_name(name, "skill").lower()] = whole_number(total, "A skill", -100, 200)
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A character can have {MOST_SKILLS} skills at most.")
    return skills

"""Saves, skill checks, ability checks and manoeuvres, each with the penalties that apply."""

import re
from collections.abc import Collection
from enum import StrEnum

from rules.characters.character import Character
from rules.characters.conditions import adjustments
from rules.characters.figures import ABILITIES_CALLED, Ability
from rules.core.condition import Descriptor, SaveName, Stat
from rules.core.events import Goal
from rules.core.names import clean_name, fold, whole_number
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.refusal import Refusal, quoted

MOST_SKILLS = 60
COMMANDING = ("sailing", "diplomacy", "intimidate", "bluff")  # each can stand for Leadership
SIZE_BONUS = dict(zip(Size, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
_NAME_AND_TOTAL = re.compile(r"(\D*?[^\s\d:=+\-−–—])[\s:=]*([+\-−–—]?\s*\d+)")


class Save(StrEnum):
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    WILL = "will"


SAVE_ABILITIES = {
    Save.FORTITUDE: Ability.CONSTITUTION,
    Save.REFLEX: Ability.DEXTERITY,
    Save.WILL: Ability.WISDOM,
}


NEAREST_OF_THREE = {
    **dict.fromkeys(Ability, Save.WILL),
    **dict.fromkeys((Ability.STRENGTH, Ability.CONSTITUTION), Save.FORTITUDE),
    Ability.DEXTERITY: Save.REFLEX,
}
AnySave = Save | Ability
# The full name of each ability and save, by any name that people type for it.
FULL_NAMES = {name: each.name.lower() for name, each in ABILITIES_CALLED.items()}
FULL_NAMES |= {"fort": "fortitude", "ref": "reflex"} | {each.value: each.value for each in Save}


def save_called(name: SaveName) -> AnySave | None:
    return None if name == "none" else ABILITIES_CALLED.get(name) or Save(name)


def ability_behind(save: AnySave) -> Ability:
    return SAVE_ABILITIES[save] if isinstance(save, Save) else save


def size_bonus(character: Character) -> int:
    """What its size adds to its attacks and its AC."""
    return SIZE_BONUS[character.size] * character.rule_set.size_counts


def save_modifiers(character: Character, save: AnySave) -> list[Modifier]:
    return character.rule_set.saves.modifiers(character, save)


def saves(
    character: Character,
    save: AnySave,
    dc: int | Goal,
    ref: Referee,
    against: Collection[Descriptor] = (),
) -> bool:
    """Rolls a save. Some bonuses count only against an effect with a certain descriptor."""
    return character.rule_set.saves.make(character, save, dc, ref, against)


def total_on_sheet(character: Character, skill: str) -> int | None:
    """Its total under any of the skill's names, if it is trained in one."""
    if not character.skills:
        return None
    sheet = {fold(name): total for name, total in character.skills.items()}
    if fold(skill) in sheet:
        return sheet[fold(skill)]
    known = character.rule_set.skills.get(skill)
    names = map(fold, (known.rolled_as, *known.also) if known else ())
    return max((sheet[name] for name in names if name and name in sheet), default=None)


def own_skill_bonus(character: Character, skill: str) -> int:
    """Its total on its sheet; untrained, its ability modifier."""
    if (total := total_on_sheet(character, skill)) is not None:
        return total
    known = character.rule_set.skills.get(skill)
    return character.modifier(known.ability) if known else 0


def skill_bonus(character: Character, skill: str) -> int:
    """Its bonus against the DCs of ships, weather and the road."""
    pace = character.rule_set.pace.on_a_skill(character, skill)
    return own_skill_bonus(character, skill) + pace.value


def skill_name(character: Character, skill: str) -> str:
    """What its rules call a skill, for a roll's label."""
    known = character.rule_set.skills.get(skill)
    return ((known and known.rolled_as) or skill).title()


def commanding_skill(character: Character) -> str:
    """The skill that it commands a ship with: Leadership, or a better one that is on its sheet."""
    trained = (each for each in COMMANDING if total_on_sheet(character, each) is not None)
    return max(("leadership", *trained), key=lambda skill: skill_bonus(character, skill))


def check_modifiers(
    character: Character, bonus: int, ability: Ability | None = None
) -> list[Modifier]:
    """The modifiers to a skill check with that bonus."""
    bodily = [Stat.BODILY_SKILLS] * (ability in {Ability.STRENGTH, Ability.DEXTERITY})
    stats = (*_checks_of(ability), Stat.SKILLS, *bodily)
    return [Modifier(bonus), *adjustments(character, stats, ability)]


def _checks_of(ability: Ability | None) -> tuple[Stat, ...]:
    return (Stat.CHECKS, Stat.STRENGTH_CHECKS) if ability is Ability.STRENGTH else (Stat.CHECKS,)


def initiative_modifiers(character: Character) -> list[Modifier]:
    others = adjustments(character, (Stat.CHECKS, Stat.INITIATIVE), Ability.DEXTERITY)
    return [Modifier(character.initiative), *others]


def ability_modifiers(character: Character, ability: Ability) -> list[Modifier]:
    others = adjustments(character, _checks_of(ability), ability)
    return [Modifier(character.modifier(ability)), *others]


def own_skill_modifiers(character: Character, skill: str) -> list[Modifier]:
    """The modifiers to a skill check against a DC of its own rules', or of the GM's."""
    known = character.rule_set.skills.get(skill)
    ability = known.ability if known else None
    return check_modifiers(character, own_skill_bonus(character, skill), ability)


def skill_modifiers(character: Character, skill: str) -> list[Modifier]:
    """The modifiers to a skill check against the DCs of ships, weather and the road."""
    pace = character.rule_set.pace.on_a_skill(character, skill)
    return [*own_skill_modifiers(character, skill), pace]


def skill_margin(character: Character, skill: str, dc: int, ref: Referee) -> int:
    """Rolls a skill check, and returns by how much it beat the DC: 0 or more is a success."""
    label = skill_name(character, skill)
    return ref.margin(character, label, dc, *skill_modifiers(character, skill))


def checks(character: Character, skill: str, dc: int, ref: Referee) -> bool:
    return skill_margin(character, skill, dc, ref) >= 0


def modifiers_by_check(character: Character) -> dict[str, list[Modifier]]:
    """Everything that /check can roll for it, by name."""
    rules = character.rule_set
    table = {name: save_modifiers(character, each) for name, each in rules.saves.by_name.items()}
    for ability in Ability:
        table[ability.name.lower()] = ability_modifiers(character, ability)
    table["initiative"] = initiative_modifiers(character)
    on_sheet = {fold(skill) for skill in character.skills}
    others = [s for s, e in rules.skills.items() if not (e.rolled_as or fold(s) in on_sheet)]
    return table | {s: own_skill_modifiers(character, s) for s in (*character.skills, *others)}


def trained_gunner(character: Character) -> bool:
    return any(word in fold(skill) for skill in character.skills for word in ("gunne", "siege"))


def read_skills(typed: str) -> dict[str, int]:
    """Reads a list such as `sailing +8, leadership +5`. Gunnery needs no number."""
    skills = {}
    for item in _items(typed):
        found = _NAME_AND_TOTAL.fullmatch(item)
        if found is None and fold(item) != "gunnery":
            raise Refusal(f"I cannot read the skill {quoted(item)}: write it like sailing +8.")
        name, total = found.groups() if found else (item, "0")
        skills[clean_name(name, "skill").lower()] = whole_number(total, "A skill", -100, 200)
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A character can have {MOST_SKILLS} skills at most.")
    return skills


def read_saves(typed: str) -> dict[Ability, int]:
    """Reads a list such as `str +5, Constitution +4`."""
    saves = {}
    for item in _items(typed):
        found = _NAME_AND_TOTAL.fullmatch(item)
        ability = ABILITIES_CALLED.get(fold(found[1]).removesuffix("save")) if found else None
        if found is None or ability is None:
            raise Refusal(f"I cannot read the save {quoted(item)}: write it like dex +5.")
        saves[ability] = whole_number(found[2], "A save", -100, 200)
    return saves


def saves_and_skills(typed: str) -> tuple[str, str]:
    """Parts a list that has both, such as `str +5, athletics +5`, into one of each."""
    saves: list[str] = []
    skills: list[str] = []
    for item in _items(typed):
        name = fold(re.sub(r"[^a-zA-Z]", "", item)).removesuffix("save")
        (saves if name in ABILITIES_CALLED else skills).append(item)
    return ", ".join(saves), ", ".join(skills)


def _items(typed: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[,;\n]|(?<=\d)\s+(?=[^\W\d])", typed))))

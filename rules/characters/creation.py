"""A playable character from as little as a name."""

import re

from msgspec import Struct

from rules.characters.armor_class import bare_ac, given_or
from rules.characters.character import Character
from rules.characters.checks import Save, read_saves, read_skills, size_bonus
from rules.characters.figures import Ability
from rules.characters.rule_sets import RULE_SETS, USUAL_RULES, RuleSetName
from rules.core.blows import DamageTrait
from rules.core.record import Id
from rules.core.sizes import Size, ability_modifier
from rules.refusal import Refusal, listed, quoted
from rules.weapons.attack_text import read_weapons
from rules.weapons.attacks import Attack
from rules.weapons.damage_text import with_bonus

HIT_DICE, USUAL_HIT_DIE = (4, 6, 8, 10, 12), 8
HIGHEST_LEVEL = 100


class Sheet(Struct, kw_only=True):
    """What a person typed. Whatever is left out is worked out from the rest."""

    level: int | None = None
    hit_die: str | None = None
    con: int | None = None
    dex: int | None = None
    strength: int | None = None
    intelligence: int | None = None
    wisdom: int | None = None
    charisma: int | None = None
    size: Size | None = None
    hp: int | None = None
    ac: int | None = None
    bab: int | None = None
    defense: int | None = None
    armor: int | None = None
    shield: int | None = None
    fortitude: int | None = None
    reflex: int | None = None
    will: int | None = None
    saves: str | None = None  # by ability: `str +5, con +4`
    initiative: int | None = None
    damage_traits: list[DamageTrait] = []
    condition_immunities: list[str] = []
    skills: str | None = None
    weapons: str | None = None
    spells: str | None = None
    guest: bool = False


def create(number: Id, name: str, sheet: Sheet, rules: RuleSetName = USUAL_RULES) -> Character:
    """Makes a character, taking whatever the sheet leaves out from that rule set's levels."""
    levels = RULE_SETS[rules].levels
    dice = read_hit_dice(sheet.hit_die or f"d{USUAL_HIT_DIE}", sheet.level)
    level, size = len(dice), sheet.size or Size.MEDIUM
    given = sheet.strength, sheet.dex, sheet.con, sheet.intelligence, sheet.wisdom, sheet.charisma
    scores = {ability: given_or(score, 10) for ability, score in zip(Ability, given, strict=True)}
    if sheet.con == 0:
        del scores[Ability.CONSTITUTION]
    con, dex = ability_modifier(sheet.con or 10), ability_modifier(scores[Ability.DEXTERITY])
    hp = given_or(sheet.hp, levels.hit_points(dice, con, size))
    bab, save = given_or(sheet.bab, levels.base_attack(dice)), levels.base_save(dice)
    character = Character(
        id=number,
        name=name,
        rules=rules,
        level=level,
        hit_dice=dice,
        size=size,
        scores=scores,
        max_hp=hp,
        hp=hp,
        bab=bab,
        initiative=given_or(sheet.initiative, dex),
        basic_defense=given_or(sheet.defense, bab),
        armor=sheet.armor or 0,
        shield=sheet.shield or 0,
        fortitude=given_or(sheet.fortitude, save + con),
        reflex=given_or(sheet.reflex, save + dex),
        will=given_or(sheet.will, save + ability_modifier(scores[Ability.WISDOM])),
        saves=read_saves(sheet.saves or ""),
        damage_traits=[*sheet.damage_traits],
        condition_immunities=[*sheet.condition_immunities],
        skills=read_skills(sheet.skills or ""),
    )
    for name in Save:
        if (typed := getattr(sheet, name)) is not None:
            character.rule_set.saves.set_total(character, name, typed)
    if sheet.guest:
        return _as_guest(character, sheet)
    if sheet.ac is not None:
        character.ac = sheet.ac
        character.armor = given_or(
            sheet.armor, max(0, sheet.ac - bare_ac(character) - character.shield)
        )
    character.weapons = read_weapons(sheet.weapons) if sheet.weapons else [stock_weapon(character)]
    if not sheet.weapons:
        levels.arm(character)
    return character


def _as_guest(character: Character, sheet: Sheet) -> Character:
    """Makes it a guest, who may bring only skills and saves for the bot's rolls."""
    kept_elsewhere = ("hp", "ac", "defense", "armor", "shield", "weapons")
    if given := [name for name in kept_elsewhere if getattr(sheet, name) is not None]:
        raise Refusal(f"A guest's sheet is kept elsewhere: leave out {listed(given)}.")
    character.guest, character.hp, character.max_hp = True, 1, 1
    return character


def read_hit_dice(typed: str, level: int | None) -> list[int]:
    """Reads one die for each level, from `d8` or a mix such as `3d8+2d10`."""
    pieces = re.split(r"\s*(?:[+,/]|and|plus)\s*|(?<=\d)\s+(?=\d)", typed.strip().lower())
    found = [re.fullmatch(r"(?:([1-9][0-9]?)?\s*d\s*)?(4|6|8|10|12)", piece) for piece in pieces]
    if not all(found):
        raise Refusal(
            f"{quoted(typed)} is not a hit die: use d4, d6, d8, d10 or d12, "
            "or a mix such as 3d8+2d10."
        )
    dice = [int(piece[2]) for piece in found if piece for _ in range(int(piece[1] or 1))]
    if len(dice) == 1:
        return dice * (level or 1)
    if level not in (None, len(dice)):
        raise Refusal(f"{quoted(typed)} makes {len(dice)} levels, not {level}.")
    if len(dice) > HIGHEST_LEVEL:
        raise Refusal(f"A character can have {HIGHEST_LEVEL} levels at most.")
    return dice


def usual_bonus(character: Character, *, ranged: bool) -> int:
    """The first attack's total with a plain weapon."""
    ability = Ability.DEXTERITY if ranged else Ability.STRENGTH
    return character.bab + character.modifier(ability) + size_bonus(character)


def stock_weapon(character: Character) -> Attack:
    """A cutlass, so that a character with only a name can fight."""
    damage = with_bonus("1d6", character.modifier(Ability.STRENGTH))
    bonus = usual_bonus(character, ranged=False)
    return Attack(name="cutlass", bonuses=[bonus], damage=damage, threat=18)

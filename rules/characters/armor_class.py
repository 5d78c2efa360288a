"""AC, touch AC and flat-footed AC: as printed or typed, or else from their parts."""

from rules.characters.character import Character
from rules.characters.checks import size_bonus
from rules.characters.figures import Ability
from rules.core.condition import BonusType

BASE_AC = 10
ARMOR = (BonusType.ARMOR, BonusType.NATURAL_ARMOR)
PASSED_BY_A_TOUCH = (*ARMOR, BonusType.SHIELD)


def worn_bonuses(character: Character) -> dict[BonusType, int]:
    """The bonuses on its sheet that an effect's bonus of the same type would overlap."""
    return {
        BonusType.ARMOR: character.armor - character.natural_armor,
        BonusType.SHIELD: character.shield - character.deflection - character.dodge,
        BonusType.DEFLECTION: character.deflection,
    }


def dex_bonus(character: Character) -> int:
    dex = character.modifier(Ability.DEXTERITY)
    return dex if character.max_dex is None else min(dex, character.max_dex)


def bare_ac(character: Character) -> int:
    """Its AC with no armor and no shield."""
    return BASE_AC + dex_bonus(character) + size_bonus(character)


def armor_class(character: Character, *, touch: bool = False, flat_footed: bool = False) -> int:
    """Its AC, before conditions.

    Against a touch, the flat-footed lose what they lose of their full AC.
    """
    full = given_or(character.ac, bare_ac(character) + character.armor + character.shield)
    unready = given_or(character.flat_footed_ac, full - max(0, dex_bonus(character)))
    against = given_or(character.touch_ac, min(full, bare_ac(character))) if touch else full
    return against - (full - unready) * flat_footed


def given_or(figure: int | None, usual: int) -> int:
    return usual if figure is None else figure

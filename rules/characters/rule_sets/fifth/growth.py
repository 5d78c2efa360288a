"""What levels give, and how a creature keeps pace with ships, whose figures grow faster."""

from typing import ClassVar

from rules.characters.armor_class import armor_class
from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS, total_on_sheet
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import SEA_LEGS, Levels, Pace
from rules.core.sizes import Size
from rules.dice import Expression, Modifier, parse
from rules.weapons.damage_text import with_bonus

BODILY = (Ability.STRENGTH, Ability.DEXTERITY, Ability.CONSTITUTION)


def proficiency(level: int) -> int:
    return 2 + (level - 1) // 4


class SeaLegs(Pace):
    """Makes up what proficiency lacks of the 1 a level that ships are made for."""

    trained: int  # what a trained skill has on top of its ranks, by the ships' books

    def lag(self, level: int) -> int:
        return max(0, level - proficiency(level))

    def on_a_skill(self, character: Character, skill: str) -> Modifier:
        """Gives half to one who is not proficient. A guest is taken to be."""
        lag = self.lag(character.level)
        proficient = total_on_sheet(character, skill) is not None or not character.has_figures
        return Modifier(lag + self.trained if proficient else lag // 2, SEA_LEGS)


class Proficiency(Levels):
    """One bonus grows with the levels, and counts toward whatever a creature is proficient in."""

    attack_called: ClassVar[str] = "Proficiency"
    bab_quarters_by_die: dict[int, int] = {}  # proficiency takes the place of these two
    levels_a_save: int = 0
    extra_attacks_at: dict[int, list[int]] = {}  # the levels, by a ready sheet's hit die

    def hit_points(self, dice: list[int], con_modifier: int, size: Size) -> int:
        """Adds up hit points: the first die in full, and the average of each other, rounded up."""
        by_level = [dice[0], *(die // 2 + 1 for die in dice[1:])]
        return sum(max(1, hp + con_modifier) for hp in by_level)

    def base_attack(self, dice: list[int]) -> int:
        return proficiency(len(dice))

    def base_save(self, dice: list[int]) -> int:
        return 0

    def trained(self, character: Character, base: int, dice: list[int]) -> int:
        """Assumes no expertise where a high total may as well come of a score that is not known."""
        return base if character.has_figures else min(base, self.base_attack(dice))

    def save_gained(self, base: int, old: list[int], new: list[int]) -> int:
        """Counts the gain once if it is proficient, and twice with expertise."""
        was, now = self.base_attack(old), self.base_attack(new)
        return (now - was) * max(0, min(2, base // was))

    def skill_gained(self, base: int, old: list[int], new: list[int]) -> int:
        return self.save_gained(base, old, new)

    def make_ready(self, character: Character) -> None:
        """Makes it proficient in its skills and two saves. With sea legs, no skill is any worse."""
        character.bab = proficiency(character.level)
        if character.ac is None and SIZE_BONUS[character.size]:  # the sheet counted on its size
            character.ac = armor_class(character) + SIZE_BONUS[character.size]
        rules, skills = character.rule_set, dict[str, int]()
        for written, total in character.skills.items():
            name, least = written, total
            if known := rules.skills.get(written):
                name = known.rolled_as or name
                least = character.bab + character.modifier(known.ability)
                total -= rules.pace.on_a_skill(character, written).value
            skills[name] = max(total, least, skills.get(name, least))
        character.skills = skills
        best = sorted(BODILY, key=character.modifier, reverse=True)[:2]
        character.saves = {each: character.bab + character.modifier(each) for each in best}
        self.arm(character)

    def arm(self, character: Character) -> None:
        """Gives each weapon its bonus and its ability's damage, and attacks for the levels."""
        steps = self.extra_attacks_at.get(max(character.hit_dice, default=0), [])
        strength, dex = map(character.modifier, BODILY[:2])
        for weapon in character.weapons:
            weapon.threat, weapon.multiplier = 20, 2
            if sum(each.routine == weapon.routine for each in character.weapons) > 1:
                continue  # a monster's Multiattack
            ability = dex if weapon.ranged else max(strength, dex)
            dice = Expression(tuple(each for each in parse(weapon.damage).terms if each.sides))
            weapon.bonuses = [character.bab + ability]
            weapon.damage = with_bonus(dice, ability)
            weapon.count = 1 + sum(character.level >= each for each in steps)

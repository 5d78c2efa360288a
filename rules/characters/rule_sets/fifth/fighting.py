"""Attacks, saves and grapples."""

from collections.abc import Collection
from typing import ClassVar

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.checks import (
    AnySave,
    Save,
    ability_behind,
    own_skill_bonus,
    own_skill_modifiers,
)
from rules.characters.conditions import adjustments, effects, in_force
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import SEA_LEGS, Contest, Defense, Saves, Wrestling
from rules.core.blows import Blow, Source, Strike
from rules.core.condition import Descriptor, Stat
from rules.core.events import Check, Goal, Verdict
from rules.core.referee import Referee
from rules.dice import Modifier, Sway

OF_ONE_SAVE = {Ability.STRENGTH: Stat.STRENGTH_SAVES, Ability.DEXTERITY: Stat.DEXTERITY_SAVES}


class OneArmorClass(Defense):
    """Every attack meets the same AC. A natural 20 doubles the dice, with nothing to confirm."""

    has_touch_ac: ClassVar[bool] = False
    sneaks_by_advantage: ClassVar[bool] = True

    def land(
        self,
        character: Character,
        strike: Strike,
        attack: Check,
        to_hit: list[Modifier],
        goal: Goal,
        ref: Referee,
    ) -> Blow:
        melee = strike.source is Source.MELEE
        defenseless = melee and any(each.defenseless for each in effects(character))
        if not (defenseless or strike.threatens(attack.roll.natural)):
            return strike.land(ref.dice)
        attack.verdict = Verdict.CRITICAL
        return self.critical_blow(strike, ref)

    def critical_blow(self, strike: Strike, ref: Referee) -> Blow:
        return replace(strike.with_dice_doubled().land(ref.dice), critical=True)


class SixSaves(Saves):
    """Each ability has a save, which a natural 1 or 20 does not decide.

    Only ships, weather and the road ask for Fortitude, Reflex or Will, and sea legs count there.
    """

    by_name: ClassVar[dict[str, AnySave]] = {f"{e.name.lower()} save": e for e in Ability}
    in_brief: ClassVar[dict[str, AnySave]] = {
        f"{'Saves: ' * (each is Ability.STRENGTH)}{each.title()}": each for each in Ability
    }
    naturals_decide: ClassVar[bool] = False

    def nearest(self, save: AnySave) -> Ability:
        return ability_behind(save)

    def called(self, save: AnySave) -> str:
        return f"{self.nearest(save).title()} save"

    def total(self, character: Character, save: AnySave) -> int:
        ability = self.nearest(save)
        return character.saves.get(ability, character.modifier(ability))

    def set_total(self, character: Character, save: AnySave, total: int) -> None:
        """Stores it only if it is more or less than the modifier, so that it follows the score."""
        character.saves[ability := self.nearest(save)] = total
        if total == character.modifier(ability):
            del character.saves[ability]

    def modifiers(
        self, character: Character, save: AnySave, against: Collection[Descriptor] = ()
    ) -> list[Modifier]:
        ability, found = self.nearest(save), [Modifier(self.total(character, save))]
        if character.magic_resistance and Descriptor.MAGIC in against:
            found.append(Modifier(0, "magic resistance", Sway.ADVANTAGE))
        found += adjustments(character, {Stat.SAVES, OF_ONE_SAVE.get(ability, Stat.SAVES)}, ability)
        if isinstance(save, Save):
            found.append(Modifier(character.rule_set.pace.lag(character.level) // 2, SEA_LEGS))
        return found

    def cannot_make(self, character: Character, save: AnySave) -> str:
        stat = OF_ONE_SAVE.get(self.nearest(save))
        return next(
            (e.name for e in in_force(character) if stat in character.effect_of(e).fails), ""
        )


class Contests(Wrestling):
    """Athletics takes a hold, against Athletics or Acrobatics. A monster's has a DC to escape."""

    binds_both: ClassVar[bool] = False
    might_called: ClassVar[str] = "might"
    guard_called: ClassVar[str] = "DC"

    def can_hold(self, character: Character, other: Character) -> bool:
        return other.size.steps <= character.size.steps + 1

    def contest(self, actor: Character, other: Character, freeing: Character | None) -> Contest:
        skill = _best_way_out(actor) if freeing is actor else "athletics"
        own = own_skill_modifiers(actor, skill)
        if freeing and (dc := max((each.escape_dc for each in other.weapons), default=0)):
            return Contest(skill.title(), own, Goal("DC", dc, owner=other.who))
        theirs = "athletics" if freeing else _best_way_out(other)
        return Contest(skill.title(), own, own_skill_modifiers(other, theirs))


def _best_way_out(character: Character) -> str:
    return max(("athletics", "acrobatics"), key=lambda skill: own_skill_bonus(character, skill))

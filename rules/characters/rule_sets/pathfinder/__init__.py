"""The procedures of Pathfinder 1e, in which a creature's Con decides how it dies."""

from msgspec.structs import replace

from rules.characters.character import Character, Grip
from rules.characters.checks import ability_modifiers
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import Death, Dying, Holds, Injury, Levels
from rules.characters.vitality import bleeding
from rules.characters.wounds import lose_hp, stabilise_or_slip
from rules.core.blows import Blow, SpecialDamage
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import Modifier


class StableByCon(Dying):
    """The dying make a Con check on their turn, and an action at 0 hp costs a hit point."""

    dc: int

    def as_turn_begins(self, character: Character, ref: Referee) -> None:
        if bleeding(character):  # the check fails by itself
            lose_hp(character, 1, ref)
            return
        con = ability_modifiers(character, Ability.CONSTITUTION)
        check = ref.roll(character, "Stabilise", *con, Modifier(character.hp, "hp"))
        check.goal = Goal("DC", self.dc)
        stable = check.roll.natural == 20 or check.roll.total >= self.dc  # a 1 need not fail
        stabilise_or_slip(character, check, ref, stable=stable)

    def as_turn_ends(self, character: Character, ref: Referee) -> None:
        if character.hp == 0 and character.spent.action and not character.down:
            ref.turn_to(character)
            ref.note(character, "Acting while disabled costs a hit point.")
            lose_hp(character, 1, ref)


class DeadAtCon(Death):
    """A creature dies at minus its Con score."""

    def dead_at(self, character: Character) -> int:
        return -max(1, character.scores[Ability.CONSTITUTION])


class FeebleBlowsBruise(Injury):
    """A hit that penalties bring below 1 deals its 1 point as nonlethal damage."""

    def felt(self, blow: Blow) -> Blow:
        first, *more = blow.harms
        if first.roll.total >= first.least or first.special or first.energy or not first.least:
            return blow
        return replace(blow, harms=(replace(first, special=SpecialDamage.NONLETHAL), *more))


class KeptByChecks(Holds):
    """A hold is lost unless its holder wins a grapple check in each of its turns."""

    def as_turn_begins(self, character: Character, grip: Grip) -> None:
        grip.due = True


class GoodAndPoorSaves(Levels):
    """Each save rises at a class's good or poor rate: whichever it is nearer to already."""

    good_save_starts: int
    levels_a_good_save: int

    def save_gained(self, base: int, old: list[int], new: list[int]) -> int:
        if 2 * base <= self._good(old) + self.base_save(old):
            return super().save_gained(base, old, new)
        return self._good(new) - self._good(old)

    def _good(self, dice: list[int]) -> int:
        return self.good_save_starts + len(dice) // self.levels_a_good_save

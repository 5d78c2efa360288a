"""The procedures of Pathfinder 1e, in which a creature's Con decides how it dies."""

from rules.characters.character import Character
from rules.characters.checks import ability_modifiers
from rules.characters.figures import Ability
from rules.characters.rule_sets.procedures import Death, Dying
from rules.characters.wounds import lose_hp, stabilise_or_slip
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import Modifier


class StableByCon(Dying):
    """The dying make a Con check on their turn, and an action at 0 hp costs a hit point."""

    dc: int

    def as_turn_begins(self, character: Character, ref: Referee) -> None:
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

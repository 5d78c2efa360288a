"""A creature as a target, and the modifiers to its defense roll or AC."""

from dataclasses import dataclass

from rules.characters.armor_class import dex_bonus
from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS
from rules.characters.conditions import adjustments, is_off_guard
from rules.characters.figures import Ability
from rules.characters.wounds import wound
from rules.core.blows import Blow, Strike
from rules.core.combatant import Combatant
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Modifier
from rules.weapons.engines import SMALL_TARGET

REPEAT_PENALTY = -2


@dataclass
class Body:
    """A creature as something to attack."""

    character: Character

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        character = self.character
        if strike.automatic:
            return strike.land(ref.dice)
        to_hit = [*strike.to_hit, *self._siege_penalty(strike)]
        return character.rule_set.defense.meet(character, strike, to_hit, ref)

    def suffer(self, blow: Blow, ref: Referee) -> None:
        wound(self.character, blow, ref)

    def _siege_penalty(self, strike: Strike) -> list[Modifier]:
        if self.character.size.steps < Size.HUGE.steps and (
            strike.turret or strike.source.is_siege
        ):
            return [SMALL_TARGET]
        return [Modifier(SMALL_TARGET.value, "turret at a creature")] if strike.turret else []


def decides_hits_on(target: Combatant) -> bool:
    """Whether the bot can say that an attack on it hits, or must leave that to its player."""
    return not isinstance(target, Character) or target.rule_set.defense.decides


def standing_defense(character: Character, *, flat_footed: bool = False) -> int:
    """The bonus on its sheet, before wounds, conditions and repeats."""
    bonus = character.basic_defense + SIZE_BONUS[character.size]
    if flat_footed:  # being surprised never helps
        return bonus + min(0, character.modifier(Ability.DEXTERITY)) + min(0, character.shield)
    return bonus + dex_bonus(character) + character.shield


def defense_modifiers(
    character: Character, *, melee: bool, unawares: bool = False
) -> list[Modifier]:
    flat_footed = unawares or is_off_guard(character)
    return [
        Modifier(
            standing_defense(character, flat_footed=flat_footed),
            "flat-footed" if flat_footed else "",
        ),
        Modifier(REPEAT_PENALTY * character.defenses_made, "repeat"),
        *guard_modifiers(character, melee=melee, flat_footed=flat_footed),
    ]


def guard_modifiers(character: Character, *, melee: bool, flat_footed: bool) -> list[Modifier]:
    """What its wounds and conditions add to a defense roll or to AC."""
    ability = None if flat_footed else Ability.DEXTERITY
    return adjustments(
        character, lambda e, c: (e.melee if melee else e.ranged) + c.defense, ability
    )

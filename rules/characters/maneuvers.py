"""CMB and CMD: on the sheet, and with all that is on a creature now."""

from rules.characters.armor_class import dex_bonus
from rules.characters.bonuses import by_reason
from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS
from rules.characters.conditions import ability_changes, adjustments, bonuses_to, is_off_guard
from rules.characters.defense import dex_changes
from rules.characters.figures import Ability, Effect
from rules.core.condition import BonusType, Grant, Stat
from rules.core.sizes import Size
from rules.dice import Modifier

# The bonuses to AC that count toward CMD. Every penalty does.
GUARDING = {
    *(BonusType.CIRCUMSTANCE, BonusType.DEFLECTION, BonusType.DODGE, BonusType.INSIGHT),
    *(BonusType.LUCK, BonusType.MORALE, BonusType.PROFANE, BonusType.SACRED),
}


def cmb(character: Character) -> int:
    usual = _base(character) + character.modifier(_ability(character))
    return usual if character.cmb is None else character.cmb


def cmd(character: Character) -> int:
    abilities = character.modifier(Ability.STRENGTH) + character.modifier(Ability.DEXTERITY)
    return 10 + _base(character) + abilities if character.cmd is None else character.cmd


def cmb_changes(character: Character, *, grappling: bool = False) -> list[Modifier]:
    """What wounds and effects add to a maneuver. Being grappled is no hindrance to grappling."""
    return adjustments(
        character,
        (Stat.ATTACK, Stat.MELEE_ATTACK),
        _ability(character),
        counts=lambda effect, grant: not (grant.against or (grappling and effect.of_a_grapple)),
    )


def cmd_changes(character: Character) -> list[Modifier]:
    """What effects, ability damage and being off guard add to its CMD."""
    off_guard = is_off_guard(character)

    def counts(_: Effect, grant: Grant) -> bool:
        guards = grant.type in GUARDING and not (off_guard and grant.type is BonusType.DODGE)
        return not grant.against and (guards or grant.amount < 0 or grant.to is Stat.CMD)

    worn = {BonusType.DEFLECTION: character.deflection}
    found = [
        Modifier(-(max(0, dex_bonus(character)) + character.dodge) * off_guard, "flat-footed"),
        *bonuses_to(character, (Stat.CMD, Stat.DEFENSE, Stat.MELEE), counts, worn),
        *ability_changes(character, Ability.STRENGTH),
        *dex_changes(character, flat_footed=off_guard),
    ]
    return [each for each in by_reason(found) if each.value]


def cmd_now(character: Character) -> int:
    return cmd(character) + sum(each.value for each in cmd_changes(character))


def _ability(character: Character) -> Ability:
    return Ability.DEXTERITY if character.size.steps <= Size.TINY.steps else Ability.STRENGTH


def _base(character: Character) -> int:
    """Base attack and size, which helps here as much as it hinders defense."""
    return character.bab + character.rule_set.pace.lag(character.level) - SIZE_BONUS[character.size]

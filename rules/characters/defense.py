"""A creature as a target, and the modifiers to its defense roll or AC."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.characters.armor_class import ARMOR, dex_bonus, worn_bonuses
from rules.characters.bonuses import by_reason, held_to, stacked
from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS
from rules.characters.conditions import ability_changes, adjustments, exposure, is_off_guard
from rules.characters.figures import Ability
from rules.characters.protection import has_vitals
from rules.characters.wounds import wound
from rules.core.blows import Blow, Source, Strike
from rules.core.combatant import Combatant
from rules.core.condition import BonusType, Stat
from rules.core.record import LARGEST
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
            return strike.land(
                ref.dice, critical=strike.finishing and has_vitals(character, strike.qualities)
            )
        to_hit = [*strike.to_hit, *self._siege_penalty(strike)]
        to_hit += exposure(character, melee=strike.source is Source.MELEE)
        if strike.turret or strike.source.is_siege:
            to_hit.append(character.rule_set.pace.on_an_engine(strike.level))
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
    flat_footed = is_off_guard(character, unseen=unawares)
    return [
        Modifier(
            standing_defense(character, flat_footed=flat_footed),
            "flat-footed" if flat_footed else "",
        ),
        Modifier(REPEAT_PENALTY * character.defenses_made, "repeat"),
        *guard_modifiers(character, melee=melee, flat_footed=flat_footed, lost=ARMOR),
    ]


def guard_modifiers(
    character: Character, *, melee: bool | None, flat_footed: bool, lost: Collection[BonusType] = ()
) -> list[Modifier]:
    """What wounds and effects add to a defense roll or to AC, but for bonuses of a `lost` type.

    With `melee` None, it is only what counts against any attack.
    """
    lost = {*lost, BonusType.DODGE} if flat_footed else lost
    stats = (Stat.DEFENSE,) + (Stat.MELEE if melee else Stat.RANGED,) * (melee is not None)
    found = adjustments(
        character,
        stats,
        counts=lambda _, grant: grant.type not in lost and not grant.against,
        worn=worn_bonuses(character),
    )
    dex = dex_changes(character, flat_footed=flat_footed)
    return by_reason([*found, *dex]) if dex else found


def dex_changes(character: Character, *, flat_footed: bool) -> list[Modifier]:
    """What a changed Dex does to its defense, as far as armor or surprise lets a bonus count."""
    if not (changes := ability_changes(character, Ability.DEXTERITY)):
        return []
    usual = character.modifier(Ability.DEXTERITY)
    now = usual + sum(each.value for each in changes)
    most = 0 if flat_footed else LARGEST if character.max_dex is None else character.max_dex
    return held_to(changes, min(most, now) - min(most, usual))


def armor_of(character: Character) -> int:
    """Its armor and natural armor, with what effects add to them."""
    given = ((c.name, e) for c in character.conditions for e in c.grants if e.type in ARMOR)
    return character.armor + sum(each.value for each in stacked(given, worn_bonuses(character)))

"""What a creature is proof against, by its type, its sheet and the effects on it.

A spell asks, in this order: `immunity_to` with its descriptors, `passes_resistance` if spell
resistance applies, and `answer_to` if it is positive or negative energy. Damage and conditions
ask for themselves as they land, so a spell need not name what its condition already implies.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto

from rules.characters.character import Character
from rules.characters.figures import Ability
from rules.core.blows import Energy
from rules.core.combatant import Who
from rules.core.condition import Descriptor, Stat
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.weapons.damage_text import ENERGIES

_OF_THE_MIND = (Descriptor.FEAR, Descriptor.CHARM, Descriptor.COMPULSION, Descriptor.CONFUSION)
# Whoever is immune to one of these is immune to its kinds as well.
KINDS = {
    Descriptor.MIND_AFFECTING: _OF_THE_MIND,
    Descriptor.ABILITY_DAMAGE: (Descriptor.PHYSICAL_ABILITY_DAMAGE,),
}
OF_A_SWARM = (
    *(Descriptor.CRITICAL_HITS, Descriptor.PRECISION, Descriptor.FLANKING),
    *(Descriptor.GRAPPLING, Descriptor.TARGETED),
)
OF_THE_UNLIVING = (Descriptor.BLEED, Descriptor.NONLETHAL, Descriptor.ABILITY_DAMAGE)
# How stat blocks and people name each, besides by its own name.
SPELLINGS = {
    Descriptor.ABILITY_DAMAGE: r"ability (?:score )?(?:damage|drain)",
    Descriptor.BLEED: r"bleeding",
    Descriptor.BLINDNESS: r"blind(?:ing|ed)?|visual|sight[- ]based",
    Descriptor.CRITICAL_HITS: r"crit(?:ical)?",
    Descriptor.ENERGY_DRAIN: r"(?:negative levels|level drain)",
    Descriptor.GRAPPLING: r"grapple",
    Descriptor.MIND_AFFECTING: r"mind[- ]?[ae]ffect(?:ing)?",
    Descriptor.NAUSEA: r"nauseated",
    Descriptor.NONLETHAL: r"non-?lethal",
    Descriptor.PARALYSIS: r"paraly[sz]ed?|paralyzation",
    Descriptor.PRECISION: r"precision(?:-based)?|sneak attack",
    Descriptor.STUN: r"stunn(?:ing|ed)",
    Descriptor.SLEEP: r"magic(?:al)? sleep",
}


class Reaction(Enum):
    """What positive or negative energy does to a creature."""

    HEALED = auto()
    HARMED = auto()
    UNTOUCHED = auto()


def immunity_called(name: str) -> Energy | Descriptor | None:
    """The immunity that a lower-case name such as `fire`, `stunning` or `death effects` means."""
    name = name.strip(". ")
    if name != Descriptor.POISON and (energy := ENERGIES.get(name.removesuffix(" damage"))):
        return energy
    for each in Descriptor:
        stem = f"{each}|{SPELLINGS.get(each, each)}"
        if re.fullmatch(rf"(?:all )?(?:{stem})s?(?: (?:effects?|damage|attacks|spells))?", name):
            return each
    return None


def immunities_of(character: Character) -> list[Descriptor]:
    """Every kind of effect that it is immune to, energy apart."""
    found = [*character.proof_against, *(w for each in character.conditions for w in each.wards)]
    if character.creature_type:
        found += character.rule_set.types[character.creature_type].immune
    if character.swarm:
        found += OF_A_SWARM
    if not (character.living or character.creature_type):
        found += OF_THE_UNLIVING
    if Ability.INTELLIGENCE not in character.scores:
        found.append(Descriptor.MIND_AFFECTING)
    return found


def immunity_to(character: Character, descriptors: Iterable[Descriptor]) -> Descriptor | None:
    """The immunity that keeps an effect with these descriptors off it, if it has one.

    Give FORTITUDE for an effect that asks for that save and does nothing to objects, and
    TARGETED for one that picks out its creatures. A hive mind is open to what affects minds.
    """
    if not (asked := set(descriptors)):
        return None
    if character.swarm and asked.intersection((Descriptor.MIND_AFFECTING, *_OF_THE_MIND)):
        asked.discard(Descriptor.TARGETED)
    held = immunities_of(character)
    return next((e for e in held if e in asked or asked.intersection(KINDS.get(e, ()))), None)


def spell_resistance(character: Character) -> int:
    return max(character.spell_resistance, character.best(Stat.SR))


def passes_resistance(
    character: Character, caster: Who | None, caster_level: int, ref: Referee
) -> bool:
    """Rolls a caster level check against its SR, if it has any, and says so if the spell fails."""
    if immunity_to(character, [Descriptor.MAGIC]):
        ref.state(character, "immune to magic")
        return False
    if not (resistance := spell_resistance(character)):
        return True
    check = ref.roll(caster, "Caster level", Modifier(caster_level))
    passed = ref.judge(check, Goal("SR", resistance, owner=character.who), naturals=False)
    if not passed:
        ref.state(character, "untouched by the spell")
    return passed


def answer_to(character: Character, energy: Energy) -> Reaction:
    """What positive or negative energy does to it. Any other energy harms."""
    if not energy.is_of_life:
        return Reaction.HARMED
    kind = character.creature_type
    heals = character.rule_set.types[kind].healed_by if kind else [Energy.POSITIVE]
    if character.negative_affinity:
        heals = [Energy.NEGATIVE]
    if energy in heals:
        return Reaction.HEALED
    return Reaction.HARMED if heals and energy not in character.immunities else Reaction.UNTOUCHED

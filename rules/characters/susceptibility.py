"""What a spell comes to for one creature: whether it is affected, and healed or harmed."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.figures import Ability, CreatureType
from rules.characters.immunities import Reaction, answer_to, immunity_to
from rules.characters.spells import FullSpell, Sort, Use
from rules.core.condition import Descriptor
from rules.core.sizes import Size


def is_of_sort(creature: Character, sort: Sort | None) -> bool:
    """Whether it is of that sort. With no type, it is a humanoid if it is no larger than one."""
    if sort in (None, "living"):
        return sort is None or creature.living
    if creature.creature_type is None and sort == "humanoid":
        return creature.living and creature.size.steps <= Size.MEDIUM.steps
    return creature.creature_type is CreatureType(sort)


def as_it_falls_on(spell: FullSpell, creature: Character) -> FullSpell:
    """The spell for one creature: a cure harms the undead, and an inflict spell heals them."""
    for sort, instead in spell.against.items():
        if is_of_sort(creature, sort):
            return replace(
                spell, amount=instead.amount.format(n=instead.n.at(spell.caster_level or 0, 0))
            )
    if spell.life is None:
        return spell
    if answer_to(creature, spell.life) is Reaction.HEALED:
        return replace(spell, heals=True, energy=None)
    return replace(spell, heals=None, energy=spell.life)


def descriptors_of(spell: FullSpell) -> list[Descriptor]:
    """The kinds of effect that it is, with those that follow from its figures."""
    found = [*spell.descriptors]
    if spell.effect and not (spell.covers_an_area or spell.work or spell.foes):
        found.append(Descriptor.TARGETED)
    if spell.save == "fortitude" and not (spell.amount or spell.work):
        found.append(Descriptor.FORTITUDE)
    return found


def is_resisted(spell: FullSpell) -> bool:
    """Whether spell resistance applies to it. A trap has no caster level to check."""
    return spell.resisted and spell.use is Use.CAST and bool(spell.caster_level)


def shrugs_off(creature: Character, spell: FullSpell) -> str:
    """Why a hostile spell can do nothing to it, whatever the dice, if it cannot."""
    if proof := immunity_to(creature, descriptors_of(spell)):
        return f"immune ({proof})"
    if spell.stopped_by and creature.has(spell.stopped_by):
        return f"warded by {spell.stopped_by}"
    if not spell.amount and creature.size.steps > spell.largest.steps:
        return "too big to be affected"
    if creature.level > (spell.most_hit_dice or spell.hit_dice_in_all or creature.level):
        return "too strong to be affected"
    if creature.scores.get(Ability.INTELLIGENCE, 0) < spell.least_int:
        return "unaffected"
    untouched = spell.life and answer_to(creature, spell.life) is Reaction.UNTOUCHED
    return "unaffected" if untouched or not is_of_sort(creature, spell.only) else ""

"""What a body does by itself each round: it regenerates, bleeds, or lies dying."""

from rules.characters.character import Character
from rules.characters.wounds import heal, wound
from rules.core.blows import Blow, Harm
from rules.core.referee import Referee
from rules.weapons.damage_text import read_amount


def is_at_rest(character: Character) -> bool:
    """Whether a round can pass over it with nothing to tell, as it does over most."""
    if character.dying or character.seared or _hp_regained(character):
        return False
    stirring = ((each.will_dc, character.effect_of(each)) for each in character.conditions)
    return not any(will_dc or e.bleeds or e.confuses or e.suffers for will_dc, e in stirring)


def play_round(character: Character, ref: Referee) -> None:
    """Plays a round of regeneration, dying and bleeding. Healing comes first, to stop a bleed."""
    if character.dead:
        return
    regenerating, character.seared = _hp_regained(character), False
    if regenerating:
        ref.state(character, "regenerates" if character.regeneration else "heals")
        heal(character, regenerating, ref, magic=False)
    if character.slipping:
        character.rule_set.dying.as_turn_begins(character, ref)
    if (points := bleeding(character)) and not character.dead:
        ref.state(character, "bleeds")
        character.rule_set.keeper.bleed(character, points, ref)
    for condition in list(character.conditions):
        if (amount := character.effect_of(condition).suffers) and not character.dead:
            ref.state(character, condition.name)
            harms = (Harm(ref.dice.roll(each.dice), each.energy) for each in read_amount(amount))
            wound(character, Blow(tuple(harms)), ref)


def bleeding(character: Character) -> int:
    return max(
        (max(1, c.points) for c in character.conditions if character.effect_of(c).bleeds), default=0
    )


def _hp_regained(character: Character) -> int:
    rate = character.fast_healing + character.regeneration * character.regenerating
    return rate if rate and (character.hp < character.full_hp or character.nonlethal) else 0

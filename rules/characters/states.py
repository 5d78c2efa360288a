"""Puts on any condition by name, even those that are really a matter of hit points."""

from rules.characters import wounds
from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict, cure
from rules.characters.figures import Cure
from rules.core.combatant import Status
from rules.core.names import fold
from rules.core.referee import Referee

STATES = {fold(e): e for e in (Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD)}


def put_on(character: Character, condition: Condition, ref: Referee) -> bool:
    """Lays an effect, and says whether it took: the immune are told of, and spared.

    Disabled, dying, stable and dead set its hit points to suit. As many negative levels as it has
    levels kill it.
    """
    if (state := STATES.get(fold(condition.name))) is None:
        if not afflict(character, condition, ref):
            return False
        effect = character.effect_of(condition)
        drained = effect.drains and character.has_figures
        if not (effect.kills or (drained and character.negative_levels >= character.level)):
            if character.down:
                cure(character, Cure.FALLING, ref)
            return True
        state = Status.DEAD
    before = wounds.health_of(character)
    if state is Status.DEAD:
        wounds.kill(character)
    elif not character.dead:
        falls_at = character.rule_set.death.falls_at
        character.hp = 0 if state is Status.DISABLED else min(character.hp, falls_at)
        character.saves_made = character.saves_failed = 0
    character.stable = state is Status.STABLE
    wounds.spend_temp_hp(character, character.temp_hp)
    wounds.tell_state_change(character, before, ref)
    return True

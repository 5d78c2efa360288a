"""Puts on any condition by name, even those that are really a matter of hit points."""

from rules.characters import wounds
from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict
from rules.core.combatant import Status
from rules.core.names import fold
from rules.core.referee import Referee

STATES = {fold(e): e for e in (Status.DISABLED, Status.DYING, Status.STABLE, Status.DEAD)}


def put_on(character: Character, condition: Condition, ref: Referee) -> None:
    """Puts on a condition. Disabled, dying, stable and dead set its hit points to suit."""
    if (state := STATES.get(fold(condition.name))) is None:
        afflict(character, condition, ref)
        return
    before = wounds.health_of(character)
    if state is Status.DEAD:
        wounds.kill(character)
    elif not character.dead:
        character.hp = 0 if state is Status.DISABLED else min(character.hp, -1)
    character.stable, character.temp_hp = state is Status.STABLE, 0
    wounds.tell_state_change(character, before, ref)

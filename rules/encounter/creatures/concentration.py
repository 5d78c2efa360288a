"""The concentration check that it takes to cast while grappled, pinned or entangled."""

from rules.characters.character import Character
from rules.characters.conditions import effects
from rules.characters.maneuvers import cmb
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter.creatures import grips
from rules.game import Game


def concentration_dc(game: Game, caster: Character, spell_level: int) -> Goal | None:
    """The DC of the worst that distracts a caster, if anything does.

    A grapple adds the CMB of the strongest who holds it, whose secret the DC then is.
    """
    goals = []
    for effect in (each for each in effects(caster) if each.distracts):
        holders = (e for e in grips.holders(game, caster) if effect.of_a_grapple and not e.hidden)
        holder = max(holders, key=cmb, default=None)
        dc = effect.distracts + spell_level + (cmb(holder) if holder else 0)
        goals.append(Goal("DC", dc, owner=holder.who if holder else None))
    return max(goals, key=lambda goal: goal.number, default=None)


def keeps_concentration(
    game: Game, caster: Character, bonus: int, spell_level: int, ref: Referee
) -> bool:
    """Rolls the check, if one is due, and says whether the spell is cast."""
    if (dc := concentration_dc(game, caster, spell_level)) is None:
        return True
    modifiers = Modifier(-caster.wound_step, "wounds"), *caster.rule_set.keeper.ends_each_roll
    check = ref.roll(caster, "Concentration", Modifier(bonus), *modifiers)
    check.must_tell = True
    if not (kept := ref.judge(check, dc, naturals=False)):
        ref.state(caster, "loses the spell")
    return kept

"""Concentration: the check to cast while held, and the spells that last only while it does."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.characters.character import Character, Condition
from rules.characters.conditions import CONCENTRATING as CONCENTRATING
from rules.characters.conditions import effects, end, relieve, senseless
from rules.characters.maneuvers import cmb
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter.creatures import grips
from rules.encounter.turns.durations import bearers
from rules.game import Game
from rules.ships import conditions as of_ships
from rules.ships.ship import Ship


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


@contextmanager
def concentrating(game: Game, caster: Character, spell: str, ref: Referee) -> Iterator[None]:
    """Ends the spell that a caster has, and ties whatever is laid meanwhile to a new one."""
    relieve(caster, CONCENTRATING)
    end_lapsed(game, ref)
    before = [each for _, each in _effects(game)]
    yield
    laid = [e for _, e in _effects(game) if not any(e is old for old in before)]
    for each in laid:
        each.sustained_by = caster.id
    if laid:
        caster.conditions.append(Condition(name=CONCENTRATING, source=spell))
        end_lapsed(game, ref)


def end_lapsed(game: Game, ref: Referee) -> None:
    """Ends each spell that is no longer kept up, and the concentration on one that is over."""
    if not (every := _effects(game)):
        return
    held = [(bearer, each) for bearer, each in every if each.sustained_by is not None]
    for caster in [each for each in game.characters if each.conditions and each.has(CONCENTRATING)]:
        if senseless(caster) or not any(each.sustained_by == caster.id for _, each in held):
            relieve(caster, CONCENTRATING)
    for bearer, each in held:
        if (keeper := game.character(each.sustained_by)) and keeper.has(CONCENTRATING):
            continue
        if isinstance(bearer, Character):
            end(bearer, each, ref)
        else:
            of_ships.relieve(bearer, each.name, ref)


def _effects(game: Game) -> list[tuple[Character | Ship, Condition]]:
    return [(bearer, each) for bearer in bearers(game) for each in bearer.conditions]

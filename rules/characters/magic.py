"""A spell or an extra as one creature has it: what it comes to, what it is for, and its uses."""

from rules.characters.character import Character, Condition
from rules.characters.conditions import effect_of
from rules.characters.spells import USUAL_DC, FullSpell, Purpose, Spell, Use, in_full
from rules.core.referee import Referee
from rules.core.words import figure
from rules.refusal import capital, counted


def as_cast_by(caster: Character | None, spell: Spell) -> FullSpell:
    return in_full(spell, caster.level, caster.bab) if caster else in_full(spell, 0, 0)


def saved(character: Character, *uses: Use) -> list[Spell]:
    """The spells that a button or Auto may use in any of these ways."""
    spells = character.rule_set.keeper.ready_spells(character)
    return [each for each in spells if as_cast_by(character, each).use in uses]


def condition_of(spell: FullSpell) -> Condition | None:
    if spell.condition is None:
        return None
    return Condition(
        name=spell.condition,
        rounds=spell.rounds,
        will_dc=(spell.dc or USUAL_DC) if spell.shaken_off and spell.saving_throw else 0,
        attack=spell.attack or 0,
        damage=spell.damage or 0,
        defense=spell.defense or 0,
        saves=spell.saves or 0,
    )


def purpose_of(spell: FullSpell) -> Purpose:
    if spell.purpose is not None:
        return spell.purpose
    if spell.heals:
        return Purpose.HELPS if spell.use is Use.SWITCH else Purpose.HEALS
    condition = condition_of(spell)
    harmful = spell.amount or spell.saving_throw or (condition and _hinders(condition))
    return Purpose.HARMS if harmful and spell.use is not Use.SWITCH else Purpose.HELPS


def spend(character: Character, spell: Spell, ref: Referee) -> None:
    if spell.uses is not None:
        spell.used = min(spell.uses, spell.used + 1)
        left = f"{spell.name.capitalize()}: {spell.left} of {spell.uses} left today."
        ref.aside(character, "{}", figure(character, left))


def renew(character: Character) -> None:
    for spell in character.spells:
        spell.used = spell.ready_in = 0


def with_uses(label: str, spell: Spell) -> str:
    """Adds the uses left to a label: `Cure wounds on Pike (2 left)`."""
    left = "" if spell.left is None else f" ({spell.left} left)"
    return capital(label) + left


def describe(character: Character, spell: Spell) -> str:
    """A spell in a line: `hold person (paralyzed, 5 rounds, Will DC 14; 1 of 2 left)`."""
    full = as_cast_by(character, spell)
    condition, save = condition_of(full), full.saving_throw
    figures = [
        full.use if full.use in {Use.SWITCH, Use.ON_A_HIT} else "",
        full.says or _amount(full),
        f"{full.radius} ft radius" if full.radius else "line" if full.line else "",
        full.condition if full.condition != full.name else "",
        *(
            f"{bonus:+} {roll}"
            for roll, bonus in (condition.modifiers if condition else {}).items()
        ),
        counted(full.rounds, "round") if full.rounds else "",
        f"{save.capitalize()} DC {full.dc or USUAL_DC}" if save else "",
    ]
    notes = [
        ", ".join(filter(None, figures)),
        "" if spell.uses is None else f"{spell.left} of {spell.uses} left",
        f"back in {counted(spell.ready_in, 'round')}" if spell.ready_in else "",
    ]
    return f"{full.name} ({'; '.join(filter(None, notes))})".removesuffix(" ()")


def _amount(spell: FullSpell) -> str:
    parts = spell.parts
    if spell.heals and spell.use is Use.SWITCH:
        rolled = any(term.sides for term in parts[0].dice.terms)
        return f"{parts[0].dice if rolled else parts[0].dice.highest} temporary hp"
    amount = " plus ".join(f"{e.dice} {e.energy or e.special or ''}".strip() for e in parts)
    return (
        f"{'mends' if spell.work else 'heals'} {amount}"
        if purpose_of(spell) is Purpose.HEALS
        else amount
    )


def _hinders(condition: Condition) -> bool:
    effect = effect_of(condition)
    figures = (effect.attack, effect.saves, effect.melee, *condition.modifiers.values())
    afflictions = (effect.blocks, effect.one_action, effect.confuses, effect.bleeds, effect.burns)
    return sum(figures) < 0 or any((*afflictions, effect.denies_dex, effect.miscasts))

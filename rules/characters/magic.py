"""A spell or an extra as one creature has it: what it comes to, what it is for, and its uses."""

from msgspec.structs import replace

from rules.characters.character import Character, Condition
from rules.characters.checks import save_called
from rules.characters.figures import Ability
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import (
    NO_BONUSES,
    USUAL_DC,
    CasterBonuses,
    FullSpell,
    Purpose,
    Spell,
    Use,
    in_full,
    ready_under,
)
from rules.core.referee import Referee
from rules.core.spans import roughly
from rules.core.words import figure
from rules.refusal import capital, counted, ordinal
from rules.weapons.damage_text import written


def as_cast_by(caster: Character | None, spell: Spell, rules: str = "") -> FullSpell:
    """A spell's figures. With no caster, say whose rules they are."""
    if caster is None:
        return in_full(spell, 0, 0, rules)
    bonuses = NO_BONUSES
    if base := caster.rule_set.spell_dc:
        modifier = _best_of_mind(caster)
        bonuses = CasterBonuses(
            modifier, caster.bab + modifier, max(1, base + caster.bab + modifier)
        )
    return in_full(spell, caster.level, caster.bab, caster.rules, caster.negative_levels, bonuses)


def _best_of_mind(caster: Character) -> int:
    return max(map(caster.modifier, (Ability.INTELLIGENCE, Ability.WISDOM, Ability.CHARISMA)))


def saved(character: Character, *uses: Use) -> list[Spell]:
    """The spells that a button or Auto may use in any of these ways."""
    spells = character.rule_set.keeper.ready_spells(character)
    return [each for each in spells if as_cast_by(character, each).use in uses]


def condition_of(spell: FullSpell) -> Condition | None:
    if spell.condition is None:
        return None
    return Condition(
        name=spell.condition,
        source=spell.effect or spell.name,
        rounds=spell.rounds,
        will_dc=(spell.dc or USUAL_DC) if spell.shaken_off and spell.saving_throw else 0,
        shaken_by=(spell.shaken_off and spell.saving_throw) or "will",
        bonuses=[*spell.bonuses],
        attack=spell.attack or 0,
        damage=spell.damage or 0,
        defense=spell.defense or 0,
        saves=spell.saves or 0,
        one_try=spell.one_more_save,
    )


def purpose_of(spell: FullSpell) -> Purpose:
    if spell.purpose is not None:
        return spell.purpose
    if spell.heals:
        return Purpose.HELPS if spell.use is Use.SWITCH or spell.temporary else Purpose.HEALS
    condition = condition_of(spell)
    harmful = spell.amount or spell.saving_throw or (condition and _hinders(condition, spell.rules))
    return Purpose.HARMS if harmful and spell.use is not Use.SWITCH else Purpose.HELPS


def harmful_under(rules: str) -> list[str]:
    """The names of a rule set's ready spells that are cast at a foe."""
    ready = ready_under(rules).items()
    return [name for name, e in ready if e.use is None and purpose_of(e) is Purpose.HARMS]


def concentration(caster: Character, spell: FullSpell) -> int:
    """Its bonus to concentrate: as printed, or else its caster level and its best mental score."""
    if spell.concentration is not None:
        return spell.concentration - caster.negative_levels
    return (spell.caster_level or 0) + _best_of_mind(caster)


def is_at_work(caster: Character, spell: FullSpell) -> bool:
    """Whether a spell that strikes round after round has been cast, and lasts still."""
    return bool(spell.again) and caster.has(spell.name)


def sharing_with(character: Character, spell: Spell) -> list[Spell]:
    """The spell, and any others that draw on the same slots."""
    if not spell.slots:
        return [spell]
    return [e for e in character.spells if (e.slots, e.level) == (spell.slots, spell.level)]


def paid_with(character: Character, spell: Spell, level: int = 0) -> Spell:
    """The spell whose use a casting takes: its own, while it has one.

    After that it is the lowest higher slot, or a prepared spell that a cleric can give up: of the
    lowest level, one that the bot cannot play, or else the last. `level` asks for a higher slot.
    """
    if spell.slots and level > (spell.level or 0):
        alike = (e for e in character.spells if (e.slots, e.level) == (spell.slots, level))
        return next(alike, None) or Spell(name=f"level {level} slots", uses=0, level=level)
    if spell.left != 0 or spell.level is None:
        return spell
    others = [
        each
        for each in reversed(character.spells)
        if each.left and (each.level or 0) >= spell.level
        if (spell.slots and each.slots == spell.slots) or (spell.spontaneous and each.swappable)
    ]
    return min(others, key=lambda e: (e.level, e.use is not Use.ANNOUNCED), default=spell)


def can_pay_for(character: Character, spell: Spell) -> bool:
    at_work = is_at_work(character, as_cast_by(character, spell))
    return at_work or paid_with(character, spell).left != 0


def spend(character: Character, spell: Spell, ref: Referee, level: int = 0) -> None:
    paid = paid_with(character, spell, level)
    if not paid.uses:
        return
    used = min(paid.uses, paid.used + 1)
    for each in sharing_with(character, paid):
        each.used = used
    counted_as = paid.slots or paid.name
    if paid.slots and paid.level is not None:
        counted_as = f"level {paid.level} slots"
    left = f"{capital(counted_as)}: {paid.left} of {paid.uses} left today."
    if character.is_secret and ref.is_summing_up:
        ref.confide(character, "{}", left)  # it waits behind Details, with the turn's rolls
    else:
        ref.aside(character, "{}", figure(character, left))


def renew(character: Character) -> None:
    for spell in character.spells:
        spell.used = spell.ready_in = 0


def with_uses(label: str, spell: Spell) -> str:
    """Adds the uses left to a label: `Cure wounds on Pike (2 left)`."""
    left = "" if spell.left is None else f" ({spell.left} left)"
    return capital(label) + left


def with_cost(label: str, caster: Character, spell: Spell) -> str:
    """Adds the uses left to a label, or else what the casting takes in their place."""
    if (paid := paid_with(caster, spell)) is spell:
        return with_uses(label, spell)
    return capital(label) + (f" (level {paid.level} slot)" if paid.slots else f" (for {paid.name})")


def describe(character: Character, spell: Spell) -> str:
    """A spell in a line: `hold person (paralyzed, 5 rounds, Will DC 14; 1 of 2 left)`."""
    back = f"back in {counted(spell.ready_in, 'round')}" if spell.ready_in else ""
    if (least := spell.recharge or 1) > 1:
        back = f"recharge {least}" + "–6" * (least < 6) + ", spent" * bool(spell.ready_in)
    return _noted(spell.name, what_it_does(as_cast_by(character, spell)), _left(spell), back)


def what_it_does(spell: FullSpell) -> str:
    """A spell's figures: `5d6 fire, 20 ft radius, Reflex DC 19`."""
    if spell.use is Use.ANNOUNCED:
        return ", ".join(filter(None, ("the GM rules", spell.note, _dc(spell))))
    condition, save = condition_of(spell), save_called(spell.save or "none")
    saves = RULE_SETS[spell.rules].saves
    modifiers = condition.modifiers if condition else {}
    figures = [
        spell.use if spell.use in {Use.SWITCH, Use.ON_A_HIT} else "",
        spell.says or _amount(spell),
        _shape(spell),
        spell.condition if spell.condition not in (spell.name, spell.effect) else "",
        *(f"{bonus:+} {roll}" for roll, bonus in modifiers.items()),
        roughly(spell.rounds) if spell.rounds else "",
        f"{saves.called(save)} DC {spell.dc or USUAL_DC}" if save and not spell.heals else "",
        "concentration" * spell.sustained,
    ]
    return ", ".join(filter(None, figures))


def by_level(character: Character) -> list[tuple[str, list[str]]]:
    """The spells that have a level, in brief, under a heading for each list and level."""
    rows: dict[str, list[str]] = {}
    for spell in [each for each in character.spells if each.level is not None]:
        heading = ordinal(spell.level) if spell.level else "Level 0"
        heading = _noted(heading, _left(spell) if spell.slots else "")
        full = as_cast_by(character, spell)
        announced = full.use is Use.ANNOUNCED
        own = "" if spell.slots or spell.left in (None, 1) else f"{spell.left} left"
        own = "spontaneous" if spell.spontaneous and not spell.left else own
        rows.setdefault(heading, []).append(_noted(spell.name + "†" * announced, _dc(full), own))
    return list(rows.items())


def _noted(name: str, *notes: str) -> str:
    return f"{name} ({'; '.join(filter(None, notes))})" if any(notes) else name


def _dc(spell: FullSpell) -> str:
    return f"DC {spell.dc}" if spell.dc and not spell.heals else ""


def _left(spell: Spell) -> str:
    return "" if spell.uses is None else f"{spell.left} of {spell.uses} left"


def _shape(spell: FullSpell) -> str:
    if spell.radius:
        return "cone" if spell.from_caster == "cone" else f"{spell.radius} ft radius"
    if spell.to_hit in ("ray", "touch") and not spell.heals:
        return f"{spell.shots} rays" if spell.shots > 1 else spell.to_hit
    return "line" if spell.line else ""


def _amount(spell: FullSpell) -> str:
    parts = spell.parts
    if spell.heals and (spell.use is Use.SWITCH or spell.temporary):
        rolled = any(term.sides for term in parts[0].dice.terms)
        return f"{parts[0].dice if rolled else parts[0].dice.highest} temporary hp"
    if spell.life and not spell.heals:
        parts = (replace(parts[0], energy=spell.life), *parts[1:])
    amount = written(parts)
    if amount and purpose_of(spell) is Purpose.HEALS:
        return f"{'mends' if spell.work else 'heals'} {amount}"
    return amount


def _hinders(condition: Condition, rules: str) -> bool:
    effect = RULE_SETS[rules].effect(condition.name)
    figures = (effect.attack, effect.saves, effect.melee, *condition.modifiers.values())
    bonuses = sum(each.amount for each in effect.bonuses)
    afflictions = (effect.blocks, effect.one_action, effect.confuses, effect.bleeds, effect.burns)
    swayed = effect.disadvantage or effect.open_to or effect.die < 0
    return sum(figures) + bonuses < 0 or any(
        (*afflictions, swayed, effect.denies_dex, effect.miscasts)
    )

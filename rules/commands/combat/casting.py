"""/cast, and the spells and extras that a character saves on their sheet."""

import re

from msgspec.structs import replace

from rules.characters import magic
from rules.characters.character import Character
from rules.characters.conditions import condition_name
from rules.characters.spells import (
    MOST_SPELLS,
    MOST_USES,
    Purpose,
    Spell,
    Use,
    changed,
    ready_named,
    ready_under,
    require_sense,
)
from rules.commands.control import own, whose_sheets
from rules.commands.lookup import ANYONE, find_many, mark_of, those_left
from rules.commands.table import Table
from rules.core.names import candidates, clean_name, fold, pick, pick_name, whole_number
from rules.core.printed import items, plain
from rules.encounter.turns import order
from rules.game import Fighter
from rules.moves.combat.aiming import Mark
from rules.moves.combat.guests import tell_unknown_types
from rules.moves.combat.spell_boarders import BOARDERS, CastAtBoarders
from rules.moves.combat.spell_targets import sensible_targets
from rules.moves.combat.spells import Cast, CastForTheGm
from rules.moves.creatures.extras import Switch
from rules.refusal import Refusal, ordinal
from rules.ships.ship import Ship
from rules.weapons.damage_text import read_amount, written
from rules.weapons.totals_text import read_dealt

SLOTS = "slots"
_SLOTS = re.compile(r"(?:spell )?slots:? *(\d\d?(?:(?: */ *| +)\d\d?){0,8})")
_LISTED = re.compile(
    r"(?P<name>\D+?)(?: \(?(?P<amount>\d*d\d[\dd+ -]*?)\)?)?"
    r"(?: \(?x? ?(?P<uses>\d+)(?: ?(?:/|a|per) ?day)?\)?)?"
)


def cast(
    table: Table,
    target: str | None,
    caster_name: str | None,
    effect: str | None,
    given: Spell,
    part: str | None = None,
) -> None:
    """Casts a ready, saved or made-up spell.

    `given` holds the options that were typed. An extra such as rage is switched on or off.
    """
    targets = None if target is None else those_left(find_many(table, target, *ANYONE))
    caster = _caster(table, caster_name, effect)
    rules = table.game.settings.rules
    spell = spell_called(caster, effect, rules) if effect else Spell()
    if caster is not None and given.amount and not caster.has_figures:
        dealt = read_dealt(given.amount)
        tell_unknown_types(caster, dealt, table.ref)
        given = replace(given, amount=written(dealt.parts) if dealt.unknown else given.amount)
    given = tidied(given, rules)
    if caster is not None and (given.amount or given.dc):
        table.options_hold_figures(caster)
    usual = magic.as_cast_by(caster, spell, rules)
    use = usual.use
    if given.level and not 0 < (usual.level or 0) <= given.level:
        raise Refusal(
            f"{(spell.name or 'that').capitalize()} cannot be cast at level {given.level}."
        )
    if caster is not None and use is Use.ANNOUNCED and given == Spell():
        table.make(CastForTheGm(caster, spell, tuple(targets or ())))
        return
    if use is Use.ON_A_HIT:
        raise Refusal(f"{spell.name.capitalize()} goes with an attack: name it as /attack's extra.")
    if use is not Use.SWITCH:
        targets = targets or _usual_targets(table, caster, changed(spell, given))
        table.make(cast_move(table, caster, targets, spell, given, part))
    elif given != Spell() or part is not None:
        raise Refusal(f"{spell.name.capitalize()} is only switched: /character spell changes it.")
    else:
        table.make(Switch.flip(caster or own(table, target, Character), spell))


def cast_move(
    table: Table,
    caster: Character | None,
    targets: list[Fighter],
    spell: Spell,
    given: Spell | None,
    part: str | None,
) -> Cast:
    """The move that a typed spell means.

    A part named with a creature on deck is a part of its ship, where the area is centred.
    """
    move = Cast(caster, (), spell, given, "" if caster else table.game.settings.rules)
    if part is not None and fold(part) == BOARDERS:
        return CastAtBoarders(caster, tuple(map(Mark, targets)), spell, given, move.rules)
    if part is not None:
        ships = [table.game.carrier(each) for each in targets]
        if all(isinstance(each, Ship) for each in ships) and move.full.covers_an_area:
            targets = list({each.id: each for each in ships}.values())
    return replace(move, marks=tuple(mark_of(table, each, part) for each in targets))


def spell_called(caster: Character | None, typed: str, rules: str = "") -> Spell:
    """Finds a spell: the one on its sheet, whose uses are counted, or else a ready one."""
    own_spells = {each.name: each for each in caster.spells} if caster else {}
    rules = caster.rules if caster else rules
    if not ready_named(typed, rules) and candidates(typed, own_spells):
        return pick(typed, own_spells, "spell")
    ready = {name: Spell(name=name, effect=name) for name in ready_under(rules)}
    return pick(typed, ready | own_spells, "effect")


def save_spell(table: Table, name: str | None, called: str, given: Spell, uses: int | None) -> None:
    """Saves a spell on a creature's sheet.

    One that it has by that name keeps whatever is not given; amount `none` drops it.
    """
    for character in whose_sheets(table, name):
        table.options_hold_figures(character)
        table.ref.begin(character, "{}'s spells and extras", character, quiet=character.is_secret)
        held = {each.name: each for each in character.spells}
        if fold(given.amount or "") == "none":
            dropped = pick(called, held, f"spell of {character.name}'s")
            character.spells.remove(dropped)
            table.ref.change(character, "Saved", magic.describe(character, dropped), "none")
            continue
        rules = character.rules
        old = next((each for name, each in held.items() if fold(name) == fold(called)), None)
        new = changed(old or _new_spell(called, given, rules), tidied(given, rules))
        for each in [new, *magic.sharing_with(character, new)] if uses is not None else []:
            each.uses = (uses or None) if each is not old else each.uses
        _keep(character, new)
        before = magic.describe(character, old) if old else "none"
        table.ref.change(character, "Saved", before, magic.describe(character, new))


def add_listed(character: Character, typed: str) -> None:
    """Saves ready spells, from a list such as `bless 2/day, cure wounds 3, sneak attack 2d6`."""
    for item in items(plain(typed).lower(), r"[,;\n]"):
        if slots := _SLOTS.fullmatch(item):
            _set_slots(character, [int(each) for each in re.findall(r"\d+", slots[1])])
            continue
        found = _LISTED.fullmatch(" ".join(item.split())[:100])
        name = _ready_called(found["name"] if found else item, character.rules)
        spell = Spell(name=name, effect=name, amount=found["amount"] if found else None)
        if found and found["uses"]:
            spell.uses = whole_number(found["uses"], "Uses a day", 1, MOST_USES)
        _keep(character, spell)


def _set_slots(character: Character, counts: list[int]) -> None:
    """Gives it so many slots of each level, for the ready spells that have no uses of their own.

    Each level also has an entry by which a slot is spent on any other spell.
    """
    character.spells = [e for e in character.spells if e.effect or e.slots != SLOTS]
    for level, count in enumerate(counts, 1):
        name = f"another {ordinal(level)}-level spell"
        _keep(character, Spell(name=name, use=Use.ANNOUNCED, level=level, slots=SLOTS, uses=count))
    for spell in [e for e in character.spells if e.effect and (e.uses is None or e.slots == SLOTS)]:
        _draw_on_slots(character, spell)
    character.spells.sort(key=lambda each: each.level or 0)


def _draw_on_slots(character: Character, spell: Spell) -> None:
    pools = {e.level: e for e in character.spells if e.slots == SLOTS and not e.effect}
    if pools and (level := magic.as_cast_by(character, spell).level):
        pool = pools.get(level, Spell(uses=0))
        spell.level, spell.slots, spell.uses, spell.used = level, SLOTS, pool.uses, pool.used


def tidied(given: Spell, rules: str) -> Spell:
    """The spell with its effect and condition as the rules spell them, and its amount checked."""
    if given.amount:
        read_amount(given.amount)
    return replace(
        given,
        effect=given.effect and _ready_called(given.effect, rules),
        condition=given.condition and condition_name(given.condition, rules),
    )


def _ready_called(typed: str, rules: str) -> str:
    return pick_name(typed, ready_under(rules), "ready spell")


def _new_spell(called: str, given: Spell, rules: str) -> Spell:
    """Starts a spell from the ready one of that name, or that begins so if nothing else is said."""
    says_what = given.effect or given.amount or given.condition or given.use
    found = candidates(called, ready_under(rules))
    if (
        given.use is not Use.ANNOUNCED
        and len(found) == 1
        and (fold(found[0]) == fold(called) or not says_what)
    ):
        return Spell(name=found[0], effect=found[0])
    return Spell(name=clean_name(called, "spell"))


def _keep(character: Character, spell: Spell) -> None:
    require_sense(magic.as_cast_by(character, spell))
    if spell.effect and spell.uses is None:
        _draw_on_slots(character, spell)
    held = {fold(each.name): each for each in character.spells} | {fold(spell.name): spell}
    if len(held) > MOST_SPELLS:
        raise Refusal(f"A character can save {MOST_SPELLS} spells: drop one with amount none.")
    character.spells = list(held.values())


def _caster(table: Table, typed: str | None, effect: str | None) -> Character | None:
    """Finds who casts. The GM needs nobody, but means whoever has the turn and the spell."""
    if typed is not None or not table.caller.gm:
        return own(table, typed, Character)
    acting = order.members(table.game, order.current(table.game))
    casters = (each for each in acting if isinstance(each, Character) and not each.down)
    return next((e for e in casters if candidates(effect or "", (s.name for s in e.spells))), None)


def _usual_targets(table: Table, caster: Character | None, spell: Spell) -> list[Fighter]:
    """The targets when none is named: the only ones that a helpful spell could be for."""
    full = magic.as_cast_by(caster, spell)
    if caster is not None and (full.personal or full.from_caster == "burst"):
        return [caster]
    if caster is not None and (full.foes or magic.purpose_of(full) is not Purpose.HARMS):
        choices = list(sensible_targets(table.game, caster, full))
        if full.heals:
            choices = [each for each in choices if each[0].sides_with(caster)]
        if len(choices) == 1:
            return choices[0]
        if not choices and full.allies:  # they all have it, and it may be about to run out
            return [table.game.carrier(caster)]
    raise Refusal("Say whom it is for: name a target.")

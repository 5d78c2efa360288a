"""A character's fields."""

import re
from typing import Any

from rules.characters import levels, wounds
from rules.characters.armor_class import armor_class
from rules.characters.character import DEAD_AT, Character
from rules.characters.checks import MOST_SKILLS, Save, read_saves, read_skills
from rules.characters.creation import HIGHEST_LEVEL
from rules.characters.figures import Ability, CreatureType
from rules.characters.immunities import immunity_called
from rules.commands.combat.casting import add_listed
from rules.commands.fields.fields import (
    Field,
    amount_at,
    bonus,
    listing,
    number,
    one_of,
    quantity,
    switch,
)
from rules.commands.table import Table
from rules.core.blows import Energy, Response
from rules.core.condition import Descriptor
from rules.core.events import Person
from rules.core.names import clean_name, fold, pick, pick_name, whole_number
from rules.core.printed import items
from rules.core.sizes import Size
from rules.dice import parse
from rules.refusal import Refusal
from rules.weapons.attack_text import read_weapons
from rules.weapons.damage_text import ENERGIES, LONGEST_DAMAGE, read_energy, read_traits

TYPES = {**{kind.value: kind for kind in CreatureType}, "none": None}
DESCRIPTORS = {each.value: each for each in Descriptor}


def _set_hp(table: Table, character: Character, typed: str) -> None:
    """Sets its hit points, which may be above its total."""
    had = character.hp
    character.hp = whole_number(typed, "HP", min(DEAD_AT, character.dead_at), 100_000)
    if had > 0:
        character.rule_set.death.after_loss(character, had, table.ref)
    character.stable &= character.fallen


def _set_max_hp(_: Table, character: Character, typed: str) -> None:
    """Sets its total. An unharmed creature stays unharmed."""
    unharmed = character.hp >= character.max_hp
    character.max_hp = whole_number(typed, "Max HP", 1, 100_000)
    character.hp = character.max_hp if unharmed else min(character.hp, character.max_hp)


def _set_level(table: Table, character: Character, typed: str) -> None:
    before = levels.figures_of(character)
    levels.set_level(character, whole_number(typed, "A level", 1, HIGHEST_LEVEL))
    levels.tell_changes(character, before, table.ref)


def _score(ability: Ability) -> Field[Character]:
    def write(_: Table, character: Character, typed: str) -> None:
        if fold(typed) in {"none", "", "0"}:
            character.scores.pop(ability, None)
            character.ability_damage.pop(ability, None)
        else:
            character.scores[ability] = whole_number(typed, "A score", 1, 100)

    return Field(
        lambda _, character: str(character.scores.get(ability, "none")),
        write,
        amount=lambda _, each: each.scores.get(ability, 0),
    )


def _set_innate_dr(_: Table, character: Character, typed: str) -> None:
    amount, _slash, passed_by = typed.partition("/")
    character.innate_dr = whole_number(amount, "DR", 0, 100)
    wording = re.sub(r"\W+", " ", passed_by).strip()
    character.innate_dr_passed_by = clean_name(wording, "DR").lower() if wording else ""


def _optional(name: str, unset: str) -> Field[Character]:
    """Makes the field for a bonus that a word takes away again."""
    given = bonus(name)

    def read(table: Table, character: Character) -> str | Person:
        return unset if getattr(character, name) is None else given.read(table, character)

    def write(table: Table, character: Character, typed: str) -> None:
        if fold(typed) in {"none", "usual"}:
            setattr(character, name, None)
        else:
            given.write(table, character, typed)

    return Field(read, write)


def _set_resistances(table: Table, character: Character, typed: str) -> None:
    if character.rule_set.injury.by_halves and not re.search(r"\d|immune", typed.lower()):
        _traits(Response.RESISTANT).write(table, character, typed)
        character.resistances = {}
        return
    character.resistances, character.immunities = {}, []
    for item in [] if fold(typed) == "none" else re.split(r"[,;]", typed.strip(",; ")):
        kind, _gap, amount = " ".join(item.split()).partition(" ")
        if not amount:
            raise Refusal("Write resistances like fire 10, cold immune; or none.")
        if fold(amount) == "immune":
            character.immunities.append(read_energy(kind))
        else:
            character.resistances[read_energy(kind)] = whole_number(amount, "A resistance", 1, 200)


def _resistances(_: Table, character: Character) -> str:
    wards = {**character.resistances, **dict.fromkeys(character.immunities, "immune")}
    halved = (str(e) for e in character.damage_traits if e.response is Response.RESISTANT)
    return ", ".join((*(f"{kind} {amount}" for kind, amount in wards.items()), *halved)) or "none"


def _add_skills(_: Table, character: Character, typed: str) -> None:
    skills = {} if fold(typed) == "none" else character.skills | read_skills(typed)
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A character can have {MOST_SKILLS} skills at most.")
    character.skills = skills


def _skills(skills: dict[str, int]) -> str:
    return ", ".join(f"{name} {total:+}" for name, total in skills.items()) or "none"


def _set_weapons(_: Table, character: Character, typed: str) -> None:
    character.weapons = [] if fold(typed) == "none" else read_weapons(typed)


def _armor_class(name: str, **against: bool) -> Field[Character]:
    """Makes the field for an AC. `usual` has it worked out from its parts again."""

    def write(_: Table, character: Character, typed: str) -> None:
        usual = fold(typed) in {"none", "usual"}
        setattr(character, name, None if usual else whole_number(typed, "AC", -20, 200))

    return Field(
        lambda _, each: str(armor_class(each, **against)),
        write,
        amount=lambda _, each: armor_class(each, **against),
    )


def _set_ability_damage(_: Table, character: Character, typed: str) -> None:
    """Sets ability damage: `str 3, con 0` sets those two, and `none` clears them all."""
    if fold(typed) == "none":
        wanted = dict.fromkeys(character.ability_damage, 0)
    else:
        given = read_skills(typed)
        names = {each.name.lower(): each for each in Ability}
        wanted = {pick(name, names, "ability"): max(0, n) for name, n in given.items()}
    for ability, points in wanted.items():
        wounds.set_ability_damage(character, ability, points)


def _set_type(table: Table, character: Character, typed: str) -> None:
    """Sets its type. One that is usually mindless loses an Int that nobody gave it."""
    kind = character.creature_type = pick(typed, TYPES, "type of creature")
    if (
        kind
        and character.rule_set.types[kind].mindless
        and character.scores.get(Ability.INTELLIGENCE) == 10
    ):
        del character.scores[Ability.INTELLIGENCE]
        table.ref.confide(character, "It is mindless, until it is given an Int.")


def _entries(typed: str) -> list[str]:
    return [] if fold(typed) == "none" else items(typed, r"[,;]|\band\b")


def _set_immunities(_: Table, character: Character, typed: str) -> None:
    """Sets every immunity that its type does not give: `fire, poison, critical hits`."""
    names: dict[str, Energy | Descriptor] = {**ENERGIES, **DESCRIPTORS}
    every = _entries(typed.lower())
    kinds = dict.fromkeys(immunity_called(e) or pick(e, names, "immunity") for e in every)
    character.immunities = [each for each in kinds if isinstance(each, Energy)]
    character.proof_against = [each for each in kinds if isinstance(each, Descriptor)]


def _set_temp_hp(_: Table, character: Character, typed: str) -> None:
    wanted = whole_number(typed, "That", 0, 100_000)
    wounds.spend_temp_hp(character, max(0, character.temp_hp - wanted))
    character.temp_hp = wanted


def _set_vulnerabilities(_: Table, character: Character, typed: str) -> None:
    character.vulnerabilities = list(dict.fromkeys(map(read_energy, _entries(typed))))


def _set_regeneration(_: Table, character: Character, typed: str) -> None:
    """Sets regeneration, from `5/acid or fire` or `5 (acid or fire)`."""
    amount, *stopped_by = re.split(r"[/(]|(?<=\d) ", typed.strip(), maxsplit=1)
    none = fold(amount) == "none"
    character.regeneration = 0 if none else whole_number(amount, "Regeneration", 0, 1_000)
    words = re.findall(r"\w+", "".join(stopped_by).lower().replace(",", " or "))
    wording = " ".join(ENERGIES.get(word, word) for word in words)
    character.regeneration_stopped_by = clean_name(wording, "weakness") if wording else ""


def _set_constrict(_: Table, character: Character, typed: str) -> None:
    dice = "" if fold(typed) == "none" else str(parse(typed))
    if len(dice) > LONGEST_DAMAGE:
        raise Refusal(f"Damage can be {LONGEST_DAMAGE} characters long at most.")
    character.constrict = dice


def _add_spells(_: Table, character: Character, typed: str) -> None:
    if fold(typed) == "none":
        character.spells = []
    else:
        add_listed(character, typed)


def _spells(character: Character) -> list[str]:
    return [e.name + (f" {e.left}/{e.uses}" if e.uses else "") for e in character.spells]


def _save(save: Save) -> Field[Character]:
    def total(_: Table, character: Character) -> int:
        return character.rule_set.saves.total(character, save)

    def write(_: Table, character: Character, typed: str) -> None:
        character.rule_set.saves.set_total(character, save, whole_number(typed, "That", -100, 200))

    return Field(lambda table, each: f"{total(table, each):+}", write)


def _saves(_: Table, character: Character) -> str:
    saves = character.rule_set.saves
    return _skills({name: saves.total(character, each) for name, each in saves.by_name.items()})


def _set_saves(_: Table, character: Character, typed: str) -> None:
    for ability, total in read_saves(typed).items():
        character.rule_set.saves.set_total(character, ability, total)


def _traits(response: Response) -> Field[Character]:
    """Makes the field for such a list as `fire, nonmagical slashing`."""

    def write(_: Table, character: Character, typed: str) -> None:
        others = [each for each in character.damage_traits if each.response is not response]
        character.damage_traits = [*others, *read_traits(typed, response)]

    return listing(lambda each: (e for e in each.damage_traits if e.response is response), write)


def _set_condition_immunities(_: Table, character: Character, typed: str) -> None:
    every = (pick_name(e, character.rule_set.conditions, "condition") for e in _entries(typed))
    character.condition_immunities = list(dict.fromkeys(every))


FIELDS: dict[str, Field[Any]] = {
    "hp": Field(lambda _, each: f"{each.hp}/{each.max_hp}", _set_hp, amount=amount_at("hp")),
    "max hp": quantity("max_hp", _set_max_hp),
    "temp hp": quantity("temp_hp", _set_temp_hp),
    "nonlethal": number("nonlethal", 0, 100_000),
    "ability damage": listing(
        lambda each: (f"{e} {n}" for e, n in each.ability_damage.items()), _set_ability_damage
    ),
    "ac": _armor_class("ac"),
    "touch ac": _armor_class("touch_ac", touch=True),
    "flat-footed ac": _armor_class("flat_footed_ac", flat_footed=True),
    "level": quantity("level", _set_level),
    "size": one_of("size", {size.value: size for size in Size}),
    "type": Field(lambda _, each: each.creature_type or "none", _set_type, choices=tuple(TYPES)),
    **{ability.value: _score(ability) for ability in Ability},
    "bab": bonus("bab"),
    "defense": bonus("basic_defense"),
    "shield": bonus("shield"),
    "max dex": _optional("max_dex", "none"),
    "armor": number("armor", 0, 100),
    "natural armor": number("natural_armor", 0, 100),
    "innate dr": Field(
        lambda _, each: f"{each.innate_dr}/{each.innate_dr_passed_by or '—'}",
        _set_innate_dr,
        amount=amount_at("innate_dr"),
    ),
    "resistances": Field(_resistances, _set_resistances),
    "immunities": listing(lambda each: (*each.immunities, *each.proof_against), _set_immunities),
    "spell resistance": number("spell_resistance", 0, 100),
    "sr": number("spell_resistance", 0, 100),
    "vulnerabilities": listing(lambda each: each.vulnerabilities, _set_vulnerabilities),
    "fast healing": number("fast_healing", 0, 1_000),
    "regeneration": Field(
        lambda _, each: f"{each.regeneration}/{each.regeneration_stopped_by or '—'}",
        _set_regeneration,
    ),
    **{save.value: _save(save) for save in Save},
    "saves": Field(_saves, _set_saves),
    "proficiency": bonus("bab"),
    "damage resistances": _traits(Response.RESISTANT),
    "damage vulnerabilities": _traits(Response.VULNERABLE),
    "damage immunities": _traits(Response.IMMUNE),
    "condition immunities": listing(
        lambda each: each.condition_immunities, _set_condition_immunities
    ),
    "magic resistance": switch("magic_resistance"),
    "pack tactics": switch("pack_tactics"),
    "initiative": bonus("initiative"),
    "cmb": _optional("cmb", "usual"),
    "cmd": _optional("cmd", "usual"),
    "speed": number("speed", 0, 1_000),
    "swim speed": number("swim", 0, 1_000),
    "skills": Field(lambda _, each: _skills(each.skills), _add_skills),
    "weapons": listing(lambda each: each.weapons, _set_weapons),
    "pounce": switch("pounce"),
    "evasion": switch("evasion"),
    "uncanny dodge": switch("uncanny_dodge"),
    "negative energy affinity": switch("negative_affinity"),
    "incorporeal": switch("incorporeal"),
    "swarm": switch("swarm"),
    "capsize": switch("capsizes"),
    "constrict": Field(lambda _, each: each.constrict or "none", _set_constrict),
    "spells": listing(_spells, _add_spells),
}

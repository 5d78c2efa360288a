"""Reads DR, resistances, immunities, pounce and evasion, and names the powers left to the GM."""

import re

from rules.characters.character import Character
from rules.characters.figures import CreatureType
from rules.characters.immunities import immunity_called
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.powers import ENERGY, is_played
from rules.core.blows import Energy
from rules.core.condition import Descriptor
from rules.core.printed import items, number_in
from rules.weapons.damage_text import ENERGIES
from rules.weapons.qualities import QUALITIES

LONGEST_BYPASS = 60

_DR = re.compile(r"(?:\bdr|damage reduction) ?(\d{1,3}) ?/ ?([a-z+-][a-z\d+ -]*)")
# A 3.5 list runs on through commas to its `and`, unless another quality begins first.
_THING = r"(?:(?!resist|vulnerab|immun|traits|vision|\band\b)[a-z -]){1,30}"
_IMMUNE = re.compile(
    rf"\bimmun(?:e|ity|ities) to ({_THING}(?:(?:, {_THING}){{0,9}},? and {_THING})?"
    rf"(?:, {ENERGY}(?=,|$))*)(?=[,;.(]|$)|\b({ENERGY}) immunity"
)
_RESISTED = rf"{ENERGY}(?: ?\d{{1,3}}\b)?"
_RESIST = re.compile(
    rf"\bresist(?:ances?|ant)?(?: to)? {_RESISTED}(?:(?:,| and|, and) {_RESISTED}){{0,6}}"
    rf"|\b{ENERGY}(?: and {ENERGY})? resistance \d{{1,3}}"
)
_SENSES = re.compile(r"vision|scent|blindsen|blindsight|tremorsense")
_SR = re.compile(r"\b(?:spell resistance|sr) \d{1,2}\b")
_KNACKS = re.compile(
    r"(?:improved )?evasion|pounce|(?:improved )?uncanny dodge|negative energy affinity|amorphous"
    r"|immunity to magic|mindless"
)
_PROOFS = {
    "amorphous": (Descriptor.CRITICAL_HITS, Descriptor.PRECISION),
    "immunity to magic": (Descriptor.MAGIC,),
    "improved uncanny dodge": (Descriptor.FLANKING,),
    "mindless": (Descriptor.MIND_AFFECTING,),
}
_TYPES = {kind.value: kind for kind in CreatureType} | {"giant": CreatureType.HUMANOID}
_TRAITS = re.compile(r"\b(construct|elemental|ooze|plant|undead|vermin|dragon) traits")
_ALIGNMENTS = ("chaotic", "evil", "good", "lawful")
_OF_A_SWARM = {"weapon damage", "swarm traits"}
_LEFT_OUT = {
    "special_abilities": "special abilities",
    "senses": "senses",
    "feats": "feats",
    "gear": "gear",
}


def read_qualities(character: Character, block: Block) -> None:
    after_hp = ", ".join(items(block["hp"], r";|(?<=\)),? (?=fast|regen)")[1:])
    several = items(block["dr"].replace("dr ", ""), r";|(?:,|\band) (?=\d)")
    dr = "".join(f"; dr {_spelled_out(each)}" for each in several)
    text = f"{after_hp}; {block['defenses']}; {block['qualities']}{dr}"
    _read_dr(character, block, _DR.findall(text))
    _read_type(character, block, f"{text}; {block['immune']}")
    immune = [block["immune"], *(listed or one for listed, one in _IMMUNE.findall(text))]
    _read_immunities(character, block, ", ".join(immune))
    printed_sr = re.match(r"\d{1,2}\b", block["sr"]) or _SR.search(text)
    character.spell_resistance = number_in(printed_sr[0]) or 0 if printed_sr else 0
    for phrase in (block["resist"], *_RESIST.findall(text)):
        _read_resistances(character, block, phrase)
    qualities = items(_RESIST.sub("", _IMMUNE.sub("", _DR.sub("", _SR.sub("", text)))))
    attacks = items(block["special_attacks"])
    _read_knacks(character, attacks + qualities)
    left = {
        "special attacks": attacks,
        "qualities": sorted(qualities, key=lambda each: bool(_SENSES.search(each))),
        "SR": [] if block["sr"].strip(" ;,.").isdigit() else items(block["sr"]),
        "aura": items(block["aura"]),
        "weaknesses": items(block["weaknesses"]),
    }
    named = []
    for label, powers in left.items():
        unplayed = (
            e
            for e in powers
            if not (
                e == "none"
                or _KNACKS.fullmatch(e)
                or _goes_with_it(character, e)
                or is_played(character, e)
            )
        )
        names = [power.partition(" (")[0] for power in unplayed]
        named += [f"{label}: {', '.join(names)}"] if names else []
    block.unused[:0] = named
    if rest := [name for key, name in _LEFT_OUT.items() if key in block.fields]:
        block.unused.append(", ".join(rest))


def _spelled_out(dr: str) -> str:
    """Rewrites `silver, epic, and good` with its `and` in every gap."""
    if last := re.search(r", (and|or) ", dr):
        return re.sub(r", (?:and |or )?", f" {last[1]} ", dr)
    return dr


def _read_dr(character: Character, block: Block, printed: list[tuple[str, str]]) -> None:
    """Reads DR. A character has one innate DR, so the highest is kept."""
    ranked = sorted(printed, key=lambda each: -int(each[0]))
    block.unused += [f"a second DR: {amount}/{way.strip()}" for amount, way in ranked[1:]]
    for amount, way in ranked[:1]:
        passed_by = re.sub(r"\+\d", "magic", way).replace("coldiron", "cold iron")
        passed_by = passed_by.strip("- ")[:LONGEST_BYPASS]
        character.innate_dr, character.innate_dr_passed_by = int(amount), passed_by
        known = {"", "adamantine", *QUALITIES}
        if unknown := [kind for kind in re.split(" or | and ", passed_by) if kind not in known]:
            block.doubts.append(f"DR {amount}/{passed_by}: no weapon counts as {unknown[0]} here")


def _read_immunities(character: Character, block: Block, text: str) -> None:
    text = re.sub(rf"\b({ENERGY}) (?={ENERGY})", r"\1, ", text)
    things = items(text, r"[,;]|\band\b")
    kinds = {thing: immunity_called(thing) for thing in things}
    every = dict.fromkeys([*kinds.values(), *character.immunities])
    character.immunities = [e for e in every if isinstance(e, Energy)]
    character.proof_against = [e for e in every if isinstance(e, Descriptor)]
    if others := [
        e for e, kind in kinds.items() if kind is None and not _goes_with_it(character, e)
    ]:
        block.unused.append(f"immune: {', '.join(others)}")


def _read_type(character: Character, block: Block, text: str) -> None:
    """Reads its type from under its name or else from its traits, and what its subtypes give."""
    kind, _, subtypes = block.kind.partition("(")
    traits = _TRAITS.search(text)
    named = set(re.findall(r"[a-z]+", subtypes))
    kind = "elemental" if "elemental" in named else kind.strip() or (traits[1] if traits else "")
    character.creature_type = _TYPES.get(kind)
    character.incorporeal |= "incorporeal" in named
    character.swarm |= "swarm" in named
    for own, other in ((Energy.FIRE, Energy.COLD), (Energy.COLD, Energy.FIRE)):
        if own in named:
            character.immunities = list(dict.fromkeys([*character.immunities, own]))
            character.vulnerabilities = list(dict.fromkeys([*character.vulnerabilities, other]))
    for weapon in character.weapons:
        weapon.qualities += [e for e in _ALIGNMENTS if e in named and e not in weapon.qualities]


def _read_knacks(character: Character, printed: list[str]) -> None:
    knacks = [found[0] for each in printed if (found := _KNACKS.match(each))]
    character.pounce = "pounce" in knacks
    character.evasion = any("evasion" in knack for knack in knacks)
    character.uncanny_dodge = any("uncanny" in knack for knack in knacks)
    character.negative_affinity = "negative energy affinity" in knacks
    given = (each for knack in knacks for each in _PROOFS.get(knack, ()))
    character.proof_against = list(dict.fromkeys([*character.proof_against, *given]))


def _goes_with_it(character: Character, printed: str) -> bool:
    """Whether something printed says only what its type or its being a swarm does."""
    traits = _TRAITS.fullmatch(printed)
    of_its_type = traits is not None and traits[1] == character.creature_type
    return of_its_type or (character.swarm and printed in _OF_A_SWARM)


def _read_resistances(character: Character, block: Block, text: str) -> None:
    """Reads resistances. In `cold and fire 10`, the number serves for both."""
    amount = None
    for item in reversed(items(text, rf"[,;]|\band\b|(?<=\d) ?(?={ENERGY})")):
        number, energy = re.search(r"(?<!\d)\d{1,3}\b", item), re.search(rf"\b{ENERGY}", item)
        amount = int(number[0]) if number else amount
        if energy and amount is not None:
            character.resistances = {ENERGIES[energy[0]]: amount} | character.resistances
        else:
            block.unused.append(f"resistance: {item}")

"""Reads DR, resistances, immunities, pounce and evasion, and names the powers left to the GM."""

import re

from rules.characters.character import Character
from rules.characters.stat_block.entry import Block
from rules.characters.stat_block.powers import is_played
from rules.core.printed import items
from rules.weapons.damage_text import ENERGIES
from rules.weapons.qualities import QUALITIES

LONGEST_BYPASS = 60

_ENERGY = rf"(?:{'|'.join(ENERGIES)})(?![a-z])"
_DR = re.compile(r"(?:\bdr|damage reduction) ?(\d{1,3}) ?/ ?([a-z+-][a-z\d+ -]*)")
# A 3.5 list runs on through commas to its `and`, unless another quality begins first.
_THING = r"(?:(?!resist|vulnerab|immun|traits|vision|\band\b)[a-z -]){1,30}"
_IMMUNE = re.compile(
    rf"\bimmun(?:e|ity|ities) to ({_THING}(?:(?:, {_THING}){{0,9}},? and {_THING})?"
    rf"(?:, {_ENERGY}(?=,|$))*)(?=[,;.(]|$)|\b({_ENERGY}) immunity"
)
_RESISTED = rf"{_ENERGY}(?: ?\d{{1,3}}\b)?"
_RESIST = re.compile(
    rf"\bresist(?:ances?|ant)?(?: to)? {_RESISTED}(?:(?:,| and|, and) {_RESISTED}){{0,6}}"
    rf"|\b{_ENERGY}(?: and {_ENERGY})? resistance \d{{1,3}}"
)
_SENSES = re.compile(r"vision|scent|blindsen|blindsight|tremorsense")
_KNACKS = re.compile(r"(?:improved )?evasion|pounce")
_NOT_LEFT = {"pounce", "evasion", "none"}
_OF_A_SWARM = {"weapon damage", "swarm traits"}
_LEFT_OUT = {
    "special_abilities": "special abilities",
    "senses": "senses",
    "feats": "feats",
    "gear": "gear",
}


def read_qualities(character: Character, entry: Block) -> None:
    after_hp = ", ".join(items(entry["hp"], r";|(?<=\)),? (?=fast|regen)")[1:])
    several = items(entry["dr"].replace("dr ", ""), r";|(?:,|\band) (?=\d)")
    dr = "".join(f"; dr {_spelled_out(each)}" for each in several)
    text = f"{after_hp}; {entry['defenses']}; {entry['qualities']}{dr}"
    _read_dr(character, entry, _DR.findall(text))
    immune = [entry["immune"], *(listed or one for listed, one in _IMMUNE.findall(text))]
    _read_immunities(character, entry, ", ".join(immune))
    for phrase in (entry["resist"], *_RESIST.findall(text)):
        _read_resistances(character, entry, phrase)
    qualities = items(_RESIST.sub("", _IMMUNE.sub("", _DR.sub("", text))))
    attacks = items(entry["special_attacks"])
    knacks = [found[0] for each in attacks + qualities if (found := _KNACKS.match(each))]
    character.pounce = "pounce" in knacks
    character.evasion = any("evasion" in knack for knack in knacks)
    left = {
        "special attacks": attacks,
        "qualities": sorted(qualities, key=lambda each: bool(_SENSES.search(each))),
        "SR": items(entry["sr"]),
        "aura": items(entry["aura"]),
        "weaknesses": items(entry["weaknesses"]),
    }
    named = []
    for label, powers in left.items():
        unplayed = (e for e in powers if e not in _NOT_LEFT and not is_played(character, e))
        names = [power.partition(" (")[0] for power in unplayed]
        named += [f"{label}: {', '.join(names)}"] if names else []
    entry.unused[:0] = named
    if rest := [name for key, name in _LEFT_OUT.items() if key in entry.fields]:
        entry.unused.append(", ".join(rest))


def _spelled_out(dr: str) -> str:
    """Rewrites `silver, epic, and good` with its `and` in every gap."""
    if last := re.search(r", (and|or) ", dr):
        return re.sub(r", (?:and |or )?", f" {last[1]} ", dr)
    return dr


def _read_dr(character: Character, entry: Block, printed: list[tuple[str, str]]) -> None:
    """Reads DR. A character has one innate DR, so the highest is kept."""
    ranked = sorted(printed, key=lambda each: -int(each[0]))
    entry.unused += [f"a second DR: {amount}/{way.strip()}" for amount, way in ranked[1:]]
    for amount, way in ranked[:1]:
        passed_by = re.sub(r"\+\d", "magic", way).replace("coldiron", "cold iron")
        passed_by = passed_by.strip("- ")[:LONGEST_BYPASS]
        character.innate_dr, character.innate_dr_passed_by = int(amount), passed_by
        known = {"", "adamantine", *QUALITIES}
        if unknown := [kind for kind in re.split(" or | and ", passed_by) if kind not in known]:
            entry.doubts.append(f"DR {amount}/{passed_by}: no weapon counts as {unknown[0]} here")


def _read_immunities(character: Character, entry: Block, text: str) -> None:
    text = re.sub(rf"\b({_ENERGY}) (?={_ENERGY})", r"\1, ", text)
    things = items(text, r"[,;]|\band\b")
    energies = {thing: ENERGIES.get(thing.removesuffix(" damage").strip(".")) for thing in things}
    character.immunities = list(dict.fromkeys(filter(None, energies.values())))
    if others := [
        thing
        for thing, energy in energies.items()
        if energy is None and not (character.swarm and thing in _OF_A_SWARM)
    ]:
        entry.unused.append(f"immune: {', '.join(others)}")


def _read_resistances(character: Character, entry: Block, text: str) -> None:
    """Reads resistances. In `cold and fire 10`, the number serves for both."""
    amount = None
    for item in reversed(items(text, rf"[,;]|\band\b|(?<=\d) ?(?={_ENERGY})")):
        number, energy = re.search(r"(?<!\d)\d{1,3}\b", item), re.search(rf"\b{_ENERGY}", item)
        amount = int(number[0]) if number else amount
        if energy and amount is not None:
            character.resistances = {ENERGIES[energy[0]]: amount} | character.resistances
        else:
            entry.unused.append(f"resistance: {item}")

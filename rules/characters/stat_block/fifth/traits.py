"""Reads a 5e creature's defenses and the traits that the bot plays, and names the rest."""

import re

from rules.characters.character import Character
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.fifth.layout import BlockSection, NamedText
from rules.characters.stat_block.fifth.wording import (
    CONDITIONS,
    DAMAGE_TYPES,
    phrase,
    squeezed,
)
from rules.core.blows import DamageTrait, Response
from rules.weapons.qualities import EDGES, MAGIC

_KNOWN = re.compile("|".join((*CONDITIONS, *DAMAGE_TYPES)))
_NONMAGICAL = phrase(
    r"(?:damage)? (?:from|that is)? nonmagical (?:attacks|weapons)?"
    r"(?:(?:that aren't|not made with) (silver|adamantine) (?:ed)? (?:weapons)?)?"
)
_REGAINS = phrase(r"regains (\d{1,3}) hit points at the start of")
_STOPPED = phrase(r"takes ([a-z,]{4,60}?) damage")


def read_defenses(character: Character, block: Block) -> None:
    for key in (*Response, "conditions"):
        for clause in block[key].split(";"):
            if not _read_clause(character, key, squeezed(clause)):
                block.unused.append(f"{'immune' if key == 'conditions' else key}: {clause.strip()}")


def _read_clause(character: Character, key: str, clause: str) -> bool:
    """Reads one list of types or conditions, and says whether it was all understood."""
    mundane = _NONMAGICAL.search(clause)
    clause = _NONMAGICAL.sub("", clause)
    understood = not re.sub(r"and|damage|none|[,.-]", "", _KNOWN.sub("", clause))
    unless = " or ".join(filter(None, (MAGIC, mundane[1]))) if mundane else ""
    for item in clause.split(","):
        plain = not _KNOWN.sub("", item).removeprefix("and").strip(".")
        for name in _KNOWN.findall(item):
            # An unknown proviso may be on every kind of weapon in the list.
            if not (understood or (plain and name not in EDGES)):
                continue
            if name in CONDITIONS:
                known = character.condition_immunities
                known += [name] * (key in {Response.IMMUNE, "conditions"} and name not in known)
            elif key != "conditions":
                but = unless if name in EDGES else ""
                trait = DamageTrait(response=Response(key), to=name, unless=but)
                character.damage_traits += [trait] * (trait not in character.damage_traits)
    return understood


def read_traits(character: Character, block: Block, features: list[NamedText]) -> None:
    """Plays what it can of all that is not an action, and names the rest under its heading."""
    for section in [each for each in BlockSection if each is not BlockSection.ACTIONS]:
        own = (each for each in features if each.section is section)
        if left := [each.name for each in own if not _take(character, each)]:
            block.unused.append(f"{section}: {', '.join(left)}")


def _take(character: Character, trait: NamedText) -> bool:
    """Gives the creature a trait, and says whether that is all of it."""
    name, text = squeezed(trait.name), squeezed(trait.text)
    if name == "magicresistance":
        character.magic_resistance = True
    elif name == "packtactics":
        character.pack_tactics = True
    elif name == "evasion":
        character.evasion = True
    elif name == "regeneration" and (regains := _REGAINS.search(text)):
        stopped = _STOPPED.search(text)
        if not (stopped and "diesonlyif" in text):
            character.fast_healing = int(regains[1])
            return not stopped
        character.regeneration = int(regains[1])
        character.regeneration_stopped_by = " or ".join(_KNOWN.findall(stopped[1])[:4])
    elif "weaponattacksaremagical" in text:
        for attack in character.weapons:
            attack.qualities = [*attack.qualities, MAGIC]
    else:
        return False
    return True

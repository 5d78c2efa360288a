"""Keeps the printed AC, and turns its items into defense and DR."""

import re
from collections import Counter

from rules.characters.armor_class import BASE_AC
from rules.characters.character import Character
from rules.characters.checks import SIZE_BONUS
from rules.characters.figures import Ability
from rules.characters.stat_block.block import Block
from rules.core.printed import items, masked, number_in

# The first that matches decides; whatever matches none counts with the shield.
_KINDS = {
    "dex": r"\bdex",
    "size": r"\bsize\b",
    "deflection": r"deflect|protection",
    "dodge": r"dodge",
    "shield": r"shield|buckler",
    "natural": r"natural|\bnat\b|barkskin",
    "armor": r"armou?r|enhancement|bracers|barding|padded|leather|hide|mail|plate|chain|shirt|scale"
    r"|splint|banded|studded",
}


def read_armor(character: Character, block: Block) -> None:
    printed = number_in(block["ac"]) or 0
    character.ac = block.bounded(printed, "AC")
    character.touch_ac = block.bounded(number_in(block["ac"], r"\btouch(?: ac)?"), "touch AC")
    unready = number_in(block["ac"], r"\bflat[ -]*footed(?: ac)?")
    character.flat_footed_ac = block.bounded(unready, "flat-footed AC")
    dex, size = character.modifier(Ability.DEXTERITY), SIZE_BONUS[character.size]
    parts = _parts(block)
    if not parts:
        _estimate(character, block, printed - BASE_AC - dex - size)
        return
    guard = parts["shield"] + parts["deflection"] + parts["dodge"]
    _wear(character, block, parts["armor"] + parts["natural"], guard)
    character.natural_armor = max(0, min(parts["natural"], character.armor))
    character.deflection, character.dodge = max(0, parts["deflection"]), max(0, parts["dodge"])
    total = BASE_AC + sum(parts.values())
    if total != printed:
        block.doubts.append(
            f"AC {printed}: its items add up to {total}, and defense uses the items"
        )
    if 0 <= parts["dex"] < dex:
        character.max_dex = parts["dex"]
    elif parts["dex"] != dex:
        block.doubts.append(f"AC has {parts['dex']:+} for Dex: used {dex:+}, from its score")
    if parts["size"] != size:
        block.doubts.append(f"AC has {parts['size']:+} for size: used {size:+}")


def _wear(character: Character, block: Block, armor: int, shield: int) -> None:
    character.armor = block.given(max(0, armor), "armor", 0)
    character.shield = block.given(shield, "bonus to AC", 0)


def _parts(block: Block) -> Counter[str]:
    """The bonuses in the first brackets that list any, by kind."""
    text = block["ac"]
    lists = (text[found.start() : found.end()] for found in re.finditer("\0+", masked(text)))
    listed = next((each for each in lists if re.search(r"[+-] ?\d", each)), "")
    if re.search(r"\b(?:or|with|when|vs)\b", text.replace(listed, "")):
        block.unused.append("its other AC, for certain cases")
    parts: Counter[str] = Counter()
    # A comma is sometimes missing, but `+4 +1 hide armor` is one item.
    for item in items(listed, r"[,;]|(?<=[a-z]) (?=[+-]\d+ [a-z])"):
        bonus = re.search(r"[+-] ?\d{1,3}(?!\d)|^\d{1,3}(?= )", item)
        if bonus is None or re.search(r"\b(?:vs|against|when|while|if)\b", item):
            block.unused.append(f"AC: {item}")
            continue
        kind = next((kind for kind, sign in _KINDS.items() if re.search(sign, item)), "shield")
        parts[kind] += int(bonus[0].replace(" ", ""))
    return parts


def _estimate(character: Character, block: Block, rest: int) -> None:
    """Guesses its armor when no items are listed: whatever a touch attack would pass."""
    touch = number_in(block["ac"], r"\btouch(?: ac)?")
    armor = rest if touch is None else (number_in(block["ac"]) or 0) - touch
    _wear(character, block, armor, rest - max(0, armor))
    if character.armor or character.shield:
        block.doubts.append(
            f"AC is not itemised: took {character.armor} as armor "
            f"and {character.shield} as other bonuses"
        )

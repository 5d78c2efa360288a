"""Reads what a guest's spell does, as its player types it: `DC 15 dex, 28 fire` or `heals 9`."""

import re
from typing import cast

from rules.characters.checks import FULL_NAMES
from rules.characters.conditions import condition_name
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import Spell
from rules.core.condition import SaveName
from rules.core.printed import one_line, plain
from rules.core.spans import MINUTE
from rules.refusal import Refusal, quoted
from rules.weapons.damage_text import written
from rules.weapons.totals_text import Dealt, read_dealt

FORM = "write it like DC 15 dex, 28 fire; or DC 14 wis, paralyzed; or heals 9"

_SAVE = rf"({'|'.join(FULL_NAMES)})\b(?: sav(?:e|ing throw))?"
_DC = re.compile(
    rf"\b(?:{_SAVE}:? ?\(?(?:dc:? ?)?([1-9]\d?)\b\)?"
    rf"|(?:(?:spell )?save )?dc:? ?([1-9]\d?)\b,?(?: {_SAVE}| save)?)"
)
_SAVE_ALONE = re.compile(rf"\b{_SAVE}(?! damage)")
_ON_A_SAVE = re.compile(
    r"\b(?:save )?(?:for )?(?:(half|halves)|negates|none|no damage|nothing)(?: damage)?"
    r"(?: on (?:a )?(?:successful )?(?:save|success))?"
)
_HEALS = re.compile(r"\b(?:heal(?:s|ing|ed)?|cures?|restores?|hp|hit points)\b")
_LASTS = re.compile(r"\b(?:for )?([1-9]\d{0,2}) ?(?:rounds?|(min)(?:ute)?s?)\b")
_RADIUS = re.compile(r"\b([1-9]\d{0,2})[ -]?(?:ft\.?|foot|feet)(?:[ -]radius)?")
_FILLER = re.compile(r"\b(?:or|be|for|takes?|deals?|each|on a fail\w*(?: save)?)\b|[,;:()]|\.$")


def is_an_attack(typed: str) -> bool:
    """Whether it gives attack rolls, as `19 for 12 fire` does, and no DC."""
    text = plain(typed).lower()
    rolled = re.search(r"\d ?(?:for \d|/|to hit)|\bcrit|\bnat(?:ural)? ?\d", text)
    return bool(rolled) and not (_DC.search(text) or _HEALS.search(text))


def read_spell(typed: str, name: str, rules: str) -> tuple[Spell, Dealt]:
    """Reads a spell's figures. A save against nothing named is against the spell itself."""
    spell, text = Spell(name=name), one_line(plain(typed).lower())
    if dc := _DC.search(text):
        spell.dc, text = int(dc[2] or dc[3]), _DC.sub(" ", text, 1)
        save = dc[1] or dc[4] or next(iter(_SAVE_ALONE.findall(text)), "")
        text = text if dc[1] or dc[4] else _SAVE_ALONE.sub(" ", text, 1)
        spell.save = cast(SaveName, FULL_NAMES[save]) if save else None
    elif _SAVE_ALONE.match(text) or "save" in text:
        raise Refusal(f"{quoted(typed)} has a save with no DC: {FORM}.")
    if result := _ON_A_SAVE.search(text):
        spell.a_save = "halves" if result[1] else "negates"
    if lasts := _LASTS.search(text):
        spell.rounds = int(lasts[1]) * (MINUTE if lasts[2] else 1)
    if radius := _RADIUS.search(text):
        spell.radius = int(radius[1])
    spell.heals = bool(_HEALS.search(text)) or None
    for read in (_ON_A_SAVE, _LASTS, _RADIUS, _HEALS, _FILLER):
        text = read.sub(" ", text)
    words = text.split()
    spell.condition = next((e for e in words if e in RULE_SETS[rules].conditions), None)
    rest = " ".join(each for each in words if each != spell.condition)
    rest, dealt = re.sub(r"^(?:and|knocked) |(?: and| knocked)+$|^knocked$", "", rest), Dealt()
    if re.search(r"\d", rest):
        if not re.match(r"d?\d", rest) or re.search(r"\d \d", rest):
            raise Refusal(f"I cannot read {quoted(typed)}: {FORM}.")
        dealt = read_dealt(rest)
        spell.amount = written(dealt.parts)
    elif not spell.condition and (rest or spell.dc or spell.rounds):
        spell.condition = condition_name(rest or name or "spell", rules)
    return spell, dealt

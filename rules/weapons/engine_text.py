"""A siege engine's damage and reach, as people type them."""

import re

from rules.core.bands import Band
from rules.core.names import pick, whole_number
from rules.core.printed import plain
from rules.dice import parse
from rules.refusal import Refusal, quoted
from rules.weapons.damage_text import LONGEST_DAMAGE

_BANDS: dict[str, Band] = {band.value: band for band in Band if band is not Band.BEYOND}
_AT_A_BAND = re.compile(r"([a-z]+)(?: range)?\s*[:=(]?\s*([+-]?\s*[0-9]+)?\)?")


def read_engine_damage(typed: str) -> str:
    dice = parse(typed)
    if not (dice.terms and dice.terms[0].sides and dice.highest > 0):
        raise Refusal(f"A weapon's damage begins with dice, such as 6d6, not {quoted(typed)}.")
    if len(str(dice)) > LONGEST_DAMAGE:
        raise Refusal(f"Damage can be {LONGEST_DAMAGE} characters long at most.")
    return str(dice)


def read_reach(typed: str) -> dict[Band, int]:
    """Reads ranges such as `close, medium -2`. One band alone includes every nearer one."""
    text = plain(typed).lower()
    found = _AT_A_BAND.findall(text)
    if not found or re.search(r"[^\s,;/]", _AT_A_BAND.sub("", text)):
        raise Refusal(
            f"I cannot read {quoted(typed)} as a reach: write long, or close, medium -2, long -8."
        )
    reach = {
        pick(band, _BANDS, "range"): whole_number(modifier or "0", "A range's modifier", -50, 50)
        for band, modifier in found
        if band != "and"
    }
    if len(reach) == 1:
        (farthest,) = reach
        reach = {band: 0 for band in Band if band.steps < farthest.steps} | reach
    return {band: reach[band] for band in Band if band in reach}


def reach_text(reach: dict[Band, int]) -> str:
    return ", ".join(f"{band} {bonus:+}" if bonus else band for band, bonus in reach.items())

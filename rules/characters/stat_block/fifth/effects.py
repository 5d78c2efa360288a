"""Reads what a hit or a failed save does: damage, a condition, and how long that lasts."""

import re

import msgspec

from rules.characters.stat_block.block import rollable
from rules.characters.stat_block.fifth.wording import (
    ABILITIES,
    CONDITIONS,
    DAMAGE_TYPES,
    phrase,
    squeezed,
)
from rules.core.condition import SaveName
from rules.core.spans import HOUR, MINUTE
from rules.weapons.attacks import Rider
from rules.weapons.qualities import EDGES

ROUNDS_IN = {"round": 1, "minute": MINUTE, "hour": HOUR}
MOST_PARTS = 3
STRAY_LETTERS = 3  # that may be left of a sentence which was understood

_TYPES = "|".join(DAMAGE_TYPES)
_DICE = r"\d{1,2}d\d{1,3}(?:[+-]\d{1,3})?"
DAMAGE = phrase(
    rf"(?:\d{{1,4}}\((?P<dice>{_DICE})\) | (?P<bare>{_DICE}|\d{{1,4}}))"
    rf"(?:(?P<type>{_TYPES})(?P<others>(?:,?(?:or)?(?:{_TYPES})){{0,5}}) (?:damage)? | damage)"
)
SAVE = phrase(
    rf"dc (?P<dc>[1-9]\d?) (?P<save>{ABILITIES}) sav(?:ing throw|e)"
    rf"| (?P<save_first>{ABILITIES}) sav(?:ing throw|e) [:,] dc (?P<dc_last>[1-9]\d?)"
)
GRAB = phrase(r"grappled (?:condition)? \(escape dc ([1-9]\d?)\)")
_LAID = "|".join(each for each in CONDITIONS if each not in {"grappled", "exhaustion", "invisible"})
CONDITION = phrase(
    rf"(?:be|becomes?|is|falls?|knocked|and|ha(?:s|ve) the) (?:magically|also)? ({_LAID})"
)
_LASTS = phrase(
    r"for (\d{1,2}) (round|minute|hour)s? | until the (?:start|end) of [a-z']{2,40}? next turn"
)
_FAILS = phrase(r"(?:first)? failure: | on a fail(?:ure|ed save)")
_HALF = phrase(r"half (?:as much|the)? damage")
_REPEATS = phrase(r"repeats? the sav(?:e|ing throw) at the end of each of its turns")
_STOCK = phrase(
    r"ending the effect on itself on a success | on a success(?:ful (?:one|save))? | success:"
    r"| if the target is a creature | it is subjected to the following effect | must succeed on a"
    r"| must make a | (?:the|a|each|that|one) (?:target|creature) | condition | taking | takes?"
    r"| plus | only | with | and | can | has | the | or | it | is | [^a-z]"
)


def damage_in(found: re.Match[str]) -> tuple[str, str]:
    """The dice and the type of a match of `DAMAGE`. Dice that cannot be rolled are 0."""
    dice = rollable(found["dice"] or found["bare"])
    return (dice, found["type"] or "") if dice else ("0", "")


def read_save(said: list[str]) -> Rider | None:
    """Reads the first save in these sentences, if failing it does something that can be played."""
    texts = [squeezed(each) for each in said]
    at, save = next(((n, s) for n, e in enumerate(texts) if (s := SAVE.search(e))), (0, None))
    if save is None:
        return None
    failure = texts[at][save.end() :]
    told = (each[f.end() :] for each in texts[at : at + 3] if (f := _FAILS.search(each)))
    if not (failure.startswith(("or", ",or", ",tak", "against")) and _effect(failure)):
        failure = next(told, "") or "".join(texts[at + 1 : at + 2]) * ("failed" in "".join(texts))
    rider = _effect(failure)
    if rider is None:
        return None
    rest = "".join(texts[at:])
    rider.save = msgspec.convert(save["save"] or save["save_first"], SaveName)
    rider.dc = int(save["dc"] or save["dc_last"])
    rider.halves = bool(rider.damage and _HALF.search(rest))
    rider.shaken_off = bool(rider.condition and _REPEATS.search(rest))
    return rider


def condition_in(text: str) -> Rider | None:
    """Reads the first condition that a squeezed sentence lays, and its duration."""
    if (found := CONDITION.search(text)) is None:
        return None
    lasts = _LASTS.search(text, found.end()) if found[1] != "prone" else None
    rounds = lasts and (max(1, int(lasts[1])) * ROUNDS_IN[lasts[2]] if lasts[1] else 1)
    return Rider(condition=found[1], rounds=rounds)


def _effect(text: str) -> Rider | None:
    # Damage that comes each turn, or only in some case, is not dealt at once.
    found = [e for e in DAMAGE.finditer(text) if not re.match("atthe|every|if", text[e.end() :])]
    parts = [damage_in(each) for each in found[:MOST_PARTS]]
    damage = " plus ".join(
        dice if n and kind in EDGES else f"{dice} {kind}".strip()
        for n, (dice, kind) in enumerate(parts)
    )
    rider = condition_in(text) or Rider()
    rider.damage = damage if len(damage) <= 60 else damage.partition(" plus")[0]
    return rider if rider.damage or rider.condition else None


def first_unplayed(said: list[str], played: list[Rider], *known: re.Pattern[str]) -> str:
    """The first sentence that says more than was read from it, or nothing.

    `known` matches whatever else was read. Sentences on no rule at all are the book's flavour.
    """
    for sentence in said:
        text = squeezed(sentence)
        if not re.search(r"target|(?:the|a|each)creature|damage|savingthrow|dc\d", text):
            continue
        for each in known:
            text = each.sub("", text)
        for rider in played:
            text = text.replace(f"{rider.condition}", "", 1) if rider.condition else text
            if rider.dc:
                text = _REPEATS.sub("", _HALF.sub("", _FAILS.sub("", SAVE.sub("", text))))
            text = DAMAGE.sub("", text, rider.damage.count("plus") + 1) if rider.damage else text
            text = _LASTS.sub("", text) if rider.rounds else text
        text = re.sub("becomes?|knocked|be", "", text) if played else text
        if len(_STOCK.sub("", text)) > STRAY_LETTERS:
            return sentence
    return ""

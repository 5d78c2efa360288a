"""Reads what a player rolled elsewhere, as they type it: `17 for 9 slashing, 22 for 11`."""

import re

from msgspec import Struct

from rules.core.blows import DamagePart
from rules.core.printed import one_line, plain
from rules.refusal import Refusal, quoted
from rules.weapons.attacks import MOST_ALIKE
from rules.weapons.damage_text import ENERGIES, SPECIALS, read_amount
from rules.weapons.qualities import EDGES, makes_of

FORM = "write it like 17 for 9 slashing, 22 for 11"
HIGHEST_TOTAL = 200

_CRITICAL = r"(?:a )?(?:crit(?:ical)?(?: hit)?|nat(?:ural)? ?20)"
_ATTACK = re.compile(
    rf"(?:[a-z' ]{{1,40}}?:? )??"  # a weapon's name
    rf"(?:(?P<total>\d{{1,3}})(?![\dd]|\s?[-+]\s?\d)(?: ?\(?(?P<also>{_CRITICAL})\)?)?"
    rf"|(?P<critical>{_CRITICAL})(?: \(?\d{{1,3}}\)?(?= ?(?:for|to hit|[:/])))?"
    r"|(?P<fumble>nat(?:ural)? ?1(?!\d)|miss(?:ed|es)?))"
    r"!?(?P<to_hit> to hit| hits?)?"
    r"(?:(?P<joint> ?(?:for|dealing|deals|doing|->|[:/=>]) ?| (?=\d))(?P<damage>\d.*)| miss\w*)?"
)
_BETWEEN = re.compile(r"( and (?:then )?| then |[,;\n]|\. )")
_DAMAGE = r"\d+ (?:for|to hit) \d+(?: [a-z]+)?"
_RUN_TOGETHER = re.compile(rf"({_DAMAGE})(?<! at)(?<! on) (?={_DAMAGE})")
_CRITICAL_LAST = re.compile(rf"\b({_DAMAGE}) \(?{_CRITICAL}\)?(?= ?(?:[,;\n]|$))")
_AT = re.compile(r" (?:at|on|vs\.?|against) (.{1,60}?)(?= for \d|:|$)")
_SHORT_FOR = {"slash": "slashing", "pierce": "piercing", "bludge": "bludgeoning", "dmg": ""}
_WEAPONS_MAKE = re.compile(r"magic(?:al)?|silver(?:ed)?|adamantine|cold iron")
_UNDERSTOOD = {
    *(word for name in (*ENERGIES, *SPECIALS, *EDGES) for word in re.findall("[a-z]+", name)),
    *("plus", "and", "damage", "point", "points", "of"),
}


class Dealt(Struct, frozen=True):
    """Damage that was rolled elsewhere."""

    parts: tuple[DamagePart, ...] = ()
    qualities: tuple[str, ...] = ()  # slashing, magic, silver
    unknown: tuple[str, ...] = ()  # its types that no rule here knows, and so are plain damage


class RolledAttack(Struct, frozen=True):
    total: int | None  # none for a natural 1, or a miss that the player has owned to
    dealt: Dealt = Dealt()
    critical: bool = False  # a natural 20, whose damage is as the player worked it out
    at: str = ""  # whom it is for, as typed, if not the usual target


def read_dealt(typed: str) -> Dealt:
    """Reads damage of any type at all: `9 magic slashing plus 7 holy`."""
    text = one_line(plain(typed).lower())
    text = re.sub(r"[a-z]{3,}", lambda word: _SHORT_FOR.get(word[0], word[0]), text)
    makes = " ".join(_WEAPONS_MAKE.findall(text))
    text = _WEAPONS_MAKE.sub("", text)
    words = re.findall(r"(?<![\w-])[^\W\d]{3,}", text)
    unknown = [each for each in dict.fromkeys(words) if each not in _UNDERSTOOD]
    for word in unknown:
        text = re.sub(rf"(?<![\w-]){word}\b", "damage", text)
    # Each number with a type after it is a part of its own.
    text = re.sub(r"(?<=[a-z]{3}) ?\+? ?(?=\d)(?<!plus )(?<!and )", " plus ", one_line(text))
    text = re.sub(r"\b(\d+) ?\+ ?(?=\d+ (?:{}))".format("|".join(ENERGIES)), r"\1 plus ", text)
    qualities = [*(e for e in EDGES if e in text), *makes_of(makes)]
    qualities += ["adamantine"] * ("adamantine" in makes)
    return Dealt(read_amount(text), tuple(qualities), tuple(unknown))


def read_attacks(typed: str) -> list[RolledAttack]:
    """Reads a turn's attacks. One with no type of damage has that of the one before."""
    text = "\n".join(map(one_line, plain(typed).lower().split("\n"))).strip(" .!\n")
    found: list[tuple[re.Match[str], str, list[str]]] = []
    pieces = _BETWEEN.split(_CRITICAL_LAST.sub(r"crit \1", _RUN_TOGETHER.sub(r"\1, ", text)))
    for joint, piece in zip(["", *pieces[1::2]], map(str.strip, pieces[::2]), strict=True):
        at = _AT.search(piece)
        attack = _ATTACK.fullmatch(_AT.sub("", piece, 1))
        owed = found and not found[-1][2] and (found[-1][0]["to_hit"] or not found[-1][0]["total"])
        bare = attack is not None and attack[0] == attack["total"]
        if attack and not (bare and found and (owed or joint == " and ")):
            found.append((attack, at[1] if at else "", [*filter(None, [attack["damage"]])]))
        elif found and re.match(r"(?:for |plus |\+ ?)?\d", piece):
            found[-1][2].append(re.sub(r"^(?:for|plus|\+) ?", "", _AT.sub("", piece)))
            found[-1] = found[-1][0], at[1] if at else found[-1][1], found[-1][2]
        elif piece:
            raise Refusal(f"I cannot read {quoted(piece)} as an attack: {FORM}.")
    if not found:
        raise Refusal(f"There is no attack in that: {FORM}.")
    if len(found) > MOST_ALIKE:
        raise Refusal(f"One form can hold {MOST_ALIKE} attacks.")
    if len(found) > 1 and all(each["total"] and not damage for each, _, damage in found):
        raise Refusal(f"In {quoted(typed)} I cannot tell attacks from damage: {FORM}.")
    attacks: list[RolledAttack] = []
    for attack, whom, damage in found:
        before = next((each.dealt for each in reversed(attacks) if each.dealt.parts), None)
        attacks.append(_rolled(attack, whom, " plus ".join(damage), before))
    return attacks


def _rolled(attack: re.Match[str], whom: str, damage: str, before: Dealt | None) -> RolledAttack:
    total = int(attack["total"]) if attack["total"] else None
    if total is not None and total > HIGHEST_TOTAL:
        raise Refusal(f"An attack's total can be {HIGHEST_TOTAL} at most, not {total}.")
    if re.search(r"\b(?:for|hits?|crit\w*|nat|miss\w*)\b", damage):
        raise Refusal(f"I cannot tell where one attack ends in {quoted(damage)}: {FORM}.")
    dealt = read_dealt(damage) if damage else Dealt()
    if before and dealt.parts and not re.search("[a-z]{3}", re.sub("damage|dmg", "", damage)):
        first = before.parts[0]
        dealt = Dealt(
            (DamagePart(dealt.parts[0].dice, first.energy, first.special),), before.qualities
        )
    return RolledAttack(total, dealt, bool(attack["critical"] or attack["also"]), whom)

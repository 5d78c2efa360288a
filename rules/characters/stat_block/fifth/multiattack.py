"""Reads a Multiattack's sentences into routines: the sets of attacks that are made together."""

import re
from itertools import islice, product
from typing import NamedTuple

from msgspec.structs import replace

from rules.characters.stat_block.block import Block
from rules.characters.stat_block.fifth.wording import COUNTS, loosely, sentences, squeezed
from rules.dice import parse
from rules.weapons.attacks import MOST_ALIKE, Attack

MOST_CHOICES, MOST_SENTENCES, MOST_GROUPS = 6, 6, 6


class Weapon(NamedTuple):
    """One printed attack. Some are made both hand to hand and at range."""

    name: str
    melee: Attack | None
    ranged: Attack | None
    seldom: bool = False  # it cannot be used every turn, or on everyone


class AttackGroup(NamedTuple):
    """So many attacks, with any one of these weapons."""

    times: int
    weapons: list[Weapon]


_NUMBER = rf"(?:{loosely(*COUNTS)}|\d ?d ?\d|\d\d?|as many)"
_ANOTHER_WAY = re.compile(
    rf"(?:\b|-)or (?=(?:it )?(?:can )?(?:makes? |uses? )|{_NUMBER}\b)|(?<=attacks),? or (?=with)"
)
_VERB = re.compile(rf"\b(?:{loosely('makes', 'make', 'attacks', 'can use')})\b")
_SWAP = re.compile(rf"\b(?:{loosely('replace', 'in place of', 'instead of')})\b")
_BESIDES = re.compile(r"\b(?:uses?(?!.* twice)|casts?|if|only|different|form)\b")


def routines_of(text: str, weapons: list[Weapon], traits: str, block: Block) -> list[list[Attack]]:
    """Every routine, the hardest hitting first. A weapon that is in none is one by itself."""
    ways: list[list[AttackGroup]] = []
    for sentence in sentences(text.lower())[:MOST_SENTENCES] if text else []:
        read = _read_sentence(sentence, weapons, ways, traits)
        if not read or _SWAP.search(sentence) or _BESIDES.search(sentence):
            block.unused.append(f"multiattack: {sentence.rstrip('.')}")
    routines: list[list[Attack]] = []
    for way in ways:
        for chosen in islice(product(*(each.weapons for each in way)), MOST_CHOICES):
            for routine in _made(list(zip((each.times for each in way), chosen, strict=True))):
                routines += [routine] * (routine not in routines)
    used = {each.name for routine in routines for each in routine}
    every = (each for weapon in weapons for each in (weapon.melee, weapon.ranged) if each)
    routines += [[each] for each in every if each.name not in used]
    seldom = {each.name for each in weapons if each.seldom} - used
    routines.sort(key=lambda e: (e[0].ranged, e[0].name in seldom, -sum(map(_average, e))))
    return [[replace(each, name=_plural(each)) for each in routine] for routine in routines]


def _read_sentence(
    sentence: str, weapons: list[Weapon], ways: list[list[AttackGroup]], traits: str
) -> bool:
    """Adds the ways of attacking that a sentence gives, and says whether it gave any."""
    sentence = sentence.partition(", each of which")[0]
    if _SWAP.search(sentence) or (sentence.startswith("if") and "also" not in sentence):
        return False
    # Its subject may have a weapon's name in its own.
    said = _VERB.split(sentence, maxsplit=1)[-1]
    options = [each for each in _ANOTHER_WAY.split(said) if not re.search(r"\bif it used\b", each)]
    found = [way for each in options if (way := _groups(each, weapons, traits))]
    if "also" in sentence and ways:
        ways[-1] += found[0] if found else []
    else:
        ways += found
    return bool(found)


def _groups(text: str, weapons: list[Weapon], traits: str) -> list[AttackGroup]:
    """Reads `three attacks: one with its bite and two with its claws`, and the like."""
    groups: list[AttackGroup] = []
    total, number = 0, 0
    for token, weapon in _tokens(text, weapons):
        if weapon is None and token in {"twice", "once"}:
            groups[-1:] = [
                AttackGroup(1 + (token == "twice"), each.weapons) for each in groups[-1:]
            ]
        elif weapon is None:
            number = _count(token, traits)
            total = total or number
        elif groups and not number and re.search(r"\bor\b|combination", text):
            groups[-1].weapons.append(weapon)
        else:
            groups.append(AttackGroup(number or 1, [weapon]))
            number = 0
    if "ranged" in text:
        fit = [Weapon(each.name, None, each.ranged) for each in weapons if each.ranged]
    else:
        fit = [each for each in weapons if each.melee or "melee" not in text]
    if "only one of which" in text and groups and total > 1:
        others = [each for each in fit if each not in groups[0].weapons and each.melee]
        return [groups[0], AttackGroup(total - 1, others)] if others else []
    if not groups and total and "attack" in squeezed(text) and fit:
        if "different" in text:
            best = sorted(fit, key=lambda each: -_average(each.melee or each.ranged))
            return [AttackGroup(1, [each]) for each in best[:total]]
        groups = [AttackGroup(total, fit)]
    if "melee" in text:
        return [
            AttackGroup(n, [e._replace(ranged=None) if e.melee else e for e in w])
            for n, w in groups
        ]
    return groups[:MOST_GROUPS]


def _tokens(text: str, weapons: list[Weapon]) -> list[tuple[str, Weapon | None]]:
    """The numbers and the weapons in a text, in order. A weapon may be called by its last word."""
    called = {_stem(each.name.split()[-1]): each for each in reversed(weapons)}
    called |= {_stem(each.name): each for each in reversed(weapons)}
    names = loosely(*sorted(filter(None, called), key=len, reverse=True)) or "(?!)"
    # What else it uses may end in a weapon's name.
    text = re.sub(rf"\buses? (?!(?:its )?(?:{names}))(?:(?! and ).)*", "", text)
    pattern = rf"\b(?:({names})(?: ?e?s)?|({_NUMBER}|twice|once))\b"
    return [
        (squeezed(number), called[squeezed(name)] if name else None)
        for name, number in re.findall(pattern, text.replace("-", " "))
    ]


def _stem(name: str) -> str:
    return squeezed(name.replace("-", " ")).removesuffix("s")


def _count(token: str, traits: str) -> int:
    """A number of attacks. Dice give their average, and `as many` its number of heads."""
    if token == "asmany":
        heads = re.search(rf"has({'|'.join(COUNTS)})heads", squeezed(traits))
        return COUNTS[heads[1]] if heads else 0
    if dice := re.fullmatch(r"(\d)d(\d)", token):
        return max(1, int(dice[1]) * (int(dice[2]) + 1) // 2)
    return COUNTS.get(token) or min(MOST_ALIKE, int(token))


def _made(chosen: list[tuple[int, Weapon]]) -> list[list[Attack]]:
    """The routine hand to hand, and at range if every weapon in it reaches."""
    near = [(times, each.melee or each.ranged) for times, each in chosen]
    far = [(times, each.ranged) for times, each in chosen]
    return [
        [replace(attack, count=times) for times, attack in routine if attack]
        for routine in (near, far)
        if all(attack for _, attack in routine)
    ]


def _average(attack: Attack | None) -> float:
    if attack is None:
        return 0
    dice = (attack.damage, *(each.damage for each in attack.extras))
    return attack.count * sum(parse(each).average for each in dice)


def _plural(attack: Attack) -> str:
    regular = not attack.name.endswith(("s", "ch", "sh", "x"))
    return attack.name + "s" * (attack.count > 1 and regular)

"""Reads hit points, abilities, saves, speed and skills."""

import re

from rules.characters.character import Character
from rules.characters.checks import MOST_SKILLS
from rules.characters.creation import HIT_DICE
from rules.characters.figures import Ability
from rules.characters.stat_block.block import Block
from rules.core.names import LONGEST_NAME
from rules.core.printed import items, masked, number_in
from rules.core.sizes import ability_modifier

_SKILL = re.compile(r"([a-z][^+\d()]*?)(?: ?\(([^()]*)\))? ?([+-] ?\d{1,3})(?!\d)(.*)")
# The comma at the end of a line is often lost.
_BETWEEN_SKILLS = (
    r"[,;]|(?<=[\d)]) (?!(?:and|or|in|on|to|when|with)\b)(?=[a-z ]{4,30}(?:\(\x00+\) )?[+-]\d)"
)


def read_statistics(block: Block) -> Character:
    # Pathfinder prints the total first, and 3.5 after the dice. Other brackets are not its own.
    own = block["hp"].partition(";")[0]
    hp = number_in(own, r"\((?=[\d, ]{1,9}hp)")
    if re.match(r"\d[\d,]* ?\(", own) or (hp is None and not re.match(r"[\d/]* ?d\d", own)):
        hp = number_in(own)
    has_ac = number_in(block["ac"]) is not None
    if hp is None or hp < 1:
        raise block.lacks("hp" if has_ac else "hp or AC")
    if not has_ac:
        raise block.lacks("AC")
    name, size = block.name_and_size()
    scores = _scores(block)
    bab = block.given(number_in(block["base_attack"]), "base attack", 0)
    dex = ability_modifier(scores.get(Ability.DEXTERITY, 10))
    level = block.given(_hit_dice(block["hp"]), "hit dice", 1)
    return Character(
        id=0,
        name=name,
        level=level,
        hit_dice=_each_die(own, level),
        size=size,
        speed=_speed(block),
        swim=number_in(block["speed"], r"\bswim(?= ?\d{1,3}\b)") or 0,
        scores=scores,
        max_hp=hp,
        hp=hp,
        bab=bab,
        basic_defense=bab,
        initiative=block.given(number_in(block["initiative"]), "initiative", dex),
        fortitude=_save(block, "Fortitude", r"\bfort(?:itude)?"),
        reflex=_save(block, "Reflex", r"\bref(?:lex)?"),
        will=_save(block, "Will", r"\bwill"),
        cmb=block.bounded(number_in(block["cmb"]), "CMB"),
        cmd=block.bounded(number_in(block["cmd"]), "CMD"),
        skills=_skills(block),
    )


def _hit_dice(text: str) -> int | None:
    """Reads hit dice of every kind, but not a fraction of one or dice of regeneration."""
    text = re.split(r"\);|hp\)", text)[0]
    if stated := re.search(r"\b(\d{1,3}) hd\b", text):
        return max(1, int(stated[1]))
    dice = re.findall(r"(?<![\d/])(\d{1,3})(/\d)? ?d\d", text)
    return max(1, sum(int(count) for count, part in dice if not part)) if dice else None


def _each_die(text: str, level: int) -> list[int]:
    """The sides of each level's hit die, if the printed dice account for them all."""
    found = re.findall(r"(?<![\d/])(\d{1,2}) ?d(\d\d?)", text)[:10]
    dice = [int(sides) for count, sides in found for _ in range(int(count))]
    return dice if len(dice) == level and set(dice) <= set(HIT_DICE) else []


def _scores(block: Block) -> dict[Ability, int]:
    scores, missing = {}, []
    for ability in Ability:
        # Hero Lab prints an enhanced score after the plain one: `Str 14/18`.
        label = rf"\b(?:{ability}|{ability.name.lower()})[ :]*"
        found = re.search(rf"{label}(?:(?:\d+/)?(\d{{1,3}})(?!\d)|-|ø|,)", block["abilities"])
        if found is None:
            missing.append(ability.title())
            scores[ability] = 10
        elif found[1]:
            scores[ability] = int(found[1])
    if missing:
        block.doubts.append(f"no {', '.join(missing)} found: used 10")
    return scores


def _save(block: Block, name: str, label: str) -> int:
    if re.search(r"\bvs\b|against", block["saves"]):
        block.unused.append("bonuses on certain saves")
    return block.given(number_in(block["saves"], label), f"{name} save", 0)


def _speed(block: Block) -> int:
    """Reads the first speed that is printed: on land, if it walks."""
    first = re.search(r"(?<!\d)\d{1,4}(?!\d)", block["speed"])
    if modes := re.findall(r"\b(?:fly|climb|burrow|jet) \d+", block["speed"].partition(",")[2]):
        block.unused.append(f"other speeds: {', '.join(dict.fromkeys(modes))}")
    return block.given(int(first[0]) if first else None, "speed", 30)


def _skills(block: Block) -> dict[str, int]:
    skills: dict[str, int] = {}
    unread = []
    text = re.split(r"racial modifier", block["skills"])[0]
    for item in items(text, _BETWEEN_SKILLS):
        found = _SKILL.fullmatch(item[:200].removeprefix("and "))
        if found is None:
            unread += [] if item == "none" else [item]
            continue
        if re.search(r"[+-]\d", masked(found[4])):
            unread.append(found[4].strip())
        kinds = items(found[2] or "", r",|\band\b")
        for name in [f"{found[1].strip()} ({kind})" for kind in kinds] or [found[1].strip()]:
            if len(name) > LONGEST_NAME or len(skills) == MOST_SKILLS:
                unread.append(name)
            else:
                skills.setdefault(name, int(found[3].replace(" ", "")))
    if unread:
        block.doubts.append(f"skills: {', '.join(unread)}")
    return skills

"""Reads a 5e creature's AC, hit points, speeds, scores, saves and skills."""

import re

from rules.characters.character import Character
from rules.characters.creation import HIGHEST_LEVEL, HIT_DICE, Sheet, create
from rules.characters.figures import Ability, CreatureType
from rules.characters.rule_sets.fifth.growth import proficiency
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.fifth.wording import ABILITIES, phrase, squeezed
from rules.core.printed import items, number_in

RULES = "5e"
SKILLS = (
    *("acrobatics", "animal handling", "arcana", "athletics", "deception", "history", "insight"),
    *("intimidation", "investigation", "medicine", "nature", "perception", "performance"),
    *("persuasion", "religion", "sleight of hand", "stealth", "survival"),
)

_ABILITY = rf"({ABILITIES}|{'|'.join(Ability)})"
_WITH_ITS_SAVE = phrase(rf"{_ABILITY} (\d\d?) ([+-]\d\d?) ([+-]\d\d?)")
_WITH_ITS_MODIFIER = phrase(r"(\d\d?) \( [+-]?\d\d? \)")
_SKILLS = {squeezed(each): each for each in SKILLS}


def read_statistics(block: Block) -> Character:
    ac, hp = (number_in(squeezed(block[key])) for key in ("ac", "hp"))
    if ac is None or block.bounded(ac, "AC") is None:
        raise block.lacks("AC")
    if hp is None or hp < 1:
        raise block.lacks("hp")
    name, size = block.name_and_size()
    if len(re.findall(r"(?<![+\d])\d\d", squeezed(block["ac"]))) > 1:
        block.unused.append(f"its other AC: {block['ac']}")
    scores, saves = _scores(block)
    saves |= _saves(block)
    dice = re.search(r"\(([1-9]\d{0,2})d(\d\d?)", squeezed(block["hp"]))
    level = min(HIGHEST_LEVEL, block.given(int(dice[1]) if dice else None, "hit dice", 1))
    sheet = Sheet(
        level=level,
        hit_die=f"d{dice[2]}" if dice and int(dice[2]) in HIT_DICE else None,
        size=size,
        hp=hp,
        ac=ac,
        dex=scores[Ability.DEXTERITY],
        bab=_proficiency(block),
        initiative=block.bounded(number_in(squeezed(block["initiative"])), "initiative"),
    )
    character = create(0, name, sheet, RULES)
    character.scores, character.skills = scores, _skills(block)
    character.saves = {e: total for e, total in saves.items() if total != character.modifier(e)}
    kinds = (each for each in CreatureType if block.kind and each.startswith(block.kind))
    character.creature_type = next(kinds, None)
    _read_speeds(character, block)
    return character


def _scores(block: Block) -> tuple[dict[Ability, int], dict[Ability, int]]:
    """Its scores, and the saves that the 2024 layout prints beside them."""
    table = block["scores"]
    # A save that has lost its minus sign is still known by its modifier.
    table = re.sub(r"(?<=\d) (-(\d)) \2(?!\d)", r" \1 \1", table)
    rows = {Ability(each[0][:3]): each for each in _WITH_ITS_SAVE.findall(squeezed(table))}
    if len(rows) == len(Ability):
        return {e: int(rows[e][1]) for e in Ability}, {e: int(rows[e][3]) for e in Ability}
    numbers = [int(each) for each in re.findall(r"(?<!\d)[+-]?\d\d?(?!\d)", table)]
    scores = [int(each) for each in _WITH_ITS_MODIFIER.findall(squeezed(table))]
    saves: list[int] = []
    if len(scores) != len(Ability):
        unsigned = [int(each) for each in re.findall(r"(?<![\d(+-])\d\d?(?!\d)", table)]
        scores = unsigned[: len(Ability)]
        if len(numbers) == 3 * len(Ability):  # by rows of scores, modifiers and saves, or not
            by_rows = numbers[: len(Ability)] == scores
            scores, saves = (scores, numbers[-6:]) if by_rows else (numbers[::3], numbers[2::3])
    if len(scores) != len(Ability) or min(scores) < 0:
        block.doubts.append("no ability scores found: used 10")
        return dict.fromkeys(Ability, 10), {}
    return dict(zip(Ability, scores, strict=True)), dict(zip(Ability, saves, strict=False))


def _saves(block: Block) -> dict[Ability, int]:
    text, one = squeezed(block["saves"]), rf"{_ABILITY}:?([+-]\d\d?)(?!\d)"
    if re.sub(one, "", text).strip(",;.-") not in {"", "none"}:
        block.doubts.append(f"saves: {block['saves']}")
    return {Ability(name[:3]): int(total) for name, total in re.findall(one, text)}


def _skills(block: Block) -> dict[str, int]:
    skills, unread = {}, []
    for item in items(block["skills"], r"[,;]|(?<=\d) (?=[a-z])"):
        found = re.fullmatch(r"([a-z][a-z' ]{2,30}?):? ?([+-] ?\d\d?)( ?\(.*)?\.?", item)
        if found:
            block.unused += [item] * bool(found[3])
            skills[_SKILLS.get(squeezed(found[1]), found[1])] = int(squeezed(found[2]))
        elif item != "none":
            unread.append(item)
    if unread:
        block.doubts.append(f"skills: {', '.join(unread)}")
    return skills


def _proficiency(block: Block) -> int:
    """Its proficiency bonus: as printed, or else that of a level equal to its challenge."""
    rating = squeezed(block["challenge"])
    printed = re.search(r"pb\+(\d\d?)", rating)
    printed = printed or re.match(r"\+(\d\d?)", squeezed(block["proficiency"]))
    whole = re.match(r"\d\d?(?![\d/])", rating)
    return int(printed[1]) if printed else proficiency(max(1, int(whole[0])) if whole else 1)


def _read_speeds(character: Character, block: Block) -> None:
    """Takes its speed on land, or else its best but for swimming, and its swim speed."""
    found = re.findall(r"(burrow|climb|fly|swim|)(\d{1,3})(?:ft|feet|')", squeezed(block["speed"]))
    speeds = {mode: int(feet) for mode, feet in reversed(found)}
    character.swim = speeds.pop("swim", 0)
    walks = speeds.pop("", None) or max([*speeds.values(), character.swim])
    character.speed = block.given(walks if found else None, "speed", 30)
    if speeds:
        others = ", ".join(f"{mode} {feet}" for mode, feet in sorted(speeds.items()))
        block.unused.append(f"other speeds: {others}")

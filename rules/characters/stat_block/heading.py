"""Finds names and sizes in the lines above a block's figures."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules.core.printed import is_prose, title_of
from rules.core.sizes import Size

LONGEST_HEADING = 2_500
NEAR = 200  # characters from a size and type to the figures, or to the next column's

_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
_TYPE = re.compile(
    rf"(?:\b|(?<=type))({'|'.join(Size)})(?:-sized?)?\s{{1,2}}((?:aberration|animal|construct|dragon"
    r"|elemental|fey|giant|humanoid|magical\s{1,2}beast|monstrous\s{1,2}humanoid|ooze"
    r"|outsider|plant|undead|vermin)\b(?:\s{0,2}\([^()]{1,120}\))?)",
    _FLAGS,
)
_CHALLENGE = re.compile(r"[(\s]?(?:\bCR|(?-i:CR)):?\s?(?:\d|-)", _FLAGS)
_ALIGNMENT = re.compile(
    r"\b(?:(?:always|usually|often|any)\s)?(?:[lnc][gne]|n|any\salignment)\s?$"
    r"|\bsize(?:\s?/\s?|\sand\s)type:?\s?$",
    _FLAGS,
)
_NOT_A_NAME = re.compile(
    r"(?:xp|source|male|female|size/type|defense)\b|[^a-z]*$|.*\bpg\. ?\d", re.IGNORECASE
)
_FIGURES = re.compile(r":\s|\w [+-]\d|, dex ", re.IGNORECASE)
_SENTENCE = re.compile(r"^(?:[^\s:]+ ){4}.*[a-z]{3}[.!?]$", re.IGNORECASE)
_RATED = re.compile(r"\b(?:CR|challenge(?: rating)?):?\s*\(?\d", _FLAGS)
_TACTICS = re.compile(r"^\W*(?:before|during) combat\b", _FLAGS | re.MULTILINE)
_CLASS_LEVELS = re.compile(r"\w \w.* \d\d?(?: \(.*\))?$")


@dataclass
class Heading:
    names: list[str]  # one for each column; empty where none was found
    sizes: list[Size | None]
    length: int  # how much of the text above belongs to this block
    doubts: list[str]
    kinds: list[str]  # each column's type and subtypes


def is_a_foes(text: str) -> bool:
    """Whether a stat block was written for a GM: it has a challenge rating, or tactics."""
    return bool(_RATED.search(text) or _TACTICS.search(text))


def read_heading(above: str, count: int) -> Heading:
    above = above[-LONGEST_HEADING:]
    types = list(_TYPE.finditer(above))[-count:]
    marks = [*(found.start() for found in types), len(above)]
    # One in prose is told from the real one by its distance, or by having no alignment.
    aligned = count == 1 and _ALIGNMENT.search(above[: marks[0]])
    far = any(after - at > NEAR for at, after in pairwise(marks))
    if len(types) < count or (far and not aligned):
        types = []
    sizes: list[Size | None] = [Size(found[1].lower()) for found in types]
    top = _ALIGNMENT.sub("", above[: types[0].start()]) if types else above
    top = top.replace(",\n", ", ")
    lines = [(found.start(), found[0].strip()) for found in re.finditer(r"\S.*", top)]
    doubts: list[str] = []
    # Some tables stack each column's name on top of its size and type.
    between = [above[one.end() : two.start()].split("\n")[1:-1] for one, two in pairwise(types)]
    stacked = ["".join(each) for each in between]
    if count == 1 or (stacked and all(stacked)):
        start, name = _title(lines) or (len(top), "")
        names = [name, *stacked]
    else:
        start, names = _column_titles(lines, count, doubts)
    titles = [title_of(_own_name(name)) for name in names]
    kinds = [" ".join(found[2].lower().split()) for found in types] or [""] * count
    return Heading(titles, sizes or [None] * count, len(above) - start, doubts, kinds)


def _own_name(title: str) -> str:
    """Its name, without the family in `Giant, Reef Giant` or a race and class after it."""
    family = re.fullmatch(r"([\w'-]+)[\w' -]*(?:\([^()]*\))?, (.*\b\1\b.*)", title, re.IGNORECASE)
    name = family[2] if family else title
    return re.sub(r"(?i)(?<=\w) (?:fe)?male .*\d.*", "", name)


def _title(lines: list[tuple[int, str]]) -> tuple[int, str] | None:
    """Finds the title: what stands before the CR, or else the nearest line like a name."""
    for back, (start, line) in enumerate(reversed(lines[-8:]), 1):
        if re.match(r"(?:init|ac|hp|base atk|skills|feats)\b", line, re.IGNORECASE):
            break  # the block before
        if found := _CHALLENGE.search(line):
            name = re.split(r"(?<=[a-z]{4}[.!?])\s", line[: found.start()], flags=_FLAGS)[-1]
            if name.strip():
                return start, name
            return _title(lines[:-back])
    return _title_without_cr(lines[-20:])


def _title_without_cr(lines: list[tuple[int, str]]) -> tuple[int, str] | None:
    with_class = None
    in_prose = False
    for back, (start, line) in enumerate(reversed(lines), 1):
        if _FIGURES.search(line) and not _NOT_A_NAME.match(line) and not _SENTENCE.search(line):
            break
        if back == 1 and len(lines) > 1 and re.match(r"xp \d", lines[-2][1], re.IGNORECASE):
            with_class = start, line  # under the XP stand its race, class or template
            continue
        if is_prose(line) or (in_prose and len(line.split()) > 4):
            in_prose = True
        elif not _NOT_A_NAME.match(line):
            if with_class or not _CLASS_LEVELS.search(line):
                return start, line
            with_class = start, line
    return with_class


def _column_titles(
    lines: list[tuple[int, str]], count: int, doubts: list[str]
) -> tuple[int, list[str]]:
    start, last = lines[-1] if lines else (0, "")
    words = last.split()
    cells = last.split("\t")
    if len(cells) in {count, count + 1}:
        return start, cells[-count:]
    # Without tabs, names that share a first or a last word can still be parted.
    for mark, shift in ((0, 0), (-1, 1)):
        stems = [word.strip(",").lower() for word in words]
        cuts = [at + shift for at, stem in enumerate(stems) if stem == stems[mark]]
        if len(cuts) == count:
            edges = sorted({0, *cuts, len(words)})
            return start, [" ".join(words[at:after]) for at, after in pairwise(edges)]
    stacked = [line for _, line in lines[-count:]]
    if len(stacked) == count and not any(map(is_prose, stacked)) and _one_to_a_line(stacked):
        return lines[-count][0], stacked
    if len(words) == count:
        return start, words
    doubts.append("the columns' names run together, so they are numbered")
    stem = title_of(last)[:30] or "Creature"
    return start, [f"{stem} {number}" for number in range(1, count + 1)]


def _one_to_a_line(lines: list[str]) -> bool:
    """Whether the names stand one to a line, and are not a title above a row of them."""
    title, row = lines[-2].lower(), lines[-1].lower()
    return not (title in row and len(row.split()) == len(lines) and "," not in row)

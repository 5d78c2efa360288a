"""Finds each creature in a 5e text: its name, its labelled figures, and its named paragraphs."""

import re
from dataclasses import dataclass
from enum import StrEnum

from rules.characters.stat_block.block import Block, check_count
from rules.characters.stat_block.fifth.wording import loosely, phrase, squeezed
from rules.core.printed import is_prose, labelled, one_line, tidied, title_of
from rules.core.sizes import Size

LONGEST_FIELD, LONGEST_FEATURE, LONGEST_HEADER = 600, 3_000, 3_000
MOST_FEATURES = 60
LINES_ABOVE = 6  # the AC, within which the size and type stand
FEWEST_LINES = 4


class BlockSection(StrEnum):
    TRAITS = "traits"
    ACTIONS = "actions"
    BONUS_ACTIONS = "bonus actions"
    REACTIONS = "reactions"
    LEGENDARY = "legendary actions"
    MYTHIC = "mythic actions"
    LAIR = "lair actions"
    REGIONAL = "regional effects"


@dataclass
class NamedText:
    """A named paragraph: a trait, or an action of some kind."""

    section: BlockSection
    name: str  # in lower case
    usage: str  # what is in brackets after the name: `Recharge 5-6`
    text: str


_FLAGS = re.IGNORECASE | re.MULTILINE
_TELLTALE = phrase(
    r"passive perception | (?:weapon|spell) attack:? [+-]\d+ to hit | attack roll: [+-]\d"
    r"| wis cha \d\d?\([+-]?\d | challenge:? [\d/]+\([\d,]+xp | \(xp[\d,]+;pb"
)
_OLDER = phrase(r"flatfooted:? \d | fort(?:itude)?:? [+-]\d")
_PDF_SPACE = re.compile(r"\t[\r\n]{1,2} [ \xa0]")  # the SRD 5.1 has one between every two words
_FURNITURE = re.compile(
    rf"^(?:\d{{1,3}}\s)?(?:{loosely('system reference document')}) ?5[ .\d]*(?:\n\d{{1,3}})?$"
    r"|^not for resale.*|^\{\{.*|^\}\}|^[-: ]+$|^[-+] (?=[a-z])|</?[a-z][^<>\n]{0,80}>|::",
    _FLAGS,
)
_AC, _HP = loosely("armor class", "armour class", "ac"), loosely("hit points", "hp")
_OPENING = re.compile(rf"\b(?:{_AC})[:.\s]*\d(?=[^.]{{0,160}}?\b(?:{_HP})[:.\s]*\d)", _FLAGS)
_LABELS = {
    "ac": _AC,
    "hp": _HP,
    "initiative": loosely("initiative"),
    "speed": loosely("speed"),
    "scores": rf"(?:{loosely('mod save', 'str', 'strength')})(?=\s*(?:\d|dex|mod|str|d ex|de x))",
    "saves": loosely("saving throws", "saves"),
    "skills": loosely("skills"),
    "vulnerable": loosely("damage vulnerabilities", "damage vulnerability", "vulnerabilities"),
    "resistant": loosely("damage resistances", "damage resistance", "resistances"),
    "conditions": loosely("condition immunities", "condition immunity"),
    "immune": loosely("damage immunities", "damage immunity", "immunities"),
    "gear": loosely("gear"),
    "senses": loosely("senses"),
    "languages": loosely("languages"),
    "challenge": loosely("challenge rating", "challenge", "cr"),
    "proficiency": loosely("proficiency bonus"),
}
_LABEL = re.compile(
    r"\b(?:{})(?![a-z])".format("|".join(f"(?P<{key}>{way})" for key, way in _LABELS.items())),
    _FLAGS,
)
_CHALLENGE = re.compile(
    rf"\b(?:{_LABELS['challenge']})[:\s]*[\d/ -]+(?:\s?\([^()]{{1,60}}\))?"
    r"(?:\s*proficiency bonus[:\s]*\+\d+)?",
    _FLAGS,
)
_SIZE = re.compile(
    rf"\b({loosely(*Size)})(?: or \w+)? ?((?:{loosely('swarm')}|[a-z]).{{2,120}})", re.IGNORECASE
)
_KIND = phrase(
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit"
    "|ooze|plant|undead"
)
_SECTIONS = {squeezed(each): each for each in BlockSection}
_NAME = re.compile(r"([^\W\d][^.:;,()]{1,50}?) ?(?:\(([^()]{1,90})\))? ?([.:])(?: |$)")
_ATTACK = phrase(r"(?:melee|ranged)(?:or ranged)?(?:weapon|spell)? attack(?:roll)?:? [+-]\d")
_USAGE = phrase(r"recharge | \d/day")
_SMALL_WORDS = {"of", "the", "and", "or", "in", "to", "with", "from", "a", "an", "on", "for", "by"}
_OPENS_PROSE = re.compile(
    r"(?:the|if|it|its|a|an|on|in|until|while|each|this|hit)\b", re.IGNORECASE
)
_RUN_ON = re.compile(
    r"(?<=[.)\d] )((?:Bonus |Legendary )?Actions|Reactions|Traits) "
    r"|(?<=[.)] )(?=(?:[A-Z][\w'-]+ ){0,3}[A-Z][\w'-]+(?: \([^()]{1,60}\))?\. )"
)


def is_fifth(text: str) -> bool:
    found = squeezed(_cleaned(text))
    return bool(_TELLTALE.search(found)) and not _OLDER.search(found)


def creatures_in(text: str) -> list[tuple[Block, list[NamedText]]]:
    text = _cleaned(text)
    # An attack may give the AC and hit points of a web, but no Speed follows those.
    starts = [
        each.start()
        for each in _OPENING.finditer(text)
        if re.search(_LABELS["speed"], text[each.end() : each.end() + 250], _FLAGS)
        and not re.search(r"(?:has|\(|;) ?$", text[max(0, each.start() - 5) : each.start()], _FLAGS)
    ] or [each.start() for each in [_OPENING.search(text)] if each]
    if not starts:
        raise Block("", None, {}).lacks("AC" if re.search(_HP, text, _FLAGS) else "hp")
    check_count(len(starts))
    found: list[tuple[Block, list[NamedText]]] = []
    end = len(text)
    # From the last, because a block ends where the next one's heading begins.
    for above, start in reversed(list(zip([0, *starts], starts, strict=False))):
        block, length = _heading(text[above:start])
        header, rest = _parted(text[start:end])
        for key, value in labelled(header, _LABEL):
            block.fields.setdefault(key, one_line(value.lower())[:LONGEST_FIELD])
        block.fields["scores"] = _scores_in(header)
        found.insert(0, (block, _features(rest)))
        end = start - length
    return found


def _cleaned(text: str) -> str:
    lines = (one_line(each) for each in tidied(_PDF_SPACE.sub(" ", text)).split("\n"))
    text = re.sub(r" ?-{2,3}(?=\w)", "-", "\n".join(filter(None, lines)))
    text = "\n".join(filter(None, map(one_line, _FURNITURE.sub("", text).split("\n"))))
    return re.sub(r"(?<=[a-z]) ?-\n(?=[a-z])", "", text)


def _heading(above: str) -> tuple[Block, int]:
    """Reads a name, size and type from the text above an AC, and says how much of it they take."""
    lines = above.rstrip().split("\n")
    for back, line in enumerate(reversed(lines[-LINES_ABOVE:]), 1):
        sizes = (_SIZE.match(line, each.start()) for each in re.finditer(r"\b\w", line[:300]))
        for size in filter(None, sizes):
            kind = squeezed(size[2])
            if not (named := _KIND.search(kind) if kind.startswith("swarm") else _KIND.match(kind)):
                continue
            own = line[: size.start()].strip()
            back += not own and back < len(lines)
            name = own or (lines[-back] if lines[-back] is not line else "")
            block = Block(_name(name), Size(squeezed(size[1])), {}, kind=named[0])
            return block, len(above) - len("\n".join(lines[:-back]))
    name = "" if is_prose(lines[-1]) else lines[-1]
    return Block(_name(name), None, {}), len(name)


def _name(line: str) -> str:
    return "" if is_prose(line) else title_of(re.sub(r"(?i)\s*\(?\bCR \d.*| legacy\b.*", "", line))


def _parted(text: str) -> tuple[str, str]:
    """Parts the figures from the paragraphs: after the challenge rating, or at the first name."""
    lines = text.split("\n")
    if len(lines) < FEWEST_LINES:
        lines = _RUN_ON.sub(lambda e: f"\n{e[1]}\n" if e[1] else "\n", text).split("\n")
    at = next((at for at, line in enumerate(lines) if at and _ends_the_figures(line)), len(lines))
    header = "\n".join(lines[:at])
    rated = _CHALLENGE.search(header[:LONGEST_HEADER])
    if rated and not _LABEL.match(header[rated.end() :].strip()):
        return header[: rated.end()], "\n".join([header[rated.end() :], *lines[at:]])
    return header[:LONGEST_HEADER], "\n".join(lines[at:])


def _ends_the_figures(line: str) -> bool:
    named = None if _LABEL.match(line) else _NAME.match(line)
    opens = named and named[3] == "." and _is_a_name(named[1]) and is_prose(line[named.end() :])
    return bool(opens or _section(line))


def _scores_in(header: str) -> str:
    """The table of scores, with its headings, which `labelled` would cut at each `Str`."""
    labels = list(_LABEL.finditer(header))
    first = next((each for each in labels if each.lastgroup == "scores"), None)
    if first is None:
        return ""
    after = (e.start() for e in labels if e.start() > first.start() and e.lastgroup != "scores")
    return one_line(header[first.start() : next(after, None)].lower())[:LONGEST_FIELD]


def _section(line: str) -> BlockSection | None:
    return _SECTIONS.get(squeezed(line[:40]).strip(":."))


def _features(text: str) -> list[NamedText]:
    lines = [each.strip() for each in text.split("\n") if each.strip()]
    features: list[NamedText] = []
    section, last = BlockSection.TRAITS, None
    cased = not (text.islower() or text.isupper())
    for at, line in enumerate(lines):
        ahead = " ".join(lines[at : at + 3])[:300]
        ended = last is None or _could_end(last)
        if heading := _section(line):
            section, last = heading, None
        elif (name := _opening(line, ahead, ended=ended, cased=cased)) and len(
            features
        ) < MOST_FEATURES:
            called, usage, length = name
            last = NamedText(section, one_line(called.lower()), usage, line[length:].strip())
            features.append(last)
            if length > len(line):  # its name runs on into the next line
                lines[at + 1] = ahead[length : len(line) + 1 + len(lines[at + 1])]
        elif last and ended and _is_a_heading(line, cased=cased):
            last = None  # a heading of the book's, over text that is no part of the block
        elif last and len(last.text) < LONGEST_FEATURE:
            last.text = f"{last.text} {line}".strip()[:LONGEST_FEATURE]
    return features


def _could_end(feature: NamedText) -> bool:
    """Whether a paragraph is whole so far. A list of spells ends with no full stop."""
    listing = "spellc" in feature.name and ":" in feature.text
    return listing or feature.text.endswith((".", '."', ".)"))


def _is_a_heading(line: str, *, cased: bool) -> bool:
    return line[-1].isalpha() and ":" not in line and _is_a_name(line, cased=cased)


def _opening(line: str, ahead: str, *, ended: bool, cased: bool) -> tuple[str, str, int] | None:
    """The name and usage with which a line opens a paragraph, if it does, and their length."""
    if _is_a_heading(line, cased=cased) and _ATTACK.match(squeezed(ahead[len(line) :])):
        return line, "", len(line)
    found = _NAME.match(ahead)
    if found is None or found.end(1) > len(line):
        return None
    sure = _ATTACK.match(squeezed(ahead[found.end() :])) or squeezed(found[1]) == "multiattack"
    limited = found[1][0].isupper() and _USAGE.match(squeezed(found[2] or ""))
    if sure or limited or (ended and found[3] == "." and _is_a_name(found[1], cased=cased)):
        return found[1], found[2] or "", len(found[0].rstrip())
    return None


def _is_a_name(text: str, *, cased: bool = True) -> bool:
    """Whether these few words are capitalised as a name is. In a text of one case, any could be."""
    words = text.split()
    if not 1 <= len(words) <= 6 or any(map(str.isdigit, text)):
        return False
    if not cased:
        return len(words) <= 3 and not _OPENS_PROSE.match(text)
    # A word that a PDF has split has a short piece with no capital.
    small = [each for each in words if each[0].islower() and each not in _SMALL_WORDS]
    return text[0].isupper() and (not small or (len(small) == 1 and not _OPENS_PROSE.match(text)))

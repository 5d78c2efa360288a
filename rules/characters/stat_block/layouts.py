"""Finds each creature in a text, and sorts its lines under their labels."""

import re
from collections.abc import Iterator

from rules.characters.stat_block import labels
from rules.characters.stat_block.block import Block, check_count
from rules.characters.stat_block.columns import column_count, into_columns
from rules.characters.stat_block.dialects import in_a_known_layout
from rules.characters.stat_block.heading import Heading, read_heading
from rules.core.printed import check_subject, labelled, one_line, tidied
from rules.refusal import Refusal
from rules.weapons.attack_text import OR

LONGEST_FIELD = 4_000
FEWEST_LINES = 4

_FLAGS = re.IGNORECASE | re.MULTILINE
_OTHER_GAME = re.compile(r"passive\sperception|\bstr\s[+-]\d+,\sdex\s[+-]\d", _FLAGS)
# An NPC's figures without its rage or spells repeat the labels of the real ones.
_BASE_STATISTICS = re.compile(
    r"\bbase\sstatistics\b(?:[\s\S]{0,800}?(?=\bstatistics:?\s+str\b|\n\n)|.*)", _FLAGS
)
_BY_AGE = re.compile(r"\bage\s+(?:size\s+hit\s+dice|speed\s+init)", _FLAGS)
_HP_AFTER_AC = re.compile(r"\bflat-footed \d+(?: \([^()\n]{1,200}\))? hp \d", _FLAGS)
_POWER = re.compile(
    r"\b(breath\sweapon|constrict|improved\sgrab|regeneration)\s?\((?:ex|su)\):?"
    r"(?=((?:(?!\((?:ex|su|sp)\))[\s\S]){0,700}))",
    _FLAGS,
)
_WHOLE_AC = re.compile(r"[^a-z]{1,8}touch[^;]{1,250}?\nhp\b", _FLAGS)


def blocks_in(text: str) -> list[Block]:
    text = in_a_known_layout(_BASE_STATISTICS.sub("", tidied(text)))
    check_subject(text, "creature")
    # A companion's or a template's changes to its scores look like another game's scores.
    if _OTHER_GAME.search(text) and not re.search(r"\btouch\s+\d+,\s+flat", text, _FLAGS):
        raise Refusal("That is another edition's stat block: I read Pathfinder 1e, 3.5 and 5e.")
    if _BY_AGE.search(text):
        raise Refusal(
            "A dragon's tables by age give no attacks: paste the stat block of one dragon."
        )
    if text.count("\n") < FEWEST_LINES and not re.search(r"hit\sdice", text, _FLAGS):
        text = _with_line_ends(one_line(text))
    elif _HP_AFTER_AC.search(text):
        text = _with_line_ends(text)
    starts = _starts(text)
    if not starts:
        raise Block("", None, {}).lacks("hp or AC")
    blocks: list[Block] = []
    end = len(text)
    # From the last, because a block ends where the next one's heading begins.
    for at, (start, is_table) in reversed(list(enumerate(starts))):
        fields = (_table_fields if is_table else _pathfinder_fields)(text[start:end])
        fields |= _about_powers(text[start:end])
        count = column_count(fields) if is_table else 1
        check_count(len(blocks) + count)
        above = starts[at - 1][0] if at else 0
        heading = read_heading(text[above:start], count)
        blocks[:0] = _blocks(heading, fields, text[start:end])
        end = start - heading.length
    return blocks


def _about_powers(text: str) -> dict[str, str]:
    """The paragraph on each power whose figures may be printed nowhere else."""
    found = reversed(list(_POWER.finditer(text)))
    return {f"about {one_line(each[1].lower())}": each[2] for each in found}


def _with_line_ends(text: str) -> str:
    text = labels.RUN_TOGETHER.sub(lambda found: "\n" + found[0], text)
    text = re.sub(r"(?im)^(defense|offense|statistics|tactics|ecology) ", "\\1\n", text)
    return text.replace(" \n", "\n")


def _starts(text: str) -> list[tuple[int, bool]]:
    """Where each block's figures start, and whether they are a 3.5 table."""
    starts: list[tuple[int, set[str | None]]] = []
    for found in labels.OPENERS.finditer(text):
        kind, seen = found.lastgroup, starts[-1][1] if starts else set()
        if kind == "ac":
            again = bool(seen & {"ac", "armor_class"} and _WHOLE_AC.match(text, found.end()))
        else:
            again = kind != "hp" and (kind in seen or (kind == "hit_dice" and "hp" in seen))
            again = again or (kind == "initiative" and "armor_class" in seen)
        if again or not starts:
            starts.append((found.start(), set()))
            check_count(len(starts))
        starts[-1][1].add(kind)
    return [(start, bool(seen & {"hit_dice", "armor_class"})) for start, seen in starts]


def _table_fields(text: str) -> dict[str, str]:
    with_colons = labelled(text, labels.SRD)
    without = labelled(text, labels.SRD_WITHOUT_COLONS)
    found = with_colons if len(dict(with_colons)) >= len(dict(without)) else without
    fields = dict(reversed(found))
    for key, row in labels.UNLABELLED_ROWS.items():
        if key not in fields and (unlabelled := row.search(text)):
            fields[key] = unlabelled[1]
    # A cell may repeat its row's label.
    return fields | {"ac": re.sub(r"(?i)\bac (?=\d)", "", fields.get("ac", ""))}


def _pathfinder_fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    in_prose = False
    for key, value in _pathfinder_lines(text):
        if key in {"prose", "special_abilities"}:
            in_prose, fields[key] = True, ""
        elif key == "abilities" and key not in fields:
            in_prose = False
        if in_prose:
            continue
        if key in {"melee", "ranged"}:
            attacks, prose = _attack_lines(value[:LONGEST_FIELD])
            fields[key] = f"{fields.get(key, '')}; {attacks}"
            fields["after_attacks"] = f"{fields.get('after_attacks', '')} {prose}"
        else:
            fields.setdefault(key, re.split(r"(?<!,)\n\n(?!\()", value)[0])
    return fields


def _pathfinder_lines(text: str) -> Iterator[tuple[str, str]]:
    """Each label's key and text, with those that have run into a neighbour's parted from it."""
    for key, value in labelled(text, labels.PATHFINDER):
        neighbours = labels.NEIGHBOURS.get(key)
        if neighbours and (found := neighbours.search(value, 1)):
            yield key, value[: found.start()].strip(";, \n")
            yield from labelled(value, neighbours, found.start())
        else:
            yield key, value


def _attack_lines(value: str) -> tuple[str, str]:
    """Gathers the attacks and any prose under them. A new line is usually another choice."""
    text = ""
    lines = [line for line in value.lower().split("\n") if line]
    for at, line in enumerate(lines):
        goes_on = re.match(rf"{OR}|and|plus|[(,;]|[+-]\d+(?:/| ?\()", line)
        finished = text.endswith(")") and text.count("(") == text.count(")")
        if finished and not goes_on and not re.search(r"[+-]\d", " ".join(lines[at : at + 2])):
            return text, " ".join(lines[at:])
        text += f"; {line}" if finished and not goes_on else f" {line}"
    return text, ""


def _blocks(heading: Heading, fields: dict[str, str], text: str) -> list[Block]:
    columns, mixed = into_columns(fields, len(heading.names))
    return [
        Block(
            name,
            size,
            {key: one_line(cell.lower())[:LONGEST_FIELD] for key, cell in column.items()},
            [*heading.doubts, *mixed],
            text=text,
            kind=kind,
        )
        for name, size, kind, column in zip(
            heading.names, heading.sizes, heading.kinds, columns, strict=True
        )
    ]

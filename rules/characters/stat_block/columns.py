"""Parts the creatures that share one 3.5 table."""

import re

from rules.core.printed import divided, one_line
from rules.refusal import Refusal

_BY_CAPITAL = r"(?<=[^,;]) (?=(?-i:[A-Z][a-z])|-(?: |$))|(?<=\B-) "
_BY_ATTACK = (
    r"(?<=\)) (?!(?:and|or|plus)\b|\(|[+-]\d+[-+/\d]* (?:melee|ranged))|(?<=\B-) (?![a-z]+\b,)"
)
# Where one cell ends and the next begins, in a row that has lost its tabs.
_ROWS = {
    "hp": ("Hit Dice", r"(?<=\)) ?(?=[\d(])"),
    "initiative": ("Initiative", r"(?<=[\d)]) ?(?=[+-]\d)"),
    "speed": ("Speed", r"(?<=[).]) ?(?=\d|fly|swim|climb|burrow)"),
    "ac": ("Armor Class", r"(?<=[\d)]) (?=\d+ ?[(,])"),
    "base_attack": ("Base Attack", r"(?<=[\d)-]) ?(?=[+-]\d+ ?/)"),
    "attack": ("Attack", _BY_ATTACK),
    "full_attack": ("Full Attack", _BY_ATTACK),
    "special_attacks": ("Special Attacks", _BY_CAPITAL),
    "qualities": ("Special Qualities", _BY_CAPITAL),
    "saves": ("Saves", r"(?<=[^ ]) ?(?=fort)"),
    "abilities": ("Abilities", r"(?<=[^a-z ]) ?(?=str)"),
    "skills": ("Skills", r"(?<=[\d)-]) (?=[a-z]|-(?: |$))"),
}


def column_count(fields: dict[str, str]) -> int:
    totals = re.findall(r"\(\s?[\d,]+\s{0,2}hp\s?\)", fields.get("hp", ""), re.IGNORECASE)
    return max(1, len(totals))


def into_columns(fields: dict[str, str], count: int) -> tuple[list[dict[str, str]], list[str]]:
    """Splits a table into each creature's cells, and names the rows that would not split."""
    if count == 1:
        return [fields], []
    columns: list[dict[str, str]] = [{} for _ in range(count)]
    mixed = []
    for key, row in fields.items():
        label, boundary = _ROWS.get(key, ("", ""))
        cells = _cells(row, boundary, count) if label else [row] * count
        if not cells and key in {"hp", "ac"}:
            raise Refusal(f"I cannot tell the {count} columns of {label} apart: paste just one.")
        if not cells:
            mixed.append(f"{label}: its columns run together, so it was left out")
        for column, cell in zip(columns, cells, strict=False):
            column[key] = cell
    return columns, mixed


def _cells(row: str, boundary: str, count: int) -> list[str]:
    """Splits a row by tabs, paragraphs, the shape of its values or lines: whichever fits."""
    words = one_line(row).split(" ")
    alike = words[: len(words) // count]
    ways = (
        row.split("\t"),
        row.split("\n\n"),
        [cell for _, cell in divided(" ".join(words), f"(?i){boundary}")],
        [" ".join(alike)] * count if alike * count == words else [],
        # A wrapped row has line ends anywhere; a cell begins with no small letter or comma.
        re.split(r"(?<![,;\n])\n+(?![a-z(])", row),
    )
    return next((cells for cells in ways if len(cells) == count and all(map(_whole, cells))), [])


def _whole(cell: str) -> bool:
    return bool(cell.strip()) and not cell.rstrip().endswith(",")

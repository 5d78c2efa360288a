"""The rulebook's pages, cut into sections and reworded for Discord, which has no tables."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.views.message import dotted

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the pages inside the package; a checkout keeps them with the other docs.
FOLDER = (
    _PACKAGE / "rulebook" if (_PACKAGE / "rulebook").is_dir() else _PACKAGE.parent / "docs/rulebook"
)


@dataclass(frozen=True)
class Section:
    page: str
    lines: tuple[str, ...]


@cache
def sections() -> dict[str, Section]:
    """The rulebook's sections, by heading. A page's own holds its opening and its contents."""
    found = {}
    for path in sorted(FOLDER.glob("*.md")):
        if path.name == "README.md":
            continue
        opening, *rest = re.split(r"^## ", path.read_text("utf-8"), flags=re.MULTILINE)
        page, _, preface = opening.removeprefix("# ").partition("\n")
        parts = {heading: body for heading, _, body in (each.partition("\n") for each in rest)}
        found[page] = Section(page, (*_for_discord(preface), f"\n**Topics:** {', '.join(parts)}"))
        found |= {heading: Section(page, _for_discord(body)) for heading, body in parts.items()}
    return found


def _for_discord(markdown: str) -> tuple[str, ...]:
    """Unwraps paragraphs, drops link targets, and makes each row of a table a line."""
    text = re.sub(r"!?\[([^]]*)]\([^)]*\)", r"\1", markdown.strip())
    lines: list[str] = []
    for block in re.split(r"\n\s*\n", text):
        if block.startswith("|"):
            rows = _table(block)
        elif block.startswith("```"):
            rows = [block]
        else:
            rows = re.sub(r"\n(?!\s*(?:[-*]|\d+\.) )\s*", " ", block).splitlines()
        lines += [f"\n{row}" if at == 0 else row for at, row in enumerate(rows)]
    return tuple(lines)


def _table(block: str) -> list[str]:
    head, _, *rows = (
        [cell.strip() for cell in row.strip()[1:-1].split("|")] for row in block.splitlines()
    )
    lines = []
    for first, *cells in rows:
        named = (f"{name}: {cell}" for name, cell in zip(head[1:], cells, strict=False) if cell)
        lead = first and f"**{first.replace('**', '')}**"
        lines.append("- " + dotted(lead, *(cells if len(head) == 2 else named)))
    return lines

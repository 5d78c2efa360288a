"""Text as books print it and people paste it."""

import re
import unicodedata

from rules.refusal import Refusal

LONGEST_TEXT = 50_000
MOST_UNREAD = 15
LONGEST_PHRASE = 100

_SYMBOLS = str.maketrans(
    dict.fromkeys("−–—―‐‑\N{FIGURE DASH}", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | {"×": "x", "\N{FRACTION SLASH}": "/"}
)
_LINK = re.compile(r"\[([^\[\]\n]*)\]\((?:https?:|/|#|\.\.?/)[^()\s]*\)")
_MARKS = re.compile(r"[*`†‡\\]|^[ >#]+", re.MULTILINE)


def plain(text: str) -> str:
    """One kind of dash, quote, space and line end, and nothing invisible. Tabs stay."""
    text = "\n".join(unicodedata.normalize("NFKC", text).translate(_SYMBOLS).splitlines())
    return "".join(
        c for c in text if c in "\t\n" or unicodedata.category(c) not in {"Cc", "Cf", "Cs"}
    )


def block_lines(text: str) -> list[str]:
    """A stat block's lines, without Markdown or footnote marks."""
    if len(text) > LONGEST_TEXT or len(text := plain(text)) > 2 * LONGEST_TEXT:
        raise Refusal(f"A stat block can be {LONGEST_TEXT:,} characters long at most.")
    text = _MARKS.sub("", _LINK.sub(r"\1", text)).replace("_", "")
    return [re.sub(" +", " ", line).strip(" ") for line in text.split("\n")]


def one_line(text: str) -> str:
    return " ".join(text.split())


def masked(text: str) -> str:
    """The same length of text, with all that is inside brackets blotted out."""
    shown, depth = [], 0
    for c in text:
        depth = max(0, depth - (c in ")]"))
        shown.append("\0" if depth else c)
        depth += c in "(["
    return "".join(shown)


def divided(text: str, separator: str) -> list[tuple[str, str]]:
    """Each piece between separators that are outside brackets, after the one that led to it."""
    pieces, start, lead = [], 0, ""
    for found in re.finditer(separator, masked(text)):
        pieces.append((lead, text[start : found.start()].strip()))
        start, lead = found.end(), found[0].strip()
    return [*pieces, (lead, text[start:].strip())]


def items(text: str, separator: str = "[,;]") -> list[str]:
    """The entries of a printed list. A lone dash stands for none."""
    return [piece for _, piece in divided(text, separator) if piece.strip("-. ")]


def shortened(text: str, most: int) -> str:
    """Cut at the end of a word where there is one."""
    if len(text) <= most:
        return text
    return (text[:most].rpartition(" ")[0] or text[: most - 1]).rstrip(" ,;:") + "…"


def in_brief(unread: list[str]) -> list[str]:
    """A list that fits in a reply, with no phrase twice."""
    phrases = list(dict.fromkeys(shortened(phrase, LONGEST_PHRASE) for phrase in unread))
    if len(phrases) > MOST_UNREAD:
        return [*phrases[: MOST_UNREAD - 1], f"{len(phrases) - MOST_UNREAD + 1} more"]
    return phrases

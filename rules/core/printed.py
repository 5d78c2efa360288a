"""Text as books print it and people paste it."""

import re
import unicodedata
from typing import Literal

from rules.core.names import LONGEST_NAME, clean_name, is_visible
from rules.refusal import Refusal

LONGEST_TEXT = 50_000
MOST_UNREAD = 15
LONGEST_PHRASE = 100
LONGEST_TITLE = 9  # words
LARGEST_FIGURE = 1_000  # of a bonus, an AC and the like: play adds to them, and stores the sums
NEXT_SHEET = "\x1e"  # stands between the texts of a file that holds several, each read alone

_SYMBOLS = str.maketrans(
    dict.fromkeys("−–—―‐‑\N{FIGURE DASH}", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | {"×": "x", "\N{FRACTION SLASH}": "/"}
)
_LINK = re.compile(
    r"\[([^\[\]\n]*)\]\((?:https?:|/|#|\.\.?/)[^()\s\[]*\)|\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]"
)
_MARKS = re.compile(r"[*_`†‡\\]|^[ >#•]+|^- (?=[^\W\d])|[-=]{4,}|(?<!\S)\. \. ", re.MULTILINE)
_TELLTALE = re.compile(
    r"(?P<vehicle>\bbase\ssave:?\s?[+-]?\d|\bramming\sdamage:?\s?\d|^squares:?\s?\d"
    r"|^max(?:imum|\.)?\sspeed\b|^\w+\s(?:land|water|air|sea)\svehicle$)"
    r"|(?P<creature>\bfort(?:itude)?:?\s?[+-]\d|\bflat-footed\s\d|^hit\sdice\b"
    r"|\bstr\s\d+,\sdex\b)",
    re.IGNORECASE | re.MULTILINE,
)
_DATA = re.compile(
    r"""\s*(?:```\w*\s*)?(?:(?P<JSON>(?:\[\s*)?\{\s*["}])|(?P<XML><\?xml|<(?!@)[a-z][\w:.-]*[\s>]))""",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"([()\[\]])")
_IMPORTED_BY = {"vehicle": "/vehicle import", "creature": "/character import"}


def plain(text: str) -> str:
    """Gives text one kind of dash, quote, space and line end, and nothing invisible. Tabs stay."""
    text = "\n".join(unicodedata.normalize("NFKC", text).translate(_SYMBOLS).splitlines())
    unseen = (c for c in {*text} - {"\t", "\n"} if unicodedata.category(c) in {"Cc", "Cf", "Cs"})
    return text.translate(dict.fromkeys(map(ord, unseen)))


def tidied(text: str) -> str:
    """Strips a stat block of Markdown, footnote marks and rules. One tab stands between cells."""
    if data := _DATA.match(text[:1_000]):
        raise not_a_stat_block(data.lastgroup or "")
    if len(text) > LONGEST_TEXT or len(text := plain(text)) > 2 * LONGEST_TEXT:
        raise Refusal(f"A stat block can be {LONGEST_TEXT:,} characters long at most.")
    lines = []
    for line in _MARKS.sub("", _LINK.sub(r"\1\2", text)).replace("|", "\t").split("\n"):
        cells = line.split("\t" if "\t" in line.strip() else "  ")
        tidy = "\t".join(filter(None, map(one_line, cells)))
        is_rule = not tidy.strip("-=:\t ") and ("---" in tidy or "===" in tidy)
        lines.append("" if is_rule else tidy)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def not_a_stat_block(kind: str) -> Refusal:
    return Refusal(
        f"That is {kind}, which I do not read: attach Hero Lab's .por file, "
        "Pathbuilder's HTML stat block, or any stat block as plain text."
    )


def check_subject(text: str, wanted: Literal["creature", "vehicle"]) -> None:
    """Refuses the other kind of stat block. The first line that only one kind has decides."""
    found = _TELLTALE.search(text)
    if found and (subject := found.lastgroup or wanted) != wanted:
        raise Refusal(
            f"That is a {subject}'s stat block, not a {wanted}'s: use {_IMPORTED_BY[subject]}."
        )


def label_pattern(labels: dict[str, str], before: str, after: str = "") -> re.Pattern[str]:
    """Makes a pattern that finds any label, under its key. A space in one stands for any gap."""
    ways = "|".join(f"(?P<{key}>{label})" for key, label in labels.items())
    pattern = f"{before}(?:{ways}){after}".replace(" ?", r"\s{0,2}").replace(" ", r"\s{1,2}")
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


def labelled(text: str, labels: re.Pattern[str], start: int = 0) -> list[tuple[str, str]]:
    """Splits text at its labels: each label's key, with the text up to the next."""
    found = list(labels.finditer(text, start))
    ends = [*(label.start() for label in found[1:]), len(text)]
    return [
        (label.lastgroup or "", text[label.end() : end].strip(":;, \t\n"))
        for label, end in zip(found, ends, strict=False)
    ]


def number_in(text: str, pattern: str = "^") -> int | None:
    """Reads the number straight after the pattern: `+3`, `- 2`, `1,560`. None if absurdly long."""
    found = re.search(
        rf"(?:{pattern})[ :]{{0,3}}([+-]? ?(?:\d{{1,3}},\d{{3}}|\d{{1,5}}))(?!\d|,\d{{3}})", text
    )
    return int(re.sub("[ ,]", "", found[1])) if found else None


def title_of(line: str) -> str:
    """Makes a heading a name that fits, or nothing. Its capitals stay unless it has one case."""
    name = one_line(line).strip(" :;,-")
    if len(name) > LONGEST_NAME:
        name = name.partition(" (")[0]
    if name.isupper() or name.islower():
        name = re.sub(r"(?<![\w'])\w", lambda letter: letter[0].upper(), name.lower())
    name = shortened(unicodedata.normalize("NFC", name), LONGEST_NAME).rstrip("…")
    return clean_name(name) if is_visible(name) else ""


def is_prose(line: str) -> bool:
    return len(line.split()) > LONGEST_TITLE or line.rstrip('"').endswith((".", "!", "?"))


def one_line(text: str) -> str:
    return " ".join(text.split())


def masked(text: str) -> str:
    """Blots out all that is inside brackets, and keeps the length of the text."""
    shown, depth = [], 0
    for piece in _BRACKETS.split(text):
        depth = max(0, depth - (piece in (")", "]")))
        shown.append("\0" * len(piece) if depth else piece)
        depth += piece in ("(", "[")
    return "".join(shown)


def divided(text: str, separator: str) -> list[tuple[str, str]]:
    """Splits text at separators outside brackets. Each piece comes with the one before it."""
    pieces, start, lead = [], 0, ""
    for found in re.finditer(separator, masked(text)):
        pieces.append((lead, text[start : found.start()].strip()))
        start, lead = found.end(), found[0].strip()
    return [*pieces, (lead, text[start:].strip())]


def items(text: str, separator: str = "[,;]") -> list[str]:
    """Splits a printed list into its entries. A lone dash stands for none."""
    return [piece for _, piece in divided(text, separator) if piece.strip("-. ")]


def shortened(text: str, most: int) -> str:
    """Cuts text to a length, at the end of a word where there is one."""
    if len(text) <= most:
        return text
    return (text[:most].rpartition(" ")[0] or text[: most - 1]).rstrip(" ,;:") + "…"


def in_brief(unread: list[str]) -> list[str]:
    """Cuts a list of phrases to fit in a reply, with none twice."""
    phrases = list(dict.fromkeys(shortened(phrase, LONGEST_PHRASE) for phrase in unread))
    if len(phrases) > MOST_UNREAD:
        return [*phrases[: MOST_UNREAD - 1], f"{len(phrases) - MOST_UNREAD + 1} more"]
    return phrases

"""The text in an uploaded file: plain text, a saved web page, or a Hero Lab portfolio."""

import re
import zlib
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bs4 import BeautifulSoup, Tag, UnicodeDammit
from bs4.element import NavigableString

from rules.core.printed import NEXT_SHEET, not_a_stat_block
from rules.refusal import Refusal

# These hold pictures, styles and scripts besides their text.
LARGEST_BY_SUFFIX = {".por": 10_000_000, ".html": 500_000, ".htm": 500_000}
LARGEST_UNPACKED = 200_000

_PAGE = re.compile(rb"\W*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_SHEET = re.compile(r"(?:.*/)?statblocks_text/(\d{0,6})[^/]*\.txt", re.IGNORECASE)
_UNSEEN = {"script", "style", "title", "sup", "noscript"}
_GAPS = dict.fromkeys(("td", "th"), "\t") | dict.fromkeys(
    ("br", "hr", "p", "div", "li", "tr", "dt", "pre", "table", *(f"h{n}" for n in range(1, 7))),
    "\n",
)


def size_allowed(filename: str, for_text: int) -> int:
    return max(for_text, LARGEST_BY_SUFFIX.get(_suffix(filename), 0))


def refuse_data_by_name(filename: str) -> None:
    """Refuses JSON and XML before their size can, since a builder's exports are often large."""
    if (suffix := _suffix(filename)) in {".json", ".xml"}:
        raise not_a_stat_block(suffix[1:].upper())


def text_in(filename: str, data: bytes) -> str:
    """Reads a file by its kind, which its name or its first bytes tell."""
    suffix = _suffix(filename)
    if suffix == ".por" or data.startswith(b"PK\x03\x04"):
        return _portfolio(data)
    if suffix in {".html", ".htm"} or _PAGE.match(data[:1_000]):
        return _page(data)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "That file is not UTF-8 text: save it as plain UTF-8, and try again."
        ) from None


def _suffix(filename: str) -> str:
    return PurePosixPath(filename).suffix.lower()


def _portfolio(data: bytes) -> str:
    """The stat block of each character in a portfolio, which is a zip file, in its own order."""
    try:
        with ZipFile(BytesIO(data)) as packed:
            sheets = [
                (int(found[1] or 0), each)
                for each in packed.infolist()
                if (found := _SHEET.fullmatch(each.filename))
                and each.compress_type in {ZIP_STORED, ZIP_DEFLATED}  # which unpack bit by bit
            ]
            if sum(each.file_size for _, each in sheets) > LARGEST_UNPACKED:
                raise Refusal(
                    f"That portfolio's stat blocks come to over {LARGEST_UNPACKED // 1000} KB: "
                    "save one with fewer characters."
                )
            sheets.sort(key=lambda sheet: sheet[0])
            texts = [packed.open(each).read(each.file_size) for _, each in sheets]
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal(
            "That is not a portfolio that I can open: save it again in Hero Lab Classic."
        ) from None
    if not texts:
        raise Refusal(
            "That file holds no Hero Lab stat blocks: attach a .por, a saved page or plain text."
        )
    return NEXT_SHEET.join(map(_decoded, texts))


def _decoded(data: bytes) -> str:
    """Text that a program wrote, in whichever encoding it chose."""
    return (
        UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"], is_html=True).unicode_markup
        or ""
    )


def _page(data: bytes) -> str:
    """A page's text as a browser lays it out: a line for each block, and a tab between cells."""
    pieces = []
    # Python's own parser can take minutes over a page of unclosed tags, and lxml's does not.
    for node in BeautifulSoup(_decoded(data), "lxml").descendants:
        before, within = node.previous_sibling, node.parent.name if node.parent else ""
        if isinstance(before, Tag) and before.name != "br":
            pieces.append(_GAPS.get(before.name, ""))
        if isinstance(node, Tag):
            pieces.append(_GAPS.get(node.name, ""))
        elif within == "sup" and node.text == "D":
            pieces.append(" (D)")  # a domain spell; any other raised letters name a book
        elif type(node) is NavigableString and within not in _UNSEEN:
            pieces.append(node if within == "pre" else re.sub(r"\s+", " ", node))
    lines = (line.strip() for line in "".join(pieces).splitlines())
    return "\n".join(filter(None, lines))

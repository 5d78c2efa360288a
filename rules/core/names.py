"""Matches what people type against what exists, without regard to case, accents or spacing."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from string import digits
from typing import TypeVar

from rules.refusal import Refusal, listed, quoted

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LONGEST_NAME = 40

_GAPS = re.compile(r"[\s_\-‐‑–—−]+")
_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "'": "", "’": ""})
_JOINERS = "\u200c\u200d"  # emoji and some scripts are spelled with these
# Letters and symbols by Unicode's categories, or unassigned, but drawn as nothing.
_BLANKS = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159"
    "\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold()).casefold().translate(_LETTERS)
    bare = "".join(c for c in plain if not _is_accent(c) and unicodedata.category(c) != "Cf")
    return tuple(word for word in _GAPS.split(bare) if word)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    return "".join(words(text))


def candidates(typed: str, names: Iterable[str]) -> list[str]:
    """Lists the names that typed text could mean.

    The exact match, else every name with a word that starts so, else one by its number.
    """
    wanted = fold(typed)
    options = list(names)
    exact = [name for name in options if fold(name) == wanted]
    return (
        exact
        or [name for name in options if wanted and _has_word_starting(name, wanted)]
        or _numbered(wanted, options)
    )


def suggestions(typed: str, names: Iterable[str]) -> list[str]:
    """Lists every name that holds the text, those that start with it first."""
    wanted = fold(typed)
    found = [name for name in names if wanted in fold(name)]
    return sorted(found, key=lambda name: not fold(name).startswith(wanted))


def pick(typed: str, options: Mapping[str, T], what: str) -> T:
    """Finds the one option that `typed` means. `what` names the kind of thing, for a refusal."""
    found = candidates(typed, options)
    if len(found) == 1:
        return options[found[0]]
    if found:
        raise Refusal(f"{quoted(typed)} could be {listed(found, 'or')}: say which.")
    choices = f": choose {listed(options, 'or')}" if options else ""
    raise Refusal(f"There is no {what} called {quoted(typed)}{choices}.")


def pick_name(typed: str, names: Iterable[str], what: str) -> str:
    """Finds the one name that `typed` means."""
    return pick(typed, {name: name for name in names}, what)


def pick_member(typed: str, kind: type[E], what: str) -> E:
    return pick(typed, {member.value: member for member in kind}, what)


def clean_name(typed: str, what: str = "name") -> str:
    """Makes a name fit to show: on one line, with nothing invisible, and not too long."""
    name = " ".join(_BLANKS.sub(" ", _without_controls(typed)).split())
    if not is_visible(name):
        raise Refusal(f"A {what} needs at least one letter, digit or symbol.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A {what} can be {LONGEST_NAME} characters long at most.")
    return name


def is_visible(text: str) -> bool:
    """Whether there is anything to see and to match. A mark needs a letter to sit on."""
    return any(unicodedata.category(c)[0] != "M" for c in fold(_BLANKS.sub("", text)))


@lru_cache(maxsize=4096)
def is_stored_name(text: str) -> bool:
    """Whether a saved game may hold this name. Older games have names that look blank."""
    name = _without_controls(text)
    fits = bool(fold(name)) and len(name) <= LONGEST_NAME
    return fits and name == unicodedata.normalize("NFC", text)


def whole_number(typed: str, what: str, least: int, most: int) -> int:
    """Reads a number as people type it: `+3`, `−2`, `1,000`."""
    text = re.sub(r"[−–—‐‑]", "-", "".join(unicodedata.normalize("NFKC", typed).split()))
    if re.fullmatch(r"[+-]?([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2})", text):
        number = int(text.replace(",", ""))
        if least <= number <= most:
            return number
    raise Refusal(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(typed)}.")


def known_or_as_typed(typed: str, known: Iterable[str], also: Mapping[str, str]) -> str:
    """Gives the known spelling of a condition, or of one in `also`. Any other stays as typed."""
    found = candidates(also.get(fold(typed), typed), known)
    return found[0] if len(found) == 1 else clean_name(typed, "condition")


def _without_controls(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    shown = (
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in {"Cc", "Cf", "Cs"}
    )
    return " ".join("".join(shown).split())


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f" or character == "\ufe0f"


@lru_cache(maxsize=4096)
def _has_word_starting(name: str, wanted: str) -> bool:
    """Whether a word of the name starts so. A number must be whole: `orc 1` is not Orc 10."""
    parts = words(name)
    tails = ("".join(parts[at:]) for at in range(len(parts)))
    return any(
        tail.startswith(wanted) and not (wanted[-1].isdigit() and tail[len(wanted) :][:1].isdigit())
        for tail in tails
    )


def _numbered(wanted: str, names: list[str]) -> list[str]:
    """Finds names by a start and a number: `harpoon 2` is harpoon launcher 2."""
    start = wanted.rstrip(digits)
    number = wanted.removeprefix(start)
    if not (start and number):
        return []
    return [n for n in names if words(n)[-1:] == (number,) and _has_word_starting(n, start)]


def group_name(name: str) -> str:
    """Takes the number off a name: `Orc`, of `Orc 12`."""
    return name.rstrip("0123456789").rstrip() or name


def number_in(name: str) -> str:
    """What `group_name` takes off: `12`, of `Orc 12`."""
    return name.removeprefix(group_name(name)).strip()

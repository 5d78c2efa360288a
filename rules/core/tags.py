"""Short tags, such as `M` and `S4`, which stand for names in a picture."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import ascii_uppercase, digits

from rules.core.names import fold, words
from rules.refusal import Refusal

LONGEST_TAG = 3

_SLIGHT_WORDS = {"THE", "OF", "AND"}
_NO_SOUND = "X"  # for a name that suggests no letter, as in Chinese


@lru_cache(maxsize=64)
def tags_for(names: tuple[str, ...], taken: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Gives each name the plainest free tag: an ASCII capital, and up to two more or digits.

    None is another's whole name, which would be typed the same. Case and spacing do not make a tag
    free, so `taken` may also hold names that a tag must not be.
    """
    used, tags = {fold(each) for each in taken}, []
    short = {fold(name) for name in names if len(fold(name)) <= LONGEST_TAG}
    for name in names:
        tags.append(_first_free(name, used, short - {fold(name)}))
        used.add(tags[-1].lower())
    return tuple(tags)


def is_tag(text: str) -> bool:
    return re.fullmatch(f"[A-Z][A-Z0-9]{{0,{LONGEST_TAG - 1}}}", text) is not None


def _first_free(name: str, *taken: set[str]) -> str:
    for tag in _choices(name):
        if len(tag) <= LONGEST_TAG and not any(tag.lower() in each for each in taken):
            return tag
    raise Refusal("Every tag is taken: remove a combatant first.")


def _choices(name: str) -> Iterator[str]:
    spelled = " ".join("".join(map(_ascii, word)) for word in words(name))
    parts = re.findall("[A-Z]+", spelled)
    parts = [part for part in parts if part not in _SLIGHT_WORDS] or parts or [_NO_SOUND]
    number = "".join(re.findall("[0-9]+", spelled)[-1:])
    number = number and str(int(number))[1 - LONGEST_TAG :]
    first, rest = parts[0][0], "".join(parts)[1:]
    initials = "".join(part[0] for part in parts)
    stems = [first] if number else []
    stems += [initials[:2], initials[:3], *(first + letter for letter in rest)]
    yield from (stem + number for stem in stems)
    # A number is kept if it can be, since Sailor 12 must not be taken for Sailor 2.
    if number:
        yield from (letter + number for letter in (*rest, *ascii_uppercase))
    for length in range(1, LONGEST_TAG):
        yield from (first + "".join(tail) for tail in product(ascii_uppercase, repeat=length))
    yield from map("".join, product(ascii_uppercase, *[ascii_uppercase + digits] * 2))


def _ascii(character: str) -> str:
    """Finds the capital or digit nearest to a character, going by what Unicode calls it."""
    if character.isdecimal():
        return str(int(character))
    if character.isascii():
        return character.upper() if character.isalpha() else " "
    called = unicodedata.name(character, "")
    if not called or "IDEOGRAPH" in called or unicodedata.category(character)[0] != "L":
        return ""
    sound = called.partition(" WITH ")[0].split()[-1]
    # Cyrillic's EM and EN, like English ones, are named with the vowel first.
    letter = sound[1] if re.fullmatch("E[FLMNRS]", sound) else sound[0]
    return letter if letter.isalpha() else ""

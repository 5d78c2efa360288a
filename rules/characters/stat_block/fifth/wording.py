"""Matches the book's stock phrases in text whose spaces cannot be trusted.

A PDF breaks words at the ends of lines, and puts spaces inside them. So a sentence is `squeezed`
before it is searched, and a `phrase` ignores the spaces that it is written with.
"""

import re

from rules.characters.figures import Ability
from rules.weapons.qualities import EDGES

ABILITIES = "|".join(each.name.lower() for each in Ability)
DAMAGE_TYPES = (
    *EDGES,
    *("acid", "cold", "fire", "force", "lightning", "necrotic", "poison", "psychic", "radiant"),
    "thunder",
)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned"),
    "unconscious",
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {word: count for count, word in enumerate(_NUMBERS, 1)}


def squeezed(text: str) -> str:
    """The text in lower case, with no spaces and no hyphens but minus signs."""
    return re.sub(r"-(?![\d])", "", "".join(text.lower().split()))


def phrase(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern for squeezed text."""
    return re.compile(pattern, re.VERBOSE)


def loosely(*words: str) -> str:
    """A pattern for any of these in text that is not squeezed, wherever their spaces fall."""
    return "|".join(r"\s?".join(map(re.escape, each.replace(" ", ""))) for each in words)


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.)(?<!\bft\.) (?=[^\W\d])", text, flags=re.IGNORECASE)

"""The one way that the rules say no."""

from collections.abc import Iterable


class Refusal(Exception):
    """One plain sentence: the cause, and what to do. Whatever the command changed is dropped."""


def quoted(typed: str) -> str:
    """What someone typed, short enough to sit in a sentence."""
    text = " ".join(typed.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    """`a, b and c`, or the first few and a count."""
    words = list(items)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def capital(text: str) -> str:
    """Its first letter in upper case. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `12th`."""
    endings = {} if number // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"

"""Our dice beside the `d20` package, from text to total."""

from collections.abc import Iterator
from functools import partial
from random import Random
from timeit import repeat

from rules.dice import Dice, parse

EXPRESSIONS = ("1d20+4", "4d6kh3", "8d6", "2d6*2", "100d6")
ROLLS = 2_000


def run() -> Iterator[str]:
    """Times both on each expression. Each keeps its own cache of parsed expressions."""
    import d20  # only this part needs the `bench` extra

    dice = Dice(Random(1))

    def ours(text: str) -> int:
        return dice.roll(parse(text)).total

    def theirs(text: str) -> int:
        return int(d20.roll(text).total)

    yield "| Expression | Quarterdeck | d20 |\n|---|---|---|"
    for text in EXPRESSIONS:
        best = (min(repeat(partial(roll, text), number=ROLLS, repeat=5)) for roll in (ours, theirs))
        yield f"| `{text}` | " + " | ".join(f"{1e6 * each / ROLLS:.1f} µs" for each in best) + " |"

"""The storm sample by taps, under captains who always give one answer."""

from collections.abc import Iterator
from random import Random

from benchmarks import taps
from benchmarks.limits import share
from benchmarks.taps import Tapper
from rules.sight.turn import SeenPanel

ANSWERS = ("Run", "Reef", "Heave to")


def always(answer: str) -> Tapper:
    """That answer whenever it is allowed, and otherwise careful."""

    def tap(panel: SeenPanel, random: Random) -> str:
        given = (each.key for each in panel.likely if each.label.startswith(answer))
        return next(given, None) or panel.green

    return Tapper(tap, taps.buttons_alone)


def best_odds(panel: SeenPanel, random: Random) -> str:
    """The answer most likely to succeed, whatever the way and the time."""
    answers = [each for each in panel.likely if each.label.startswith(ANSWERS)]
    best = max(answers, key=lambda each: each.chance or 0, default=None)
    return best.key if best else panel.green


CAPTAINS: dict[str, Tapper] = {
    "careful": taps.careful,
    "best odds": Tapper(best_odds),
    **{f"always {answer.lower()}": always(answer) for answer in ANSWERS},
}


def wins(count: int) -> dict[str, float]:
    return {name: taps.share_won(taps.games("storm", tap, count)) for name, tap in CAPTAINS.items()}


def run() -> Iterator[str]:
    yield "| The storm's captain | Wins |\n|---|---|"
    for name, won in wins(taps.GAMES).items():
        yield f"| {name} | {share(won, least=0.65 if name == 'careful' else 0)} |"

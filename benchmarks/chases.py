"""The chase sample by taps, under drivers who always do one thing."""

from collections.abc import Iterator
from random import Random

from benchmarks import taps
from benchmarks.limits import share
from benchmarks.taps import Tapper
from rules.sight.turn import Button, SeenPanel


def driving(*labels: str) -> Tapper:
    """At the reins, the first of these that is on offer, or else End turn. Otherwise careful."""

    def tap(panel: SeenPanel, random: Random) -> str:
        keys = {each.label: each.key for each in (*panel.likely, *panel.others)}
        if not keys.keys() & {"Faster", "Steady"}:
            return panel.green
        return next((keys[each] for each in labels if each in keys), Button.END_TURN)

    return Tapper(tap)


DRIVERS: dict[str, Tapper] = {
    "careful": taps.careful,
    "flat out": driving("Faster", "Whip the team"),
    "up to top speed, and holds it": driving("Faster"),
    "never changes speed": driving("Steady"),
}


def wins(count: int) -> dict[str, float]:
    return {name: taps.share_won(taps.games("chase", tap, count)) for name, tap in DRIVERS.items()}


def run() -> Iterator[str]:
    yield "| The chase's driver | Wins |\n|---|---|"
    for name, won in wins(taps.GAMES).items():
        yield f"| {name} | {share(won, least=0.6 if name == 'careful' else 0)} |"

"""How long fights last on auto, and that every one of them ends."""

from collections.abc import Iterator
from itertools import product
from statistics import median

from rules.game import Game
from rules.odds.fights import LONGEST_FIGHT, Ending, play_out
from rules.odds.trials import Trials
from rules.ships.design import build
from rules.ships.figures import FIGURES

ENDLESS_WORK = 10**12
DUELS, MIXED_FIGHTS = 200, 5


def fights(first: str, second: str, *, pool: bool, count: int, seed: int = 1) -> list[Ending]:
    ships = [build(n, f"Ship {n}", kind, pool=pool) for n, kind in enumerate((first, second), 1)]
    trials = Trials(Game(combatants={ship.id: ship for ship in ships}), seed, ENDLESS_WORK)
    return list(filter(None, (play_out(trials) for _ in range(count))))


def run() -> Iterator[str]:
    played: list[Ending] = []
    yield "| Class | Section hull | Pool hull |\n|---|---|---|"
    for kind in FIGURES.classes:
        cells = []
        for pool in (False, True):
            played += (duels := fights(kind, kind, pool=pool, count=DUELS))
            rounds = sorted(each.rounds for each in duels)
            cells.append(f"{median(rounds):.0f} ({rounds[DUELS // 10]}–{rounds[-1 - DUELS // 10]})")
        yield f"| {kind} | {' | '.join(cells)} |"
    for first, second, pool in product(FIGURES.classes, FIGURES.classes, (False, True)):
        played += fights(first, second, pool=pool, count=MIXED_FIGHTS * (first != second))
    stalemates = sum(each.rounds >= LONGEST_FIGHT for each in played)
    longest = max(each.rounds for each in played)
    yield f"\n{len(played):,} fights, {stalemates} stalemates; the longest took {longest} rounds."

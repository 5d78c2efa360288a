"""What shot or a ram adds in a fight to the books' damage: a rush of water, splinters, embers."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core.referee import Referee
from rules.refusal import counted
from rules.ships import water
from rules.ships.damage import ignite
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship

RUSH_ROUNDS = 10
SPLINTERS_FELL = 25  # one hand in so many of its full crew, to the nearest hand
BUCKET_CHAIN = 5  # the bailers who halve a major breach's rush
READY = "ready for shot"  # a bosun's work: half of any rush is met, and splinters fell nobody


@contextmanager
def striking(ship: Ship, ref: Referee) -> Iterator[None]:
    """Follows up whatever the blow that is dealt in it breaks."""
    hull = ship.hull
    inflow, broken, alight = hull.inflow, hull.timbers_broken(ship.masts), ship.burning
    yield
    opened = hull.inflow - inflow
    if ship.foundering:
        return
    lit = [each for each in ship.burning if each not in alight and each in ship.deck]
    if lit and not ship.spent.fires_lit:
        _scatter_embers(ship, lit[0], ref)
    ship.spent.fires_lit += max(0, len(ship.burning) - len(alight))
    if (opened or hull.timbers_broken(ship.masts) > broken) and not ship.has(READY):
        _throw_splinters(ship, ref)
    if opened:
        rush = min(opened * RUSH_ROUNDS, ship.sections.buckets)  # in tenths: a tenth of the hold
        met = rush // 2 if ship.has(READY) else min(rush // 2, ship.crew.bailing * 10)
        water.set_water(ship, ship.sections.tenths + rush - met, ref)


def _scatter_embers(ship: Ship, square: str, ref: Referee) -> None:
    """Lights one more square beside a new fire."""
    hull = ship.hull
    fuel = (e for e in ship.deck.around(square) if e not in hull.burning and e not in hull.holes)
    if beside := next(fuel, None):
        ignite(ship, Part(Kind.DECK, beside), ref)


def _throw_splinters(ship: Ship, ref: Referee) -> None:
    crew = ship.crew
    if fallen := min(crew.aboard, round(crew.complement / SPLINTERS_FELL)):
        ref.confide(ship, "Splinters fell {}.", counted(fallen, "hand"))
        ref.change(ship, "Crew", crew.hands, crew.hands - fallen, loss=True)
        crew.muster(crew.hands - fallen)

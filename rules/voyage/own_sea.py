"""Reads a GM's own ports and distances, and finds them places on the chart."""

import re
from itertools import permutations
from math import cos, sin, tau

from rules.core.names import clean_name, fold, whole_number
from rules.core.printed import plain
from rules.dice import Dice
from rules.refusal import Refusal, quoted
from rules.voyage import sea
from rules.voyage.chance import some_of
from rules.voyage.figures import FIGURES
from rules.voyage.voyage import MOST_MILES, MOST_PORTS, Lane, Port, Spot

EXAMPLE = "Ash to Brill 200, Brill to Cray 150"
_BETWEEN_ITEMS = re.compile(r"[;\n]|,(?!\d{3}\b)")
_MILES = re.compile(r"(.*?)[\s:=(]+(-?\d[\d,.]*) ?(?:miles?|mi)?\)?\.?", re.IGNORECASE)
_JOINS = (re.compile(r" to | ?(?:<?-+>|→|↔) ?| -+ ", re.IGNORECASE), re.compile("-"))
MARGIN, ELBOW_ROOM, SETTLING_ROUNDS = 6, 0.3, 60


def read_sea(typed: str, dice: Dice) -> tuple[list[Port], list[Lane]]:
    """Reads routes such as `Ash to Brill 200`, or names alone. The first port is home."""
    items = [" ".join(each.split()) for each in _BETWEEN_ITEMS.split(typed)]
    items = [plain(each) for each in items if each]
    names: dict[str, str] = {}

    def number(name: str) -> int:
        names.setdefault(fold(name), clean_name(name, "port's name"))
        return list(names).index(fold(name))

    miles: dict[tuple[int, int], int] = {}
    for item in items:
        if (route := _read_route(item)) is None:
            number(item)
            continue
        one, other = sorted((number(route[0]), number(route[1])))
        if one == other:
            raise Refusal(f"{quoted(item)} goes nowhere: a route joins two ports.")
        if miles.setdefault((one, other), route[2]) != route[2]:
            raise Refusal(f"{quoted(item)} gives a second length to the same route.")
    if not 2 <= len(names) <= MOST_PORTS:
        raise Refusal(f"A sea has 2 to {MOST_PORTS} ports, such as: {EXAMPLE}.")
    spots = _ring(len(names))
    lanes = sea.lay_lanes(miles or sea.neighbours(spots), dice)
    called, reached = list(names.values()), sea.ways_from(lanes, 0)
    if cut_off := [name for at, name in enumerate(called) if at not in reached]:
        raise Refusal(f"No route leads from {called[0]} to {cut_off[0]}: give it one, with miles.")
    markets = some_of(dice, list(FIGURES.ports), len(called))
    places = _laid_out(lanes, len(called)) if miles else spots
    return [sea.port_like(*each) for each in zip(markets, called, places, strict=True)], lanes


def _read_route(item: str) -> tuple[str, str, int] | None:
    """Reads two ports and the miles between them. None for a name alone."""
    found = _MILES.fullmatch(item)
    for joint in _JOINS if found else ():
        if found and len(ends := joint.split(found[1])) == 2:
            return ends[0], ends[1], whole_number(found[2], "A route's miles", 1, MOST_MILES)
    if found or _JOINS[0].search(item):
        raise Refusal(f"I cannot read the route {quoted(item)}: write them like {EXAMPLE}.")
    return None


def _ring(count: int) -> list[Spot]:
    turns = (tau * (at / count + 0.55) for at in range(count))
    return _on_the_chart([complex(cos(each), sin(each)) for each in turns])


def _laid_out(lanes: list[Lane], count: int) -> list[Spot]:
    """Places ports about as far apart as the ways between them, but never crowded."""
    apart = [{to: way[0] for to, way in sea.ways_from(lanes, at).items()} for at in range(count)]
    widest = max(max(each.values()) for each in apart)
    places = [complex(*each) / 100 for each in _ring(count)]
    for _ in range(SETTLING_ROUNDS):
        for one, other in permutations(range(count), 2):
            gap = places[one] - places[other] or 1e-3
            wanted = max(ELBOW_ROOM, (apart[one][other] / widest) ** 0.7)
            places[one] += gap * (wanted / abs(gap) - 1) / count
    return _on_the_chart(places)


def _on_the_chart(places: list[complex]) -> list[Spot]:
    def spread(values: list[float]) -> list[int]:
        middle, span = (min(values) + max(values)) / 2, max(0.3, max(values) - min(values))
        return [round(50 + (each - middle) / span * (100 - 2 * MARGIN)) for each in values]

    across, down = spread([each.real for each in places]), spread([each.imag for each in places])
    return list(zip(across, down, strict=True))

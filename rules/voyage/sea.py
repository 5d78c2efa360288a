"""Makes a sea of ports and routes, and finds the way across one."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import dist

from rules.dice import Dice
from rules.voyage.chance import between, some_of
from rules.voyage.figures import FIGURES, Seaway
from rules.voyage.voyage import Lane, Port, Spot, Voyage

USUAL_PORTS, MILES_A_STEP = 6, 3.6  # the chart is 100 steps across
LONGEST_TRACK = 30
# Ports lie near these, so that no two crowd each other on the chart.
ANCHORAGES: list[Spot] = [
    (12, 14),
    (50, 10),
    (88, 16),
    (10, 54),
    (50, 50),
    (90, 54),
    (28, 88),
    (72, 88),
]
DRIFT = 8


def make_sea(dice: Dice) -> tuple[list[Port], list[Lane]]:
    """Rolls a sea, in which each port has a route to its neighbours."""
    names = some_of(dice, list(FIGURES.ports), USUAL_PORTS)
    spots = [
        (x + between(dice, -DRIFT, DRIFT), y + between(dice, -DRIFT, DRIFT))
        for x, y in some_of(dice, ANCHORAGES, USUAL_PORTS)
    ]
    ports = [port_like(name, name, spot) for name, spot in zip(names, spots, strict=True)]
    return ports, lay_lanes(neighbours(spots), dice)


def port_like(known: str, name: str, spot: Spot) -> Port:
    """A port with the market of one of ours."""
    like = FIGURES.ports[known]
    return Port(
        name=name, spot=spot, makes=[*like.makes], wants=[*like.wants], haggling=like.haggling
    )


def neighbours(spots: Sequence[Spot]) -> dict[tuple[int, int], int]:
    """The miles between each pair that has no other port nearly on the way. That joins them all."""
    return {
        (a, b): round(dist(one, other) * MILES_A_STEP / 10) * 10
        for (a, one), (b, other) in combinations(enumerate(spots), 2)
        if not any(
            max(dist(one, each), dist(each, other)) < dist(one, other)
            and dist(one, each) + dist(each, other) < 1.3 * dist(one, other)
            for each in spots
        )
    }


def lay_lanes(miles: dict[tuple[int, int], int], dice: Dice) -> list[Lane]:
    """Makes routes of these lengths, with each sort of water about as common."""
    seaways = some_of(dice, [*Seaway] * (len(miles) // len(Seaway) + 1), len(miles))
    return [
        Lane(ends=ends, miles=length, seaway=seaway)
        for (ends, length), seaway in zip(miles.items(), seaways, strict=True)
    ]


def lanes_from(lanes: Sequence[Lane], port: int) -> dict[int, Lane]:
    """The routes out of a port, by where they lead."""
    return {sum(each.ends) - port: each for each in lanes if port in each.ends}


def ways_from(lanes: Sequence[Lane], port: int) -> dict[int, tuple[int, list[int]]]:
    """The shortest way to each port that can be reached: its miles, and the ports along it."""
    found: dict[int, tuple[int, list[int]]] = {}
    reached: list[tuple[int, list[int], int]] = [(0, [], port)]
    while reached:
        reached.remove(nearest := min(reached))
        miles, way, at = nearest
        if at not in found:
            found[at] = miles, way
            onward = lanes_from(lanes, at).items()
            reached += [(miles + lane.miles, [*way, to], to) for to, lane in onward]
    return found


def way_to(voyage: Voyage, port: int) -> tuple[int, list[int]]:
    """The miles and the ports from here to there. A direct route is taken even if it is longer."""
    direct = lanes_from(voyage.lanes, voyage.port).get(port)
    return (direct.miles, [port]) if direct else ways_from(voyage.lanes, voyage.port)[port]


def lane_sailed(voyage: Voyage) -> Lane:
    assert voyage.course is not None
    return lanes_from(voyage.lanes, voyage.port)[voyage.course.ports[0]]


def miles_to_go(voyage: Voyage) -> int:
    if voyage.course is None:
        return 0
    ports = [voyage.port, *voyage.course.ports]
    legs = (lanes_from(voyage.lanes, a)[b].miles for a, b in pairwise(ports))
    return max(0, sum(legs) - voyage.course.made)


def position(voyage: Voyage) -> Spot:
    if voyage.course is None:
        return voyage.here.spot
    (x, y), (to_x, to_y) = voyage.here.spot, voyage.ports[voyage.course.ports[0]].spot
    share = min(1, voyage.course.made / lane_sailed(voyage).miles)
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def mark_track(voyage: Voyage) -> None:
    voyage.track = [*voyage.track[1 - LONGEST_TRACK :], position(voyage)]

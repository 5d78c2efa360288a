"""Where each band and each vessel falls on a chart, in dots.

How far up the chart a vessel lies is its range. Across it, each has a bearing of its own, which it
leaves only to join those it is near or to make room.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from statistics import fmean

from bot.views.picture.chart import tempest
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Point
from rules.core.bands import Band
from rules.sight.chart import ChartPlan, Vessel
from rules.sight.weather import is_foul

LEFT, RIGHT = 44, DOTS_WIDE - 2  # the bands' names have the margin
PLATE = 14  # below a waterline, for the tag and the gauge
FEW = 4  # so many have a column each, and can be drawn taller than a band is deep
_MOST_ROWS = 3
_DEPTH = 40  # of a band
_SHALLOWEST = 17  # an empty band, when others need its room
_BOW = 11  # how far the nearest ring falls away at the edge


@dataclass(frozen=True)
class Scale:
    """The sizes of a chart and its bands, which every round of a replay shares."""

    columns: int
    berth: float  # the width that a vessel has to itself
    row: float  # and its height, in a band of several rows
    largest: int  # the size that fills a berth
    rows: tuple[int, ...]  # in each band, from boarding outward
    edges: tuple[float, ...]  # the near edge of each band, and then the horizon
    centre: float  # of the rings
    alone: bool = False  # there is never a second vessel, and so no range

    @property
    def bottom(self) -> float:
        return self.edges[0] + _BOW / 2

    @property
    def plate(self) -> float:
        """How much larger than usual a tag is drawn."""
        return min(1.15, self.berth / 49)

    def ring(self, at: int, x: float) -> float:
        """The near edge of a band. Rings bow round the players' ship, and flatten with distance."""
        reach = max(self.centre, DOTS_WIDE - self.centre)
        fall = _BOW * ((x - self.centre) / reach) ** 2
        return self.edges[at] + fall * (0.5, 1, 0.9, 0.8, 0.6, 0.4, 0)[at]

    def length(self, vessel: Vessel) -> float:
        if self.alone:
            return tempest.SHIP
        return self.berth * (vessel.size + 9) / (self.largest + 9)


def band_of(plan: ChartPlan, vessel: Vessel) -> Band:
    return Band.BOARDING if vessel.tag == plan.seen_from else vessel.band


def scale_for(plans: Sequence[ChartPlan]) -> Scale:
    count = max(len(plan.vessels) for plan in plans)
    columns = max(2, count) if count <= FEW else 5 if count <= 6 else 6 if count <= 18 else 8
    berth = min(106, (RIGHT - LEFT) / columns)
    row = _DEPTH if count <= FEW else berth * 0.7 + PLATE * min(1, berth / 49) - 2
    counts = [Counter(band_of(plan, each) for each in plan.vessels) for plan in plans]
    rows = [min(_MOST_ROWS, ceil(max(each[band] for each in counts) / columns)) for band in Band]
    # Every band is one row deep, until one needs more and borrows from the empty ones.
    borrowed = row * sum(each - 1 for each in rows if each) / max(1, rows.count(0))
    depths = [each * row or max(_SHALLOWEST, _DEPTH - borrowed) for each in rows]
    sky = 34 if count <= FEW else 20
    edges = list(accumulate(reversed(depths), initial=float(HEADER + sky)))
    return Scale(
        columns=columns,
        berth=berth,
        row=row,
        largest=max((each.size for plan in plans for each in plan.vessels), default=0),
        rows=tuple(rows),
        edges=tuple(reversed(edges)),
        centre=_bearings(plans[0]).get(plans[0].seen_from, DOTS_WIDE / 2),
        alone=count == 1 and all(is_foul(plan.weather.weather) for plan in plans),
    )


def place(plan: ChartPlan, scale: Scale) -> dict[str, Point]:
    """The middle of each vessel's waterline, by tag. An overfull band leaves some out."""
    if scale.alone:
        return {each.tag: tempest.place_of(plan) for each in plan.vessels}
    places = {}
    ordered = _in_order(plan)
    few = len(plan.vessels) <= scale.columns <= FEW
    step = (RIGHT - LEFT) / scale.columns
    for band in Band:
        here = [each for each in ordered if band_of(plan, each[0]) is band]
        here = _those_that_fit(here, plan, scale.columns * scale.rows[band.steps])
        rows = ceil(len(here) / scale.columns)
        for row in range(rows):
            abreast = here[row::rows]
            across = (
                [LEFT + step * (ordered.index(each) + 0.5) for each in abreast]
                if few
                else _spread(abreast, scale.berth, (row - (rows - 1) / 2) * scale.berth / 2)
            )
            for (vessel, _), x in zip(abreast, across, strict=True):
                y = scale.ring(band.steps, x) - PLATE * scale.plate - 1 - row * scale.row
                places[vessel.tag] = (x, y)
    return places


Wish = tuple[Vessel, float]  # a vessel, and how far across the chart it would like to be


def _bearings(plan: ChartPlan) -> dict[str, float]:
    """Spaces vessels evenly across the chart: the others, the players' ship, then its side."""
    own = plan.own_side
    order = sorted(
        plan.vessels,
        key=lambda v: (v.side != own, v.side, v.tag == plan.seen_from),
        reverse=True,
    )
    step = (RIGHT - LEFT) / max(1, len(order))
    return {each.tag: LEFT + step * (n + 0.5) for n, each in enumerate(order)}


def _in_order(plan: ChartPlan) -> list[Wish]:
    """Orders vessels from left to right, keeping groups together, and those that touch."""
    bearings = _bearings(plan)
    bands = {each.tag: band_of(plan, each) for each in plan.vessels}
    touching = [(plan.seen_from, tag) for tag, band in bands.items() if band is Band.BOARDING]
    touching += [*plan.alongside, *plan.cords]
    touching = [(a, b) for a, b in touching if a in bands and bands[a] is bands.get(b)]
    firsts: dict[tuple[int, Band], str] = {}
    grouped = [
        (firsts.setdefault((each.group, bands[each.tag]), each.tag), each.tag)
        for each in plan.vessels
        if each.group is not None
    ]
    groups, knots = _pulled(bearings, touching + grouped), _pulled(bearings, touching)
    order = sorted(plan.vessels, key=lambda v: (groups[v.tag], knots[v.tag], bearings[v.tag]))
    return [(each, groups[each.tag][0]) for each in order]


def _pulled(
    bearings: dict[str, float], pairs: Iterable[tuple[str, str]]
) -> dict[str, tuple[float, str]]:
    """For each tag, the mean bearing of all that the pairs chain it to, and a name for them."""
    chains = {tag: [tag] for tag in bearings}
    for one, other in pairs:
        if chains[one] is not chains[other]:
            chains[one] += chains[other]
            chains.update(dict.fromkeys(chains[other], chains[one]))
    means = {c[0]: fmean(map(bearings.__getitem__, c)) for t, c in chains.items() if t == c[0]}
    return {tag: (means[chain[0]], chain[0]) for tag, chain in chains.items()}


def _those_that_fit(here: list[Wish], plan: ChartPlan, room: int) -> list[Wish]:
    def matters_less(wish: Wish) -> tuple[bool, ...]:
        vessel = wish[0]
        return vessel.tag != plan.seen_from, not vessel.acting, vessel.gone

    kept = {vessel.tag for vessel, _ in sorted(here, key=matters_less)[:room]}
    return [each for each in here if each[0].tag in kept]


def _spread(abreast: list[Wish], berth: float, stagger: float) -> list[float]:
    """Places a row of vessels near their wishes, with open water between groups if it fits."""
    wishes = [wish for _, wish in abreast]
    breaks = [one != other for one, other in pairwise(wishes)]
    spare = RIGHT - LEFT - berth * len(wishes)
    water = min(berth / 2, spare / max(1, sum(breaks)))
    offsets = list(accumulate((berth + water * each for each in breaks), initial=0.0))
    # Less its offset, no vessel may be left of the one before: runs that would be are averaged.
    runs: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        runs.append([wish + stagger - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    least, most = LEFT + berth / 2, RIGHT - berth / 2 - offsets[-1]
    starts = [min(max(fmean(run), least), most) for run in runs for _ in run]
    return [start + offset for start, offset in zip(starts, offsets, strict=True)]

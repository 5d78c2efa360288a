"""Checks that a voyage from outside hangs together."""

from collections.abc import Iterator
from itertools import pairwise

from rules.core.names import fold, is_stored_name
from rules.core.record import LARGEST
from rules.ships.ship import Ship
from rules.voyage import sea, upcoming
from rules.voyage.figures import FIGURES, Seaway
from rules.voyage.logbook import LINES_KEPT
from rules.voyage.meetings import MEETINGS
from rules.voyage.voyage import Voyage

MOST_LOTS = 1_000


def findings(voyage: Voyage | None, ships: list[Ship]) -> Iterator[tuple[bool, str]]:
    """Whether each thing is as it should be, and what is wrong if not. Stop at the first fault."""
    for ship in ships:
        known = ship.lots.keys() <= FIGURES.goods.keys()
        yield known and sum(ship.lots.values()) <= MOST_LOTS, "a ship has cargo that no port knows"
    if voyage is None:
        return
    ports, names = range(len(voyage.ports)), [each.name for each in voyage.ports]
    distinct = len({*map(fold, names)}) == len(names)
    yield distinct and all(map(is_stored_name, names)), "a port has a name that cannot be used"
    for port in voyage.ports:
        traded = [*port.makes, *port.wants]
        known = {*traded, *port.glut} <= FIGURES.goods.keys() and len({*traded}) == len(traded)
        yield known and len(port.makes) <= 2, "a port trades in something unknown"
    pairs = [each.ends for each in voyage.lanes]
    joined = all(one < other and other in ports for one, other in pairs)
    yield joined and len({*pairs}) == len(pairs), "a route leads nowhere"
    yield len(sea.ways_from(voyage.lanes, voyage.port)) == len(ports), "a port cannot be reached"
    way = [voyage.port, *(voyage.course.ports if voyage.course else ())]
    legs = ((min(each), max(each)) for each in pairwise(way))
    yield all(each in pairs for each in legs), "its ship is off the chart"
    yield from _meetings(voyage)
    log = voyage.log
    short = max(len(voyage.track), len(voyage.battles)) <= LINES_KEPT
    yield log.is_legible and short and 0 <= log.balance <= LARGEST, "its log is garbled"
    yield is_stored_name(voyage.charter.deed), "its aim has a name that cannot be used"


def _meetings(voyage: Voyage) -> Iterator[tuple[bool, str]]:
    ahead, engagement = voyage.upcoming, voyage.engagement
    sightings = (voyage.sighting, ahead.chosen, engagement.sighting if engagement else None)
    met = {*ahead.by_seaway.values(), *(name for _, name in ahead.set_pieces)}
    met |= {each.meeting for each in sightings if each}
    yield met <= MEETINGS.keys() and len(ahead.by_seaway) == len(Seaway), "a meeting is unknown"
    few = len(ahead.recent) + len(ahead.set_pieces) <= len(MEETINGS) // 2
    yield few and ahead.days <= upcoming.LATEST, "what it will meet is garbled"
    yield (
        not engagement or (engagement.staged and abs(engagement.edge) <= 10),
        "its fight is garbled",
    )
    yield bool(voyage.course or not voyage.sighting), "it has a meeting in port"

"""The order in lines that suit a phone: squadrons folded, and the lost at the foot."""

import re
from collections.abc import Iterator, Sequence

from bot.views.cards import few
from bot.views.creatures import creature_line
from bot.views.message import Line, Worth, dotted, plain
from bot.views.ships import ship_line
from bot.views.vehicles import vehicle_line
from rules.core.names import group_name, number_in
from rules.sight.creatures import CreatureGlance
from rules.sight.overview import Glance, Place
from rules.sight.ships import ShipGlance

LONGEST_LINE = 68  # characters: two rows of a narrow phone
SQUADRON = 3  # so many alike share a line
NEXT_UP = 3
_MARKS = re.compile(r"\\(.)|[*`]")
_PIECES = re.compile(r"((?:\*\*(?:\\.|[^*\\])*\*\*|\\.|.)+?)( · |, |$)")


def order_lines(order: Sequence[Place]) -> Iterator[Line]:
    able = [each for each in order if each.current or not each.lost]
    folded = _folded(able, SQUADRON)
    for places in folded:
        first, last = places[0], places[-1]
        span = f"–{last.initiative}" * (last.initiative != first.initiative)
        name = f"`{first.initiative:>2}{span}` {'▶ ' * first.current}**{_names(places)}**"
        yield Line(dotted(name, place_line(first)), Worth.VITAL if first.current else Worth.OUTCOME)
    if len(folded) < len(able):  # which has hidden some of the order
        at = next((n + 1 for n, each in enumerate(able) if each.current), len(able))
        if coming := [plain(each.name) for each in able[at : at + NEXT_UP]]:
            yield Line(f"*Next:* {', '.join(coming)}")
    if lost := [each for each in order if each.lost and not each.current]:
        yield Line("\n*Out of the fight*", Worth.DETAIL)
        for places in _folded(lost, 2):
            yield Line(dotted(f"**{_names(places)}**", place_line(places[0])), Worth.DETAIL)


def glance_line(glance: Glance) -> str:
    if isinstance(glance, ShipGlance):
        return ship_line(glance)
    return creature_line(glance) if isinstance(glance, CreatureGlance) else vehicle_line(glance)


def place_line(place: Place) -> str:
    """The tracker's line for one place in the order.

    A group's members are listed by number, those in the same state together.
    """
    alike: dict[str, list[str]] = {}
    for member in place.members:
        alike.setdefault(glance_line(member), []).append(plain(member.name.rpartition(" ")[2]))
    if len(alike) < 2:
        return next(iter(alike), "")
    told = (f"{', '.join(few(who, 8))}: {line}" for line, who in alike.items() if line)
    return "".join(f"\n└ {each}" for each in few(told, 10))


def narrow(text: str) -> str:
    """Breaks each line that would wrap twice on a phone, after a dot or a comma."""
    return "\n".join(map(_broken, text.split("\n")))


def _broken(line: str) -> str:
    if len(line) <= LONGEST_LINE:
        return line
    rows, gap = [""], ""
    for piece, after in _PIECES.findall(line):
        if rows[-1] and len(_MARKS.sub(r"\1", rows[-1] + gap + piece)) >= LONGEST_LINE:
            rows[-1] += gap.strip(" ·")
            rows.append(f"└ {piece}")
        else:
            rows[-1] += gap + piece
        gap = after
    return "\n".join(rows)


def _folded(places: Sequence[Place], least: int) -> list[list[Place]]:
    """Groups those of one name and in one state, where the first of them stands."""
    keys = [
        (group_name(each.name), place_line(each))
        if len(each.members) == 1 and not each.current and group_name(each.name) != each.name
        else at
        for at, each in enumerate(places)
    ]
    alike: dict[object, list[Place]] = {}
    for key, place in zip(keys, places, strict=True):
        alike.setdefault(key, []).append(place)
    rows = []
    for key, place in zip(keys, places, strict=True):
        if len(alike[key]) < least:
            rows.append([place])
        elif place is alike[key][0]:
            rows.append(alike[key])
    return rows


def _names(places: list[Place]) -> str:
    """Names a group by its numbers: `Raider 2, 4, 1`."""
    others = (number_in(each.name) for each in places[1:])
    return plain(", ".join(few([places[0].name, *others], 6)))

"""Ships and sea monsters from the side, each heading right unless it is mirrored."""

from itertools import chain, pairwise, repeat
from typing import NamedTuple

from bot.views.picture import colours as c
from bot.views.picture.damage import flame
from bot.views.picture.pen import Pen, Point, curve, oval, path
from bot.views.picture.rigging import MOST_TEARS
from bot.views.picture.sides import Livery, livery
from rules.core.combatant import Status
from rules.sight.chart import Rig

WATERLINE = 0.6
MOST_MASTS = 4
LOST = {"shredded", "broken"}  # the rigs that have no sail
_EDGE = 0.022
_RAIL = 0.32
# By the number of masts: the width of a sail, and where each stands and how high it reaches.
_RIGS = {
    0: (0.0, []),
    1: (0.8, path(0, -0.8)),
    2: (0.58, path(0.3, -0.68, -0.3, -0.8)),
    3: (0.44, path(0.44, -0.64, -0.02, -0.8, -0.48, -0.58)),
    4: (0.35, path(0.52, -0.6, 0.16, -0.8, -0.2, -0.76, -0.56, -0.54)),
}
# How far a ship is down by the head, in degrees, and how far it has settled.
_TRIMS: dict[str, tuple[int, float]] = {Status.CRIPPLED: (8, 0.05), Status.FOUNDERING: (22, 0.2)}


class Profile(NamedTuple):
    size: int
    side: int
    masts: tuple[Rig, ...] = ()
    state: str = ""
    mirrored: bool = False
    tears: tuple[int, ...] = ()  # in each sail


def ship(pen: Pen, look: Profile) -> None:
    if look.state == Status.SUNK:
        _wreck(pen)
        return
    tilt, sink = _TRIMS.get(look.state, (0, 0))
    pen.pose(mirrored=look.mirrored, tilt=tilt, sink=sink)
    worn, struck = livery(look.side), look.state == Status.SURRENDERED
    width, steps = _RIGS[min(len(look.masts), MOST_MASTS)]
    # Where there are too many masts to draw, those that are harmed are the ones to show.
    masts = list(zip(look.masts, chain(look.tears, repeat(0)), strict=False))
    if len(masts) > MOST_MASTS:
        masts.sort(key=lambda mast: (mast[0] not in LOST, -mast[1]))
    if masts and masts[0][0] == "set" and not struck:
        x, top = steps[0]
        jib = [(x + 0.06, top + 0.14), (0.95, 0.12), *curve((0.9, 0.14), (0.7, 0.1), (0.56, 0.2))]
        pen.shape(jib, c.WHITE, _EDGE)
    for (x, top), (rig, tears) in reversed(list(zip(steps, masts, strict=False))):
        _mast(pen, x, top, width, "furled" if struck and rig not in LOST else rig, look)
        for n in range(min(tears, MOST_TEARS)):
            across = x + (n - (min(tears, MOST_TEARS) - 1) / 2) * width * 0.22
            tear(pen, across, top + (0.2 - top) * (0.68 if rig in {"set", "slack"} else 0.56), 0.15)
    _hull(pen, look, worn)
    if struck:
        white_flag(pen, 0.1, -0.36, 0.62)
    elif not masts:
        pen.line(path(-0.2, 0.3, -0.2, -0.34), c.HULL, 0.04, _EDGE)
        pen.shape(path(-0.2, -0.36, -0.76, -0.2, -0.2, -0.06), worn.colour, _EDGE)
    pen.pose(mirrored=look.mirrored)
    pen.erase_below(WATERLINE)
    if not look.masts and not look.state:
        for x in (-0.34, -0.02, 0.3):
            pen.line(path(x + 0.1, 0.32, x - 0.14, 0.68), c.DECK, 0.05, _EDGE)
    _wash(pen, 0.8)


def white_flag(pen: Pen, x: float = 0, y: float = 0, size: float = 1) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return [(x + a * size, y + b * size) for a, b in points]

    fly = curve((-0.7, -0.8), (-0.3, -1), (0.1, -0.76)) + curve(
        (0.1, -0.76), (0.5, -0.56), (0.86, -0.76)
    )
    pen.shape(placed(fly + [(a, b + 0.9) for a, b in reversed(fly)]), c.WHITE, 0.05 * size)
    pen.line(placed(path(-0.7, -0.86, -0.7, 0.94)), c.DECK, 0.09 * size, 0.04 * size)


def tear(pen: Pen, x: float = 0, y: float = 0, size: float = 0.9) -> None:
    """Draws a rent in a sail, with a pale lip that shows on any side's colour."""
    rent = path(0.3, -1, 0.26, 0.1, -0.3, 1, -0.26, -0.1)
    points = [(x + a * size, y + b * size) for a, b in rent]
    pen.line([*points, points[0]], c.WHITE, 0.2 * size)
    pen.shape(points, c.RED, 0.04 * size)


def _hull(pen: Pen, look: Profile, worn: Livery) -> None:
    """Draws the hull. A larger ship has a higher stern and more ports."""
    burnt = look.state == Status.BURNT_OUT
    rail = _RAIL - 0.012 * look.size
    castle = rail - (0.16 if look.size > 1 else 0.05)
    if look.masts:
        pen.line(path(0.6, rail, 0.96, 0.12), c.TIMBER, 0.035, _EDGE)
    sheer = path(-0.88, castle - 0.03, -0.52, castle + 0.02)
    sheer += curve((-0.48, rail), (0.3, rail + 0.08), (0.82, rail - 0.1))
    keel = curve((0.82, rail - 0.1), (0.74, 0.62), (0.46, 0.74))
    keel += curve((-0.6, 0.74), (-0.82, 0.6), (-0.88, castle - 0.03))
    pen.shape(sheer + keel, c.INK if burnt else c.HULL, _EDGE)
    pen.line([(x * 0.98, y + 0.025) for x, y in sheer], c.IRON if burnt else c.SEAM, 0.04)
    wale = curve((-0.77, rail + 0.1), (0.2, rail + 0.22), (0.71, rail + 0.06))
    pen.line(wale, worn.colour, 0.085)
    for x, y in wale[2 : -1 : 1 if look.size > 4 else 2] if look.size > 1 else []:
        pen.box((x - 0.026, y - 0.026), (x + 0.026, y + 0.026), worn.ink)
    for x in (-0.77, -0.67, -0.57) if look.size > 2 and not burnt else ():
        pen.box((x - 0.024, castle + 0.09), (x + 0.024, castle + 0.16), c.YELLOW)


def _mast(pen: Pen, x: float, top: float, width: float, rig: Rig, look: Profile) -> None:
    worn = livery(look.side)
    if rig == "broken":
        pen.line(path(x, 0.4, x, -0.04), c.SEAM, 0.05, _EDGE)
        pen.line(path(x, -0.04, x - 0.34, 0.2), c.SEAM, 0.04, _EDGE)
        return
    pen.line(path(x, 0.4, x, top - 0.1), c.SEAM, 0.035, _EDGE)
    if look.state != Status.SURRENDERED:
        fly = (x - 0.09, top + 0.04) if rig == "slack" else (x - 0.28, top - 0.08)
        pen.shape([(x, top - 0.16), fly, (x, top - 0.02)], worn.colour, _EDGE)
    waist = top + (0.2 - top) * 0.42
    tiers = [(top + 0.05, waist, 0.76), (waist + 0.04, 0.19, 1)]
    for head, foot, share in tiers if look.size > 1 else [(top + 0.08, 0.17, 1)]:
        half = width * share / 2
        if rig == "set":
            _sail(pen, x, head, foot, 2 * half, worn)
        elif rig == "reefed" and share == 1:  # the topsail is in, and the course is shortened
            _sail(pen, x, head, head + (foot - head) * 0.6, 2 * half, worn)
        elif rig == "slack":
            _slack_sail(pen, x, head, foot, half * 0.9, worn)
        elif rig == "shredded":
            for start, length in ((-1, 0.7), (0.3, 0.45)):
                left, tip = x + start * half, head + (foot - head) * length
                pen.shape(path(left, head, left + 0.6 * half, head, left, tip), c.SMOKE, _EDGE)
        yard = path(x - half * 0.9, head, x + half * 0.9, head)
        stowed = rig in {"furled", "reefed", "hove to"}
        pen.line(yard, *((c.WHITE, 0.07) if stowed else (c.SEAM, 0.025)), _EDGE)
    if rig == "hove to":  # under a scrap of storm canvas
        pen.shape(path(x + 0.03, -0.16, x + 0.3, 0.2, x + 0.03, 0.2), c.ORANGE, _EDGE)


def _slack_sail(pen: Pen, x: float, head: float, foot: float, half: float, worn: Livery) -> None:
    """Draws a sail that hangs in folds, which are in the side's colour."""
    hem, pinch = half * 0.25, head + (foot - head) * 0.2
    edge = curve((half, head), (hem, pinch), (hem, foot))
    cloth = [(x + a, y) for a, y in edge] + [(x - a, y) for a, y in reversed(edge)]
    pen.shape(cloth, c.WHITE, _EDGE)
    for fold in (-0.5, 0.5):
        crease = curve((x + fold * half, head), (x + fold * hem, pinch), (x + fold * hem, foot))
        pen.line(crease, worn.colour if worn.pattern else c.SMOKE, 0.03)


def _sail(pen: Pen, x: float, head: float, foot: float, width: float, worn: Livery) -> None:
    def at(across: float, down: float) -> Point:
        """A point on the cloth, which bellies forward and arches at the foot."""
        belly, arch = 4 * down * (1 - down), 4 * across * (1 - across)
        return (
            x + width * ((across - 0.5) * (0.84 + 0.16 * down) + 0.13 * belly),
            head + (foot - head) * down * (1 - 0.14 * arch),
        )

    def patch(left: float, top: float, right: float, bottom: float) -> list[Point]:
        corners = path(left, top, right, top, right, bottom, left, bottom, left, top)
        return [
            at(a + (e - a) * n / 5, b + (f - b) * n / 5)
            for (a, b), (e, f) in pairwise(corners)
            for n in range(5)
        ]

    pen.shape(patch(0, 0, 1, 1), c.WHITE, _EDGE)
    pen.shape(patch(0, 0, 0.2, 1), c.SKY)
    for part in worn.pattern:
        pen.shape(patch(*part), worn.colour)


def _wash(pen: Pen, half: float) -> None:
    for n in range(6):
        x, step = half * (n / 3 - 1), half / 3
        crest = curve(
            (x, WATERLINE - 0.02), (x + step / 2, WATERLINE + 0.07), (x + step, WATERLINE - 0.02)
        )
        pen.line(crest, c.FOAM, 0.04)


def _wreck(pen: Pen) -> None:
    pen.line(path(-0.14, 0.7, 0.12, -0.06), c.SEAM, 0.06, _EDGE)
    pen.shape(path(-0.16, 0.06, 0.3, 0.22, 0.16, 0.44, 0.06, 0.28, -0.14, 0.34), c.SMOKE, _EDGE)
    pen.line(path(-0.22, 0.04, 0.36, 0.24), c.SEAM, 0.045, _EDGE)
    pen.line(path(0.4, 0.6, 0.66, 0.46), c.TIMBER, 0.08, _EDGE)
    pen.shape(oval(-0.5, 0.56, 0.15, 0.11), c.TIMBER, _EDGE)
    pen.erase_below(WATERLINE)
    _wash(pen, 0.7)


def monster(pen: Pen, look: Profile) -> None:
    """Draws a sea monster.

    One that is down lies low and grey, with its eyes shut. One that has dived is a hump.
    """
    down = look.state in {Status.DEAD, Status.DYING, Status.STABLE}
    dived = look.state == "Submerged"
    pen.pose(mirrored=look.mirrored, sink=0.66 if dived else 0.2 * down)
    colour = c.SMOKE if down else livery(look.side).colour
    arms = [(-1, 0.9, 0.1), (1, 0.9, -0.06), (-1, 0.62, -0.5), (1, 0.6, -0.66)]
    for way, reach, top in [] if dived else arms[:2] if down else arms:
        top = 0.3 if down else top
        arm = curve((0.3, 0.7), (reach + 0.12, 0.42), (reach - 0.14, top + 0.22))
        arm += curve(arm[-1], (reach - 0.3, top - 0.1), (reach, top - 0.06))
        for shade, extra in ((c.INK, 2 * _EDGE), (colour, 0)):
            for n, joint in enumerate(pairwise(arm)):
                pen.line([(way * x, y) for x, y in joint], shade, 0.2 - 0.008 * n + extra)
        for x, y in arm[4:15:2]:
            pen.disc(way * x, y, 0.026, c.GLOW)
    pen.shape(oval(0, 0.2, 0.36, 0.52), colour, _EDGE)
    for x in (-0.15, 0.15):
        if down:
            pen.line(path(x - 0.08, 0.16, x + 0.08, 0.16), c.INK, 0.05)
        else:
            pen.disc(x, 0.3, 0.09, c.YELLOW, _EDGE)
            pen.line(path(x, 0.26, x, 0.35), c.INK, 0.04)
            pen.line(path(x * 0.3, 0.25, x * 1.7, 0.16), c.INK, 0.05)
    pen.pose()
    pen.erase_below(WATERLINE)
    _wash(pen, 0.84)


def blaze(pen: Pen, flames: int) -> None:
    """Draws up to three flames, to be laid over a ship of the same size."""
    for x, size in ((-0.56, 0.27), (0.46, 0.22), (-0.04, 0.3))[:flames]:
        flame(pen, x, 0.38 - size * 0.9, size)

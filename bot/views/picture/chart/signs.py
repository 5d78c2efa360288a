"""The signs on a chart, and its key."""

from collections.abc import Iterator, Sequence

from bot.views.picture import colours as c
from bot.views.picture import damage, profiles, rigging, tokens
from bot.views.picture.chart.weather import key_to
from bot.views.picture.key import KeyItem
from bot.views.picture.pen import Pen, curve, oval, path
from bot.views.picture.sprites import Symbol
from rules.core.combatant import Status
from rules.sight.chart import ChartPlan, Vessel
from rules.sight.deck import MastMark, Sail


def _crippled(pen: Pen) -> None:
    pen.shape(path(0, -0.82, 0.88, 0.74, -0.88, 0.74), c.YELLOW, edge=0.1)
    pen.line(path(0, -0.26, 0, 0.16), c.INK, 0.2)
    pen.disc(0, 0.5, 0.12, c.INK)


def _foundering(pen: Pen) -> None:
    pen.disc(0, 0, 0.96, c.WHITE)
    pen.disc(0, 0, 0.82, c.RED)
    pen.line(path(0, -0.46, 0, 0.1), c.WHITE, 0.26)
    pen.shape(path(-0.5, 0, 0.5, 0, 0, 0.62), c.WHITE)


def _burnt_out(pen: Pen) -> None:
    for x, y, radius in ((-0.3, 0.56, 0.3), (0.2, 0.14, 0.42), (-0.12, -0.4, 0.5)):
        pen.disc(x, y, radius, c.SMOKE, edge=0.07)


def _swords(pen: Pen) -> None:
    pen.disc(0, 0, 0.88, c.WHITE, edge=0.08)
    for way in (-1, 1):
        pen.line(path(-0.5 * way, -0.5, 0.5 * way, 0.5), c.INK, 0.16)
        pen.line(path(0.1 * way, 0.5, 0.5 * way, 0.1), c.RED, 0.16)


def _anchor(pen: Pen) -> None:
    pen.disc(0, 0, 0.88, c.WHITE, edge=0.08)
    for stroke in (path(0, -0.6, 0, 0.55), path(-0.3, -0.3, 0.3, -0.3)):
        pen.line(stroke, c.INK, 0.16)
    pen.line(curve((-0.52, 0.16), (0, 1), (0.52, 0.16)), c.INK, 0.16)


def _rock(pen: Pen) -> None:
    pen.disc(0, 0, 0.88, c.WHITE, edge=0.08)
    pen.shape(path(-0.66, 0.46, -0.3, -0.2, -0.1, 0.04, 0.2, -0.6, 0.66, 0.46), c.HULL)


# For the states that a small ship's trim would not tell clearly enough.
SIGNS = {
    Status.CRIPPLED: Symbol(_crippled),
    Status.FOUNDERING: Symbol(_foundering),
    Status.BURNT_OUT: Symbol(_burnt_out),
    "Breached": Symbol(damage.breach, ("minor",)),
    "Boarded": Symbol(_swords),
    "Aground": Symbol(_rock),
    "Anchored": Symbol(_anchor),
    "Overboard": Symbol(tokens.life_ring),
}
_SAILS: dict[Sail, str] = {"reefed": "Reefed", "hove to": "Hove to", "slack": "No wind"}


def signs_on(vessel: Vessel) -> list[str]:
    """The labels of the signs that a vessel carries. A wreck may still have swimmers by it."""
    held = {vessel.state, *map(str.capitalize, vessel.conditions)}
    held |= {"Breached"} if vessel.breaches else set()
    held |= {"Boarded"} if vessel.boarded else set()
    held = (set() if vessel.gone else held) | ({"Overboard"} if vessel.overboard else set())
    return [label for label in SIGNS if label in held]


def entries(plans: Sequence[ChartPlan]) -> list[KeyItem]:
    """The key to all of these charts."""
    signs = [KeyItem(label, sign, c.PANEL) for present, label, sign in _possible(plans) if present]
    return signs + key_to([plan.weather for plan in plans])


def _possible(plans: Sequence[ChartPlan]) -> Iterator[tuple[bool, str, Symbol]]:
    vessels = [each for plan in plans for each in plan.vessels if not each.gone]
    gauges = {each.gauge.kind for each in vessels if each.gauge}
    states = {each.state for each in vessels}
    rigs = {rig for each in vessels for rig in each.masts}
    yield any(each.acting for each in vessels), "To act", Symbol(_to_act)
    yield "Water" in gauges, "Water", Symbol(_bar, (c.WATER,))
    yield "HP" in gauges, "HP", Symbol(_bar, (c.GREEN,))
    yield any(each.fires for each in vessels), "Fire", Symbol(damage.flame)
    for sail, label in _SAILS.items():
        yield (
            sail in rigs,
            label,
            Symbol(rigging.mast, (MastMark(square="", size="large", sail=sail),)),
        )
    yield any(any(each.tears) for each in vessels), "Tears", Symbol(profiles.tear)
    yield bool(rigs & profiles.LOST), "Sail lost", Symbol(_rags)
    yield any(plan.cords for plan in plans), "Cord", Symbol(_cord)
    yield any(plan.alongside for plan in plans), "Alongside", Symbol(_plank)
    yield Status.SURRENDERED in states, Status.SURRENDERED, Symbol(profiles.white_flag)
    signs = {label for plan in plans for each in plan.vessels for label in signs_on(each)}
    yield from ((label in signs, label, sign) for label, sign in SIGNS.items())


def _to_act(pen: Pen) -> None:
    pen.box((-1, -0.7), (1, 0.7), c.YELLOW)
    pen.shape(oval(0, 0, 0.62, 0.36), c.WHITE, edge=0.1)


def _bar(pen: Pen, colour: c.Colour) -> None:
    pen.box((-1, -0.44), (1, 0.44), c.FOAM)
    pen.box((-0.88, -0.32), (0.88, 0.32), c.INK)
    pen.box((-0.88, -0.32), (0.3, 0.32), colour)


def _rags(pen: Pen) -> None:
    pen.shape(path(-0.8, -0.5, -0.2, -0.5, -0.8, 0.6), c.SMOKE)
    pen.shape(path(0.25, -0.5, 0.8, -0.5, 0.25, 0.3), c.SMOKE)
    pen.line(path(0, -0.9, 0, 0.9), c.SEAM, 0.14)
    pen.line(path(-0.86, -0.5, 0.86, -0.5), c.SEAM, 0.14)


def _cord(pen: Pen) -> None:
    pen.line(curve((-0.86, -0.4), (0, 1), (0.86, -0.4)), c.GLOW, 0.2)


def _plank(pen: Pen) -> None:
    pen.box((-0.9, -0.2), (0.9, 0.2), c.DECK)

"""Pictures: a deck, a boarding, the sea chart and its replay, a chase, and a voyage."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from bot.views.message import Plan
from bot.views.picture import alt
from bot.views.picture.boarding import draw_boarding
from bot.views.picture.chart.compose import draw_chart
from bot.views.picture.chart.replay import draw_replay
from bot.views.picture.chase import draw_chase
from bot.views.picture.deck import draw_deck
from bot.views.picture.sea_chart import describe_sea_chart, draw_sea_chart
from rules.sight.boarding import BoardingPlan
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.chase import ChasePlan
from rules.sight.deck import DeckPlan
from rules.sight.sea_chart import SeaPlan

__all__ = ["Picture", "Plan", "draw", "draw_deck"]


class Picture(NamedTuple):
    data: bytes
    filename: str
    alt: str


class _PictureKind(NamedTuple):
    filename: str
    paint: Callable[[Any], bytes]
    describe: Callable[[Any, alt.Namer], Iterable[str]]


_KINDS: dict[type[Plan], _PictureKind] = {
    DeckPlan: _PictureKind("deck.png", draw_deck, alt.deck),
    BoardingPlan: _PictureKind("boarding.png", draw_boarding, alt.boarding),
    ChartPlan: _PictureKind("chart.png", draw_chart, alt.chart),
    ReplayPlan: _PictureKind("replay.gif", draw_replay, alt.replay),
    ChasePlan: _PictureKind("chase.png", draw_chase, alt.chase),
    SeaPlan: _PictureKind("voyage.png", draw_sea_chart, describe_sea_chart),
}


def draw(plan: Plan, names: Mapping[str, str] | None = None) -> Picture:
    """Draws a plan and describes it, from any thread. `names`, by tag, go in the alt text."""
    kind = _KINDS[type(plan)]
    return Picture(kind.paint(plan), kind.filename, alt.in_words(kind.describe, plan, names or {}))

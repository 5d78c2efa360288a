"""The panels that carry pictures, and the key from their tags to names."""

from collections.abc import Iterable, Mapping

from bot.views.cards import few
from bot.views.message import Colour, Panel, Plan, dotted, plain
from rules.core.names import group_name
from rules.sight.boarding import BoardingPlan
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.chase import ChasePlan
from rules.sight.deck import DeckPlan
from rules.sight.sea_chart import SeaPlan

MOST_IN_A_KEY = 10


def deck_panel(deck: DeckPlan, point: str, names: Mapping[str, str]) -> Panel:
    panel = Panel(dotted(plain(names[deck.tag]), point))
    panel.colour = Colour.FIRE if deck.burning or deck.breaches or deck.state else Colour.SEA
    return illustrated(panel, deck, names)


def boarding_panel(plan: BoardingPlan, names: Mapping[str, str]) -> Panel:
    ours = plain(names[plan.ours.deck.tag])
    theirs = ", ".join(few([plain(names[each.deck.tag]) for each in plan.foes], 3))
    return illustrated(Panel(f"{ours} alongside {theirs}"), plan, names)


def illustrated(panel: Panel, plan: Plan | None, names: Mapping[str, str]) -> Panel:
    if plan is not None:
        panel.picture, panel.footer = plan, dotted(_key(_tags(plan), names), panel.footer)
    return panel


def _tags(plan: Plan) -> list[str]:
    match plan:
        case ReplayPlan():
            return _tags(plan.charts[-1])
        case ChartPlan():
            return plan.tags
        case SeaPlan():
            return []
        case ChasePlan():
            return [each.tag for each in plan.racers]
        case BoardingPlan():
            ships = [each.deck.tag for each in plan.foes if plan.others]
            return ships + [tag for each in plan.abreast for tag in _tags(each.deck)]
    return [each.tag for each in plan.tokens]


def _key(tags: Iterable[str], names: Mapping[str, str]) -> str:
    """The key from tags to names: `P Petrel · R1–R6 Raider`."""
    alike: dict[tuple[str, str], list[str]] = {}
    for tag in tags:
        if tag in names:
            alike.setdefault((group_name(tag), group_name(names[tag])), []).append(tag)
    told = []
    for (_, name), same in alike.items():
        same.sort(key=lambda tag: (len(tag), tag))
        told.append(f"{same[0]}–{same[-1]} {name}" if same[1:] else f"{same[0]} {names[same[0]]}")
    return " · ".join(few(told, MOST_IN_A_KEY))

"""Odds and forecasts, each with its margin of error."""

from math import ceil

from bot.views.message import Control, Message, Panel, Worth, dotted, plain
from bot.views.routes import ApplySplit
from bot.views.ships import span
from rules.odds.fights import FightForecast
from rules.odds.prospects import Odds
from rules.odds.ships import Forecast, ShipForecast
from rules.odds.trials import Chance
from rules.refusal import counted, listed


def percent(chance: Chance) -> str:
    """Writes a chance: `58% ±2`. It says 0% or 100% only when every trial agreed."""
    shown = round(100 * chance.share)
    if 0 < chance.times < chance.of:
        shown = min(99, max(1, shown))
    return f"{shown}% ±{ceil(100 * chance.margin)}"


def odds_message(odds: Odds) -> Message:
    title = f"{odds.attacker} against {odds.target}" if odds.attacker else odds.target
    panel = Panel(f"Odds: {plain(title)}", footer=_method(odds.trials, "trial"))
    for each in odds.prospects:
        panel.add(
            dotted(
                f"**{plain(each.weapon.capitalize())}**", each.hit and f"hits {percent(each.hit)}"
            )
        )
        results = [f"{what} {percent(chance)}" for what, chance in each.then.items()]
        results += [f"{each.damage:.1f} damage on average"] if each.damage else []
        panel.add(("Then: " if each.hit else "") + (dotted(*results) or "no damage"))
    for reason in odds.unusable:
        panel.add(f"*{plain(reason)}*", Worth.DETAIL)
    return Message([panel], private=True)


def forecast_message(forecast: Forecast) -> Message:
    trials = forecast.now.foundering.of
    panel = Panel(f"{plain(forecast.name)} in {counted(forecast.rounds, 'round')}")
    panel.footer = _method(trials, "trial") if trials > 1 else ""
    message = Message([panel], private=True)
    _add_fate(panel, "**As it is crewed now**", forecast.now, forecast)
    if forecast.best is None:
        panel.add("\nNo other split of hands does better.")
        return message
    _add_fate(panel, "\n**Its best chance**", forecast.best, forecast)
    if forecast.may_apply:
        hands = forecast.best.hands
        route = ApplySplit(
            forecast.ship,
            forecast.situation,
            hands.bail or 0,
            hands.fire or 0,
            hands.guns or 0,
            hands.plug or 0,
        )
        message.controls.append(Control("Apply this split", str(route), "primary"))
    return message


def fight_message(fight: FightForecast) -> Message:
    panel = Panel("The fight, played out on auto", footer=_method(fight.undecided.of, "fight"))
    for side, chance in sorted(fight.wins.items(), key=lambda item: -item[1].times):
        panel.add(f"**{plain(side)}** · {percent(chance)} to win")
    panel.add(f"No winner · {percent(fight.undecided)}" if fight.undecided.times else "")
    short, usual, long = fight.rounds
    more = " more" if fight.under_way else ""
    panel.add(
        f"It likely takes {counted(usual, 'round')}{more}; most take {short} to {long}.",
        Worth.VITAL,
    )
    panel.add(f"A loser gets away {percent(fight.escapes)}" if fight.escapes.times else "")
    if fight.left_out:
        panel.add(f"*Left out: {plain(listed(fight.left_out, most=12))}.*", Worth.VITAL)
    return Message([panel], private=True)


def _add_fate(panel: Panel, heading: str, fate: ShipForecast, forecast: Forecast) -> None:
    hands = fate.hands
    chancy = forecast.jobs or hands.plug
    panel.add(f"{heading}: {hands}")
    if fate.fire_out is not None:
        panel.add(
            dotted(
                f"Fire out {percent(fate.fire_out)}",
                fate.sails_alight and f"reaches the sails {percent(fate.sails_alight)}",
                f"{fate.burning:.1f} sections burning on average",
            )
        )
    if forecast.sinks_in is not None:
        end = f"it is foundering, and sinks in {span(forecast.sinks_in)}"
    elif fate.founders_in is None:
        end = "it does not founder"
    elif chancy:
        unpatched = (
            f"in {span(fate.founders_in)} if no {'patch' if forecast.jobs else 'plug'} holds"
        )
        end = f"founders by then {percent(fate.foundering)}, and {unpatched}"
    else:
        end = f"founders in {span(fate.founders_in)}"
    average = " on average" if chancy else ""
    panel.add(dotted(f"Water {round(fate.water, 1):g}/{forecast.buckets}{average}", end))


def _method(count: int, noun: str) -> str:
    return f"From {counted(count, noun)}; ± is the 95% margin of error. Nothing was changed."

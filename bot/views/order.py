"""The tracker: the order, whose turn it is, each combatant in a line, and the ranges."""

from bot.views.by_post import side_lines, whose_turn
from bot.views.cards import few, labelled
from bot.views.creatures import creature_card
from bot.views.message import Colour, Panel, Worth, dotted, plain
from bot.views.ships import ship_card
from bot.views.terms import explain
from bot.views.tracker_lines import glance_line, narrow, order_lines, place_line
from bot.views.vehicles import chase_lines, vehicle_card, vehicle_line
from bot.views.weather import weather_lines
from rules.core.bands import Band
from rules.sight.creatures import SeenCreature
from rules.sight.deck import DeckPlan
from rules.sight.overview import Bearings, Card, Overview, Turn
from rules.sight.ships import SeenShip
from rules.sight.weather import SeenWeather


def card_panel(card: Card, deck: DeckPlan | None = None) -> Panel:
    if isinstance(card, SeenShip):
        panel = ship_card(card, deck)
    else:
        panel = creature_card(card) if isinstance(card, SeenCreature) else vehicle_card(card)
    panel.add(labelled("Your note", [plain(card.note)]))
    return panel


def order_panel(scene: Overview) -> Panel:
    acting = next((place.name for place in scene.order if place.current), None)
    if scene.round is None:
        panel = Panel("No encounter under way", colour=Colour.SLATE)
    else:
        turn = f"{plain(acting)}'s turn" if acting else "nobody can act"
        turn = whose_turn(scene.side) if scene.side else turn
        panel = Panel(dotted(f"Round {scene.round}", turn), colour=Colour.BRASS)
    if scene.ending:
        panel.add(f"**{plain(scene.ending.headline)}**", Worth.VITAL)
    awaited = side_lines(scene.side) if scene.side and not scene.ending else ()
    for line in (*awaited, *weather_lines(scene.weather)):
        panel.add(line, Worth.VITAL)
    panel.lines += order_lines(scene.order)
    if scene.others and scene.round is not None:
        panel.add("\n*Not in the order*", Worth.DETAIL)
    for other in scene.others:
        line = dotted(f"**{plain(other.name)}**", other.secrecy, glance_line(other))
        panel.add(line, Worth.DETAIL)
    for at, line in enumerate(chase_lines(scene.vehicles)):
        panel.add(line if at or not panel.lines else f"\n{line}")
    if scene.bearings:
        panel.add("\n" + bearings_text(scene.bearings))
    panel.add(_other_pairs(scene), Worth.DETAIL)
    if not panel.lines:
        panel.add("Nothing is here yet: `/start` sets up a game.")
    for each in panel.lines:
        each.text = narrow(each.text)
    _explain(panel, scene.bearings, scene.weather)
    panel.footer = f"Wind toward {scene.wind}" if scene.wind else ""
    return panel


def turn_panel(turn: Turn, *, midway: bool = False) -> Panel:
    if turn.side:
        panel = Panel(dotted(f"Round {turn.round}", whose_turn(turn.side)), colour=Colour.BRASS)
        for line in (*side_lines(turn.side), *weather_lines(turn.weather)):
            panel.add(line, Worth.VITAL)
        return panel
    panel = Panel(
        dotted(f"Round {turn.round}", f"{plain(turn.place.name)}'s turn"), colour=Colour.BRASS
    )
    initiative = "" if midway else f"Initiative {turn.place.initiative}"
    panel.add(dotted(initiative, place_line(turn.place)), Worth.VITAL)
    for line in weather_lines(turn.weather):
        panel.add(line, Worth.VITAL)
    if turn.vehicle:
        panel.add(dotted(f"**{plain(turn.vehicle.name)}**", vehicle_line(turn.vehicle)))
    if turn.bearings:
        panel.add(bearings_text(turn.bearings))
    _explain(panel, turn.bearings, turn.weather)
    return panel


def _explain(panel: Panel, bearings: Bearings | None, weather: SeenWeather) -> None:
    leads = bearings and any(lead for _, _, lead in bearings.others)
    explain(panel, Ranges=bearings, Lead=leads, Way=weather.storm and weather.storm.shelter)


def bearings_text(bearings: Bearings) -> str:
    """One line for each band, nearest first."""
    bands: dict[Band, list[str]] = {}
    for name, band, lead in sorted(bearings.others, key=lambda other: other[1].steps):
        edge = f" ({lead:+})".replace("-", "−") if lead else ""
        bands.setdefault(band, []).append(plain(name) + edge)
    lines = [
        f"**{band.capitalize()}:** {', '.join(few(names, 8))}" for band, names in bands.items()
    ]
    leads = ", with its lead" if any(lead for _, _, lead in bearings.others) else ""
    return "\n".join([f"*Ranges from {plain(bearings.name)}{leads}*", *lines])


def _other_pairs(scene: Overview) -> str:
    told = scene.bearings and scene.bearings.name
    pairs = (pair for pair in scene.pairs if told not in pair[:2])
    return "\n".join(f"{plain(one)} and {plain(other)}: {band}" for one, other, band in pairs)

"""Puts vessels on the sea, with their tags, their gauges and what joins them."""

from collections import Counter

from bot.views.picture import colours as c
from bot.views.picture import header, profiles, tokens
from bot.views.picture.canvas import Sketch
from bot.views.picture.chart import tempest
from bot.views.picture.chart.places import LEFT, Scale, band_of, place, scale_for
from bot.views.picture.chart.sea import empty_sea
from bot.views.picture.chart.signs import SIGNS, entries, signs_on
from bot.views.picture.chart.weather import HAZARDS, draw_way, draw_weather
from bot.views.picture.key import Key
from bot.views.picture.layout import DOTS_WIDE, HEADER
from bot.views.picture.pen import Point, curve
from bot.views.picture.profiles import Profile
from bot.views.picture.sides import badge, livery
from bot.views.picture.sprites import Symbol
from rules.sight.chart import ChartPlan, Vessel

_DOT = 2.25


def draw_chart(plan: ChartPlan) -> bytes:
    scale = scale_for([plan])
    return compose(plan, scale, place(plan, scale), Key(entries([plan]), _DOT), _DOT).png()


def compose(
    plan: ChartPlan, scale: Scale, places: dict[str, Point], key: Key, dot: float
) -> Sketch:
    if scale.alone:
        return _alone(plan, scale, places, key, dot)
    sea = empty_sea(scale, dot)
    canvas = Sketch(dot, sea.height + key.height)
    canvas.image.paste(sea)
    draw_weather(canvas, plan.weather, scale)
    if plan.way:
        draw_way(canvas, *plan.way)
    _heading(canvas, plan)
    shown = sorted((v for v in plan.vessels if v.tag in places), key=lambda v: places[v.tag][1])
    for vessel in shown:
        _vessel(canvas, vessel, scale, places[vessel.tag], mirrored=vessel.side == plan.own_side)
    _links(canvas, plan, scale, places)
    for vessel in shown:
        _plate(canvas, vessel, scale.plate, places[vessel.tag])
    left_out = Counter(band_of(plan, each) for each in plan.vessels if each.tag not in places)
    for band, count in left_out.items():
        corner = (LEFT / 2, scale.ring(band.steps, LEFT / 2) - 14)
        canvas.stamp(Symbol(tokens.crowd, (f"+{count}",)), 22, corner, c.SEA)
    key.draw(canvas.image)
    return canvas


def _alone(plan: ChartPlan, scale: Scale, places: dict[str, Point], key: Key, dot: float) -> Sketch:
    canvas = Sketch(dot, round(tempest.BOTTOM * dot) + key.height)
    tempest.draw_behind(canvas, plan)
    if hazard := plan.weather.hazard:
        canvas.stamp(HAZARDS[hazard], 40, tempest.SHALLOWS, c.SEA)
    for vessel in plan.vessels:
        _vessel(canvas, vessel, scale, places[vessel.tag], mirrored=False)
    tempest.draw_in_front(canvas, plan)
    for vessel in plan.vessels:
        _plate(canvas, vessel, scale.plate, places[vessel.tag])
        tempest.draw_swimmers(canvas, vessel.overboard, places[vessel.tag])
    header.draw_round(canvas, plan.round)
    if said := ", ".join([each for vessel in plan.vessels for each in vessel.conditions][:2]):
        canvas.write(said.capitalize(), 12, (DOTS_WIDE / 2 + 18, HEADER / 2), c.YELLOW)
    sky = (plan.weather.weather or "").capitalize()
    canvas.write(sky, 12, (DOTS_WIDE - 6, HEADER / 2), align="right")
    if plan.way:
        draw_way(canvas, *plan.way)
    key.draw(canvas.image)
    return canvas


def _heading(canvas: Sketch, plan: ChartPlan) -> None:
    header.draw_round(canvas, plan.round)
    if own := plan.own:
        canvas.write("Ranges from", 11, (192, HEADER / 2), c.FOAM, align="right")
        canvas.stamp(badge(own.tag, own.side), 27, (209, HEADER / 2), c.PANEL)
    header.draw_wind(canvas, plan.wind, weather=plan.weather.weather or "")


def _vessel(canvas: Sketch, vessel: Vessel, scale: Scale, at: Point, *, mirrored: bool) -> None:
    """Draws a vessel. The players' side heads left, as on a deck, so one wind holds for both."""
    length = scale.length(vessel)
    centre = (at[0], at[1] - profiles.WATERLINE * length / 2)
    look = Profile(vessel.size, vessel.side, vessel.masts, vessel.state, mirrored, vessel.tears)
    paint = profiles.monster if vessel.monster else profiles.ship
    canvas.stamp(Symbol(paint, (look,)), length, centre, c.WAVE)
    if vessel.fires and not vessel.gone:
        flames = 1 + (vessel.fires > 2) + (vessel.fires > 5)
        canvas.stamp(Symbol(profiles.blaze, (flames,)), length, centre, c.HULL)
    size, aft = 15 * scale.plate, 1 if mirrored else -1
    labels = [e for e in signs_on(vessel) if not (scale.alone and e == "Overboard")]
    rows = max(1, int(length * 0.66 / size))
    for n, label in enumerate(labels):  # down the stern, and then forward
        x = at[0] + aft * (length * (0.54 if scale.alone else 0.4) - n // rows * size * 0.9)
        y = at[1] - length * 0.6 + n % rows * size * 0.9
        canvas.stamp(SIGNS[label], size, (x, y), c.WAVE)


def _plate(canvas: Sketch, vessel: Vessel, zoom: float, at: Point) -> None:
    """Draws the tag, and beside it the gauge, or the word for a vessel that is gone."""
    x, y = at[0], at[1] + 8 * zoom
    beside = vessel.gone or vessel.gauge is not None
    tag = x - 11 * zoom * beside
    if vessel.acting:
        half = (24.5 if beside else 14) * zoom
        canvas.fill(c.YELLOW, x - half, y - 7.5 * zoom, x + half, y + 7.5 * zoom)
    canvas.stamp(badge(vessel.tag, vessel.side), 26 * zoom, (tag, y), c.WAVE)
    if vessel.gone:
        ink, ground = (c.INK, c.YELLOW) if vessel.acting else (c.WHITE, c.SEA)
        canvas.write(vessel.state, 9 * zoom, (x + 13 * zoom, y), ink, ground)
    elif vessel.gauge:
        box = (x + 2.5 * zoom, y - 3.5 * zoom, x + 22.5 * zoom, y + 3.5 * zoom)
        header.draw_bar(canvas, vessel.gauge, *box)


def _links(canvas: Sketch, plan: ChartPlan, scale: Scale, places: dict[str, Point]) -> None:
    lengths = {vessel.tag: scale.length(vessel) for vessel in plan.vessels}

    def rail(tag: str, toward: str) -> Point:
        (x, y), length = places[tag], lengths[tag]
        reach = min(max(places[toward][0] - x, -length), length)
        return x + reach * 0.26, y - length * 0.11

    for monster, ship in (pair for pair in plan.holds if places.keys() >= set(pair)):
        start, (x, y) = rail(monster, ship), places[ship]
        for arch, along in ((-34, 0.1), (-12, 0.3)):
            end = (x + lengths[ship] * along * (1 if start[0] > x else -1), y - 6)
            arm = curve(start, ((start[0] + end[0]) / 2, y + arch - 14), end)
            canvas.line(arm, c.INK, 6)
            canvas.line(
                arm, livery(next(v.side for v in plan.vessels if v.tag == monster)).colour, 4
            )
    for pairs, corded in ((plan.alongside, False), (plan.cords, True)):
        for one, other in (pair for pair in pairs if places.keys() >= set(pair)):
            start, end = rail(one, other), rail(other, one)
            if corded:
                slack = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 9)
                canvas.rope(curve(start, slack, end))
            else:
                canvas.line([start, end], c.INK, 4.6)
                canvas.line([start, end], c.DECK, 3)

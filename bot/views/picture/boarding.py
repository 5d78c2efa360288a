"""A boarding: two or three decks side by side, what joins them, and their crews."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.views.picture import colours as c
from bot.views.picture import header, tokens, weapons
from bot.views.picture.canvas import Sketch
from bot.views.picture.hull import bare_ship
from bot.views.picture.key import Key, KeyItem, entries
from bot.views.picture.layout import DOTS_WIDE, HEADER, Beam, Layout, lay_out, widest_square
from bot.views.picture.marks import (
    is_crowded,
    mark_cords,
    mark_deck,
    mark_hull,
    things_on_deck,
    with_hands,
)
from bot.views.picture.pen import curve
from bot.views.picture.sides import badge
from bot.views.picture.sprites import Symbol
from rules.sight.boarding import Berth, BoardingPlan

_WIDEST_SQUARE = {2: 27, 3: 24}  # dots, by the number of decks; any wider is too tall
MASKED_HANDS = 6  # figures drawn for hands who may not be counted
_MOST_STRIPS = 5  # below the decks


def draw_boarding(plan: BoardingPlan) -> bytes:
    """Draws the decks, with a strip for the top one above them and for every other ship below."""
    layouts, seas, foot = [], [], 0
    for berth, layout in zip(plan.abreast, _lay_out(plan), strict=True):
        seas.append((bare_ship(layout, berth.deck.squares), foot))
        layouts.append(replace(layout, top=layout.top + foot))
        foot += layout.sea_bottom
    ships, dot = list(zip(plan.abreast, layouts, strict=True)), layouts[0].dot
    things = [_things(*ship) for ship in ships]
    below = (plan.ours, *plan.others)[:_MOST_STRIPS]
    key = Key(_entries(plan, things), dot)
    canvas = Sketch(dot, foot + HEADER * dot * len(below) + key.height)
    for sea, top in seas:
        canvas.image.paste(sea, (0, top))
    ties = dict(plan.ours.deck.cords)
    for foe, (upper, lower) in zip(plan.foes, pairwise(layouts), strict=False):
        _links(canvas, foe.planks, ties.get(foe.deck.tag, 0), upper, lower)
    for (berth, layout), standing in zip(ships, things, strict=True):
        mark_deck(canvas.image, berth.deck, layout, standing)
        mark_hull(canvas.image, berth.deck, layout)
        mark_cords(canvas.image, _loose_cords(plan, berth), layout)
        if plan.others:  # the strips no longer lie beside their decks
            tag = badge(berth.deck.tag, berth.deck.side)
            canvas.stamp(tag, 26, (15, layout.top / dot + 2), c.SEA)
    _strip(canvas, plan.theirs, 0)
    for n, berth in enumerate(below):
        _strip(canvas, berth, foot / dot + n * HEADER)
    _vane(canvas, plan)
    key.draw(canvas.image)
    return canvas.png()


def _lay_out(plan: BoardingPlan) -> list[Layout]:
    """Lays out each deck, all to one scale."""
    decks = [each.deck for each in plan.abreast]
    sides: list[Beam] = ["port", "both", "starboard"] if plan.others else ["port", "starboard"]
    square = min(_WIDEST_SQUARE[len(decks)], *(widest_square(e.length, e.beam) for e in decks))
    crowded = any(map(is_crowded, decks))
    return [
        lay_out(deck.length, deck.beam, crowded=crowded, square=square, alongside=side)
        for deck, side in zip(decks, sides, strict=True)
    ]


def _things(berth: Berth, layout: Layout) -> dict[str, list[Symbol]]:
    crew = MASKED_HANDS if berth.crew is None else berth.crew
    return with_hands(things_on_deck(berth.deck, layout), berth.deck, layout, crew)


def _loose_cords(plan: BoardingPlan, berth: Berth) -> int:
    """How many of a ship's cords run to something that is not drawn next to it."""
    beside = plan.abreast if berth is plan.ours else (plan.ours,)
    tags = {each.deck.tag for each in beside}
    return sum(count for tag, count in berth.deck.cords if tag not in tags)


def _entries(plan: BoardingPlan, things: list[dict[str, list[Symbol]]]) -> list[KeyItem]:
    """The key to every deck. It leaves the sides to the strips."""
    decks = zip(plan.abreast, things, strict=True)
    found = [each for berth, here in decks for each in entries(berth.deck, here, sides=False)]
    if (more := 1 + len(plan.others) - _MOST_STRIPS) > 0:
        found.append(KeyItem("More alongside", Symbol(tokens.crowd, (f"+{more}",)), c.PANEL))
    return list(dict.fromkeys(found))


def _links(canvas: Sketch, planks: int, cords: int, upper: Layout, lower: Layout) -> None:
    dot = upper.dot
    left = max(each.left + each.cell for each in (upper, lower)) / dot
    right = min(each.right for each in (upper, lower)) / dot
    top, bottom = upper.bottom / dot - 2, lower.top / dot + 2
    for x in _spaced(cords, left, right, ends=True):
        lean = 7 if x < (left + right) / 2 else -7
        canvas.rope(curve((x, top + 4), (x + lean * 0.2, bottom - 8), (x + lean, bottom - 3)))
        canvas.stamp(Symbol(weapons.hook), 11, (x, top + 2), c.HULL)
        canvas.stamp(Symbol(weapons.hook, inverted=True), 11, (x + lean, bottom - 2), c.HULL)
    half = min(6, upper.cell / dot * 0.36)
    for near in _spaced(planks, left, right, ends=False):
        x = upper.centre(int(near * dot - upper.left) // upper.cell, 0)[0] / dot
        canvas.fill(c.INK, x - half - 0.8, top - 0.8, x + half + 0.8, bottom + 0.8)
        canvas.fill(c.DECK, x - half, top, x + half, bottom)
        for y in range(round(top) + 4, round(bottom) - 1, 5):
            canvas.fill(c.TIMBER, x - half, y, x + half, y + 1)


def _spaced(count: int, left: float, right: float, *, ends: bool) -> Iterator[float]:
    """Picks up to four places along the rails: planks keep amidships, and cords toward the ends."""
    shares = (0.08, 0.92, 0.2, 0.8) if ends else (0.42, 0.58, 0.3, 0.7)
    return (left + (right - left) * share for share in shares[:count])


def _strip(canvas: Sketch, berth: Berth, top: float) -> None:
    deck, middle = berth.deck, top + HEADER / 2
    header.draw_strip(canvas, top)
    canvas.stamp(badge(deck.tag, deck.side), 34, (21, middle), c.PANEL)
    header.draw_gauge(canvas, deck.gauge, 42, 138, top)
    lines = [f"Hands {'?' if berth.crew is None else berth.crew}"]
    lines += [f"Boarding {berth.party}"] if berth.party else []
    canvas.stamp(Symbol(tokens.hands, (deck.side, 3)), 20, (162, middle), c.PANEL)
    for n, line in enumerate(lines):
        y = middle + (n - (len(lines) - 1) / 2) * 12.5
        canvas.write(line, 11 if berth.party else 13, (175, y), align="left")
    header.draw_state(canvas, deck.state, 250, DOTS_WIDE - 4, top)


def _vane(canvas: Sketch, plan: BoardingPlan) -> None:
    """Shows the wind in a corner, but only in a fire, as nothing else here goes by it."""
    if any(each.deck.burning for each in plan.abreast):
        deck = plan.ours.deck
        header.draw_wind(canvas, deck.wind, HEADER + 8, c.SEA, size=14, weather=deck.weather)

"""A boarding: two decks side by side, what joins them, and their crews."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bot.views.picture import colours as c
from bot.views.picture import header, tokens
from bot.views.picture.canvas import Drawing
from bot.views.picture.hull import bare_ship
from bot.views.picture.key import Key, KeyItem, entries
from bot.views.picture.layout import DOTS_WIDE, HEADER, Beam, Layout, lay_out, widest_square
from bot.views.picture.marks import is_crowded, mark_deck, mark_hull, things_on_deck
from bot.views.picture.pen import Pen, curve, path
from bot.views.picture.sides import badge
from bot.views.picture.sprites import Symbol
from rules.sight.boarding import Berth, BoardingPlan, HandsOnDeck

_WIDEST_SQUARE = 27  # dots; any wider and the picture is too tall
_MASKED_HANDS = 6  # figures drawn for a crew that may not be counted


def draw_boarding(plan: BoardingPlan) -> bytes:
    upper, lower = _lay_out(plan, plan.theirs, "port"), _lay_out(plan, plan.ours, "starboard")
    sea = bare_ship(lower, plan.ours.deck.squares)
    lower = replace(lower, top=lower.top + upper.sea_bottom)
    ships = ((plan.theirs, plan.ours, upper), (plan.ours, plan.theirs, lower))
    things = [_things(*ship) for ship in ships]
    key = Key(_entries(plan, things), upper.dot)
    canvas = Drawing(upper.dot, lower.sea_bottom + HEADER * upper.dot + key.height)
    canvas.image.paste(bare_ship(upper, plan.theirs.deck.squares))
    canvas.image.paste(sea, (0, upper.sea_bottom))
    _links(canvas, plan, upper, lower)
    for (berth, _, layout), standing in zip(ships, things, strict=True):
        mark_deck(canvas.image, berth.deck, layout, standing)
        mark_hull(canvas.image, berth.deck, layout)
    _strip(canvas, plan.theirs, 0)
    _strip(canvas, plan.ours, lower.sea_bottom / lower.dot)
    _vane(canvas, plan)
    key.draw(canvas.image)
    return canvas.png()


def _lay_out(plan: BoardingPlan, berth: Berth, alongside: Beam) -> Layout:
    """Both ships are drawn to one scale."""
    decks = (plan.ours.deck, plan.theirs.deck)
    return lay_out(
        berth.deck.length,
        berth.deck.beam,
        crowded=any(map(is_crowded, decks)),
        square=min(_WIDEST_SQUARE, *(widest_square(deck.length, deck.beam) for deck in decks)),
        alongside=alongside,
    )


def _things(berth: Berth, other: Berth, layout: Layout) -> dict[str, list[Symbol]]:
    """Hands fill empty squares, out from the planks: the boarders first, then the crew."""
    deck, things = berth.deck, things_on_deck(berth.deck, layout)
    rail = layout.bottom if layout.alongside == "port" else layout.top

    def from_the_planks(square: str) -> float:
        x, y = layout.square(square)
        return abs(complex(x - layout.width / 2, 1.5 * (y - rail)))

    taken = {*things, *deck.holes, *(mast.square for mast in deck.masts)}
    free = sorted((each for each in deck.squares if each not in taken), key=from_the_planks)
    room = ceil(len(free) / 3)
    party = _ranks(other.party, other.deck.side)[:room] if other.party else []
    ranks = party + _ranks(berth.crew, deck.side)[:room]
    return things | {square: [rank] for square, rank in zip(free, ranks, strict=False)}


def _ranks(hands: HandsOnDeck, side: int) -> list[Symbol]:
    count = _MASKED_HANDS if hands.count is None else hands.count
    left = range(count, 0, -tokens.MOST_HANDS)
    return [Symbol(tokens.hands, (side, min(each, tokens.MOST_HANDS))) for each in left]


def _entries(plan: BoardingPlan, things: list[dict[str, list[Symbol]]]) -> list[KeyItem]:
    """A side is at home on one deck and boarding the other, so the strips explain the sides."""
    found = entries(plan.theirs.deck, things[0], sides=False)
    found += entries(plan.ours.deck, things[1], sides=False)
    found += [KeyItem("Cord", Symbol(_hook), c.SEA)] if plan.cords else []
    return list(dict.fromkeys(found))


def _links(canvas: Drawing, plan: BoardingPlan, upper: Layout, lower: Layout) -> None:
    dot = upper.dot
    left = max(each.left + each.cell for each in (upper, lower)) / dot
    right = min(each.right for each in (upper, lower)) / dot
    top, bottom = upper.bottom / dot - 2, lower.top / dot + 2
    for x in _spaced(plan.cords, left, right, ends=True):
        lean = 7 if x < (left + right) / 2 else -7
        canvas.rope(curve((x, top + 4), (x + lean * 0.2, bottom - 8), (x + lean, bottom - 3)))
        canvas.stamp(Symbol(_hook), 11, (x, top + 2), c.HULL)
        canvas.stamp(Symbol(_hook, inverted=True), 11, (x + lean, bottom - 2), c.HULL)
    half = min(6, upper.cell / dot * 0.36)
    for near in _spaced(plan.planks, left, right, ends=False):
        x = upper.centre(int(near * dot - upper.left) // upper.cell, 0)[0] / dot
        canvas.fill(c.INK, x - half - 0.8, top - 0.8, x + half + 0.8, bottom + 0.8)
        canvas.fill(c.DECK, x - half, top, x + half, bottom)
        for y in range(round(top) + 4, round(bottom) - 1, 5):
            canvas.fill(c.TIMBER, x - half, y, x + half, y + 1)


def _spaced(count: int, left: float, right: float, *, ends: bool) -> Iterator[float]:
    """Up to four places along the rails: planks keep amidships, and cords toward the ends."""
    shares = (0.08, 0.92, 0.2, 0.8) if ends else (0.42, 0.58, 0.3, 0.7)
    return (left + (right - left) * share for share in shares[:count])


def _hook(pen: Pen) -> None:
    pen.line(curve((-0.66, 0), (0, -1.3), (0.66, 0)), c.SMOKE, 0.22, 0.1)
    pen.line(path(0, -0.6, 0, 0.76), c.SMOKE, 0.22, 0.1)


def _strip(canvas: Drawing, berth: Berth, top: float) -> None:
    deck, middle = berth.deck, top + HEADER / 2
    header.draw_strip(canvas, top)
    canvas.stamp(badge(deck.tag, deck.side), 34, (21, middle), c.PANEL)
    header.draw_gauge(canvas, deck.gauge, 42, 138, top)
    lines = [_counted("Hands", berth.crew)]
    lines += [_counted("Boarding", berth.party)] if berth.party else []
    canvas.stamp(Symbol(tokens.hands, (deck.side, 3)), 20, (162, middle), c.PANEL)
    for n, line in enumerate(lines):
        y = middle + (n - (len(lines) - 1) / 2) * 12.5
        canvas.write(line, 11 if berth.party else 13, (175, y), align="left")
    header.draw_state(canvas, deck.state, 250, DOTS_WIDE - 4, top)


def _counted(what: str, hands: HandsOnDeck) -> str:
    return f"{what} {'?' if hands.count is None else hands.count}"


def _vane(canvas: Drawing, plan: BoardingPlan) -> None:
    """In the corner of the sea, and only in a fire, as nothing else here goes by the wind."""
    if plan.ours.deck.burning or plan.theirs.deck.burning:
        deck = plan.ours.deck
        header.draw_wind(canvas, deck.wind, HEADER + 8, c.SEA, size=14, weather=deck.weather)

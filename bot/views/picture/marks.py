"""Puts a plan's marks on the ship, sharing out each square among the things on it."""

from collections import Counter, defaultdict
from math import ceil

from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture import damage, rigging, tokens, weapons
from bot.views.picture.layout import Layout
from bot.views.picture.pen import path
from bot.views.picture.sprites import Symbol, sprite
from rules.core.compass import place_of
from rules.sight.deck import DeckPlan, MastMark

MOST_TIES = 6  # other ships whose boarders, or whose cords, a deck has room for
_SMALLEST = 22  # pixels in which three letters can still be read
# For up to so many things: their size and their centres, as shares of the square.
_PLACES = {
    1: (0.98, path(0, 0)),
    2: (0.6, path(-0.21, 0.21, 0.21, -0.21)),
    3: (0.55, path(-0.24, 0.23, 0.24, 0.23, 0, -0.24)),
    4: (0.52, path(-0.24, -0.24, 0.24, -0.24, -0.24, 0.24, 0.24, 0.24)),
    9: (0.34, [(x / 3, y / 3) for y in (-1, 0, 1) for x in (-1, 0, 1)]),
}
_AT_THE_MAST = (0.7, path(-0.2, 0.24))  # for one thing, which leaves the sail showing
_MAST_HEIGHTS = {"small": 0.7, "medium": 0.85, "large": 1}


def is_crowded(plan: DeckPlan) -> bool:
    """Whether any token has to be drawn small."""
    shared = Counter([each.square for each in plan.tokens] + [each.square for each in plan.weapons])
    return any(shared[token.square] > 2 for token in plan.tokens)


def is_section(part: str) -> bool:
    return part[0].islower()


def things_on_deck(plan: DeckPlan, layout: Layout) -> dict[str, list[Symbol]]:
    """What stands on each square but a mast, cut down to what there is room to show."""
    things: defaultdict[str, list[Symbol]] = defaultdict(list)
    for weapon in plan.weapons:
        paint = weapons.weapon if weapon.in_action else weapons.out_of_action
        to_port = place_of(weapon.square)[1] < (plan.beam - 1) / 2
        things[weapon.square].append(Symbol(paint, (weapon.kind,), inverted=to_port))
    for square in plan.burning:
        things[square].append(Symbol(damage.flame))
    for square in plan.limbs:
        things[square].append(Symbol(tokens.limb))
    for token in plan.tokens:
        things[token.square].append(tokens.symbol(token))
    room = 9 if layout.cell * _PLACES[9][0] >= _SMALLEST else 4
    for here in things.values():
        if len(here) > room:
            here[room - 1 :] = [Symbol(tokens.crowd, (f"+{len(here) - room + 1}",))]
    return things


def with_hands(
    things: dict[str, list[Symbol]], plan: DeckPlan, layout: Layout, crew: int = 0
) -> dict[str, list[Symbol]]:
    """Adds hands on the empty squares, out from the planks: each party, and then the crew."""
    parties = plan.boarders[:MOST_TIES]
    if not (parties or crew):
        return things
    rail = {"port": layout.bottom, "starboard": layout.top}.get(
        layout.alongside or "", layout.middle
    )

    def from_the_planks(square: str) -> float:
        x, y = layout.square(square)
        return abs(complex(x - layout.width / 2, 1.5 * (y - rail)))

    def ranks(count: int, side: int, room: int) -> list[Symbol]:
        left = range(count, 0, -tokens.MOST_HANDS)[:room]
        return [Symbol(tokens.hands, (side, min(each, tokens.MOST_HANDS))) for each in left]

    taken = {*things, *plan.holes, *(mast.square for mast in plan.masts)}
    free = sorted((each for each in plan.squares if each not in taken), key=from_the_planks)
    room = ceil(len(free) / 3)
    share = ceil(room / max(1, len(parties)))
    hands = [rank for e in parties for rank in ranks(e.count, e.side, share)]
    hands += ranks(crew, plan.side, room)
    return things | {square: [rank] for square, rank in zip(free, hands, strict=False)}


def mark_deck(
    picture: Image.Image, plan: DeckPlan, layout: Layout, things: dict[str, list[Symbol]]
) -> None:
    for paint, squares in (
        (damage.unsound, plan.unsound),
        (damage.glow, plan.burning),
        (damage.cracked, cracked_squares(plan)),
        (damage.hole, plan.holes),
    ):
        for square in squares:
            sprite(Symbol(paint), layout.cell, c.DECK).stamp(picture, layout.square(square))
    for mast in plan.masts:
        standing = sprite(Symbol(rigging.mast, (mast,)), _mast_size(mast, layout), c.DECK)
        standing.stamp(picture, layout.square(mast.square))
    harmed = {*plan.unsound, *plan.damaged, *plan.holes}
    stepped = {mast.square for mast in plan.masts}
    for square, here in things.items():
        x, y = layout.square(square)
        share, places = _PLACES.get(len(here), _PLACES[9])
        if len(here) == 1 and square in stepped:
            share, places = _AT_THE_MAST
        elif len(here) == 1 and square in harmed:
            share = 0.74  # leaves the planks showing all round
        for symbol, (aft, down) in zip(here, places, strict=False):
            centre = (x + aft * layout.cell, y + down * layout.cell)
            sprite(symbol, round(layout.cell * share), c.DECK).stamp(picture, centre)


def _mast_size(mast: MastMark, layout: Layout) -> int:
    """A mast's height in pixels. It towers over its square, behind what stands there."""
    tallest = max(min(1.9 * layout.cell, 44 * layout.dot), 1.3 * layout.cell)
    return layout.cell if mast.broken else round(tallest * _MAST_HEIGHTS[mast.size])


def cracked_squares(plan: DeckPlan) -> list[str]:
    return [part for part in plan.damaged if not is_section(part) and part not in plan.holes]


def dented_sections(plan: DeckPlan) -> list[str]:
    breached = dict(plan.breaches)
    return [part for part in plan.damaged if is_section(part) and part not in breached]


def mark_hull(picture: Image.Image, plan: DeckPlan, layout: Layout) -> None:
    marks = [(section, Symbol(damage.dent)) for section in dented_sections(plan)]
    marks += [(section, Symbol(damage.breach, (how,))) for section, how in plan.breaches]
    for section, symbol in marks:
        sprite(symbol, layout.badge, c.HULL).stamp(picture, layout.section(section))


def mark_cords(picture: Image.Image, count: int, layout: Layout) -> None:
    """Puts a hook on the stern for each cord whose other end is not in the picture."""
    for n in range(min(count, layout.beam)):
        at = (layout.right - layout.badge * 0.1, layout.top + (n + 0.2) * layout.cell)
        sprite(Symbol(weapons.hook), layout.badge, c.HULL).stamp(picture, at)

"""The deck: a ship from above, with what has happened to it."""

from bot.views.picture.canvas import Sketch
from bot.views.picture.header import draw_header
from bot.views.picture.hull import bare_ship
from bot.views.picture.key import Key, entries
from bot.views.picture.layout import lay_out
from bot.views.picture.marks import (
    is_crowded,
    mark_cords,
    mark_deck,
    mark_hull,
    things_on_deck,
    with_hands,
)
from rules.sight.deck import DeckPlan


def draw_deck(plan: DeckPlan) -> bytes:
    """Draws a deck as a PNG, the same for the same plan. Safe to call from several threads."""
    layout = lay_out(plan.length, plan.beam, crowded=is_crowded(plan))
    things = with_hands(things_on_deck(plan, layout), plan, layout)
    key = Key(entries(plan, things), layout.dot)
    canvas = Sketch(layout.dot, layout.sea_bottom + key.height)
    canvas.image.paste(bare_ship(layout, plan.squares))
    draw_header(canvas, plan)
    mark_deck(canvas.image, plan, layout, things)
    mark_hull(canvas.image, plan, layout)
    mark_cords(canvas.image, sum(count for _, count in plan.cords), layout)
    key.draw(canvas.image)
    return canvas.png()

"""Puts the picture together."""

from io import BytesIO

from PIL import Image

from bot.views.picture.colours import PALETTE, PANEL, index_of
from bot.views.picture.header import draw_header
from bot.views.picture.hull import bare_ship
from bot.views.picture.key import Key, entries
from bot.views.picture.layout import lay_out
from bot.views.picture.marks import mark_deck, mark_hull, things_on_deck
from rules.sight.deck import DeckPlan


def draw_deck(plan: DeckPlan) -> bytes:
    """An opaque PNG, the same for the same plan. Safe to call from several threads."""
    layout = lay_out(plan.length, plan.beam)
    things = things_on_deck(plan, layout)
    key = Key(entries(plan, things), layout.dot)
    picture = Image.new("P", (layout.width, layout.sea_bottom + key.height), index_of(PANEL))
    picture.putpalette(PALETTE)
    picture.paste(bare_ship(layout, plan.squares))
    draw_header(picture, plan, layout.dot)
    mark_deck(picture, plan, layout, things)
    mark_hull(picture, plan, layout)
    key.draw(picture, layout.sea_bottom)
    png = BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()

"""The deck picture: a ship from above, with what has happened to it."""

from bot.views.picture.compose import draw_deck

__all__ = ["draw_deck"]

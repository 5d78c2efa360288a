"""A message's buttons and menus, in the form that Discord takes."""

from typing import Any

import discord

from bot.views import routes
from bot.views.fitting import clip
from bot.views.message import Control, Option

LABEL, OPTION, MOST_OPTIONS = 80, 100, 25
ROWS, ROW = 5, 5
ACTION_ROW, BUTTON, SELECT = 1, 2, 3  # Discord's types of component
STYLES = {name: style.value for name, style in discord.ButtonStyle.__members__.items()}


class Rows(discord.ui.View):
    """A view that is only sent. A tap is routed by its custom id, so it needs no items."""

    def __init__(self, controls: list[Control]) -> None:
        super().__init__(timeout=None)
        self._controls = controls
        self.stop()  # or discord.py would keep it in memory

    def to_components(self) -> list[dict[str, Any]]:
        rows = _laid_out(self._controls)
        return [{"type": ACTION_ROW, "components": [*map(_component, row)]} for row in rows]


def menu_options(options: list[Option]) -> list[dict[str, Any]]:
    """As many as a menu holds, cut to the length that it allows."""
    return [
        {"label": clip(each.label, OPTION), "value": each.value}
        | ({"description": clip(each.description, OPTION)} if each.description else {})
        for each in options[:MOST_OPTIONS]
    ]


def _laid_out(controls: list[Control]) -> list[list[Control]]:
    """Puts controls in rows.

    Buttons first, those with no row of their own last; then a row to each menu that fits.
    """
    rows: list[list[Control]] = []
    buttons = [each for each in controls if not each.options]
    for button in sorted(buttons, key=lambda each: (each.row is None, each.row)):
        if not rows or len(rows[-1]) == ROW or button.row not in (None, rows[-1][0].row):
            rows.append([])
        rows[-1].append(button)
    return [*rows, *([each] for each in controls if each.options)][:ROWS]


def _component(control: Control) -> dict[str, Any]:
    route, label = routes.PREFIX + control.route, control.label
    if options := menu_options(control.options):
        return {"type": SELECT, "custom_id": route, "placeholder": label, "options": options}
    style = STYLES[control.style]
    return {"type": BUTTON, "custom_id": route, "label": clip(label, LABEL), "style": style}

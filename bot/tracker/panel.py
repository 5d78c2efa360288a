"""What the tracker says."""

import discord

from bot.store.channels import Channel
from bot.views.fitting import fit
from bot.views.message import Colour, Message, Panel, dotted
from bot.views.order import order_panel
from bot.views.people import named
from rules import document
from rules.sight.audience import Audience
from rules.sight.overview import see_overview

FOOTER = "This tracker keeps itself up to date"
ENDED = Panel("This encounter has ended", colour=Colour.SLATE)


def render(channel: Channel) -> tuple[int, Panel | None]:
    """The number of the channel's encounter and its panel, if it has one."""
    game = document.load(channel.document)
    if game.encounter is None:
        return 0, None
    panel = order_panel(see_overview(game, Audience.CHANNEL))
    panel.footer = dotted(panel.footer, FOOTER)
    return game.encounter.number, fit(Message([named(panel, channel.notes.people)])).panels[0]


def is_tracker(message: discord.Message) -> bool:
    return any(
        each.title == ENDED.title or (each.footer.text or "").endswith(FOOTER)
        for each in message.embeds
    )

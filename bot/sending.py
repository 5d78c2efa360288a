"""Turns messages into what Discord takes, and gets them there."""

import asyncio
import io
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from bot.views.fitting import clip, fit
from bot.views.message import Control, Message, Panel, mention
from bot.views.picture import draw_deck

log = logging.getLogger(__name__)

# RateLimited is a DiscordException, but not an HTTPException.
SEND_ERRORS = (discord.DiscordException, aiohttp.ClientError, OSError)
ROUTE_PREFIX = "qd:"
LABEL, OPTION, MOST_OPTIONS = 80, 100, 25
APPLIED = "Your move was applied, but its reply was lost: see /status, and do not repeat it."
NOT_SHOWN = "Discord would not take the reply, and nothing was changed: try again."


@dataclass
class Envelope:
    message: Message
    pictures: dict[int, bytes]  # by panel

    def contents(self) -> dict[str, Any]:
        """Made afresh for each try, since sending uses up a file."""
        message = self.message
        files = [
            discord.File(io.BytesIO(png), f"deck-{at}.png", description="A plan of the ship's deck")
            for at, png in self.pictures.items()
        ]
        if message.file is not None:
            files.append(discord.File(io.BytesIO(message.file[1]), message.file[0]))
        pinged = [discord.Object(user) for user in message.pings]
        contents = {
            "content": message.content or None,
            "embeds": [
                embed(panel, f"deck-{at}.png" if at in self.pictures else None)
                for at, panel in enumerate(message.panels)
            ],
            "files": files,
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        }
        return contents | ({"view": _view(message.controls)} if message.controls else {})


async def seal(message: Message, interaction: discord.Interaction) -> Envelope:
    """Fits a message and draws its pictures. It goes without one that cannot be sent or drawn."""
    decks = {at: panel.deck for at, panel in enumerate(message.panels) if panel.deck}
    pictures = {}
    if decks and not interaction.app_permissions.attach_files:
        message.panels[min(decks)].footer = "Grant Attach Files to see the deck."
    elif decks:
        try:
            pictures = await asyncio.to_thread(
                lambda: {at: draw_deck(d) for at, d in decks.items()}
            )
        except Exception:
            log.exception("A deck could not be drawn")
    return Envelope(fit(message), pictures)


def embed(panel: Panel, picture: str | None = None) -> discord.Embed:
    text = "\n".join(line.text for line in panel.lines).strip()
    made = discord.Embed(
        title=panel.title or None, description=text or None, colour=panel.colour.value
    )
    if panel.footer:
        made.set_footer(text=panel.footer)
    return made.set_image(url=f"attachment://{picture}") if picture else made


async def deliver(
    interaction: discord.Interaction, envelopes: list[Envelope], *, applied: bool
) -> None:
    """If sending fails, says so, or people would make an applied move twice."""
    try:
        for at, envelope in enumerate(envelopes):
            await (_follow_up if at else _respond)(interaction, envelope)
    except SEND_ERRORS as error:
        log.warning("A reply could not be sent: %s", error)
        await _own_up(interaction, envelopes, applied=applied)


async def _respond(interaction: discord.Interaction, envelope: Envelope) -> None:
    """An answer to a private question replaces it, and so does one that we deferred."""
    response, private = interaction.response, envelope.message.private
    clicked = interaction.message
    asked_privately = clicked is not None and clicked.flags.ephemeral and not clicked.embeds
    if not (response.is_done() or asked_privately):
        await response.send_message(**envelope.contents(), ephemeral=private)
        return
    contents = (envelope if private else Envelope(Message(content="Done."), {})).contents()
    contents["attachments"] = contents.pop("files")
    contents.setdefault("view", None)
    if response.is_done():
        await interaction.edit_original_response(**contents)
    else:
        await response.edit_message(**contents)
    if not private:
        await _follow_up(interaction, envelope)


async def _follow_up(interaction: discord.Interaction, envelope: Envelope) -> None:
    await interaction.followup.send(**envelope.contents(), ephemeral=envelope.message.private)


async def _own_up(
    interaction: discord.Interaction, envelopes: list[Envelope], *, applied: bool
) -> None:
    """Privately if the interaction still works, else in the channel."""
    first = envelopes[0].message
    only_words = not (first.panels or first.file or first.controls)
    text = APPLIED if applied else first.content if only_words else NOT_SHOWN
    try:
        if interaction.response.is_done():
            await interaction.followup.send(text, ephemeral=True)
        else:
            await interaction.response.send_message(text, ephemeral=True)
    except SEND_ERRORS:
        channel, user = interaction.channel, interaction.user
        if applied and isinstance(channel, discord.abc.Messageable):
            with suppress(*SEND_ERRORS):
                only_them = discord.AllowedMentions(everyone=False, roles=False, users=[user])
                await channel.send(f"{mention(user.id)} {APPLIED}", allowed_mentions=only_them)


def _view(controls: list[Control]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for control in controls:
        route = ROUTE_PREFIX + control.route
        if control.options:
            offered = list(control.options.items())[:MOST_OPTIONS]
            options = [discord.SelectOption(label=clip(k, OPTION), value=v) for k, v in offered]
            view.add_item(
                discord.ui.Select(custom_id=route, placeholder=control.label, options=options)
            )
        else:
            label, style = clip(control.label, LABEL), discord.ButtonStyle[control.style]
            view.add_item(
                discord.ui.Button(label=label, custom_id=route, style=style, row=control.row)
            )
    # A click is routed by its custom id alone, so discord.py need not keep the view in memory.
    view.stop()
    return view

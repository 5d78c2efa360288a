"""Gets each message of a reply to its audience: through the interaction, or else the channel."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from msgspec import Struct, field
from msgspec.structs import replace

from bot.sending.envelope import Sealed
from bot.sending.reach import Reach
from bot.sending.rows import Rows
from bot.views import routes
from bot.views.message import Control, Message, mention, whisper

log = logging.getLogger(__name__)

# RateLimited is a DiscordException, but not an HTTPException.
SEND_ERRORS = (discord.DiscordException, aiohttp.ClientError, OSError)
ALREADY_ANSWERED = 40060

APPLIED = "Your move was applied, so do not repeat it."
LOST = "Discord did not show all of the reply: see /status."
NOT_SHOWN = "Discord would not show the reply, and nothing was changed: try again."
POSTED = "Discord would not show the reply, so I have posted it."
HELD = "I may not post here by myself, so the channel has not heard its part of that."

Way = Callable[[Sealed], Awaitable[bool]]  # true if its audience can now see it
Hold = Callable[[Message], Awaitable[str | None]]  # keeps it, and gives the route that sends it


class Edit(Struct):
    """How a tap changes its own message. With nothing set, it only clears a menu's choice."""

    controls: list[Control] | None = None  # all that are to stay
    grown: Sealed | None = None  # the whole message anew
    instead_of: Sealed | None = None  # the part of the reply that is now in it

    def contents(self) -> dict[str, Any]:
        if self.grown is not None:
            return self.grown.as_edit()
        if self.controls is None:
            return {}
        return {"view": Rows(self.controls) if self.controls else None}


class Posted(Struct):
    """What a reply did to the channel's messages, by their ids."""

    messages: dict[int, Message] = {}  # new or rewritten, and public
    by_channel: set[int] = set()  # those that did not go by the interaction
    stripped: int | None = None  # the tapped message, if its panel's buttons are gone


async def deliver(
    interaction: discord.Interaction,
    envelopes: list[Sealed],
    *,
    applied: bool,
    edit: Edit | None = None,
    hold: Hold | None = None,
) -> Posted:
    """Sends a reply, after the edit of a tap's own message, and returns what it posted.

    Where any of it is lost it says so, or people would make a move twice.
    """
    delivery = _Delivery(interaction, envelopes, applied, hold)
    if envelopes:
        await delivery.run(edit)
    return delivery.posted


class _Delivery(Struct):
    interaction: discord.Interaction
    envelopes: list[Sealed]
    applied: bool
    hold: Hold | None
    told_in_channel: bool = False
    posted: Posted = field(default_factory=Posted)

    @property
    def reach(self) -> Reach:
        return Reach.of(self.interaction)

    async def run(self, edit: Edit | None) -> None:
        shown = edit.instead_of if edit and await self._edit_tapped(edit) else None
        rest = (each for each in self.envelopes if each is not shown)
        arrived = [await self._send(each, *self._ways(each)) for each in rest]
        if not all(arrived):
            await self._report_failure(self._word_of_loss())
        elif self.told_in_channel and not self.interaction.response.is_done():
            await self._report_failure(self._word_of_posting())

    def _ways(self, envelope: Sealed) -> list[Way]:
        """The ways that a message may go, best first. Nothing private ever goes by the channel."""
        first = self.envelopes[0]
        if envelope.message.private:
            return [self._respond if envelope is first else self._whisper]
        if not first.message.private:
            return [self._respond if envelope is first else self._follow_up, self._post_instead]
        # The public half of a secret. A follow-up is tied to a command's options; a tap has none.
        if self.interaction.message is not None:
            return [self._follow_up, self._post]
        return [self._post, self._offer]

    async def _edit_tapped(self, edit: Edit) -> bool:
        """Answers a tap by editing its message. If that fails, the reply goes the usual way."""
        try:
            await self._edit(edit.contents())
        except SEND_ERRORS as error:
            log.warning("A tapped message could not be edited: %s", error)
            return False
        if (tapped := self.interaction.message) is not None:
            if edit.grown is not None:
                self.posted.messages[tapped.id] = edit.grown.message
            elif edit.controls is not None:
                self.posted.stripped = tapped.id
        return True

    async def _edit(self, contents: dict[str, Any]) -> None:
        """Edits the message that was tapped, or the one that stands for a deferred command."""
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**contents)
        else:
            await self.interaction.response.edit_message(**contents)

    async def _send(self, envelope: Sealed, *ways: Way) -> bool:
        for way in ways:
            try:
                if await way(envelope):
                    return True
            except SEND_ERRORS as error:
                code = error.code if isinstance(error, discord.HTTPException) else None
                if code == ALREADY_ANSWERED and not self.applied:
                    return True  # Discord sent the command twice, and a roll must not show twice
                log.warning("A reply could not be sent: %s", error)
        return False

    async def _respond(self, envelope: Sealed) -> bool:
        """Sends a reply's first message. It replaces a private question or board, or a deferral."""
        interaction, private = self.interaction, envelope.message.private
        response, tapped = interaction.response, interaction.message
        asked_privately = tapped is not None and tapped.flags.ephemeral and not tapped.embeds
        route = routes.parse(interaction.custom_id or "")
        stepped = self.applied and isinstance(route, routes.OfTheBoard)
        if asked_privately or stepped or (response.is_done() and tapped is None):
            await self._edit((envelope if private else Sealed(whisper("Done."))).as_edit())
            if private or not await self._follow_up(envelope):
                return private
            if tapped is not None:  # a command's stays, as the only sign of who typed it
                with suppress(*SEND_ERRORS):
                    await interaction.delete_original_response()
            return True
        if response.is_done():
            return await self._follow_up(envelope)
        sent = await response.send_message(**envelope.contents(), ephemeral=private)
        if sent.message_id is not None and not sent.is_ephemeral():
            self.posted.messages[sent.message_id] = envelope.message
        return private or not sent.is_ephemeral()  # as slow mode or AutoMod can make it

    async def _follow_up(self, envelope: Sealed) -> bool:
        if not self.interaction.response.is_done():
            return False
        private, followup = envelope.message.private, self.interaction.followup
        sent = await followup.send(**envelope.contents(), ephemeral=private, wait=True)
        if not sent.flags.ephemeral:
            self.posted.messages[sent.id] = envelope.message
        return private or not sent.flags.ephemeral

    async def _whisper(self, envelope: Sealed) -> bool:
        if self.interaction.response.is_done():
            return await self._follow_up(envelope)
        await self.interaction.response.send_message(**envelope.contents(), ephemeral=True)
        return True

    async def _post(self, envelope: Sealed) -> bool:
        """Posts a plain message, which carries nothing of the command."""
        if not self.reach.may_post:
            return False
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        sent = await channel.send(**envelope.within(self.reach.granted).contents())
        self.posted.messages[sent.id] = envelope.message
        self.posted.by_channel.add(sent.id)
        return True

    async def _offer(self, envelope: Sealed) -> bool:
        """Gives the person a private button that sends a public message."""
        if self.hold is None or not self.interaction.response.is_done():
            return False
        if (route := await self.hold(envelope.message)) is None:
            return False
        button = Control("Tell the channel", route, "primary")
        return await self._follow_up(Sealed(whisper(HELD, button)))

    async def _post_instead(self, envelope: Sealed) -> bool:
        """Posts a message in a reply's stead, saying whose it is."""
        message = self._addressed(self._word_of_posting(), envelope.message)
        posted = await self._post(replace(envelope, message=message))
        self.told_in_channel |= posted
        return posted

    async def _report_failure(self, text: str) -> None:
        """Says what went wrong: privately if it can, or else in the channel if a move was made."""
        told = await self._send(Sealed(Message(content=text, private=True)), self._whisper)
        if self.applied and not (told or self.told_in_channel):
            await self._send(Sealed(self._addressed(text, Message())), self._post)

    def _addressed(self, text: str, message: Message) -> Message:
        user = self.interaction.user.id
        content = f"{mention(user)} {text}\n{message.content}".strip()
        return replace(message, content=content, pings=tuple({user, *message.pings}))

    def _word_of_posting(self) -> str:
        return f"{APPLIED} {POSTED}" if self.applied else POSTED

    def _word_of_loss(self) -> str:
        if self.applied:
            return f"{APPLIED} {LOST}"
        first = self.envelopes[0].message
        only_words = not (first.panels or first.file or first.controls)
        return first.content if only_words else NOT_SHOWN

"""Keeps one live panel in each channel: how a tap edits its message, and which buttons go."""

import logging
from collections import OrderedDict

import discord
from msgspec import Struct

from bot.sending.delivery import SEND_ERRORS, Edit, Posted
from bot.sending.envelope import Sealed
from bot.sending.growing import can_grow, grown
from bot.sending.reach import A_MINUTE, Reach
from bot.sending.rows import Rows
from bot.views import routes
from bot.views.message import Control, Message, Option

log = logging.getLogger(__name__)

CHANNELS_REMEMBERED = 1_000
TOKEN_MINUTES = 14  # of the 15 for which a reply can be edited through its interaction
GROWS_FOR_MINUTES = 10  # after that people have looked away, and an edit would go unseen
REFUSAL_MINUTES = 60

Revision = tuple[int, int]  # when the channel's notes began, and the game's revision


class _Shown(Struct):
    """A public message that holds a panel."""

    id: int
    kept: list[Control]  # its other controls, which outlast the panel
    webhook: discord.Webhook | None = None  # of the interaction that last wrote it
    written: int = 0  # that interaction's id
    message: Message | None = None  # while a tap may add to it
    growing: bool = False


class _Latest(Struct):
    """What is remembered of one channel."""

    revision: Revision = (0, 0)
    live: _Shown | None = None
    refused: tuple[int, int] = (0, 0)  # the permissions and interaction when an edit was forbidden


class Panels:
    """Each channel's live panel. After a restart it knows only the one that is tapped."""

    def __init__(self) -> None:
        self._channels: OrderedDict[int, _Latest] = OrderedDict()

    def edit_for(
        self,
        interaction: discord.Interaction,
        reply: list[Sealed],
        revision: Revision | None,
        *,
        spent: bool,
    ) -> Edit | None:
        """How a tap is to change its own message, if at all.

        `revision` is None for a refusal. `spent` says that the tapped panel has had its use.
        """
        if (tapped := interaction.message) is None:
            return None
        latest = self._channels.get(interaction.channel_id or 0, _Latest())
        live = latest.live if latest.live and latest.live.id == tapped.id else None
        if live and live.growing:
            return None  # another tap's edit is on its way, and nothing must land on top of it
        new = next((each for each in reply if not each.message.private), None)
        fresh = new is not None and _kept(new.message.controls) is not None
        if live and live.message and new and revision and revision >= latest.revision:
            recent = interaction.id - live.written < GROWS_FOR_MINUTES * A_MINUTE
            if recent and spent and (whole := grown(live.message, new)):
                live.growing = True
                return Edit(grown=whole, instead_of=new)
        used = routes.parse(interaction.custom_id or "") if revision else None
        kept = live.kept if live else _kept(_controls_of(tapped))
        if kept is not None and (spent or (fresh and not tapped.flags.ephemeral)):
            return Edit(controls=routes.left_after(used, kept))
        every = _controls_of(tapped)
        if kept is None and (left := routes.left_after(used, every)) != every:
            return Edit(controls=left)
        # A menu sends nothing for a second pick of the same option, until its message is edited.
        return Edit() if "values" in (interaction.data or {}) and tapped.embeds else None

    async def replace(
        self, interaction: discord.Interaction, posted: Posted, revision: Revision, *, over: bool
    ) -> None:
        """Takes the buttons off every panel but the newest, by the game's revision.

        Message ids would not do: a reply with a picture can arrive after a later one without.
        `over` is for a reply that leaves no turn to play.
        """
        if not (posted.messages or posted.stripped or over):
            return
        latest = self._latest(interaction.channel_id or 0)
        if latest.live and latest.live.id == posted.stripped:
            latest.live = None
        new, old = _shown(interaction, posted), []
        if (new or over) and revision >= latest.revision:
            old = [latest.live] if latest.live else []
            tapped = interaction.message
            untouched = tapped and not tapped.flags.ephemeral and tapped.id != posted.stripped
            if tapped and untouched and (kept := _kept(_controls_of(tapped))) is not None:
                old.insert(0, _Shown(tapped.id, kept))
            latest.revision, latest.live = revision, new.pop() if new else None
        if (live := latest.live) and max(posted.messages, default=0) > live.id:
            live.message = None  # the story has gone on below it
        for each in {each.id: each for each in (*old, *new)}.values():
            if live is None or each.id != live.id:
                await _strip(interaction, latest, each)

    def _latest(self, channel: int) -> _Latest:
        latest = self._channels.setdefault(channel, _Latest())
        self._channels.move_to_end(channel)
        while len(self._channels) > CHANNELS_REMEMBERED:
            self._channels.popitem(last=False)
        return latest


def _shown(interaction: discord.Interaction, posted: Posted) -> list[_Shown]:
    """The panels among what a reply posted."""
    return [
        _Shown(
            number,
            kept,
            None if number in posted.by_channel else interaction.followup,
            interaction.id,
            message if can_grow(message) and number not in posted.by_channel else None,
        )
        for number, message in posted.messages.items()
        if (kept := _kept(message.controls)) is not None
    ]


def _kept(controls: list[Control]) -> list[Control] | None:
    """The controls that outlast a message's panel. None if it holds no panel."""
    kept = routes.beside_the_panel(controls)
    return kept if len(kept) < len(controls) else None


def _controls_of(message: discord.Message) -> list[Control]:
    """Reads a message's buttons and menus back from what Discord says of it."""
    components = getattr(message, "components", [])  # unset when Discord leaves the field out
    rows = (each for each in components if isinstance(each, discord.ActionRow))
    controls = []
    for each in (each for row in rows for each in row.children):
        route = (each.custom_id or "").removeprefix(routes.PREFIX)
        if isinstance(each, discord.Button):
            controls.append(Control(each.label or "", route, each.style.name))
        elif isinstance(each, discord.SelectMenu):
            options = [Option(e.label, e.value, e.description or "") for e in each.options]
            controls.append(Control(each.placeholder or "", route, options=options))
    return controls


async def _strip(interaction: discord.Interaction, latest: _Latest, panel: _Shown) -> None:
    """Takes a panel's buttons off, through its interaction if it can: that has no rate limit."""
    view, reach = Rows(panel.kept) if panel.kept else None, Reach.of(interaction)
    granted, when = latest.refused
    refused = granted == reach.granted.value and interaction.id - when < REFUSAL_MINUTES * A_MINUTE
    try:
        if panel.webhook and interaction.id - panel.written < TOKEN_MINUTES * A_MINUTE:
            await panel.webhook.edit_message(panel.id, view=view)
        elif reach.may_post and not refused:
            channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
            await channel.get_partial_message(panel.id).edit(view=view)
    except SEND_ERRORS as error:
        if isinstance(error, discord.Forbidden):  # as in a private thread that the bot is not in
            latest.refused = reach.granted.value, interaction.id
        log.info("An old panel keeps its buttons: %s", error)

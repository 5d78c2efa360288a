"""What a GM can do about a tracker that cannot be posted or pinned."""

import discord

from bot.install import invite_link
from bot.sending import Reach
from bot.store.channels import Pin
from bot.views.message import mention

NO_PINS = (
    "A voice channel's chat has no pins, so the tracker stays up to date where it is, and /status "
    "shows the same. For a pinned one, play in a text channel."
)


def advice(client: discord.Client, reach: Reach, pin: Pin) -> str:
    """What to tell the GM about the tracker: nothing, if all is well."""
    if pin.refused_with is None and (pin.pinned or reach.voice):
        return NO_PINS if reach.voice else ""
    return (
        "I cannot keep a pinned tracker here. Play goes on, and /status shows the same; "
        f"to get it, {_remedy(client, reach, pin)}."
    )


def _remedy(client: discord.Client, reach: Reach, pin: Pin) -> str:
    if not reach.in_server:
        return (
            f"have someone with Manage Server [add me](<{invite_link(client)}>), "
            "since this server has my commands but not me"
        )
    if reach.voice:
        return (
            "play in a text channel; or for one with no pin, which is all that voice chat allows, "
            "grant me View Channel, Connect, Send Messages and Embed Links"
        )
    only_unpinned = pin.message is not None and not pin.pinned
    if reach.private_thread and reach.may_embed and not only_unpinned and client.user is not None:
        return f"add me to this private thread: mention {mention(client.user.id)} in it"
    send = "Send Messages in Threads" if reach.thread else "Send Messages"
    return (
        f"grant me View Channel, {send}, Embed Links, Read Message History and Pin Messages, "
        "and leave room among the channel's pins"
    )

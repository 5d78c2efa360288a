"""What the bot can do in a channel by itself. A reply to an interaction needs none of it."""

import discord
from msgspec import Struct

A_MINUTE = 60_000 << 22  # between two of Discord's ids
_VOICE = (discord.VoiceChannel, discord.StageChannel)


class Reach(Struct, frozen=True):
    """What the bot may do in one channel.

    Checked before each request, since too many refusals get a host blocked.
    """

    granted: discord.Permissions
    in_server: bool  # a server can add the commands without the bot
    thread: bool
    private_thread: bool
    voice: bool

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Reach":
        server = interaction.client.get_guild(interaction.guild_id or 0)
        return cls._in(interaction.channel, interaction.app_permissions, server is not None)

    @classmethod
    def of_channel(cls, channel: discord.abc.GuildChannel | discord.Thread) -> "Reach":
        """The bot's reach between commands, from what the gateway has said."""
        return cls._in(channel, channel.permissions_for(channel.guild.me), in_server=True)

    @classmethod
    def _in(cls, channel: object, granted: discord.Permissions, in_server: bool) -> "Reach":
        thread = channel if type(channel) is discord.Thread else None
        private = thread is not None and thread.is_private()
        return cls(granted, in_server, thread is not None, private, type(channel) in _VOICE)

    @property
    def may_post(self) -> bool:
        granted = self.granted
        may_send = granted.send_messages_in_threads if self.thread else granted.send_messages
        return self.in_server and granted.view_channel and may_send

    @property
    def may_embed(self) -> bool:
        return self.may_post and self.granted.embed_links

    @property
    def may_pin(self) -> bool:
        return self.granted.pin_messages and not self.voice

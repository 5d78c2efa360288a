"""Who is asking, where, and whether they are this channel's GM."""

from typing import Any

import discord
from msgspec import Struct

from rules.refusal import Refusal


class Visitor(Struct, frozen=True):
    """What the rest of the bot needs of an interaction, safe to hand to another thread."""

    id: int
    server: int
    channel: int
    parent: int | None
    roles: frozenset[int]
    manages_server: bool
    stamp: int = 0  # the interaction's id
    people: dict[int, str] = {}  # their name, and any that they gave

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Visitor":
        user, channel = interaction.user, interaction.channel
        if interaction.guild_id is None or channel is None or not isinstance(user, discord.Member):
            raise Refusal("Quarterdeck plays in a server's channels, not in direct messages.")
        permissions = interaction.permissions
        return cls(
            id=user.id,
            server=interaction.guild_id,
            channel=channel.id,
            parent=channel.parent_id if type(channel) is discord.Thread else None,
            roles=role_ids(user),
            manages_server=permissions.manage_guild or permissions.administrator,
            stamp=interaction.id,
            people=_named_in(dict(interaction.data or {})) | {user.id: user.display_name},
        )

    def may_be_gm(self, gm_role: int | None) -> bool:
        return gm_role is None or gm_role in self.roles

    def is_gm(self, gms: list[int], gm_role: int | None) -> bool:
        return self.id in gms and self.may_be_gm(gm_role)


def _named_in(data: dict[str, Any]) -> dict[int, str]:
    """What the server calls each person whom a command's options name."""
    resolved = data.get("resolved", {})
    members = resolved.get("members", {})
    return {
        int(number): members.get(number, {}).get("nick")
        or user.get("global_name")
        or user["username"]
        for number, user in resolved.get("users", {}).items()
    }


def role_ids(member: discord.Member) -> frozenset[int]:
    """A member's roles, as Discord sent them: `Member.roles` leaves out any not yet cached."""
    return frozenset(member._roles)

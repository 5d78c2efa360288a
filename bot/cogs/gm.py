"""/gm: the GM's settings, secrets and records."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.access import role_ids
from bot.cogs.base import GroupCog, options
from bot.cogs.kinds import Anyone, OneOf, Seen, Several, Text
from bot.cogs.pasting import bring
from bot.play import look, play, serve
from bot.services import gm
from rules.characters.rule_sets import RULE_SETS
from rules.commands.campaign.gm import LARGEST_GAME, Changes, behind_the_screen, import_game
from rules.commands.campaign.notes import read_notes, write_note
from rules.commands.turns import by_post

RuleSetName = app_commands.Transform[str, OneOf(RULE_SETS)]


class GMCog(GroupCog, name="gm", description="Run the table"):
    @app_commands.command()
    @options(user="Who joins you behind the screen")
    async def add(self, interaction: discord.Interaction, user: discord.Member) -> None:
        """GM: appoint another GM here. Manage Server can too."""
        roles = role_ids(user)
        await serve(interaction, lambda s: gm.appoint(s, user.id, roles, is_bot=user.bot))

    @app_commands.command()
    @options(user="Who steps down")
    async def remove(self, interaction: discord.Interaction, user: discord.User) -> None:
        """GM: dismiss a GM here. Manage Server can too."""
        await serve(interaction, lambda tx: gm.dismiss(tx, user.id))

    @app_commands.command()
    @options(
        player_dice="Whether players may enter dice that they rolled",
        visibility="How the GM's new creatures are shown",
        rules="How creatures fight: by Serpents and Sewers, Pathfinder 1e or the fifth edition",
        auto="Whether all that no player owns plays its own turns",
        turns="order goes by initiative; sides lets each side act in any order, for play by post",
        role="Manage Server: only this role's holders can be GMs; @everyone lifts it",
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        player_dice: bool | None = None,
        visibility: Seen | None = None,
        role: discord.Role | None = None,
        rules: RuleSetName | None = None,
        auto: bool | None = None,
        turns: Literal["order", "sides"] | None = None,
    ) -> None:
        """GM: see or change this channel's settings."""
        role_id = role.id if role else None
        by_sides = None if turns is None else turns == "sides"
        changes = Changes(visibility=visibility, rules=rules, auto=auto, by_sides=by_sides)
        job = partial(gm.settings, player_dice=player_dice, role=role_id, changes=changes)
        await serve(interaction, job, writes=bool(changes) or {player_dice, role} != {None})

    @app_commands.command()
    @options(name="One card; leave it out for everyone")
    async def view(self, interaction: discord.Interaction, name: Anyone | None = None) -> None:
        """GM: see everything, masked and hidden too, privately."""
        await look(interaction, lambda table: behind_the_screen(table, name))

    @app_commands.command()
    @options(
        text="The note; begin with + to add to it, or write none. Leave it out to read them",
        name="Whom it is about; leave it out for the game as a whole",
    )
    async def note(
        self,
        interaction: discord.Interaction,
        text: Text | None = None,
        name: Several | None = None,
    ) -> None:
        """GM: keep a private note on anything, or read your notes."""
        if text is None:
            await look(interaction, lambda table: read_notes(table, name))
        else:
            await play(interaction, lambda table: write_note(table, text, name))

    @app_commands.command()
    @options(auto="Play their turns for them, ships by their standing orders")
    async def nudge(self, interaction: discord.Interaction, auto: bool = False) -> None:
        """GM: ping the players who are awaited, or play their turns on auto."""
        await (
            play(interaction, by_post.play_for_them) if auto else look(interaction, by_post.nudge)
        )

    @app_commands.command()
    async def export(self, interaction: discord.Interaction) -> None:
        """GM: get this channel's game as a JSON file, privately."""
        await serve(interaction, gm.export, writes=False)

    @app_commands.command(name="import")
    @options(file="A file from /gm export")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        """GM: replace this channel's game with an exported one. It can be undone."""
        await bring(interaction, file, import_game, largest=LARGEST_GAME)

    @app_commands.command()
    async def forget(self, interaction: discord.Interaction) -> None:
        """GM: erase this channel's game, history and log for good. It asks first."""
        await serve(interaction, gm.forget)

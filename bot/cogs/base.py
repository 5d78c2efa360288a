"""What every cog is made of."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.play import Quarterdeck
from rules.commands.enlisting import NewcomerOptions
from rules.core.combatant import Visibility

F = TypeVar("F", bound=Callable[..., Any])

# Options that mean the same wherever they appear.
USUAL = {
    "dice": "Faces rolled at the table, in the order the reply lists its rolls: 14 3 6",
    "ship": "Which ship, if it is not clear",
    "vehicle": "Which vehicle, if it is not clear",
    "owner": "The player who controls it",
    "side": "Whose side it is on; players are on party",
    "count": "How many, numbered",
    "visibility": "open; masked shows words but no figures; hidden shows nothing",
    "aboard": "The ship or vehicle to start on",
}


class Cog(commands.Cog):
    def __init__(self, bot: Quarterdeck) -> None:
        self.bot = bot
        super().__init__()


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands are subcommands of its name."""


def options(**descriptions: str) -> Callable[[F], F]:
    """Describes every option, and names `hit_die` hit-die and `class_` class."""

    def decorate(callback: F) -> F:
        names = list(inspect.signature(callback).parameters)[2:]
        described = {name: descriptions.get(name) or USUAL[name] for name in names}
        shown = {name: name.rstrip("_").replace("_", "-") for name in names if "_" in name}
        return app_commands.describe(**described)(app_commands.rename(**shown)(callback))

    return decorate


def terms(
    owner: discord.User | None, side: str | None, count: int, visibility: Visibility | None
) -> NewcomerOptions:
    return NewcomerOptions(
        owner=owner.id if owner else None, side=side, count=count, visibility=visibility
    )

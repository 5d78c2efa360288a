"""Buttons and selects. A custom id says all that one does, so they work after a restart."""

from functools import partial
from typing import Any

import discord

from bot.cogs.base import Cog
from bot.desk import office, undoing
from bot.play import play, serve
from bot.play.jobs import confirmed, move_job
from bot.sending import ROUTE_PREFIX
from bot.views.message import whisper
from rules.actions import buttons, encounters, places, sample, stations


class Clicks(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        route = data["custom_id"].removeprefix(ROUTE_PREFIX)
        choice = next(iter(data.get("values", [])), None)
        match route.split(":"):
            case ["turn", token, label] if label in tuple(buttons.Button):
                button = buttons.Button(label)
                await play(
                    interaction, lambda t: buttons.press(t, token, button, choice), then=route
                )
            case ["claim", number]:
                await play(interaction, lambda table: sample.claim(table, int(number)))
            case ["join", first, last]:
                await play(interaction, lambda t: places.join_newcomers(t, int(first), int(last)))
            case ["crew", *numbers]:
                await play(interaction, lambda t: stations.apply_split(t, *map(int, numbers)))
            case ["end", clear, revision]:
                end = move_job(lambda t: encounters.end(t, clear=clear == "1", confirmed=True))
                await serve(interaction, confirmed(int(revision), end))
            case ["undo", steps, revision]:
                undo = partial(undoing.undo, steps=int(steps), confirmed=True)
                await serve(interaction, confirmed(int(revision), undo))
            case ["forget", revision]:
                await self._forget(interaction, int(revision))
            case ["cancel"]:
                await serve(interaction, lambda _: [whisper("Nothing was changed.")], writes=False)
            case _:
                stale = whisper("That button is from an older Quarterdeck: use its slash command.")
                await serve(interaction, lambda _: [stale], writes=False)

    async def _forget(self, interaction: discord.Interaction, revision: int) -> None:
        await serve(interaction, confirmed(revision, partial(office.forget, confirmed=True)))
        sitting = interaction.extras.get("sitting")
        if sitting is not None and sitting.erased:
            await self.bot.tracker.forget(sitting.channel)

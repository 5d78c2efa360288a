"""Buttons and selects, by their routes."""

from functools import partial
from typing import Any

import discord

from bot.cogs.base import Cog
from bot.cogs.forms import FORMS, use_form
from bot.cogs.pasting import BOX
from bot.play import announcing, look, serve, taps
from bot.play.jobs import confirmed, move_job
from bot.play.transaction import Job
from bot.services import gm, library, log, start, undo, voyage
from bot.views import manual, routes
from bot.views.message import whisper
from rules.commands import general, setting_up
from rules.commands.campaign import prizes
from rules.commands.campaign.gm import choose_rules
from rules.commands.samples import sample
from rules.commands.ships import crew
from rules.commands.ships.ship import take_post
from rules.commands.table import Command
from rules.commands.turns import buttons, by_post, encounter, lineup, timing
from rules.commands.voyage import choosing, setting_out
from rules.encounter.turns.passing import TurnId
from rules.ships.crew import Stations

OUTDATED = "That button is from an older Quarterdeck: /status has this turn's."


class Buttons(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (custom_id := interaction.custom_id) is None or custom_id.startswith(BOX):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        route = routes.parse(custom_id)
        if route is None or isinstance(route, routes.Cancel):
            answer = whisper("Nothing was changed." if route else OUTDATED)
            await serve(interaction, lambda _: [answer], writes=False)
            return
        choice = next(iter(data.get("values", [])), "")
        if type(route) in FORMS:
            await use_form(interaction, route)
        elif isinstance(route, routes.BoardButton):
            await serve(interaction, partial(start.take_step, route=route, choice=choice))
        elif isinstance(route, routes.SwitchRules):
            await serve(interaction, self.bot.imports.after_switching(route.stamp, route.rules))
        elif isinstance(route, routes.ReadAbout):
            page = manual.page(self.bot.tree, choice)
            await serve(interaction, lambda _: [page], writes=False)
        elif (command := _look(route, choice)) is not None:
            await look(interaction, command)
        elif isinstance(route, routes.Details):
            rolls = partial(log.details, stamp=route.stamp, until=route.until)
            await serve(interaction, rolls, writes=False)
        elif isinstance(route, routes.ReadLog):
            await serve(interaction, voyage.read_log, writes=False)
        else:
            await serve(interaction, taps.guarded(interaction, route, _job(route, choice)))


def _look(route: routes.Route, choice: str) -> Command | None:
    """The command of a button that changes nothing. None for any other."""
    match route:
        case routes.OpenPanel(number, turn, entry):
            wanted = TurnId(number, turn, int(choice) if choice.isdecimal() else entry)
            return lambda table: buttons.open_panel(table, wanted)
        case routes.Nudge():
            return by_post.nudge
        case routes.ShowCard():
            return lambda table: buttons.show_card(table, choice)
    return None


def _move(route: routes.Route, choice: str) -> Command | None:  # noqa: C901 - a table
    """The command of a button that simply makes a move. None for any other."""
    match route:
        case routes.Surrender(number, turn, entry, key):
            return lambda table: buttons.press(table, TurnId(number, turn, entry), key)
        case routes.SettleSide(key, partys):
            return lambda table: buttons.settle_side(table, key, partys=partys)
        case routes.SettleRules(rules):
            return lambda table: choose_rules(table, rules)
        case routes.PlayAgain():
            return sample.play_again
        case routes.AnotherSample(kind):
            return lambda table: sample.play_again(table, kind)
        case routes.Claim(key):
            return lambda table: sample.claim(table, key)
        case routes.PickPost(key):
            return lambda table: take_post(table, key, choice)
        case routes.Join(first, last):
            return lambda table: lineup.join_newcomers(table, first, last)
        case routes.ApplySplit(ship, situation, bail, fire, guns, plug):
            return lambda t: crew.apply_split(t, ship, situation, Stations(bail, fire, guns, plug))
        case routes.PlayOn():
            return timing.play_on
        case routes.SaveShip(key):
            return lambda table: crew.save_ship(table, key)
        case routes.Salvage(key):
            return lambda table: prizes.salvage(table, key)
        case routes.CloseFight():
            return encounter.close_fight
    return None


def _job(route: routes.Route, choice: str) -> Job:  # noqa: C901 - a table
    """The job of any button that changes something."""
    if (command := _move(route, choice)) is not None:
        return move_job(command)
    match route:
        case routes.Press(number, turn, entry) | routes.Choose(number, turn, entry):
            key = route.key if isinstance(route, routes.Press) else choice
            tap = partial(buttons.press, turn=TurnId(number, turn, entry), key=key, ask_first=True)
            return move_job(tap, then=lambda _: routes.Surrender(number, turn, entry, key))
        case routes.Steer() | routes.SteerBy():
            key = route.key if isinstance(route, routes.Steer) else choice
            steer = move_job(partial(choosing.press, taps=route.taps, key=key))
            return partial(taps.spend_panel, job=steer)
        case routes.TakeBack():
            return undo.take_back
        case routes.Announce(stamp):
            return partial(announcing.announce, stamp=stamp)
        case routes.Replace(key, entry_name):
            return partial(library.replace, key=key, entry=entry_name)
        case routes.Undo(steps, revision):
            return confirmed(revision, partial(undo.undo, steps=steps, confirmed=True))
        case routes.Forget(revision):
            return confirmed(revision, partial(gm.forget, confirmed=True))
        case routes.EndEncounter(clear, revision):
            command = partial(encounter.end, clear=clear, confirmed=True)
        case routes.EndVoyage(revision):
            command = partial(setting_out.end, confirmed=True)
        case routes.Remove(revision, name):
            command = partial(general.remove, name=name, confirmed=True)
        case routes.SureToTakeOut(revision, key):
            command = partial(setting_up.take_out, key=key, confirmed=True)
        case _:
            raise ValueError(f"no job for {route}")
    return confirmed(revision, move_job(command))

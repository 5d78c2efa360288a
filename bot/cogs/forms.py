"""The routes that open a form, and the way from a submitted form to its move."""

from typing import Any

import discord

from bot.cogs.pasting import LARGEST_STAT_BLOCK, text_of
from bot.play import Transaction, taps
from bot.play.dispatch import answer, overtaking, transact
from bot.play.forms import FormJobs, open_form
from bot.sending.modals import answers_in
from bot.services import guests, joining, start_forms
from bot.views import routes
from bot.views.message import Message

FORMS: dict[type, FormJobs[Any]] = {
    routes.ShipForm: FormJobs(start_forms.ship_form, start_forms.launch),
    routes.FoeForm: FormJobs(start_forms.foe_form, start_forms.add_foes),
    routes.SceneForm: FormJobs(start_forms.scene_form, start_forms.set_the_scene),
    routes.PartyForm: FormJobs(start_forms.party_form, start_forms.bring_the_party),
    routes.JoinForm: FormJobs(joining.join_form, joining.join),
    routes.SheetForm: FormJobs(joining.sheet_form, joining.make_a_character),
    routes.TotalsForm: FormJobs(guests.totals_form, guests.give_totals),
    routes.CrewForm: FormJobs(start_forms.crew_form, start_forms.add_a_crew),
}


async def use_form(interaction: discord.Interaction, route: routes.Route) -> None:
    """Opens a route's form for a tap, or makes its move for the answers."""
    jobs, custom_id = FORMS[type(route)], interaction.custom_id or ""
    if interaction.type is discord.InteractionType.component:
        draw = taps.guarded(interaction, route, lambda tx: jobs.draw(tx, route))
        await open_form(interaction, draw, custom_id)
        return
    answers, files = answers_in(interaction)

    async def work() -> tuple[list[Message], Transaction]:
        texts = {key: await text_of(file, LARGEST_STAT_BLOCK) for key, file in files.items()}

        def submit(tx: Transaction) -> list[Message]:
            tx.shows_options = False
            return jobs.submit(tx, route, answers | texts)

        job = taps.guarded(interaction, route, submit)
        return await transact(interaction, overtaking(job), writes=True)

    await answer(interaction, work, writes=True)

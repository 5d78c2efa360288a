"""Takes an interaction from arrival to reply: transaction first, and the reply after the commit."""

import asyncio
import logging
import sqlite3
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from random import Random
from typing import Any, TypeVar, cast

import discord
from discord.ext import commands
from sqlite_utils import Database

from bot.access import Visitor
from bot.odds_process import OddsProcess
from bot.play import announcing, taps
from bot.play.lessons import teach
from bot.play.switching import WaitingImports
from bot.play.transaction import Job, Transaction
from bot.sending import SEND_ERRORS, Panels, Posted, Reach, Sealed, deliver, seal
from bot.sending.modals import typed_in
from bot.settings import HostSettings
from bot.store import channels
from bot.store.turns import Turns
from bot.store.workers import Store
from bot.tracker import Tracker
from bot.views import routes
from bot.views.forms import with_what_was_typed
from bot.views.message import Control, Message, mention, whisper
from bot.views.people import with_names
from bot.views.turn import among_gms
from rules.commands.table import OtherRules, Vacancy
from rules.refusal import Refusal

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5  # of Discord's 3, before we ask for more time
LAST_REPLIES_SECONDS = 10
INTERACTIONS_REMEMBERED = 30

CANCEL = Control("Cancel", "cancel")

T = TypeVar("T")
Work = Callable[[], Awaitable[tuple[list[Message], Transaction | None]]]


class Quarterdeck(commands.AutoShardedBot):
    """The services that commands use. `bot.app` puts them together."""

    settings: HostSettings
    store: Store
    turns: Turns
    tracker: Tracker
    panels: Panels
    odds: OddsProcess
    imports: WaitingImports
    random: Random
    serving: set[asyncio.Task[Any]]

    stopping: bool = False

    @property
    def busy(self) -> list[asyncio.Task[Any]]:
        """The tasks that are answering a command or updating a tracker."""
        return [*self.serving, *self.tracker.busy]

    async def finish_serving(self) -> None:
        """Lets the commands under way be answered, and refuses new ones, before the bot stops."""
        self.stopping = True
        if self.serving:
            await asyncio.wait(self.serving, timeout=LAST_REPLIES_SECONDS)


class Question(Refusal):
    """What a command asks before it goes on.

    Nothing is saved until the person answers with one of these controls.
    """

    def __init__(self, question: str, *controls: Control) -> None:
        super().__init__(question)
        self.controls = controls


class _AlreadyApplied(Exception):
    """Discord delivered the same interaction again."""


def bot_of(interaction: discord.Interaction) -> Quarterdeck:
    return cast(Quarterdeck, interaction.client)


async def serve(interaction: discord.Interaction, job: Job, *, writes: bool = True) -> None:
    """Runs a job on the channel's data, and sends its reply."""
    work = partial(transact, interaction, overtaking(job) if writes else job, writes=writes)
    await answer(interaction, work, writes=writes, reads=True)


def overtaking(job: Job) -> Job:
    """Wraps a job that writes, so that a panel in its reply puts older ones out of date."""

    def run(tx: Transaction) -> list[Message]:
        taps.overtake(tx, messages := job(tx))
        return messages

    return run


async def transact(
    interaction: discord.Interaction, job: Callable[[Transaction], T], *, writes: bool
) -> tuple[T, Transaction]:
    """Runs a job on the channel's data. A refusal is an exception, so nothing is saved.

    One that needs a GM, where there is none, is run again with its caller as GM. One that needs
    other rules is kept, for the button that switches to them.
    """
    bot, visitor = bot_of(interaction), Visitor.of(interaction)
    if bot.stopping:
        raise Refusal("The bot is restarting, so nothing was changed: try again in a moment.")
    clicked = interaction.message.id if interaction.message else None

    def work(db: Database, *, writes: bool, appoints: bool = False) -> tuple[T, Transaction]:
        tx = Transaction.open(db, visitor, bot.random)
        notes = tx.channel.notes
        if writes and interaction.id in notes.answered:
            raise _AlreadyApplied
        if clicked is not None and clicked < notes.since:
            raise Refusal("That button belongs to a game that has been erased.")
        if appoints:
            tx.appoint_if_vacant()
        result = job(tx)
        if writes:
            announcing.forget_undone(tx)
            notes.since = notes.since or interaction.id
            notes.answered = [*notes.answered[1 - INTERACTIONS_REMEMBERED :], interaction.id]
            tx.save(bot.settings.server_megabytes)
        return result, tx

    run = bot.store.write if writes else bot.store.read
    try:
        try:
            return await run(partial(work, writes=writes), visitor.channel)
        except Vacancy:
            return await bot.store.write(partial(work, writes=True, appoints=True), visitor.channel)
    except OtherRules as asked:
        bot.imports.keep(interaction.id, cast(Job, job))
        switch = routes.SwitchRules(interaction.id, asked.rules)
        yes = Control(f"Switch to {asked.rules} and import", str(switch), "primary")
        raise Question(str(asked), yes, CANCEL) from None


async def answer(
    interaction: discord.Interaction, work: Work, *, writes: bool, reads: bool = False
) -> None:
    """Sends what the work gives. If it fails, the person is told whether their move was applied.

    Work that writes or reads the game waits for its channel's turn, downloads and pictures too.
    """

    async def prepare() -> tuple[list[Sealed], Transaction | None]:
        async with AsyncExitStack() as held:
            try:
                if writes or reads:
                    await held.enter_async_context(bot.turns.take(interaction.channel_id or 0))
                messages, tx = await work()
            except _AlreadyApplied:
                return [], None
            except Exception as error:
                fresh = error.fresh if isinstance(error, taps.Overtaken) else []
                lost = {} if isinstance(error, Question) else typed_in(interaction)
                messages, tx = [with_what_was_typed(apology(error), lost), *fresh], None
                traceback.clear_frames(error.__traceback__)  # or a refused file stays in memory
            if tx is not None:
                notes = tx.channel.notes
                if tx.appointed and not tx.erased:
                    _tell_all(messages, f"{mention(tx.visitor.id)} is now this channel's GM.")
                if notes.people.keys() <= {*notes.gms}:
                    among_gms(messages)
                tx.taught = teach(messages, notes, tx.visitor.id)
                messages = [with_names(e, notes.people) for e in taps.stamped(messages, notes.taps)]
            return [await seal(message) for message in messages], tx

    bot = bot_of(interaction)
    if (this := asyncio.current_task()) is not None:
        bot.serving.add(this)
        this.add_done_callback(bot.serving.discard)
    async with _deferring_if_slow(interaction):
        envelopes, tx = await prepare()
    spent = tx is not None and bool(tx.overtakes or tx.overtakes_all)
    edit = bot.panels.edit_for(interaction, envelopes, tx.revision if tx else None, spent=spent)
    hold = partial(_hold, bot, tx) if tx else None
    applied = writes and tx is not None
    posted = await deliver(interaction, envelopes, applied=applied, edit=edit, hold=hold)
    if tx is not None:
        await _follow_up(interaction, tx, posted, writes=writes)


@asynccontextmanager
async def _deferring_if_slow(interaction: discord.Interaction) -> AsyncIterator[None]:
    """Asks Discord for more time if what is within takes too long."""

    async def defer() -> None:
        # A command privately, since a private follow-up to a public defer would be shown to all.
        # A tap as an edit to come, which leaves its follow-ups free.
        with suppress(*SEND_ERRORS):
            await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)

    loop, asked = asyncio.get_running_loop(), []
    timer = loop.call_later(PATIENCE_SECONDS, lambda: asked.append(loop.create_task(defer())))
    try:
        yield
    finally:
        timer.cancel()
        for each in asked:
            await each


def _tell_all(messages: list[Message], news: str) -> None:
    """Adds news for the channel to a reply, even when the rest of it is private."""
    if public := next((message for message in messages if not message.private), None):
        public.content = f"{news}\n{public.content}".strip()
    else:
        messages.append(Message(content=news))


async def _hold(bot: Quarterdeck, tx: Transaction, message: Message) -> str | None:
    """Keeps a message for a tap to send, and gives that tap's route."""
    with suppress(sqlite3.Error):
        keep = partial(announcing.hold, tx=tx, message=message)
        return str(await bot.store.write(keep, tx.visitor.channel))
    return None


async def _follow_up(
    interaction: discord.Interaction, tx: Transaction, posted: Posted, *, writes: bool
) -> None:
    """Does what can wait until the reply is out: the tracker, old panels and lessons."""
    bot = bot_of(interaction)
    if tx.erased:
        await bot.tracker.forget(tx.channel, Reach.of(interaction))
    elif writes or tx.checks_tracker:
        bot.tracker.mark(interaction, tx.channel, gm=tx.gm, force=not writes)
    await bot.panels.replace(interaction, posted, tx.revision, over=tx.leaves_no_turn or tx.erased)
    if tx.taught:
        note = partial(channels.save_taught, channel=tx.visitor.channel, keys=tx.taught)
        with suppress(sqlite3.Error):  # at worst it is explained again
            await bot.store.write(note, tx.visitor.channel)


def apology(error: Exception) -> Message:
    if isinstance(error, Refusal):
        return whisper(str(error), *(error.controls if isinstance(error, Question) else ()))
    log.error("A command failed", exc_info=error)
    if isinstance(error, sqlite3.Error):
        cause = f"the bot's database failed ({error}): try again, or tell its host"
    else:
        cause = "the bot hit an error of its own: its host's log has the details"
    return whisper(f"Nothing was changed, because {cause}.")

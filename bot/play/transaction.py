"""One command's hold on one channel's data: its game, its notes and its history."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from bot.access import Visitor
from bot.play.recap import recap_for
from bot.play.replays import frame_of, with_replay
from bot.store import channels, history, sizes
from bot.store.channels import Address, Channel
from bot.views.by_post import gist_of
from bot.views.fitting import clip
from bot.views.message import Message, plain, whisper
from bot.views.records import unseen_message
from bot.views.replies import reply
from bot.views.story import headline, story_lines
from rules import bounds, document
from rules.budget import Budget
from rules.commands.perform import Result, look, perform
from rules.commands.table import Caller, Command, Table
from rules.core.events import Paragraph
from rules.core.referee import Referee
from rules.dice import Dice, parse_faces
from rules.encounter.scenes.current import scene_of
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.overview import see_own_turn
from rules.sight.report import Report, befell_the_hidden, gives_a_secret_away, report, withheld
from rules.sight.story import SeenParagraph, holds_a_secret, refusing_discreetly, tell

LONGEST_LOG_ENTRY = 200_000  # a fleet on standing orders plays its whole round in one move
LONGEST_TITLE = 150
MOST_UNTOLD, LONGEST_UNTOLD = 10, 1_000


class Transaction(Struct):
    db: Database
    visitor: Visitor
    channel: Channel
    random: Random
    server_bytes: int  # that were stored when it opened
    moves: list[tuple[str, history.UndoStep, history.LogEntry]] = []
    taught: list[str] = []  # the explanations in its reply
    erased: bool = False
    appointed: bool = False  # its caller has just become GM
    leaves_no_turn: bool = False  # so the last panel's buttons are to go
    overtakes: set[int] = set()  # the entry and the person, for a tap
    overtakes_all: bool = False  # no older panel is to count
    shows_options: bool = True  # Discord does those of a command, but not a form's answers
    checks_tracker: bool = False  # though it changes nothing, as /status does

    @classmethod
    def open(cls, db: Database, visitor: Visitor, random: Random) -> "Transaction":
        address = Address(visitor.server, visitor.channel, visitor.parent)
        channel = channels.load(db, address)
        channel.notes.meet(visitor.people)
        return cls(db, visitor, channel, random, sizes.of_server(db, visitor.server))

    @property
    def revision(self) -> tuple[int, int]:
        """Sorts the states of a channel's game, even across /gm forget."""
        return self.channel.notes.since, self.channel.notes.revision

    @property
    def gm(self) -> bool:
        return self.visitor.is_gm(self.channel.notes.gms, self.channel.gm_role)

    @property
    def audience(self) -> Audience:
        """The audience of a private reply to this person."""
        return Audience.GM if self.gm else Audience.CHANNEL

    @property
    def caller(self) -> Caller:
        gms, why_not = self.channel.notes.gms, ""
        could_be_gm = not gms and self.visitor.may_be_gm(self.channel.gm_role)
        if could_be_gm:
            why_not = ": /start makes you GM"
        elif not gms or self.visitor.id in gms:
            why_not = ", and you lack the GM role that Manage Server set with /gm settings"
        return Caller(self.visitor.id, self.gm, why_not, could_be_gm)

    def require_gm(self, to_do: str) -> None:
        self.caller.require_gm(to_do)

    def table(self, dice: str | None = None) -> Table:
        notes = self.channel.notes
        faces = parse_faces(dice or "")
        game, no_faces = document.load(self.channel.document), ""
        if faces and not (self.gm or notes.player_dice or self.caller.could_be_gm):
            unless = self.caller.why_not or ", until they use /gm settings player-dice:true"
            no_faces = f"Only the GM can enter dice{unless}."
            # The player of a guest may always give that guest's totals.
            if not game.guests_of(self.caller.id):
                raise Refusal(no_faces)
        budget = Budget.for_command(len(self.channel.document))
        return Table(
            game=game,
            caller=self.caller,
            ref=Referee(Dice(self.random, faces, budget, no_faces)),
            last_id=notes.last_id,
            encounters=notes.encounters,
            player_dice=notes.player_dice,
        )

    def appoint_if_vacant(self) -> None:
        """Makes this person GM, if there is none and they may be."""
        if self.caller.could_be_gm:
            self.channel.notes.gms, self.appointed = [self.visitor.id], True

    def look(self, command: Command, dice: str | None = None) -> list[Message]:
        """Runs a command that changes nothing."""
        with refusing_discreetly(self.audience):
            result = look(table := self.table(dice), command)
        notes = self.channel.notes
        self.checks_tracker = result.show.order and not result.show.private
        waiting = [text for move, text in notes.untold.items() if move <= notes.move and self.gm]
        news = [unseen_message(waiting)] if waiting else []
        if result.show.own_panel:
            return self._own_panel(table)
        return self._recapped(result, self._answer(result, report(result, Audience.CHANNEL))) + news

    def move(self, command: Command, dice: str | None = None) -> list[Message]:
        """Runs a command as one step of the history."""
        table, channel, notes = self.table(dice), self.channel, self.channel.notes
        encounter = table.game.encounter
        this_round = encounter.round if encounter else 0
        with refusing_discreetly(self.audience):
            result = perform(table, command)
        bounds.require_within(table.game, channel.document)
        public = report(result, Audience.CHANNEL)
        if (now := table.game.encounter) is not None and now is not encounter:
            encounter, this_round = now, 1
        notes.last_id, notes.encounters = table.last_id, table.encounters
        notes.player_dice = table.player_dice
        notes.revision += 1
        self.leaves_no_turn = result.decided or not scene_of(table.game).is_on
        self.overtakes_all |= result.decided
        fight, paragraphs = encounter.number if encounter else 0, table.ref.paragraphs
        public = with_replay(public, self.db, channel, fight)
        user, told = self.visitor.id, public
        if (midway := result.midway) is not None:
            own, paragraphs = paragraphs[: midway.told], paragraphs[midway.told :]
            first = Report(ended_round=public.ended_round, in_full=(*tell(own, Audience.CHANNEL),))
            self._record(midway.game, user, (fight, this_round), first, own)
            user, this_round = history.THE_BOT, midway.round
            told = replace(public, ended_round=None, in_full=public.in_full[len(first.in_full) :])
        gist = gist_of(public.paragraphs) if fight else None
        self._record(document.dump(table.game), user, (fight, this_round), told, paragraphs, gist)
        messages = self._recapped(result, self._answer(result, public, self.visitor.stamp))
        if result.show.own_panel and not (result.new_turn or result.decided):
            messages += self._own_panel(table)
        return messages + self._news_of_the_hidden(result)

    def _own_panel(self, table: Table) -> list[Message]:
        turn = see_own_turn(table, self.audience)
        return [reply(Report(turn=turn), private=True)] if turn else []

    def _recapped(self, result: Result, messages: list[Message]) -> list[Message]:
        """Adds a recap for those pinged who have been away. A ping with no move always has one."""
        last = self.channel.notes.move - len(self.moves)
        always = result.game.settings.by_sides or not self.moves
        for message in messages:
            if away := [each for each in message.pings if each != self.visitor.id]:
                now = self.visitor.stamp
                if recap := recap_for(self.db, self.channel, away, last, now, always=always):
                    message.panels.insert(0, recap)
        return messages

    def _record(
        self,
        game: str,
        user: int,
        when: tuple[int, int],
        told: Report,
        paragraphs: list[Paragraph],
        gist: str | None = None,
    ) -> None:
        """Records one step of the history, which ends with the game like this."""
        channel = self.channel
        before, channel.document = channel.document, game
        channel.notes.move += 1
        public = whole = _written(told, told.in_full)
        if any(map(holds_a_secret, paragraphs)):
            whole = _written(told, tell(paragraphs, Audience.GM))
        move = history.UndoStep(channel.notes.move, user, public[0], whole[0])
        entry = history.LogEntry(
            *when, public[1], whole[1], self.visitor.stamp, frame_of(told), gist
        )
        self.moves.append((before, move, entry))

    def _answer(self, result: Result, public: Report, stamp: int | None = None) -> list[Message]:
        """Makes a result's messages, for the channel and for the one who asked.

        Discord shows a public reply's options, so a command that holds a secret is private.
        """
        private = result.show.private
        if private or (self.gm and self.shows_options and gives_a_secret_away(result)):
            whole = report(result, self.audience)
            first = whisper("Done.") if whole.empty else reply(whole, private=True, stamp=stamp)
            news = replace(public, cards=(), asides=(), newcomers=(), usual_rules="")
            return [first] if private or news.empty else [first, reply(news, stamp=stamp)]
        rest = withheld(result, public) if self.gm else Report()
        if public.empty:
            return [reply(rest, private=True) if not rest.empty else whisper("Done.")]
        first = reply(public, stamp=stamp)
        return [first] if rest.empty else [first, reply(rest, private=True)]

    def _news_of_the_hidden(self, result: Result) -> list[Message]:
        """Tells a GM what befell hidden things, or keeps it for them.

        Only the one who asks can be answered privately, so it waits for the GM's next move.
        """
        notes = self.channel.notes
        notes.untold = {move: text for move, text in notes.untold.items() if move < notes.move}
        if self.gm:
            news, notes.untold = list(notes.untold.values()), {}
            return [unseen_message(news)] if news else []
        if harm := befell_the_hidden(result):
            kept = list(notes.untold.items())[1 - MOST_UNTOLD :]
            told = clip(_text(Report(), harm), LONGEST_UNTOLD)
            notes.untold = dict([*kept, (notes.move, told)])
        return []

    def save(self, server_megabytes: int) -> None:
        """Saves the channel. A full server takes only what makes it, or this game, smaller."""
        if self.erased:
            return
        channels.save(self.db, self.channel)
        for before, move, entry in self.moves:
            history.record(self.db, self.channel, before, move, entry)
        if not any(len(self.channel.document) < len(before) for before, _, _ in self.moves):
            sizes.require_room(self.db, self.visitor.server, self.server_bytes, server_megabytes)


def _written(told: Report, paragraphs: Sequence[SeenParagraph]) -> tuple[str, str]:
    return _title(told, paragraphs), _text(told, paragraphs)


def _title(told: Report, paragraphs: Sequence[SeenParagraph]) -> str:
    """What /undo calls the move."""
    headlines = (headline(paragraph) for paragraph in paragraphs)
    if told.turn and told.new_turn and (told.ended_round or not paragraphs):
        return f"The turn passes to {told.turn.place.name}"
    return clip(next(filter(None, headlines), ""), LONGEST_TITLE)


def _text(told: Report, paragraphs: Sequence[SeenParagraph]) -> str:
    lines = [line.text for line in story_lines(paragraphs)]
    if told.ended_round and lines:
        lines.insert(0, f"*End of round {told.ended_round}*")
    if told.ending:
        lines.append(f"**{plain(told.ending.headline)}**")
    return clip("\n".join(lines), LONGEST_LOG_ENTRY)


Job = Callable[[Transaction], list[Message]]

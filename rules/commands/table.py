"""What every command is handed, and what it hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.conditions import has_readied
from rules.core.bands import Band
from rules.core.record import Id
from rules.core.referee import Referee
from rules.core.words import Fact, barred, fact, figure, say
from rules.encounter.turns import order
from rules.game import Encounter, Fighter, Game
from rules.moves.cost import STRICT, Limits
from rules.moves.move import Move
from rules.moves.ships import duties
from rules.refusal import Refusal


class Vacancy(Refusal):
    """A GM's command, where there is no GM and its caller could be it. It is run again as GM."""


class OtherRules(Refusal):
    """Refuses a creature that is for other rules, to someone who could switch to them."""

    def __init__(self, reason: str, rules: str) -> None:
        super().__init__(reason)
        self.rules = rules


class Caller(Struct, frozen=True):
    id: int
    gm: bool
    why_not: str = ""  # the end of a refusal, for someone who might expect to be GM
    could_be_gm: bool = False  # the channel has none, and they may take the place

    def require_gm(self, to_do: str) -> None:
        if not self.gm:
            kind = Vacancy if self.could_be_gm else Refusal
            raise kind(f"Only the GM can {to_do}{self.why_not}.")

    def take_any_vacancy(self) -> None:
        """Makes the caller GM where there is none, for what a player may do but seldom would."""
        if self.could_be_gm:
            self.require_gm("do that")


class Show(Struct, kw_only=True):
    """What a command asks for besides the telling of its events."""

    cards: list[Id] = []
    outlooks: list[Id] = []  # ships whose water to forecast
    newcomers: list[Id] = []  # who could now join the order
    claimable: list[Id] = []
    claimed: Id | None = None  # by the caller, just now
    order: bool = False
    turn: bool = False
    ping: bool = False  # the turn is not new, but its player is
    quiet_turn: bool = False  # a turn has come, but its panel waits until someone asks
    own_panel: bool = False  # in a side's turn or a masked one: the caller's moves, for them alone
    chase: bool = False
    voyage: bool = False  # its panel, unless there is an encounter
    sea_chart: bool = False
    ended_round: int | None = None  # when all there is to tell happened between rounds
    private: bool = False  # nothing in the reply is for the channel
    gm_first: bool = False  # the command is a secret, whomever it names
    play_on: bool = False  # those on standing orders are to play, though no turn has passed
    the_gms: bool = False  # and so is all that no player speaks for


@dataclass
class TypedLimits(Limits):
    """The limits on a typed command: looser than on a button, and looser still for the GM."""

    gm: bool
    ref: Referee
    by_post: bool = False

    def bar(self, about: Fighter, reason: str, *values: object) -> None:
        if not self.gm:
            super().bar(about, reason, *values)
        self.ref.aside(about, "Overridden by the GM: {}.", figure(about, say(reason, *values)))

    def discourage(self, about: Fighter, reason: str, *values: object) -> None:
        """Lets a doubtful move pass, except for a player by post, where no table is watching."""
        if self.by_post and not self.gm:
            self.bar(about, reason, *values)


@dataclass
class Table:
    game: Game
    caller: Caller
    ref: Referee
    # These three are kept beside the game and never undone; so no number is used twice.
    last_id: Id = 0
    encounters: int = 0
    player_dice: bool = False
    typed: bool = True  # not a button
    options: list[Fact] = field(default_factory=list)  # what reading the command would give away

    @property
    def limits(self) -> Limits:
        return TypedLimits(self.caller.gm, self.ref, self.by_post) if self.typed else STRICT

    @property
    def by_post(self) -> bool:
        return self.game.settings.by_sides and self.game.encounter is not None

    def new_id(self) -> Id:
        self.last_id += 1
        return self.last_id

    def new_encounter(self, opening: Band) -> Encounter:
        self.encounters += 1
        return Encounter(number=self.encounters, opening_range=opening)

    def require_gm(self, to_do: str) -> None:
        self.caller.require_gm(to_do)

    def make(self, move: Move) -> None:
        move.require(self.game, self.limits)
        self.play(move)

    def play(self, move: Move) -> None:
        """Plays a move that has been allowed.

        People post out of order, so acting out of turn is only noted, unless turns go by sides.
        """
        game, entry, actors = self.game, order.current(self.game), move.whose_turn(self.game)
        readied = any(isinstance(each, Character) and has_readied(each) for each in actors)
        if entry and actors and not (readied or any(order.has_the_turn(game, e) for e in actors)):
            if self.by_post and not self.caller.gm:
                raise barred("{} is not awaited now: wait for your side's next turn.", actors[0])
            self.ref.aside(
                actors[0], "Out of turn: it is {}'s turn.", order.entry_name(game, entry)
            )
        duties.take_the_officers_action(game, move)
        move.carry_out(game, self.ref)

    def options_name(self, *fighters: Fighter) -> None:
        """Notes that the command's options name these. Naming the hidden makes it private."""
        self.options += [fact("name", each) for each in fighters]
        self.ref.names_the_hidden |= self.caller.gm and any(each.hidden for each in fighters)

    def options_hold_figures(self, *fighters: Fighter) -> None:
        """Notes that the command's options hold figures of these, which may be secret."""
        self.options_name(*fighters)
        self.options += [figure(each, "figures") for each in fighters]


Command = Callable[[Table], Show | None]


class Unsure(Exception):
    """The question that a command asks first. Nothing is saved until it is run again, confirmed."""

    def __init__(self, question: str, answer: str) -> None:
        super().__init__(question)
        self.question, self.answer = question, answer

"""What happened, as data. Text here is plain: views do the Markdown.

`sight` masks the figures of a Check, Damage or Change by their subjects, and a sentence by its
values. No code reads the English back: what it must know is an enum or a flag.
"""

from enum import Enum, Flag, StrEnum, auto
from fractions import Fraction

from msgspec import Struct

from rules.core.blows import Harm
from rules.core.combatant import Who
from rules.core.words import SILENCE, Sentence
from rules.dice import Modifier, Roll


class Verdict(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    HIT = "hit"
    MISS = "miss"
    CRITICAL = "critical hit"
    NOT_CRITICAL = "not critical"
    WINS = "wins"
    BEATEN = "beaten"
    HOLDS = "it holds"
    BREAKS = "it breaks"
    SHREDS = "it shreds"
    CATCHES = "alight"
    DOES_NOT_CATCH = "it does not catch"
    SPREADS = "spreads"
    STAYS = "stays"
    OUT = "out"
    STILL_BURNING = "still burning"
    STILL_LEAKING = "still leaking"
    HELPS = "it helps"
    NO_HELP = "no help"


class News(Flag):
    """What kind of news an outcome is, for those who colour it or sum it up."""

    PLAIN = 0
    ALARMING = auto()
    PASSING = auto()  # a later one of these overtakes it, as Foundering does Crippled
    FLAMES = auto()  # a fire that moves or goes out
    OF_A_PART = auto()  # it is told of a part of its subject: `hole at C2`
    SLIGHT = auto()  # an outcome that a summary leaves out
    MUST_TELL = auto()  # a note that a summary keeps, such as a figure for a guest's player


class Person(Struct, frozen=True):
    """A Discord user, whom a view shows by name."""

    id: int


class Goal(Struct, frozen=True):
    """The number to meet: `DC 15`, `AC 17`."""

    called: str
    number: int
    modifiers: tuple[Modifier, ...] = ()  # already counted in the number
    owner: Who | None = None  # whose figure it is, if anyone's


class Check(Struct):
    """Any roll but damage. An opposed check is two of these."""

    who: Who | None
    label: str
    roll: Roll
    goal: Goal | None = None
    verdict: Verdict | None = None
    reading: str = ""  # what the total comes to, where it is not a verdict: `toward port`
    must_tell: bool = False  # a summary keeps it


class Swing(Struct, frozen=True):
    """One attack and whether it hit, for tallies. Its rolls are told by other events."""

    who: Who
    at: Who
    hit: bool


class Damage(Struct):
    who: Who
    harm: Harm
    dealer: Who | None
    part: str
    scale: Fraction
    less: Modifier  # hardness or DR
    taken: int
    hp: tuple[int, int] | None = None  # left, and when whole
    adds_up: bool = True  # not where it only decides a tear or a fall: totals leave it out


class Change(Struct, frozen=True):
    """A change in a figure, from old to new."""

    who: Who | None
    label: str
    old: str | Person
    new: str | Person
    overt: bool = False  # anyone could see it, even on something masked
    wounds: bool = False  # it is hit points, which blows change too
    slight: bool = False  # the words say enough, so a summary leaves it out
    loss: bool = False  # no words tell of it, so every summary keeps it


class State(Struct, frozen=True):
    """An outcome, for the headline: `Crippled`, or `fire spreads to` at `C3`.

    States that differ only in `where` are told as one: `fire spreads to C3 and D2`.
    """

    who: Who
    what: Sentence
    where: str | Who = ""
    news: News = News.PLAIN


class Note(Struct, frozen=True):
    who: Who | None
    text: Sentence
    news: News = News.PLAIN


Event = Check | Swing | Damage | Change | State | Note


class Span(Enum):
    """What a summary covers, which decides how it is summed up."""

    TURN = auto()  # played on auto: one line for whoever played it
    BLOWS = auto()  # a volley, a group's attack or an area: a heading, and what each victim took
    UPKEEP = auto()  # what came with the passing of a turn: a line for each whom it changed
    ROUND = auto()  # the same, between rounds


class Summary(Struct, eq=False):
    """Paragraphs that a reply sums up. The log, and the Details button, have them in full."""

    span: Span
    actors: tuple[Who, ...] = ()
    why: Sentence = SILENCE  # the autopilot's reason
    round: int = 0  # the one that it ends
    at_sea: bool = False  # its targets are ships and monsters, each of which is an `it`


class Told(Enum):
    """Whether a paragraph is told in a summary, in the full account, or in both."""

    ALWAYS = auto()
    IN_FULL = auto()  # a step on the way, such as a tack: a summary has it only if it did harm
    IN_BRIEF = auto()  # it stands in a summary for several steps


class Paragraph(Struct):
    """One paragraph of a reply: a title, its outcomes, then the arithmetic in order."""

    title: Sentence
    who: Who | None = None  # whom it is about; events of anyone else are told with their name
    events: list[Event] = []
    quiet: bool = False  # not worth telling unless something happens in it
    summary: Summary | None = None
    told: Told = Told.ALWAYS


def has_entered_dice(event: Event) -> bool:
    if not isinstance(event, Check | Damage):
        return False
    roll = event.roll if isinstance(event, Check) else event.harm.roll
    return any(throw.entered for throw in roll.throws)

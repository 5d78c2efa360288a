"""What happened, as data. Text here is plain: views do the Markdown.

Figures belong in a Check, Damage, Change or a Note marked `figures`, which `sight` can mask.
Any other Note, and any State, is shown to all who can see its subject, so it holds words alone.
"""

from fractions import Fraction

from msgspec import Struct

from rules.core.blows import Harm
from rules.core.combatant import Who
from rules.dice import Modifier, Roll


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
    verdict: str = ""


class Damage(Struct):
    who: Who
    harm: Harm
    dealer: Who | None
    part: str
    scale: Fraction
    less: Modifier  # hardness or DR
    taken: int
    hp: tuple[int, int] | None = None  # left, and when whole


class Change(Struct, frozen=True):
    """A figure, old → new."""

    who: Who | None
    label: str
    old: str | Person
    new: str | Person
    overt: bool = False  # anyone could see it, even on something masked


class State(Struct, frozen=True):
    """An outcome, for the headline: `Crippled`, or `fire spreads to` at `C3`.

    States that differ only in `where` are told as one: `fire spreads to C3 and D2`.
    """

    who: Who
    what: str
    where: str = ""


class Note(Struct, frozen=True):
    who: Who | None
    text: str
    figures: bool = False


Event = Check | Damage | Change | State | Note


class Passage(Struct):
    """One paragraph of a reply: a title, its outcomes, then the arithmetic in order."""

    title: str
    who: Who | None = None  # whom it is about; events of anyone else are told with their name
    others: tuple[Who, ...] = ()  # anyone else that the title names
    events: list[Event] = []
    quiet: bool = False  # not worth telling unless something happens in it

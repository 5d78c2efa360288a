"""Events, as an audience may hear them."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from rules.core.blows import WHOLE, Energy
from rules.core.events import Change, Check, Damage, Event, Note, Passage, Person, State
from rules.dice import Modifier, Roll
from rules.sight.audience import Audience


class SeenCheck(Struct, frozen=True, kw_only=True):
    name: str  # blank where the paragraph makes it plain
    label: str
    roll: Roll | None
    against: str = ""
    goal: int | None = None
    goal_parts: tuple[Modifier, ...] = ()
    verdict: str = ""


class SeenDamage(Struct, frozen=True, kw_only=True):
    name: str
    part: str
    energy: Energy | None
    roll: Roll | None
    amount: int
    scale: Fraction = WHOLE
    less: Modifier | None = None
    taken: int | None = None
    hp: tuple[int, int] | None = None


class SeenChange(Struct, frozen=True):
    name: str
    label: str
    old: str | Person
    new: str | Person


class Outcome(Struct, frozen=True):
    name: str
    what: str
    where: str


Line = SeenCheck | SeenDamage | SeenChange | str


class Paragraph(Struct, frozen=True):
    title: str
    outcomes: tuple[Outcome, ...]
    lines: tuple[Line, ...]
    names_only: bool = False  # its title is just who it is about


def tell(passages: list[Passage], audience: Audience) -> list[Paragraph]:
    return list(filter(None, (paragraph(passage, audience) for passage in passages)))


def remarks(notes: list[Note], audience: Audience) -> list[str]:
    return list(dict.fromkeys(note.text for note in notes if _hears(note, audience)))


def paragraph(passage: Passage, audience: Audience) -> Paragraph | None:
    """A title that names someone hidden is dropped, but what happened to the others is told."""
    about, title, quiet = passage.who, passage.title, passage.quiet
    named = {who.id for who in (about, *passage.others) if who and len(passage.others) <= 2}
    if not all(map(audience.sees, (about, *passage.others))):
        about = about if audience.sees(about) else None
        title, quiet, named = about.name if about else "", True, {about.id} if about else set()
        if about and any(isinstance(e, Damage) and e.who.id == about.id for e in passage.events):
            title += " is hit"
    events = [event for event in passage.events if audience.sees(event.who)]
    rollers: dict[str, set[int]] = {}
    for event in events:
        if isinstance(event, Check) and event.who:
            rollers.setdefault(event.label, set()).add(event.who.id)

    def name_for(event: Event) -> str:
        if event.who is None:
            return ""
        if isinstance(event, Check):
            plain = event.who.id in named and len(rollers[event.label]) == 1 and about is not None
        else:
            plain = about is not None and event.who.id == about.id
        return "" if plain else event.who.name

    outcomes = tuple(Outcome(name_for(e), e.what, e.where) for e in events if isinstance(e, State))
    lines = tuple(filter(None, (_line(event, name_for(event), audience) for event in events)))
    if not (outcomes or lines or (title and not quiet)):
        return None
    return Paragraph(title, outcomes, lines, about is not None and title == about.name)


def _line(event: Event, name: str, audience: Audience) -> Line | None:
    match event:
        case Check():
            return _check(event, name, audience)
        case Damage():
            return _damage(event, name, audience)
        case Change() if event.overt or audience.knows(event.who):
            return SeenChange(name, event.label, event.old, event.new)
        case Note() if _hears(event, audience):
            return event.text
    return None


def _check(check: Check, name: str, audience: Audience) -> SeenCheck | None:
    """A masked roll keeps only its verdict, since even totals would give its bonus away."""
    if not audience.knows(check.who):
        told = check.verdict and check.label not in {"Attack", "Defense"}
        return (
            SeenCheck(name=name, label=check.label, roll=None, verdict=check.verdict)
            if told
            else None
        )
    goal = check.goal if check.goal and audience.knows(check.goal.owner) else None
    return SeenCheck(
        name=name,
        label=check.label,
        roll=check.roll,
        against=goal.called if goal else "",
        goal=goal.number if goal else None,
        goal_parts=goal.modifiers if goal else (),
        verdict=check.verdict,
    )


def _damage(damage: Damage, name: str, audience: Audience) -> SeenDamage | None:
    """The dice are the dealer's secret, and what is taken off them is the victim's."""
    harm = damage.harm
    roll = harm.roll if audience.knows(damage.dealer) else None
    seen = SeenDamage(
        name=name, part=damage.part, energy=harm.energy, roll=roll, amount=harm.amount
    )
    if not audience.knows(damage.who):
        return seen if roll else None
    return replace(seen, scale=damage.scale, less=damage.less, taken=damage.taken, hp=damage.hp)


def _hears(note: Note, audience: Audience) -> bool:
    return audience.knows(note.who) if note.figures else audience.sees(note.who)

"""Events, as an audience may hear them."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from rules.core.blows import WHOLE
from rules.core.combatant import HIDDEN, OPEN, Visibility, Who
from rules.core.events import (
    Change,
    Check,
    Damage,
    Event,
    News,
    Note,
    Paragraph,
    Person,
    State,
    Swing,
    Told,
    Verdict,
)
from rules.core.words import Barred, Sentence, say
from rules.dice import Modifier, Roll, Throw
from rules.refusal import Refusal, capital
from rules.sight.audience import Audience

MOST_IN_A_TITLE = 3  # past that, a roll needs its roller's name


class SeenCheck(Struct, frozen=True, kw_only=True):
    name: str  # blank where the paragraph makes it plain
    label: str
    roll: Roll | None
    against: str = ""
    goal: int | None = None
    goal_parts: tuple[Modifier, ...] = ()
    verdict: str = ""
    must_tell: bool = False


class SeenDamage(Struct, frozen=True, kw_only=True):
    name: str
    part: str
    kind: str  # fire, nonlethal; none for a plain blow
    roll: Roll | None
    amount: int
    scale: Fraction = WHOLE
    less: Modifier | None = None
    taken: int | None = None
    hp: tuple[int, int] | None = None
    adds_up: bool = True


class SeenChange(Struct, frozen=True):
    name: str
    label: str
    old: str | Person
    new: str | Person
    slight: bool = False
    loss: bool = False


class SeenState(Struct, frozen=True):
    name: str
    what: str
    where: str
    news: News


Line = SeenCheck | SeenDamage | SeenChange | str


class SeenParagraph(Struct, frozen=True):
    title: str
    outcomes: tuple[SeenState, ...]
    lines: tuple[Line, ...]
    names_only: bool = False  # its title is just who it is about
    about: str = ""  # whom a blank name stands for
    names: tuple[str, ...] = ()  # all whom its title names
    swings: tuple[tuple[str, str, bool], ...] = ()  # by whom, at whom, and whether it hit
    must_tell: tuple[str, ...] = ()  # those of its notes that no summary may leave out
    masked: bool = False  # it tells of someone whose figures are kept from this audience

    @property
    def words(self) -> list[str]:
        return [line for line in self.lines if isinstance(line, str)]

    @property
    def entered(self) -> bool:
        """Whether any of its dice were rolled at the table."""
        rolls = (e.roll for e in self.lines if isinstance(e, SeenCheck | SeenDamage) and e.roll)
        return any(map(_is_entered, (throw for roll in rolls for throw in roll.throws)))


Heard = list[tuple[Paragraph, SeenParagraph | None]]


def hear(paragraphs: list[Paragraph], audience: Audience) -> Heard:
    """Each paragraph with what an audience hears of it, to tell in full or to sum up."""
    return [(each, see_paragraph(each, audience)) for each in paragraphs]


def in_full(heard: Heard) -> list[SeenParagraph]:
    return [seen for each, seen in heard if seen and each.told is not Told.IN_BRIEF]


def tell(paragraphs: list[Paragraph], audience: Audience) -> list[SeenParagraph]:
    """Tells paragraphs to an audience in full, with every roll that it may know."""
    return in_full(hear(paragraphs, audience))


def remarks(notes: list[Note], audience: Audience) -> list[str]:
    heard = (note.text.told_to(audience) for note in notes if audience.sees(note.who))
    return list(dict.fromkeys(filter(None, heard)))


@contextmanager
def refusing_discreetly(audience: Audience) -> Iterator[None]:
    """Takes the names of the hidden out of any refusal, unless it is for the GM."""
    try:
        yield
    except Barred as barred:
        text = barred.sentence.told_to(audience, unseen="something unseen") or ""
        raise Refusal(text if text == str(barred) else capital(text)) from None


def see_paragraph(paragraph: Paragraph, audience: Audience) -> SeenParagraph | None:
    """Tells one paragraph. A title that holds a secret is dropped, but the rest is told."""
    if not (paragraph.events or (paragraph.title and not paragraph.quiet)):
        return None
    about = paragraph.who if audience.sees(paragraph.who) else None
    events = [event for event in paragraph.events if audience.sees(event.who)]
    sentence, quiet = paragraph.title, paragraph.quiet
    if (title := sentence.told_to(audience)) is None:
        struck = any(isinstance(e, Damage) and about and e.who.id == about.id for e in events)
        sentence, quiet = say("{} is hit" if struck else "{}", about or ""), True
        title = str(sentence)
    subjects = {e.id: e.name for e in (about, *sentence.subjects()) if e and audience.sees(e)}
    named = subjects if about and len(subjects) <= MOST_IN_A_TITLE else {}
    rollers: dict[str, set[int]] = {}
    for event in events:
        if type(event) is Check and event.who:
            rollers.setdefault(event.label, set()).add(event.who.id)

    def name_for(event: Event) -> str:
        if event.who is None:
            return ""
        if type(event) is Check:
            plain = event.who.id in named and len(rollers[event.label]) == 1
        else:
            plain = about is not None and event.who.id == about.id
        return "" if plain else event.who.name

    states = [_outcome(e, name_for(e), audience) for e in events if type(e) is State]
    outcomes = tuple(filter(None, states))
    lines = tuple(filter(None, [_line(event, name_for(event), audience) for event in events]))
    if not (outcomes or lines or (title and not quiet)):
        return None
    swings = (e for e in events if type(e) is Swing and audience.sees(e.at))
    notes = (e for e in events if type(e) is Note and News.MUST_TELL in e.news)
    rolled_for = (each for event in events for each in _rolled_for(event))
    return SeenParagraph(
        title,
        outcomes,
        lines,
        names_only=about is not None and title == about.name,
        about=about.name if about else "",
        names=tuple(subjects.values()),
        swings=tuple((each.who.name, each.at.name, each.hit) for each in swings),
        masked=any(not audience.knows(e) and audience.sees(e) for e in rolled_for),
        must_tell=tuple(filter(None, (each.text.told_to(audience) for each in notes))),
    )


def holds_a_secret(paragraph: Paragraph) -> bool:
    return bool(_visibilities(paragraph) - {OPEN})


def names_the_hidden(paragraph: Paragraph) -> bool:
    return HIDDEN in _visibilities(paragraph)


def _visibilities(paragraph: Paragraph) -> set[Visibility]:
    """How well the players know each of those who are in it."""
    everyone = [paragraph.who, *paragraph.title.subjects()]
    for event in paragraph.events:
        everyone += event.who, *_rolled_for(event)
        if type(event) is Note:
            everyone += event.text.subjects()
        elif type(event) is State:
            everyone += Sentence("", (event.what, event.where)).subjects()
    return {each.visibility for each in everyone if each}


def _rolled_for(event: Event) -> tuple[Who | None, ...]:
    """All whose figures are in it, if it is a roll or a change."""
    if type(event) is Check:
        return event.who, event.goal.owner if event.goal else None
    if type(event) is Damage:
        return event.who, event.dealer
    return (event.who,) if type(event) is Change else ()


def _is_entered(throw: Throw) -> bool:
    return bool(throw.entered) or any(map(_is_entered, throw.inner))


def _outcome(state: State, name: str, audience: Audience) -> SeenState | None:
    what, where = state.what.told_to(audience), say("{}", state.where).told_to(audience)
    return None if what is None or where is None else SeenState(name, what, where, state.news)


def _line(event: Event, name: str, audience: Audience) -> Line | None:
    if type(event) is Check:
        return _check(event, name, audience)
    if type(event) is Damage:
        return _damage(event, name, audience)
    if type(event) is Change and (event.overt or audience.knows(event.who)):
        return SeenChange(name, event.label, event.old, event.new, event.slight, event.loss)
    return event.text.told_to(audience) if type(event) is Note else None


def _check(check: Check, name: str, audience: Audience) -> SeenCheck | None:
    """Tells a roll. A masked one keeps only its verdict, since a total would show its bonus."""
    if not audience.knows(check.who):
        in_the_title = check.verdict in (Verdict.HIT, Verdict.MISS) or not (name or check.label)
        if check.verdict is None or in_the_title:
            return None
        return SeenCheck(
            name=name,
            label=check.label,
            roll=None,
            verdict=check.verdict,
            must_tell=check.must_tell,
        )
    goal = check.goal if check.goal and audience.knows(check.goal.owner) else None
    return SeenCheck(
        name=name,
        label=check.label,
        roll=check.roll,
        against=goal.called if goal else "",
        goal=goal.number if goal else None,
        goal_parts=goal.modifiers if goal else (),
        verdict=check.verdict or check.reading,
        must_tell=check.must_tell,
    )


def _damage(damage: Damage, name: str, audience: Audience) -> SeenDamage | None:
    """Tells damage. The dice are the dealer's secret, and what comes off them the victim's."""
    harm = damage.harm
    roll = harm.roll if audience.knows(damage.dealer) else None
    kind = harm.energy or harm.special or ""
    seen = SeenDamage(
        name=name,
        part=damage.part,
        kind=kind,
        roll=roll,
        amount=harm.amount,
        adds_up=damage.adds_up,
    )
    if not audience.knows(damage.who):
        return seen if roll else None
    return replace(seen, scale=damage.scale, less=damage.less, taken=damage.taken, hp=damage.hp)

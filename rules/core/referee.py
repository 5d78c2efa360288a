"""Rolls the dice and writes down what happens, so that a reply lists every roll in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from rules.budget import EVENT, PARAGRAPH
from rules.core.blows import WHOLE, Blow, Harm
from rules.core.combatant import Combatant, Status, Visibility, Who
from rules.core.events import (
    Change,
    Check,
    Damage,
    Event,
    Goal,
    News,
    Note,
    Paragraph,
    Person,
    Span,
    State,
    Summary,
    Told,
    Verdict,
)
from rules.core.hits import hits
from rules.core.words import SILENCE, Sentence, figure, say
from rules.dice import D20, Dice, Expression, Modifier

NOTHING = Modifier(0)
DIRE = {Status.FOUNDERING, Status.SUNK, Status.DYING, Status.DEAD, Status.WRECKED}


class Referee:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.paragraphs: list[Paragraph] = []
        self.asides: list[Note] = []
        self.names_the_hidden = False  # the command does, so its entered dice may be theirs
        self._summary: Summary | None = None

    @property
    def events(self) -> list[Event]:
        return [event for paragraph in self.paragraphs for event in paragraph.events]

    @property
    def is_summing_up(self) -> bool:
        return self._summary is not None

    def begin(
        self,
        about: Combatant | None = None,
        template: str = "",
        *values: object,
        quiet: bool = False,
    ) -> Paragraph:
        """Opens a paragraph. One whose title depends on the dice gets it afterwards."""
        self.dice.budget.spend(PARAGRAPH)
        self.dice.screened = self._is_screened(about)
        title = say(template, *values) if template else SILENCE
        self.paragraphs.append(Paragraph(title, _who(about), quiet=quiet, summary=self._summary))
        return self.paragraphs[-1]

    @contextmanager
    def summing_up(self, span: Span, *actors: Combatant) -> Iterator[Summary]:
        """Groups the paragraphs begun in it into one summary, or into any that is open."""
        outer = self._summary
        if outer is None or span is Span.ROUND:
            self._summary = Summary(span, tuple(each.who for each in actors))
        try:
            assert self._summary is not None
            yield self._summary
        finally:
            self._summary = outer

    def heads(self, summary: Summary) -> None:
        """Takes the paragraph that is open into a summary, as its heading."""
        if self.paragraphs and self.paragraphs[-1].summary is None:
            self.paragraphs[-1].summary = summary

    def explain(self, template: str, *values: object) -> None:
        """Gives the reason for the turn that is being played. Of a group's, the first stands."""
        if self._summary is not None and not self._summary.why:
            self._summary.why = say(template, *values)

    def in_brief(self, about: Combatant, template: str, *values: object) -> Paragraph:
        """Opens the paragraph that a summary shows in place of steps told only in full."""
        paragraph = self.begin(about, template, *values)
        paragraph.told = Told.IN_BRIEF
        return paragraph

    def turn_to(self, subject: Combatant, *, quiet: bool = False) -> Paragraph:
        """Opens a paragraph that is headed by a name alone."""
        return self.begin(subject, "{}", subject, quiet=quiet)

    def record(self, event: Event) -> None:
        self.dice.budget.spend(EVENT)
        if not self.paragraphs:
            self.begin()
        self.paragraphs[-1].events.append(event)

    def roll(
        self, by: Combatant | Who | None, label: str, *modifiers: Modifier, dice: Expression = D20
    ) -> Check:
        """Makes and records a roll with nothing to meet yet. The caller may judge it."""
        was = self.dice.screened
        self.dice.screened = self._is_screened(by) if by else was
        check = Check(_who(by), label, self.dice.roll(dice, *modifiers))
        self.dice.screened = was
        self.record(check)
        return check

    def _is_screened(self, subject: Combatant | Who | None) -> bool:
        """Whether the bot rolls for this one itself: a missing die would give the hidden away."""
        hidden = subject is not None and subject.visibility is Visibility.HIDDEN
        return hidden and not self.names_the_hidden

    def check(
        self,
        by: Combatant | Who,
        label: str,
        dc: int | Goal,
        *modifiers: Modifier,
        verdicts: tuple[Verdict, Verdict] = (Verdict.SUCCESS, Verdict.FAILURE),
        save: bool = False,
        dice: Expression = D20,
    ) -> bool:
        """Rolls d20 against a DC. Only on a `save` do a natural 1 and 20 decide it."""
        check = self.roll(by, label, *modifiers, dice=dice)
        goal = dc if isinstance(dc, Goal) else Goal("DC", dc)
        return self.judge(check, goal, verdicts, naturals=save)

    def judge(
        self,
        check: Check,
        goal: Goal,
        verdicts: tuple[Verdict, Verdict] = (Verdict.SUCCESS, Verdict.FAILURE),
        *,
        naturals: bool = True,
    ) -> bool:
        """Gives a roll its goal and verdict: by the hit rule, or else by its total alone."""
        natural = check.roll.natural if naturals else 0
        passed = hits(natural, check.roll.total, goal.number)
        check.goal, check.verdict = goal, verdicts[0] if passed else verdicts[1]
        return passed

    def margin(self, by: Combatant, label: str, dc: int, *modifiers: Modifier) -> int:
        """Makes a check, and returns by how much it beat the DC: 0 or more is a success."""
        check = self.roll(by, label, *modifiers)
        self.judge(check, Goal("DC", dc), naturals=False)
        return check.roll.total - dc

    def damage(
        self,
        to: Combatant,
        blow: Blow,
        harm: Harm,
        *,
        part: str = "",
        scale: Fraction = WHOLE,
        less: Modifier = NOTHING,
    ) -> Damage:
        """Scales a harm and subtracts hardness or DR. The caller applies `taken` and sets `hp`."""
        taken = max(0, harm.amount * scale.numerator // scale.denominator - less.value)
        damage = Damage(to.who, harm, blow.dealer, part, scale, less, taken)
        self.record(damage)
        return damage

    def state(
        self,
        of: Combatant,
        what: str | Sentence,
        where: str | Combatant = "",
        news: News = News.PLAIN,
    ) -> None:
        """Records an outcome, for the paragraph's headline."""
        words = Sentence(what) if isinstance(what, str) else what
        self.record(State(of.who, words, where if isinstance(where, str) else where.who, news))

    def ended(self, of: Combatant, name: str, *, noun: bool) -> None:
        """Records a condition's end: `no longer prone`, or of a noun `bless ends`."""
        if noun:
            self.state(of, say("{} ends", name))
        else:
            self.state(of, "no longer", name)

    def status(self, of: Combatant, status: Status, if_sound: str = "") -> None:
        """Records the rules' word for the state that it has come to."""
        alarm = News.ALARMING if status in DIRE else News.PLAIN
        self.state(of, status or if_sound, news=News.PASSING | alarm)

    def change(
        self,
        of: Combatant | None,
        label: str,
        old: object,
        new: object,
        *,
        overt: bool = False,
        wounds: bool = False,
        slight: bool = False,
        loss: bool = False,
    ) -> None:
        if old != new:
            before, after = (each if isinstance(each, Person) else str(each) for each in (old, new))
            self.record(Change(_who(of), label, before, after, overt, wounds, slight, loss))

    def note(
        self, about: Combatant | None, template: str, *values: object, news: News = News.PLAIN
    ) -> None:
        self.record(Note(_who(about), say(template, *values), news))

    def note_in(self, paragraph: Paragraph, about: Combatant, template: str) -> None:
        """Adds a note under an earlier heading, for what is known only afterwards."""
        self.dice.budget.spend(EVENT)
        paragraph.events.append(Note(about.who, say(template, about)))

    def confide(self, about: Combatant, template: str, *values: object) -> None:
        """Adds a note that is all a secret of its subject, if that is masked."""
        self.note(about, "{}", figure(about, say(template, *values)))

    def aside(self, about: Combatant | None, template: str, *values: object) -> None:
        """Adds a remark for the foot of the reply."""
        if (note := Note(_who(about), say(template, *values))) not in self.asides:
            self.asides.append(note)


def _who(subject: Combatant | Who | None) -> Who | None:
    return subject.who if isinstance(subject, Combatant) else subject

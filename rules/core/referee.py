"""Rolls the dice and writes down what happens, so that a reply lists every roll in order."""

from fractions import Fraction

from rules.core.blows import WHOLE, Blow, Harm
from rules.core.combatant import Combatant, Who
from rules.core.events import Change, Check, Damage, Event, Goal, Note, Passage, Person, State
from rules.dice import D20, Dice, Expression, Modifier

NOTHING = Modifier(0)


class Referee:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.passages: list[Passage] = []

    @property
    def events(self) -> list[Event]:
        return [event for passage in self.passages for event in passage.events]

    def begin(
        self, title: str, about: Combatant | None = None, *others: Combatant, quiet: bool = False
    ) -> Passage:
        """Opens a paragraph. Name everyone whom the title mentions, so that secrets hold."""
        named = tuple(other.who for other in others)
        self.passages.append(Passage(title, _who(about), named, quiet=quiet))
        return self.passages[-1]

    def record(self, event: Event) -> None:
        if not self.passages:
            self.begin("", quiet=True)
        self.passages[-1].events.append(event)

    def roll(
        self, by: Combatant | Who | None, label: str, *modifiers: Modifier, dice: Expression = D20
    ) -> Check:
        """A roll with nothing to meet yet. The caller may set its goal and verdict."""
        check = Check(_who(by), label, self.dice.roll(dice, *modifiers))
        self.record(check)
        return check

    def check(
        self,
        by: Combatant | Who,
        label: str,
        dc: int | Goal,
        *modifiers: Modifier,
        verdicts: tuple[str, str] = ("success", "failure"),
        save: bool = False,
    ) -> bool:
        """d20 against a DC. Only on a `save` do a natural 1 and 20 decide it."""
        check = self.roll(by, label, *modifiers)
        check.goal = dc if isinstance(dc, Goal) else Goal("DC", dc)
        passed = check.roll.total >= check.goal.number
        if save and check.roll.natural in {1, 20}:
            passed = check.roll.natural == 20
        check.verdict = verdicts[0] if passed else verdicts[1]
        return passed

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

    def state(self, of: Combatant, what: str, where: str = "") -> None:
        self.record(State(of.who, what, where))

    def change(
        self, of: Combatant | None, label: str, old: object, new: object, *, overt: bool = False
    ) -> None:
        before, after = (each if isinstance(each, Person) else str(each) for each in (old, new))
        if before != after:
            self.record(Change(_who(of), label, before, after, overt))

    def note(self, about: Combatant | None, text: str) -> None:
        self.record(Note(_who(about), text))

    def figure(self, of: Combatant, text: str) -> None:
        """A note that players do not see if its subject is masked."""
        self.record(Note(of.who, text, figures=True))


def _who(subject: Combatant | Who | None) -> Who | None:
    return subject.who if isinstance(subject, Combatant) else subject

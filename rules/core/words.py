"""Sentences that keep their combatants and figures as values, so that secrets can be kept.

`say("{} rams {}", ship, other)` is put into words only for a listener, who hears nothing of a
sentence that names someone hidden. `{is|are}` agrees with the last list of names before it.

`{it}`, `{its}`, `{itself}` and the like stand for the sentence's first combatant, who need not be
named in it: `say("{It} {is|are} prone.", mira)` is "They are prone."
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from rules.core.combatant import Combatant, Visibility, Who
from rules.refusal import Refusal, listed

# Each pronoun's slot, with its word for a thing and for a person.
_PRONOUNS = {
    "it": ("it", "they"),
    "It": ("It", "They"),
    "its": ("its", "their"),
    "Its": ("Its", "Their"),
    "them": ("it", "them"),
    "itself": ("itself", "themselves"),
}


class Listener(Protocol):
    def sees(self, subject: Who) -> bool:
        """Whether it may know that this exists."""

    def knows(self, subject: Who) -> bool:
        """Whether it may know this one's figures."""


class Names(Struct, frozen=True):
    """A list of combatants, told as `Mira, Pike and 3 more`. A listener hears those it sees."""

    who: tuple[Who, ...]
    most: int


class Fact(Struct, frozen=True):
    """Something that would give these combatants away without naming them."""

    value: object
    of: tuple[Who, ...]
    is_figure: bool = False  # and so a secret of the masked too
    otherwise: str | None = None  # what to say in its place, if the rest can still be said

    def is_told_to(self, listener: Listener) -> bool:
        return all(map(listener.knows if self.is_figure else listener.sees, self.of))


class Clause(Struct, frozen=True):
    """A sentence in parts, so that a summary can say it of several, or of `it`."""

    subject: str
    does: str  # `closes on`
    do: str  # `close on`, where the template gives a plural; or else the same
    target: str = ""  # the name that it ends with


class Sentence(Struct, frozen=True):
    template: str
    values: tuple[object, ...] = ()

    def __str__(self) -> str:
        """All of it, as the GM hears it."""
        return self.told_to(None) or ""

    def __bool__(self) -> bool:
        return bool(self.template)

    def told_to(
        self,
        listener: Listener | None,
        unseen: str | None = None,
        *,
        many: bool = False,
        about: Who | None = None,
    ) -> str | None:
        """Puts it into words, or gives None if it holds a secret. `unseen` stands in for one."""
        if not self.values:
            return self.template
        text, values = [], iter(self.values)
        for literal, slot in _pieces(self.template):
            text.append(literal)
            if slot == "":
                value = next(values)
                word = value if type(value) is str else _word(value, listener, unseen)
                if word is None and unseen is None:
                    return None
                text.append(word if word is not None else unseen or "")
                many = len(_seen(value, listener)) > 1 if type(value) is Names else many
            elif slot in _PRONOUNS:
                if not (subject := about or next(self.subjects(), None)) or (
                    listener and not listener.sees(subject) and unseen is None
                ):
                    return None
                many |= subject.person
                text.append(_PRONOUNS[slot][many])
            elif slot:
                text.append(slot.split("|")[many])
        return "".join(text)

    def as_clause(self, listener: Listener) -> Clause | None:
        """Takes it apart, if it opens with one name and holds no secret."""
        if not (self.template.startswith("{} ") and (subject := _one(self.values[0], listener))):
            return None
        template, values, target = self.template[3:], self.values[1:], ""
        if template.endswith(" {}") and (target := _one(values[-1], listener)):
            template, values = template[:-3], values[:-1]
        rest = Sentence("{}" + template, ("", *values))
        about = next(self.subjects())
        does, do = (rest.told_to(listener, many=many, about=about) for many in (False, True))
        return Clause(subject, does, do, target) if does and do else None

    def subjects(self) -> Iterator[Who]:
        """Everyone whom it names, or is about."""
        for value in self.values:
            if type(value) is Who:
                yield value
            elif type(value) is Names:
                yield from value.who
            elif type(value) is Fact:
                yield from value.of
            elif type(value) is Sentence:
                yield from value.subjects()


class Barred(Refusal):
    """A refusal that names combatants, of whom the one who is refused may not know."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.sentence = sentence


SILENCE = Sentence("")


def say(template: str, *values: object) -> Sentence:
    return Sentence(template, tuple([v.who if isinstance(v, Combatant) else v for v in values]))


def barred(template: str, *values: object) -> Barred:
    return Barred(say(template, *values))


def names(combatants: Iterable[Combatant | Who], most: int = 3) -> Names:
    return Names(tuple(map(who_is, combatants)), most)


def figure(of: Combatant | Who, value: object, otherwise: str | None = None) -> Fact:
    return Fact(value, (who_is(of),), is_figure=True, otherwise=otherwise)


def fact(value: object, *of: Combatant | Who | None, otherwise: str | None = None) -> Fact:
    return Fact(value, tuple(who_is(each) for each in of if each), otherwise=otherwise)


def for_the_gm(value: object) -> Fact:
    """Marks a value as a secret of nobody in particular, such as a note."""
    return Fact(value, (Who(0, "", Visibility.HIDDEN),))


def who_is(subject: Combatant | Who) -> Who:
    return subject.who if isinstance(subject, Combatant) else subject


@lru_cache(maxsize=1024)
def _pieces(template: str) -> list[tuple[str, str | None]]:
    """Splits a template into runs of plain text, each with what is in the braces after it."""
    parts = re.split(r"\{([^{}]*)\}", template)
    return list(zip(parts[::2], [*parts[1::2], None], strict=True))


def _seen(group: Names, listener: Listener | None) -> list[str]:
    return [who.name for who in group.who if listener is None or listener.sees(who)]


def _one(value: object, listener: Listener) -> str:
    """The name, if the listener hears of just one combatant in that value."""
    if isinstance(value, Who):
        return value.name if listener.sees(value) else ""
    seen = _seen(value, listener) if isinstance(value, Names) else []
    return seen[0] if len(seen) == 1 else ""


def _word(value: object, listener: Listener | None, unseen: str | None) -> str | None:
    if type(value) is Who:
        return value.name if listener is None or listener.sees(value) else None
    if type(value) is Sentence:
        return value.told_to(listener, unseen)
    if type(value) is Fact:
        told = listener is None or value.is_told_to(listener)
        return _word(value.value, listener, unseen) if told else value.otherwise
    if type(value) is Names:
        return listed(_seen(value, listener), most=value.most) or None
    return value.sentence.told_to(listener, unseen) if isinstance(value, Barred) else str(value)

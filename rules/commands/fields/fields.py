"""A field of /edit, and the makers of its usual kinds."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic

from rules.commands.lookup import F
from rules.commands.table import Table
from rules.core.events import Person
from rules.core.names import pick, whole_number
from rules.core.printed import plain

_CHANGE = re.compile(r"([+-]) ?([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{0,7}(?:[.,][0-9]{1,2})?)(.*)")
YES_NO = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False}


@dataclass(frozen=True)
class Field(Generic[F]):
    read: Callable[[Table, F], str | Person]
    write: Callable[[Table, F, str], None]
    gm_only: bool = False
    overt: bool = False  # anyone could see it, even on something masked
    choices: tuple[str, ...] = ()
    amount: Callable[[Table, F], float] | None = None  # for a figure that a sign changes

    def resolved(self, table: Table, fighter: F, typed: str) -> str:
        """Works out the value that typed text means.

        `+5` and `-5` change an amount, and `=-5` sets it. A bonus is written with its sign.
        """
        text = plain(typed).strip()
        change = _CHANGE.fullmatch(text)
        if self.amount is None or change is None or not change[2]:
            return text[1:] if re.match(r"= ?[+-]?[0-9]", text) else typed
        size = float(re.sub(r",(?=[0-9]{3})", "", change[2]).replace(",", "."))
        total = self.amount(table, fighter) + (size if change[1] == "+" else -size)
        return f"{total:.2f}".rstrip("0").removesuffix(".") + change[3]


def amount_at(path: str) -> Callable[[Table, Any], float]:
    return lambda _, fighter: attrgetter(path)(fighter)


def number(path: str, least: int, most: int) -> Field[Any]:
    """Makes the field for a whole number that is kept at this attribute path."""
    field = _stored(path, lambda typed: whole_number(typed, "That", least, most), str, ())
    return quantity(path, field.write)


def quantity(path: str, write: Callable[[Table, Any, str], None]) -> Field[Any]:
    """Makes the field for a number that is read at this attribute path, and set in its own way."""
    return Field(lambda _, fighter: str(attrgetter(path)(fighter)), write, amount=amount_at(path))


def listing(
    entries: Callable[[Any], Iterable[object]], write: Callable[[Table, Any, str], None]
) -> Field[Any]:
    """Makes the field for a list, which is `none` when it is empty."""
    return Field(lambda _, fighter: ", ".join(map(str, entries(fighter))) or "none", write)


def yes_or_no(
    is_so: Callable[[Any], bool], write: Callable[[Table, Any, str], None], *, overt: bool = False
) -> Field[Any]:
    return Field(
        lambda _, each: "yes" if is_so(each) else "no", write, overt=overt, choices=("yes", "no")
    )


def bonus(path: str) -> Field[Any]:
    def signed(value: int | None) -> str:
        return "usual" if value is None else f"{value:+}"

    return _stored(path, lambda typed: whole_number(typed, "That", -100, 200), signed, ())


def switch(path: str) -> Field[Any]:
    field = _stored(path, lambda typed: pick(typed, YES_NO, "answer"), str, ())
    return yes_or_no(attrgetter(path), field.write)


def one_of(path: str, options: dict[str, Any]) -> Field[Any]:
    return _stored(path, lambda typed: pick(typed, options, "value"), str, tuple(options))


def _stored(
    path: str, parse: Callable[[str], Any], show: Callable[[Any], str], choices: tuple[str, ...]
) -> Field[Any]:
    """Makes the field for an attribute path, which is ours and never what was typed."""
    parent, _, name = path.rpartition(".")

    def write(_: Table, fighter: object, typed: str) -> None:
        setattr(attrgetter(parent)(fighter) if parent else fighter, name, parse(typed))

    return Field(lambda _, fighter: show(attrgetter(path)(fighter)), write, choices=choices)

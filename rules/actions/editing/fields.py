"""The table behind /edit: every field, with its bounds and who may change it."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic

from rules.actions.lookup import F
from rules.actions.table import Table
from rules.core.events import Person
from rules.core.names import pick, whole_number

YES_NO = {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False}


@dataclass(frozen=True)
class Field(Generic[F]):
    read: Callable[[Table, F], str | Person]
    write: Callable[[Table, F, str], None]
    gm_only: bool = False
    overt: bool = False  # anyone could see it, even on something masked
    choices: tuple[str, ...] = ()


def number(path: str, least: int, most: int) -> Field[Any]:
    """A whole number kept at this attribute path."""
    return _stored(path, lambda typed: whole_number(typed, "That", least, most), str, ())


def bonus(path: str) -> Field[Any]:
    def signed(value: int | None) -> str:
        return "usual" if value is None else f"{value:+}"

    return _stored(path, lambda typed: whole_number(typed, "That", -100, 200), signed, ())


def switch(path: str) -> Field[Any]:
    def word(on: bool) -> str:
        return "yes" if on else "no"

    return _stored(path, lambda typed: pick(typed, YES_NO, "answer"), word, ("yes", "no"))


def one_of(path: str, options: dict[str, Any]) -> Field[Any]:
    return _stored(path, lambda typed: pick(typed, options, "value"), str, tuple(options))


def _stored(
    path: str, parse: Callable[[str], Any], show: Callable[[Any], str], choices: tuple[str, ...]
) -> Field[Any]:
    """The path comes from our own tables, never from what was typed."""
    parent, _, name = path.rpartition(".")

    def write(_: Table, fighter: object, typed: str) -> None:
        setattr(attrgetter(parent)(fighter) if parent else fighter, name, parse(typed))

    return Field(lambda _, fighter: show(attrgetter(path)(fighter)), write, choices=choices)

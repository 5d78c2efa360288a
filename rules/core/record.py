"""The base of everything that is stored, and the bounds on its figures."""

import tomllib
from importlib.resources import files
from typing import Annotated, TypeVar

import msgspec

T = TypeVar("T")

LARGEST = 1_000_000
LONGEST_PROSE = 1_000

Id = int
Count = Annotated[int, msgspec.Meta(ge=0, le=LARGEST)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=LARGEST)]
Bonus = Annotated[int, msgspec.Meta(ge=-LARGEST, le=LARGEST)]
Label = Annotated[str, msgspec.Meta(max_length=60)]
Prose = Annotated[str, msgspec.Meta(max_length=LONGEST_PROSE)]


class Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """The base of all that is stored as JSON. Hold lists, never sets, so that a seed replays."""


def overwrite(record: Record, source: Record) -> None:
    """Gives a record the fields of another, so that whatever holds it sees the change."""
    for name in record.__struct_fields__:
        setattr(record, name, getattr(source, name))


def read_figures(package: str, name: str, shape: type[T]) -> T:
    """Reads a TOML file of figures that ships beside its rules."""
    return msgspec.convert(tomllib.loads(files(package).joinpath(name).read_text("utf-8")), shape)

"""The rule sets by which creatures fight: each chooses its procedures, and gives their figures.

A rule set is a folder here. Its rules.toml holds what differs from serpents/rules.toml, and its
module holds any procedures of its own. Under `keeps` it may list the only entries of a table that
it inherits. guest.toml is laid over whichever is in force.
"""

import tomllib
from importlib.resources import files
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeVar

import msgspec

from rules.characters.figures import FIGURES, CreatureTables, Effect
from rules.core.record import Record
from rules.weapons.attacks import Mode, Volley

if TYPE_CHECKING:
    from rules.characters.rule_sets import procedures as kinds  # noqa: F401 - named in strings

USUAL_RULES = "serpents"

NO_EFFECT = Effect()

_Table = dict[str, Any]
P = TypeVar("P")


class Box(Record, kw_only=True):
    """One box of the form that makes a character."""

    key: Literal["figures", "weapons", "skills", "saves"]  # `saves` takes skills too
    label: str
    example: str  # `{level}` stands for the party's
    hint: str = ""


class Procedure(Generic[P]):
    """Loads a rule set's procedure of one kind. It waits for first use: it needs `Character`."""

    def __set_name__(self, owner: type, kind: str) -> None:
        self.kind = kind

    def __get__(self, rules: "RuleSet", owner: type) -> P:
        figures = dict(rules.procedures[self.kind])
        chosen = resolve_name(f"{__package__}.{figures.pop('use')}")
        loaded: P = msgspec.convert(figures, chosen, str_keys=True)
        vars(rules)[self.kind] = loaded  # where it is found from now on
        return loaded


class RuleSet(CreatureTables, kw_only=True, dict=True):
    """One rule set: its tables, its figures and the procedures that it chooses."""

    name: str  # as /gm settings takes it
    folder: str
    place: int  # in a menu
    summary: str
    form: Annotated[list[Box], msgspec.Meta(max_length=3)]
    attacks: dict[Mode, Volley]
    edition: str  # a sheet's figures mean the same under every rule set of one edition
    size_counts: bool  # toward attacks and AC
    spell_dc: int = 0  # before proficiency and ability; with none, a spell's DC is given with it
    lacks_fields: list[str] = []  # of /edit's, since they mean nothing under it
    procedures: dict[str, _Table]

    keeper = Procedure["kinds.Keeper"]()
    defense = Procedure["kinds.Defense"]()
    holds = Procedure["kinds.Holds"]()
    wrestling = Procedure["kinds.Wrestling"]()
    pace = Procedure["kinds.Pace"]()
    saves = Procedure["kinds.Saves"]()
    injury = Procedure["kinds.Injury"]()
    dying = Procedure["kinds.Dying"]()
    death = Procedure["kinds.Death"]()
    rest = Procedure["kinds.Rest"]()
    levels = Procedure["kinds.Levels"]()

    def effect(self, condition: str, points: int = 0) -> Effect:
        """What a condition does, at so many points. One that is unknown does nothing."""
        effect = self.conditions.get(condition, NO_EFFECT)
        levels = effect.by_level
        return levels[min(max(1, points), len(levels)) - 1] if levels else effect


def _over(base: _Table, changes: _Table) -> _Table:
    """Changes a table key by key, however deep. A new procedure inherits no figures."""
    return ({} if "use" in changes else base) | {
        key: _over(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


def _inheriting(usual: _Table, own: _Table) -> _Table:
    own = dict(own)
    kept = {name: {e: usual[name][e] for e in keys} for name, keys in own.pop("keeps", {}).items()}
    return _over(usual | kept, own)


def _read(path: str) -> _Table:
    return tomllib.loads(files(__package__).joinpath(path).read_text("utf-8"))


def _read_all(overlay: _Table) -> dict[str, RuleSet]:
    folders = (e.name for e in files(__package__).iterdir() if e.joinpath("rules.toml").is_file())
    found = [{"name": e, "folder": e} | _read(f"{e}/rules.toml") for e in folders]
    found.sort(key=lambda each: each["place"])
    tables = {each["name"]: each for each in found}
    usual = tables[USUAL_RULES] | msgspec.to_builtins(FIGURES)
    return {
        name: msgspec.convert(_over(_inheriting(usual, table), overlay), RuleSet)
        for name, table in tables.items()
    }


RULE_SETS = _read_all({})
FOR_GUESTS = _read_all(_read("guest.toml"))
RuleSetName = Annotated[str, msgspec.Meta(pattern=rf"^({'|'.join(RULE_SETS)})\Z")]

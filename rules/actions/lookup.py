"""Finds combatants by what was typed, among those that the caller may know of."""

import re
from typing import TypeVar

from rules.actions.table import Table
from rules.characters.character import Character
from rules.core.names import candidates, fold, pick
from rules.game import Fighter
from rules.refusal import Refusal, quoted
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

F = TypeVar("F", bound=Fighter)

ANYONE = (Ship, Character, Vehicle)


def noun(kinds: tuple[type, ...]) -> str:
    if set(kinds) == set(ANYONE):
        return "combatant"
    return " or ".join(kind.__name__.lower() for kind in kinds)


def known(table: Table, *kinds: type[F]) -> dict[str, F]:
    names = table.game.names(gm=table.caller.gm)
    return {name: fighter for name, fighter in names.items() if isinstance(fighter, kinds)}


def find(table: Table, typed: str, *kinds: type[F]) -> F:
    options = known(table, *kinds)
    for name, other in known(table, *ANYONE).items():
        if fold(name) == fold(typed) and name not in options:
            raise Refusal(f"{name} is a {noun((type(other),))}, and this needs a {noun(kinds)}.")
    if typed.rstrip().endswith("*") and not candidates(typed, options):
        raise Refusal(f"This takes one name, and {quoted(typed)} is a group.")
    # `Mail` means the Mail Coach, and not the horses that are named after it.
    meant = {name: options[name] for name in candidates(typed, options)}
    wagons = {each.id for each in meant.values() if isinstance(each, Vehicle)}
    meant = {n: e for n, e in meant.items() if not (isinstance(e, Character) and e.group in wagons)}
    found = pick(typed, meant or options, noun(kinds))
    table.secret |= found.hidden
    return found


def find_craft(table: Table, typed: str) -> Ship | Vehicle:
    found = find(table, typed, Ship, Vehicle)
    assert not isinstance(found, Character)
    return found


def find_many(table: Table, typed: str, *kinds: type[F]) -> list[F]:
    """A name, a list (`Mira, Pike`) or a group (`Orc*`)."""
    options = known(table, *kinds)
    names = {fold(name) for name in options}
    pieces = [typed] if fold(typed) in names else re.split(r"[,;]", typed)
    found: dict[int, F] = {}
    for piece in [each for each in pieces if each.strip()] or [typed]:
        if fold(piece).endswith("*") and fold(piece) not in names:
            found |= {each.id: each for each in _group(table, piece, options)}
        else:
            one = find(table, piece, *kinds)
            found[one.id] = one
    return list(found.values())


def _group(table: Table, typed: str, options: dict[str, F]) -> list[F]:
    """Those whose names start so. It takes in the hidden only when there is nobody else."""
    start = fold(typed).rstrip("*")
    group = [fighter for name, fighter in options.items() if fold(name).startswith(start)]
    if not group:
        raise Refusal(f"Nobody's name starts with {quoted(typed.strip().rstrip('*'))}.")
    seen = [each for each in group if not each.hidden]
    table.secret |= not seen
    return seen or group

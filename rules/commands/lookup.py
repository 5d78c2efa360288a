"""Finds combatants by what was typed, among those that the caller may know of."""

import re
from collections.abc import Sequence
from typing import TypeVar

from rules.characters.character import Character
from rules.commands.table import Table
from rules.core.names import candidates, fold, group_name, pick
from rules.core.tags import is_tag
from rules.core.words import barred
from rules.encounter.creatures import grips
from rules.encounter.tagging import tags_of
from rules.encounter.vehicles import riding
from rules.game import Fighter
from rules.moves.combat.aiming import CORD_NAMES, Limbs, Mark, spot_called, vehicle_spots
from rules.refusal import Refusal, listed, quoted
from rules.ships.parts import Kind, Part, part_called, read_part
from rules.ships.ship import Ship
from rules.vehicles.targets import VehicleSpot
from rules.vehicles.vehicle import Vehicle

F = TypeVar("F", bound=Fighter)

MOST_COMMAS = 5  # in one name
ANYONE = (Ship, Character, Vehicle)
_SEVERAL = re.compile(r"[,;*]")


def noun(kinds: tuple[type, ...]) -> str:
    if set(kinds) == set(ANYONE):
        return "combatant"
    return " or ".join(kind.__name__.lower() for kind in kinds)


def known(table: Table, *kinds: type[F]) -> dict[str, F]:
    return _of_kinds(table.game.names(gm=table.caller.gm), kinds)


def _of_kinds(names: dict[str, Fighter], kinds: tuple[type[F], ...]) -> dict[str, F]:
    return {name: fighter for name, fighter in names.items() if isinstance(fighter, kinds)}


def find(table: Table, typed: str, *kinds: type[F]) -> F:
    everyone = table.game.names(gm=table.caller.gm)
    if isinstance(exact := everyone.get(typed), kinds):  # as autocomplete gives it
        table.options_name(exact)
        return exact
    options = _of_kinds(everyone, kinds)
    for name, other in everyone.items():
        if fold(name) == fold(typed) and name not in options:
            raise Refusal(f"{name} is a {noun((type(other),))}, and this needs a {noun(kinds)}.")
    if typed.rstrip().endswith("*") and not candidates(typed, options):
        raise Refusal(f"This takes one name, and {quoted(typed)} is a group.")
    # `Mail` means the Mail Coach, and not the horses that are named after it.
    meant = {name: options[name] for name in candidates(typed, options)}
    wagons = {each.id for each in meant.values() if isinstance(each, Vehicle)}
    meant = {n: e for n, e in meant.items() if not (isinstance(e, Character) and e.group in wagons)}
    found = _tagged(table, typed, options, len(meant)) or pick(typed, meant or options, noun(kinds))
    table.options_name(found)
    return found


def find_craft(table: Table, typed: str) -> Ship | Vehicle:
    found = find(table, typed, Ship, Vehicle)
    assert not isinstance(found, Character)
    return found


def find_carrier(table: Table, typed: str) -> Fighter:
    """Finds the craft that is named, or that the one named is aboard."""
    return table.game.carrier(find(table, typed, *ANYONE))


def ship_with_key(table: Table, key: str) -> Ship:
    if not isinstance(ship := table.game.with_key(key), Ship):
        raise Refusal("That ship is no longer here.")
    return ship


def require_just_one(meant: Sequence[Fighter], what: str) -> None:
    """Asks which is meant, if a command could be about several."""
    if len(meant) > 1:
        raise Refusal(f"Say which {what}: {listed((each.name for each in meant), 'or')}.")


def find_many(table: Table, typed: str, *kinds: type[F]) -> list[F]:
    """Finds those meant by a name, a list (`Mira, Pike`) or a group (`Orc*`)."""
    if not _SEVERAL.search(fold(typed)):
        return [find(table, typed, *kinds)]
    options = known(table, *kinds)
    whole_names = {fold(name) for name in options}
    found: dict[int, F] = {}
    for piece in _pieces(typed, whole_names):
        if fold(piece).endswith("*") and fold(piece) not in whole_names:
            found |= {each.id: each for each in _group(table, piece, options)}
        else:
            one = find(table, piece, *kinds)
            found[one.id] = one
    return list(found.values())


def those_left(group: list[F]) -> list[F]:
    """Leaves the dead and sunk out of a group, unless that is all of it."""
    return [each for each in group if not each.gone] or group


def mark_of(table: Table, at: Fighter, part: str | None) -> Mark:
    """Reads a target and a typed part. A vehicle's parts include those who are with it."""
    if part is None:
        return Mark(at)
    if isinstance(at, Character) and at.grips:  # a victim's name means the limbs that hold them
        held = {n: e for n, e in known(table, *ANYONE).items() if grips.grips_on(at, e)}
        if fold(part) in map(fold, held):
            return Mark(at, Limbs(pick(part, held, "victim")))
    if not isinstance(at, Vehicle) or fold(part) in CORD_NAMES:
        return Mark(at, spot_called(at, part))
    options: dict[str, VehicleSpot | Character] = {**vehicle_spots(at)}
    options |= {
        n: c for n, c in known(table, Character).items() if c.aboard == at.id or c.id in at.team
    }
    if driver := riding.seen_driver(table.game, at):
        options["driver"] = driver
    found = pick(part, options, f"part of {at.name}")
    if isinstance(found, VehicleSpot):
        return Mark(at, found)
    table.options_name(found)
    return Mark(found)


def ship_under(table: Table, character: Character) -> Ship:
    ship = table.game.carrier(character)
    if not isinstance(ship, Ship):
        raise barred("{} is not aboard a ship: /move there first.", character)
    table.options_name(ship)
    return ship


def part_list(ship: Ship, typed: str) -> list[Part | Kind]:
    """Reads a list of parts: `C2, mainmast`, or squares with only spaces between them."""
    pieces = re.split(r"[,;]|\band\b|(?<=[0-9])\s+(?=[A-Za-z][0-9])", typed)
    return [read_part(ship, each) for each in [p for p in pieces if p.strip()] or [typed]]


def parts_among(ship: Ship, typed: str | None, stored: list[str]) -> list[str]:
    """Picks those of these parts that the words mean; with no words, all of them."""
    if typed is None or fold(typed) == "all":
        return stored
    meant, parts = part_list(ship, typed), [part_called(ship, name) for name in stored]
    return [part.name for part in parts if part in meant or part.kind in meant]


def _tagged(table: Table, typed: str, options: dict[str, F], named: int) -> F | None:
    """Finds a combatant by its tag in the pictures.

    A whole name beats a tag. So does the start of just one, unless it is typed in capitals.
    """
    tag = fold(typed).upper()
    if not is_tag(tag) or any(fold(name) == fold(typed) for name in options):
        return None
    if named == 1 and typed.strip() != tag:
        return None
    tags = tags_of(table.game)
    return next((each for each in options.values() if tags[each.id] == tag), None)


def _pieces(typed: str, whole_names: set[str]) -> list[str]:
    """Splits a list. A name may hold commas, so the longest run that is a name is one item."""
    bits, pieces = re.split(r"(?<=[,;])", typed), []
    while bits:
        runs = ("".join(bits[:count]) for count in range(min(len(bits), MOST_COMMAS + 1), 0, -1))
        run = next((each for each in runs if _is_named(each, whole_names)), bits[0])
        del bits[: len(re.split(r"(?<=[,;])(?!$)", run))]
        pieces.append(run if fold(run) in whole_names else run.rstrip(",;"))
    return [each for each in pieces if each.strip()] or [typed]


def _is_named(run: str, whole_names: set[str]) -> bool:
    """Whether it is a whole name, or with a star the start of some."""
    name = fold(run.rstrip(",;"))
    if name.endswith("*") and any(each.startswith(name.rstrip("*")) for each in whole_names):
        return True
    return name in whole_names or fold(run) in whole_names


def _group(table: Table, typed: str, options: dict[str, F]) -> list[F]:
    """Finds the numbered group of that very name, or else all whose names start so.

    It takes in the hidden only when there is nobody else.
    """
    start = fold(typed).rstrip("*")
    group = [fighter for name, fighter in options.items() if fold(name).startswith(start)]
    if not group:
        raise Refusal(f"Nobody's name starts with {quoted(typed.strip().rstrip('*'))}.")
    namesakes = [each for each in group if fold(group_name(each.name)) == start]
    if any(fold(each.name) != start for each in namesakes):
        group = namesakes
    seen = [each for each in group if not each.hidden]
    table.options_name(*(seen or group))
    return seen or group

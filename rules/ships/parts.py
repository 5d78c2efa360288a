"""The parts of a ship: what they are called, what they can take, and which one a word means."""

import re
from collections.abc import Container
from enum import StrEnum

from msgspec import Struct

from rules.core.names import candidates, fold, pick
from rules.refusal import Refusal, listed, quoted
from rules.ships.ship import Ship

DECK_HP, DECK_BREAK_DC = 50, 26
WOOD_HARDNESS = 5


class Kind(StrEnum):
    HULL = "hull"
    DECK = "deck"
    MAST = "mast"
    SAIL = "sail"
    WEAPON = "weapon"
    CREW = "crew"


class Part(Struct, frozen=True):
    kind: Kind
    name: str


class Timber(Struct, frozen=True):
    """A hull section, deck square or mast as it stands now."""

    hp: int
    max_hp: int
    hardness: int
    break_dc: int


POOL_HULL, POOL_MASTS = Part(Kind.HULL, "hull"), Part(Kind.MAST, "masts")
CREW = Part(Kind.CREW, "crew")
PLAIN = (Kind.HULL, Kind.DECK, Kind.MAST, Kind.SAIL)


def timber(ship: Ship, part: Part) -> Timber:
    hull = ship.sections
    if part.kind is Kind.HULL:
        planks = hull.planking
        whole, hardness, dc = planks.hp_per_inch * hull.inches, planks.hardness, planks.break_dc
    elif part.kind is Kind.DECK:
        whole, hardness, dc = DECK_HP, WOOD_HARDNESS, DECK_BREAK_DC
    else:
        rig = ship.mast_of(part.name).rig
        whole, hardness, dc = rig.mast_hp, WOOD_HARDNESS, rig.break_dc
    hp = max(0, whole - hull.damage.get(part.name, 0))
    return Timber(hp, whole, hardness, dc - 2 if hp * 2 <= whole else dc)


def part_called(ship: Ship, name: str) -> Part:
    """The square, section, mast or sail that is stored under this name."""
    if name in ship.deck:
        return Part(Kind.DECK, name)
    for mast in ship.masts:
        if name in (mast.name, mast.sail):
            return Part(Kind.MAST if name == mast.name else Kind.SAIL, name)
    return Part(Kind.HULL, name)


def is_gone(ship: Ship, part: Part) -> bool:
    """Whether nothing is left of a part to hit or to burn."""
    match part.kind:
        case Kind.DECK:
            return ship.is_hole(part.name)
        case Kind.MAST if part == POOL_MASTS:
            return all(mast.broken for mast in ship.masts)
        case Kind.MAST:
            return ship.mast_of(part.name).broken
        case Kind.SAIL:
            return not ship.mast_of(part.name).has_sail
        case Kind.WEAPON:
            return not ship.weapon(part.name).in_action
        case Kind.CREW:
            return ship.crew.aboard == 0
    return False


def parts_of(ship: Ship, kind: Kind) -> list[Part]:
    """A ship's parts of one kind, nearest amidships first."""
    masts = sorted(ship.masts, key=lambda mast: mast.place != "main")
    names = {
        Kind.HULL: ship.deck.sections,
        Kind.DECK: ship.deck.squares,
        Kind.MAST: [mast.name for mast in masts],
        Kind.SAIL: [mast.sail for mast in masts],
        Kind.WEAPON: [weapon.name for weapon in ship.weapons],
        Kind.CREW: ["crew"],
    }[kind]
    return [Part(kind, name) for name in names]


def part_names(ship: Ship, *, known: bool) -> list[str]:
    """Everything that can be typed as a part. Only if it is `known` does its hull matter."""
    fittings = [part.name for kind in (Kind.WEAPON, Kind.CREW) for part in parts_of(ship, kind)]
    aloft = [part.name for kind in (Kind.SAIL, Kind.MAST) for part in parts_of(ship, kind)]
    every = ["hull", "deck", *aloft, *fittings, *ship.deck.sections, *sorted(ship.deck.squares)]
    return ship.hull.part_names(every, ship.masts, fittings) if known else every


def read_part(ship: Ship, typed: str) -> Part | Kind:
    """The part that was typed, or its kind alone for a plain `hull`, `deck`, `mast` or `sail`."""
    word = fold(typed)
    plain = next((kind for kind in PLAIN if word in (kind, f"{kind}s")), None)
    if plain is not None:
        return plain
    if re.fullmatch(r"(deck)?[a-z][0-9]+", word):
        return Part(Kind.DECK, read_square(ship, word.removeprefix("deck")))
    if side := re.fullmatch(r"(?:hull)?(port|starboard|stbd)(?:hull)?([a-z]?)", word):
        return _hull_section(ship, "port" if side[1] == "port" else "starboard", side[2].upper())
    named: dict[str, Part | Kind] = {"hull": Kind.HULL, "deck": Kind.DECK}
    named |= {end: Part(Kind.HULL, end) for end in ("bow", "stern")}
    for kind in (Kind.MAST, Kind.SAIL, Kind.WEAPON, Kind.CREW):
        named |= {part.name: part for part in parts_of(ship, kind)}
    if not candidates(typed, named):
        others = listed([name for name in named if name not in PLAIN], "or", most=16)
        raise Refusal(
            f"{ship.name} has no part called {quoted(typed)}: name a square such as "
            f"{ship.deck.squares[0]}, a hull section such as {ship.deck.sections[0]}, or {others}."
        )
    return pick(typed, named, f"part of {ship.name}")


def read_square(ship: Ship, typed: str) -> str:
    square = fold(typed).upper()
    if square not in ship.deck:
        last = max(ship.deck.squares)
        corners = ", less the corners of A" if ship.beam > 2 else ""
        raise Refusal(
            f"{ship.name} has no square {quoted(typed.upper())}: "
            f"its deck runs from A1 to {last}{corners}."
        )
    return square


def on_this_hull(ship: Ship, part: Part | Kind) -> Part | Kind:
    """The part as this ship's hull has it. A pool hull has only its masts, and everything else."""
    kind = part if isinstance(part, Kind) else part.kind
    aloft = kind in {Kind.MAST, Kind.SAIL}
    if aloft and not ship.masts:
        raise Refusal(f"{ship.name} has no {kind}.")
    whole = ship.hull.struck_as.get(kind)
    return Part(Kind.MAST if aloft else Kind.HULL, whole) if whole else part


def aim_at(ship: Ship, meant: Part | Kind, *, fire: bool = False, side: str = "") -> Part:
    """The part to strike. A kind alone means the most damaged one that is still whole."""
    part = on_this_hull(ship, meant)
    part = CREW if part is Kind.CREW else part
    if isinstance(part, Kind):
        return weakest(ship, part, fire=fire, side=side)
    if is_gone(ship, part):
        raise Refusal(f"Nothing is left of {ship.name}'s {part.name}: choose another part.")
    return part


def weakest(ship: Ship, kind: Kind, *, fire: bool = False, side: str = "") -> Part:
    """The most damaged part of a kind that is still whole, nearest amidships.

    For `fire`, one that is not yet burning. Of the hull, one on that `side` while any is whole.
    """
    hull, deck = ship.sections, ship.deck
    if kind is Kind.HULL:
        # Once every section is breached, the smallest breach is the one that can get worse.
        whole = _most_damaged(deck.side(side), hull.damage, hull.breaches)
        whole = whole or _most_damaged(deck.sections, hull.damage, hull.breaches)
        return Part(
            kind, whole or min(deck.sections, key=lambda n: hull.breaches[n].buckets_a_minute)
        )
    if kind is Kind.DECK:
        fresh = fire and _most_damaged(deck.squares, hull.damage, {*hull.holes, *hull.burning})
        square = fresh or _most_damaged(deck.squares, hull.damage, hull.holes)
        standing = [Part(kind, square)] if square else []
    else:
        standing = [part for part in parts_of(ship, kind) if not is_gone(ship, part)]
    if not standing:
        raise Refusal(f"{ship.name} has no {kind} left: choose another part.")
    return max(standing, key=lambda p: (not (fire and p.name in hull.burning), harm_done(ship, p)))


def dry_section(ship: Ship) -> Part:
    """The unbreached hull section nearest amidships; or with none, the midmost."""
    dry = (name for name in ship.deck.sections if name not in ship.hull.breaches)
    return Part(Kind.HULL, next(dry, ship.deck.sections[0]))


def _most_damaged(
    names: tuple[str, ...], damage: dict[str, int], but: Container[str]
) -> str | None:
    """The most damaged of these names, or else the first, leaving out `but`."""
    if hurt := [name for name in damage if name not in but and name in names]:
        return min(hurt, key=lambda name: (-damage[name], names.index(name)))
    return next((name for name in names if name not in but), None)


def harm_done(ship: Ship, part: Part) -> int:
    """A sail's tears, or anything else's lost hit points."""
    if part.kind is Kind.SAIL:
        return ship.mast_of(part.name).tears
    return ship.sections.damage.get(part.name, 0)


def square_under(ship: Ship, part: Part) -> str:
    """Where on deck a part is."""
    if part.kind is Kind.DECK:
        return part.name
    if part in (POOL_HULL, POOL_MASTS, CREW):
        return ship.deck.squares[0]
    if part.kind is Kind.HULL:
        return ship.deck.inside[part.name]
    if part.kind is Kind.WEAPON:
        return ship.weapon(part.name).square
    return ship.mast_of(part.name).square


def _hull_section(ship: Ship, side: str, letter: str) -> Part:
    last = max(ship.deck.squares)[0]
    if f"{side} {letter}" not in ship.deck.sections:
        raise Refusal(f"Name a section of {ship.name}'s hull from {side} A to {side} {last}.")
    return Part(Kind.HULL, f"{side} {letter}")


def parts_in(ship: Ship, kind: Kind, squares: list[str]) -> list[Part]:
    """The parts of one kind that still stand on these squares.

    A hull section counts as being where the square inside it is.
    """
    inside = set(squares)
    every = parts_of(ship, kind)
    return [p for p in every if square_under(ship, p) in inside and not is_gone(ship, p)]

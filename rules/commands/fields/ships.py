"""A ship's fields."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.commands.fields.fields import (
    YES_NO,
    Field,
    amount_at,
    bonus,
    number,
    quantity,
    switch,
    yes_or_no,
)
from rules.commands.table import Table
from rules.core.names import fold, pick, pick_member, pick_name, whole_number
from rules.encounter.ships import boarding
from rules.encounter.voyage import fleet
from rules.refusal import Refusal, counted, quoted
from rules.ships import design, water
from rules.ships.crew import MOST_HANDS, Grade
from rules.ships.figures import FIGURES
from rules.ships.hulls import PoolHull, SectionHull
from rules.ships.parts import Kind, parts_of, timber
from rules.ships.ship import Ship
from rules.voyage.figures import FIGURES as TRADE
from rules.voyage.soundness import MOST_LOTS
from rules.weapons.engine_text import reach_text, read_engine_damage, read_reach
from rules.weapons.engines import MOST_MOUNTS, Mount


def _decimal(typed: str, what: str, most: int, places: int) -> float:
    """Reads a decimal number.

    A comma before three digits marks thousands, and any other is a decimal point.
    """
    text = re.sub(r",(?=[0-9]{3})", "", typed.strip().removeprefix("+")).replace(",", ".")
    readable = re.fullmatch(rf"[0-9]{{1,7}}|[0-9]{{0,7}}\.[0-9]{{1,{places}}}0*", text)
    if not readable or float(text) > most:
        raise Refusal(
            f"{what} must be a number from 0 to {most:,}, "
            f"with {counted(places, 'decimal place')} at most, not {quoted(typed)}."
        )
    return float(text)


def _set_water(table: Table, ship: Ship, typed: str) -> None:
    """Sets the water in the hold. This can take back even a foundering."""
    hull = ship.sections
    hull.tenths = round(_decimal(typed, "Water", hull.buckets, places=1) * 10)
    _float_or_founder(table, ship, full=hull.tenths == hull.buckets * 10)


def _set_buckets(table: Table, ship: Ship, typed: str) -> None:
    _resize_hold(table, ship, whole_number(typed, "Buckets", 1, 100_000))


def _resize_hold(table: Table, ship: Ship, buckets: int) -> None:
    hull = ship.sections
    hull.buckets = buckets
    hull.tenths = buckets * 10 if ship.foundering else min(hull.tenths, buckets * 10)
    _float_or_founder(table, ship, full=hull.tenths == buckets * 10)


def _float_or_founder(table: Table, ship: Ship, *, full: bool) -> None:
    if full:
        water.founder(ship, table.ref)
    else:
        ship.foundering_for = None


def _set_hull_size(table: Table, ship: Ship, typed: str) -> None:
    ship.hull_size = pick(typed, {size.value: size for size in FIGURES.hull_sizes}, "hull size")
    hold = FIGURES.hull_sizes[ship.hull_size]
    if ship.foundering_for is not None:  # a new size neither sinks it nor raises it
        afloat_for = min(ship.foundering_for, hold.sink_rounds - 1)
        ship.foundering_for = hold.sink_rounds if ship.sunk else afloat_for
    ship.sink_rounds = hold.sink_rounds
    _resize_hold(table, ship, hold.buckets)


def _set_material(_: Table, ship: Ship, typed: str) -> None:
    ship.material = design.material_called(typed, type(ship.hull))
    ship.hull.make_of(ship.material)
    _fit_damage(ship)


def _set_inches(_: Table, ship: Ship, typed: str) -> None:
    ship.sections.inches = whole_number(typed, "Inches", 1, 24)
    _fit_damage(ship)


def _fit_damage(ship: Ship) -> None:
    """Caps each section's damage to its new planks. One that was whole keeps a hit point."""
    for part in parts_of(ship, Kind.HULL):
        if part.name in ship.hull.damaged:
            hull = ship.sections
            most = timber(ship, part).max_hp - (part.name not in hull.breaches)
            hull.damage[part.name] = min(hull.damage[part.name], most)


def _set_slots(_: Table, ship: Ship, typed: str) -> None:
    slots = whole_number(typed, "Slots", 0, MOST_MOUNTS)
    if slots < len(ship.weapons):
        carried = counted(len(ship.weapons), "weapon")
        raise Refusal(f"{ship.name} carries {carried}: /ship disarm it before taking their slots.")
    ship.slots = slots


def _pool(ship: Ship) -> PoolHull:
    assert isinstance(ship.hull, PoolHull)
    return ship.hull


def _set_hp(table: Table, ship: Ship, typed: str) -> None:
    hull = _pool(ship)
    hull.damage = hull.max_hp - whole_number(typed, "HP", 0, hull.max_hp)
    _float_or_founder(table, ship, full=hull.hp == 0)


def _set_max_hp(_: Table, ship: Ship, typed: str) -> None:
    hull = _pool(ship)
    hull.max_hp = whole_number(typed, "Max HP", 1, 100_000)
    hull.damage = hull.max_hp if ship.foundering else min(hull.damage, hull.max_hp - 1)
    hull.mast_damage = min(hull.mast_damage, hull.max_mast_hp - 1)
    if any(mast.broken for mast in ship.masts):
        hull.mast_damage = hull.max_mast_hp


def _set_crew(_: Table, ship: Ship, typed: str) -> None:
    ship.crew.muster(whole_number(typed, "Crew", 0, MOST_HANDS))
    ship.crew.complement = max(ship.crew.complement, ship.crew.hands)


def _set_lots(_: Table, ship: Ship, typed: str) -> None:
    """Fills the hold from a list such as `3 silk, 2 tea`, in place of what it held."""
    lots: Counter[str] = Counter()
    for each in [] if fold(typed) == "none" else re.split(r"(?i)[,;]|\band\b", typed):
        if found := re.fullmatch(r"(?i)([0-9]+)\s*(?:lots?\s+(?:of\s+)?)?(\D+)", each.strip()):
            good = pick_name(found[2], TRADE.goods, "cargo")
            lots[good] += whole_number(found[1], "Lots", 0, MOST_LOTS)
        elif each.strip():
            raise Refusal(f"Write lots as 3 silk, 2 tea, or none; not {quoted(each.strip())}.")
    if lots.total() > (most := fleet.hold(ship)):
        raise Refusal(f"That is {counted(lots.total(), 'lot')}, and the hold takes {most}.")
    ship.lots = dict(+lots)


def _set_grade(_: Table, ship: Ship, typed: str) -> None:
    design.train(ship, pick_member(typed, Grade, "grade of crew"))


def _set_surrendered(table: Table, ship: Ship, typed: str) -> None:
    if not pick(typed, YES_NO, "answer"):
        boarding.cancel_surrender(table.game, ship)
    elif not ship.surrendered:
        boarding.give_up(table.game, ship, table.ref)


def _set_ranks(_: Table, ship: Ship, typed: str) -> None:
    ship.crew.ranks = _decimal(typed, "Sailing ranks", 100, places=2)


def _rebuilding(change: Callable[[Ship, str], None]) -> Callable[[Table, Ship, str], None]:
    """Wraps a change of deck or masts.

    Squares and masts are stored by name, so a damaged ship is refused.
    """

    def write(table: Table, ship: Ship, typed: str) -> None:
        hull = ship.hull
        harms: list[object] = [ship.crew.jobs, *(m.tears or not m.has_sail for m in ship.masts)]
        harms += [hull.damaged, hull.holes, hull.breaches, hull.burning, hull.lingering]
        if any(harms):
            raise Refusal(f"{ship.name} is damaged: /heal it with amount:all before rebuilding it.")
        change(ship, typed)
        for character in table.game.aboard(ship):
            if character.square not in ship.deck:
                character.square = ship.deck.squares[0]

    return write


def _set_deck(ship: Ship, typed: str) -> None:
    design.lay_out(ship, *design.read_deck(typed), [mast.size for mast in ship.masts])


def _set_masts(ship: Ship, typed: str) -> None:
    design.lay_out(ship, ship.length, ship.beam, design.read_masts(typed))


def weapon_fields(mounts: list[Mount]) -> dict[str, Field[Any]]:
    """Makes fields such as `ballista damage`, which change every weapon of that kind aboard."""

    def field(
        kind: str, name: str, read: Callable[[str], Any], show: Callable[[Any], str]
    ) -> Field[Any]:
        alike = [each for each in mounts if each.kind == kind]

        def write(_table: Table, _craft: object, typed: str) -> None:
            for each in alike:
                each.engine = replace(each.engine, **{name: read(typed)})

        return Field(lambda *_: show(getattr(alike[0].engine, name)), write)

    fields = {}
    for kind in dict.fromkeys(each.kind for each in mounts):
        fields[f"{kind} damage"] = field(kind, "damage", read_engine_damage, str)
        fields[f"{kind} reach"] = field(kind, "reach", read_reach, reach_text)
    return fields


SECTION_FIELDS: dict[str, Field[Any]] = {
    "water": Field(
        lambda _, ship: water.buckets(ship.hull.tenths),
        _set_water,
        amount=lambda _, ship: ship.hull.tenths / 10,
    ),
    "buckets": quantity("hull.buckets", _set_buckets),
    "hull size": Field(
        lambda _, ship: ship.hull_size.value, _set_hull_size, choices=tuple(FIGURES.hull_sizes)
    ),
    "inches": quantity("hull.inches", _set_inches),
    "magic": bonus("hull.magic"),
    "material": Field(
        lambda _, ship: ship.material, _set_material, choices=tuple(FIGURES.planking)
    ),
}
POOL_FIELDS: dict[str, Field[Any]] = {
    "hp": quantity("hull.hp", _set_hp),
    "max hp": quantity("hull.max_hp", _set_max_hp),
    "dr": number("hull.dr", 0, 100),
    "material": Field(lambda _, ship: ship.material, _set_material, choices=tuple(FIGURES.pool_dr)),
}
HULL_FIELDS = {SectionHull: SECTION_FIELDS, PoolHull: POOL_FIELDS}
FIELDS: dict[str, Field[Any]] = {
    "crew": quantity("crew.hands", _set_crew),
    "prisoners": number("crew.prisoners", 0, MOST_HANDS),
    "lots": Field(lambda _, ship: ship.lots_in_words or "none", _set_lots),
    "capacity": number("crew.capacity", 1, MOST_HANDS),
    "sailing ranks": Field(
        lambda _, ship: f"{ship.crew.ranks:g}", _set_ranks, amount=amount_at("crew.ranks")
    ),
    "agility": bonus("base_agility"),
    "ac": number("level_ac", 0, 100),
    "leadership": bonus("crew.leadership"),
    "attack": bonus("crew.attack"),
    "craft": bonus("crew.craft"),
    "reflex": bonus("crew.reflex"),
    "fortitude": bonus("crew.fortitude"),
    "con bonus": bonus("crew.con"),
    "grade": Field(lambda _, ship: ship.crew.grade.value, _set_grade, choices=tuple(Grade)),
    "surrendered": yes_or_no(lambda ship: ship.surrendered, _set_surrendered, overt=True),
    "fatigued": switch("helm.fatigued"),
    "oars": number("oars", 0, 500),
    "slots": quantity("slots", _set_slots),
    "deck": Field(lambda _, ship: f"{ship.length}x{ship.beam}", _rebuilding(_set_deck), overt=True),
    "masts": Field(
        lambda _, ship: ", ".join(mast.size for mast in ship.masts) or "none",
        _rebuilding(_set_masts),
        overt=True,
    ),
}

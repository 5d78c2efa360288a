"""A GM's own kinds of ship and siege engine, each made from another with some figures changed."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.blows import Source
from rules.core.names import clean_name, fold, pick
from rules.core.record import Record
from rules.core.sizes import Size
from rules.refusal import Refusal, counted
from rules.ships import design
from rules.ships.design import Yard
from rules.ships.figures import FIGURES, ShipClass
from rules.ships.hulls import SectionHull
from rules.weapons.damage_text import read_critical
from rules.weapons.engine_text import reach_text, read_engine_damage, read_reach
from rules.weapons.engines import BETWEEN_WEAPONS, ENGINES, Engine, engine_kind, engine_kinds

SOURCES = (Source.LIGHT_SIEGE, Source.HEAVY_SIEGE, Source.GREEN_FIRE)
_A_PART = re.compile(
    r"none|all|crew|cords?|bow|stern|(hull|deck)s?|(fore|main|mizzen)?(mast|sail)s?|[a-z]?[0-9]+"
    r"|(port|starboard)[a-z]?"
)


class SavedClass(Record, kw_only=True):
    """A GM's class of ship, with their engines that it carries, so that it outlasts them."""

    plan: ShipClass
    engines: dict[str, Engine] = {}


class ClassOptions(Struct, kw_only=True):
    """The figures that a GM typed for a class. The rest are as in the one that it is like."""

    like: str | None = None
    size: int | None = None
    deck: str | None = None
    masts: str | None = None
    material: str | None = None
    inches: int | None = None
    hull_size: Size | None = None
    buckets: int | None = None
    oars: int | None = None
    capacity: int | None = None
    agility: int | None = None
    slots: int | None = None
    weapons: str | None = None


class EngineOptions(Struct, kw_only=True):
    """The figures that a GM typed for a siege engine."""

    like: str | None = None
    damage: str | None = None
    reach: str | None = None
    critical: str | None = None
    source: Source | None = None
    crew: int | None = None
    idle: int | None = None
    hp: int | None = None
    turret: bool | None = None


def yard_with(designs: dict[str, SavedClass], engines: dict[str, Engine]) -> Yard:
    carried = {kind: each for drawn in designs.values() for kind, each in drawn.engines.items()}
    classes = {name: each.plan for name, each in designs.items()}
    return Yard(FIGURES.classes | classes, ENGINES | carried | engines)


def design_class(typed: str, figures: ClassOptions, yard: Yard) -> tuple[str, SavedClass]:
    """Makes a class of ship from another.

    With no `like`, it changes the GM's class of that name, or else starts from a corvette.
    """
    name = _own_name(typed, FIGURES.classes, "class")
    usual = _called(name, yard.classes) or "corvette"
    plan = pick(figures.like or usual, yard.classes, "class of ship")
    as_typed = ("size", "inches", "hull_size", "buckets", "oars", "capacity", "agility")
    changes = _given(figures, *as_typed, "slots", "weapons")
    if figures.hull_size is not None:
        changes.setdefault("buckets", None)
    if figures.deck is not None:
        changes["length"], changes["beam"] = design.read_deck(figures.deck)
    if figures.masts is not None:
        changes["masts"] = tuple(design.read_masts(figures.masts))
    if figures.material is not None:
        changes["material"] = design.material_called(figures.material, SectionHull)
    plan = replace(plan, **changes)
    kinds = engine_kinds(plan.weapons, yard.engines)
    plan.weapons = ", ".join(f"{kinds.count(k)} x {k}" for k in dict.fromkeys(kinds)) or "none"
    if figures.slots is None and figures.weapons is not None:
        plan.slots = max(len(kinds), design.slots_of(plan))
    design.build(0, f"A {name}", name, yard=Yard({name: plan}, yard.engines))  # or refuses
    return name, SavedClass(
        plan=plan, engines={k: yard.engines[k] for k in kinds if k not in ENGINES}
    )


def design_engine(typed: str, figures: EngineOptions, yard: Yard) -> tuple[str, Engine]:
    """Makes a siege engine from another.

    With no `like`, it changes the GM's engine of that name, or else starts from a ballista.
    """
    name = _own_name(typed.lower(), ENGINES, "weapon")
    if re.search(BETWEEN_WEAPONS + r"|[0-9]$", name) or _A_PART.fullmatch(fold(name)):
        raise Refusal(
            f"{name} would be read as a list, a number or a part of a ship: choose another name."
        )
    name = _called(name, yard.engines) or name
    like = engine_kind(figures.like or (name if name in yard.engines else "ballista"), yard.engines)
    changes = _given(figures, "source", "crew", "idle", "hp", "turret")
    if figures.hp is not None:
        changes["hp_per_level"] = 0
    if figures.damage is not None:
        changes["damage"] = read_engine_damage(figures.damage)
    if figures.reach is not None:
        changes["reach"] = read_reach(figures.reach)
    if figures.critical is not None:
        changes["threat"], changes["multiplier"] = read_critical(figures.critical)
    return name, replace(yard.engines[like], like=yard.engines[like].like or like, **changes)


def class_figures(name: str, yard: Yard) -> dict[str, str]:
    plan, ship = yard.classes[name], design.build(0, name, name, yard=yard)
    return {
        "Size": f"{plan.size}, with {counted(ship.crew.capacity, 'hand')} to sail it",
        "Agility": f"{ship.base_agility:+}",
        "Deck": f"{plan.length}x{plan.beam}",
        "Masts": ", ".join(plan.masts) or "none",
        "Oars": f"{plan.oars} ft",
        "Planking": f"{counted(plan.inches, 'inch', 'inches')} of {plan.material}",
        "Hull": f"{plan.hull_size}, {ship.sections.buckets} buckets",
        "Weapons": f"{plan.weapons.replace(' x ', ' × ')}, in {counted(ship.slots, 'slot')}",
    }


def engine_figures(engine: Engine) -> dict[str, str]:
    threat = f"{engine.threat}-20/" if engine.threat < 20 else ""
    a_level = f" and {engine.hp_per_level} a level" if engine.hp_per_level else ""
    return {
        "Damage": f"{engine.damage} {engine.source}" + " turret" * engine.turret,
        "Critical": f"{threat}x{engine.multiplier}" if engine.multiplier > 1 else "none",
        "Reach": reach_text(engine.reach),
        "Crew": str(engine.crew),
        "Reloading": counted(engine.idle, "round"),
        "HP": f"{engine.hp}{a_level}",
    }


def _own_name(typed: str, usual: Iterable[str], what: str) -> str:
    name = clean_name(typed)
    if _called(name, usual):
        raise Refusal(f"There is a usual {what} called {name}: give yours a name of its own.")
    return name


def _called(name: str, among: Iterable[str]) -> str | None:
    return next((each for each in among if fold(each) == fold(name)), None)


def _given(typed: Struct, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(typed, name)) is not None}

"""Siege engines and turrets, as mounted on a ship or a vehicle."""

import re
from collections.abc import Mapping

from rules.core.bands import Band
from rules.core.blows import Source, Strike
from rules.core.combatant import Combatant
from rules.core.names import candidates, fold, pick_name
from rules.core.record import Bonus, Count, Label, Positive, Record, read_figures
from rules.dice import Expression, Modifier, parse
from rules.refusal import Refusal

ENGINE_AC = 5
ENGINE_HARDNESS = 5
SILK_GP_PER_LEVEL = 50
MOST_MOUNTS = 40
SMALL_TARGET = Modifier(-10, "small target")

BETWEEN_WEAPONS = r"(?i)[,;+&]|\band\b"
_COUNTED = re.compile(r"(?:([0-9]{1,4}) ?[x×]?)?(.*?)(?:[x×] ?([0-9]{1,4}))?")


class Engine(Record, kw_only=True):
    source: Source
    damage: Label
    reach: dict[Band, Bonus]
    hp: Count
    hp_per_level: Count = 0
    threat: Positive = 20
    multiplier: Positive = 1
    crew: Positive = 1
    idle: Count = 0
    turret: bool = False
    binds: bool = False
    ac: Bonus = 0  # a turret's, on top of its ship's level AC
    gp_per_level: Count = 0
    like: Label = ""  # for a GM's own, the usual kind that it was made from, and is drawn as


ENGINES = read_figures(__package__, "engines.toml", dict[str, Engine])
Engines = Mapping[str, Engine]


class Mount(Record, kw_only=True):
    """One weapon aboard. It keeps its own figures, so that new data never changes a live game."""

    name: Label  # its kind, numbered when there are several
    kind: Label
    engine: Engine
    level: Positive = 1
    square: Label = ""
    silk: bool = False
    damage: Count = 0
    fallen: bool = False  # through a hole in the deck
    ready_in: Count = 0  # round ends until it can fire again

    @property
    def drawn_as(self) -> str:
        return self.engine.like or self.kind

    @property
    def max_hp(self) -> int:
        return self.engine.hp + self.engine.hp_per_level * self.level

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.damage)

    @property
    def in_action(self) -> bool:
        return not self.fallen and (not self.damage or self.hp > 0)

    @property
    def cost(self) -> int:
        return (self.engine.gp_per_level + SILK_GP_PER_LEVEL * self.silk) * self.level

    def strike(self, by: Combatant, *to_hit: Modifier) -> Strike:
        engine = self.engine
        damage = parse(engine.damage)
        if engine.binds:
            damage = Expression.of(max(1, self.level // 2), damage.terms[0].sides)
        return Strike(
            by=by.who,
            name=self.name,
            source=engine.source,
            damage=damage,
            to_hit=to_hit,
            threat=engine.threat,
            multiplier=engine.multiplier,
            turret=engine.turret,
            level=self.level,
        )

    def fired(self) -> None:
        self.ready_in = self.engine.idle + 1


def mount(mounts: list[Mount], kind: str, level: int = 1, engines: Engines = ENGINES) -> Mount:
    """Adds a weapon. A second of its kind makes them `ballista 1` and `ballista 2`."""
    alike = [each for each in mounts if each.kind == kind]
    if len(alike) == 1 and alike[0].name == kind:
        alike[0].name = f"{kind} 1"
    taken = {each.name for each in alike}
    numbered = (f"{kind} {number}" for number in range(1, len(alike) + 2))
    name = next(name for name in numbered if name not in taken) if alike else kind
    mounts.append(Mount(name=name, kind=kind, engine=engines[kind], level=level))
    return mounts[-1]


def singular(typed: str, engines: Engines = ENGINES) -> str:
    """Turns `Ballistae` into `ballista`. What is not a weapon's plural is left as typed."""
    one = re.sub(r"(?<=[a-z]{3})s$|(?<=ballista)e$", "", fold(typed))
    return one if candidates(one, engines) and not candidates(typed, engines) else typed


def engine_kind(typed: str, engines: Engines = ENGINES) -> str:
    return pick_name(singular(typed, engines), engines, "weapon")


def engine_kinds(typed: str, engines: Engines = ENGINES) -> list[str]:
    """Reads a list such as `2 ballistae, heavy catapult`, `cannon x4` or `none`."""
    if fold(typed) == "none":
        return []
    kinds: list[str] = []
    whole = {fold(kind): kind for kind in engines}  # a 32-pounder is not 32 of anything
    for item in re.split(BETWEEN_WEAPONS, typed):
        found = _COUNTED.fullmatch(" ".join(item.lower().split()))
        if fold(item) in whole:
            kinds.append(whole[fold(item)])
        elif found and found[0]:
            kind = engine_kind(found[2].strip() or item, engines)
            kinds += [kind] * int(found[1] or found[3] or 1)
        if len(kinds) > MOST_MOUNTS:
            raise Refusal(f"Nothing can carry more than {MOST_MOUNTS} weapons.")
    return kinds

"""Spells and extras: as typed or saved on a sheet, and the ready ones in spells.toml."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple, replace

from rules.characters.rule_sets import RULE_SETS, USUAL_RULES
from rules.core.bands import Band
from rules.core.blows import DamagePart, Energy
from rules.core.condition import Descriptor, Grant
from rules.core.condition import SaveName as SaveName
from rules.core.names import fold
from rules.core.record import Bonus, Count, Label, Positive, Record, read_figures
from rules.core.sizes import Size
from rules.dice import parse
from rules.refusal import Refusal
from rules.weapons.damage_text import LONGEST_TYPED, read_amount

MOST_SPELLS = 100
MOST_USES = 100
USUAL_DC = 14

Amount = Annotated[str, Meta(max_length=LONGEST_TYPED)]
Sort = Literal["living", "humanoid", "undead", "construct"]


class Purpose(StrEnum):
    """What a move is for, so that a panel or an autopilot can choose among them."""

    HARMS = "harms"
    HEALS = "heals"
    HELPS = "helps"


class Use(StrEnum):
    CAST = "cast"
    BREATH = "breathed"  # no spell: it spares the breather, and comes back in 1d4 rounds
    SWITCH = "switched on"
    ON_A_HIT = "on a hit"
    ANNOUNCED = "announced"  # the bot counts its uses, and the GM rules on what it does


class Work(StrEnum):
    """What a ready spell does, where that is more than damage, healing and a condition."""

    SPLASH = "splash"
    DOUSE = "douse"
    MEND = "mend"
    WARP = "warp"
    GUST = "gust"
    FOG = "fog"
    STABILIZE = "stabilize"


class Spell(Record, kw_only=True):
    """A spell as it is stored: a ready one, one of the caster's own, or a ready one changed.

    A monster's action with a save is one too, whose `use` is BREATH. With `recharge=5` it comes
    back on a 5 or 6, with `uses` it has so many a day, and with `recharge=1` it is at will.
    """

    name: Label = ""
    effect: Label | None = None  # the ready one that supplies whatever is left out here
    use: Use | None = None
    amount: Amount | None = None  # as /damage takes it
    energy: Energy | None = None
    heals: bool | None = None
    save: SaveName | None = None  # for half the damage, and none of the condition
    dc: Positive | None = None
    a_save: Literal["halves", "negates", "stops the condition"] = "halves"
    shaken_off: bool = False  # the save is tried again each turn, and ends the condition
    spell_attack: Bonus | None = None  # when printed
    from_caster: Literal["cone", "burst"] | None = None  # a cone's `radius` is half its length
    recharge: Annotated[int, Meta(ge=1, le=6)] | None = None  # the least d6 that brings it back
    radius: Count | None = None
    line: bool | None = None  # with no radius, it runs fore and aft
    condition: Label | None = None
    rounds: Positive | None = None
    attack: Bonus | None = None  # these four go with the condition
    damage: Bonus | None = None
    defense: Bonus | None = None
    saves: Bonus | None = None
    uses: Count | None = None  # a day
    used: Count = 0
    ready_in: Count = 0  # rounds
    slots: Label = ""  # such as a class: the spells of one level that name it share their uses
    spontaneous: bool = False  # it can be cast in place of a spell that is `swappable`
    swappable: bool = False
    level: Annotated[int, Meta(ge=0, le=9)] | None = None  # the spell's own
    caster_level: Annotated[int, Meta(ge=1, le=100)] | None = None  # with none, its caster's level
    concentration: Bonus | None = None  # when printed
    personal: bool | None = None  # it is for its caster alone
    spares: Count = 0  # how many in its area the caster may leave out
    note: Label = ""  # what else was printed with it

    @property
    def is_from_a_list(self) -> bool:
        """Whether an import read it from a list of spells, which a newer sheet replaces."""
        return bool(self.caster_level or self.slots) or self.level is not None

    @property
    def left(self) -> int | None:
        return None if self.uses is None else max(0, self.uses - self.used)


class Steps(Record, kw_only=True):
    """A number that grows with the caster: one at level `first`, and one more `every` so many."""

    first: Positive = 1
    every: Positive = 1
    plus: Count = 0
    least: Count = 1
    most: Positive = 10
    by_base_attack: bool = False  # counted from +0, in place of levels

    def at(self, level: int, bab: int) -> int:
        steps = ((bab + 1 if self.by_base_attack else level) - self.first) // self.every + 1
        return max(self.least, min(self.most, self.plus + steps))


class AmountAgainst(Record, kw_only=True):
    """The amount that a spell deals to one sort of creature, in place of its usual one."""

    amount: Amount
    n: Steps


class Upcast(Record, kw_only=True):
    """A number that is `n` at the spell's own level, and one more `every` so many slots higher."""

    n: Positive
    every: Positive = 1
    of: Literal["amount", "rays", "targets"] = "amount"


class CasterBonuses(Struct, frozen=True):
    """What a caster gives each of their spells, where the rules work that out."""

    modifier: int = 0
    attack: int | None = None
    dc: int | None = None


NO_BONUSES = CasterBonuses()


class Onset(Record, kw_only=True):
    """A worse condition, which a weak victim must get over before the rest begin to wear off."""

    condition: Label
    lasts: Amount
    most_hit_dice: Positive


class FullSpell(Spell, kw_only=True):
    """A spell with all that only a ready one can say. spells.toml explains each field."""

    work: Work | None = None
    purpose: Purpose | None = None
    n: Steps | None = None
    upcast: Upcast | None = None
    rules: str = USUAL_RULES
    swift: bool = False
    sustained: bool = False
    times_n: bool = False
    against: dict[Sort, AmountAgainst] = {}
    says: str = ""
    verb: str = "casts"
    spoken: bool = True
    # Whom it falls on.
    reach: Band = Band.MEDIUM
    to_hit: Literal["touch", "ray", "weapon"] | None = None
    rays: Steps | None = None
    allies: bool = False
    foes: bool = False
    one_a_level: bool = False
    most_targets: Positive | None = None
    for_swimmers: bool = False
    creatures_only: bool = False
    only: Sort | None = None
    largest: Size = Size.COLOSSAL
    most_hit_dice: Positive | None = None
    hit_dice_in_all: Positive | None = None
    least_int: Count = 0
    # What stands in its way.
    descriptors: tuple[Descriptor, ...] = ()
    resisted: bool = True
    stopped_by: Label = ""
    precise: bool = False
    # What it leaves behind.
    life: Energy | None = None
    temporary: bool = False
    bonuses: tuple[Grant, ...] = ()
    hinders_foes: bool = False
    with_it: Label = ""
    stages: tuple[Onset, ...] = ()
    if_saved: Label = ""
    rounds_a_level: Count = 0
    lasts: Amount = ""
    one_more_save: bool = False
    missiles: Amount = ""
    again: Literal["action", "move"] | None = None

    def __post_init__(self) -> None:
        for dice in filter(None, (self.lasts, *(each.lasts for each in self.stages))):
            parse(dice.format(n=1))

    @property
    def parts(self) -> tuple[DamagePart, ...]:
        if not self.amount:
            return ()
        first, *more = read_amount(self.amount)
        return replace(first, energy=None if first.special else self.energy or first.energy), *more

    @property
    def average(self) -> float:
        """What it deals or heals on the average, with every ray."""
        return sum(part.dice.average for part in self.parts) * self.shots

    @property
    def shots(self) -> int:
        return self.rays.at(self.caster_level or 0, 0) if self.rays else 1

    @property
    def saving_throw(self) -> SaveName | None:
        return None if self.save == "none" else self.save

    @property
    def covers_an_area(self) -> bool:
        return bool(self.radius or self.line or self.work is Work.DOUSE)


S = TypeVar("S", bound=Spell)
READY = read_figures(__package__, "spells.toml", dict[str, FullSpell])
_UNSAID = asdict(Spell())


@cache
def ready_under(rules: str) -> Mapping[str, FullSpell]:
    """The ready spells of a rule set: those of a spells.toml in its folder, or else the usual."""
    path = f"rule_sets/{RULE_SETS[rules or USUAL_RULES].folder}/spells.toml"
    if not files(__package__).joinpath(path).is_file():
        return READY
    return read_figures(__package__, path, dict[str, FullSpell])


def ready_named(typed: str, rules: str) -> str | None:
    """The ready spell whose whole name that is, as the rules spell it."""
    return next((each for each in ready_under(rules) if fold(each) == fold(typed)), None)


def changed(spell: S, changes: Spell) -> S:
    """A copy of a spell, with whatever the changes give in place of its own."""
    return replace(spell, **{k: v for k, v in asdict(changes).items() if v != _UNSAID[k]})


def in_full(
    spell: Spell,
    level: int,
    bab: int,
    rules: str = "",
    drained: int = 0,
    bonuses: CasterBonuses = NO_BONUSES,
) -> FullSpell:
    """Works out a spell's figures for a caster of that level and base attack. Do not change it."""
    caster_level = max(min(1, level), (spell.caster_level or level) - drained)
    return _in_full(astuple(spell), caster_level, bab, rules or USUAL_RULES, bonuses)


@lru_cache(maxsize=2048)
def _in_full(
    stored: tuple[Any, ...], level: int, bab: int, rules: str, bonuses: CasterBonuses
) -> FullSpell:
    spell = Spell(**dict(zip(_UNSAID, stored, strict=True)))
    ready = ready_under(rules).get(spell.effect or "")
    grown = _grown(ready, level, bab, spell.level or 0, bonuses.modifier) if ready else FullSpell()
    full = changed(grown, spell)
    full.rules = rules
    if spell.amount:
        full.against, full.missiles = {}, ""
        full.energy = spell.energy or read_amount(spell.amount)[0].energy or full.energy
    full.name, full.caster_level = spell.name or spell.effect or "", level
    full.line = full.line and spell.radius is None
    full.lasts = "" if spell.rounds else full.lasts
    if full.condition is None and (full.bonuses or any(_typed_bonuses(full))):
        full.condition = spell.effect if full.bonuses else full.name or "spell"
    if full.condition is None and full.use is Use.SWITCH:
        full.condition = full.name
    full.use = _use_of(full, known=ready is not None)
    if full.save is None and full.dc and full.use is not Use.ANNOUNCED:
        full.save = "reflex" if full.amount else "will"
    if full.saving_throw:
        full.dc = full.dc or bonuses.dc
    if full.spell_attack is None:
        full.spell_attack = bonuses.attack
    return full


def _typed_bonuses(spell: Spell) -> tuple[int | None, ...]:
    return spell.attack, spell.damage, spell.defense, spell.saves


def _use_of(spell: FullSpell, *, known: bool) -> Use:
    """How it is used. It is only announced until it has figures, from a rule set or by hand."""
    if spell.use is Use.ANNOUNCED or (spell.effect and not known):
        if not (spell.amount or spell.condition):
            return Use.ANNOUNCED
        return Use.CAST if spell.use in (None, Use.ANNOUNCED) else spell.use
    return spell.use or Use.CAST


def require_sense(spell: FullSpell) -> None:
    """Refuses figures that do not go together."""
    if spell.work in {Work.DOUSE, Work.SPLASH, Work.STABILIZE}:
        if any((spell.amount, spell.energy, spell.save, spell.dc, spell.condition, spell.heals)):
            raise Refusal(f"{spell.name.capitalize()} takes no amount, energy, save or dc.")
    elif not (spell.amount or spell.condition or spell.use is Use.ANNOUNCED):
        raise Refusal("Choose an effect, or give an amount such as 6d6, or a condition.")
    if spell.heals and (len(spell.parts) != 1 or spell.parts[0].energy or spell.parts[0].special):
        raise Refusal("A spell that heals needs a plain amount, such as 1d8+3.")
    if spell.rounds and not (spell.condition or spell.again):
        raise Refusal("Rounds are how long a condition lasts: name one, or leave them out.")
    if spell.use is Use.ON_A_HIT and (spell.heals or spell.condition):
        raise Refusal("An extra on a hit adds only damage: give it an amount, such as 2d6.")


def _grown(ready: FullSpell, level: int, bab: int, slot: int, modifier: int) -> FullSpell:
    n = ready.n.at(level, bab) if ready.n else 1
    if upcast := ready.upcast:
        n = upcast.n + max(0, slot - (ready.level or 0)) // upcast.every
        if upcast.of == "rays":
            ready = replace(ready, rays=Steps(least=n, most=n))
        elif upcast.of == "targets":
            ready = replace(ready, most_targets=n)
    times = n if ready.times_n else 1
    return replace(
        ready,
        amount=ready.amount and ready.amount.format(n=n, m=f"{modifier:+}" * bool(modifier)),
        attack=ready.attack and ready.attack * times,
        damage=ready.damage and ready.damage * times,
        bonuses=tuple(replace(each, amount=each.amount * times) for each in ready.bonuses),
        rounds=ready.rounds or ready.rounds_a_level * max(1, level) or None,
        lasts=ready.lasts.format(n=n),
    )

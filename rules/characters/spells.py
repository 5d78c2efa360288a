"""Spells and extras: as typed or saved on a sheet, and the ready ones in spells.toml."""

from enum import StrEnum
from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import asdict, replace

from rules.core.bands import Band
from rules.core.blows import DamagePart, Energy
from rules.core.record import Bonus, Count, Label, Positive, Record, read_figures
from rules.core.sizes import Size
from rules.refusal import Refusal
from rules.weapons.damage_text import LONGEST_TYPED, read_amount

MOST_SPELLS = 24
USUAL_DC = 14

Amount = Annotated[str, Meta(max_length=LONGEST_TYPED)]
SaveName = Literal["fortitude", "reflex", "will", "none"]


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


class Work(StrEnum):
    """What a ready spell does, where that is more than damage, healing and a condition."""

    SPLASH = "splash"
    DOUSE = "douse"
    MEND = "mend"
    WARP = "warp"
    GUST = "gust"
    FOG = "fog"


class Spell(Record, kw_only=True):
    """A spell as it is stored: a ready one, one of the caster's own, or a ready one changed."""

    name: Label = ""
    effect: Label | None = None  # the ready one that supplies whatever is left out here
    use: Use | None = None
    amount: Amount | None = None  # as /damage takes it
    energy: Energy | None = None
    heals: bool | None = None
    save: SaveName | None = None  # for half the damage, and none of the condition
    dc: Positive | None = None
    radius: Count | None = None
    line: bool | None = None  # with no radius, it runs fore and aft
    condition: Label | None = None
    rounds: Positive | None = None
    attack: Bonus | None = None  # these four go with the condition
    damage: Bonus | None = None
    defense: Bonus | None = None
    saves: Bonus | None = None
    uses: Positive | None = None  # a day
    used: Count = 0
    ready_in: Count = 0  # rounds

    @property
    def left(self) -> int | None:
        return None if self.uses is None else max(0, self.uses - self.used)


class Steps(Record, kw_only=True):
    """A number that grows with the caster: one for each `every` levels begun."""

    every: Positive = 1
    least: Count = 1
    most: Positive = 10
    by_base_attack: bool = False  # counted from +0, in place of levels

    def at(self, level: int, bab: int) -> int:
        begun = -(-(bab + 1 if self.by_base_attack else level) // self.every)
        return max(self.least, min(self.most, begun))


class FullSpell(Spell, kw_only=True):
    """A spell with all that only a ready one can say. spells.toml explains each field."""

    work: Work | None = None
    purpose: Purpose | None = None
    n: Steps | None = None
    times_n: bool = False
    rounds_a_level: Count = 0
    reach: Band = Band.MEDIUM
    says: str = ""
    verb: str = "casts"
    allies: bool = False
    creatures_only: bool = False
    largest: Size = Size.COLOSSAL
    shaken_off: bool = False
    precise: bool = False

    @property
    def parts(self) -> tuple[DamagePart, ...]:
        if not self.amount:
            return ()
        first, *more = read_amount(self.amount)
        return replace(first, energy=None if first.special else self.energy or first.energy), *more

    @property
    def saving_throw(self) -> SaveName | None:
        return None if self.save == "none" else self.save

    @property
    def covers_an_area(self) -> bool:
        return bool(self.radius or self.line or self.work is Work.DOUSE)


S = TypeVar("S", bound=Spell)
READY = read_figures(__package__, "spells.toml", dict[str, FullSpell])


def changed(spell: S, changes: Spell) -> S:
    """A copy of a spell, with whatever the changes give in place of its own."""
    unsaid = asdict(Spell())
    return replace(spell, **{k: v for k, v in asdict(changes).items() if v != unsaid[k]})


def in_full(spell: Spell, level: int, bab: int) -> FullSpell:
    """Works out a spell's figures for a caster of that level and base attack."""
    full = changed(_grown(READY[spell.effect], level, bab) if spell.effect else FullSpell(), spell)
    if spell.amount and not spell.energy and (said := read_amount(spell.amount)[0].energy):
        full.energy = said
    full.name, full.use = spell.name or spell.effect or "", full.use or Use.CAST
    full.line = full.line and spell.radius is None
    if full.save is None and full.dc:
        full.save = "reflex" if full.amount else "will"
    if full.condition is None and any((full.attack, full.damage, full.defense, full.saves)):
        full.condition = full.name or "spell"
    if full.condition is None and full.use is Use.SWITCH:
        full.condition = full.name
    return full


def require_sense(spell: FullSpell) -> None:
    """Refuses figures that do not go together."""
    if spell.work in {Work.DOUSE, Work.SPLASH}:
        if any((spell.amount, spell.energy, spell.save, spell.dc, spell.condition, spell.heals)):
            raise Refusal(f"{spell.name.capitalize()} takes no amount, energy, save or dc.")
    elif not (spell.amount or spell.condition):
        raise Refusal("Choose an effect, or give an amount such as 6d6, or a condition.")
    if spell.heals and (len(spell.parts) != 1 or spell.parts[0].energy or spell.parts[0].special):
        raise Refusal("A spell that heals needs a plain amount, such as 1d8+3.")
    if spell.rounds and not spell.condition:
        raise Refusal("Rounds are how long a condition lasts: name one, or leave them out.")
    if spell.use is Use.ON_A_HIT and (spell.heals or spell.condition):
        raise Refusal("An extra on a hit adds only damage: give it an amount, such as 2d6.")


def _grown(ready: FullSpell, level: int, bab: int) -> FullSpell:
    n = ready.n.at(level, bab) if ready.n else 1
    times = n if ready.times_n else 1
    return replace(
        ready,
        amount=ready.amount and ready.amount.format(n=n),
        attack=ready.attack and ready.attack * times,
        damage=ready.damage and ready.damage * times,
        rounds=ready.rounds or ready.rounds_a_level * max(1, level) or None,
    )

"""A creature's attacks, and how many it makes."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from rules.core.blows import Energy, SpecialDamage
from rules.core.condition import SaveName
from rules.core.record import Bonus, Count, Label, Positive, Record

MOST_WEAPONS = 12
MOST_ALIKE = 20
MOST_RIDERS = 3
ITERATIVE_STEP = 5
MOST_ITERATIVES = 4


class Mode(StrEnum):
    STANDARD = "standard"
    FULL = "full"
    CHARGE = "charge"
    SINGLE = "single"
    COUP = "coup de grace"


class Extra(Record):
    """Damage that an attack adds to its own, such as `plus 1d6 fire`."""

    damage: Label
    energy: Energy | None = None
    special: SpecialDamage | None = None

    def __str__(self) -> str:
        return f"{self.damage} {self.energy or self.special or ''}".rstrip()


class Rider(Record, kw_only=True):
    """What follows a hit on a creature: damage or a condition, which a save may spare it.

    Damage that needs no save is an `Extra`. A grapple is the attack's `grab` and `escape_dc`.
    """

    save: SaveName = "none"
    dc: Count = 0
    damage: Label = ""  # as /damage takes it: `3d6 poison`
    halves: bool = False  # a save halves the damage, where it would otherwise stop it
    condition: Label = ""
    rounds: Positive | None = None  # with none, it lasts until it is taken off
    shaken_off: bool = False  # the save is tried again each turn

    def __str__(self) -> str:
        effects = " and ".join(filter(None, (self.damage, self.condition)))
        return effects if self.save == "none" else f"DC {self.dc} {self.save} or {effects}"


class Attack(Record, kw_only=True):
    """One weapon. A Multiattack is a routine: `bite and 2 claws`, or `2 longswords`.

    A choice of Multiattacks is several routines, and so is a weapon that is outside them all. The
    first of `qualities` that is bludgeoning, piercing or slashing is its type of damage.
    """

    name: Label
    bonuses: Annotated[list[Bonus], Meta(min_length=1, max_length=8)]  # as printed: +12/+7
    damage: Label  # dice notation; `0` for an attack that deals none
    count: Annotated[int, Meta(ge=1, le=MOST_ALIKE)] = 1  # 8 tentacles
    routine: Count = 0  # attacks joined by "and" share one; "or" starts the next
    threat: Annotated[int, Meta(ge=2, le=20)] = 20
    multiplier: Annotated[int, Meta(ge=1, le=10)] = 2
    ranged: bool = False
    natural: bool = False  # it keeps to its printed routine
    touch: bool = False
    automatic: bool = False  # a swarm's, which has no attack roll
    grab: bool = False  # a hit starts a grapple
    escape_dc: Count = 0  # with one, the grab needs no check, and this is the DC to escape it
    riders: Annotated[list[Rider], Meta(max_length=MOST_RIDERS)] = []
    energy: Energy | None = None
    special: SpecialDamage | None = None
    extras: list[Extra] = []
    adamantine: bool = False
    qualities: list[Label] = []  # what passes an innate DR: magic, silver, cold iron

    @property
    def singular(self) -> str:
        """The name of one of them: `tentacle`, for 8 tentacles."""
        if self.count == 1 or self.name.endswith("ss"):
            return self.name
        return self.name.replace("hooves", "hoof").replace("knives", "knife").removesuffix("s")

    @property
    def in_full(self) -> str:
        """As it is typed, and then what else comes with a hit."""
        more = [*map(str, self.riders), *[f"escape DC {self.escape_dc}"] * bool(self.escape_dc)]
        return f"{self} [{'; '.join(more)}]" if more else str(self)

    def __str__(self) -> str:
        threat = f"/{self.threat}-20" if self.threat < 20 else ""
        multiplier = f"/x{self.multiplier}" if self.multiplier != 2 else ""
        extras = "".join(f" plus {each}" for each in self.extras) + " plus grab" * self.grab
        own = Extra(self.damage, self.energy, self.special)
        bonuses = "" if self.automatic else " " + "/".join(f"{each:+}" for each in self.bonuses)
        count = f"{self.count} " if self.count > 1 else ""
        how = " ranged" * self.ranged + " touch" * self.touch
        return f"{count}{self.name}{bonuses}{how} ({own}{threat}{multiplier}{extras})"


class Volley(StrEnum):
    """How much of a routine an attack makes."""

    ONE = "one"
    PRINTED = "as printed"  # all of it, with no iteratives
    ALL = "all"
    ALL_AND_ONE = "all and one more"


def swings(routine: Sequence[Attack], bab: int, volley: Volley) -> list[tuple[Attack, int]]:
    """Each attack that a routine makes, with its bonus. Only its first weapon gains iteratives."""
    if volley is Volley.ONE:
        return [(routine[0], routine[0].bonuses[0])]
    main = next((attack for attack in routine if not attack.natural), None)
    made = []
    for attack in routine:
        bonuses = attack.bonuses * attack.count
        if attack is main and volley is not Volley.PRINTED:
            if len(bonuses) == 1:
                iteratives = min(MOST_ITERATIVES, max(1, (bab - 1) // ITERATIVE_STEP + 1))
                bonuses = [bonuses[0] - ITERATIVE_STEP * step for step in range(iteratives)]
            if volley is Volley.ALL_AND_ONE:
                bonuses = [bonuses[0], *bonuses]
        made += [(attack, bonus) for bonus in bonuses]
    return made

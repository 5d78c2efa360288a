"""What an attacker hands to a target: the attack it makes, and the blow that lands."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from rules.core.combatant import Who
from rules.core.record import Label, Record
from rules.core.sizes import Size
from rules.dice import Dice, Expression, Modifier, Roll, Term

WHOLE, HALF, QUARTER = Fraction(1), Fraction(1, 2), Fraction(1, 4)
ADAMANTINE_CUTS_BELOW = 20


class Energy(StrEnum):
    ACID = "acid"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    SONIC = "sonic"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    NECROTIC = "necrotic"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    THUNDER = "thunder"

    @property
    def is_of_life(self) -> bool:
        """Whether it heals some creatures and harms others, and does nothing to objects."""
        return self in {Energy.POSITIVE, Energy.NEGATIVE}


class Response(StrEnum):
    RESISTANT = "resistant"  # it takes half
    VULNERABLE = "vulnerable"  # it takes double
    IMMUNE = "immune"


class DamageTrait(Record, kw_only=True):
    """How a creature takes one type of damage, where that is by halves and doubles.

    Resistance to "slashing from nonmagical attacks that aren't silvered" is `to="slashing"` and
    `unless="magic or silver"`. `unless` is written as what passes a DR is, and a spell is magic.
    """

    response: Response
    to: Label  # an `Energy`, or bludgeoning, piercing or slashing
    unless: Label = ""

    def __str__(self) -> str:
        return f"{self.to} unless {self.unless}" if self.unless else self.to


class SpecialDamage(StrEnum):
    """What damage costs a creature, when that is not hit points. Objects pay none of these."""

    NONLETHAL = "nonlethal"
    BLEED = "bleed"
    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"


class Source(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"  # a personal weapon: bow, sling, javelin
    LIGHT_SIEGE = "light-siege"
    HEAVY_SIEGE = "heavy-siege"
    GREEN_FIRE = "green-fire"
    RAM = "ram"
    PLAIN = "plain"  # a spell, a fall, a ram's recoil: damage with no weapon behind it

    @property
    def is_siege(self) -> bool:
        return self in {Source.LIGHT_SIEGE, Source.HEAVY_SIEGE, Source.RAM}


class DamagePart(Struct, frozen=True):
    """Damage of one kind, before it is rolled."""

    dice: Expression
    energy: Energy | None = None
    special: SpecialDamage | None = None


class Harm(Struct, frozen=True):
    """One kind of damage in a blow."""

    roll: Roll
    energy: Energy | None = None
    least: int = 0
    special: SpecialDamage | None = None

    @property
    def amount(self) -> int:
        return max(self.least, self.roll.total)


class Blow(Struct, frozen=True):
    """One hit: the weapon's harm first, then any extra, such as a flaming shot's fire."""

    harms: tuple[Harm, ...]
    source: Source = Source.PLAIN
    size: Size = Size.MEDIUM  # of the creature, caster or ramming hull
    strength: int = 10  # a melee attacker's score
    adamantine: bool = False
    dealer: Who | None = None
    qualities: tuple[str, ...] = ()  # what passes a creature's innate DR: magic, silver, slashing
    level: int = 1  # of the turret that fired it
    area: bool = False
    critical: bool = False


class Strike(Struct, frozen=True, kw_only=True):
    """One attack, before any die is rolled."""

    by: Who
    name: str
    source: Source
    damage: Expression
    energy: Energy | None = None
    special: SpecialDamage | None = None
    extras: tuple[DamagePart, ...] = ()  # never multiplied by a critical
    to_hit: tuple[Modifier, ...] = ()
    to_damage: tuple[Modifier, ...] = ()
    cover: tuple[Modifier, ...] = ()  # adds to the target's AC or defense: cover, a ship's lead
    at_craft: Modifier = Modifier(0)  # adds to the attack, against an AC that grows with level
    threat: int = 20
    multiplier: int = 2  # 1 for a weapon that has no critical hit
    size: Size = Size.MEDIUM
    strength: int = 10
    adamantine: bool = False
    qualities: tuple[str, ...] = ()
    touch: bool = False
    automatic: bool = False  # a swarm's, which no creature avoids
    finishing: bool = False  # a coup de grace, which is automatic and a critical hit
    unseen: bool = False  # so that it catches a creature flat-footed
    miss_chance: int = 0  # in 100, whatever the attack roll
    turret: bool = False
    level: int = 1

    def threatens(self, natural: int) -> bool:
        return self.multiplier > 1 and natural >= self.threat

    def with_dice_doubled(self) -> "Strike":
        """The same strike with twice as many of every die, and its fixed amounts as they are."""

        def doubled(damage: Expression) -> Expression:
            return Expression((*(each for each in damage.terms if each.sides), *damage.terms))

        extras = tuple(replace(each, dice=doubled(each.dice)) for each in self.extras)
        return replace(self, damage=doubled(self.damage), extras=extras)

    def land(self, dice: Dice, *, critical: bool = False, maximum: bool = False) -> Blow:
        """Rolls the damage: on a critical hit, once for each step of the multiplier."""
        times = self.multiplier if critical else 1

        def roll(damage: Expression, *modifiers: Modifier) -> Roll:
            return dice.roll(Expression.of(damage.highest) if maximum else damage, *modifiers)

        bonuses = (Modifier(each.value * times, each.reason) for each in self.to_damage)
        own = DamagePart(Expression(self.damage.terms * times), self.energy, self.special)
        own, *extras = by_kind([own, *self.extras]) if self.extras else [own]
        weapon = roll(own.dice, *bonuses)
        # A hit deals at least 1, unless the weapon has no damage to deal (a net, a touch).
        harms = [Harm(weapon, self.energy, int(self.damage != Expression.of(0)), self.special)]
        harms += [Harm(roll(each.dice), each.energy, special=each.special) for each in extras]
        return Blow(
            tuple(harms),
            self.source,
            self.size,
            self.strength,
            self.adamantine,
            self.by,
            self.qualities,
            self.level,
        )


def by_kind(parts: Iterable[DamagePart]) -> list[DamagePart]:
    """Merges damage of one kind, so that hardness, DR or a resistance comes off it once."""
    kinds: dict[tuple[Energy | None, SpecialDamage | None], tuple[Term, ...]] = {}
    for part in parts:
        kind = part.energy, part.special
        kinds[kind] = (*kinds.get(kind, ()), *part.dice.terms)
    return [DamagePart(Expression(terms), *kind) for kind, terms in kinds.items()]


def object_scale(blow: Blow, harm: Harm) -> Fraction:
    """The share that an object takes. It is scaled once, so energy decides before the weapon."""
    if harm.energy and (harm.energy.is_of_life or harm.energy in {Energy.POISON, Energy.PSYCHIC}):
        return Fraction(0)
    if harm.energy is Energy.COLD:
        return QUARTER
    if harm.energy is not None:
        return WHOLE if harm.energy in {Energy.SONIC, Energy.THUNDER, Energy.FORCE} else HALF
    return HALF if blow.source is Source.RANGED else WHOLE


def hardness_against(blow: Blow, hardness: int, called: str = "hardness") -> Modifier:
    """The hardness that counts against a blow.

    Green fire ignores it, and so does adamantine against anything softer than itself.
    """
    cuts = blow.adamantine and hardness < ADAMANTINE_CUTS_BELOW
    return Modifier(0 if cuts or blow.source is Source.GREEN_FIRE else hardness, called)

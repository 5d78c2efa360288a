"""An effect as it is stored, on a creature or a ship: its condition, source, duration and bonuses.

Two effects can hold one condition. `characters/conditions.py` lays and ends them, and
`characters/bonuses.py` stacks what they give. In TOML, bonuses and wards are written so:

    bonuses = [
        { to = "attack", amount = 1, type = "morale" },
        { to = "saves", amount = 1, type = "morale", against = "fear" },
        { to = "resistance", amount = 10, against = "fire" },
    ]
    wards = ["paralysis"]
"""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from rules.core.record import Bonus, Count, Id, Label, Record

MOST_BONUSES = 16

# Any rule set makes any of these saves, as the nearest that it has.
SaveName = Literal[
    "fortitude", "reflex", "will",
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma",
    "none",
]  # fmt: skip


class Stat(StrEnum):
    """What a bonus can be to."""

    ATTACK = "attack"
    MELEE_ATTACK = "melee_attack"
    RANGED_ATTACK = "ranged_attack"
    DAMAGE = "damage"  # a weapon's
    MELEE_DAMAGE = "melee_damage"
    DEFENSE = "defense"  # AC, or the defense roll
    MELEE = "melee"  # these two are defense against such attacks alone
    RANGED = "ranged"
    CMD = "cmd"
    SAVES = "saves"
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    WILL = "will"
    STRENGTH_SAVES = "str_saves"  # these two where there are six saves
    DEXTERITY_SAVES = "dex_saves"
    CHECKS = "checks"  # of skills and of abilities
    SKILLS = "skills"
    STRENGTH_CHECKS = "str_checks"
    BODILY_SKILLS = "bodily_skills"  # those that rest on Strength or Dexterity
    INITIATIVE = "initiative"
    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"
    SPEED = "speed"
    SWINGS = "swings"  # more attacks in a full attack
    # Of each of these, only the best counts.
    RESISTANCE = "resistance"  # to the energy that it is against
    DR = "dr"  # which is passed by what it is against
    SR = "sr"
    CONCEALMENT = "concealment"  # the chance in 100 that an attack on it misses
    AGILITY = "agility"  # a ship's


class BonusType(StrEnum):
    ALCHEMICAL = "alchemical"
    ARMOR = "armor"
    CIRCUMSTANCE = "circumstance"
    COMPETENCE = "competence"
    DEFLECTION = "deflection"
    DODGE = "dodge"
    ENHANCEMENT = "enhancement"
    INSIGHT = "insight"
    LUCK = "luck"
    MORALE = "morale"
    NATURAL_ARMOR = "natural armor"  # on top of the creature's own, as barkskin's is
    PROFANE = "profane"
    RACIAL = "racial"
    RESISTANCE = "resistance"
    SACRED = "sacred"
    SHIELD = "shield"
    SIZE = "size"


class Descriptor(StrEnum):
    """A kind of effect, to which a creature can be immune."""

    ABILITY_DAMAGE = "ability damage"
    BLEED = "bleed"
    BLINDNESS = "blindness"  # and whatever else works through the eyes
    CHARM = "charm"
    COMPULSION = "compulsion"
    CONFUSION = "confusion"
    CRITICAL_HITS = "critical hits"
    DEATH = "death"
    DISEASE = "disease"
    ENERGY_DRAIN = "energy drain"
    EXHAUSTION = "exhaustion"
    FATIGUE = "fatigue"
    FEAR = "fear"
    FLANKING = "flanking"
    FORTITUDE = "fortitude effects"  # that ask for that save, and do nothing to objects
    GRAPPLING = "grappling"
    MAGIC = "magic"  # whatever spell resistance could stop
    MIND_AFFECTING = "mind-affecting"
    NAUSEA = "nausea"
    NECROMANCY = "necromancy"
    NONLETHAL = "nonlethal"
    PARALYSIS = "paralysis"
    PETRIFICATION = "petrification"
    PHYSICAL_ABILITY_DAMAGE = "physical ability damage"
    POISON = "poison"
    POLYMORPH = "polymorph"
    PRECISION = "precision damage"
    SLEEP = "sleep"
    STUN = "stun"
    TARGETED = "targeted spells"  # that pick out so many creatures, and fill no area


class Grant(Record, kw_only=True):
    """One bonus or penalty that an effect gives."""

    to: Stat
    amount: Bonus
    type: BonusType | None = None
    against: Label = ""  # a save's descriptor, a resistance's energy, or what passes a DR

    @property
    def called(self) -> str:
        """What follows its number on a card: `attack`, `saves against fear`."""
        name = _CALLED.get(self.to, self.to.replace("_", " "))
        link = "except against" if self.to is Stat.DR else "against"
        return f"{name} {link} {self.against}" if self.against else name


IN_ANY_FIGHT = {
    **dict.fromkeys((Stat.MELEE_ATTACK, Stat.RANGED_ATTACK), Stat.ATTACK),
    Stat.MELEE_DAMAGE: Stat.DAMAGE,
}
_CALLED = {
    **{Stat(each): each.title() for each in ("str", "dex", "con", "int", "wis", "cha")},
    **{Stat(each): each.title() for each in ("fortitude", "reflex", "will")},
    **{Stat(each): each.upper() for each in ("dr", "sr", "cmd")},
    Stat.DEXTERITY_SAVES: "Dex saves",
    Stat.MELEE: "defense in melee",
    Stat.RANGED: "defense at range",
    Stat.SWINGS: "swing in a full attack",
}
Grants = Annotated[list[Grant], Meta(max_length=MOST_BONUSES)]
Descriptors = Annotated[list[Descriptor], Meta(max_length=len(Descriptor))]


class Condition(Record, kw_only=True):
    name: Label
    source: Label = ""  # the spell that laid it; none if a hand or a rule did
    rounds: Count | None = None  # round ends still to come; at 0 it waits for its turn
    turn: Count | None = None  # the entry in the order on whose turn it began
    initiative: Bonus = 0  # that entry's, in case it takes no more turns
    until_own_turn: bool = False
    one_try: bool = False  # the save that shakes it off is not tried again
    points: Count = 0  # of bleed, or negative levels
    will_dc: Count = 0  # a save that shakes it off, tried each turn
    shaken_by: SaveName = "will"  # which save that is
    sustained_by: Id | None = None  # it ends with that creature's concentration on its source
    bonuses: Grants = []
    wards: Descriptors = []  # what it makes its bearer immune to
    temp_hp: Count = 0  # to lend as it is laid; after that, what is left of them
    # Figures that were typed. Each takes the place and the type of a bonus to the same roll.
    attack: Bonus = 0
    damage: Bonus = 0
    defense: Bonus = 0
    saves: Bonus = 0
    agility: Bonus = 0  # a ship's

    @property
    def typed(self) -> dict[str, int]:
        """The figures that were typed for it, by the roll."""
        every = {
            "attack": self.attack,
            "damage": self.damage,
            "defense": self.defense,
            "saves": self.saves,
            "agility": self.agility,
        }
        return {roll: bonus for roll, bonus in every.items() if bonus}

    @property
    def grants(self) -> list[Grant]:
        """Every bonus that it carries of its own."""
        if not (typed := self.typed):
            return self.bonuses
        kept = []
        for each in self.bonuses:
            roll = "" if each.against else IN_ANY_FIGHT.get(each.to, each.to)
            kept.append(replace(each, amount=typed.pop(roll, each.amount)))
        return [*kept, *(Grant(to=Stat(roll), amount=bonus) for roll, bonus in typed.items())]

    @property
    def modifiers(self) -> dict[str, int]:
        """The same bonuses, by what a card calls them."""
        found: dict[str, int] = {}
        for each in self.grants:
            found[each.called] = found.get(each.called, 0) + each.amount
        return found

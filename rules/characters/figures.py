"""The tables in figures.toml."""

from enum import StrEnum
from typing import Literal

from rules.core.blows import Energy
from rules.core.condition import Descriptor, Grant, Stat
from rules.core.record import Record, read_figures

Activity = Literal["act", "attack", "make a full attack", "charge", "move"]


class Ability(StrEnum):
    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"


ABILITIES_CALLED = {name: each for each in Ability for name in (each.value, each.name.lower())}


class CreatureType(StrEnum):
    ABERRATION = "aberration"
    ANIMAL = "animal"
    BEAST = "beast"
    CELESTIAL = "celestial"
    CONSTRUCT = "construct"
    DRAGON = "dragon"
    ELEMENTAL = "elemental"  # in Pathfinder, an outsider of that subtype
    FEY = "fey"
    FIEND = "fiend"
    GIANT = "giant"
    HUMANOID = "humanoid"
    MAGICAL_BEAST = "magical beast"
    MONSTROSITY = "monstrosity"
    MONSTROUS_HUMANOID = "monstrous humanoid"
    OOZE = "ooze"
    OUTSIDER = "outsider"
    PLANT = "plant"
    UNDEAD = "undead"
    VERMIN = "vermin"


class Cure(StrEnum):
    """What may end a condition before its time."""

    REST = "rest"
    FIRST_AID = "first aid"
    MAGIC = "magic"  # any magical healing
    RESTORING = "restoring"  # the GM's /heal amount:all
    HEALING = "healing"  # any hit points gained, even by regeneration
    DOUSING = "dousing"
    ROUND = "round"  # the end of this one
    HURT = "hurt"  # any damage
    ATTACKING = "attacking"  # its bearer's next attack roll
    ATTACKED = "attacked"  # the next attack roll against its bearer
    FALLING = "falling"  # going down
    PEACE = "peace"  # the end of the encounter


class Effect(Record, kw_only=True):
    """What a condition does. figures.toml explains each field."""

    bonuses: tuple[Grant, ...] = ()
    descriptors: tuple[Descriptor, ...] = ()
    zeroes: tuple[Ability, ...] = ()
    advantage: tuple[Stat, ...] = ()
    disadvantage: tuple[Stat, ...] = ()
    fails: tuple[Stat, ...] = ()
    open_to: tuple[Stat, ...] = ()
    guarded_from: tuple[Stat, ...] = ()
    die: int = 0
    resists: tuple[str, ...] = ()
    by_level: "tuple[Effect, ...]" = ()
    attack: int = 0
    melee_attack: int = 0
    ranged_attack: int = 0
    damage: int = 0
    melee_damage: int = 0
    melee: int = 0
    ranged: int = 0
    saves: int = 0
    fortitude: int = 0
    reflex: int = 0
    will: int = 0
    checks: int = 0
    bodily_skills: int = 0
    defense: int = 0
    cmd: int = 0
    initiative: int = 0
    misses: int = 0
    concealed: int = 0
    miscasts: int = 0
    distracts: int = 0
    easy_to_seize: int = 0
    denies_dex: bool = False
    blocks: tuple[Activity, ...] = ()
    ends_with: tuple[Cure, ...] = ()
    replaces: tuple[str, ...] = ()
    leaves: str = ""
    also: tuple[str, ...] = ()
    unready: bool = False
    slows: bool = False
    one_handed: bool = False
    lying: bool = False
    one_action: bool = False
    helpless: bool = False
    unseen: bool = False
    submerged: bool = False
    incorporeal: bool = False
    by_points: bool = False
    melee_only: bool = False
    bleeds: bool = False
    confuses: bool = False
    holds_action: bool = False
    senseless: bool = False
    steady: bool = False
    cover: bool = False
    of_a_grapple: bool = False
    crippling: bool = False
    burns: bool = False
    suffers: str = ""
    gills: bool = False
    buoyant: bool = False
    yields: bool = False
    defenseless: bool = False
    halves_hp: bool = False
    kills: bool = False
    drains: bool = False
    noun: bool = False


class Skill(Record):
    ability: Ability
    also: tuple[str, ...] = ()
    rolled_as: str = ""  # the skill that these rules have in its place


class Traits(Record, kw_only=True):
    """What every creature of a type has."""

    immune: tuple[Descriptor, ...] = ()
    healed_by: tuple[Energy, ...] = (Energy.POSITIVE,)  # with none, neither energy touches it
    lives: bool = True  # or else it is destroyed at 0 hp, and needs no air
    breathes: bool = True
    mindless: bool = False  # unless its sheet gives it an Int


class CreatureTables(Record, kw_only=True, dict=True):
    """The tables that a rule set has its own form of."""

    types: dict[CreatureType, Traits]
    conditions: dict[str, Effect]
    ladders: tuple[tuple[str, ...], ...]
    stances: dict[str, tuple[Grant, ...]]
    skills: dict[str, Skill]
    stand_ins: dict[Energy, Energy]


FIGURES = read_figures(__package__, "figures.toml", CreatureTables)

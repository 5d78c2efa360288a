"""The tables in figures.toml."""

from enum import StrEnum
from typing import Literal

from rules.core.record import Record, read_figures

Deed = Literal["act", "attack", "charge", "move"]


class Ability(StrEnum):
    STRENGTH = "str"
    DEXTERITY = "dex"
    CONSTITUTION = "con"
    INTELLIGENCE = "int"
    WISDOM = "wis"
    CHARISMA = "cha"


class Effect(Record, kw_only=True):
    attack: int = 0
    melee_attack: int = 0
    damage: int = 0
    melee_damage: int = 0
    melee: int = 0
    ranged: int = 0
    saves: int = 0
    reflex: int = 0
    checks: int = 0
    bodily_checks: int = 0  # those that rest on Strength or Dexterity
    denies_dex: bool = False
    blocks: tuple[Deed, ...] = ()


class Skill(Record):
    ability: Ability
    also: tuple[str, ...] = ()


class Figures(Record):
    conditions: dict[str, Effect]
    skills: dict[str, Skill]


FIGURES = read_figures(__package__, "figures.toml", Figures)

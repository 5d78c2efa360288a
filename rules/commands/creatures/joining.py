"""A player joins the party with a ready hero, or with a few figures."""

import re

from msgspec.structs import replace

from rules.characters import levels
from rules.characters.creation import HIGHEST_LEVEL, Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.foes.party import PartyRoster
from rules.commands.samples.heroes import HEROES
from rules.commands.table import Show, Table
from rules.core.names import fold, pick, whole_number
from rules.refusal import Refusal, quoted

# By the name that people write: its field of a sheet, and the least and most that it can be.
SHEET_FIGURES = {
    "level": ("level", 1, HIGHEST_LEVEL),
    "hp": ("hp", 1, 100_000),
    "ac": ("ac", 0, 200),
    "strength": ("strength", 1, 100),
    "dexterity": ("dex", 1, 100),
    "constitution": ("con", 0, 100),
    "intelligence": ("intelligence", 1, 100),
    "wisdom": ("wisdom", 1, 100),
    "charisma": ("charisma", 1, 100),
    "initiative": ("initiative", -100, 200),
    "armor": ("armor", 0, 100),
    "shield": ("shield", -100, 200),
    "bab": ("bab", -100, 200),
    "fortitude": ("fortitude", -100, 200),
    "reflex": ("reflex", -100, 200),
    "will": ("will", -100, 200),
}
_SCORES = ("strength", "dex", "con", "intelligence", "wisdom", "charisma")
_OTHER_NAMES = {"lvl": "level", "hitpoints": "hp", "armour": "armor", "armorclass": "ac"}
_FIGURE = re.compile(r"([^\W\d][^\d,;:=+−–-]*)[:=]?\s*([+−–-]?\d+)[\s,;.]*")


def add_figures(typed: str, sheet: Sheet) -> Sheet:
    """Adds to a sheet such figures as `level 3, hp 24, AC 16`."""
    given: dict[str, int] = {}
    rest = typed.strip()
    while rest:
        if (found := _FIGURE.match(rest)) is None:
            raise Refusal(
                f"I cannot read {quoted(rest)}: write figures like level 3, hp 24, AC 16."
            )
        name = _OTHER_NAMES.get(fold(found[1]), found[1].strip())
        field, least, most = pick(name, SHEET_FIGURES, "figure")
        if field in _SCORES and not found[2].isdigit():
            raise Refusal(f"{quoted(found[0].strip(' ,;.'))} has a sign: give a score, such as 16.")
        if field in given:
            raise Refusal(f"The figure {quoted(name)} is given twice: leave one out.")
        given[field], rest = whole_number(found[2], name, least, most), rest[found.end() :]
    return replace(sheet, **given)


def join_as_hero(table: Table, hero: str, name: str | None, craft: str | None) -> Show:
    """Gives the caller a ready hero, at the party's level."""
    party, (_, sheet) = PartyRoster.of(table.game), pick(hero, HEROES, "ready hero")
    terms = NewcomerOptions(owner=table.caller.id)
    show = add_character(table, name or free_name(table.game, hero), sheet, terms, craft)
    added = table.game.characters[-1]
    added.rule_set.levels.make_ready(added)
    if (party.heroes or party.ships) and party.level != added.level:
        levels.set_level(added, party.level, None)
        added.rule_set.levels.arm(added)
    return show

"""Reads creatures from stat blocks in the layouts of Pathfinder, the 3.5 SRD and 5e."""

from collections.abc import Iterator

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.stat_block import fifth
from rules.characters.stat_block.armor import read_armor
from rules.characters.stat_block.block import Block, check_count
from rules.characters.stat_block.layouts import blocks_in
from rules.characters.stat_block.powers import read_powers
from rules.characters.stat_block.qualities import read_qualities
from rules.characters.stat_block.spell_lists import read_spells
from rules.characters.stat_block.statistics import read_statistics
from rules.characters.stat_block.weapons import read_attacks
from rules.core.printed import NEXT_SHEET, in_brief

__all__ = ["ReadCreature", "read_stat_block"]


class ReadCreature(Struct):
    character: Character  # with an id of 0
    unread: list[str]  # what was missing, not understood or not used, the gravest first
    rules: str  # that it is written for


def read_stat_block(text: str) -> list[ReadCreature]:
    """Reads a text, and gives one reading for each creature in it."""
    sheets = text.split(NEXT_SHEET)
    check_count(len(sheets))
    readings: list[ReadCreature] = []
    for sheet in sheets:
        is_fifth = fifth.is_fifth(sheet)
        read, rules = (fifth.read_fifth, fifth.RULES) if is_fifth else (_read_older, "pathfinder")
        readings += (ReadCreature(c, in_brief(e.doubts + e.unused), rules) for c, e in read(sheet))
        check_count(len(readings))
    return readings


def _read_older(text: str) -> Iterator[tuple[Character, Block]]:
    for block in blocks_in(text):
        character = read_statistics(block)
        for read in (read_armor, read_attacks, read_powers, read_spells, read_qualities):
            read(character, block)
        yield character, block

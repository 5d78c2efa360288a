"""Reads 5e stat blocks, in the layouts of 2014 and 2024."""

from collections.abc import Iterator

from rules.characters.character import Character
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.fifth.actions import read_actions
from rules.characters.stat_block.fifth.layout import creatures_in, is_fifth
from rules.characters.stat_block.fifth.statistics import RULES, read_statistics
from rules.characters.stat_block.fifth.traits import read_defenses, read_traits

__all__ = ["RULES", "is_fifth", "read_fifth"]


def read_fifth(text: str) -> Iterator[tuple[Character, Block]]:
    """Reads each creature in a text. Its block says what was not understood or not used."""
    for block, features in creatures_in(text):
        character = read_statistics(block)
        read_actions(character, block, features)
        read_defenses(character, block)
        read_traits(character, block, features)
        yield character, block

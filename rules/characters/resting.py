"""A night's rest."""

from rules.characters.character import Character
from rules.core.referee import Referee


def can_rest(character: Character) -> bool:
    return not (character.dead or character.dying or character.has("overboard"))


def sleep(character: Character, nights: int, ref: Referee) -> None:
    character.rule_set.rest.sleep(character, nights, ref)

"""How a fight can end, and what has become of each who was in it."""

from enum import StrEnum

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.conditions import has_yielded
from rules.encounter.creatures import places, swimming
from rules.game import Fighter, Game
from rules.ships.ship import Ship


class Ending(StrEnum):
    VICTORY = "Victory"
    ESCAPED = "Escaped"
    NO_VICTOR = "No victor"


class Fate(StrEnum):
    """How one of the losers came to be out of the fight, as a sentence of their names and why."""

    LOST = "{} {was|were} lost{}."
    STRUCK = "{} struck {its|their} colours{}."
    DERELICT = "{} {has|have} nobody left{}."
    ASHORE = "{} {was|were} wrecked ashore{}."
    ADRIFT = "{} {is|are} still in the sea{}."
    TAKEN = "{} {was|were} taken{}."
    FLED = "{} got away{}."
    DRIVEN_OFF = "{} {was|were} driven off{}."
    FELL = "{} fell{}."
    CAUGHT = "{} {was|were} caught{}."
    YIELDED = "{} yielded{}."
    STRANDED = "{} {has|have} no deck left to fight from{}."


class Outcome(Struct, frozen=True):
    ending: Ending
    side: str  # that won, or that escaped
    victor: str | None  # the side that holds the field, whichever the ending
    losers: tuple[tuple[Fighter, Fate], ...]
    saved: tuple[Fighter, ...] = ()  # who came through, where there was no enemy to beat


def fate_of(game: Game, fighter: Fighter) -> Fate | None:
    """Why it is out of the fight, or None if it still keeps the fight open."""
    if isinstance(fighter, Ship):
        if not fighter.in_the_fight:
            return Fate.STRUCK if fighter.surrendered and not fighter.foundering else Fate.LOST
        manned = fighter.crew.hands or any(
            each.sides_with(fighter) and not fate_of(game, each) and not each.hidden
            for each in game.aboard(fighter)
        )
        return None if manned else Fate.DERELICT
    if not isinstance(fighter, Character):
        return None if fighter.in_the_fight else Fate.LOST
    if fighter.down:
        return Fate.FELL
    if has_yielded(fighter):
        return Fate.YIELDED
    return Fate.STRANDED if _is_stranded(game, fighter) else None


def _is_stranded(game: Game, character: Character) -> bool:
    """Whether it is in the sea, on a lost ship, or cut off on land.

    On a prize they are its captors, and still in the fight.
    """
    ship = game.carrier(character)
    if not isinstance(ship, Ship):
        return swimming.is_in_the_sea(game, character) or places.is_cut_off(game, character)
    return not ship.in_the_fight and (character.sides_with(ship) or not ship.surrendered)

"""A move is data, with one check and one function that plays it.

The one check gives a typed command its refusal, decides whether a button is shown, and tells the
autopilot what it can do.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import astuple

from rules.characters.character import Character
from rules.characters.conditions import require_able
from rules.characters.figures import Activity
from rules.characters.spells import Purpose, Spell
from rules.core.combatant import Combatant, digest
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.game import Craft, Fighter, Game
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.weapons.engines import Mount


class Limits:
    """Once-a-round limits, reach and reloading. Buttons and the autopilot keep to them all."""

    def bar(self, about: Fighter, reason: str, *values: object) -> None:
        """A limit that only the GM, by a typed command, can override."""
        raise barred("{}.", say(reason, *values))

    def discourage(self, about: Fighter, reason: str, *values: object) -> None:
        """A limit that feats and spells often lift, so that anyone's typed command may pass it."""
        self.bar(about, reason, *values)


STRICT = Limits()


class TurnPart(StrEnum):
    """A part of a turn."""

    WEATHER = "answer"
    SAIL = "sail"
    FIRE = "fire"
    ACTION = "action"
    MOVE = "move"
    FREE = "free"


class Move(Struct, frozen=True):
    @classmethod
    def options(cls, game: Game, actor: Any) -> Iterable[Self]:  # noqa: ANN401 - see legal.KINDS
        """Every move of this kind worth checking for that actor. None names anyone hidden."""
        return ()

    @property
    def label(self) -> str:
        """A few words for a button. They may hold the actor's figures, such as its uses left."""
        raise TypeError(f"{type(self).__name__} is on no panel")

    def hint(self, game: Game) -> str:
        """What it does or costs, in a few words that give away nobody else's figures."""
        return ""

    def chance(self, game: Game) -> float | None:
        """That it comes off, where there is one roll and its odds are no secret."""
        return None

    @property
    def uses(self) -> TurnPart:
        """A turn ends by itself when only free moves are left."""
        return TurnPart.ACTION

    @property
    def purpose(self) -> Purpose:
        return Purpose.HELPS

    def check(self, game: Game, limits: Limits) -> None:
        """Raises a Refusal if it cannot be made. It changes nothing."""

    def play(self, game: Game, ref: Referee) -> None:
        raise TypeError(f"{type(self).__name__} is only a base for other moves")

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        """Those on whose turn it is made, the one who makes it first. With none, it is free."""
        return ()

    def is_legal(self, game: Game, limits: Limits = STRICT) -> bool:
        try:
            self.check(game, limits)
        except Refusal:
            return False
        return True

    def make(self, game: Game, ref: Referee, limits: Limits = STRICT) -> None:
        self.check(game, limits)
        self.play(game, ref)

    @property
    def key(self) -> str:
        """What a button knows it by. It stays the same while those in it take damage."""
        return digest(type(self).__name__, _identity(astuple(self)))


def require_afloat(ship: Ship) -> None:
    if ship.sunk:
        raise barred("{} has sunk.", ship)


def require_fighting(craft: Craft) -> None:
    if not craft.in_the_fight:
        raise barred("{} is {}, and out of the fight.", craft, craft.state.lower())


def require_action(character: Character, limits: Limits, activity: Activity = "act") -> None:
    """Refuses a creature that cannot act.

    A creature has one action a round, which a typed command may exceed.
    """
    require_able(character, activity)
    if character.spent.action:
        limits.discourage(character, "{} has {} this round", character, character.spent.action)


def require_a_use(character: Character, spell: Spell, limits: Limits) -> None:
    if spell.left == 0:
        limits.bar(character, "{} has no {} left until they rest", character, spell.name)
    if spell.ready_in:
        limits.bar(character, "{}'s {} has not come back yet", character, spell.name)


def _identity(value: object) -> object:
    if isinstance(value, Combatant):
        return value.key
    if isinstance(value, Mount):
        return value.name
    if isinstance(value, Struct):
        return _identity(astuple(value))
    return [_identity(each) for each in value] if isinstance(value, tuple | list) else value

"""What a move takes of a turn. A move states it once, in `cost`.

From that one statement follow the refusal when it has been used already, the marking of it as
used, and the panel's line of what is still to use.
"""

from enum import StrEnum

from msgspec import Struct

from rules.characters.character import Character
from rules.characters.conditions import require_able
from rules.characters.figures import Activity
from rules.core.words import barred, say
from rules.game import Fighter
from rules.ships.ship import Ship


class Limits:
    """Once-a-round limits, reach and reloading. Buttons and the autopilot keep to them all."""

    def bar(self, about: Fighter, reason: str, *values: object) -> None:
        """Refuses, unless the GM overrides the limit by a typed command."""
        raise barred("{}.", say(reason, *values))

    def discourage(self, about: Fighter, reason: str, *values: object) -> None:
        """Refuses a button or Auto. Feats and spells often lift it, so a typed command may pass."""
        self.bar(about, reason, *values)


STRICT = Limits()


class TurnPart(StrEnum):
    """A part of a turn, as a panel calls it. A turn ends by itself when none is left to use."""

    WEATHER = "answer"
    SAIL = "sail"
    FIRE = "fire"
    ORDER = "order"
    BOARDERS = "boarders"
    ACTION = "action"
    MOVE = "move"


class Cost(Struct, frozen=True):
    """One part of one combatant's turn."""

    @property
    def part(self) -> TurnPart | None:
        """What a turn waits for while a move with this cost can be made."""
        return None

    def check(self, limits: Limits) -> None:
        """Refuses if it has been used already."""

    def pay(self) -> None:
        """Marks it as used."""


class CreatureAction(Cost, frozen=True):
    """A creature's one action of the round, for which it must be able to act."""

    creature: Character
    done: str  # as it follows `has`: attacked, bailed
    activity: Activity = "act"
    firm: bool = False  # only the GM can allow a second
    off_turn: bool = False  # as an attack of opportunity is, which leaves the action unused

    @property
    def part(self) -> TurnPart:
        return TurnPart.ACTION

    def check(self, limits: Limits) -> None:
        creature, limit = self.creature, limits.bar if self.firm else limits.discourage
        require_able(creature, self.activity)
        if creature.spent.action:
            limit(creature, "{} has {} this round", creature, creature.spent.action)

    def pay(self) -> None:
        if not self.off_turn:
            self.creature.spent.action = self.done


class CreatureMove(Cost, frozen=True):
    """A creature's one move of the round."""

    creature: Character
    awaited: bool = True  # no turn waits for a stroll
    off_turn: bool = False

    @property
    def part(self) -> TurnPart | None:
        return TurnPart.MOVE if self.awaited else None

    def check(self, limits: Limits) -> None:
        if self.creature.spent.move:
            limits.discourage(self.creature, "{} has moved this round", self.creature)

    def pay(self) -> None:
        self.creature.spent.move |= not self.off_turn


class CaptainsOrder(Cost, frozen=True):
    """The captain's one action of the round."""

    ship: Ship
    done: str  # as it follows `has`: tacked, rammed

    @property
    def part(self) -> TurnPart:
        return TurnPart.ORDER

    def check(self, limits: Limits) -> None:
        if done := self.ship.spent.action:
            limits.bar(
                self.ship, "A captain has one action a round, and {} has {}", self.ship, done
            )

    def pay(self) -> None:
        self.ship.spent.action = self.done


def move_or_action(creature: Character, done: str) -> list[Cost]:
    """Its move, or if it has moved already its action."""
    return [CreatureAction(creature, done) if creature.spent.move else CreatureMove(creature)]


def whole_turn(creature: Character, done: str, activity: Activity = "act") -> list[Cost]:
    return [CreatureAction(creature, done, activity), CreatureMove(creature)]

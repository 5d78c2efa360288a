"""A move is data, with one cost, one check and one function that plays it.

The cost and the check give a typed command its refusal, decide whether a button is shown, and tell
the autopilot what it can do.
"""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import astuple

from rules.characters.character import Character
from rules.characters.spells import Purpose, Spell
from rules.core.combatant import Combatant, digest
from rules.core.referee import Referee
from rules.core.words import barred
from rules.game import Craft, Fighter, Game
from rules.moves.cost import STRICT, Cost, Limits, TurnPart
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.weapons.engines import Mount

_AS_WRITTEN, _SEVERAL, _BY_NAME = (str, int), (tuple, list), (Mount, Spell)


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
        """The chance that it comes off, where that is worked out and is no secret."""
        return None

    def chance_to_follow(self, game: Game) -> float | None:
        """The chance that it comes off once another move has won it. None if that is a secret."""
        return 1

    def cost(self, game: Game) -> list[Cost]:
        """What it takes of a turn. A free move takes nothing."""
        return []

    @property
    def purpose(self) -> Purpose:
        return Purpose.HELPS

    def check(self, game: Game, limits: Limits) -> None:
        """Raises a Refusal if it cannot be made, whatever it costs. It changes nothing."""

    def play(self, game: Game, ref: Referee) -> None:
        """Does it, once the cost has been paid."""
        raise TypeError(f"{type(self).__name__} is only a base for other moves")

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        """Those on whose turn it is made, the one who makes it first. With none, it is free."""
        return ()

    def uses(self, game: Game) -> TurnPart | None:
        """The part of the turn that waits for it, if any does."""
        return next((each.part for each in self.cost(game) if each.part), None)

    def require(self, game: Game, limits: Limits) -> None:
        """Raises a Refusal unless it can be made and paid for."""
        self.check(game, limits)
        for cost in self.cost(game):
            cost.check(limits)

    def is_legal(self, game: Game, limits: Limits = STRICT) -> bool:
        """Whether it can be made and paid for. It asks about the cost first, which is quicker."""
        try:
            for cost in self.cost(game):
                cost.check(limits)
            self.check(game, limits)
        except Refusal:
            return False
        return True

    def carry_out(self, game: Game, ref: Referee) -> None:
        """Pays for a move that has been allowed, and plays it."""
        for cost in self.cost(game):
            cost.pay()
        self.play(game, ref)

    def make(self, game: Game, ref: Referee, limits: Limits = STRICT) -> None:
        self.require(game, limits)
        self.carry_out(game, ref)

    @classmethod
    def tag(cls) -> str:
        """What the key of every move of this kind begins with."""
        return _tag(cls.__name__)

    @property
    def key(self) -> str:
        """What a button knows it by. It stays the same while those in it take damage."""
        return self.tag() + digest(_identity(astuple(self)))

    def gist(self, actor: Fighter) -> object:
        """What it is, whoever makes it: the same for each of a group who does likewise."""
        return _identity(astuple(self), actor)

    @property
    def variant(self) -> Hashable:
        """What sort of thing it is, whatever it is aimed at."""
        ways = (e.name if isinstance(e, Spell) else e for e in astuple(self))
        return type(self), *(each for each in ways if isinstance(each, str | bool))


def require_afloat(ship: Ship) -> None:
    if ship.sunk:
        raise barred("{} has sunk.", ship)


def require_fighting(craft: Craft) -> None:
    if not craft.in_the_fight:
        raise barred("{} {}, and is out of the fight.", craft, craft.state.with_verb)


def require_a_use(character: Character, spell: Spell, limits: Limits) -> None:
    if spell.left == 0:
        limits.bar(character, "{} has no {} left until they rest", character, spell.name)
    if spell.ready_in:
        limits.bar(character, "{}'s {} has not come back yet", character, spell.name)


@cache
def _tag(kind: str) -> str:
    return digest(kind)[:3]


def _identity(value: object, actor: Fighter | None = None) -> object:
    if value is None or isinstance(value, _AS_WRITTEN):
        return str(value)
    if isinstance(value, _SEVERAL):
        return [_identity(each, actor) for each in value]
    if isinstance(value, Combatant):
        return None if value is actor else value.key
    if isinstance(value, _BY_NAME):
        return value.name
    return _identity(astuple(value), actor) if isinstance(value, Struct) else value

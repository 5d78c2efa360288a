"""Sending a boarding party, calling it back, and striking the colours."""

from collections.abc import Iterator
from typing import Self

from rules.core.bands import Band
from rules.core.referee import Referee
from rules.core.words import barred
from rules.encounter.ships import boarding, ranges
from rules.encounter.ships.boarding_odds import chance_to_carry
from rules.game import Game
from rules.moves.cost import Cost, Limits, TurnPart
from rules.moves.move import Move, require_fighting
from rules.moves.ships.manoeuvre import AtTheHelm, require_at_sea
from rules.refusal import counted
from rules.ships.crew import AS_THEY_ARE
from rules.ships.ship import Ship


class Crossing(Cost, frozen=True):
    """The hands' one crossing of the round, to another deck or back."""

    ship: Ship
    awaited: bool = True

    @property
    def part(self) -> TurnPart | None:
        return TurnPart.BOARDERS if self.awaited else None

    def check(self, limits: Limits) -> None:
        if self.ship.spent.move:
            limits.bar(self.ship, "{}'s hands have crossed once this round", self.ship)

    def pay(self) -> None:
        self.ship.spent.move = True


class SendBoarders(AtTheHelm, frozen=True):
    """Sends a boarding party. Sailors go first, then gunners, then those at other work."""

    other: Ship
    hands: int

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        """The parties on offer: all who can be spared from the guns, or all but one."""
        spare = actor.crew.free - actor.hands_for_guns
        for enemy in ranges.enemies(game, actor):
            if isinstance(enemy, Ship):
                for hands in sorted({spare, actor.crew.free - 1}):
                    yield cls(actor, enemy, max(1, hands))

    @property
    def label(self) -> str:
        left = self.ship.crew.aboard - self.hands
        return f"Send {counted(self.hands, 'boarder')} to {self.other.name}, leaving {left}"

    def hint(self, game: Game) -> str:
        guard = f"{_holding(game, self.ship, self.ship.crew.aboard - self.hands)} left on guard"
        if self.other.is_secret:
            return guard
        return f"Against {_holding(game, self.other, boarding.defenders(self.other))}; {guard}"

    def chance(self, game: Game) -> float | None:
        """The chance that the party carries the deck."""
        return chance_to_carry(game, self.ship, self.other, self.hands)

    def cost(self, game: Game) -> list[Cost]:
        return [Crossing(self.ship)]

    def check(self, game: Game, limits: Limits) -> None:
        ship, other, crew = self.ship, self.other, self.ship.crew
        require_at_sea(game, ship)
        require_fighting(other)
        if other.sides_with(ship):
            raise barred("{} is on {}'s own side.", other, ship)
        if ranges.band_between(game, ship, other) is not Band.BOARDING:
            raise barred("{} is not at boarding range: /helm board or ram it first.", other)
        if crew.away and crew.away_on != other.id:
            raise barred("{}'s party is on another deck: call it back with board:0.", ship)
        if self.hands > crew.free:
            raise barred("{} has only {} to send.", ship, counted(crew.free, "hand"))

    def play(self, game: Game, ref: Referee) -> None:
        ship, crew = self.ship, self.ship.crew
        chance = None if ref.is_summing_up else self.chance(game)
        crew.away, crew.away_on = crew.away + self.hands, self.other.id
        crew.assign(AS_THEY_ARE)
        ref.begin(ship, "{} sends {} to board {}", ship, counted(self.hands, "hand"), self.other)
        if not ref.is_summing_up:
            odds = "" if chance is None else f"Chance to carry the deck: {chance:.0%}. "
            ref.confide(ship, "{}Left on guard: {}.", odds, _holding(game, ship, crew.aboard))


def _holding(game: Game, ship: Ship, hands: int) -> str:
    """Who would hold a ship's deck: `4 hands and 2 fighters`."""
    fighters = len(boarding.own_fighters_on(game, ship))
    return counted(hands, "hand") + f" and {counted(fighters, 'fighter')}" * bool(fighters)


class RecallBoarders(AtTheHelm, frozen=True):
    label = "Call the boarders back"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def cost(self, game: Game) -> list[Cost]:
        return [Crossing(self.ship, awaited=False)]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        if (host := game.get(ship.crew.away_on)) is None:
            raise barred("{} has no boarding party away.", ship)
        if ranges.band_between(game, ship, host) is not Band.BOARDING:
            raise barred("{} must be at boarding range of {} to take its party off.", ship, host)

    def play(self, game: Game, ref: Referee) -> None:
        boarding.recall(self.ship)
        ref.begin(self.ship, "{} calls its boarders back", self.ship)


class StrikeColours(Move, frozen=True):
    label = "Strike the colours"

    ship: Ship

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Surrender, and save the ship"

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        require_at_sea(game, ship)
        takers = (*ranges.enemies(game, ship), *boarding.fighters_on(game, ship))
        if not any(
            isinstance(e, Ship) or (game.carrier(e) is ship and not e.sides_with(ship))
            for e in takers
        ):
            limits.discourage(ship, "there is nobody here to give {} quarter", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.ship, "{} strikes its colours", self.ship)
        boarding.give_up(game, self.ship, ref)

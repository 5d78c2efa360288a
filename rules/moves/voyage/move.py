"""What every choice on a voyage has in common."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import ClassVar, Self

from rules.core.referee import Referee
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.cost import Limits
from rules.moves.move import Move
from rules.moves.voyage import accounts
from rules.refusal import Refusal
from rules.voyage.logbook import Account


class Stop(Enum):
    """What a voyage is waiting for the party to decide."""

    PORT = auto()
    MEETING = auto()
    SPOILS = auto()
    OPEN_SEA = auto()


class Stall(Enum):
    """Where on the panel a choice is found."""

    DECK = auto()
    SAIL = auto()
    TRADE = auto()
    SHIP = auto()


def stop_of(game: Game) -> Stop:
    voyage = fleet.voyage_of(game)
    if voyage.spoils:
        return Stop.SPOILS
    if voyage.sighting:
        return Stop.MEETING
    return Stop.OPEN_SEA if voyage.course else Stop.PORT


class VoyageMove(Move, frozen=True):
    """A choice of the whole party's, which any of its players may make."""

    made_at: ClassVar[Stop]
    stall: ClassVar = Stall.DECK

    @classmethod
    def offered(cls, game: Game) -> Iterable[Self]:
        """Every move of this kind worth checking, at the stop where it is made."""
        return (cls(),)

    def named(self, game: Game) -> str:
        """What is typed for it."""
        return self.label

    def price(self, game: Game) -> str:
        """What it takes or gives, in gold or in days."""
        return ""

    def called(self, game: Game) -> str:
        """A few words for a button."""
        return " · ".join(filter(None, (self.named(game), self.price(game))))

    def check(self, game: Game, limits: Limits) -> None:
        if (stop := stop_of(game)) is not self.made_at:
            waiting = stop in (Stop.MEETING, Stop.SPOILS)
            why = "there is a choice to make first" if waiting else "the ship is not there"
            raise Refusal(f"That cannot be done now, as {why}: /voyage sail shows the choices.")


class Deal(VoyageMove, frozen=True):
    """Something bought or sold in port, whose price is shown first."""

    made_at = Stop.PORT
    stall: ClassVar = Stall.SHIP
    account: ClassVar[Account]

    def gain(self, game: Game) -> int:
        """What it puts in the purse, or below 0 takes out."""
        raise TypeError(f"{type(self).__name__} is only a base for other deals")

    def deliver(self, game: Game, ref: Referee) -> None:
        """Hands over what was paid for."""
        raise TypeError(f"{type(self).__name__} is only a base for other deals")

    def price(self, game: Game) -> str:
        gain = self.gain(game)
        return f"{'+' if gain > 0 else ''}{abs(gain):,} gp"

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        if (price := -self.gain(game)) > (gold := accounts.gold(game)):
            raise Refusal(f"That costs {price:,} gp, and the party's purse has {gold:,}.")

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(None, "{}", self.label)
        with accounts.telling_changes(game, ref):
            accounts.write(game, f"{fleet.voyage_of(game).here.name}: {self.label}")
            accounts.book(game, self.account, self.gain(game))
            self.deliver(game, ref)

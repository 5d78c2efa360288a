"""What becomes of a beaten ship: she is manned as a prize, or stripped and let go."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.core.referee import Referee
from rules.encounter.creatures import aboard
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.campaign import purse
from rules.moves.campaign.prizes import TakePrize
from rules.moves.cost import Limits
from rules.moves.turns import fights
from rules.moves.voyage import accounts
from rules.moves.voyage.move import Stop, VoyageMove
from rules.refusal import counted
from rules.ships import fire, water
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship
from rules.voyage import market
from rules.voyage.logbook import Account


class _OfABeatenShip(VoyageMove, frozen=True):
    made_at = Stop.SPOILS
    ship: Ship

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        first = game.get(fleet.voyage_of(game).spoils[0])
        return iter([cls(first)] if isinstance(first, Ship) else [])


class ManPrize(_OfABeatenShip, frozen=True):
    """Taking her to port as a prize, with hands whom the flagship lacks until she is sold."""

    @property
    def label(self) -> str:
        return f"Take {self.ship.name} as a prize"

    def capture(self, game: Game) -> TakePrize:
        return TakePrize(
            fleet.flagship(game), self.ship, (FIGURES.capacity[self.ship.size] + 1) // 2
        )

    def hint(self, game: Game) -> str:
        crew = counted(self.capture(game).hands, "hand")
        worth = "" if self.ship.is_secret else f", and {market.prize_worth(self.ship):,} gp for her"
        return f"all that she holds{worth}; but {crew} must sail her to port"

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        self.capture(game).check(game, limits)

    def play(self, game: Game, ref: Referee) -> None:
        self.capture(game).play(game, ref)
        add_prize(game, self.ship, ref)


class Strip(_OfABeatenShip, frozen=True):
    """Taking her gold, her stores and what cargo fits, and letting her go."""

    DAYS_OF_STORES: ClassVar = 4

    @property
    def label(self) -> str:
        return f"Strip {self.ship.name} and let her go"

    def hint(self, game: Game) -> str:
        return (
            f"her gold, what cargo fits and {self.DAYS_OF_STORES} days' stores; mercy is −1 renown"
        )

    def play(self, game: Game, ref: Referee) -> None:
        voyage, ship = fleet.voyage_of(game), self.ship
        ref.begin(None, "{} is stripped, and let go", ship)
        accounts.write(game, f"Stripped {ship.name}", notable=True)
        with accounts.telling_changes(game, ref):
            accounts.book(game, Account.PLUNDER, purse.take_gold(ship))
            fleet.shift_cargo(ship, fleet.flagship(game))
            fleet.add_stores(game, self.DAYS_OF_STORES)
            voyage.add_renown(-1)
        voyage.spoils.remove(ship.id)
        send_off(game, ship, ref)


def add_prize(game: Game, ship: Ship, ref: Referee) -> None:
    """Values a ship that the party has taken, as she stands, and makes her safe."""
    voyage = fleet.voyage_of(game)
    voyage.prizes[ship.id] = market.prize_worth(ship)
    voyage.spoils = [each for each in voyage.spoils if each != ship.id]
    accounts.write(game, f"Took {ship.name} as a prize", notable=True)
    accounts.enter(game, Account.PLUNDER)
    make_safe(ship, ref)


def make_safe(ship: Ship, ref: Referee) -> None:
    """Puts out a ship's fires and bails her dry. Her breaches and other damage stay."""
    unheard = Referee(ref.dice)
    for square in ship.burning:
        fire.put_out(ship, square, unheard)
    if ship.hull.tenths:
        water.set_water(ship, 0, unheard)
    if ship.hull.lingering:
        ship.sections.lingering.clear()
    crew = ship.crew
    crew.jobs, crew.bailing, crew.plugging, crew.firefighting = [], 0, 0, 0
    crew.away, crew.away_on, crew.overrun = 0, None, False
    ship.back_to_the_guns()


def send_off(game: Game, ship: Ship, ref: Referee) -> None:
    """Takes a ship out of the game. Anyone still aboard comes over to the flagship."""
    for each in game.aboard(ship):
        aboard.embark(game, each, fleet.flagship(game), None, Referee(ref.dice))
    ship.lots, ship.cargo = {}, ""
    fights.drop(game, ship)

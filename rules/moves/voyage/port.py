"""What the party can do in port."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.core.referee import Referee
from rules.encounter.voyage import checks, days, fleet
from rules.game import Game
from rules.moves import chances
from rules.moves.campaign.prizes import berths
from rules.moves.voyage import accounts, passage, spoils
from rules.moves.voyage.move import Deal, Stall, Stop, VoyageMove
from rules.refusal import counted
from rules.ships import design, mending, port
from rules.ships.crew import Grade
from rules.ships.figures import FIGURES as SHIPS
from rules.ships.ship import Ship
from rules.voyage import market
from rules.voyage.logbook import Account
from rules.voyage.voyage import BEST_MOOD, Finish

USUAL_LOTS, USUAL_STORES = (1, 3, 5, 8), (3, 10, 30)
MOST_STORES, HIGHEST_RANK = 90, 20
HANDS_SHARE, TRAINING, SPARE_HANDS = 0.1, 2, 4


def _charged(game: Game, price: float) -> int:
    return -market.charged(price, fleet.voyage_of(game).bargain)


def _paid(game: Game, price: float) -> int:
    return market.paid(price, fleet.voyage_of(game).bargain)


class Haggle(VoyageMove, frozen=True):
    """One Diplomacy check a visit, which moves every price for better or worse."""

    made_at = Stop.PORT
    stall: ClassVar = Stall.TRADE
    label = "Haggle"

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        return iter([] if fleet.voyage_of(game).bargain else [cls()])

    def hint(self, game: Game) -> str:
        better, worse = market.HAGGLED[1], -market.HAGGLED[-1]
        return f"Prices here are {better:.0%} better, or else {worse:.0%} worse"

    def chance(self, game: Game) -> float:
        dc = fleet.voyage_of(game).here.haggling
        return chances.of_a_check(dc, checks.best_at(game, "diplomacy")[1])

    def play(self, game: Game, ref: Referee) -> None:
        voyage = fleet.voyage_of(game)
        ref.begin(None, "Haggling in {}", voyage.here.name)
        won = checks.passes(game, "diplomacy", voyage.here.haggling, ref)
        voyage.bargain = 1 if won else -1
        change = f"{abs(market.HAGGLED[voyage.bargain]):.0%}"
        ref.note(None, "Prices are {} {}.", change, "better" if won else "worse")


class SellCargo(Deal, frozen=True):
    account = Account.SALES
    stall: ClassVar = Stall.TRADE
    good: str
    lots: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        """All of each good, and then half of it."""
        held = fleet.cargo(game).items()
        yield from (cls(good, lots) for good, lots in held)
        yield from (cls(good, lots // 2) for good, lots in held if lots > 1)

    @property
    def label(self) -> str:
        return f"Sell {self.lots} {self.good}"

    def hint(self, game: Game) -> str:
        wanted = self.good in fleet.voyage_of(game).here.wants
        return "It is wanted here" if wanted else _wanted_at(game, self.good)

    def gain(self, game: Game) -> int:
        voyage = fleet.voyage_of(game)
        return market.proceeds(voyage.here, self.good, self.lots, voyage.bargain)

    def deliver(self, game: Game, ref: Referee) -> None:
        fleet.unload(game, self.good, self.lots)
        market.note_sale(fleet.voyage_of(game).here, self.good, self.lots)


class BuyCargo(Deal, frozen=True):
    account = Account.PURCHASES
    stall: ClassVar = Stall.TRADE
    good: str
    lots: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        """A few amounts of each good, up to as many as the hold and the purse allow."""
        here, room = fleet.voyage_of(game).here, fleet.room(fleet.flagship(game))
        for good in here.makes:
            most = min(room, market.for_sale(here, good))
            while most and not cls(good, most).is_legal(game):
                most -= 1
            amounts = sorted({*USUAL_LOTS, most})
            yield from (cls(good, each) for each in amounts if 0 < each <= most)

    @property
    def label(self) -> str:
        return f"Buy {self.lots} {self.good}"

    def hint(self, game: Game) -> str:
        return _wanted_at(game, self.good)

    def gain(self, game: Game) -> int:
        voyage = fleet.voyage_of(game)
        return -market.cost(voyage.here, self.good, self.lots, voyage.bargain)

    def deliver(self, game: Game, ref: Referee) -> None:
        fleet.stow(fleet.flagship(game), self.good, self.lots)
        market.note_sale(fleet.voyage_of(game).here, self.good, -self.lots)


def _wanted_at(game: Game, good: str) -> str:
    """Where a good fetches most, and what the first lot would."""
    voyage = fleet.voyage_of(game)
    others = [each for each in voyage.ports if each is not voyage.here]
    best = max(market.proceeds(each, good, 1) for each in others)
    names = [each.name for each in others if market.proceeds(each, good, 1) == best]
    return f"{best} gp a lot in {', '.join(names[:3])}"


class BuyStores(Deal, frozen=True):
    account = Account.STORES
    days: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        room = MOST_STORES - fleet.days_of_stores(game)
        return (cls(each) for each in USUAL_STORES if each <= room)

    @property
    def label(self) -> str:
        return f"Buy {self.days} days' stores"

    def hint(self, game: Game) -> str:
        return f"For {counted(fleet.mouths(game), 'mouth')}"

    def gain(self, game: Game) -> int:
        return _charged(game, market.A_RATION * self.days * fleet.mouths(game))

    def deliver(self, game: Game, ref: Referee) -> None:
        fleet.add_stores(game, self.days)


class _ForAShip(Deal, frozen=True):
    account = Account.SHIPYARD
    ship: Ship

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        return (move for each in fleet.squadron(game) if (move := cls(each)).is_wanted)

    @property
    def is_wanted(self) -> bool:
        return True


class RepairShip(_ForAShip, frozen=True):
    @property
    def is_wanted(self) -> bool:
        return port.repairs(self.ship) > 0

    @property
    def label(self) -> str:
        return f"Repair {self.ship.name}"

    def gain(self, game: Game) -> int:
        return _charged(game, port.repairs(self.ship))

    def deliver(self, game: Game, ref: Referee) -> None:
        priority = self.ship.helm.priority
        mending.restore(self.ship)
        self.ship.helm.priority = priority
        self.ship.back_to_the_guns()


class Rebuild(_ForAShip, frozen=True):
    """Giving a ship one more level, so that it is harder to hit and hits more often."""

    @property
    def is_wanted(self) -> bool:
        return self.ship.level < HIGHEST_RANK

    @property
    def label(self) -> str:
        return f"Upgrade {self.ship.name} to level {self.ship.level + 1}"

    def hint(self, game: Game) -> str:
        edge = design.level_ac(self.ship.level + 1) - design.level_ac(self.ship.ranks)
        return f"+{edge} to her AC and her gunners' attacks"

    def gain(self, game: Game) -> int:
        return _charged(game, port.rebuilding(self.ship, self.ship.level + 1))

    def deliver(self, game: Game, ref: Referee) -> None:
        design.redesign(self.ship, self.ship.level + 1)


class TrainHands(_ForAShip, frozen=True):
    account = Account.HANDS

    @property
    def is_wanted(self) -> bool:
        return self.ship.crew.grade is not Grade.ELITE and self.ship.crew.hands > 0

    @property
    def grade(self) -> Grade:
        return list(Grade)[list(Grade).index(self.ship.crew.grade) + 1]

    @property
    def edge(self) -> int:
        return SHIPS.grades[self.grade] - SHIPS.grades[self.ship.crew.grade]

    @property
    def label(self) -> str:
        return f"Train {self.ship.name}'s hands to {self.grade}"

    def hint(self, game: Game) -> str:
        return f"+{self.edge} to their attacks and checks"

    def gain(self, game: Game) -> int:
        crew = self.ship.crew
        return _charged(game, TRAINING * port.A_HAND[self.grade] * max(crew.hands, crew.complement))

    def deliver(self, game: Game, ref: Referee) -> None:
        crew, edge = self.ship.crew, self.edge
        crew.attack, crew.craft = crew.attack + edge, crew.craft + edge
        crew.reflex, crew.fortitude = crew.reflex + edge, crew.fortitude + edge
        crew.grade = self.grade


class Recruit(Deal, frozen=True):
    account = Account.HANDS
    ship: Ship
    hands: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        """Enough to fill each crew, or else a few spare ones for a prize."""
        for ship in fleet.squadron(game):
            short, room = ship.crew.complement - ship.crew.hands, berths(ship) - ship.crew.hands
            amounts = dict.fromkeys((short, SPARE_HANDS))
            yield from (cls(ship, each) for each in amounts if 0 < each <= room)

    @property
    def label(self) -> str:
        return f"Recruit {counted(self.hands, 'hand')}"

    def hint(self, game: Game) -> str:
        crew = self.ship.crew
        return f"{self.ship.name} has {crew.hands}, and needs {crew.complement}"

    def gain(self, game: Game) -> int:
        return _charged(game, port.hiring(self.ship, self.hands))

    def deliver(self, game: Game, ref: Referee) -> None:
        fleet.muster(self.ship, self.hands)


class SellPrize(Deal, frozen=True):
    """Selling a prize, with any cargo that does not fit. Her crew and prisoners come aboard."""

    account = Account.PRIZES
    stall: ClassVar = Stall.TRADE
    ship: Ship

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        return (cls(each) for each in fleet.prizes(game))

    @property
    def label(self) -> str:
        return f"Sell {self.ship.name}"

    def hint(self, game: Game) -> str:
        left = sum(self._left_aboard(game).values())
        return f"With {counted(left, 'lot')} that you have no room for" if left else ""

    def _left_aboard(self, game: Game) -> dict[str, int]:
        source, to = (replace(e, lots=dict(e.lots)) for e in (self.ship, fleet.flagship(game)))
        fleet.shift_cargo(source, to)
        return source.lots

    def gain(self, game: Game) -> int:
        voyage, left = fleet.voyage_of(game), self._left_aboard(game).items()
        cargo = sum(market.proceeds(voyage.here, good, lots, voyage.bargain) for good, lots in left)
        return _paid(game, voyage.prizes[self.ship.id]) + cargo

    def deliver(self, game: Game, ref: Referee) -> None:
        voyage, flagship, crew = fleet.voyage_of(game), fleet.flagship(game), self.ship.crew
        fleet.shift_cargo(self.ship, flagship)
        for good, lots in self.ship.lots.items():
            market.note_sale(voyage.here, good, lots)
        fleet.muster(flagship, crew.hands)
        flagship.crew.prisoners += crew.prisoners
        crew.prisoners = 0
        crew.muster(0)
        del voyage.prizes[self.ship.id]
        spoils.send_off(game, self.ship, ref)


class KeepPrize(VoyageMove, frozen=True):
    made_at = Stop.PORT
    stall: ClassVar = Stall.SHIP
    ship: Ship

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        return (cls(each) for each in fleet.prizes(game))

    @property
    def label(self) -> str:
        return f"Keep {self.ship.name}"

    def hint(self, game: Game) -> str:
        return "She fights beside you from now on, and cannot be sold"

    def play(self, game: Game, ref: Referee) -> None:
        del fleet.voyage_of(game).prizes[self.ship.id]
        ref.begin(None, "{} joins the party's squadron", self.ship)
        accounts.write(game, f"Kept {self.ship.name} as a consort", notable=True)


class Ransom(Deal, frozen=True):
    account = Account.RANSOMS
    stall: ClassVar = Stall.TRADE
    prisoners: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        return iter([cls(held)] if (held := fleet.prisoners(game)) else [])

    @property
    def label(self) -> str:
        return f"Ransom {counted(self.prisoners, 'prisoner')}"

    def gain(self, game: Game) -> int:
        return _paid(game, market.A_PRISONER * self.prisoners)

    def deliver(self, game: Game, ref: Referee) -> None:
        for ship in fleet.ships(game):
            ship.crew.prisoners = 0


class PayHands(Deal, frozen=True):
    """Paying the hands their wages, and in a share-out a tenth of the plunder too."""

    account = Account.HANDS
    sharing: bool

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        voyage = fleet.voyage_of(game)
        owed = ((False, voyage.wages), (True, int(HANDS_SHARE * voyage.unshared)))
        return (cls(sharing) for sharing, gold in owed if gold)

    @property
    def label(self) -> str:
        return "Share out" if self.sharing else "Pay wages"

    def hint(self, game: Game) -> str:
        if self.sharing:
            return f"Wages and a tenth of the plunder: the hands are eager (+{BEST_MOOD})"
        waited = counted(fleet.voyage_of(game).unpaid_days, "day")
        return f"They have waited {waited}, and will wait {days.PAY_DAY}"

    def gain(self, game: Game) -> int:
        voyage = fleet.voyage_of(game)
        return -voyage.wages - int(HANDS_SHARE * voyage.unshared) * self.sharing

    def deliver(self, game: Game, ref: Referee) -> None:
        voyage = fleet.voyage_of(game)
        voyage.mood += voyage.mood < 0 and voyage.unpaid_days > days.PAY_DAY
        voyage.wages = voyage.unpaid_days = 0
        if self.sharing:
            voyage.mood, voyage.unshared = BEST_MOOD, 0


class MeetTheAim(Deal, frozen=True):
    """Paying the sum that the voyage was to raise, which ends it."""

    account = Account.AIM
    deed: str

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        charter = fleet.voyage_of(game).charter
        return iter([cls(charter.deed)] if charter.gold else [])

    @property
    def label(self) -> str:
        return self.deed

    def hint(self, game: Game) -> str:
        return "With the hands' wages. It ends the voyage"

    def gain(self, game: Game) -> int:
        voyage = fleet.voyage_of(game)
        return -voyage.charter.gold - voyage.wages

    def deliver(self, game: Game, ref: Referee) -> None:
        fleet.voyage_of(game).wages = 0
        passage.finish(game, Finish.AIM_MET)

"""Taking a prize, and moving hands between ships or out of the sea."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.referee import Referee
from rules.core.words import barred, figure
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Fate, fate_of
from rules.encounter.ships import boarding, ranges
from rules.encounter.turns.sides import called_for
from rules.game import Game
from rules.moves.campaign import purse
from rules.moves.campaign.belongings import held_by
from rules.moves.cost import Limits
from rules.moves.move import Move, require_fighting
from rules.refusal import counted, listed
from rules.ships.crew import MOST_HANDS
from rules.ships.figures import FIGURES
from rules.ships.port import among_its_own
from rules.ships.ship import Helm, Ship


class TakePrize(Move, frozen=True):
    """Capturing a beaten ship.

    Its hands become prisoners, its gold goes to the captor, and a prize crew sails it.
    """

    ship: Ship
    prize: Ship
    hands: int

    @classmethod
    def usual(cls, ship: Ship, prize: Ship) -> Self:
        """The capture with a crew that can sail the prize, but at most half the free hands."""
        needed = FIGURES.capacity[prize.size] if prize.is_secret else prize.crew.capacity
        return cls(ship, prize, max(1, min(needed, ship.crew.free // 2)))

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls.usual(actor, each) for each in prizes_for(game, actor))

    @property
    def label(self) -> str:
        return f"Take {self.prize.name} as a prize"

    def hint(self, game: Game) -> str:
        return f"{counted(self.hands, 'hand')} go over to sail it"

    def check(self, game: Game, limits: Limits) -> None:
        ship, prize = self.ship, self.prize
        require_fighting(ship)
        if prize.sides_with(ship):
            raise barred("{} is on {}'s own side.", prize, ship)
        if prize.lost:
            raise barred(
                "{} is {}: /crew transfer takes off its hands.", prize, prize.state.lower()
            )
        if not _is_there_to_take(game, prize):
            raise barred("{} has not surrendered, and still has people aboard.", prize)
        if ship.hidden or prize.hidden:
            raise barred("{} is hidden: /encounter join it first.", ship if ship.hidden else prize)
        require_hands(ship, prize, self.hands, already=0)
        require_near(game, ship, prize, Band.BOARDING, limits)

    def play(self, game: Game, ref: Referee) -> None:
        ship, prize, theirs = self.ship, self.prize, self.prize.crew
        if not prize.surrendered:
            boarding.give_up(game, prize, Referee(ref.dice))
        for each in (prize, *boarding.parties_on(game, prize)):
            boarding.recall(each)
        gold, losses = purse.take_gold(prize), held_by(prize) if prize.side == PARTY else []
        self._change_hands(game)
        ref.begin(ship, "{} takes {} as a prize", ship, prize)
        if losses:
            ref.note(None, "The party loses {}.", listed(losses))
        elif theirs.prisoners:
            ref.confide(prize, "Set free from its hold: {}.", counted(theirs.prisoners, "prisoner"))
        prisoners = min(MOST_HANDS, theirs.hands)
        prize.crew = replace(
            ship.crew, capacity=theirs.capacity, complement=theirs.complement, hands=0, jobs=[]
        )
        prize.crew.overhaul, prize.crew.prisoners, prize.crew.overrun = 0, prisoners, False
        prize.crew.away_on = None
        prize.crew.muster(0)
        prize.crew.begin_a_fight()
        shift(ship, prize, self.hands, ref)
        if prisoners:
            ref.confide(prize, "Prisoners below: {}.", prisoners)
        if prize.in_its_hold:
            ref.note(prize, "{}", among_its_own(prize, f"In its hold: {prize.in_its_hold}"))
        if gold:
            ref.note(ship, "{}", purse.add_gold(game, ship, gold))

    def _change_hands(self, game: Game) -> None:
        ship, prize = self.ship, self.prize
        ranges.hold_ranges(game, prize)
        for officer in [each for each in game.characters if each.serves == prize.id]:
            officer.serves = officer.role = None
        for other in [each for each in game.ships if each.helm.target == prize.id]:
            other.helm.target = None
        game.cords = [
            cord for cord in game.cords if {cord.holder, cord.bound} != {ship.id, prize.id}
        ]
        prize.owner = min(called_for(game, [ship]), default=None)
        prize.side, prize.automatic = ship.allegiance, None if prize.owner else prize.automatic
        prize.surrendered, prize.helm = False, Helm()
        if ship.visibility is Visibility.OPEN:
            prize.visibility = Visibility.OPEN
        if game.encounter is not None and prize.id not in game.encounter.prizes:
            game.encounter.prizes.append(prize.id)


def prizes_for(game: Game, ship: Ship) -> list[Ship]:
    others = (e for e in game.ships if not (e.hidden or e.lost or e.sides_with(ship)))
    return [each for each in others if _is_there_to_take(game, each)]


def _is_there_to_take(game: Game, ship: Ship) -> bool:
    return ship.surrendered or fate_of(game, ship) is Fate.DERELICT


FEWEST_BERTHS = 8


class TransferHands(Move, frozen=True):
    source: Ship
    to: Ship
    hands: int

    def check(self, game: Game, limits: Limits) -> None:
        source, to = self.source, self.to
        if source is to:
            raise barred("Name another ship for {}'s hands to go to.", source)
        if not source.sides_with(to):
            raise barred("{} is not on {}'s side: /ship capture a prize first.", to, source)
        if to.foundering:
            raise barred("{} is {}, and takes nobody aboard.", to, to.state.lower())
        require_hands(source, to, self.hands, already=to.crew.hands)
        require_near(game, source, to, Band.BOARDING, limits)

    def play(self, game: Game, ref: Referee) -> None:
        hands = figure(self.source, counted(self.hands, "hand"), otherwise="hands")
        ref.begin(self.source, "{} sends {} to {}", self.source, hands, self.to)
        shift(self.source, self.to, self.hands, ref)
        self.to.back_to_the_guns()


class PickUp(Move, frozen=True):
    """Taking hands out of the sea.

    Those of its own side join the crew, and the rest are prisoners.
    """

    ship: Ship
    wreck: Ship
    most: int = MOST_HANDS

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, each) for each in wrecks(game))

    @property
    def label(self) -> str:
        return f"Pick up {self.wreck.name}'s hands"

    def check(self, game: Game, limits: Limits) -> None:
        ship, wreck = self.ship, self.wreck
        require_fighting(ship)
        if not (wreck.lost and wreck.crew.aboard):
            raise barred("None of {}'s hands are left to pick up.", wreck)
        if self._room() <= 0:
            raise barred("{} has no room for more.", ship)
        require_near(game, ship, wreck, Band.CLOSE, limits)

    def play(self, game: Game, ref: Referee) -> None:
        ship, wreck, crew = self.ship, self.wreck, self.ship.crew
        saved = min(self.most, wreck.crew.aboard, self._room())
        ref.begin(ship, "{} picks {}'s hands out of the sea", ship, wreck)
        ref.change(wreck, "Crew", wreck.crew.hands, wreck.crew.hands - saved)
        wreck.crew.muster(wreck.crew.hands - saved)
        if wreck.sides_with(ship):
            ref.change(ship, "Crew", crew.hands, crew.hands + saved)
            crew.muster(crew.hands + saved)
            ship.back_to_the_guns()
        else:
            ref.change(ship, "Prisoners", crew.prisoners, crew.prisoners + saved)
            crew.prisoners += saved
        if wreck.crew.aboard:
            ref.note(wreck, "Some are still in the water.")

    def _room(self) -> int:
        crew = self.ship.crew
        return berths(self.ship) - (
            crew.hands if self.wreck.sides_with(self.ship) else crew.prisoners
        )


def berths(ship: Ship) -> int:
    """The most hands that it can take aboard; and as many prisoners."""
    return min(MOST_HANDS, max(FEWEST_BERTHS, 2 * ship.crew.complement))


def wrecks(game: Game) -> list[Ship]:
    return [each for each in game.ships if each.lost and each.crew.aboard and not each.hidden]


def require_hands(source: Ship, to: Ship, hands: int, *, already: int) -> None:
    if hands > source.crew.free:
        raise barred("{} has only {} to send.", source, counted(source.crew.free, "hand"))
    if already + hands > berths(to):
        room = figure(to, counted(berths(to), "hand"), otherwise="fewer than that")
        raise barred("{} has room for {} in all.", to, room)


def require_near(game: Game, ship: Ship, other: Ship, most: Band, limits: Limits) -> None:
    """Refuses unless two ships are near enough.

    Once the fight is decided there is time to close.
    """
    if (encounter := game.encounter) is None:
        return
    for each in (ship, other):
        if each.id in encounter.escaped:
            limits.bar(ship, "{} has left the fight", each)
    band = ranges.band_between(game, ship, other)
    if band is not None and band.steps > most.steps and outcome(game) is None:
        limits.bar(ship, "{} must come to {} range of {} while the fight is on", ship, most, other)


def shift(source: Ship, to: Ship, hands: int, ref: Referee) -> None:
    for ship, change in ((source, -hands), (to, hands)):
        ref.change(ship, "Crew", ship.crew.hands, ship.crew.hands + change)
        ship.crew.began_with = max(0, ship.crew.began_with + change)
        ship.crew.muster(ship.crew.hands + change)

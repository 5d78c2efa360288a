"""Calling on an enemy ship to surrender."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Role
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier
from rules.encounter.creatures import aboard
from rules.encounter.ships import boarding, ranges
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.move import require_fighting
from rules.moves.ships.manoeuvre import AtTheHelm, require_at_sea, require_placed
from rules.ships import defeat, handling
from rules.ships.figures import FIGURES
from rules.ships.ship import Orders, Ship

DEFIANCE = 22  # the DC, before the ship's level and its crew's grade
LEAST_CAUSE = 6  # of the bonuses, below which it does not listen
BEATEN = 12  # for losses, when they would beat it
FALLEN_CAPTAIN, FORCE, NO_STOMACH, EACH_REFUSAL = 5, 2, 8, 5


class DemandSurrender(AtTheHelm, frozen=True):
    """The captain's action: a Leadership check, within hail of an enemy that has cause to fear."""

    other: Ship

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        return (cls(actor, each) for each in ranges.enemies(game, actor) if isinstance(each, Ship))

    @property
    def label(self) -> str:
        return f"Demand surrender of {self.other.name}"

    def hint(self, game: Game) -> str:
        return f"A refusal makes the next demand {EACH_REFUSAL} harder"

    def chance(self, game: Game) -> float | None:
        captain, skill = aboard.giving_orders(game, self.ship)
        if self.other.is_secret or captain.is_secret > self.ship.is_secret:
            return None
        return chances.of_a_check(self._goal().number, [*skill, *self.pressure(game)])

    def _goal(self) -> Goal:
        other, crew = self.other, self.other.crew
        spirit = other.level + FIGURES.grades[crew.grade] + EACH_REFUSAL * crew.refusals
        timid = NO_STOMACH * (other.helm.orders is Orders.FLEE)
        return Goal("DC", DEFIANCE + spirit - timid, owner=other.who)

    def pressure(self, game: Game) -> list[Modifier]:
        """All that tells on the enemy's nerve. Each is something that anyone can see."""
        ship, other = self.ship, self.other
        officers = (c for c in game.characters if c.serves == other.id and not c.hidden)
        leaderless = any(each.role is Role.CAPTAIN and each.down for each in officers)
        near = [e for e in game.ships if e.in_the_fight and ranges.is_placed(game, e)]
        ours, theirs = (
            sum(len(e.guns) for e in near if e.sides_with(side)) for side in (ship, other)
        )
        every = [
            Modifier(int(BEATEN * min(1, defeat.as_seen(other))), "its losses"),
            Modifier(-int(BEATEN * min(1, defeat.as_seen(ship))), "your own losses"),
            Modifier(FALLEN_CAPTAIN * leaderless, "its captain has fallen"),
            Modifier(FORCE * (ours > 0 and ours >= 2 * theirs), "outgunned"),
            Modifier(FORCE * handling.is_dismasted(other), "dismasted"),
            Modifier(FORCE * bool(boarding.enemies_on_deck(game, other)), "boarded"),
            Modifier(fleet.dread(game, ship, other), "your renown"),
        ]
        return [each for each in every if each.value]

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "demanded a surrender")]

    def check(self, game: Game, limits: Limits) -> None:
        ship, other = self.ship, self.other
        require_at_sea(game, ship)
        require_placed(game, other)
        require_fighting(other)
        if other.sides_with(ship):
            raise barred("{} is on {}'s own side.", other, ship)
        people = (other, *(e for e in game.aboard(other) if e.sides_with(other) and not e.hidden))
        if other.side == PARTY or any(each.owner is not None for each in people):
            raise barred("Only its players decide when {} strikes: ask them.", other)
        if (band := ranges.band(game, ship, other)).steps > Band.MEDIUM.steps:
            raise barred("{} is {}, and out of hail.", other, ranges.at_range(band))
        cause = sum(each.value for each in self.pressure(game))
        if cause < LEAST_CAUSE and not other.is_secret:  # a refusal would tell how it stands
            limits.bar(ship, "{} has nothing to fear yet: hurt, outgun or board it first", other)

    def play(self, game: Game, ref: Referee) -> None:
        ship, other = self.ship, self.other
        paragraph = ref.begin(other, "{} refuses to surrender to {}", other, ship)
        captain, skill = aboard.giving_orders(game, ship)
        if ref.check(captain, "Leadership", self._goal(), *skill, *self.pressure(game)):
            paragraph.title = say("{} strikes its colours to {}", other, ship)
            boarding.give_up(game, other, ref)
        else:
            other.crew.refusals += 1

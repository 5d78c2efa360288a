"""Standing by: what a master or a captain can do about what the enemy is about to do."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Role
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier
from rules.encounter.creatures import aboard
from rules.encounter.ships import posts, ranges
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.ships.manoeuvre import AtTheHelm, enemy_groups, require_at_sea, require_under_way
from rules.moves.ships.sailing import SailingMove
from rules.ships.crew import Drill
from rules.ships.ship import Ship

DRILL_DC = 15
WORDS = {  # on a button, as it follows the ship's name, and as it follows `fails to`
    Drill.WEAVE: ("Weave: +4 AC, −2 to hit", "weaves: +4 AC, and −2 to hit", "weave"),
    Drill.STEADY: ("Hold steady: +2 to hit", "holds steady: +2 to hit", "hold steady"),
    Drill.SHEER_OFF: ("Dodge: +4 against a ram", "stands by to dodge a ram", "get ready to dodge"),
    Drill.FEND_OFF: ("Fend off boarders: +4", "stands by to fend off", "get ready to fend off"),
    Drill.LOAD: ("Hurry the loading", "loads its guns a round sooner", "load any faster"),
}


class StandBy(AtTheHelm, frozen=True):
    """The master's drills take the ship's move, and the captain's take the order. Each is DC 15."""

    drill: Drill

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        """The drills that could matter before the next turn."""
        ships = [each for each in ranges.enemies(game, actor) if isinstance(each, Ship)]
        near = any(ranges.band(game, actor, e).steps <= Band.MEDIUM.steps for e in ships)
        useful = {
            Drill.WEAVE: any(each.guns for each in ships),
            Drill.STEADY: bool(actor.guns),
            Drill.SHEER_OFF: near,
            Drill.FEND_OFF: near,
            Drill.LOAD: True,
        }
        return (cls(actor, drill) for drill in Drill if useful[drill])

    @property
    def post(self) -> Role:
        return posts.DRILLED_BY[self.drill]

    @property
    def label(self) -> str:
        return WORDS[self.drill][0]

    def hint(self, game: Game) -> str:
        return "In place of sailing" if self.post is Role.MASTER else "In place of another order"

    def chance(self, game: Game) -> float | None:
        by, skill = self._skill(game)
        return None if by.is_secret > self.ship.is_secret else chances.of_a_check(DRILL_DC, skill)

    def _skill(self, game: Game) -> tuple[Fighter, list[Modifier]]:
        roller = aboard.seamanship if self.post is Role.MASTER else aboard.giving_orders
        return roller(game, self.ship)

    def cost(self, game: Game) -> list[Cost]:
        if self.post is Role.CAPTAIN:
            return [CaptainsOrder(self.ship, "drilled the hands")]
        return [SailingMove(self.ship, group) for group in enemy_groups(game, self.ship)]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        (require_under_way if self.post is Role.MASTER else require_at_sea)(game, ship)
        if not ranges.enemies(game, ship):
            raise barred("{} has no enemy to stand by for.", ship)
        if self.drill in ship.crew.drills:
            raise barred("{} is doing that already.", ship)
        if self.drill is Drill.LOAD and not any(each.ready_in > 1 for each in ship.guns):
            raise barred("Every weapon of {} will be loaded by next round.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship, (_, does, do), (by, skill) = self.ship, WORDS[self.drill], self._skill(game)
        paragraph = ref.begin(ship, "{} fails to {}", ship, do)
        if not ref.check(
            by, "Sailing" if self.post is Role.MASTER else "Leadership", DRILL_DC, *skill
        ):
            return
        paragraph.title = say("{} {}", ship, does)
        if self.drill is Drill.LOAD:
            for gun in ship.guns:
                gun.ready_in -= gun.ready_in > 1
        else:
            ship.crew.drills.append(self.drill)

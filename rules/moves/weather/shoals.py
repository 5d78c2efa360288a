"""Captain's actions among reefs and shoals: leading an enemy on, and getting off again."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Condition
from rules.characters.spells import Purpose
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier
from rules.encounter.ships import cords, ranges
from rules.encounter.weather import shoals
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import CaptainsOrder, Cost, Limits
from rules.moves.move import require_fighting
from rules.moves.ships.manoeuvre import AtTheHelm, require_placed, require_under_way
from rules.refusal import Refusal
from rules.ships import conditions, handling
from rules.ships.ship import Ship
from rules.ships.weather import Shallows

FARTHEST_LURE = Band.MEDIUM


class Lure(AtTheHelm, frozen=True):
    """Leads an enemy onto the shoals.

    The ship crosses the hazard, and a deeper enemy must keep clear or strike.
    """

    purpose = Purpose.HARMS

    other: Ship

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        enemies = ranges.enemies(game, actor) if game.waters else []
        return (cls(actor, each) for each in enemies if isinstance(each, Ship))

    @property
    def label(self) -> str:
        return f"Lead {self.other.name} aground"

    def hint(self, game: Game) -> str:
        risk = ", if this ship keeps clear itself" * shoals.is_too_deep(game, self.ship)
        return f"It strikes or sheers off{risk}"

    def chance(self, game: Game) -> float | None:
        secret = self.other.is_secret or shoals.pilotage(game, self.other)[0].is_secret
        return (
            None if secret else self.chance_to_cross(game) * (1 - chance_to_clear(game, self.other))
        )

    def chance_to_cross(self, game: Game) -> float:
        return chance_to_clear(game, self.ship, shoals.UNLED)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "led a chase over the shallows")]

    def check(self, game: Game, limits: Limits) -> None:
        ship, other = self.ship, self.other
        if game.waters is None:
            raise Refusal("These are open waters: the GM lays a hazard with /encounter waters.")
        require_under_way(game, ship)
        require_placed(game, other)
        require_fighting(other)
        if other.sides_with(ship):
            raise barred("{} is on {}'s own side.", other, ship)
        if not shoals.is_too_deep(game, other):
            raise barred("{} is shallow enough to cross the {}.", other, game.waters.hazard)
        if handling.draught(other) <= handling.draught(ship):
            raise barred("{} draws no more than {}, and can go wherever it goes.", other, ship)
        if handling.dead_in_the_water(other) or cords.tied(game, ship, other):
            raise barred("{} is stopped or held, and cannot be led anywhere.", other)
        if (band := ranges.band(game, ship, other)).steps > FARTHEST_LURE.steps:
            raise barred("{} is {}, and follows only from medium.", other, ranges.at_range(band))

    def play(self, game: Game, ref: Referee) -> None:
        ship, other, hazard = self.ship, self.other, _hazard(game)
        paragraph = ref.begin(ship, "{} strikes the {} itself", ship, hazard)
        if not shoals.keeps_clear(game, ship, ref, shoals.UNLED):
            return
        paragraph.title = say("{} leads {} onto the {}", ship, other, hazard)
        paragraph.who = other.who
        if shoals.keeps_clear(game, other, ref):
            paragraph.title = say("{} makes {} sheer off from the {}", ship, other, hazard)
            ranges.set_band(game, ship, other, band := ranges.band(game, ship, other).farther)
            ref.state(other, say("{} range", band))
        conditions.afflict(other, Condition(name="wary"))


class Kedge(AtTheHelm, frozen=True):
    """Hauls a ship that is aground off by its anchor, which leaves no time to sail that round."""

    label = "Kedge off"

    @classmethod
    def options(cls, game: Game, actor: Ship) -> Iterator[Self]:
        yield cls(actor)

    def hint(self, game: Game) -> str:
        return "Afloat, and under way next round"

    def chance(self, game: Game) -> float | None:
        by, modifiers = shoals.handiness(game, self.ship)
        return None if by.is_secret else chances.of_a_check(_hazard(game).figures.off_dc, modifiers)

    def cost(self, game: Game) -> list[Cost]:
        return [CaptainsOrder(self.ship, "tried to kedge off")]

    def check(self, game: Game, limits: Limits) -> None:
        ship = self.ship
        if not ship.has("aground"):
            raise barred("{} is not aground.", ship)
        require_fighting(ship)
        if not ship.crew.aboard:
            raise barred("{} has no hands to work it.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        paragraph = ref.begin(ship, "{} stays hard aground", ship)
        by, modifiers = shoals.handiness(game, ship)
        if ref.check(by, "Sailing", _hazard(game).figures.off_dc, *modifiers):
            paragraph.title = say("{} kedges off", ship)
            conditions.relieve(ship, "aground")
            ship.spent.sailed_against = [each.id for each in ranges.placed(game)]


def _hazard(game: Game) -> Shallows:
    return game.waters.hazard if game.waters else Shallows.SHOAL


def chance_to_clear(game: Game, ship: Ship, easier: int = 0) -> float:
    """The chance that a ship crosses the shoals without striking."""
    modifiers = *shoals.pilotage(game, ship)[1], Modifier(easier)
    deep = shoals.is_too_deep(game, ship)
    return chances.of_a_check(shoals.dc_of(game, ship), modifiers) if deep else 1

"""Taking a post, and the work that only a bosun or a surgeon does."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Role
from rules.characters.checks import skill_modifiers
from rules.core.referee import Referee
from rules.core.words import barred, figure, say
from rules.encounter.ships import posts
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.creatures.shipwork import Shipwork, own_ship_under
from rules.moves.move import Move, require_afloat
from rules.refusal import counted
from rules.ships import water
from rules.ships.ship import Ship

WORK_DC, POINTS_A_HAND = 15, 5
DRIVEN = 5  # tenths of a bucket, for each bailer


class TakePost(Move, frozen=True):
    """A character takes an empty post in their side's ship. It costs nothing."""

    character: Character
    ship: Ship
    post: Role

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """For a player's character who has none."""
        ship = own_ship_under(game, actor)
        if (
            ship
            and not ship.is_secret
            and actor.owner is not None
            and actor.role not in posts.POSTS
        ):
            yield from (cls(actor, ship, post) for post in posts.vacancies(game, ship))

    @property
    def label(self) -> str:
        return f"Be the {self.post}"

    def hint(self, game: Game) -> str:
        return posts.POSTS[self.post]

    def check(self, game: Game, limits: Limits) -> None:
        character, ship = self.character, self.ship
        require_afloat(ship)
        if own_ship_under(game, character) is not ship:
            raise barred("{} is not one of {}'s company.", character, ship)
        if self.post not in posts.vacancies(game, ship):
            raise barred("{} has a {} already.", ship, self.post)
        if self.post is Role.CAPTAIN and ship.owner not in (None, character.owner):
            raise barred("Only {}'s owner or the GM can name its captain.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        character, ship = self.character, self.ship
        for other in game.characters:
            if (other.serves, other.role) == (ship.id, self.post):  # dead, or hidden
                other.role = Role.SAILOR
        character.serves, character.role = ship.id, self.post
        ref.begin(character, "{} is {} aboard {}", character, self.post, ship)
        ref.note(character, "{}.", posts.POSTS[self.post])


class DriveBailers(Shipwork, frozen=True):
    """The bosun's Craft check: each hand at the buckets bails half a bucket more."""

    @property
    def label(self) -> str:
        return "Drive the bailers"

    def hint(self, game: Game) -> str:
        return "Half a bucket for each hand who is bailing"

    def chance(self, game: Game) -> float | None:
        return chances.of_a_check(WORK_DC, skill_modifiers(self.character, "craft"))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "driven the bailers", firm=True)]

    def _check_work(self, game: Game) -> None:
        ship = self.ship
        _require_post(game, self, Role.BOSUN)
        if not (ship.hull.tenths and ship.crew.bailing) or ship.foundering:
            raise barred("Nobody is bailing {}.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        bosun, ship = self.character, self.ship
        ref.begin(ship, "{} {drives|drive} the bailers", bosun)
        if ref.check(bosun, "Craft", WORK_DC, *skill_modifiers(bosun, "craft")):
            water.set_water(ship, ship.sections.tenths - DRIVEN * ship.crew.bailing, ref)


class TendHands(Shipwork, frozen=True):
    """The surgeon's Heal check: a fallen hand is back, and one more for each 5 over the DC."""

    @property
    def label(self) -> str:
        return "Tend the fallen hands"

    def hint(self, game: Game) -> str:
        return "One or more go back to their stations"

    def chance(self, game: Game) -> float | None:
        return chances.of_a_check(WORK_DC, skill_modifiers(self.character, "heal"))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "tended the hands", firm=True)]

    def _check_work(self, game: Game) -> None:
        _require_post(game, self, Role.SURGEON)
        if not self.ship.crew.wounded or self.ship.foundering:
            raise barred("{} has no fallen hands who can be saved.", self.ship)

    def play(self, game: Game, ref: Referee) -> None:
        surgeon, ship, crew = self.character, self.ship, self.ship.crew
        ref.begin(ship, "{} {tends|tend} the fallen hands", surgeon)
        if (margin := ref.margin(surgeon, "Heal", WORK_DC, *skill_modifiers(surgeon, "heal"))) >= 0:
            saved = min(crew.wounded, 1 + margin // POINTS_A_HAND)
            ref.state(ship, say("{} back at work", figure(ship, counted(saved, "hand"), "some")))
            ref.change(ship, "Crew", crew.hands, crew.hands + saved)
            crew.tended += saved
            crew.muster(crew.hands + saved)
            ship.back_to_the_guns()


def _require_post(game: Game, work: Shipwork, post: Role) -> None:
    if game.encounter is None or posts.holder(game, work.ship, post) is not work.character:
        raise barred("Only {}'s {} can do that, and only in an encounter.", work.ship, post)

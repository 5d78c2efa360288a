"""Taking a post, and the work that only a bosun or a surgeon does."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Role
from rules.characters.checks import skill_margin, skill_modifiers
from rules.characters.conditions import suffer_for
from rules.core.condition import Condition
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.core.words import barred, figure, say
from rules.encounter.ships import boarding, posts
from rules.game import Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.creatures.shipwork import Shipwork, own_ship_under
from rules.moves.move import Move, require_afloat, require_fighting
from rules.refusal import counted
from rules.ships import conditions, shot, water
from rules.ships.ship import Ship

WORK_DC, POINTS_A_HAND = 15, 5
DRIVEN = 5  # tenths of a bucket, for each bailer
NETTED = 3  # rounds


class TakePost(Move, frozen=True):
    """A character takes an empty post in their side's ship. It costs nothing."""

    character: Character
    ship: Ship
    post: Role

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """The posts open to a player's character who has none."""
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


class BosunsWork(Shipwork, frozen=True):
    """Work in which the bosun leads the hands: an action, and a Craft check."""

    def chance(self, game: Game) -> float | None:
        return chances.of_a_check(WORK_DC, skill_modifiers(self.character, "craft"))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.character, "led the hands", firm=True)]

    def check(self, game: Game, limits: Limits) -> None:
        _require_post(game, self, Role.BOSUN)
        super().check(game, limits)

    def _comes_off(self, ref: Referee) -> bool:
        bosun = self.character
        return ref.check(bosun, "Craft", WORK_DC, *skill_modifiers(bosun, "craft"))


class DriveBailers(BosunsWork, frozen=True):
    """The bosun drives the hands at the buckets, who each bail half a bucket more."""

    label = "Drive the bailers"

    def hint(self, game: Game) -> str:
        return "Half a bucket for each hand who is bailing"

    def _check_work(self, game: Game) -> None:
        ship = self.ship
        if not (ship.hull.tenths and ship.crew.bailing) or ship.foundering:
            raise barred("Nobody is bailing {}.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        ship = self.ship
        ref.begin(ship, "{} {drives|drive} the bailers", self.character)
        if self._comes_off(ref):
            water.set_water(ship, ship.sections.tenths - DRIVEN * ship.crew.bailing, ref)


class PrepareForShot(BosunsWork, frozen=True):
    """The hands take cover with plugs at the ready, until the bosun's next turn."""

    label = "Prepare for shot"

    def hint(self, game: Game) -> str:
        return "Until your next turn: half the rush from a new breach, and no splinters"

    def _check_work(self, game: Game) -> None:
        ship = self.ship
        require_fighting(ship)
        if not (ship.hull.mended_by_hands and ship.crew.aboard):
            raise barred("That takes hands aboard {}, and a hull that can be holed.", ship)
        if ship.has(shot.READY):
            raise barred("{} is ready for shot already.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        bosun, ship = self.character, self.ship
        paragraph = ref.begin(ship, "{} {fails|fail} to prepare {} for shot", bosun, ship)
        if self._comes_off(ref):
            paragraph.title = say("{} {prepares|prepare} {} for shot", bosun, ship)
            conditions.afflict(ship, Condition(name=shot.READY, rounds=1))


class NetBoarder(BosunsWork, frozen=True):
    """The hands drop a cargo net on an enemy creature on deck, which entangles it."""

    label = "Net a boarder"

    def hint(self, game: Game) -> str:
        whom = boarder.name if (boarder := self.boarder(game)) else "The boarder"
        return f"{whom} is entangled for {NETTED} rounds: −2 to hit, and easier to hit"

    def boarder(self, game: Game) -> Character | None:
        """Whom it would catch: the least wounded of those who are free and small enough."""
        aboard = boarding.enemy_fighters_on(game, self.ship)
        free = (e for e in aboard if e.size.steps <= Size.LARGE.steps and not e.has("entangled"))
        return min(free, key=lambda each: each.wound_step, default=None)

    def _check_work(self, game: Game) -> None:
        ship = self.ship
        require_fighting(ship)
        if self.boarder(game) is None:
            raise barred("{} has no boarder on deck that a net would catch.", ship)
        if not ship.crew.aboard:
            raise barred("{} has no hands aboard to haul a net.", ship)

    def play(self, game: Game, ref: Referee) -> None:
        bosun, boarder = self.character, self.boarder(game)
        assert boarder is not None
        paragraph = ref.begin(boarder, "{} {fails|fail} to net {}", bosun, boarder)
        if self._comes_off(ref):
            paragraph.title = say("{} {drops|drop} a net on {}", bosun, boarder)
            suffer_for(boarder, "entangled", NETTED, ref)


class TendHands(Shipwork, frozen=True):
    """The surgeon's Heal check: a fallen hand is back, and one more for each 5 over the DC."""

    label = "Tend the fallen hands"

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
        if (margin := skill_margin(surgeon, "heal", WORK_DC, ref)) >= 0:
            saved = min(crew.wounded, 1 + margin // POINTS_A_HAND)
            ref.state(ship, say("{} back at work", figure(ship, counted(saved, "hand"), "some")))
            ref.change(ship, "Crew", crew.hands, crew.hands + saved)
            crew.tended += saved
            crew.muster(crew.hands + saved)
            ship.back_to_the_guns()


def _require_post(game: Game, work: Shipwork, post: Role) -> None:
    if game.encounter is None or posts.holder(game, work.ship, post) is not work.character:
        raise barred("Only {}'s {} can do that, and only in an encounter.", work.ship, post)

"""A sea monster closes on a ship or draws off, dives and surfaces."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict, is_submerged, relieve, require_able
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.encounter.creatures import aboard, grips
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.ships import cords, ranges
from rules.encounter.turns import escapes
from rules.game import Fighter, Game
from rules.moves.cost import Cost, CreatureAction, Limits, move_or_action
from rules.moves.move import Move
from rules.moves.ships.manoeuvre import chance_to_outsail, outsails, require_placed
from rules.ships.ship import Ship


class AtSea(Move, frozen=True):
    """A move of a creature that has its own place in the range table."""

    monster: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if ranges.is_placed(game, actor):
            yield cls(actor)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.monster,)


class ChangeRange(AtSea, frozen=True):
    """A monster closes on a ship or draws off.

    A band nearer a ship or farther off, if it wins on agility. Its action is a second try.
    """

    ship: Fighter  # or with none left, another monster
    closer: bool = True

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        for ship in prey(game, actor) or rivals(game, actor):
            yield from (cls(actor, ship, closer) for closer in (True, False))

    @property
    def label(self) -> str:
        return f"{'Close on' if self.closer else 'Draw off from'} {self.ship.name}"

    def hint(self, game: Game) -> str:
        return f"To {self._to(game, self.ship)} range"

    def chance(self, game: Game) -> float | None:
        return chance_to_outsail(game, self.monster, self.ship)

    def cost(self, game: Game) -> list[Cost]:
        return move_or_action(self.monster, "swum")

    def check(self, game: Game, limits: Limits) -> None:
        monster, ship = self.monster, self.ship
        require_placed(game, monster)
        require_placed(game, ship)
        require_able(monster, "move")
        if self.closer and ranges.band(game, monster, ship) is Band.BOARDING:
            raise barred("{} is already alongside {}.", monster, ship)
        if held := grips.ship_held_by(game, monster):
            raise barred("{} has hold of {}: {it} must let go first.", monster, held)
        _require_no_cords(game, monster)
        if monster.spent.sailed_against:
            limits.bar(monster, "{} has changed {its} range this round", monster)

    def play(self, game: Game, ref: Referee) -> None:
        monster, ship = self.monster, self.ship
        paragraph = ref.begin(monster)
        (won,) = outsails(game, monster, [ship], ref)
        verbs = (
            ("closes on", "fails to close on")
            if self.closer
            else ("draws off from", "fails to shake off")
        )
        paragraph.title = say("{} {} {}", monster, verbs[not won], ship)
        if not won:
            return
        monster.spent.sailed_against = [ship.id]
        for other in [e for group in ranges.groups_with(game, monster, [ship]) for e in group]:
            ranges.set_band(game, monster, other, self._to(game, other))
        ref.state(monster, say("{} range", ranges.band(game, monster, ship)))
        if ranges.has_escaped(game, monster):
            escapes.leave_the_fight(game, monster, ref)

    def _to(self, game: Game, other: Fighter) -> Band:
        """The band that it will be at from `other`.

        The ship's consorts come nearer with it, but only it comes alongside.
        """
        band = ranges.band(game, self.monster, other)
        if not self.closer:
            return band.farther
        return Band.BOARDING if band is Band.CLOSE and other is self.ship else band.nearer


class Dive(AtSea, frozen=True):
    """A monster goes under, out of reach.

    It lets go of a ship, and pulls whoever else it holds into the sea.
    """

    label = "Dive"

    def hint(self, game: Game) -> str:
        return "Out of reach" + ", pulling any victims into the sea" * bool(self._victims(game))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.monster, "dived")]

    def check(self, game: Game, limits: Limits) -> None:
        monster = self.monster
        require_placed(game, monster)
        if is_submerged(monster):
            raise barred("{} is already under water.", monster)
        _require_no_cords(game, monster)

    def play(self, game: Game, ref: Referee) -> None:
        monster, victims = self.monster, self._victims(game)
        ref.begin(monster, "{} {dives|dive}", monster)
        afflict(monster, Condition(name="submerged"), ref)
        grips.let_go(game, monster, ref)
        for victim in victims:
            aboard.go_overboard(victim, ref)

    def _victims(self, game: Game) -> list[Character]:
        held = grips.held_by(game, self.monster)
        return [each for each in held if isinstance(each, Character) and each.aboard]


class Surface(AtSea, frozen=True):
    label = "Surface"

    def hint(self, game: Game) -> str:
        return "It takes no action"

    def check(self, game: Game, limits: Limits) -> None:
        if not is_submerged(self.monster):
            raise barred("{} is not under water.", self.monster)

    def play(self, game: Game, ref: Referee) -> None:
        ref.begin(self.monster, "{} {surfaces|surface}", self.monster)
        relieve(self.monster, "submerged")


def prey(game: Game, monster: Character) -> list[Ship]:
    """The enemy's ships, the nearest first."""
    return [each for each in rivals(game, monster) if isinstance(each, Ship)]


def rivals(game: Game, monster: Character) -> list[Fighter]:
    """Its enemies in the range table, the nearest first. One with no place there has none."""
    enemies = ranges.enemies_faced(game, monster)
    standing = (each for each in enemies if not fate_of(game, each) or isinstance(each, Ship))
    return sorted(standing, key=lambda each: ranges.band(game, monster, each).steps)


def _require_no_cords(game: Game, monster: Character) -> None:
    if holders := cords.holders(game, monster):
        raise barred("{} is harpooned: {it} must break free of {} first.", monster, holders[0])

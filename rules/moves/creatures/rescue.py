"""Swimming, and throwing a line to one who is overboard."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.checks import ability_modifiers, skill_modifiers
from rules.characters.conditions import speed_of
from rules.characters.figures import Ability
from rules.characters.spells import Purpose
from rules.core.referee import Referee
from rules.core.words import barred
from rules.dice import Modifier
from rules.encounter.creatures import swimming
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, Limits, whole_turn
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.ships.ship import Ship

TREADING = Modifier(4, "treading water")


class SwimCheck(Cost, frozen=True):
    """A swimmer's one check of the round. It takes the place of the one at the round's end."""

    swimmer: Character

    def check(self, limits: Limits) -> None:
        if self.swimmer.spent.swam:
            limits.bar(self.swimmer, "{} has swum this round", self.swimmer)

    def pay(self) -> None:
        self.swimmer.spent.swam = True


class Swim(Move, frozen=True):
    """Swimming half its speed toward the ship, and up the side if that is enough."""

    swimmer: Character
    treading: bool = False

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if swimming.is_swimming(game, actor):
            yield from (cls(actor), cls(actor, treading=True))

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.swimmer,)

    @property
    def label(self) -> str:
        return "Tread water" if self.treading else "Swim for the ship"

    @property
    def stroke(self) -> int:
        return max(5, speed_of(self.swimmer) // 10 * 5)

    def reaches(self, game: Game) -> bool:
        ship = swimming.ship_left(game, self.swimmer)
        feet = swimming.feet_from(game, self.swimmer, ship) if ship else None
        return feet is not None and feet <= self.stroke

    def hint(self, game: Game) -> str:
        if self.treading:
            return "Stays up, and waits for a line"
        return "Back aboard" if self.reaches(game) else f"{self.stroke} ft nearer"

    def chance(self, game: Game) -> float:
        bonus = *skill_modifiers(self.swimmer, "swim"), *[TREADING] * self.treading
        return chances.of_a_check(swimming.swim_dc(game), bonus)

    def cost(self, game: Game) -> list[Cost]:
        return [SwimCheck(self.swimmer), *whole_turn(self.swimmer, "swum", "move")]

    def check(self, game: Game, limits: Limits) -> None:
        swimmer = self.swimmer
        _require_swimming(game, swimmer)
        if not (self.treading or swimming.ship_left(game, swimmer)):
            raise barred("{} has no ship to swim for.", swimmer)

    def play(self, game: Game, ref: Referee) -> None:
        swimmer, ship = self.swimmer, swimming.ship_left(game, self.swimmer)
        ref.begin(
            swimmer, "{} {treads|tread} water" if self.treading else "{} {swims|swim}", swimmer
        )
        if not swimming.swim(game, swimmer, ref, *[TREADING] * self.treading):
            ref.state(swimmer, "makes no way")
        elif ship and not self.treading and self.reaches(game):
            swimming.haul_aboard(game, swimmer, ship, ref)
        elif not self.treading:
            swimming.draw_nearer(game, swimmer, self.stroke, ref)


class ThrowLine(Move, frozen=True):
    purpose = Purpose.HEALS

    thrower: Character
    swimmer: Character

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        return (cls(actor, each) for each in swimming.swimmers(game) if each.sides_with(actor))

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.thrower,)

    @property
    def label(self) -> str:
        return f"Throw {self.swimmer.name} a line"

    def hint(self, game: Game) -> str:
        return "Hauls them back aboard"

    def chance(self, game: Game) -> float:
        return chances.of_a_check(swimming.line_dc(self.swimmer), self._bonus())

    def _bonus(self) -> list[Modifier]:
        ways = [skill_modifiers(self.thrower, skill) for skill in ("use rope", "sailing")]
        ways.append(ability_modifiers(self.thrower, Ability.STRENGTH))
        return max(ways, key=lambda way: sum(each.value for each in way))

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.thrower, "thrown a line")]

    def check(self, game: Game, limits: Limits) -> None:
        thrower, swimmer, ship = self.thrower, self.swimmer, game.carrier(self.thrower)
        _require_swimming(game, swimmer)
        if not isinstance(ship, Ship):
            raise barred("{} is not aboard a ship.", thrower)
        feet = swimming.feet_from(game, swimmer, ship)
        if feet is None or feet > swimming.LINE:
            reason = "{} is past a {} ft line's reach: heave to, to work back"
            limits.bar(thrower, reason, swimmer, swimming.LINE)

    def play(self, game: Game, ref: Referee) -> None:
        thrower, swimmer, ship = self.thrower, self.swimmer, game.carrier(self.thrower)
        ref.begin(swimmer, "{} {throws|throw} {} a line", thrower, swimmer)
        if isinstance(ship, Ship):
            swimming.heave_line(game, thrower, ship, swimmer, ref, *self._bonus())


def _require_swimming(game: Game, character: Character) -> None:
    if game.weather is None:
        raise Refusal("Swimming is left to the GM until /encounter weather is set: use /move.")
    if not swimming.is_swimming(game, character):
        raise barred("{} is not swimming for their life.", character)

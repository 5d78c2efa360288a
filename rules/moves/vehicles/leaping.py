"""Getting onto a vehicle in a fight: a leap from alongside, or a run to catch it up."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character, Condition
from rules.characters.checks import (
    Save,
    saves,
    skill_bonus,
    skill_margin,
    skill_modifiers,
)
from rules.characters.conditions import afflict, relieve, speed_of
from rules.characters.wounds import wound
from rules.core.blows import Blow, Harm
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Expression
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard
from rules.encounter.vehicles import gaps, riding
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, CreatureMove, Limits
from rules.moves.creatures.movement import require_free_to_move
from rules.moves.move import Move
from rules.vehicles import driving
from rules.vehicles.figures import Element
from rules.vehicles.vehicle import Vehicle

LEAST_DC = 10
NEAR_MISS = 4
CLINGING_DC = 15
FEET_A_DIE = 40  # of speed, in a fall
RUNNING = 4  # times its speed


class ToAVehicle(Move, frozen=True):
    mover: Character
    vehicle: Vehicle

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Moves to other vehicles. A driver who would leave the reins must type it."""
        driven = riding.driven_by(game, actor)
        free = is_on_the_road(game, actor) and (driven is None or is_stuck(game, driven))
        for each in game.vehicles if free else ():
            if not (each.hidden or each.gone or each.id == actor.aboard):
                yield cls(actor, each)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.mover,)

    def check(self, game: Game, limits: Limits) -> None:
        mover = self.mover
        if self.vehicle.sunk:
            raise barred("{} has sunk.", self.vehicle)
        if pulled := riding.pulled_by(game, mover):
            raise barred("{} is pulling {}.", mover, pulled)
        require_free_to_move(mover, limits)
        if mover.has("prone"):
            limits.discourage(mover, "{} is prone", mover)

    def feet(self, game: Game) -> int:
        return gaps.gap(game, self.mover, self.vehicle)


class Leap(ToAVehicle, frozen=True):
    """Leaping to a vehicle, with a Jump check unless nothing is moving.

    Past the longest leap, it is the GM's placing.
    """

    @property
    def label(self) -> str:
        return f"Leap to {self.vehicle.name}"

    def hint(self, game: Game) -> str:
        return f"DC {dc}, or risk a fall" if (dc := self._dc(game)) else ""

    def chance(self, game: Game) -> float | None:
        return None if self.mover.is_secret or not self._dc(game) else self.odds(game)

    def odds(self, game: Game) -> float:
        """The chance to end up aboard, by a clean leap or by catching the side."""
        if (dc := self._dc(game)) is None:
            return 1
        skill = skill_modifiers(self.mover, self._skill)
        clean, near = (chances.of_a_check(each, skill) for each in (dc, dc - NEAR_MISS))
        return clean + (near - clean) * chances.of_a_save(self.mover, Save.REFLEX, CLINGING_DC)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureMove(self.mover)]

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        if (feet := self.feet(game)) > gaps.ALONGSIDE:
            reason = "{} is {} ft away: get within {} ft to leap across"
            limits.bar(self.mover, reason, self.vehicle, f"{feet:,}", gaps.ALONGSIDE)

    def play(self, game: Game, ref: Referee) -> None:
        mover, there, dc = self.mover, self.vehicle, self._dc(game)
        paragraph = ref.begin(
            mover, "{} {leaps|leap} to {}" if dc else "{} {moves|move} to {}", mover, there
        )
        if dc is None or self._lands(dc, ref):
            mover.aboard, mover.square = there.id, ""
            game.road.afoot.pop(mover.id, None)
            relieve(mover, "overboard")
        else:
            paragraph.title = say("{} {leaps|leap} for {}, and {falls|fall}", mover, there)
            self._fall(game, ref)
        settle(game, ref)

    @property
    def _skill(self) -> str:
        return max(("jump", "tumble"), key=lambda way: skill_bonus(self.mover, way))

    def _speed(self, game: Game) -> int:
        here = game.carrier(self.mover)
        return max(abs(self.vehicle.speed), abs(here.speed) if isinstance(here, Vehicle) else 0)

    def _dc(self, game: Game) -> int | None:
        feet = self.feet(game)
        return max(LEAST_DC, feet) if self._speed(game) and feet <= gaps.ALONGSIDE else None

    def _lands(self, dc: int, ref: Referee) -> bool:
        short = -skill_margin(self.mover, self._skill, dc, ref)
        if clings := 0 < short <= NEAR_MISS and saves(self.mover, Save.REFLEX, CLINGING_DC, ref):
            self.mover.spent.action = "clambered aboard"
            ref.state(self.mover, "catches the side")
        return short <= 0 or clings

    def _fall(self, game: Game, ref: Referee) -> None:
        mover, dice = self.mover, max(1, self._speed(game) // FEET_A_DIE)
        gaps.step_down(game, mover)
        if self.vehicle.element is Element.WATER:
            aboard.go_overboard(mover, ref)
            return
        mover.aboard = None
        wound(mover, Blow((Harm(ref.dice.roll(Expression.of(dice, 6))),)), ref)
        if not mover.dead:
            afflict(mover, Condition(name="prone"), ref)


class RunFor(ToAVehicle, frozen=True):
    """A whole turn's run, by someone on foot or whose vehicle can go no farther."""

    @property
    def label(self) -> str:
        return f"Run for {self.vehicle.name}"

    def hint(self, game: Game) -> str:
        return f"{self.feet(game):,} ft away"

    def applies(self, game: Game) -> bool:
        here = game.carrier(self.mover)
        on_foot = is_stuck(game, here) or (here is self.mover and not here.has("overboard"))
        return on_foot and self.feet(game) > gaps.ALONGSIDE

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.mover, "run", firm=True), CreatureMove(self.mover)]

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        if not self.applies(game):
            raise barred("{} is not on foot and out of reach of {}.", self.mover, self.vehicle)

    def play(self, game: Game, ref: Referee) -> None:
        mover, afoot, most = self.mover, game.road.afoot, RUNNING * speed_of(self.mover)
        gaps.step_down(game, mover)
        mover.aboard = None
        to_go = riding.on_the_map(gaps.position(game, self.vehicle)) - afoot[mover.id]
        afoot[mover.id] += max(-most, min(most, to_go))
        ref.begin(mover, "{} {runs|run} for {}", mover, self.vehicle)
        left = self.feet(game)
        ref.state(mover, say("{} ft to go", f"{left:,}") if left else "reaches it")


def is_on_the_road(game: Game, character: Character) -> bool:
    return game.encounter is not None and gaps.place_of(game, character) is not None


def is_stuck(game: Game, vehicle: Fighter) -> bool:
    """Whether a vehicle is at rest on land, and past driving."""
    if not isinstance(vehicle, Vehicle) or vehicle.speed or vehicle.element is not Element.LAND:
        return False
    top, _ = driving.speeds(vehicle, riding.handling(game, vehicle))
    return not top or driving.out_of_control(vehicle) is not None

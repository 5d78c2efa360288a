"""Taking a driver's place, and helping whoever has it."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.conditions import require_able, senseless
from rules.core.events import Verdict
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.move import Move
from rules.moves.vehicles.driving import driverless, driving_check, driving_odds, is_secret
from rules.vehicles.driving import Action
from rules.vehicles.vehicle import Vehicle

AID_DC = 10
MOST_HELPERS = 2


class TakeReins(Move, frozen=True):
    """Taking the driver's place: with a driving check if it is empty, or handed over."""

    vehicle: Vehicle
    newcomer: Character
    handed_over: bool = False

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        if isinstance(vehicle := game.carrier(actor), Vehicle):
            yield cls(vehicle, actor)

    @property
    def label(self) -> str:
        return f"Take the {self.vehicle.device.name}"

    def chance(self, game: Game) -> float | None:
        if self.handed_over or is_secret(game, self.vehicle, self.newcomer):
            return None
        return driving_odds(game, self.vehicle, self.newcomer).chance(Action.KEEP_GOING, 0)

    def cost(self, game: Game) -> list[Cost]:
        return (
            [] if self.handed_over else [CreatureAction(self.newcomer, "reached for the controls")]
        )

    def check(self, game: Game, limits: Limits) -> None:
        vehicle = self.vehicle
        newcomer = self.newcomer
        driver = riding.seen_driver(game, self.vehicle)
        if newcomer.aboard != vehicle.id:
            limits.bar(newcomer, "{} is not aboard {}: /move there first", newcomer, vehicle)
        if vehicle.wrecked:
            raise barred("{} is {}, and cannot be driven.", vehicle, vehicle.state.lower())
        if newcomer.id == vehicle.driver:
            raise barred("{} is already driving: to hand over, name the new driver.", newcomer)
        require_unhitched(game, newcomer)
        require_able(newcomer, "act")
        if not (self.handed_over or driver is None or senseless(driver)):
            raise barred("{} has a driver, who must hand over or be pinned: /grapple.", vehicle)

    def play(self, game: Game, ref: Referee) -> None:
        vehicle, newcomer = self.vehicle, self.newcomer
        if self.handed_over:
            ref.begin(vehicle, "{} {hands|hand} over {}", game.character(vehicle.driver), vehicle)
        else:
            ref.begin(
                newcomer, "{} {reaches|reach} for {}'s {}", newcomer, vehicle, vehicle.device.name
            )
            if not driving_check(game, vehicle, newcomer, ref):
                ref.state(newcomer, "no grip")
                return
        if (unseen := game.character(vehicle.driver)) and unseen.hidden:
            ref.state(unseen, "no longer driving")
        riding.seat(game, vehicle, newcomer, ref)


class HelpDrive(Move, frozen=True):
    """Aid another: a passenger calls the road, or leans out as ballast."""

    label = "Help the driver"

    helper: Character
    vehicle: Vehicle

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        vehicle = game.carrier(actor)
        if isinstance(vehicle, Vehicle) and not vehicle.hidden:
            driver = riding.seen_driver(game, vehicle)
            if driver and driver.sides_with(actor):
                yield cls(actor, vehicle)

    def hint(self, game: Game) -> str:
        return f"+{riding.AID} on the next move"

    def chance(self, game: Game) -> float | None:
        return None if self.helper.is_secret else chances.of_a_check(AID_DC, self._skill)

    @property
    def _skill(self) -> list[Modifier]:
        return riding.driving_check(self.helper, self.vehicle)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.helper,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.helper, "helped to drive", firm=True)]

    def check(self, game: Game, limits: Limits) -> None:
        helper, vehicle = self.helper, self.vehicle
        if helper.aboard != vehicle.id:
            raise barred("{} is not aboard {}: /move there first.", helper, vehicle)
        if riding.seen_driver(game, vehicle) is None:
            raise driverless(vehicle)
        if helper.id == vehicle.driver:
            raise barred("{} is driving: it is a passenger who helps.", helper)
        if helper.hidden:
            raise barred("{} is hidden, and helping would give that away.", helper)
        if helper.id in vehicle.helpers:
            raise barred("{} is already helping with {}'s next move.", helper, vehicle)
        if len(vehicle.helpers) >= MOST_HELPERS:
            raise barred("{}'s driver has all the help that there is room for.", vehicle)

    def play(self, game: Game, ref: Referee) -> None:
        helper, vehicle = self.helper, self.vehicle
        ref.begin(helper, "{} {helps|help} to drive {}", helper, vehicle)
        verdicts = Verdict.HELPS, Verdict.NO_HELP
        if ref.check(helper, "Driving", AID_DC, *self._skill, verdicts=verdicts):
            vehicle.helpers.append(helper.id)
            ref.state(helper, say("+{} on its next move", riding.AID))
        else:
            ref.state(helper, "no help")


def require_unhitched(game: Game, character: Character) -> None:
    """Refuses a creature that is unfit to pull or drive, or is already in harness."""
    if character.down:
        raise barred("{} is {}.", character, character.state.lower())
    if riding.is_hitched(game, character):
        raise barred("{} is already pulling a vehicle.", character)

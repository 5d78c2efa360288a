"""A day's work on a vehicle."""

from rules.characters.character import Character
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import require_able
from rules.core.referee import Referee
from rules.core.words import barred, fact, say
from rules.dice import Modifier
from rules.game import Game
from rules.moves.cost import Limits
from rules.moves.move import Move
from rules.refusal import counted
from rules.vehicles import targets
from rules.vehicles.vehicle import Fitting, Vehicle

REPAIR_DC = 10
HP_A_DAY = {True: 10, False: 5}
NAMELESS_CRAFT = 3


class RepairVehicle(Move, frozen=True):
    """Days of work on one part of a vehicle.

    Each day is a Craft check: 10 hit points, or 5 on a failure.
    """

    vehicle: Vehicle
    fitting: Fitting | None  # else its structure
    days: int
    worker: Character | None

    def check(self, game: Game, limits: Limits) -> None:
        vehicle, fitting = self.vehicle, self.fitting
        if self.worker is not None:
            require_able(self.worker, "act")
        if vehicle.gone:
            raise barred("{} is {}, and beyond repair.", vehicle, vehicle.state.lower())
        if not (fitting or vehicle).damage and not (fitting and fitting.disabled):
            raise barred("{} has no damage there to repair.", vehicle)
        if game.encounter is not None:
            limits.bar(vehicle, "A repair takes a day, which an encounter does not have")

    def play(self, game: Game, ref: Referee) -> None:
        vehicle, worker, paragraph = self.vehicle, self.worker, ref.begin(self.vehicle)
        craft = skill_modifiers(worker, "craft") if worker else [Modifier(NAMELESS_CRAFT)]
        spent = mended = 0
        while spent < self.days and (not spent or mended < (self.fitting or vehicle).damage):
            spent += 1
            mended += HP_A_DAY[ref.check(worker or vehicle, "Craft", REPAIR_DC, *craft)]
        paragraph.title = say("{} has {} of repairs", vehicle, fact(counted(spent, "day"), worker))
        targets.repair(vehicle, self.fitting, mended, ref)

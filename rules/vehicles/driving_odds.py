"""What a driving action may come to on the road ahead: for a button's odds, and the autopilot."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from rules.dice import Sway
from rules.vehicles import driving
from rules.vehicles.driving import Action
from rules.vehicles.road import Hazard

CRASH_IN_FEET = 20  # what a driver would give up to spare everyone the fall
LOOK_AHEAD = 3  # rounds


class AfterAMove(Struct, frozen=True):
    chance: float
    at: int
    speed: int
    mishap: bool = False


@dataclass
class DrivingOdds:
    """Works out the odds of one driver's actions.

    `edge` is the driver's modifier, less what hinders the vehicle.
    """

    hazards: list[Hazard]
    top: int
    acceleration: int
    edge: int
    dc: int | None  # of a driving action; none if it needs no roll
    sway: Sway | None = None
    _best: dict[tuple[int, int, int], float] = field(default_factory=dict)

    def chance(self, action: Action, speed: int) -> float:
        harder = driving.turn_dc(speed, self.acceleration) if action is Action.TURN else 0
        return 1 if self.dc is None else self._meets(self.dc + harder)

    def outcomes(self, at: int, speed: int, action: Action, hoped_for: int) -> Iterator[AfterAMove]:
        works = self.chance(action, speed)
        hoped_for = hoped_for if action is Action.WHIP else min(self.top, hoped_for)
        yield from self._run(works, at, hoped_for, action)
        yield from self._run(1 - works, at, driving.on_a_failure(action, speed, self.top), None)

    def risk(self, at: int, speed: int, action: Action, hoped_for: int) -> float:
        return sum(e.chance for e in self.outcomes(at, speed, action, hoped_for) if e.mishap)

    def worth(
        self, at: int, speed: int, action: Action, hoped_for: int, rounds: int = LOOK_AHEAD
    ) -> float:
        """How far along the road it can expect to be, if it drives well from then on."""
        return sum(
            each.chance * self._at_best(each.at, each.speed, rounds - 1)
            - each.chance * CRASH_IN_FEET * (each.mishap and not each.speed)
            for each in self.outcomes(at, speed, action, hoped_for)
            if each.chance
        )

    def _at_best(self, at: int, speed: int, rounds: int) -> float:
        if not rounds:
            return at + speed
        if (at, speed, rounds) not in self._best:
            hopes = {
                Action.ACCELERATE: speed + self.acceleration,
                Action.DECELERATE: max(0, speed - self.acceleration),
                Action.KEEP_GOING: speed,
                Action.TURN: speed,
            }
            worths = (self.worth(at, speed, *each, rounds) for each in hopes.items())
            self._best[at, speed, rounds] = max(worths)
        return self._best[at, speed, rounds]

    def _run(self, chance: float, at: int, speed: int, done: Action | None) -> Iterator[AfterAMove]:
        for hazard in self.hazards:
            peril = hazard.peril
            dodged = done is not None and done is peril.dodge
            if at < hazard.at <= at + speed and speed > peril.safe and not dodged:
                dc = peril.dc + peril.too_fast(speed).value
                passes, stays_up = self._meets(dc), self._meets(dc - peril.crash + 1)
                skid = driving.after_a_skid(speed)
                yield AfterAMove(chance * (stays_up - passes), hazard.at, skid, mishap=True)
                yield AfterAMove(chance * (1 - stays_up), hazard.at, 0, mishap=True)
                chance *= passes
        yield AfterAMove(chance, at + speed, min(self.top, speed))

    def _meets(self, dc: int) -> float:
        once = max(0, min(20, 21 - dc + self.edge)) / 20
        if self.sway is None:
            return once
        return 1 - (1 - once) ** 2 if self.sway is Sway.ADVANTAGE else once**2

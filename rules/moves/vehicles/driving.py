"""One driving action a turn."""

from collections.abc import Iterator
from typing import Self

from rules.characters.character import Character
from rules.characters.conditions import hindrance, senseless
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import Modifier, sway_of
from rules.encounter.vehicles import gaps, riding, travel
from rules.game import Fighter, Game
from rules.moves.cost import Cost, CreatureAction, Limits, TurnPart, move_or_action
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.vehicles import driving
from rules.vehicles.driving import Action
from rules.vehicles.driving_odds import LOOK_AHEAD, DrivingOdds
from rules.vehicles.vehicle import Vehicle

OUTCOMES = {  # on a success, and on a failure
    Action.ACCELERATE: ("speeds up", "fails to speed up"),
    Action.DECELERATE: ("slows", "fails to slow"),
    Action.KEEP_GOING: ("keeps going, and may swerve", "goes straight on"),
    Action.TURN: ("turns 90°", "fails to turn"),
    Action.REVERSE: ("reverses", "fails to reverse"),
    Action.WHIP: ("spurts ahead", "breaks stride"),
}
# A road leaves no choice of heading, so these say only how well it is followed.
ON_A_ROAD = {
    Action.KEEP_GOING: ("holds steady", "rattles on"),
    Action.TURN: ("corners tightly", "corners wide"),
}
LABELS = {
    Action.WHIP: "Whip the team",
    Action.ACCELERATE: "Faster",
    Action.DECELERATE: "Slower",
    Action.KEEP_GOING: "Steady",
}


class DrivingAction(Cost, frozen=True):
    """A vehicle's one move of the round."""

    part = TurnPart.ACTION

    vehicle: Vehicle

    def check(self, limits: Limits) -> None:
        vehicle = self.vehicle
        if reason := (riding.HANDOVER if vehicle.new_driver else vehicle.spent.action):
            limits.bar(vehicle, "{} has {}", vehicle, reason)

    def pay(self) -> None:
        riding.mark_as_driven(self.vehicle)


class Drive(Move, frozen=True):
    vehicle: Vehicle
    action: Action
    feet: int | None = None  # of speed to gain or lose; with none, all that it can
    dc: int | None = None  # the GM's, in place of the usual one

    @classmethod
    def options(cls, game: Game, actor: Vehicle) -> Iterator[Self]:
        top, _ = driving.speeds(actor, riding.handling(game, actor))
        met = travel.hazards_met(game, actor, actor.distance, actor.distance + actor.speed)
        straight = _is_on_a_road(game) and all(e.peril.dodge is not Action.TURN for e in met)
        for action in OUTCOMES:
            if action is Action.TURN and straight:
                continue
            if action is not Action.ACCELERATE or actor.speed < top:
                yield cls(actor, action)
        yield from cls.to_draw_level(game, actor)

    @classmethod
    def to_draw_level(cls, game: Game, vehicle: Vehicle) -> Iterator[Self]:
        """The smaller change of speed, if any, that draws level with the nearest rival."""
        top, most = driving.speeds(vehicle, riding.handling(game, vehicle))
        for rival in gaps.rivals(game, vehicle)[:1]:
            speed = rival.distance + rival.speed * riding.has_yet_to_move(rival) - vehicle.distance
            if 0 < speed <= top and 0 < (feet := abs(speed - vehicle.speed)) < most:
                faster = speed > vehicle.speed
                if speed < top or not faster:
                    yield cls(vehicle, Action.ACCELERATE if faster else Action.DECELERATE, feet)

    @property
    def label(self) -> str:
        return "Draw level" if self.feet else LABELS.get(self.action, self.action.capitalize())

    def hint(self, game: Game) -> str:
        hoped_for = self.hoped_for(game)
        if is_secret(game, self.vehicle, driver_of(game, self.vehicle)):
            return ""
        words = f"{'At' if hoped_for == self.vehicle.speed else 'To'} {hoped_for} ft"
        words += " for a round, or it slows as much" * (self.action is Action.WHIP)
        return f"{words}, {risk:.0%} risk of a mishap" if (risk := self.risk(game)) else words

    def risk(self, game: Game) -> float:
        """The chance of a skid or a crash in this move."""
        at, speed = self.vehicle.distance, self.vehicle.speed
        return driving_odds(game, self.vehicle).risk(at, speed, self.action, self.hoped_for(game))

    def chance(self, game: Game) -> float | None:
        """The chance of changing speed. What the other actions are worth is in the hint."""
        vehicle = self.vehicle
        known = not (vehicle.magic or is_secret(game, vehicle, driver_of(game, vehicle)))
        changes = known and self.hoped_for(game) != vehicle.speed
        return driving_odds(game, vehicle).chance(self.action, vehicle.speed) if changes else None

    def hoped_for(self, game: Game) -> int:
        handling = riding.handling(game, self.vehicle)
        return driving.speed_after(self.vehicle, handling, self.action, self.feet)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return () if self.action is Action.NONE else (self.vehicle,)

    def cost(self, game: Game) -> list[Cost]:
        """Takes the driver's move to keep going, and their action for anything else."""
        once, driver = DrivingAction(self.vehicle), game.character(self.vehicle.driver)
        if driver is None or self.action is Action.NONE:
            return [once]
        if self.action is Action.KEEP_GOING:
            return [once, *move_or_action(driver, "driven")]
        return [once, CreatureAction(driver, "driven")]

    def check(self, game: Game, limits: Limits) -> None:
        vehicle, action = self.vehicle, self.action
        if self.feet and action not in {Action.ACCELERATE, Action.DECELERATE, Action.REVERSE}:
            raise Refusal("An amount is for accelerating, decelerating or reversing.")
        if action is Action.NONE and not vehicle.speed:
            raise barred("{} is at rest.", vehicle)
        if action is not Action.NONE:
            driver_of(game, vehicle)
            for puller in riding.team_of(game, vehicle):
                if senseless(puller) and not puller.hidden:
                    raise barred("{} is {}, and cannot pull.", puller, hindrance(puller, "move"))
            self.hoped_for(game)

    def play(self, game: Game, ref: Referee) -> None:
        vehicle, action, handling = self.vehicle, self.action, riding.handling(game, self.vehicle)
        paragraph = ref.turn_to(vehicle)
        # Its fitness is not asked again: a staggered driver has just paid their one action.
        if action is Action.NONE or (driver := game.character(vehicle.driver)) is None:
            travel.run_loose(game, vehicle, ref)
            return
        hoped_for = self.hoped_for(game)
        turning = [driving.turning_difficulty(vehicle, handling)] if action is Action.TURN else []
        passed = driving_check(game, vehicle, driver, ref, *turning, dc=self.dc)
        flat_out = action is Action.ACCELERATE and hoped_for <= vehicle.speed
        outcomes = OUTCOMES | ON_A_ROAD if _is_on_a_road(game) else OUTCOMES
        outcome = "is at its top speed" if flat_out else outcomes[action][not passed]
        paragraph.title = say("{} {}", vehicle, outcome)
        if passed:
            travel.move(game, vehicle, hoped_for, ref, action)
        else:
            top, _ = driving.speeds(vehicle, handling)
            travel.move(game, vehicle, driving.on_a_failure(action, vehicle.speed, top), ref)


def _is_on_a_road(game: Game) -> bool:
    return game.road.laid


def driver_of(game: Game, vehicle: Vehicle) -> Character:
    """Its driver, if the vehicle can be driven and they can drive it."""
    if reason := driving.out_of_control(vehicle):
        raise barred("{} cannot be driven: {}.", vehicle, reason)
    if (driver := game.character(vehicle.driver)) is None:
        raise driverless(vehicle)
    if reason := hindrance(driver, "attack"):
        raise barred("{} is {}, and cannot drive.", driver, reason)
    return driver


def driverless(vehicle: Vehicle) -> Refusal:
    return barred("{} has no driver: someone aboard can use /vehicle driver.", vehicle)


def driving_check(
    game: Game,
    vehicle: Vehicle,
    driver: Character,
    ref: Referee,
    *harder: Modifier,
    dc: int | None = None,
) -> bool:
    """Makes a driving check. Magic propulsion needs none, unless the GM gives a whole `dc`."""
    if vehicle.magic and dc is None:
        return True
    parts = tuple(each for each in (*driving.difficulties(vehicle), *harder) if each.value)
    goal = Goal("DC", riding.driving_dc(game, parts), parts)
    skill = riding.driving_modifiers(game, driver, vehicle)
    return ref.check(driver, "Driving", goal if dc is None else dc, *skill)


def driving_odds(game: Game, vehicle: Vehicle, driver: Character | None = None) -> DrivingOdds:
    """The odds of driving it, with its own driver unless another is given."""
    top, acceleration = driving.speeds(vehicle, riding.handling(game, vehicle))
    skill = riding.driving_modifiers(game, driver or driver_of(game, vehicle), vehicle)
    edge = sum(e.value for e in skill) - sum(e.value for e in driving.difficulties(vehicle))
    ahead = travel.hazards_met(game, vehicle, vehicle.distance, vehicle.distance + LOOK_AHEAD * top)
    dc = None if vehicle.magic else riding.driving_dc(game, ())
    return DrivingOdds(ahead, top, acceleration, edge, dc, sway_of(skill))


def is_secret(game: Game, vehicle: Vehicle, driver: Character) -> bool:
    """Whether its odds would tell a masked figure."""
    return any(each.is_secret for each in (vehicle, driver, *riding.team_of(game, vehicle)))

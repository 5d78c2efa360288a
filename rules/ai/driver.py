"""What a driver does, and what those do who ride along or are left in the road."""

from collections.abc import Iterator

from rules.ai import fighter
from rules.ai.choice import Choice, because
from rules.characters.character import Character
from rules.encounter.scenes.current import scene_of
from rules.encounter.vehicles import gaps, riding, travel
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.grapple import Grapple, Hold, next_hold
from rules.moves.combat.gunnery import Fire
from rules.moves.vehicles.collisions import Collide, Overrun
from rules.moves.vehicles.driving import Drive, driving_odds
from rules.moves.vehicles.leaping import Leap, RunFor, is_stuck
from rules.moves.vehicles.reins import HelpDrive, TakeReins
from rules.vehicles.driving import Action
from rules.vehicles.road import Feature
from rules.vehicles.vehicle import Vehicle

FAIR_LEAP = 0.7
LONG_SHOT = -4  # at which a passenger had better help


def choices(game: Game, driver: Character) -> Iterator[Choice]:
    """What a driver would do, the best first. Nothing, for one who is not driving."""
    vehicle = riding.driven_by(game, driver)
    if vehicle is None or vehicle.hidden or riding.able_driver(game, vehicle) is None:
        return
    rivals, quarry = gaps.rivals(game, vehicle), scene_of(game).quarry
    yield from because("The guns bear.", Fire.options(game, vehicle))
    if vehicle is not quarry and not (quarry and _will_head_off(vehicle, quarry)):
        for rival in [each for each in rivals if each is quarry] or rivals[:1]:
            rams = (kind(vehicle, Mark(rival)) for kind in (Collide, Overrun))
            yield from because("The enemy is alongside.", rams)
    if quarry or (rivals and not game.road.chase):
        yield from _at_the_reins(game, vehicle, fleeing=vehicle is quarry)
    else:
        yield from because("An enemy is in the way.", Overrun.options(game, vehicle))
        yield Choice(Drive(vehicle, Action.DECELERATE), "There is nobody to race.")


def as_a_passenger(game: Game, me: Character) -> Iterator[Choice]:
    """What a passenger would do before shooting.

    Nothing, for one who drives or is not on the road.
    """
    here, quarry = game.carrier(me), scene_of(game).quarry
    if gaps.place_of(game, me) is None or riding.driven_by(game, me):
        return
    hunting = quarry if quarry and gaps.side_driving(game, quarry) != me.allegiance else None
    if isinstance(here, Vehicle):
        yield Choice(TakeReins(here, me), "Nobody is driving.")
    if here is hunting and isinstance(here, Vehicle):
        yield from _seize(game, me, here)
    elif hunting and (leap := Leap(me, hunting)).odds(game) >= FAIR_LEAP:
        yield Choice(leap, "The quarry is a short leap away.")
    if isinstance(here, Vehicle) and (why := _why_help(game, me, here)):
        yield from because(why, HelpDrive.options(game, me))
    if hunting and (driver := riding.seen_driver(game, hunting)):
        shots = (m for m in MakeAttack.against(me, Mark(driver)) if m.weapons(game)[0].ranged)
        yield from because("Without its driver, the quarry stops.", shots)


def with_nothing_to_shoot(game: Game, me: Character) -> Iterator[Choice]:
    yield from because("{It} {has|have} no better way to help.", HelpDrive.options(game, me))
    if me.aboard is None or is_stuck(game, game.carrier(me)):
        quarry = scene_of(game).quarry
        for way in (*RunFor.options(game, me), *Leap.options(game, me)):
            if way.vehicle is quarry or (quarry is None and not way.vehicle.sides_with(me)):
                yield Choice(way, "{It} {has|have} been left behind.")


def _will_head_off(vehicle: Vehicle, quarry: Vehicle) -> bool:
    """Whether it will get ahead of the quarry at their present speeds.

    A ram would only put that at risk.
    """
    ours, theirs = (e.distance + e.speed * riding.has_yet_to_move(e) for e in (vehicle, quarry))
    return ours - theirs > gaps.ALONGSIDE


def _at_the_reins(game: Game, vehicle: Vehicle, *, fleeing: bool) -> Iterator[Choice]:
    """Driving actions, by how far each gets it over the next few rounds.

    Every mishap's chance is counted.
    """
    moves = [each for each in Drive.options(game, vehicle) if each.is_legal(game)]
    odds, at, speed = driving_odds(game, vehicle), vehicle.distance, vehicle.speed
    worth = {m.key: round(odds.worth(at, speed, m.action, m.hoped_for(game)), 6) for m in moves}
    # Keeping going leaves the driver an action, so it wins a tie.
    moves.sort(key=lambda each: (-worth[each.key], each.action is not Action.KEEP_GOING))
    bends = any(e.peril.dodge is Action.TURN and e.at <= at + speed for e in odds.hazards)
    for move in moves:
        if move.action is not Action.REVERSE and (bends or move.action is not Action.TURN):
            yield Choice(move, _why_drive(game, move, fleeing=fleeing))


def _why_drive(game: Game, move: Drive, *, fleeing: bool) -> str:
    vehicle, speed = move.vehicle, max(move.vehicle.speed, move.hoped_for(game))
    met = travel.hazards_met(game, vehicle, vehicle.distance, vehicle.distance + speed)
    hazard = next((each for each in met if speed > each.peril.safe), None)
    if move.action is Action.DECELERATE:
        return (
            f"The pace is too fast for the {hazard.feature}."
            if hazard
            else "The road ahead is bad."
        )
    if hazard is None and move.action is Action.WHIP:
        return "The road is clear enough to risk the whip."
    if hazard is None:
        return "Safety lies ahead." if fleeing else "There is ground to make up."
    if move.action is hazard.peril.dodge:
        return f"The {hazard.feature} must be taken at speed."
    verb = "are" if hazard.feature is Feature.RUTS else "is"
    return f"The {hazard.feature} {verb} worth the risk."


def _seize(game: Game, me: Character, vehicle: Vehicle) -> Iterator[Choice]:
    """Ways to take a vehicle from its driver.

    It presses a hold that it has, and otherwise a blade is quicker.
    """
    if (driver := riding.seen_driver(game, vehicle)) is None:
        return
    hold, why = next_hold(game, me, driver), "{It} {wants|want} the driver's place."
    if hold in {Hold.PIN, Hold.SEIZE}:
        yield Choice(Grapple(me, driver, hold), why)
    yield from because(why, (each.move for each in fighter.hand_to_hand(game, me, [driver])))
    yield Choice(Grapple(me, driver, hold), why)


def _why_help(game: Game, me: Character, vehicle: Vehicle) -> str:
    """Why a passenger should help the driver, or '' if it should not.

    A fight on board comes first, and so does a fair shot.
    """
    boarded = any(not (e.sides_with(me) or e.down or e.hidden) for e in game.aboard(vehicle))
    if boarded or not (rivals := gaps.rivals(game, vehicle)):
        return ""
    shots = (gaps.range_penalty(game, me, rivals[0], e.name).value for e in me.weapons if e.ranged)
    if max(shots, default=LONG_SHOT) <= LONG_SHOT and gaps.out_of_reach(game, me, rivals[0]):
        return "The enemy is too far off for a fair shot."
    return ""

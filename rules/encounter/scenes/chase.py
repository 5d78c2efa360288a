"""A chase: who flees from whom, the road that is rolled for it, and its escape or catch."""

from rules.characters.character import Character
from rules.characters.conditions import has_yielded, senseless
from rules.core.referee import Referee
from rules.core.words import Sentence, say
from rules.dice import D4, Dice
from rules.encounter.scenes.battle import Battle
from rules.encounter.scenes.outcome import Ending, Fate, Outcome
from rules.encounter.turns import escapes, order
from rules.encounter.vehicles import gaps, riding
from rules.game import Game
from rules.vehicles import driving
from rules.vehicles.figures import Element
from rules.vehicles.road import MOST_HAZARDS, Chase, Feature, Hazard, Stage
from rules.vehicles.vehicle import Vehicle

ROUNDS_TO_SAFETY = 8  # at the quarry's top speed
LEAD_TO_GAIN = 300
LAST_CHANCE = 3  # rounds past safety, with a pursuer aboard
SLOWEST_PACE = 30


class ChaseScene(Battle):
    """A battle on the road, which also ends when the quarry is caught or gets away."""

    @property
    def is_on(self) -> bool:
        """Whether a chase is being played.

        Its result stands for a round, and then a fight that goes on comes to one of its own.
        """
        encounter, chase = self.game.encounter, self.game.road.chase
        if encounter is None or chase is None:
            return False
        return chase.stage is Stage.RUNNING or chase.ended_in == encounter.round

    def follow(self, ref: Referee) -> bool:
        game = self.game
        if (chase := game.road.running) is None:
            if not (game.road.chase or game.road.no_chase):
                _notice(game, ref)
            return False
        if (quarry := self.quarry) is None:
            game.road.chase = None
            return False
        if how := _how_caught(game, chase, quarry):
            chase.stage = Stage.CAUGHT
        elif how := _how_escaped(game, chase, quarry):
            chase.stage = Stage.ESCAPED
        else:
            return False
        chase.ended_in = order.under_way(game).round
        ref.begin(quarry, "{}", how)
        if chase.stage is Stage.ESCAPED:
            escapes.get_away(game, quarry, ref)
        return True

    def outcome(self) -> Outcome | None:
        chase = self.game.road.chase
        if not (chase and chase.ended_in and (quarry := self.game.get(chase.quarry))):
            return super().outcome()
        if chase.stage is Stage.CAUGHT:
            return Outcome(Ending.VICTORY, chase.pursuers, chase.pursuers, ((quarry, Fate.CAUGHT),))
        return Outcome(Ending.ESCAPED, chase.fleeing, chase.pursuers, ((quarry, Fate.FLED),))

    @property
    def quarry(self) -> Vehicle | None:
        quarry = self.game.get(chase.quarry) if (chase := self.game.road.running) else None
        return quarry if isinstance(quarry, Vehicle) and not quarry.hidden else None


def begin(game: Game, quarry: Vehicle, pursuer: Vehicle, ref: Referee) -> None:
    road, start = game.road, quarry.distance
    length = road.length or ROUNDS_TO_SAFETY * pace_of(game, quarry)
    road.chase = Chase(
        quarry=quarry.id,
        fleeing=gaps.side_driving(game, quarry),
        pursuers=gaps.side_driving(game, pursuer),
        safety=riding.on_the_map(start + length),
        lost_at=riding.on_the_map(gaps.gap(game, quarry, pursuer) + LEAD_TO_GAIN),
    )
    if not road.laid and quarry.element is Element.LAND:
        road.hazards = roll_road(start, start + length, pace_of(game, quarry), ref.dice)
    road.laid = True
    ref.begin(quarry, "{} flees from {}, with {} ft to safety", quarry, pursuer, f"{length:,}")


def pace_of(game: Game, vehicle: Vehicle) -> int:
    """The pace in feet that a road is measured out in, so that slow and fast chases are alike."""
    return max(SLOWEST_PACE, driving.speeds(vehicle, riding.handling(game, vehicle))[0])


def roll_road(start: int, end: int, pace: int, dice: Dice) -> list[Hazard]:
    """Rolls a road's hazards: a clear round, then one every 1 to 2½ rounds.

    No entered die is spent on it.
    """
    hazards, at, own = list[Hazard](), start + pace, dice.unentered()
    while len(hazards) < MOST_HAZARDS:
        at += (own.roll(D4).total + 1) * pace // 10 * 5
        if at >= riding.on_the_map(end):
            break
        hazards.append(Hazard(list(Feature)[own.roll(D4).total - 1], at))
    return hazards


def _notice(game: Game, ref: Referee) -> None:
    """Begins a chase once the leading vehicle is moving, and has drawn clear of a rival."""
    leader = max(
        gaps.driven_vehicles(game), key=lambda each: gaps.position(game, each), default=None
    )
    behind = gaps.rivals(game, leader) if leader and leader.speed > 0 else []
    if leader and behind and gaps.gap(game, leader, behind[0]) > gaps.ALONGSIDE:
        begin(game, leader, behind[0], ref)


def _hunters(game: Game, chase: Chase) -> list[tuple[int, Character]]:
    """The pursuers who are on the road and can still lay hands on anyone, with their places."""
    able = (
        each
        for each in game.characters
        if each.allegiance == chase.pursuers or _drives_for(game, each, chase.pursuers)
        if not (
            each.hidden or senseless(each) or has_yielded(each) or riding.is_hitched(game, each)
        )
    )
    return [(place, each) for each in able if (place := gaps.place_of(game, each)) is not None]


def _drives_for(game: Game, character: Character, side: str) -> bool:
    vehicle = riding.driven_by(game, character)
    return vehicle is not None and gaps.side_driving(game, vehicle) == side


def _how_caught(game: Game, chase: Chase, quarry: Vehicle) -> Sentence | None:
    here, hunters = gaps.position(game, quarry), _hunters(game, chase)
    if any(each.id == quarry.driver for _, each in hunters):
        return say("{} is taken", quarry)
    lead = min((here - place for place, _ in hunters), default=chase.lost_at)
    # One that starts from rest has its turn to get going.
    stopped = quarry.speed <= 0 and (quarry.spent.action or order.under_way(game).round > 1)
    if (stopped or quarry.wrecked) and lead <= gaps.ALONGSIDE:
        return say("{} is run to a halt", quarry)
    if not gaps.is_mid_round(game) and any(
        place - here > gaps.ALONGSIDE and riding.driven_by(game, each) for place, each in hunters
    ):
        return say("{} is headed off", quarry)
    return None


def _how_escaped(game: Game, chase: Chase, quarry: Vehicle) -> Sentence | None:
    """How the quarry has got away, if it has.

    It is judged between rounds, and a pursuer aboard has a little longer to stop it.
    """
    if gaps.is_mid_round(game):
        return None
    hunters = _hunters(game, chase)
    boarded = any(each.aboard == quarry.id for _, each in hunters)
    if quarry.distance >= chase.safety + boarded * LAST_CHANCE * max(0, quarry.speed):
        return say("{} reaches safety", quarry)
    if hunters and all(quarry.distance - place >= chase.lost_at for place, _ in hunters):
        return say("{} shakes off the pursuit", quarry)
    return None

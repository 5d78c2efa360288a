"""The road's hazards, and how a chase ends."""

from random import Random

import pytest

from rules import document, integrity
from rules.ai import driver, standing_orders
from rules.commands.combat import actions
from rules.commands.turns import encounter
from rules.commands.vehicles import vehicle
from rules.commands.vehicles.road import read_hazards, set_road
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Ending
from rules.moves.vehicles.driving import Drive
from rules.refusal import Refusal
from rules.vehicles.driving import Action
from rules.vehicles.road import Feature, Hazard
from tests.dice import states
from tests.fleet import checks
from tests.road import MIRA, PIKE, Pursuit


def nearing(feature, speed=100, at=50):
    road = Pursuit(200, speed=speed)
    road.game.road.hazards = [Hazard(Feature(feature), at)]
    return road


def result(road):
    ended = outcome(road.game)
    return ended and (ended.ending, ended.side)


@pytest.mark.parametrize(
    ("feature", "speed", "dc"),
    [
        ("bend", 50, None),
        ("bend", 51, 12),
        ("bend", 100, 30),
        ("crowd", 100, 30),
        ("bridge", 75, 18),
        ("ruts", 60, None),
        ("ruts", 100, 26),
    ],
)
def test_a_hazard_is_harder_the_faster_it_is_taken(feature, speed, dc):
    rolled = checks(nearing(feature, speed).pass_turn(20))
    assert [each.goal.number for each in rolled[:1]] == ([dc] if dc else [])


@pytest.mark.parametrize(
    ("face", "speed", "distance", "hp"),
    [(14, 75, 75, 90), (13, 35, 50, 83), (10, 35, 50, 83), (9, 0, 50, 83)],
)
def test_a_bend_is_taken_skidded_at_or_crashed_at(face, speed, distance, hp):
    road = nearing("bend", 75)
    road.pass_turn(face, 6, 6)
    assert (road.wagon.speed, road.wagon.distance, road.wagon.hp) == (speed, distance, hp)


@pytest.mark.parametrize(("at", "met"), [(0, False), (100, True), (101, False)])
def test_a_move_meets_what_lies_within_it(at, met):
    assert bool(checks(nearing("bend", at=at).pass_turn(20))) is met


@pytest.mark.parametrize(
    ("feature", "action", "face", "rolls"),
    [
        ("ruts", Action.KEEP_GOING, 14, 1),
        ("ruts", Action.KEEP_GOING, 13, 2),
        ("bend", Action.KEEP_GOING, 20, 2),
        ("bend", Action.TURN, 19, 1),
        ("bridge", Action.KEEP_GOING, 20, 2),
    ],
)
def test_the_right_action_dodges_a_hazard(feature, action, face, rolls):
    table = nearing(feature, 70).do(vehicle.drive, action, faces=[face, 20], by=MIRA)
    assert len(checks(table)) == rolls


@pytest.mark.parametrize(("face", "speed", "distance"), [(14, 100, 125), (13, 75, 75)])
def test_the_whip_wins_or_loses_a_quarter(face, speed, distance):
    road = Pursuit(200, speed=100)
    road.do(vehicle.drive, Action.WHIP, faces=[face], by=MIRA)
    assert (road.wagon.speed, road.wagon.distance) == (speed, distance)


def test_the_whip_is_for_top_speed():
    with pytest.raises(Refusal, match="accelerate instead"):
        Pursuit(200, speed=99).do(vehicle.drive, Action.WHIP, by=MIRA)


def test_help_adds_2_to_one_move():
    road = nearing("bend", 75)
    road.do(vehicle.help_drive, faces=[10], by=PIKE)
    assert "takes the bend" in states(road.pass_turn(12).ref)
    assert not road.wagon.helpers


def test_the_risk_on_a_button_is_the_real_one():
    saved = document.dump(nearing("bend", 75).game)
    mishaps = 0
    for faces in ((first, second) for first in range(1, 21) for second in range(1, 21)):
        game = document.load(saved)
        Drive(game.vehicles[0], Action.DECELERATE).carry_out(game, Referee(Dice(Random(0), faces)))
        mishaps += game.vehicles[0].speed < 50
    game = document.load(saved)
    assert f"{mishaps / 400:.0%} risk" in Drive(game.vehicles[0], Action.DECELERATE).hint(game)


def test_safety_is_an_escape_once_the_round_is_over():
    road = Pursuit(100, speed=100)
    road.do(set_road, length=200)
    road.rounds(1)
    road.do(vehicle.drive, Action.KEEP_GOING, "Loot")
    assert result(road) is None
    road.rounds(1)
    assert result(road) == (Ending.ESCAPED, "robbers")


def test_a_pursuer_aboard_has_three_more_rounds_and_is_then_carried_off():
    road = Pursuit(100, speed=100)
    road.do(set_road, length=100)
    road.do(actions.move, "Pike", "Loot", None, careful=False)
    road.rounds(3)
    assert result(road) is None
    road.rounds(1)
    assert result(road) == (Ending.ESCAPED, "robbers")


@pytest.mark.parametrize(("distance", "ended"), [(399, None), (400, (Ending.ESCAPED, "robbers"))])
def test_300_ft_more_of_lead_is_an_escape(distance, ended):
    road = Pursuit(100)
    road.edit("distance", distance, "Loot")
    assert result(road) == ended


@pytest.mark.parametrize(("distance", "ended"), [(69, None), (70, (Ending.VICTORY, "party"))])
def test_at_rest_with_a_pursuer_alongside_is_a_catch(distance, ended):
    road = Pursuit(100)
    road.rounds(1)
    road.edit("distance", 100, "Loot")
    road.edit("speed", 0, "Loot")
    if not result(road):
        road.edit("distance", distance)
    assert result(road) == ended


@pytest.mark.parametrize(("distance", "ended"), [(130, None), (131, (Ending.VICTORY, "party"))])
def test_being_headed_off_is_a_catch(distance, ended):
    road = Pursuit(100)
    road.edit("distance", distance)
    assert result(road) == ended


def test_seizing_the_reins_is_a_catch_and_a_fight_can_follow():
    road = Pursuit(100)
    road.do(actions.move, "Pike", "Loot", None, careful=False)
    for faces in ([19], [19], []):
        road.do(actions.grapple, "Loot", "Pike", None, faces=faces)
    assert result(road) == (Ending.VICTORY, "party")
    road.rounds(1)
    assert result(road) is None


def test_the_gm_can_say_who_flees_or_that_nobody_does():
    road = Pursuit(0)
    assert road.game.road.chase is None
    road.do(set_road, quarry="Wagon")
    assert (road.game.road.chase.fleeing, road.game.road.chase.pursuers) == ("party", "robbers")
    road.do(set_road, quarry="None")
    road.edit("distance", 900, "Loot")
    road.rounds(12)
    assert road.game.road.chase is None


def test_the_road_is_rolled_unless_laid_and_goes_with_the_encounter():
    road = Pursuit(100, hazards=None)
    places = [each.at for each in road.game.road.hazards]
    assert len(places) >= 2
    assert 300 <= places[0] < places[-1] < road.game.road.chase.safety == 900
    road.do(encounter.end, confirmed=True)
    assert not road.game.road.hazards


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("bend 200, ruts 350", [("bend", 200), ("ruts", 350)]),
        ("Ruts at 1,200 ft; a BRIDGE in 50ft", [("bridge", 50), ("ruts", 1200)]),
        ("bend 100,crowd 250", [("bend", 100), ("crowd", 250)]),
        ("corner then market", [("bend", 200), ("crowd", 400)]),
        ("rut - 80", [("ruts", 80)]),
    ],
)
def test_hazards_as_people_type_them(typed, read):
    assert [(each.feature, each.at) for each in read_hazards(typed, 0, 100)] == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("dragon 50", "choose bend, crowd, bridge or ruts"),
        ("bend -50", "from 1 to"),
        ("200", "write hazards like"),
        (",", "Name the hazards"),
        ("bend, " * 41, "40 hazards at most"),
    ],
)
def test_hazards_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        Pursuit(100).do(set_road, typed)


def test_the_autopilot_slows_for_a_bridge_and_says_why():
    road = nearing("bridge", at=80)
    road["Mira"].skills["driving"] = 8
    road.wagon.speeds = 100, 50
    best = next(c for c in driver.choices(road.game, road["Mira"]) if c.move.is_legal(road.game))
    assert (best.move.label, best.why) == ("Slower", "The pace is too fast for the bridge.")


def test_two_equal_wagons_on_auto_come_to_an_end():
    endings = set()
    for seed in range(12):
        game = Pursuit(75, hazards=None).game
        ref = Referee(Dice(Random(seed)))
        for each in game.characters:
            each.automatic, each.hp = True, min(20, each.hp)
        while not outcome(game):
            standing_orders.play_on(game, ref)
            assert game.encounter.round < 40
            ref = Referee(Dice(Random(seed + game.encounter.turns * 100)))
        integrity.verify(game)
        endings.add(outcome(game).ending)
    assert endings == {Ending.VICTORY, Ending.ESCAPED}

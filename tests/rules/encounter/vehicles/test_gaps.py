"""Distance on the road."""

import json

import pytest

from rules import document
from rules.commands.combat import actions, attacking
from rules.commands.combat.attacking import AttackOptions
from rules.commands.vehicles import vehicle
from rules.encounter.vehicles import gaps
from rules.moves.vehicles.leaping import Leap
from rules.refusal import Refusal
from rules.sight.audience import Audience
from rules.sight.vehicles import see_vehicle
from rules.vehicles.driving import Action
from rules.weapons.increments import weapon_range
from tests.dice import states
from tests.fleet import checks
from tests.road import MIRA, PIKE, Pursuit, taken


def attack(road, weapon, target="Robber", faces=(2,)):
    return road.do(
        attacking.attack, target, "Pike", AttackOptions(weapon=weapon), faces=faces, by=PIKE
    )


def range_penalty(table):
    return sum(each.value for each in checks(table)[0].roll.modifiers if each.reason == "range")


def leap(road, *faces):
    return road.do(actions.move, "Pike", "Loot", None, careful=False, faces=faces, by=PIKE)


@pytest.mark.parametrize("target", ["Robber", "Loot", "Loot horse 1"])
def test_a_blade_reaches_10_ft(target):
    assert checks(attack(Pursuit(10), "rapier", target))
    with pytest.raises(Refusal, match="11 ft away, and Pike must be within 10 ft"):
        attack(Pursuit(11), "rapier", target)


def test_so_does_a_grab():
    with pytest.raises(Refusal, match="300 ft away"):
        Pursuit(300).do(actions.grapple, "Loot", "Pike", None, by=PIKE)


@pytest.mark.parametrize(("gap", "penalty"), [(60, 0), (61, -2), (120, -2), (121, -4), (600, -18)])
def test_a_shot_loses_2_for_each_increment(gap, penalty):
    assert range_penalty(attack(Pursuit(gap), "shortbow")) == penalty


@pytest.mark.parametrize(("weapon", "farthest"), [("shortbow", 600), ("javelin", 150)])
def test_a_shot_has_a_limit(weapon, farthest):
    assert checks(attack(Pursuit(farthest), weapon))
    with pytest.raises(Refusal, match=f"carries {farthest} ft"):
        attack(Pursuit(farthest + 1), weapon)


def test_a_mounted_engine_has_increments_too():
    road = Pursuit(250, kind="heavy chariot")
    assert (
        range_penalty(road.do(attacking.attack, "Loot", "Wagon", AttackOptions(), faces=[2])) == -4
    )
    with pytest.raises(Refusal, match="carries 1200 ft"):
        Pursuit(1201, kind="heavy chariot").do(
            attacking.attack, "Loot", "Wagon", AttackOptions(), by=MIRA
        )


@pytest.mark.parametrize(
    ("name", "feet"),
    [
        ("+1 Composite Longbow", 110),
        ("mwk longbows", 100),
        ("composite shortbow", 70),
        ("crossbow, heavy", 120),
        ("light crossbow", 80),
        ("throwing handaxe", 10),
        ("hornet spit", 30),
    ],
)
def test_a_weapon_is_known_by_its_name(name, feet):
    assert weapon_range(name).increment == feet


def test_the_gap_does_not_depend_on_who_moves_first():
    road = Pursuit(20)
    road.do(vehicle.drive, Action.KEEP_GOING, "Wagon")
    assert road.wagon.distance > road["Loot"].distance
    assert gaps.gap(road.game, road["Pike"], road["Robber"]) == 20


def test_a_game_of_format_2_that_was_saved_mid_round_keeps_its_gaps():
    road = Pursuit(20)
    road.do(vehicle.drive, Action.KEEP_GOING, "Wagon")
    saved = json.loads(document.dump(road.game)) | {"version": 2}
    del saved["game"]["combatants"][str(road.wagon.id)]["spent"]["driven"]
    road.game = document.load(json.dumps(saved))
    assert gaps.gap(road.game, road["Pike"], road["Robber"]) == 20


@pytest.mark.parametrize("driverless", ["Loot", "Wagon"])
def test_a_turn_in_a_chase_shows_the_gap_to_a_vehicle_with_no_driver(driverless):
    road = Pursuit(100)
    road.vehicle("Parked", "cart")
    road[driverless].driver = None
    seen = [see_vehicle(road.game, road[e], Audience.CHANNEL).rival for e in ("Wagon", "Loot")]
    assert seen == [("Loot", 100), ("Wagon", -100)]


def test_a_hidden_vehicles_move_changes_no_gap():
    road = Pursuit(200)
    road.vehicle("Ghost", "cart", speed=50)
    road.edit("visibility", "hidden", "Ghost")
    road.edit("speed", 10, "Loot")
    road.do(vehicle.drive, Action.NONE, "Ghost")
    assert gaps.gap(road.game, road.wagon, road["Loot"]) == 200


@pytest.mark.parametrize(
    ("gap", "faces", "lands"),
    [
        (0, [5], True),
        (0, [4, 20], True),
        (30, [25 - 5], False),
        (20, [15], True),
        (20, [11, 20], True),
        (20, [11, 1], False),
        (20, [10, 6, 6], False),
    ],
)
def test_a_leap_is_a_check_against_the_gap(gap, faces, lands):
    road = Pursuit(gap)
    leap(road, *faces)
    assert road["Pike"].aboard == (road["Loot"].id if lands else None)


@pytest.mark.parametrize(
    ("gap", "chance"), [(10, 0.8 + 0.2 * 0.3), (20, 0.3 + 0.2 * 0.3), (28, 0.1 * 0.3), (30, 0)]
)
def test_a_leaps_chance_counts_catching_the_side(gap, chance):
    """Pike has Jump +5, and makes the Reflex save on a 15."""
    road = Pursuit(gap)
    assert Leap(road["Pike"], road["Loot"]).chance(road.game) == pytest.approx(chance)


def test_there_is_no_leaping_more_than_30_ft():
    with pytest.raises(Refusal, match="31 ft away: get within 30 ft"):
        leap(Pursuit(31))


def test_one_who_falls_is_hurt_and_left_behind():
    road = Pursuit(20, speed=80)
    table = leap(road, 1, 3, 4)
    assert (taken(table, "Pike"), road["Pike"].has("prone")) == (7, True)
    road.rounds(2)
    assert gaps.gap(road.game, road["Pike"], road["Loot"]) == 180
    assert states(leap(road).ref) == ["60 ft to go"]


def test_getting_off_is_no_way_round_the_gap():
    road = Pursuit(300)
    road.do(actions.move, "Pike", "off", None, careful=False, by=PIKE)
    leap(road)
    assert road["Pike"].aboard is None
    with pytest.raises(Refusal, match="180 ft away"):
        attack(road, "rapier")


def test_at_rest_there_is_no_roll():
    road = Pursuit(30, speed=0)
    assert not checks(leap(road))
    assert road["Pike"].aboard == road["Loot"].id


def test_a_ram_reaches_30_ft_or_what_it_gains_in_a_round():
    with pytest.raises(Refusal, match="31 ft away: get within 30 ft"):
        Pursuit(31).do(vehicle.ram, "Loot", by=MIRA)
    road = Pursuit(60, speed=100)
    road.edit("speed", 40, "Loot")
    assert taken(road.do(vehicle.ram, "Loot", faces=[8], by=MIRA), "Loot") == 3


@pytest.mark.parametrize(
    ("faces", "speeds"),
    [([11, 11], (80, 80)), ([10], (80, 40)), ([11, 10], (40, 80)), ([1], (80, 0))],
)
def test_a_ram_at_speed_may_send_either_into_a_skid(faces, speeds):
    road = Pursuit(30, speed=80)
    road.do(vehicle.ram, "Loot", faces=[1, *faces], by=MIRA)
    assert (road.wagon.speed, road["Loot"].speed) == speeds


def test_those_on_a_wreck_can_run_for_it():
    road = Pursuit(200, speed=0)
    with pytest.raises(Refusal, match="200 ft away"):
        leap(road)
    road.edit("hp", 0)
    assert states(leap(road).ref) == ["80 ft to go"]

import pytest

from rules.characters.character import Condition
from rules.commands.combat import actions
from rules.commands.creatures import condition
from rules.commands.enlisting import NewcomerOptions
from rules.commands.turns import encounter
from rules.commands.vehicles import vehicle
from rules.encounter.turns import passing
from rules.refusal import Refusal
from rules.vehicles.design import VehicleOptions
from rules.vehicles.driving import Action
from tests.dice import states
from tests.fleet import checks
from tests.road import MIRA, PIKE, Road


def dc(road, action=Action.ACCELERATE):
    return checks(road.do(vehicle.drive, action, faces=[20]))[0].goal.number


def next_turn(road):
    road.do(lambda table: passing.pass_turn(table.game, table.ref))


@pytest.mark.parametrize(
    ("action", "before", "face", "speed", "distance"),
    [
        (Action.ACCELERATE, 50, 14, 75, 75),
        (Action.ACCELERATE, 50, 13, 50, 50),
        (Action.ACCELERATE, 90, 14, 100, 100),
        (Action.DECELERATE, 50, 14, 25, 25),
        (Action.DECELERATE, 50, 13, 50, 50),
        (Action.DECELERATE, 25, 14, 0, 15),
        (Action.KEEP_GOING, 50, 13, 50, 50),
        (Action.REVERSE, 0, 14, -12, -12),
        (Action.REVERSE, 0, 13, 0, 0),
    ],
)
def test_actions_at_dc_20(action, before, face, speed, distance):
    road = Road(speed=before)
    road.fight()
    road.do(vehicle.drive, action, faces=[face, 3], by=MIRA)
    assert (road.wagon.speed, road.wagon.distance) == (speed, distance)


@pytest.mark.parametrize(
    ("speed", "expected"), [(49, 5), (50, 10), (74, 10), (75, 15), (99, 15), (100, 25)]
)
def test_turning_is_harder_at_speed(speed, expected):
    assert dc(Road(speed=speed), Action.TURN) == expected


@pytest.mark.parametrize(
    ("kind", "field", "value", "expected"),
    [
        ("cart", "hp", 15, 5),
        ("cart", "hp", 14, 7),
        ("cart", "device disabled", "yes", 15),
        ("steam giant", "crew", 4, 15),
        ("steam giant", "crew", 3, 25),
        ("keelboat", "rowing", "no", 15),
        ("keelboat", "rowing", "yes", 5),
    ],
)
def test_what_adds_to_the_dc(kind, field, value, expected):
    road = Road(kind)
    road.edit(field, value)
    assert dc(road) == expected


def test_reins_break_past_half_and_stop_all_driving_at_0():
    road = Road()
    road.damage(5, part="reins")
    assert dc(road) == 5
    road.damage(1, part="reins")
    assert dc(road) == 15
    road.damage(4, part="reins")
    with pytest.raises(Refusal, match="nothing is left of its reins"):
        dc(road)
    road.do(vehicle.repair, None, "reins", 1, None, faces=[10])
    assert dc(road) == 5


def test_half_the_crew_down_is_no_control():
    road = Road("steam giant")
    road.edit("crew", 2)
    with pytest.raises(Refusal, match="half its crew"):
        dc(road)


def test_magic_needs_no_roll_unless_the_gm_sets_a_dc():
    road = Road("airship")
    assert not checks(road.do(vehicle.drive, Action.ACCELERATE))
    road.do(vehicle.drive, Action.ACCELERATE, dc=30, faces=[20])
    assert road.wagon.speed == 30


@pytest.mark.parametrize(
    ("kind", "speed"), [("medium wagon", 35), ("sailing ship", 50), ("keelboat", 35)]
)
def test_undriven_it_slows_as_the_round_ends(kind, speed):
    road = Road(kind, speed=60)
    road.fight()
    road.do(condition.add_condition, "Mira", Condition(name="nauseated"))
    next_turn(road)
    assert (road.wagon.speed, road.wagon.distance) == (speed, speed)


def test_ending_the_turn_holds_the_speed():
    road = Road(speed=60)
    road.person("Pike")
    road.fight()
    next_turn(road)
    next_turn(road)
    assert (road.wagon.speed, road.wagon.distance) == (60, 60)


def test_one_action_a_round():
    road = Road(speed=50)
    road.fight()
    road.do(vehicle.drive, Action.KEEP_GOING, by=MIRA)
    with pytest.raises(Refusal, match="has had its driving action"):
        road.do(vehicle.drive, Action.KEEP_GOING, by=MIRA)
    next_turn(road)
    road.do(vehicle.drive, Action.KEEP_GOING, by=MIRA)
    assert road.wagon.distance == 100


@pytest.mark.parametrize(
    ("speed", "action", "options", "cause"),
    [
        (0, Action.KEEP_GOING, {}, "at rest"),
        (0, Action.DECELERATE, {}, "at rest"),
        (0, Action.NONE, {}, "at rest"),
        (5, Action.REVERSE, {}, "must stop"),
        (-5, Action.ACCELERATE, {}, "in reverse"),
        (5, Action.ACCELERATE, {"feet": 26}, "25 ft at most"),
        (5, Action.TURN, {"feet": 5}, "An amount is for"),
        (5, Action.TURN, {"dc": 1}, "Only the GM"),
    ],
)
def test_actions_refused(speed, action, options, cause):
    road = Road()
    road.edit("speed", speed)
    with pytest.raises(Refusal, match=cause):
        road.do(vehicle.drive, action, by=MIRA, **options)


@pytest.mark.parametrize("name", ["dazed", "stunned", "unconscious"])
def test_a_senseless_horse_brings_a_sudden_stop(name):
    road = Road(speed=50)
    table = road.do(condition.add_condition, "Wagon horse 2", Condition(name=name))
    assert "sudden stop" in states(table.ref)
    with pytest.raises(Refusal, match=f"horse 2 is {name}"):
        dc(road)


@pytest.mark.parametrize(("face", "seated"), [(5, True), (4, False)])
def test_an_empty_place_takes_a_check(face, seated):
    road = Road()
    road.person("Pike", "Wagon", PIKE.id)
    road.do(actions.move, "Mira", "ashore", None, careful=False)
    road.do(vehicle.change_driver, faces=[face], by=PIKE)
    assert road.wagon.driver == (road["Pike"].id if seated else None)


def test_only_the_driver_hands_over_and_with_no_roll():
    road = Road()
    road.person("Pike", "Wagon", PIKE.id)
    with pytest.raises(Refusal, match="must hand over or be pinned"):
        road.do(vehicle.change_driver, by=PIKE)
    assert not checks(road.do(vehicle.change_driver, None, "Pike", by=MIRA))
    assert road.wagon.driver == road["Pike"].id


def test_a_horse_in_harness_cannot_drive():
    with pytest.raises(Refusal, match="already pulling"):
        Road().vehicle("Cart", "cart", driver="Wagon horse 1")


def seized(road, thief):
    for faces in ([10], [10], []):
        road.do(actions.grapple, "Wagon", thief, None, faces=faces)


def test_a_seized_vehicle_keeps_its_speed_and_misses_the_first_turn():
    road = Road(speed=50)
    road.person("Pike", "Wagon", PIKE.id)
    road.fight()
    road.do(vehicle.drive, Action.KEEP_GOING)
    seized(road, "Pike")
    next_turn(road)
    with pytest.raises(Refusal, match="first turn"):
        road.do(vehicle.drive, Action.KEEP_GOING, by=PIKE)
    next_turn(road)
    next_turn(road)
    assert (road.wagon.speed, road.wagon.distance) == (50, 50)
    road.do(vehicle.drive, Action.KEEP_GOING, by=PIKE)
    assert road.wagon.distance == 100


def test_a_wait_uses_up_the_first_turn():
    road = Road(speed=100)
    road.person("Pike", "Wagon", PIKE.id)
    road.fight()
    road.do(vehicle.change_driver, None, "Pike")
    road.do(encounter.wait, 3)
    assert (road.wagon.speed, road.wagon.distance) == (100, 200)


@pytest.mark.parametrize(
    "deed", [(vehicle.crash,), (vehicle.drive, Action.NONE), (vehicle.drive, Action.TURN)]
)
def test_an_owner_has_no_say_once_an_enemy_drives(deed):
    road = Road(speed=50)
    road.edit("owner", f"<@{MIRA.id}>")
    road.person("Thief", "Wagon")
    seized(road, "Thief")
    with pytest.raises(Refusal, match="Thief has taken Wagon"):
        road.do(*deed, by=MIRA)


def test_a_team_takes_its_drivers_side():
    assert Road()["Wagon horse 1"].side == "party"


def test_the_slowest_puller_sets_the_pace():
    road = Road()
    road.person("Ox")
    road.do(
        vehicle.add_vehicle,
        "Cart",
        "cart",
        VehicleOptions(),
        NewcomerOptions(),
        driver="Mira",
        team="Ox",
    )
    road.edit("team", "none")
    road.edit("team", "Wagon horse 1, Ox", "Cart")
    road.do(vehicle.drive, Action.ACCELERATE, "Cart", faces=[20])
    assert road["Cart"].speed == 25


def test_a_staggered_driver_can_keep_going():
    road = Road(speed=50)
    road.fight()
    road.do(condition.add_condition, "Mira", Condition(name="staggered"))
    road.do(vehicle.drive, Action.KEEP_GOING, faces=[20], by=MIRA)
    assert road.wagon.distance == 50

from itertools import product

import pytest

from rules.commands.combat import attacking
from rules.commands.combat.attacking import AttackOptions
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import ship
from rules.commands.turns import encounter
from rules.commands.vehicles import vehicle
from rules.encounter.vehicles import riding
from rules.refusal import Refusal
from rules.vehicles import driving
from tests.dice import states
from tests.fleet import checks
from tests.road import Road, taken


def figures(road):
    both = road.wagon, riding.handling(road.game, road.wagon)
    touch = driving.ac(*both, touch=True)
    return driving.ac(*both), touch, driving.save(*both), driving.cmb(*both), driving.cmd(*both)


def attack(road, faces, **orders):
    road.person("Orc", weapons="axe +0 (1d12+2/x3)")
    return road.do(attacking.attack, "Wagon", "Orc", AttackOptions(**orders), faces=faces)


def test_the_driver_adds_to_its_figures_and_damage_takes_from_them():
    road = Road(speed=50)
    assert figures(road) == (15, 9, 4, 7, 17)
    road.edit("hp", 44)
    assert figures(road) == (13, 7, 2, 5, 15)
    assert figures(Road())[:2] == (8, 2)


@pytest.mark.parametrize(
    ("hp", "state"), [(45, ""), (44, "Broken"), (0, "Wrecked"), (-5, "Wrecked"), (-6, "Destroyed")]
)
def test_states_of_90_hp_and_6_squares(hp, state):
    road = Road(speed=50)
    road.damage(90 - hp + 5)
    assert (road.wagon.hp, road.wagon.state) == (hp, state)
    assert road.wagon.speed == (0 if state == "Destroyed" else 50)


@pytest.mark.parametrize(
    ("kind", "part", "amount", "source", "lost"),
    [
        ("cart", None, "21", "melee", 16),
        ("cart", None, "21", "ranged", 5),
        ("cart", None, "21", "light-siege", 16),
        ("cart", None, "21 cold", "ranged", 16),
        ("glider", "sails", "4 fire", None, 8),
        ("glider", "sails", "4 acid", None, 8),
        ("glider", "sails", "4 lightning", None, 4),
        ("airship", "dirigible", "4 lightning", None, 8),
        ("steam giant", "engine", "21", None, 13),
    ],
)
def test_what_a_blow_deals(kind, part, amount, source, lost):
    assert taken(Road(kind).damage(amount, part=part, source=source), "Wagon") == lost


@pytest.mark.parametrize(
    ("part", "faces", "lost"),
    [
        (None, [14], 0),
        (None, [15, 6], 3),
        (None, [20, 6], 3),
        ("reins", [13], 0),
        ("reins", [14, 6], 8),
        ("conveyance", [19], 0),
        ("conveyance", [20, 19], 9),
        ("conveyance", [20, 20], 37),
    ],
)
def test_attacks_on_parts(part, faces, lost):
    table = attack(Road(speed=50), faces, part=part)
    assert (taken(table, "Wagon"), list(table.ref.dice.left_over)) == (lost, [])


def test_an_occupant_has_partial_cover():
    plain, covered = Road(), Road()
    plain.person("Orc", "Wagon", weapons="axe +0 (1d12)")
    inside = plain.do(attacking.attack, "Mira", "Orc", AttackOptions(), faces=[2, 10])
    outside = attack(covered, [2, 10], part="driver")
    assert checks(outside)[1].roll.total - checks(inside)[1].roll.total == 2


@pytest.mark.parametrize(
    ("kind", "lost", "speeds"),
    [
        ("galley", 150, (180, 30)),
        ("galley", 151, (90, 15)),
        ("galley", 300, (60, 15)),
        ("sailing ship", 150, (0, 0)),
    ],
)
def test_torn_sails(kind, lost, speeds):
    road = Road(kind, speed=60)
    table = road.damage(lost, part="propulsion")
    assert driving.speeds(road.wagon, driving.Handling()) == speeds
    assert ("sudden stop" in states(table.ref)) == (road.wagon.propulsion.hp == 0)


def test_a_dead_horse_stops_the_wagon_and_leaves_the_team():
    road = Road(speed=50)
    road.damage(40, part="horse")
    assert (road.wagon.speed, road.wagon.team) == (0, [road["Wagon horse 2"].id])


@pytest.mark.parametrize(("hits", "rounds"), [(0, 10), (2, 8)])
def test_a_wrecked_boat_sinks(hits, rounds):
    road = Road("keelboat")
    for amount in (605, *[6] * hits):
        road.damage(amount)
    road.do(encounter.wait, rounds - 1)
    assert road.wagon.state == "Wrecked"
    road.do(encounter.wait, 1)
    assert (road.wagon.state, road["Mira"].has("overboard")) == ("Sunk", True)


def test_a_wrecked_aircraft_falls():
    assert "it falls from the sky" in states(Road("glider").damage(20).ref)


@pytest.mark.parametrize(("obstacle", "dice"), [(None, 1), (30, 1), (26, 1), (25, 2), (5, 6)])
@pytest.mark.parametrize(("save", "prone"), [(19, True), (20, False)])
def test_sudden_stop_at_speed_60(obstacle, dice, save, prone):
    road = Road(speed=60)
    road.do(vehicle.crash, None, obstacle, faces=[*[1] * dice, save])
    assert (road["Mira"].hp, road["Mira"].has("prone")) == (200 - dice, prone)
    assert road.wagon.speed == 0


@pytest.mark.parametrize(("face", "hp"), [(10, 10), (9, 5)])
def test_a_days_repair(face, hp):
    road = Road()
    road.edit("hp", 0)
    road.do(vehicle.repair, None, None, 1, "Mira", faces=[face])
    assert road.wagon.hp == hp


def test_destroyed_is_beyond_repair():
    road = Road()
    road.edit("hp", -6)
    with pytest.raises(Refusal, match="beyond repair"):
        road.do(vehicle.repair, None, None, 1, None)


def enter(road, kind, name):
    if kind == "creature":
        road.person(name, armor=5, weapons="maul +10 (3d8)")
    elif kind == "vehicle":
        road.vehicle(name, "heavy chariot")
    else:
        build = ship.Build(ship_class="corvette", pool=kind == "pool", weapons="ballista")
        road.do(ship.add_ship, name, build, NewcomerOptions())


@pytest.mark.parametrize(
    ("attacker", "target"), list(product(["sections", "pool", "creature", "vehicle"], repeat=2))
)
def test_every_kind_of_attacker_hits_every_kind_of_target(attacker, target):
    road = Road()
    enter(road, attacker, "Red")
    enter(road, target, "Blue")
    before, defense = road["Blue"], [2] * (target == "creature")
    table = road.do(attacking.attack, "Blue", "Red", AttackOptions(), faces=[18, *defense, 4, 5, 6])
    assert taken(table, "Blue") == 10
    assert road["Blue"] != before

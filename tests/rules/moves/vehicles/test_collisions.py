import pytest

from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import ship
from rules.commands.vehicles import vehicle
from rules.core.sizes import Size
from rules.refusal import Refusal
from tests.dice import states
from tests.road import MIRA, Road, taken


def with_an_orc(kind="medium wagon"):
    """Against the wagon's CMB of +7, a 10 just meets its CMD."""
    road = Road(kind, speed=60)
    road.person("Orc")
    road.edit("cmd", 17, "Orc")
    return road


@pytest.mark.parametrize(
    ("face", "lost", "prone"), [(9, 0, False), (10, 3, False), (14, 3, False), (15, 6, True)]
)
def test_overrun(face, lost, prone):
    road = with_an_orc()
    table = road.do(vehicle.overrun, "Orc", faces=[face, 3], by=MIRA)
    assert (taken(table, "Orc"), road["Orc"].has("prone")) == (lost, prone)


@pytest.mark.parametrize(("face", "bonus", "lost"), [(1, 50, 0), (20, -50, 3)])
def test_a_natural_1_or_20_decides(face, bonus, lost):
    table = with_an_orc().do(vehicle.overrun, "Orc", None, bonus, faces=[face, 3])
    assert taken(table, "Orc") == lost


@pytest.mark.parametrize(("face", "speed"), [(12, 40), (13, 0)])
def test_by_10_a_vehicle_is_knocked_over(face, speed):
    road = Road("heavy wagon", speed=60)
    road.vehicle("Cart", "cart", speed=40)
    road.do(vehicle.overrun, "Cart", faces=[face, 3, 3])
    assert (road["Cart"].speed, road["Cart"].hp) == (speed, 23)


def test_a_fitted_ram_adds_2d8_to_an_overrun_and_spares_the_recoil():
    road = with_an_orc("steam giant")
    road.edit("ram", "yes")
    assert taken(road.do(vehicle.overrun, "Orc", faces=[7, *[2] * 6]), "Orc") == 12
    assert taken(road.do(vehicle.ram, "wall", faces=[8] * 4), "Wagon") == 0


@pytest.mark.parametrize(
    ("face", "damage", "pushed", "lost"),
    [
        (9, True, [], 0),
        (14, True, ["pushed 5 ft"], 0),
        (15, True, ["pushed 10 ft"], 3),
        (20, False, ["pushed 15 ft"], 0),
    ],
)
def test_bull_rush(face, damage, pushed, lost):
    table = with_an_orc().do(vehicle.bull_rush, "Orc", damage=damage, faces=[face, 3])
    assert (states(table.ref), taken(table, "Orc")) == (pushed, lost)


@pytest.mark.parametrize(("target", "lost"), [("Barge", 10), ("Giant", 15), ("Sloop", 10)])
def test_a_ram_deals_its_dice_and_takes_half(target, lost):
    road = Road("heavy wagon", speed=60)
    road.vehicle("Barge", "keelboat")
    road.person("Giant", size=Size.HUGE)
    road.do(ship.add_ship, "Sloop", ship.Build(ship_class="corvette"), NewcomerOptions())
    table = road.do(vehicle.ram, target, faces=[8, 7], by=MIRA)
    assert (taken(table, target), taken(table, "Wagon"), road.wagon.speed) == (lost, 2, 60)


@pytest.mark.parametrize(("hp", "speed"), [(3, 60), (4, 0), (None, 0)])
def test_a_wall_that_survives_stops_it(hp, speed):
    road = Road(speed=60)
    road.do(vehicle.ram, "barn", hardness=5, hp=hp, faces=[8])
    assert road.wagon.speed == speed


def test_a_high_wall_cuts_the_throw_short_even_if_the_vehicle_is_destroyed():
    road = Road(speed=60)
    road.edit("hp", -5)
    road.edit("hardness", 0)
    table = road.do(vehicle.ram, "The Wall", obstacle=5, faces=[8, *[2] * 6])
    assert (road.wagon.state, taken(table, "Mira")) == ("Destroyed", 12)
    assert str(table.ref.paragraphs[0].title) == "Wagon rams The Wall"


@pytest.mark.parametrize(
    ("deed", "target", "options", "cause"),
    [
        (vehicle.ram, "Orc", {}, "smaller"),
        (vehicle.overrun, "Cart", {}, "too big"),
        (vehicle.ram, "Wagon horse 1", {}, "is pulling Wagon"),
        (vehicle.overrun, "Mira", {}, "aboard Wagon"),
        (vehicle.overrun, "Carter", {}, "aboard Cart"),
        (vehicle.ram, "street", {}, "give its hardness"),
        (vehicle.ram, "hedge", {"hardness": 4}, "hardness 5 or more"),
        (vehicle.ram, "Cart", {"hardness": 5}, "no wall"),
        (vehicle.ram, "Cart", {"part": "Carter"}, "Only a ship"),
    ],
)
def test_collisions_refused(deed, target, options, cause):
    road = with_an_orc()
    road.person("Carter")
    road.vehicle("Cart", "cart", driver="Carter")
    with pytest.raises(Refusal, match=cause):
        road.do(deed, target, "Wagon", **options)

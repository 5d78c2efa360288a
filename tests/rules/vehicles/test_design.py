import pytest

from rules.encounter.vehicles import riding
from rules.refusal import Refusal
from rules.vehicles import driving
from rules.vehicles.design import kind_of
from rules.vehicles.figures import FIGURES, Element, Propulsion
from tests.road import Road

RAMMING = {"large": 1, "huge": 2, "gargantuan": 4, "colossal": 8}
# Size, squares, AC, hp, hardness, save, CMB; speeds behind horses of speed 50; device; crew.
PRESETS = {
    "cart": ("large", 2, 9, 30, 5, 0, 1, (90, 45), "reins", 0),
    "carriage": ("large", 6, 9, 90, 5, 1, 1, (100, 50), "reins", 0),
    "light chariot": ("large", 2, 9, 30, 5, 0, 1, (100, 50), "reins", 0),
    "medium chariot": ("large", 4, 9, 60, 5, 1, 1, (100, 25), "reins", 0),
    "heavy chariot": ("large", 6, 8, 80, 5, 1, 2, (100, 25), "reins", 0),
    "sleigh": ("large", 4, 9, 60, 5, 1, 1, (100, 25), "reins", 0),
    "light wagon": ("large", 4, 9, 60, 5, 1, 1, (100, 25), "reins", 0),
    "medium wagon": ("large", 6, 9, 90, 5, 1, 1, (100, 25), "reins", 0),
    "heavy wagon": ("huge", 8, 9, 120, 5, 2, 2, (100, 25), "reins", 0),
    "steam giant": ("gargantuan", 16, 6, 320, 10, 3, 4, (60, 30), "levers", 4),
    "rowboat": ("large", 3, 9, 60, 5, 0, 1, (30, 10), "oars", 0),
    "keelboat": ("colossal", 40, 2, 600, 5, 4, 8, (60, 30), "rudder", 8),
    "longship": ("colossal", 45, 2, 675, 5, 5, 8, (120, 30), "rudder", 40),
    "sailing ship": ("colossal", 60, 2, 900, 5, 0, 8, (180, 30), "wheel", 20),
    "warship": ("colossal", 80, 2, 1200, 10, 0, 8, (150, 30), "wheel", 60),
    "galley": ("colossal", 104, 2, 1560, 5, 0, 8, (180, 30), "wheel", 20),
    "glider": ("large", 4, 9, 20, 0, 0, 1, (80, 10), "rigging", 0),
    "airship": ("colossal", 48, 2, 720, 5, 0, 8, (100, 30), "magic item", 0),
    "alchemical dragon": ("colossal", 60, 2, 900, 5, 0, 8, (100, 30), "wheel", 10),
}
# What it travels by; its propulsion, with hp and hardness; its speeds under oars.
UNPULLED = {
    "steam giant": ("land", ("engine", 200, 8), None),
    "rowboat": ("water", None, None),
    "keelboat": ("water", ("sails", 100, 0), (30, 15)),
    "longship": ("water", ("sails", 50, 0), (30, 15)),
    "sailing ship": ("water", ("sails", 150, 0), None),
    "warship": ("water", ("sails", 800, 0), (60, 15)),
    "galley": ("water", ("sails", 300, 0), (60, 15)),
    "glider": ("air", ("sails", 20, 0), None),
    "airship": ("air", ("dirigible", 450, 0), None),
    "alchemical dragon": ("air", ("engine", 120, 8), None),
}
DEVICES = {
    "reins": (14, 10, 0),
    "rigging": (9, 20, 0),
    "wheel": (10, 25, 5),
    "rudder": (10, 25, 5),
    "oars": (10, 25, 5),
    "levers": (12, 15, 5),
    "magic item": (10, 50, 10),
}


@pytest.mark.parametrize("kind", sorted({*PRESETS, *FIGURES.presets}))
def test_preset(kind):
    road = Road(kind)
    v = road.wagon
    body = v.size, v.squares, v.base_ac, v.hp, v.hardness, v.base_save, v.base_cmb
    speeds = driving.speeds(v, riding.handling(road.game, v))
    assert (*body, speeds, v.device.name, v.crew_needed) == PRESETS[kind]
    power = v.propulsion and (v.propulsion.name, v.propulsion.hp, v.propulsion.hardness)
    assert (v.element, power, v.oars) == UNPULLED.get(kind, ("land", None, None))
    assert (v.device.ac, v.device.hp, v.device.hardness) == DEVICES[v.device.name]
    assert v.ramming == RAMMING[v.size]
    assert (bool(v.team), v.magic) == (kind not in UNPULLED, kind == "airship")
    assert [each.kind for each in v.weapons] == ["ballista"] * (kind == "heavy chariot")


@pytest.mark.parametrize(
    ("squares", "figures"),
    [
        (6, ("large", 9, 1, 1)),
        (7, ("huge", 8, 2, 2)),
        (12, ("huge", 8, 2, 2)),
        (13, ("gargantuan", 6, 4, 4)),
        (20, ("gargantuan", 6, 4, 4)),
        (21, ("colossal", 2, 8, 8)),
    ],
)
def test_squares_give_the_size(squares, figures):
    v = Road("custom", squares=squares).wagon
    assert (v.size, v.base_ac, v.base_cmb, v.ramming) == figures


@pytest.mark.parametrize(
    ("material", "hp", "hardness"),
    [("leather", 40, 0), ("wood", 60, 5), ("stone", 80, 8), ("metal", 80, 10)],
)
def test_squares_multiply_hp_only(material, hp, hardness):
    v = Road("custom", squares=4, material=material).wagon
    assert (v.hp, v.hardness) == (hp, hardness)


def test_treatment_doubles_every_part():
    v = Road("custom", squares=4, propulsion=Propulsion.ENGINE, treated=True).wagon
    parts = [(each.hp, each.hardness) for each in (v, v.propulsion, v.device)]
    assert parts == [(120, 10), (80, 16), (30, 10)]


@pytest.mark.parametrize(
    ("kind", "design", "element"),
    [
        ("keelboat", {"propulsion": Propulsion.ENGINE}, "water"),
        ("cart", {"propulsion": Propulsion.SAILS}, "land"),
        ("cart", {"propulsion": Propulsion.DIRIGIBLE}, "air"),
        ("custom", {"squares": 4, "propulsion": Propulsion.SAILS}, "water"),
        ("custom", {"squares": 4, "propulsion": Propulsion.MAGIC, "element": Element.AIR}, "air"),
    ],
)
def test_where_it_travels(kind, design, element):
    assert Road(kind, **design).wagon.element == element


@pytest.mark.parametrize("typed", ["heavy wagon", "Wagon, Heavy", " HEAVY-wagon", "heavy w"])
def test_a_kind_as_people_type_it(typed):
    assert kind_of(typed) == "heavy wagon"


@pytest.mark.parametrize(
    ("kind", "design", "cause"),
    [
        ("wagon", {}, "could be"),
        ("custom", {}, "needs its squares"),
        ("cart", {"speed": 91}, "top speed is 90"),
        ("cart", {"top_speed": 50}, "both top-speed and acceleration"),
        ("cart", {"propulsion_squares": 2}, "Only sails"),
        ("cart", {"weapons": "2 ballistae"}, "room for 1 weapon"),
        ("galley", {"weapons": "harpoon launcher"}, "only siege engines"),
    ],
)
def test_designs_refused(kind, design, cause):
    with pytest.raises(Refusal, match=cause):
        Road(kind, **design)

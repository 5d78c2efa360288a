import pytest

from rules.commands.combat.by_hand import damage
from rules.commands.fields import everyone, fields_of
from rules.commands.general import edit
from rules.commands.table import Caller
from rules.integrity import verify
from rules.refusal import Refusal
from rules.ships.handling import speed
from rules.ships.parts import timber
from tests.slipway import aimed, moored

BONUS = (["-100", "+200"], ["-101", "201"])
# What each field takes, as it then reads, and what it refuses.
SHARED = {
    "crew": (["0", "2000"], ["-1", "2001"]),
    "prisoners": (["0", "2000"], ["-1", "2001"]),
    "lots": (["3 silk, 2 tea", "none"], ["-1 silk", "99 tea", "2 moonbeams"]),
    "green fire launcher damage": (["10d6", "2d8+4"], ["12", "1d"]),
    "harpoon launcher damage": (["1d12"], ["0"]),
    "green fire launcher reach": (
        ["boarding, close, long -8", "medium, far +1"],
        ["close 51", "3"],
    ),
    "harpoon launcher reach": (["boarding"], ["beyond far"]),
    "capacity": (["1", "2000"], ["0", "2001"]),
    "sailing ranks": (["0", "2.25", "100"], ["-1", "100.01"]),
    "ac": (["0", "100"], ["-1", "101"]),
    "fatigued": (["yes", "no"], ["maybe"]),
    "surrendered": (["yes", "no"], ["maybe"]),
    "grade": (["green", "elite"], ["salty"]),
    "oars": (["0", "500"], ["-1", "501"]),
    "slots": (["40", "4"], ["3", "41"]),
    "deck": (["26x9", "3x3"], ["27x9", "26x10", "1x1", "5x0", "2x3"]),
    "masts": (["none", "large, small, medium"], ["small small small small", ","]),
} | dict.fromkeys(
    ["agility", "leadership", "attack", "craft", "reflex", "fortitude", "con bonus"], BONUS
)
SECTIONS = SHARED | {
    "water": (["50", "2.7", "0"], ["-1", "50.1", "2.75"]),
    "buckets": (["1", "100000"], ["0", "100001"]),
    "hull size": (["small", "colossal"], ["tiny"]),
    "inches": (["1", "24"], ["0", "25"]),
    "magic": BONUS,
    "material": (["adamantite"], ["bronze"]),
}
POOL = SHARED | {
    "hp": (["0", "200"], ["-1", "201"]),
    "max hp": (["1", "100000"], ["0", "100001"]),
    "dr": (["0", "100"], ["-1", "101"]),
    "material": (["bronze"], ["iron"]),
}


@pytest.mark.parametrize(("pool", "cases"), [(False, SECTIONS), (True, POOL)])
def test_every_field_has_cases(pool, cases):
    assert set(fields_of(moored(pool=pool)["Wolf"])) - set(everyone.FIELDS) == set(cases)


@pytest.mark.parametrize(
    ("pool", "field"), [*((False, f) for f in SECTIONS), *((True, f) for f in POOL)]
)
def test_a_field_takes_its_values_and_keeps_its_bounds(pool, field):
    top, (good, bad) = moored(pool=pool), (POOL if pool else SECTIONS)[field]
    for value in [*bad, "fish"]:
        with pytest.raises(Refusal):
            top.do(edit, "Wolf", field, value.replace("-", "=-"))
    for value in good:
        table = top.do(edit, "Wolf", field.upper(), f" {value} ")
        assert fields_of(top["Wolf"])[field].read(table, top["Wolf"]) == value
        verify(top.game)


@pytest.mark.parametrize(("typed", "tenths"), [("1,000", 10_000), ("2,5", 25), (".5", 5)])
def test_water_as_people_type_it(typed, tenths):
    top = moored("capital")
    top.do(edit, "Wolf", "water", typed)
    assert top["Wolf"].hull.tenths == tenths


def test_water_set_by_hand_founders_a_ship_and_takes_that_back():
    top = moored()
    for water, state in [("50", "Foundering"), ("25", "Crippled"), ("24.9", "")]:
        top.do(edit, "Wolf", "water", water)
        assert top["Wolf"].state == state


@pytest.mark.parametrize(
    ("foundering_for", "size", "state"), [(49, "small", "Foundering"), (50, "huge", "Sunk")]
)
def test_a_new_hull_size_neither_sinks_a_ship_nor_raises_it(foundering_for, size, state):
    top = moored()
    top["Wolf"].foundering_for = foundering_for
    top.do(edit, "Wolf", "hull size", size)
    assert top["Wolf"].state == state


@pytest.mark.parametrize(("field", "value"), [("inches", "1"), ("material", "wood")])
def test_thinner_planks_leave_a_whole_section_a_hit_point(field, value):
    top = moored(material="iron")
    top.do(damage, "Wolf", "50", part="bow")
    top.do(edit, "Wolf", field, value.replace("-", "=-"))
    assert timber(top["Wolf"], aimed(top["Wolf"], "bow")).hp == 1


def test_only_an_undamaged_ship_is_rebuilt():
    top = moored()
    top.do(edit, "Wolf", "masts", "large small")
    assert speed(top["Wolf"]) == 50
    top.do(damage, "Wolf", "6", part="J3")
    with pytest.raises(Refusal, match="is damaged"):
        top.do(edit, "Wolf", "deck", "5 by 3")


def test_its_owner_cannot_edit_a_ship():
    top = moored()
    top["Wolf"].owner = 7
    with pytest.raises(Refusal, match="Only the GM"):
        top.do(edit, "Wolf", "water", "0", by=Caller(7, gm=False))

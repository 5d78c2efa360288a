import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.sizes import Size
from rules.refusal import Refusal
from rules.vehicles.design import build
from rules.vehicles.figures import Element, Plan, Propulsion
from rules.vehicles.stat_block import read_vehicle
from tests.stat_blocks import (
    PASTES,
    assert_importable,
    mutations,
    sample,
    with_each_figure_huge,
    wrapped,
)

BARGE = sample("salt_barge")


def changed(text=BARGE, **lines):
    for label, value in lines.items():
        label = label.replace("_", " ")
        text = re.sub(rf"(?m)^{label} .*", f"{label} {value}", text)
    return text


DRAY = changed(
    BARGE.replace("Colossal water", "Large land"),
    Squares="4",
    Maximum_Speed="twice the speed of the pulling creature(s) –10 ft.; "
    "Acceleration the speed of the pulling creature(s) – 5 ft.",
    Propulsion="muscle (pulled; eight Medium creatures or three Large creatures)",
    Driving_Device="reins",
)


def test_a_ship_with_sails_and_oars():
    reading = read_vehicle(BARGE)
    assert (reading.name, reading.unread) == ("Salt Barge", [])
    assert reading.plan == Plan(
        squares=72,
        hp=1080,
        save=3,
        size=Size.COLOSSAL,
        ac=2,
        cmb=8,
        ramming=7,
        hardness=6,
        element=Element.WATER,
        propulsion=Propulsion.SAILS,
        propulsion_squares=24,
        speeds=(90, 20),
        oars=(30, 10),
        device="wheel",
        crew=14,
        weapons="ballista, ballista, light catapult",
    )


def test_a_pulled_vehicle_goes_by_its_team():
    plan = read_vehicle(DRAY).plan
    assert (plan.propulsion, plan.speeds, plan.device) == (Propulsion.PULLED, None, "reins")
    assert (plan.pace, plan.drag, plan.horses) == (2, (10, 5), 3)
    assert read_vehicle(DRAY.replace("Acceleration the", "Acceleration half the")).plan.pace == 1


@pytest.mark.parametrize(
    ("line", "drive", "squares", "magic"),
    [
        (
            "current (air; 40 squares of dirigible, hp 200) and magic",
            Propulsion.DIRIGIBLE,
            40,
            True,
        ),
        ("alchemical (5 squares of engines; hardness 8, hp 100)", Propulsion.ENGINE, 5, False),
        ("current (water) or muscle (pushed; two rowers)", Propulsion.OARS, 0, False),
        ("magic", Propulsion.MAGIC, 0, False),
    ],
)
def test_propulsion(line, drive, squares, magic):
    plan = read_vehicle(changed(Propulsion=line)).plan
    assert (plan.propulsion, plan.propulsion_squares, plan.magic) == (drive, squares, magic)
    assert (plan.hp, plan.hardness) == (1080, 6)


@pytest.mark.parametrize(
    ("text", "weapons", "phrase"),
    [
        (changed(Weapons="It can carry up to 4 ballistae."), "none", "can carry"),
        (changed(Weapons="ballista, trebuchet"), "ballista", "weapon: trebuchet"),
        (changed(Weapons="green fire launcher"), "none", "weapon: green fire"),
        (DRAY, "ballista, ballista", "after the first 2"),
    ],
    ids=["can carry", "unknown", "turret", "no room"],
)
def test_weapons_that_are_not_mounted_are_named(text, weapons, phrase):
    reading = read_vehicle(text)
    assert reading.plan.weapons == weapons
    assert any(phrase in each for each in reading.unread)


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_reads_as_the_clean_text_does(paste):
    for text in (BARGE, DRAY):
        assert read_vehicle(PASTES[paste](text)) == read_vehicle(text)


def test_lines_wrapped_at_any_width_or_run_together():
    for text in (*(wrapped(BARGE, width) for width in range(40, 100)), " ".join(BARGE.split())):
        assert read_vehicle(text).plan == read_vehicle(BARGE).plan


def test_every_default_is_told():
    told = " ".join(read_vehicle("Squares 4\nAC 9\nhp 60").unread)
    for what in ("name", "size", "hardness", "save", "CMB", "propulsion", "device", "speed"):
        assert what in told


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hp or AC"),
        (BARGE.replace("hp 1,080 (539)", ""), "no hp in"),
        (BARGE.replace("AC 2; ", ""), "no AC in"),
        (BARGE * 2, "one at a time"),
        (sample("reef_tyrant"), "not a vehicle's: use /character import"),
        (f"It can sink a Huge ship.\n{sample('wreckers')}", "use /character import"),
        ("AC 10\nhp 4", "not a vehicle"),
        (BARGE.ljust(50_001), "50,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_vehicle(text)


@settings(max_examples=300)
@given(st.text() | mutations(BARGE, DRAY))
def test_any_text_gives_a_vehicle_that_can_be_stored_or_a_refusal(text):
    try:
        reading = read_vehicle(text)
    except Refusal:
        return
    assert_importable(build(1, reading.name, "custom", reading.plan))


def test_no_figure_makes_a_game_that_cannot_be_imported():
    for text in (*with_each_figure_huge(BARGE), *with_each_figure_huge(DRAY)):
        with suppress(Refusal):
            assert_importable(build(1, "Barge", "custom", read_vehicle(text).plan))


def test_an_absurd_figure_is_named_and_not_used():
    reading = read_vehicle(changed(CMB="+1001"))
    assert (reading.plan.cmb, reading.unread) == (None, ["no usable CMB found: went by its size"])

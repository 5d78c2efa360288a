"""Those overboard."""

import pytest

from rules.commands.combat import actions
from rules.commands.ships import helm
from rules.commands.turns import encounter
from rules.refusal import Refusal
from rules.ships.weather import Weather
from tests.fleet import CAPTAIN
from tests.sea import AtSea


def overboard(kind=Weather.STRONG, **sheet):
    sea = AtSea(kind).aboard("Pike", **sheet).aboard("Wise")
    sea.do(actions.move, "Pike", "overboard", None, careful=False)
    return sea


def test_with_no_weather_the_sea_is_left_to_the_gm():
    sea = overboard(None)
    sea.end_round()
    sea.do(actions.move, "Pike", "Dawn", None, careful=False, by=CAPTAIN)
    assert (sea["Pike"].aboard, sea["Pike"].adrift) == (sea["Dawn"].id, None)


def test_a_swimmer_takes_10_in_calm_water_and_is_left_behind():
    sea = overboard(Weather.BREEZE)
    sea.end_round()
    sea.end_round()
    assert (sea["Pike"].adrift.feet, sea["Pike"].nonlethal) == (60, 0)
    with pytest.raises(Refusal, match="past a 50 ft line's reach"):
        sea.do(helm.deckwork, "throw a line", "Wise", None, by=CAPTAIN)
    with pytest.raises(Refusal, match="must swim for it"):
        sea.do(actions.move, "Pike", "Dawn", None, careful=False, by=CAPTAIN)


@pytest.mark.parametrize(
    ("faces", "tired", "under"), [([15], 0, False), ([11, 4], 4, False), ([10, 4], 4, True)]
)
def test_a_failed_check_tires_and_a_bad_one_sinks(faces, tired, under):
    sea = overboard()
    sea.end_round(*faces)
    pike = sea["Pike"]
    assert (pike.nonlethal, pike.has("fatigued"), pike.has("under water")) == (
        tired,
        bool(tired),
        under,
    )


def test_one_with_a_swim_speed_is_in_no_danger():
    sea = overboard()
    sea["Pike"].swim = 30
    sea.end_round()
    sea.do(actions.move, "Pike", "Dawn", None, careful=False, by=CAPTAIN)
    assert sea["Pike"].aboard == sea["Dawn"].id


def test_one_who_is_near_swims_back_aboard():
    sea = overboard()
    sea.roll(helm.deckwork, "swim", "Pike", None, faces=[15])
    assert (sea["Pike"].aboard, sea["Pike"].has("overboard")) == (sea["Dawn"].id, False)


def test_treading_water_is_easier_and_is_the_rounds_check():
    sea = overboard()
    sea.roll(helm.deckwork, "tread water", "Pike", None, faces=[11])
    sea.end_round()
    assert not sea["Pike"].nonlethal


@pytest.mark.parametrize(("face", "saved"), [(15, True), (14, False)])
def test_a_line_hauls_them_aboard(face, saved):
    sea = overboard()
    sea.roll(helm.deckwork, "throw a line", "Wise", "Pike", faces=[face])
    assert sea["Pike"].has("overboard") is not saved


def test_a_ship_that_heaves_to_works_back_and_its_hands_throw_a_line():
    sea = overboard(Weather.BREEZE)
    sea.do(encounter.wait, 3)
    sea.roll(helm.answer, "heave to", "Dawn")
    sea.end_round()
    assert sea["Pike"].adrift.feet == 55
    sea.end_round(10)
    assert sea["Pike"].aboard == sea["Dawn"].id


def test_one_who_is_knocked_out_drowns_a_round_after_failing_a_con_check():
    sea = overboard()
    sea["Pike"].nonlethal, sea["Pike"].hp = 20, 19
    sea.end_round(10)
    assert sea["Pike"].hp == 19
    sea.end_round(10, 99)  # DC 11, and then the chance to become stable
    assert sea["Pike"].dying
    sea.end_round()
    assert sea["Pike"].dead


def test_a_wait_stops_for_a_player_who_is_tiring():
    sea = overboard()
    sea.do(encounter.wait, 8, faces=[1, 1])
    assert sea.game.encounter.round == 2

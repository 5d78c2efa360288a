"""Those overboard."""

import pytest

from rules.commands.campaign import gm
from rules.commands.combat import actions
from rules.commands.ships import helm
from rules.commands.turns import encounter
from rules.core.spans import HOUR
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


@pytest.mark.parametrize(("face", "under"), [(15, False), (11, False), (10, True)])
def test_a_near_miss_only_makes_no_way_and_a_bad_one_sinks(face, under):
    sea = overboard()
    sea.end_round(face)
    pike = sea["Pike"]
    assert (pike.nonlethal, pike.has("fatigued"), pike.has("under water")) == (0, False, under)


@pytest.mark.parametrize(("faces", "tired"), [([20], 0), ([19, 4], 4)])
def test_each_hour_in_the_water_takes_a_dc_20_check(faces, tired):
    sea = overboard(Weather.BREEZE)
    sea["Pike"].toward_the_hour = HOUR - 2
    sea.end_round()
    sea.end_round(*faces)
    assert (sea["Pike"].nonlethal, sea["Pike"].toward_the_hour) == (tired, 0)


@pytest.mark.parametrize("rules", ["serpents", "pathfinder"])
def test_drowning_goes_to_0_hp_then_minus_1_then_death(rules):
    sea = overboard(con=10)
    sea.do(gm.set_rules, rules)
    sea.end_round(1)
    sea["Pike"].adrift.under = 19
    sea.end_round(1)  # its twentieth round: no Con check yet
    sea.end_round(1, 9)
    assert (sea["Pike"].hp, sea["Pike"].has("unconscious"), sea["Pike"].dying) == (0, True, False)
    sea.end_round()
    assert (sea["Pike"].hp, sea["Pike"].dying) == (-1, True)
    sea.end_round()
    assert sea["Pike"].dead


def test_one_who_is_hauled_out_at_0_hp_comes_round():
    sea = overboard()
    sea.end_round(1)
    sea["Pike"].adrift.under = 20
    sea.end_round(1, 9)
    sea["Pike"].adrift.feet = 10
    sea.roll(helm.deckwork, "throw a line", "Wise", "Pike", faces=[20])
    assert (sea["Pike"].hp, sea["Pike"].has("unconscious")) == (0, False)


def test_an_action_under_water_costs_a_round_of_breath():
    sea = overboard()
    sea.roll(helm.deckwork, "swim", "Pike", None, faces=[1])
    sea.end_round()
    assert sea["Pike"].adrift.under == 2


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
    sea.end_round(10)  # DC 11
    assert sea["Pike"].dying
    sea.end_round()
    assert sea["Pike"].dead


def test_a_wait_stops_for_a_player_who_goes_under():
    sea = overboard()
    sea.do(encounter.wait, 8, faces=[1])
    assert sea.game.encounter.round == 2

"""Weather, the captain's answers, what a sea does, and the storm's result."""

import pytest

from rules.characters.character import Role
from rules.commands import weather
from rules.commands.combat.attacking import AttackOptions, attack
from rules.commands.ships import fire, helm
from rules.commands.turns import encounter
from rules.core.bands import Band
from rules.core.sizes import Size
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Fate
from rules.moves.weather.canvas import Answer
from rules.refusal import Refusal
from rules.ships import handling
from rules.ships.weather import Sea, Weather
from tests.fleet import CAPTAIN, checks, duel
from tests.sea import AtSea
from tests.table import legal_moves


def answer(sea, order, face):
    return sea.roll(helm.answer, order, "Dawn", faces=[face])


@pytest.mark.parametrize(
    ("kind", "speed", "agility"),
    [("calm", 10, 1), ("breeze", 55, 3), ("strong", 65, 3), ("storm", 80, 3), ("fog", 25, 3)],
)
def test_weather_sets_speed_and_agility(kind, speed, agility):
    ship = AtSea(Weather(kind))["Dawn"]
    assert (handling.speed(ship), handling.agility(ship)) == (speed, agility)


@pytest.mark.parametrize(("kind", "penalty"), [("gale", 0), ("storm", -4)])
def test_only_a_storm_spoils_a_ships_shooting(kind, penalty):
    def bonus(fleet):
        return checks(fleet.fire("Foe", 1, weapon="green fire 1"))[0].roll.total

    stormy = duel()
    stormy.do(weather.set_weather, Weather(kind))
    assert bonus(stormy) - bonus(duel()) == penalty


@pytest.mark.parametrize(("kind", "total"), [("breeze", 6), ("strong", 4), ("gale", 2)])
def test_wind_spoils_a_bow(kind, total):
    sea = AtSea(Weather(kind)).aboard("Pike", weapons="longbow +5 (1d8)").add("Foe", 11)
    shot = sea.do(attack, "Foe", "Pike", AttackOptions(), faces=[1])
    assert checks(shot)[0].roll.total - 10 == total  # a ship is a big target


def test_no_bow_can_be_aimed_in_a_storm():
    sea = AtSea().aboard("Pike", weapons="longbow +5 (1d8)").add("Foe", 5)
    with pytest.raises(Refusal, match="No longbow can be aimed in a storm"):
        sea.do(attack, "Foe", "Pike", AttackOptions(), by=CAPTAIN)


@pytest.mark.parametrize(("band", "chance"), [(Band.CLOSE, 20), (Band.MEDIUM, 50)])
def test_fog_hides_more_at_a_distance(band, chance):
    fleet = duel(band)
    fleet.do(weather.set_weather, Weather.FOG)
    (missed,) = checks(fleet.fire("Foe", chance, weapon="green fire 1"))
    assert missed.label == f"Miss chance ({chance}%)"


def test_fog_helps_a_ship_to_evade():
    fleet = duel()
    fleet.do(weather.set_weather, Weather.FOG)
    fleet.roll(helm.evade, None, "Dawn", faces=[2, 2, 2, 4, 3, 3])
    assert fleet.band("Dawn", "Foe") is Band.MEDIUM


@pytest.mark.parametrize(("kind", "burning"), [("breeze", 1), ("strong", 2)])
def test_wind_fans_a_fire(kind, burning):
    sea = AtSea(Weather(kind))
    sea.do(fire.start_fire, "Dawn", "C2")
    sea.do(encounter.wait, 1, faces=[1, 17])
    assert len(sea["Dawn"].burning) == burning


@pytest.mark.parametrize(
    ("order", "face", "way", "water"),
    [("run", 9, 2, 4.5), ("reef", 14, 1, 3), ("heave to", 11, 0, 1.5)],
)
def test_a_check_just_made_makes_way_and_ships_only_spray(order, face, way, water):
    sea = AtSea(sea=Sea.FOLLOWING)
    answer(sea, order, face)
    sea.end_round()
    assert (sea.way, sea.water) == (way, water)


def test_a_check_just_failed_costs_a_way_and_ships_the_sea():
    sea = AtSea(sea=Sea.FOLLOWING)
    answer(sea, "run", 8)
    sea.end_round(1, 2, 3, 1)
    assert (sea.way, sea.water, sea["Dawn"].has("broached")) == (1, 15, False)


@pytest.mark.parametrize(("face", "lost"), [(5, 0), (4, 1)])
def test_a_squall_tears_a_sail_and_at_worst_takes_a_mast(face, lost):
    sea = AtSea(sea=Sea.SQUALL)
    answer(sea, "reef", face)
    sea.end_round(1, 1, 1, then=1)
    ship = sea["Dawn"]
    assert (sum(mast.tears for mast in ship.masts), ship.sails_lost) == (2, lost)


def test_a_ship_that_loses_its_sails_stops_running_with_no_order():
    sea = AtSea()
    answer(sea, "run", 20)
    sea.end_round()
    for mast in sea["Dawn"].masts[:2]:
        mast.shredded = True
    with pytest.raises(Refusal, match="lost too much sail"):
        sea.do(helm.answer, "run", "Dawn", by=CAPTAIN)
    sea.end_round(20)
    assert (sea.way, sea["Dawn"].has("reefed")) == (3, True)


def test_heaving_to_saves_the_masts_and_stops_the_ship():
    sea = AtSea(sea=Sea.SQUALL).add("Foe", 5)
    answer(sea, "heave to", 1)
    with pytest.raises(Refusal, match="Dawn is hove to, and cannot manoeuvre"):
        sea.do(helm.evade, None, "Dawn")
    sea.end_round(1, 1, 20)
    assert not any(mast.tears or mast.broken for mast in sea["Dawn"].masts)


def test_a_cross_sea_opens_a_seam_or_costs_a_pool_hull_a_tenth():
    sections, pool = AtSea(sea=Sea.CROSS), AtSea(sea=Sea.CROSS, pool=True)
    for sea in (sections, pool):
        answer(sea, "reef", 8)
        sea.end_round(4, 3)
    assert list(sections["Dawn"].hull.breaches.values()) == ["major"]
    assert pool["Dawn"].hull.hp == 250 - 25 - 25


@pytest.mark.parametrize(("face", "fate"), [(15, None), (11, "prone"), (10, "overboard")])
def test_a_breaking_sea_sweeps_hands_and_whoever_does_not_hold_on(face, fate):
    sea = AtSea(sea=Sea.BREAKING).aboard("Pike").aboard("Wise")
    sea.roll(helm.deckwork, "hold on", "Wise", None)
    answer(sea, "heave to", 1)
    sea.end_round(*[1] * 8, face)
    assert [each.name for each in sea["Pike"].conditions] == ([fate] if fate else [])
    assert (sea["Dawn"].crew.hands, sea["Wise"].aboard) == (17, sea["Dawn"].id)


@pytest.mark.parametrize(
    ("size", "fate"), [("small", "overboard"), ("medium", "prone"), ("huge", "checked")]
)
def test_a_squall_moves_a_creature_by_its_size(size, fate):
    sea = AtSea(sea=Sea.SQUALL).aboard("Pike", size=Size(size))
    answer(sea, "heave to", 10)
    sea.end_round(1, 1, 2)
    assert sea["Pike"].has(fate)


def test_work_on_deck_finds_way_halves_the_water_and_lasts_one_sea():
    sea = AtSea(sea=Sea.FOLLOWING).aboard("Pike").aboard("Wise")
    sea.roll(helm.deckwork, "keep lookout", "Pike", None, faces=[12])
    with pytest.raises(Refusal, match="seen to"):
        sea.do(helm.deckwork, "keep lookout", "Wise", None)
    sea.roll(helm.deckwork, "batten down", "Wise", None, faces=[12])
    answer(sea, "reef", 20)
    sea.end_round()
    assert (sea.way, sea.water) == (2, 1.5)
    sea.end_round(20)
    assert sea.way == 3


@pytest.mark.parametrize(("face", "secured", "fell"), [(12, 1, 0), (8, 0, 0), (7, 0, 1)])
def test_going_aloft_saves_the_sails_or_ends_in_the_sea(face, secured, fell):
    sea = AtSea(sea=Sea.SQUALL).aboard("Pike")
    sea.roll(helm.deckwork, "go aloft", "Pike", None, faces=[face])
    assert (sea["Dawn"].has("sails secured"), sea["Pike"].has("overboard")) == (secured, fell)


def test_a_better_captain_makes_the_check_once_a_round():
    sea = AtSea().aboard("Mira", Role.CAPTAIN, skills="sailing +9")
    (check,) = checks(answer(sea, "run", 1))
    assert (check.who.name, check.roll.total, check.goal.number) == ("Mira", 10, 10)
    with pytest.raises(Refusal, match="has answered the weather this round"):
        sea.do(helm.answer, "reef", "Dawn", by=CAPTAIN)


def test_shelter_made_in_the_last_round_wins():
    sea = AtSea(shelter=2, rounds=1)
    answer(sea, "run", 20)
    assert outcome(sea.game) is None
    sea.end_round(then=None)
    assert (outcome(sea.game).ending, outcome(sea.game).side) == ("Victory", "party")


def test_a_way_short_is_the_lee_shore():
    sea = AtSea(shelter=2, rounds=1)
    answer(sea, "reef", 20)
    sea.end_round(then=None)
    result = outcome(sea.game)
    assert (result.side, result.losers[0][1]) == ("the storm", Fate.ASHORE)


def test_in_the_open_sea_a_ship_has_only_to_last():
    sea = AtSea(shelter=0, rounds=2)
    sea.end_round(20)
    assert outcome(sea.game) is None
    sea.end_round(20, then=None)
    assert outcome(sea.game).side == "party"


def test_an_enemy_or_fair_weather_calls_the_race_off():
    fought, eased = AtSea(rounds=1).add("Foe", 5), AtSea()
    fought.end_round(20, 20)
    answer(eased, "heave to", 20)
    eased.do(weather.set_weather, Weather.BREEZE)
    for sea in (fought, eased):
        assert (sea.game.encounter.storm, outcome(sea.game)) == (None, None)
        assert handling.speed(sea["Dawn"])


def test_a_long_wait_in_a_gale_ends_with_the_ship_afloat():
    fleet = duel(pool=False)
    fleet.do(weather.set_weather, Weather.GALE)
    fleet.do(encounter.wait, None, 30)
    assert fleet.game.encounter.round == 301
    assert fleet["Dawn"].hull.hp == fleet["Dawn"].hull.max_hp


def test_with_no_weather_there_is_nothing_to_answer():
    fleet = duel()
    assert not any(isinstance(move, Answer) for move in legal_moves(fleet.game, fleet["Dawn"]))
    with pytest.raises(Refusal, match="no weather to answer"):
        fleet.do(helm.answer, "reef", "Dawn")

import pytest

from rules.characters.character import Role
from rules.commands.turns import encounter
from rules.commands.voyage import choosing
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.condition import Condition
from rules.encounter.voyage import fleet
from rules.refusal import Refusal
from rules.ships.hulls import Severity
from rules.voyage.voyage import Charter, Finish
from tests.voyaging import BREEZE, GALE, at_sea, choose, in_port


def a_day(top, *faces):
    top.game.voyage.upcoming.days = 1
    return choose(top, "Sail on", *faces)


@pytest.mark.parametrize(
    ("ship_class", "miles", "tons"),
    [("rowboat", 15, 0), ("frigate", 48, 150), ("warship", 60, 50), ("longship", 72, 50)],
)
def test_speeds_and_holds_are_the_books(ship_class, miles, tons):
    top = at_sea(ship_class=ship_class)
    assert f"Day 2: {miles} miles in a steady breeze" in a_day(top, BREEZE, 1)
    assert fleet.hold(top["Gull"]) * 10 == tons


@pytest.mark.parametrize(("face", "miles"), [(9, 48), (10, 55)])
def test_a_well_steered_day_makes_more_miles(face, miles):
    assert f"{miles} miles" in a_day(at_sea(), BREEZE, face)


def test_quiet_days_fold_into_one_line_and_use_stores_and_wages():
    top = at_sea()
    assert "Days 2–4: 144 miles in a steady breeze" in choose(top, "Sail on", *[BREEZE, 1] * 3)
    voyage = top.game.voyage
    assert (fleet.days_of_stores(top.game), voyage.wages) == (11, 3 * top["Gull"].crew.hands)
    assert voyage.sighting.meeting == "Whales"


def test_a_gale_is_two_checks_and_gives_no_rest():
    top = at_sea()
    top["Jo"].hp, top["Jo"].conditions = 5, [Condition(name="dazzled", rounds=10)]
    assert "tears a sail and starts a leak" in a_day(top, GALE, 1, 1)
    assert (len(top["Gull"].hull.breaches), top["Jo"].hp) == (1, 5)
    assert (fleet.miles_a_day(top["Gull"]), top["Jo"].conditions) == (38, [])
    assert "gale tears" not in a_day(at_sea(), GALE, 20, 20)


@pytest.mark.parametrize(("face", "left"), [(11, 3), (12, 1)])
def test_the_hands_mend_one_part_a_day_or_three_on_a_craft_check(face, left):
    top = at_sea()
    top["Gull"].sections.breaches = {f"port {each}": Severity.MINOR for each in "BCDE"}
    a_day(top, BREEZE, 1, face)
    assert len(top["Gull"].hull.breaches) == left


@pytest.mark.parametrize(("face", "nights"), [(1, 1), (20, 2)])
def test_a_surgeon_doubles_a_nights_rest(face, nights):
    top = at_sea()
    jo = top["Jo"]
    jo.hp, jo.role, jo.skills = 1, Role.SURGEON, {"heal": 3}
    a_day(top, BREEZE, 1, face)
    assert top["Jo"].hp == 1 + nights * 3 * jo.rule_set.rest.hp_a_level


@pytest.mark.parametrize(
    ("face", "band"), [(11, Band.LONG), (10, Band.MEDIUM), (7, Band.MEDIUM), (6, Band.CLOSE)]
)
def test_the_lookout_sets_the_range_of_the_fight(face, band):
    top = at_sea()
    top.game.voyage.upcoming.chosen.meeting = "A pirate"
    a_day(top, BREEZE, 1, face)
    choose(top, "Fight")
    assert top.game.encounter.opening_range is band


def test_a_masked_hand_rests_but_is_neither_named_nor_rolled_for():
    top = at_sea()
    jo = top["Jo"]
    jo.hp, jo.visibility, jo.skills = 1, Visibility.MASKED, {"sailing": 30}
    told = a_day(top, BREEZE, 1)
    assert ("48 miles" in told, "Jo" in told, top["Jo"].hp) == (True, False, 4)


def test_the_ship_stops_for_a_choice_when_the_stores_run_out():
    top = at_sea()
    top.game.voyage.rations = fleet.mouths(top.game)
    choose(top, "Sail on")
    assert top.game.voyage.day == 2
    assert "Put back to Ash" in choosing.by_name(top.game)


@pytest.mark.parametrize("grievance", ["hunger", "pay"])
def test_hungry_or_unpaid_hands_get_worse_and_then_leave(grievance):
    top = in_port()
    voyage, full = top.game.voyage, top["Gull"].crew.hands
    voyage.rations, voyage.unpaid_days = (0, 0) if grievance == "hunger" else (9999, 20)
    seen = []
    for _ in range(8):
        choose(top, "Stay a day", 1)
        seen.append((top.game.voyage.mood, top["Gull"].crew.hands))
    assert list(dict.fromkeys(seen))[:4] == [(-1, full), (-2, full), (-3, full), (-4, full - 1)]


def test_a_far_port_is_reached_past_the_others():
    top = in_port()
    top.do(choosing.sail, "cray", None)
    assert top.game.voyage.course.ports == [1, 2]
    voyage = top.game.voyage
    voyage.sighting, voyage.course.made, voyage.upcoming.days = None, 470, 3
    choose(top, "Sail on", *[BREEZE, 1] * 3)
    assert (top.game.voyage.here.name, top.game.voyage.course) == ("Cray", None)


def test_putting_back_sails_the_miles_already_made():
    top = at_sea()
    with pytest.raises(Refusal, match="sail on to Brill, or put back to Ash"):
        top.do(choosing.sail, "Cray", None)
    top.do(choosing.sail, "Ash", None, faces=[BREEZE, 1] * 3)
    voyage = top.game.voyage
    assert (voyage.here.name, voyage.day, voyage.log.miles) == ("Ash", 4, 100)


@pytest.mark.parametrize(("made", "finish"), [(440, None), (400, Finish.OUT_OF_TIME)])
def test_the_last_day_counts_only_in_port(made, finish):
    top = at_sea(charter=Charter(gold=10, last_day=2))
    top.game.voyage.course.made = made
    choose(top, "Sail on", BREEZE, 1)
    assert top.game.voyage.finish is finish


def test_days_that_the_gm_lets_pass_are_days_of_the_voyage():
    top = in_port()
    top.do(encounter.wait, days=3)
    assert (top.game.voyage.day, fleet.days_of_stores(top.game)) == (4, 11)


@pytest.mark.parametrize(("hands", "miles"), [(0, 10), (3, 36)])
def test_a_ship_with_no_hands_only_crawls(hands, miles):
    ship = at_sea()["Gull"]
    ship.crew.muster(hands)
    assert fleet.miles_a_day(ship) == miles

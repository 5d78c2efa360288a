"""Plugging, short hands and the crew's grade, with entered dice."""

import pytest

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import crew, helm
from rules.commands.ships.ship import open_breach
from rules.commands.turns import encounter
from rules.refusal import Refusal
from rules.ships.crew import Grade, Priority, Stations
from rules.ships.design import build, redesign
from rules.ships.hulls import Severity
from rules.sight.brief import IN_VAIN
from tests.fleet import CAPTAIN, Fleet, checks
from tests.table import GM


def holed(*severities, **hands):
    fleet = Fleet().add("Dawn", 11, pool=False).add("Foe", 10)
    for severity in severities:
        fleet.do(open_breach, "Dawn", severity, None)
    fleet.do(crew.assign, "Dawn", Stations(**{"guns": None, **hands}))
    return fleet


def leaks(fleet):
    return sorted(fleet["Dawn"].hull.breaches.values())


@pytest.mark.parametrize(("face", "left"), [(10, Severity.MAJOR), (11, Severity.MODERATE)])
def test_a_gang_lowers_a_breach_one_step_on_craft_14(face, left):
    fleet = holed(Severity.MAJOR, plug=2)
    fleet.roll(encounter.wait, faces=[face], by=GM)
    assert leaks(fleet) == [left]


def test_minor_is_as_far_as_plugging_goes_and_the_gang_then_leaves_it():
    fleet = holed(Severity.MODERATE, plug=2)
    fleet.do(encounter.wait, faces=[20])
    assert (leaks(fleet), fleet["Dawn"].crew.plugging) == ([Severity.MINOR], 0)


@pytest.mark.parametrize(("hands", "tries"), [(1, 0), (3, 1), (4, 2), (6, 2)])
def test_each_pair_of_hands_takes_one_breach(hands, tries):
    fleet = holed(Severity.MAJOR, Severity.MAJOR, plug=hands)
    assert len(checks(fleet.do(encounter.wait))) == tries


@pytest.mark.parametrize(("gang", "face"), [(0, 14), (2, 10)])
def test_a_character_plugs_at_once_and_has_4_more_with_a_gang_to_lead(gang, face):
    for rolled, left in ((face - 1, Severity.MAJOR), (face, Severity.MODERATE)):
        fleet = holed(Severity.MAJOR, plug=gang, bail=1)
        fleet.do(add_character, "Ann", Sheet(), NewcomerOptions(owner=CAPTAIN.id), "Dawn")
        fleet.roll(crew.work, crew.DeckOrder.PLUG, "Ann", faces=[rolled])
        assert leaks(fleet) == [left]


def test_with_under_half_its_capacity_sailing_a_ship_fires_half_and_cannot_ram():
    assert len(checks(holed(Severity.MAJOR, bail=3).fire("Foe", 1, 1))) == 2
    fleet = holed(Severity.MAJOR, bail=4)
    assert len(checks(fleet.fire("Foe", 1))) == 1
    with pytest.raises(Refusal, match="too few sails or hands"):
        fleet.roll(helm.ram, "Foe", None)


def test_with_a_priority_the_hands_turn_to_a_new_breach_by_themselves():
    fleet = holed(bail=1)
    fleet.do(crew.assign, "Dawn", Stations(None, None, None, None), priority=Priority.BALANCED)
    fleet.do(open_breach, "Dawn", Severity.MAJOR, None)
    fleet.next_round(faces=[1])
    assert fleet["Dawn"].crew.split == Stations(guns=4, plug=2)
    fleet.do(crew.assign, "Dawn", Stations(bail=3))
    fleet.next_round()
    assert fleet["Dawn"].crew.plugging == 0


@pytest.mark.parametrize(
    ("grade", "attack", "craft"),
    [(Grade.GREEN, 2, 1), (Grade.SEASONED, 4, 3), (Grade.VETERAN, 6, 5), (Grade.ELITE, 8, 7)],
)
def test_a_crew_has_its_grade_and_keeps_up_with_a_refit(grade, attack, craft):
    ship = build(1, "Wolf", "corvette", grade=grade)
    assert (ship.crew.attack, ship.crew.craft) == (attack, craft)
    redesign(ship, 10)
    assert ship.level_ac - ship.crew.attack == 17 - attack


def test_a_failed_plug_says_so_in_a_summary():
    fleet = holed(Severity.MAJOR)
    fleet.do(add_character, "Ann", Sheet(), NewcomerOptions(owner=CAPTAIN.id), "Dawn")
    (check,) = checks(fleet.roll(crew.work, crew.DeckOrder.PLUG, "Ann", faces=[1]))
    assert check.verdict in IN_VAIN

"""A party's fight for a deck. Each corvette has 10 hands."""

import pytest

from rules.characters.creation import Sheet
from rules.commands import general
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import crew, helm
from rules.commands.turns import autopilot, encounter
from rules.core.bands import Band
from rules.refusal import Refusal
from rules.ships.crew import AS_THEY_ARE
from tests.fleet import CAPTAIN, checks, duel


def boarded(hands, defenders=10):
    fleet = duel(Band.BOARDING)
    fleet.do(general.edit, "Foe", "crew", str(defenders))
    fleet.roll(crew.assign, "Dawn", AS_THEY_ARE, board=hands)
    return fleet


def crews(fleet):
    return fleet["Dawn"].crew.hands, fleet["Foe"].crew.hands


@pytest.mark.parametrize(("face", "left"), [(14, (7, 8)), (15, (9, 6))])
def test_the_defenders_have_4_and_ties_and_the_winners_fell_one_for_every_three(face, left):
    fleet = boarded(9, defenders=9)
    fleet.next_round(faces=[face, 10])
    assert crews(fleet) == left


def test_a_party_that_loses_against_twice_its_number_is_driven_off():
    fleet = boarded(6)
    fleet.next_round(faces=[1, 20])
    assert (crews(fleet), fleet["Dawn"].crew.away) == ((6, 10), 0)


def test_a_ship_with_nobody_left_to_hold_it_is_taken_and_the_party_comes_home():
    fleet = boarded(9, defenders=3)
    fleet.next_round(faces=[20, 1])
    assert (fleet["Foe"].state, fleet["Dawn"].crew.away) == ("Surrendered", 0)


def test_an_overrun_crew_on_auto_strikes():
    fleet = boarded(9, defenders=7)
    fleet.next_round(faces=[20, 1])
    assert (fleet["Foe"].crew.overrun, fleet["Foe"].surrendered) == (True, False)
    fleet.do(autopilot.auto, "Foe")
    assert fleet["Foe"].surrendered


def test_each_enemy_on_deck_takes_a_hand_from_the_guns():
    assert len(checks(boarded(3).fire("Dawn", 1, attacker="Foe", weapon="green*"))) == 1


@pytest.mark.parametrize(("attack", "total"), [(8, 10), (9, 10 + 2 + 3)])
def test_a_character_counts_as_one_hand_and_on_a_hit_as_a_hero(attack, total):
    fleet = boarded(8, defenders=9)
    fleet.do(add_character, "Ann", Sheet(level=4), NewcomerOptions(owner=CAPTAIN.id), "Foe")
    fleet.roll(crew.work, crew.DeckOrder.MELEE, "Ann", faces=[attack])
    assert checks(fleet.do(encounter.wait, faces=[10, 1]))[0].roll.total == total


def test_a_party_needs_boarding_range_and_a_ship_with_nobody_aboard_does_not_sail():
    with pytest.raises(Refusal, match="boarding range"):
        duel().roll(crew.assign, "Dawn", AS_THEY_ARE, board=3)
    with pytest.raises(Refusal, match="has no hands"):
        boarded(10).roll(helm.evade, None, None)

"""A party's fight for a deck. Each corvette has 10 hands."""

from copy import deepcopy

import pytest

from rules.characters.creation import Sheet
from rules.commands import general
from rules.commands.combat.attacking import AttackOptions, attack
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships import crew, helm
from rules.commands.turns import autopilot, encounter
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.encounter.ships import boarding
from rules.moves.move import require_fighting
from rules.moves.ships.boarders import SendBoarders
from rules.refusal import Refusal
from rules.ships.crew import AS_THEY_ARE
from rules.sight.choices import Choices
from tests.dice import seeded
from tests.fleet import CAPTAIN, checks, duel
from tests.table import GM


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


@pytest.mark.parametrize(("face", "total"), [(8, 10), (9, 10 + 2 + 3)])
def test_a_character_counts_as_one_hand_and_on_a_hit_as_a_hero(face, total):
    fleet = boarded(8, defenders=9)
    fleet.do(add_character, "Ann", Sheet(level=4), NewcomerOptions(owner=CAPTAIN.id), "Foe")
    fleet.roll(crew.work, crew.DeckOrder.MELEE, "Ann", faces=[face, 1] if face == 9 else [face])
    assert checks(fleet.do(encounter.wait, faces=[10, 1]))[0].roll.total == total


def test_a_party_needs_boarding_range_and_a_ship_with_nobody_aboard_does_not_sail():
    with pytest.raises(Refusal, match="boarding range"):
        duel().roll(crew.assign, "Dawn", AS_THEY_ARE, board=3)
    with pytest.raises(Refusal, match="has no hands"):
        boarded(10).roll(helm.evade, None, None)


def with_ann(fleet, aboard, weapons="axe +9 (1d20+4)"):
    fleet.do(
        add_character, "Ann", Sheet(weapons=weapons), NewcomerOptions(owner=CAPTAIN.id), aboard
    )
    return fleet


@pytest.mark.parametrize(("face", "left"), [(1, 9), (5, 9), (6, 8), (11, 7), (20, 6)])
def test_a_melee_blow_fells_a_hand_for_each_5_points_and_four_at_most(face, left):
    struck, joined = (with_ann(duel(Band.BOARDING), "Foe") for _ in range(2))
    struck.roll(attack, "Foe", "Ann", AttackOptions(part="crew"), faces=[15, face])
    joined.roll(crew.work, crew.DeckOrder.MELEE, "Ann", faces=[15, face])
    assert struck["Foe"].crew.hands == joined["Foe"].crew.hands == left


def test_an_arrow_fells_only_one():
    fleet = with_ann(duel(Band.BOARDING), "Dawn", "bow +9 (1d20+20)")
    fleet.roll(attack, "Foe", "Ann", AttackOptions(part="crew"), faces=[15, 20])
    assert fleet["Foe"].crew.hands == 9


def test_a_defenders_blow_fells_boarders_and_none_of_those_who_stayed_at_home():
    fleet = boarded(2)
    terms = NewcomerOptions(side="Foe")
    fleet.do(add_character, "Orc", Sheet(weapons="axe +9 (1d4+20)"), terms, "Foe")
    fleet.do(crew.work, crew.DeckOrder.MELEE, "Orc", faces=[15, 4])
    assert crews(fleet) == (8, 10)


@pytest.mark.parametrize(("hands", "defenders"), [(9, 7), (9, 4), (8, 10)])
def test_the_chance_to_carry_a_deck_is_what_the_rules_give(hands, defenders):
    fleet, ref, carried = duel(Band.BOARDING), seeded(1), 0
    fleet.do(general.edit, "Foe", "crew", str(defenders))
    send, crews_were = (
        SendBoarders(fleet["Dawn"], fleet["Foe"], hands),
        [e.crew for e in fleet.game.ships],
    )
    chance = send.chance(fleet.game)
    for _ in range(500):
        send.ship.crew, send.other.crew = deepcopy(crews_were)
        send.ship.crew.away, send.ship.crew.away_on = hands, send.other.id
        send.other.surrendered = False
        while send.ship.crew.away and not (send.other.crew.overrun or send.other.surrendered):
            boarding.fight_for_deck(fleet.game, send.other, ref)
        carried += send.other.crew.overrun or send.other.surrendered
    assert carried / 500 == pytest.approx(chance, abs=0.06)


def test_send_boarders_says_what_is_left_on_guard_and_nothing_of_a_masked_crew():
    fleet = with_ann(duel(Band.BOARDING), "Dawn")
    send = SendBoarders(fleet["Dawn"], fleet["Foe"], 6)
    assert send.label == "Send 6 boarders to Foe, leaving 4"
    assert send.hint(fleet.game) == "Against 10 hands; 4 hands and 1 fighter left on guard"
    send.other.visibility = Visibility.MASKED
    assert send.hint(fleet.game) == "4 hands and 1 fighter left on guard"
    assert send.chance(fleet.game) is None


def test_a_masked_defender_lowers_the_chance_alike_whatever_its_level():
    fleet = duel(Band.BOARDING)
    unopposed = SendBoarders(fleet["Dawn"], fleet["Foe"], 9).chance(fleet.game)
    fleet.do(add_character, "Orc", Sheet(), NewcomerOptions(side="Foe"), "Foe")
    send = SendBoarders(fleet["Dawn"], fleet["Foe"], 9)
    opposed = send.chance(fleet.game)
    fleet["Orc"].level = 20
    assert send.chance(fleet.game) == opposed < unopposed


def test_boarders_are_a_part_that_is_suggested_and_that_a_defender_attacks_in_the_melee():
    assert "boarders" not in Choices(duel().game, GM).parts_or_boarders("Foe")
    fleet, orders = boarded(6), AttackOptions(part="boarders")
    assert Choices(fleet.game, CAPTAIN).parts_or_boarders("Foe")[0] == "boarders"
    for name, side in (("Orc", None), ("Mira", "party")):
        fleet.do(add_character, name, Sheet(), NewcomerOptions(side=side), "Foe")
    fleet["Orc"].side = fleet["Foe"].side = "foes"
    with pytest.raises(Refusal, match="Mira is not among those who defend Foe's deck"):
        fleet.do(attack, "Foe", "Mira", orders)
    with pytest.raises(Refusal, match="leave other options out"):
        fleet.do(attack, "Foe", "Orc", AttackOptions(part="boarders", bonus=2))
    fleet.do(attack, "Foe", "Orc", orders, faces=[19, 5])
    assert fleet["Dawn"].crew.away == 5


def test_a_ship_that_has_struck_is_said_to_have_surrendered():
    fleet = duel()
    fleet["Foe"].surrendered = True
    with pytest.raises(Refusal, match="Foe has surrendered, and is out of the fight"):
        require_fighting(fleet["Foe"])

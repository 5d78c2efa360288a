import msgspec
import pytest

from rules import document
from rules.characters.armor_class import armor_class
from rules.characters.rule_sets import RULE_SETS
from rules.commands import general
from rules.commands.campaign import gm
from rules.commands.creatures.character import import_character
from rules.commands.enlisting import NewcomerOptions
from rules.moves.combat.attack import MakeAttack
from rules.refusal import Refusal
from rules.weapons.attacks import Mode
from tests.skirmish import Skirmish, pair, rolls
from tests.stat_blocks import sample


def armor_classes(character):
    return tuple(
        armor_class(character, touch=touch, flat_footed=flat_footed)
        for touch, flat_footed in ((False, False), (True, False), (False, True), (True, True))
    )


@pytest.mark.parametrize(
    ("sheet", "figures"),
    [
        ({}, (10, 10, 10, 10)),
        ({"dex": 14, "armor": 4, "shield": 1}, (17, 12, 15, 10)),
        ({"dex": 8, "armor": 4}, (13, 9, 13, 9)),
        ({"dex": 14, "ac": 19}, (19, 12, 17, 10)),
        ({"dex": 18, "ac": 12}, (12, 12, 8, 8)),
    ],
)
def test_ac_is_typed_or_comes_from_its_parts(sheet, figures):
    assert armor_classes(pair(**sheet)["Orc"]) == figures


@pytest.mark.parametrize(
    ("ac", "condition", "touch", "lowest_hit"),
    [
        (17, None, False, 17),
        (17, None, True, 12),
        (17, "flat-footed", False, 15),
        (17, "prone", False, 13),
    ],
)
def test_an_attack_that_meets_ac_hits(ac, condition, touch, lowest_hit):
    table = pair(ac=ac, dex=14)
    if condition:
        table.afflict("Orc", condition)
    table.attack("Hero", "Orc", lowest_hit - 1, touch=touch)
    assert table["Orc"].hp == 40
    table.attack("Hero", "Orc", lowest_hit, 3, touch=touch)
    assert table["Orc"].hp == 37, "armor is not DR"


def test_a_natural_1_misses_and_a_20_hits_and_a_threat_is_confirmed_by_meeting_ac():
    table = pair(ac=15)
    table.attack("Hero", "Orc", 1, bonus=50)
    table.attack("Hero", "Orc", 20, 14, 1, bonus=-50)
    table.attack("Hero", "Orc", 20, 14, 1)
    assert table["Orc"].hp == 38
    table.attack("Hero", "Orc", 20, 15, 1, 1)
    assert table["Orc"].hp == 36


def test_a_heavy_wound_brings_no_penalty_and_no_save():
    table = pair()
    table.damage("Orc", "39")
    assert (table["Orc"].state, table["Orc"].conditions) == ("", [])
    assert rolls(table.attack("Orc", "Hero", 9), "Attack")[0].roll.total == 9


@pytest.mark.parametrize(
    ("mode", "pounce", "totals"),
    [
        (Mode.STANDARD, "no", [13]),
        (Mode.FULL, "no", [13, 8, 3]),
        (Mode.CHARGE, "no", [15]),
        (Mode.CHARGE, "yes", [15, 10, 5]),
    ],
)
def test_iteratives_come_only_with_a_full_attack(mode, pounce, totals):
    table = pair(hero={"ac": 30}, bab=11, weapons="axe +11 (1d8)", fields={"pounce": pounce})
    result = table.attack("Orc", "Hero", *[2] * len(totals), mode=mode)
    assert [each.roll.total for each in rolls(result, "Attack")] == totals


def test_a_full_attack_is_offered_first_and_takes_the_move_too():
    table = pair(hero={"bab": 6})
    assert table.labels("Hero", MakeAttack) == ["Full attack Orc: sword", "Attack Orc: sword"]
    table.attack("Hero", "Orc", 2, 2, mode=Mode.FULL)
    assert table["Hero"].spent.move
    table["Hero"].spent.action = ""
    assert table.labels("Hero", MakeAttack) == ["Attack Orc: sword"]


@pytest.mark.parametrize(("damage", "state"), [(40, "Disabled"), (53, "Dying"), (54, "Dead")])
def test_death_comes_at_minus_con(damage, state):
    table = pair(con=14)
    table.damage("Orc", str(damage))
    assert table["Orc"].state == state


@pytest.mark.parametrize(
    ("hp", "face", "after"),
    [
        (-3, 11, (-3, "Stable")),
        (-3, 10, (-4, "Dying")),
        (-13, 20, (-13, "Stable")),
        (-13, 19, (-14, "Dead")),
    ],
)
def test_the_dying_make_a_con_check_as_their_turn_begins(hp, face, after):
    table = pair(con=14, fields={"hp": f"={hp}"})
    table.next(face)
    assert (table["Orc"].hp, table["Orc"].state) == after


@pytest.mark.parametrize(("rules", "hp"), [("pathfinder", -1), ("serpents", 0)])
def test_acting_at_0_hp_costs_a_hit_point(rules, hp):
    table = pair(rules)
    table.gm(general.edit, "Hero", "hp", "0")
    table.attack("Hero", "Orc", *[1, 10][: 2 if rules == "serpents" else 1])
    table.next()
    assert table["Hero"].hp == hp


@pytest.mark.parametrize(("rules", "penalty"), [("serpents", -2), ("pathfinder", 0)])
def test_a_rule_set_changes_one_figure_of_a_condition(rules, penalty):
    sickened = RULE_SETS[rules].conditions["sickened"]
    assert (sickened.defense, sickened.attack) == (penalty, -2)


def test_switching_there_and_back_loses_nothing():
    table = Skirmish("serpents")
    table.do(import_character, sample("reef_tyrant"), NewcomerOptions(), None)
    before = document.dump(table.game)
    table.do(gm.set_rules, "pathfinder")
    assert armor_classes(table["Reef Tyrant"])[:3] == (27, 11, 25)
    table.do(gm.set_rules, "serpents")
    assert document.dump(table.game) == before


def test_nobody_dies_or_rises_by_a_change_of_rules():
    table = pair(hero={"con": 16}, con=6)
    table.damage("Hero", "52")
    table.damage("Orc", "46")
    table.do(gm.set_rules, "serpents")
    assert (table["Hero"].state, table["Orc"].state) == ("Dying", "Dead")


def test_a_game_cannot_name_a_rule_set_that_is_not_there():
    text = msgspec.json.encode({"version": 2, "game": {"settings": {"rules": "gurps"}}}).decode()
    with pytest.raises(Refusal, match="damaged"):
        document.load(text)

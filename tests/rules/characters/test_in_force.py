"""A card shows the figures in force."""

from rules import document
from rules.sight.audience import Audience
from rules.sight.creatures import see_creature
from tests.skirmish import pair


def card(table, name="Hero"):
    return see_creature(table.game, table[name], Audience.GM).figures


def test_a_card_counts_effects_in_and_leaves_the_sheet_alone():
    table = pair(hero={"dex": 14, "weapons": "greataxe +5 (1d12+4)", "skills": "swim +3"})
    for effect in ("mage armor", "haste", "heroism", "bull's strength"):
        table.afflict("Hero", effect)
    before, shown = document.dump(table.game), card(table)
    assert shown.ac == (17, 13, 14)
    assert shown.weapons == ("greataxe +10 (1d12+7)",)
    assert shown.saves == {"Fort": 2, "Ref": 5, "Will": 2}
    assert shown.skills == {"swim": 7}
    assert document.dump(table.game) == before


def test_a_cards_ac_is_the_one_that_an_attack_meets():
    table = pair(hero={"dex": 16})
    for effect in ("stunned", "shield of faith"):
        table.afflict("Hero", effect)
    assert card(table).ac == (10, 10, 10)
    table.attack("Orc", "Hero", 9)
    assert table["Hero"].hp == 40
    table.attack("Orc", "Hero", 10, 1)
    assert table["Hero"].hp == 39


def test_a_card_leaves_out_wounds_and_what_depends_on_the_foe():
    table = pair("serpents", hero={"con": 30})
    usual = card(table)
    table["Hero"].hp = 20
    table.afflict("Hero", "prone")
    table.afflict("Hero", "shield")
    shown = card(table)
    assert (shown.defense, shown.saves) == (usual.defense + 4, usual.saves)
    assert shown.weapons == ("sword -4 (1d8)",)

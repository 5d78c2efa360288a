from random import Random

from rules.ai.adviser import advice
from rules.budget import Budget
from rules.characters.figures import CreatureType
from rules.characters.stat_block import read_stat_block
from rules.commands.turns import ranging
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.dice import Dice
from rules.panels.panel import offers
from tests.skirmish import Skirmish, pair
from tests.stat_blocks import sample

BLESSINGS = "bless 1, mage armor 1, shield 1, heroism 1, blur 1"


def green(table):
    choice = advice(table.game, table["Hero"], Budget())
    return choice.label if choice else ""


def played(table, rounds):
    labels = []
    for _ in range(rounds):
        labels.append(green(table))
        if choice := advice(table.game, table["Hero"], Budget()):
            choice.carry_out(table.game, Referee(Dice(Random(1))))
        table["Hero"].spent.action, table["Hero"].spent.move = "", False
    return labels


def at_sea(spells, band):
    table = Skirmish().add("Dawn", 1).add("Foe", 0, side="orcs")
    table.enlist("Hero", aboard="Dawn", spells=spells, level=5)
    table.gm(ranging.set_range, "Dawn", "Foe", band)
    return table


def casts(labels):
    return [each for each in labels if "left)" in each]


def test_at_close_quarters_it_lays_one_blessing_on_the_side_and_then_fights():
    table = pair(hero={"level": 5, "spells": f"haste 1, prayer 1, {BLESSINGS}"}, hp=500)
    table.enlist("Mate").enlist("Pike")
    assert played(table, 3) == ["Haste (1 left)", *["Full attack Orc: sword"] * 2]


def test_it_lays_two_blessings_as_the_enemy_nears_and_none_far_off_or_alongside():
    assert len(casts(played(at_sea(BLESSINGS, Band.CLOSE), 4))) == 2
    assert not casts(played(at_sea(BLESSINGS, Band.LONG), 1))
    assert not casts(played(at_sea(BLESSINGS, Band.BOARDING), 1))


def test_it_spends_nothing_on_planks_that_it_can_hardly_mark():
    assert not casts(played(at_sea("call lightning 1, fog cloud 1", Band.CLOSE), 1))
    assert green(at_sea("fireball 1", Band.CLOSE)) == "Fireball at Foe (1 left)"


def test_it_keeps_its_great_spells_from_a_foe_who_is_nearly_down():
    table = pair(
        hero={"level": 9, "spells": "fireball 1, magic missile 1", "weapons": "fist +0 (1)"}
    )
    assert green(table).startswith("Fireball")
    table.damage("Orc", "28")
    assert green(table).startswith("Magic missile")


def test_it_casts_nothing_that_a_foe_is_known_to_be_proof_against():
    table = pair(hero={"level": 5, "spells": "hold person 1"}, level=4)
    assert green(table).startswith("Hold person")
    table["Orc"].creature_type = CreatureType.CONSTRUCT
    assert green(table) == "Attack Orc: sword"


def test_it_heals_the_dying_first_and_channels_for_several():
    spells = "fireball 1, cure serious wounds 1, channel positive energy 2"
    table = pair(hero={"level": 5, "spells": spells}).enlist("Mate").enlist("Pike")
    table.damage("Pike", "1")
    assert green(table).startswith("Fireball")
    table.damage("Mate", "42")
    assert green(table) == "Cure serious wounds on Mate (1 left)"
    table.damage("Hero, Pike", "20")
    assert green(table) == "Channel positive energy (2 left)"


def test_it_channels_against_the_undead():
    table = pair(hero={"level": 5, "spells": "channel positive energy to harm 2"})
    assert green(table) == "Attack Orc: sword"
    table["Orc"].creature_type = CreatureType.UNDEAD
    assert green(table) == "Channel positive energy to harm (2 left)"


def test_in_a_crowd_every_spell_that_could_be_cast_is_in_a_menu():
    table = pair()
    for number in range(9):
        table.enlist(f"Gob {number}", "orcs")
    hero = table["Hero"]
    hero.spells = read_stat_block(sample("yselde_marr"))[0].character.spells
    offered = offers(table.game, hero, Budget())
    moves = [each.move for each in (*offered.likely, *offered.attacks, *offered.others)]
    assert {each.spell.name for each in moves if hasattr(each, "spell")} == {
        each.name for each in hero.spells
    }

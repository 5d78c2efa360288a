import re

import pytest

from rules.characters.magic import describe
from rules.characters.stat_block import read_stat_block
from tests.stat_blocks import sample

TYRANT = sample("reef_tyrant")
TABLE = """Mire Wyrm
Large Dragon
Hit Dice: 6d12+12 (51 hp)
Initiative: +0
Speed: 30 ft.
Armor Class: 17 (-1 size, +8 natural), touch 9, flat-footed 17
Base Attack/Grapple: +6/+14
Full Attack: Bite +9 melee (2d6+4) and tail +4 melee (1d8+2)
Special Attacks: Breath weapon, constrict, improved grab
Special Qualities: Incorporeal traits, regeneration 3, vulnerability to cold and sonic
Saves: Fort +7, Ref +5, Will +5
Abilities: Str 18, Dex 10, Con 15, Int 6, Wis 10, Cha 8
Level Adjustment: -

Breath Weapon (Su): Once per day it spits a 40-foot line of bile for 4d6 points of acid damage,
Reflex DC 15 half.
Improved Grab (Ex): It must hit with its bite. Its tail is too short to hold.
Constrict (Ex): Its jaws grind for 1d10+6 points of damage.
Regeneration (Ex): Electricity and silver weapons deal normal damage to it.
"""


def one(text):
    (reading,) = read_stat_block(text)
    return reading


def with_attacks(special):
    return one(re.sub(r"Special Attacks .*", f"Special Attacks {special}", TYRANT))


def test_a_tables_powers_are_read_from_its_prose():
    reading = one(TABLE)
    wyrm = reading.character
    assert [each.grab for each in wyrm.weapons] == [True, False]
    assert (wyrm.constrict, wyrm.incorporeal) == ("1d10+6", True)
    assert (wyrm.regeneration, wyrm.regeneration_stopped_by) == (3, "lightning or silver")
    assert wyrm.vulnerabilities == ["cold", "sonic"]
    assert (
        describe(wyrm, *wyrm.spells) == "breath weapon (4d6 acid, line, Reflex DC 15; 1 of 1 left)"
    )
    assert reading.unread == []


def test_with_no_prose_each_guess_is_named():
    reading = one(TABLE.partition("\n\n")[0])
    assert (reading.character.constrict, reading.character.spells) == ("1d8+2", [])
    assert reading.unread == [
        "regeneration: nothing is said to stop it, so acid or fire does",
        "improved grab: took it to be with the tail",
        "special attacks: breath weapon",
    ]


@pytest.mark.parametrize(
    ("printed", "saved"),
    [
        ("breath weapon (30-ft. cone, DC 18, 6d6 cold)", "6d6 cold, 15 ft radius, Reflex DC 18"),
        (
            "breath weapon (60-foot line, 8d8 electricity damage, Reflex DC 21 for half, 3/day)",
            "8d8 lightning, line, Reflex DC 21; 3 of 3 left",
        ),
        ("sneak attack +3d6", "on a hit, 3d6"),
    ],
)
def test_a_special_attack_is_saved_on_the_sheet(printed, saved):
    reading = with_attacks(printed)
    assert describe(reading.character, reading.character.spells[0]).endswith(f"({saved})")
    assert not any("special attacks" in each for each in reading.unread)


def test_a_breath_that_deals_no_damage_is_left_to_the_gm():
    assert (
        "special attacks: breath weapon" in with_attacks("breath weapon (cone, DC 9, sleep)").unread
    )


def test_bleed_and_fast_healing():
    text = TYRANT.replace("plus grab", "plus bleed and grab").replace("pounce", "bleed (1d4)")
    tyrant = one(text.replace("regeneration 5 (fire)", "fast healing 4")).character
    assert str(tyrant.weapons[1]) == "6 tentacles +21 (1d8+4 plus 1d4 bleed plus grab)"
    assert (tyrant.fast_healing, tyrant.regeneration) == (4, 0)


@pytest.mark.parametrize("attack", ["Swarm (2d6)", "swarm(2d6 plus distraction)", "Swarm 2d6"])
def test_a_swarm_in_a_table(attack):
    swarm = one(re.sub(r"Full Attack: .*", f"Full Attack: {attack}", TABLE)).character
    assert (swarm.swarm, swarm.weapons[0].automatic, swarm.weapons[0].damage) == (True, True, "2d6")


def test_a_sea_monsters_swimming_and_its_ways_with_ships_are_read():
    text = TABLE.replace("30 ft.", "10 ft., swim 60 ft.").replace("and tail", "and 4 arms")
    (reading,) = read_stat_block(text.replace("Breath weapon,", "Capsize, rend ship,"))
    assert (reading.character.swim, reading.character.capsizes) == (60, True)
    assert not any(word in " ".join(reading.unread) for word in ("swim", "capsize", "rend"))

"""One creature, as web sites and older books lay it out."""

import pytest

from rules.characters.stat_block import read_stat_block
from tests.stat_blocks import assert_importable

SCORES = "Str 18, Dex 12, Con 14, Int 2, Wis 11, Cha 4"
LAYOUTS = {
    "headings with no spaces": (
        "Wrack, Mud WrackIt heaves up out of the creek.Mud Wrack CR 4Source Tides pg. 3 XP 1,200 "
        "N Large aberration Init +1; Senses scentDefenseAC 15, touch 10, flat-footed 14 (+1 Dex, "
        "+5 natural, -1 size) hp 39 (6d8+12) Fort +4, Ref +3, Will +5OffenseSpeed 10 ft. Melee "
        f"12 tentacles +7 (1d4+4), bite +2 (1d8+2)Statistics{SCORES} Base Atk +4; CMB +9; CMD 20"
    ),
    "a line for each heading": (
        "Mud Wrack; CR: 4; Large aberration\nInit: +1\n"
        "DEFENSE: AC: 15 ; TAC: 10 ; FFAC: 14 ; HD: 6d8+12; HP: 39; Saves: For: +4 , Ref: +3, "
        "Will: +5\nOFFENSE: Speed: 10 ft.; Melee: twelve tentacles +7 (1d4+4) and bite +2 (1d8+2)\n"
        "Statistics: Str: 18 ; Dex: 12 ; Con: 14 ; Int: 2 ; Wis: 11 ; Cha: 4 ; BAB: +4"
    ),
    "one line": (
        "Mud Wrack; CR 4; Large aberration; HD 6d8+12; hp 39; Init +1; Spd 10 ft.; AC 15 (-1 size, "
        "+1 Dex, +5 natural), touch 10, flat-footed 14; Base Atk +4; Grp +12; Atk +7 melee (1d4+4, "
        "tentacle); Full Atk +7 melee (1d4+4, 12 tentacles) and +2 melee (1d8+2, bite); AL N; "
        f"SV Fort +4, Ref +3, Will +5; {SCORES}"
    ),
    "a row for damage": (
        "Mud Wrack (CR 4)\nLarge Aberration\nInitiative: +1\n"
        "AC: 15 (-1 size, +1 Dex, +5 natural), touch 10, flat-footed 14\n"
        "Hit Dice: 6d8+12 (39 hp)\nFort +4, Ref +3, Will +5\nSpeed: 10 ft.\n"
        "Base Attack +4; Grapple +12\nFull Attack: 12 tentacles +7 melee and bite +2 melee\n"
        f"Damage: Bite 1d8+2, tentacle 1d4+4\nSpecial Attacks/Actions: Stench\nAbilities: {SCORES}"
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_creature(layout):
    (reading,) = read_stat_block(LAYOUTS[layout])
    wrack = reading.character
    assert (wrack.name, wrack.size, wrack.level, wrack.hp) == ("Mud Wrack", "large", 6, 39)
    assert (wrack.ac, wrack.touch_ac, wrack.flat_footed_ac, wrack.bab) == (15, 10, 14, 4)
    assert (wrack.fortitude, wrack.reflex, wrack.will) == (4, 3, 5)
    assert list(wrack.scores.values()) == [18, 12, 14, 2, 11, 4]
    assert list(map(str, wrack.weapons)) == ["12 tentacles +7 (1d4+4)", "bite +2 (1d8+2)"]
    assert_importable(wrack)


def test_a_tail_is_taken_to_grab_only_if_it_constricts():
    text = LAYOUTS["a row for damage"].replace("12 tentacles", "tail").replace("tentacle", "tail")
    for powers, grabber in (("Improved grab", "bite"), ("Improved grab, constrict", "tail")):
        (reading,) = read_stat_block(text.replace("Stench", powers))
        assert [each.name for each in reading.character.weapons if each.grab] == [grabber]

import re
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.characters.character import Character
from rules.characters.defense import standing_defense
from rules.characters.stat_block import read_stat_block
from rules.core.sizes import Size
from rules.refusal import Refusal
from rules.weapons.attacks import Volley, swings
from tests.stat_blocks import (
    PASTES,
    assert_importable,
    mutations,
    sample,
    with_each_figure_huge,
    wrapped,
)

SAMPLES = {name: sample(name) for name in ("reef_tyrant", "drowned_bosun", "wreckers")}
TYRANT, BOSUN, WRECKERS = SAMPLES.values()
FIGURES = TYRANT[TYRANT.index("Init ") :]
TYRANT_AC = "AC 27, touch 11, flat-footed 25 (+2 deflection, +1 Dex, +16 natural, –2 size)"


def one(text):
    (reading,) = read_stat_block(text)
    return reading


def figures(text):
    """Without the names, whose case follows the text's."""
    readings = read_stat_block(text)
    return [msgspec.structs.replace(each.character, name="") for each in readings]


def routines(character):
    return [(attack.routine, str(attack)) for attack in character.weapons]


def test_a_pathfinder_monster():
    tyrant = one(TYRANT).character
    assert msgspec.structs.replace(tyrant, weapons=[], spells=[]) == Character(
        id=0,
        name="Reef Tyrant",
        level=16,
        size=Size.HUGE,
        speed=15,
        swim=50,
        scores={"str": 28, "dex": 13, "con": 22, "int": 9, "wis": 14, "cha": 15},
        max_hp=184,
        hp=184,
        bab=16,
        ac=27,
        touch_ac=11,
        flat_footed_ac=25,
        regeneration=5,
        regeneration_stopped_by="fire",
        constrict="1d8+4",
        initiative=5,
        basic_defense=16,
        shield=2,
        armor=16,
        innate_dr=10,
        innate_dr_passed_by="cold iron and magic",
        resistances={"acid": 5, "lightning": 10},
        immunities=["cold"],
        proof_against=["poison"],
        spell_resistance=24,
        creature_type="magical beast",
        hit_dice=[10] * 16,
        natural_armor=16,
        deflection=2,
        fortitude=16,
        reflex=11,
        will=7,
        cmb=27,
        cmd=40,
        skills={
            "knowledge (geography)": 4,
            "knowledge (nature)": 4,
            "perception": 20,
            "stealth": -1,
        },
        pounce=True,
        evasion=True,
    )
    assert routines(tyrant) == [
        (0, "bite +23 (2d8+9/19-20 plus 1d6 acid)"),
        (0, "6 tentacles +21 (1d8+4 plus grab)"),
        (1, "2 spines +15 ranged (1d10+9/x3)"),
    ]


def test_what_is_not_used_is_named():
    assert one(TYRANT).unread == [
        "special abilities, senses, feats",
    ]


def test_a_hero_lab_export_with_class_levels():
    bosun = one(BOSUN).character
    assert (bosun.name, bosun.level, bosun.hp) == ("Drowned Bosun", 7, 61)
    assert bosun.scores == {"str": 16, "dex": 17, "int": 10, "wis": 11, "cha": 14}
    assert (bosun.armor, bosun.shield, bosun.max_dex, standing_defense(bosun)) == (8, 2, 2, 10)
    assert (bosun.innate_dr, bosun.innate_dr_passed_by) == (5, "")
    assert bosun.skills == {"intimidate": 12, "profession (sailor)": 10}
    assert [(each.routine, each.name, each.qualities) for each in bosun.weapons] == [
        (0, "+1 silver cutlass", ["magic", "silver"]),
        (1, "dagger", []),
        (2, "thrown dagger", []),
    ]


def test_an_attack_printed_without_iteratives_gains_none():
    bosun = one(BOSUN).character
    assert [bonus for _, bonus in swings(bosun.weapons[2:], 6, Volley.ALL)] == [9]


def test_two_creatures_in_one_table():
    small, chief = (each.character for each in read_stat_block(WRECKERS))
    assert (small.name, small.size, small.level, small.hp) == ("Wrecker", Size.SMALL, 1, 3)
    assert (small.armor, small.shield, small.resistances) == (2, 0, {"cold": 5})
    assert routines(small) == [(0, "2 claws +0 (1d3-1)"), (0, "bite -5 (1)")]
    assert (chief.name, chief.level, chief.hp) == ("Wrecker Chief, 3rd-Level Fighter", 9, 70)
    assert (chief.armor, chief.shield, chief.initiative, chief.cmb) == (9, 3, -1, None)
    assert (chief.innate_dr, chief.innate_dr_passed_by) == (5, "silver or magic")
    assert chief.immunities == ["acid", "lightning"]
    assert chief.resistances == {"cold": 10, "fire": 5}
    assert (small.pounce, chief.pounce, chief.weapons[0].adamantine) == (False, True, True)
    assert routines(chief) == [
        (0, "+1 adamantine gaff +14/+9 (2d6+6/x3)"),
        (1, "net +7 ranged touch (0)"),
    ]


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_paste_reads_as_the_clean_text_does(name, paste):
    clean, pasted = SAMPLES[name], PASTES[paste](SAMPLES[name])
    assert figures(pasted) == figures(clean)
    assert [(each.character.name.lower(), each.unread) for each in read_stat_block(pasted)] == [
        (each.character.name.lower(), each.unread) for each in read_stat_block(clean)
    ]


@pytest.mark.parametrize("name", SAMPLES)
def test_lines_wrapped_at_any_width(name):
    text = SAMPLES[name].replace("\t", " ")
    for width in range(40, 100):
        assert figures(wrapped(text, width)) == figures(SAMPLES[name]), width


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", " | "])
def test_a_table_that_has_lost_its_tabs(gap):
    assert read_stat_block(WRECKERS.replace("\t", gap)) == read_stat_block(WRECKERS)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_block_on_one_line(name):
    assert figures(" ".join(SAMPLES[name].split())) == figures(SAMPLES[name])


def test_blocks_one_after_another():
    texts = [TYRANT, WRECKERS, BOSUN, TYRANT, WRECKERS, WRECKERS]
    alone = [reading for text in texts for reading in read_stat_block(text)]
    assert read_stat_block("\n".join(texts)) == alone


def test_names_stacked_on_their_sizes():
    heading = "Imp\nSmall Fey\nOld Salt\nLarge Fey\n"
    readings = read_stat_block(heading + WRECKERS[WRECKERS.index("Hit Dice") :])
    assert [(each.character.name, each.character.size) for each in readings] == [
        ("Imp", Size.SMALL),
        ("Old Salt", Size.LARGE),
    ]


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Tyrant (Sea, Warm), Elder Reef Tyrant\nXP 800", "Elder Reef Tyrant"),
        ("Tyrant, Reef\nXP 800", "Tyrant, Reef"),
        ("Old Snapper\nXP 800\nAdvanced reef tyrant", "Old Snapper"),
        ("Old Snapper\nOnly one thing shows above the water: a fin.\nXP 800", "Old Snapper"),
        ("Old Snapper Male reef tyrant fighter 2", "Old Snapper"),
        ("Old Snapper,\nTerror of the Shoals", "Old Snapper, Terror of the Shoals"),
    ],
)
def test_a_name_with_no_cr_beside_it(heading, name):
    assert one(f"{heading}\nCE Huge aberration\n{FIGURES}").character.name == name


def test_flavour_text_between_the_size_and_the_figures():
    flavour = "The water boils over something vast and pale.\n" * 6
    tyrant = one(f"Reef Tyrant CR 13\nCE Huge aberration\n{flavour}{FIGURES}").character
    assert (tyrant.name, tyrant.size) == ("Reef Tyrant", Size.HUGE)


def test_a_paste_with_one_line_to_a_section():
    text = re.sub(r"\n(?=hp |Fort |Melee |Ranged |Base Atk |Skills )", " ", TYRANT)
    assert figures(text) == figures(TYRANT)


def test_hero_lab_s_dots_are_no_part_of_a_weapon():
    text = BOSUN.replace("Ranged ", "Ranged sling +9 (1d4) or\n. . ")
    assert one(text).character.weapons[-1].name == "thrown dagger"


def test_changes_to_scores_in_the_prose_are_not_another_edition():
    assert figures(f"{TYRANT}\nAs a mount it has Str +4, Dex –2.") == figures(TYRANT)


def test_lists_that_have_lost_a_comma():
    text = re.sub(r"Resist [^;\n]*", "Resist acid 5\nfire 10", TYRANT)
    text = re.sub(r"Skills .*", "Skills Swim +9 (+13 in surf)\nCraft (nets) +2\nBluff +1", text)
    tyrant = one(text).character
    assert tyrant.resistances == {"acid": 5, "fire": 10}
    assert tyrant.skills == {"swim": 9, "craft (nets)": 2, "bluff": 1}


@pytest.mark.parametrize(
    ("printed", "slip"),
    [(r"(Armor Class:.*\t)", r"\1AC "), ("Qualities", "Qualitiy"), ("Full Attack", "FullAttack")],
)
def test_a_table_s_misprints(printed, slip):
    text, slips = re.subn(printed, slip, WRECKERS)
    assert slips == 1
    assert read_stat_block(text) == read_stat_block(WRECKERS)


@pytest.mark.parametrize(
    ("printed", "passed_by", "phrase"),
    [
        ("10/silver, wood, and good", "silver and wood and good", "no weapon counts as wood"),
        ("5/good, 10/magic", "magic", "a second DR: 5/good"),
    ],
)
def test_dr_that_is_not_simple(printed, passed_by, phrase):
    reading = one(TYRANT.replace("10/cold iron and magic", printed))
    assert (reading.character.innate_dr, reading.character.innate_dr_passed_by) == (10, passed_by)
    assert any(phrase in each for each in reading.unread)


def test_a_row_that_cannot_be_parted_is_named_and_left_out():
    text = WRECKERS.replace("5\tDamage", "5 damage")
    for reading in read_stat_block(text):
        assert reading.character.innate_dr == 0
        assert reading.unread[0].startswith("Special Qualities: its columns run together")


@pytest.mark.parametrize(
    ("line", "armor", "shield", "phrase"),
    [
        (TYRANT_AC.replace("27", "29"), 16, 2, "AC 29: its items add up to 27"),
        ("AC 27, touch 11", 16, 2, "not itemised"),
        ("AC 27", 18, 0, "not itemised"),
        ("AC 29 (+3 Dex, +18 natural, –2 size)", 18, 0, "+3 for Dex: used +1"),
        ("AC 28 (+1 Dex, +18 natural, –1 size)", 18, 0, "-1 for size: used -2"),
        ("AC 9 (+1 Dex, –2 size; +4 dodge vs. giants)", 0, 0, "+4 dodge vs. giants"),
    ],
)
def test_a_doubtful_ac_is_told(line, armor, shield, phrase):
    reading = one(TYRANT.replace(TYRANT_AC, line))
    assert (reading.character.armor, reading.character.shield) == (armor, shield)
    assert any(phrase in each for each in reading.unread)


@pytest.mark.parametrize(
    ("printed", "slip"),
    [
        ("Melee bite", "Meleebite"),
        ("Ranged 2 spines", "Ranged2spines"),
        ("acid), 6", "acid) 6"),
        ("acid), 6", "acid)6"),
        ("acid), 6", "acid) and6"),
        ("bite +23 (", "bite+23melee("),
        ("20 plus 1d6 acid", "20plus1d6acid"),
        ("4 plus grab", "4plusgrab"),
        ("grab)\nRanged", "grab) Ranged"),
        ("ft.\nMelee", "ft.Melee"),
        ("3)\nSpace", "3) Space"),
        ("evasion; DR 10", "evasionDR10"),
        ("cold iron", "coldiron"),
        ("magic; Immune cold", "magic Immunecold"),
        ("poison; Resist acid 5, electricity 10; SR", "poison Resistacid5 electricity 10 SR"),
        ("(fire)\nFort", "(fire) Fort"),
        ("+7\nDefensive", "+7 Defensive"),
        ("Defensive Abilities", "DefensiveAbilities"),
        ("CMB +27", "CMB27"),
    ],
)
def test_a_lost_space_comma_or_line_end_changes_nothing(printed, slip):
    assert printed in TYRANT
    assert one(TYRANT.replace(printed, slip)) == one(TYRANT)


def test_a_defense_named_in_brackets_or_in_another_section_is_not_the_creature_s():
    text = BOSUN.replace("undead traits", "fear (allies gain SR 11)")
    reading = one(text.replace("sneak attack +1d6", "rage with DR 9/magic"))
    assert reading.character.innate_dr == 5
    assert not any(each.startswith("SR") for each in reading.unread)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        (TYRANT.replace("grab)\n", "grab)\ntail sweep (see below)\n"), "tail sweep (see below)"),
        (TYRANT.replace("acid), 6", "acid, 6"), "6 tentacles +21"),
        (TYRANT.replace("/×3)", "/×3/×4)"), "spines: x4"),
        (WRECKERS.replace("melee (1d3–1)\t", "melee (1d3–1) or dart +2 (1d3)\t"), "dart +2"),
    ],
    ids=["no bonus", "open bracket", "second critical", "not in the full attack"],
)
def test_any_part_of_an_attack_line_that_is_not_read_is_named(text, phrase):
    assert phrase in "; ".join(read_stat_block(text)[0].unread)


@pytest.mark.parametrize(("printed", "read"), [(1000, 1000), (1001, 1), (-10001, 1)])
def test_an_absurd_figure_is_named_and_not_used(printed, read):
    reading = one(TYRANT.replace("Init +5", f"Init {printed:+}"))
    assert reading.character.initiative == read
    assert (f"initiative {printed} is beyond 1,000: used 1" in reading.unread) == (read != printed)


@pytest.mark.parametrize("name", SAMPLES)
def test_no_figure_makes_a_game_that_cannot_be_imported(name):
    for text in with_each_figure_huge(SAMPLES[name]):
        with suppress(Refusal):
            for reading in read_stat_block(text):
                assert_importable(reading.character)


def test_a_name_that_cannot_be_seen_is_no_name():
    assert one(TYRANT.replace("Reef Tyrant CR", "\u3164 CR")).character.name == "Creature"


def test_every_default_is_told():
    reading = one("AC 10\nhp 4")
    told = " ".join(reading.unread)
    assert reading.character.name == "Creature"
    for what in ("name", "size", "Con", "base attack", "hit dice", "speed", "Will", "attack found"):
        assert what in told


def test_a_swarm_has_no_attack_roll():
    reading = one(re.sub(r"Melee bite.*\nRanged.*", "Melee swarm (2d6 plus poison)", TYRANT))
    (swarm,) = reading.character.weapons
    assert (str(swarm), swarm.automatic, reading.character.swarm) == ("swarm (2d6)", True, True)
    assert "swarm: poison" in reading.unread


def test_long_lists_and_names_are_cut_to_fit():
    skills = ", ".join(f"Craft ({a}{b}) +1" for a in "abcdefgh" for b in "abcdefgh")
    text = TYRANT.replace("Skills ", f"Skills {skills}, ")
    text = text.replace("Melee bite", f"Melee {'oar +1 (1d4) or ' * 12}bite")
    reading = one(text.replace("Tyrant CR", "Tyrant of the Nine Drowned Kingdoms Below CR"))
    assert reading.character.name == "Reef Tyrant of the Nine Drowned"
    assert (len(reading.character.skills), len(reading.character.weapons)) == (60, 12)
    assert "attacks after the first 12: bite, tentacles, spines" in reading.unread


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hp or AC"),
        ("A large and angry crab.", "no hp or AC"),
        (TYRANT.replace(TYRANT_AC, ""), "no AC for Reef Tyrant"),
        (TYRANT.replace("hp 184", ""), "no hp for Reef Tyrant"),
        (TYRANT.replace("hp 184", "hp 0"), "no hp for"),
        (TYRANT.replace("hp 184", "hp 18400000"), "no hp for"),
        (BOSUN + TYRANT.replace("hp 184", ""), "no hp for Reef Tyrant"),
        (re.sub(r" \(\d+ hp\)", "", WRECKERS), "no hp for"),
        ("Str +4, Dex +1, Con +3\nAC 18; Fort +9\nHP 30", "another edition"),
        ("Age\tSize\tHit Dice (hp)\nHatchling\tT\t2d12 (13)", "tables by age"),
        (sample("salt_barge"), "a vehicle's stat block, not a creature's: use /vehicle import"),
        (sample("salt_barge") + TYRANT, "use /vehicle import"),
        (BOSUN * 21, "20 creatures"),
        (WRECKERS * 11, "20 creatures"),
        (TYRANT.ljust(50_001), "50,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_stat_block(text)


def test_the_limits_themselves_are_allowed():
    assert len(read_stat_block((BOSUN * 20).ljust(50_000))) == 20


@settings(max_examples=300)
@given(st.text() | mutations(*SAMPLES.values()))
def test_any_text_gives_characters_that_can_be_stored_or_a_refusal(text):
    try:
        readings = read_stat_block(text)
    except Refusal:
        return
    assert readings
    for character in (each.character for each in readings):
        assert_importable(character)

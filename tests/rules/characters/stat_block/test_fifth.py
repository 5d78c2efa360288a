import re

import pytest
from hypothesis import given, settings

from rules.characters.figures import Ability, CreatureType
from rules.characters.stat_block import read_stat_block
from rules.refusal import Refusal
from rules.weapons.attacks import Rider
from tests.stat_blocks import (
    PASTES,
    assert_importable,
    mutations,
    sample,
    with_each_figure_huge,
    wrapped,
)

CAPTAIN, HAND = sample("wrack_captain"), sample("wrack_hand")
FIGURES = HAND.partition("Traits")[0]
ARMS = """
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (1d10 + 2) Piercing damage.
Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage.
Spit. Ranged Attack Roll: +3, range 30 ft. Hit: 3 (1d6) Acid damage.
"""


def read(text):
    (reading,) = read_stat_block(text)
    return reading


def with_actions(text):
    return read(f"{FIGURES}Actions\n{text}")


def routines(character):
    numbers = dict.fromkeys(each.routine for each in character.weapons)
    made = ([e for e in character.weapons if e.routine == n] for n in numbers)
    return [" + ".join(f"{e.count} {e.singular}" for e in routine) for routine in made]


def test_the_2014_layout():
    reading = read(CAPTAIN)
    it = reading.character
    assert (it.name, it.ac, it.hp, it.level, it.bab) == ("Wrack Captain", 16, 45, 7, 2)
    assert (it.speed, it.swim, it.creature_type) == (30, 20, CreatureType.HUMANOID)
    assert list(it.scores.values()) == [16, 14, 15, 10, 8, 13]
    assert it.saves == {Ability.STRENGTH: 5, Ability.WISDOM: 1}
    assert it.skills == {"athletics": 5, "sleight of hand": 4}
    assert {(e.response, e.to, e.unless) for e in it.damage_traits} == {
        ("vulnerable", "radiant", ""),
        ("resistant", "cold", ""),
        *(("resistant", e, "magic or silver") for e in ("bludgeoning", "piercing", "slashing")),
        ("immune", "poison", ""),
    }
    assert it.condition_immunities == ["frightened", "poisoned"]
    assert it.magic_resistance
    sabres, gaff, darts = it.weapons
    assert (str(sabres), sabres.qualities) == ("2 sabres +5 (1d8+3 plus 1d4 cold)", ["slashing"])
    assert (gaff.routine, gaff.grab, gaff.escape_dc) == (sabres.routine, True, 13)
    assert (darts.count, darts.ranged) == (2, True)
    assert darts.riders == [Rider(save="constitution", dc=12, damage="2d6 poison", halves=True)]
    (reek,) = it.spells
    assert (reek.condition, reek.rounds, reek.shaken_off) == ("poisoned", 10, True)
    assert (reek.dc, reek.recharge, reek.radius, reek.from_caster) == (12, 5, 10, "cone")
    assert reading.unread == ["other speeds: climb 15", "traits: sea legs", "reactions: duck"]
    assert reading.rules == "5e"


def test_the_2024_layout():
    reading = read(HAND)
    it = reading.character
    assert (it.name, it.ac, it.hp, it.initiative) == ("Wrack Hand", 12, 11, 3)
    assert list(it.scores.values()) == [12, 13, 12, 9, 10, 8]
    assert it.saves == {Ability.DEXTERITY: 3}
    assert ([e.to for e in it.damage_traits], it.condition_immunities) == (
        ["thunder"],
        ["deafened"],
    )
    assert [(e.ranged, e.qualities) for e in it.weapons] == [
        (e, ["piercing"]) for e in (False, True)
    ]
    (pot,) = it.spells
    assert (pot.amount, pot.save, pot.a_save) == ("2d4 fire", "dexterity", "halves")
    assert (pot.uses, pot.radius, it.pack_tactics, reading.unread) == (1, 5, True, [])


def as_markdown(text):
    text = re.sub(r"(?m)^(Armor Class|Hit Points|Speed|AC|HP|Skills|Senses)", r"- **\1**", text)
    text = re.sub(r"(?m)^(Actions|Traits|Reactions|Wrack \w+)$", r"### \1", text)
    text = re.sub(r"(?m)^(\w+\.) ((?:Melee|Ranged)[\w ]+:)", r"***\1*** *\2*", text)
    text = text.replace("STR DEX CON INT WIS CHA", "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|")
    return "___\n" + re.sub(r"(?m)^", "> ", re.sub(r"\) (?=\d+ \()", ")|", text))


WAYS = {
    **PASTES,
    "markdown": as_markdown,
    "narrow column": lambda text: wrapped(text, 42),
    "the spaces of a pdf": lambda text: text.replace(" ", "\t\r \u00a0"),
    "split words": lambda text: text.replace("damage", "dam age").replace("Points", "Po ints"),
    "a page break": lambda text: text.replace("Speed", "System Reference Document 5.1\n301\nSpeed"),
    "one line": lambda text: " ".join(text.replace("-\n", "").split()),
    "colons": lambda text: re.sub(
        r"(?m)^(Armor Class|Hit Points|AC|HP|Speed|Skills)", r"\1:", text
    ),
    "a line to a cell": lambda text: re.sub(r"(?<=\d\)) (?=\d+ \()| (?=[A-Z]{3}\b)", "\n", text),
    "flavour below": lambda text: f"{text}\nDescription\nThese haunt the reef, and fear the tide.",
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("text", [CAPTAIN, HAND], ids=["2014", "2024"])
def test_it_reads_the_same_however_it_was_copied(text, way):
    assert read(WAYS[way](text)).character == read(text).character


@pytest.mark.parametrize(
    "table",
    [
        "STR\n12 (+1)\nDEX\n13 (+1)\nCON\n12 (+1)\nINT\n9 (-1)\nWIS\n10 (+0)\nCHA\n8 (-1)"
        "\nSaves Dex +3",
        "|Ability|Score|Mod|Save|\n|Str|12|+1|+1|\n|Int|9|-1|-1|\n|Dex|13|+1|+3|\n|Wis|10|+0|+0|\n"
        "|Con|12|+1|+1|\n|Cha|8|-1|-1|",
        "| |STR|DEX|CON|INT|WIS|CHA|\n|Score|12|13|12|9|10|8|\n|Mod|+1|+1|+1|-1|+0|-1|\n"
        "|Save|+1|+3|+1|-1|+0|-1|",
        "Str 12, Dex 13, Con 12, Int 9, Wis 10, Cha 8\nSaving Throws Dexterity +3",
    ],
)
def test_scores_in_other_tables(table):
    assert read(re.sub(r"(?s)MOD SAVE.*(?=\nImm)", table, HAND)).character == read(HAND).character


def test_several_follow_one_another():
    both = read_stat_block(f"{CAPTAIN}\nWreckers\n{HAND}")
    assert both == [read(CAPTAIN), read(HAND)]


@pytest.mark.parametrize(
    ("said", "made"),
    [
        ("makes two Claw attacks and one Bite attack", ["2 claw + 1 bite", "1 spit"]),
        (
            "makes three attacks: one with its bite and two with its claws",
            ["1 bite + 2 claw", "1 spit"],
        ),
        (
            "makes two attacks, using Claw or Spit in any combination",
            ["2 claw", "1 bite", "2 spit"],
        ),
        ("makes two melee attacks", ["2 bite", "2 claw", "1 spit"]),
        ("makes two Bite attacks, or it makes three Spit attacks", ["2 bite", "1 claw", "3 spit"]),
        ("makes two claw attacks or uses its Spit twice", ["2 claw", "1 bite", "2 spit"]),
        ("makes three attacks, only one of which can be a bite", ["1 bite + 2 claw", "1 spit"]),
        ("makes two Claw attacks and uses Phantom Claw", ["2 claw", "1 bite", "1 spit"]),
        ("makes two Claw attacks. It can replace one with a Bite", ["2 claw", "1 bite", "1 spit"]),
        ("does as it likes", ["1 bite", "1 claw", "1 spit"]),
    ],
)
def test_multiattack(said, made):
    reading = with_actions(f"Multiattack. The hand {said}.{ARMS}")
    assert routines(reading.character) == made
    assert bool(reading.unread) == any(e in said for e in ("only", "Phantom", "replace", "likes"))


@pytest.mark.parametrize(
    ("more", "rider", "named"),
    [
        (", or 6 (1d8 + 2) slashing damage if used with two hands", None, False),
        (", plus 2 (1d4) Slashing damage if the attack roll had Advantage", None, True),
        (
            ". If the target is a creature, it must succeed on a DC 11 Strength saving throw or be "
            "knocked prone",
            Rider(save="strength", dc=11, condition="prone"),
            False,
        ),
        (
            ", and the target has the Blinded condition until the end of the hand's next turn",
            Rider(condition="blinded", rounds=1),
            False,
        ),
        (
            ". Wisdom Saving Throw: DC 9. Failure: 3 (1d6) Psychic damage",
            Rider(save="wisdom", dc=9, damage="1d6 psychic"),
            False,
        ),
        (". If the hand ran 20 feet first, the target has the Prone condition", None, True),
        (". The target must succeed on a DC 11 Wisdom saving throw or be cursed", None, True),
    ],
)
def test_what_follows_a_hit_is_played_or_named(more, rider, named):
    hit = (
        f"Oar. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) slashing damage{more}."
    )
    reading = with_actions(hit)
    (oar,) = reading.character.weapons
    assert (str(oar).startswith("oar +4 (1d6+2"), oar.extras) == (True, [])
    assert oar.riders == [rider] * bool(rider)
    assert bool(reading.unread) == named


def test_an_action_for_some_victims_only_is_left_to_the_gm():
    gulp = "Gulp. Strength Saving Throw: DC 12, one creature Grappled by it. Failure: 7 Acid damage"
    reading = with_actions(ARMS + gulp)
    assert (reading.character.spells, reading.unread) == ([], ["actions: gulp"])


def test_a_defense_with_an_unknown_proviso_is_named_and_not_applied():
    reading = read(HAND.replace("Thunder; Deafened", "fire, piercing from weapons made of bone"))
    assert [each.to for each in reading.character.damage_traits] == ["fire"]
    assert "made of bone" in reading.unread[0]


@pytest.mark.parametrize(("rating", "bonus"), [("1/8", 2), ("4", 2), ("5", 3), ("17", 6)])
def test_proficiency_follows_the_challenge(rating, bonus):
    assert read(CAPTAIN.replace("Challenge 3", f"Challenge {rating}")).character.bab == bonus


@pytest.mark.parametrize(("line", "lacked"), [("AC 12 Init.*", "no AC"), ("HP 11.*", "no hp")])
def test_a_block_with_no_ac_or_hp_is_refused(line, lacked):
    with pytest.raises(Refusal, match=lacked):
        read(re.sub(line, "", HAND))


def read_or_refuse(text):
    try:
        readings = read_stat_block(text)
    except Refusal:
        return
    for each in readings:
        assert_importable(each.character)


def test_huge_figures_are_stored_soundly_or_refused():
    for text in with_each_figure_huge(HAND):
        read_or_refuse(text)


@settings(max_examples=60, deadline=None)
@given(mutations(CAPTAIN, HAND))
def test_a_mangled_block_is_stored_soundly_or_refused(text):
    read_or_refuse(text)

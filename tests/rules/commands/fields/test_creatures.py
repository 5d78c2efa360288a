from operator import attrgetter

import pytest

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.fields.creatures import FIELDS
from rules.commands.general import edit
from rules.commands.table import Caller
from rules.refusal import Refusal
from tests.table import Tabletop

MIRA = Caller(2, gm=False)
BONUSES = ("bab", "shield", "fortitude", "reflex", "will", "initiative", "cmb", "cmd")
SCORES = ("str", "dex", "con", "int", "wis", "cha")
NUMBERS = {
    "hp": (attrgetter("hp"), -10, 100_000),
    "max hp": (attrgetter("max_hp"), 1, 100_000),
    "level": (attrgetter("level"), 1, 100),
    "armor": (attrgetter("armor"), 0, 100),
    "natural armor": (attrgetter("natural_armor"), 0, 100),
    "spell resistance": (attrgetter("spell_resistance"), 0, 100),
    "sr": (attrgetter("spell_resistance"), 0, 100),
    "innate dr": (attrgetter("innate_dr"), 0, 100),
    "temp hp": (attrgetter("temp_hp"), 0, 100_000),
    "nonlethal": (attrgetter("nonlethal"), 0, 100_000),
    "fast healing": (attrgetter("fast_healing"), 0, 1_000),
    "ac": (attrgetter("ac"), -20, 200),
    "touch ac": (attrgetter("touch_ac"), -20, 200),
    "flat-footed ac": (attrgetter("flat_footed_ac"), -20, 200),
    "speed": (attrgetter("speed"), 0, 1_000),
    "swim speed": (attrgetter("swim"), 0, 1_000),
    "defense": (attrgetter("basic_defense"), -100, 200),
    "max dex": (attrgetter("max_dex"), -100, 200),
    **{name: (attrgetter(name), -100, 200) for name in BONUSES},
    **{name: (lambda each, name=name: each.scores.get(name, 0), 0, 100) for name in SCORES},
}
WORDS = {
    "size": ("HUGE", attrgetter("size"), "huge", "vast"),
    "pounce": ("yes", attrgetter("pounce"), True, "maybe"),
    "incorporeal": ("yes", attrgetter("incorporeal"), True, "half"),
    "uncanny dodge": ("yes", attrgetter("uncanny_dodge"), True, "odd"),
    "negative energy affinity": ("yes", attrgetter("negative_affinity"), True, "dark"),
    "type": ("Undead", attrgetter("creature_type"), "undead", "pirate"),
    "immunities": (
        "Fire, Stunning and mind affecting effects; crit",
        attrgetter("immunities", "proof_against"),
        (["fire"], ["stun", "mind-affecting", "critical hits"]),
        "taxes",
    ),
    "swarm": ("yes", attrgetter("swarm"), True, "bees"),
    "capsize": ("yes", attrgetter("capsizes"), True, "often"),
    "constrict": ("1D8 + 4", attrgetter("constrict"), "1d8+4", "hard"),
    "ability damage": (
        "Str 3, dexterity: 2",
        attrgetter("ability_damage"),
        {"str": 3, "dex": 2},
        "luck 2",
    ),
    "vulnerabilities": ("Fire and cold", attrgetter("vulnerabilities"), ["fire", "cold"], "wood"),
    "regeneration": (
        "5 (Acid or electricity)",
        attrgetter("regeneration", "regeneration_stopped_by"),
        (5, "acid or lightning"),
        "lots",
    ),
    "spells": (
        "Bless 2/day; cure wounds x3, sneak attack 2d6",
        lambda c: [(each.name, each.uses, each.amount) for each in c.spells],
        [("bless", 2, None), ("cure wounds", 3, None), ("sneak attack", None, "2d6")],
        "wish",
    ),
    "proficiency": ("+4", attrgetter("bab"), 4, "lots"),
    "saves": ("Dex +5, wisdom: 2", attrgetter("reflex", "will"), (5, 2), "luck +2"),
    "magic resistance": ("yes", attrgetter("magic_resistance"), True, "2"),
    "pack tactics": ("yes", attrgetter("pack_tactics"), True, "2"),
    "condition immunities": ("Prone", attrgetter("condition_immunities"), ["prone"], "taxes"),
    **{
        f"damage {field}": (
            "Fire and non-magical slashing",
            lambda c: [(each.response, str(each)) for each in c.damage_traits],
            [(response, "fire"), (response, "slashing unless magic")],
            "slashing unless asked",
        )
        for field, response in (
            ("resistances", "resistant"),
            ("vulnerabilities", "vulnerable"),
            ("immunities", "immune"),
        )
    },
    "evasion": ("On", attrgetter("evasion"), True, "2"),
    "skills": ("Sailing: 8; heal −1", attrgetter("skills"), {"sailing": 8, "heal": -1}, "heal 201"),
    "weapons": ("axe +3 (1d8/×3)", lambda c: str(*c.weapons), "axe +3 (1d8/x3)", "+++"),
    "resistances": (
        "Fire 10, electricity immune",
        attrgetter("resistances", "immunities"),
        ({"fire": 10}, ["lightning"]),
        "fire 201",
    ),
}


@pytest.fixture
def table():
    table = Tabletop()
    table.do(add_character, "Mira", Sheet(hp=40), NewcomerOptions(), None, by=MIRA)
    return table


def test_every_field_is_covered_here():
    assert {*NUMBERS, *WORDS} == set(FIELDS)


@pytest.mark.parametrize("field", NUMBERS)
def test_a_number_keeps_its_bounds(table, field):
    read, least, most = NUMBERS[field]
    for value in (least, most):
        table.do(edit, "Mira", field, str(value).replace("-", "=-"), by=MIRA)
        assert read(table["Mira"]) == value
    for value in (least - 1, most + 1, "1.5", "lots"):
        with pytest.raises(Refusal, match="whole number"):
            table.do(edit, "Mira", field, str(value).replace("-", "=-"), by=MIRA)


@pytest.mark.parametrize("field", WORDS)
def test_a_worded_field_reads_what_people_type(table, field):
    typed, read, stored, bad = WORDS[field]
    table.do(edit, "Mira", field, typed, by=MIRA)
    assert read(table["Mira"]) == stored
    with pytest.raises(Refusal):
        table.do(edit, "Mira", field, bad, by=MIRA)


@pytest.mark.parametrize("field", ["cmb", "cmd", "max dex"])
def test_a_printed_figure_can_be_taken_away(table, field):
    table.do(edit, "Mira", field, "5")
    table.do(edit, "Mira", field, "none")
    assert NUMBERS[field][0](table["Mira"]) is None


def test_innate_dr_names_what_passes_it(table):
    table.do(edit, "Mira", "innate dr", "10/Cold Iron or good")
    assert table["Mira"].innate_dr_passed_by == "cold iron or good"


@pytest.mark.parametrize(("hp", "total", "after"), [(40, 50, 50), (30, 50, 30), (30, 20, 20)])
def test_a_new_total_leaves_the_unharmed_unharmed(table, hp, total, after):
    table.do(edit, "Mira", "hp", str(hp))
    table.do(edit, "Mira", "max hp", str(total))
    assert table["Mira"].hp == after


def test_nobody_edits_another_players_character(table):
    with pytest.raises(Refusal, match="not yours"):
        table.do(edit, "Mira", "hp", "1", by=Caller(3, gm=False))

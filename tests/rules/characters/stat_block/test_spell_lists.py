import re

import pytest

from rules.characters.spells import MOST_SPELLS, Use
from rules.characters.stat_block import read_stat_block
from tests.stat_blocks import sample, wrapped

WIZARD, CLERIC = sample("yselde_marr"), sample("mother_tarn")


def spells(text):
    return {each.name: each for each in read_stat_block(text)[0].character.spells}


def with_lists(printed):
    return re.sub(r"(?s)Arcane School.*Necromancy", printed, WIZARD)


def test_prepared_spells_come_with_their_uses_dcs_and_caster_level():
    read = spells(WIZARD)
    assert {name: (e.level, e.uses, e.dc) for name, e in read.items()} == {
        "force missile": (None, 7, None),
        "dimension door": (4, 1, None),
        "ice storm": (4, 1, None),
        "haste": (3, 1, None),
        "lightning bolt": (3, 2, 17),
        "acid arrow": (2, 1, None),
        "glitterdust": (2, 1, 16),
        "scorching ray": (2, 2, None),
        "color spray": (1, 1, 15),
        "mage armor": (1, 1, None),
        "magic missile": (1, 3, None),
        "acid splash": (0, None, None),
        "light": (0, None, None),
    }
    assert {(each.caster_level, each.concentration) for each in read.values()} == {(7, 11)}
    assert [n for n, e in read.items() if e.use is Use.ANNOUNCED] == ["dimension door", "light"]
    assert read["force missile"].amount == "1d4+3"


@pytest.mark.parametrize("text", [WIZARD, CLERIC], ids=["wizard", "cleric"])
@pytest.mark.parametrize(
    "copied",
    [
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", "\r\n").replace("—", " – "),
        lambda text: text.replace("—", "--").replace("[D]", "D"),
        lambda text: " ".join(text.split()),
        lambda text: wrapped(text, 38),
        str.upper,
        str.lower,
    ],
)
def test_a_list_reads_the_same_however_it_was_copied(text, copied):
    assert spells(copied(text)) == spells(text)


def test_a_cleric_has_both_channels_and_the_cures_that_she_can_swap_for():
    read = spells(CLERIC)
    heal, harm = read["channel positive energy"], read["channel positive energy to harm"]
    assert (heal.amount, heal.uses, heal.spares, harm.dc, harm.slots) == (
        "3d6",
        5,
        2,
        15,
        heal.slots,
    )
    assert {name: e.uses for name, e in read.items() if e.spontaneous} == {
        "cure light wounds": 1,
        "cure moderate wounds": 0,
        "cure serious wounds": 0,
    }
    assert (read["bless"].swappable, read["obscuring mist"].swappable) == (True, False)
    assert not any("channel" in each for each in read_stat_block(CLERIC)[0].unread)


def test_spells_known_share_their_levels_slots_and_a_missing_dc_is_worked_out():
    read = spells(
        with_lists(
            "Sorcerer Spells Known (CL 4th; concentration +7)\n"
            "2nd (4/day)—invisibility, greater\n"
            "1st (7/day)—burning hands (DC 14), ear-piercing screamUM (DC 14), sleep\n"
            "Bloodline aquatic"
        )
    )
    assert {name: (e.slots, e.uses, e.dc) for name, e in read.items()} == {
        "greater invisibility": ("sorcerer", 4, None),
        "burning hands": ("sorcerer", 7, 14),
        "ear-piercing scream": ("sorcerer", 7, 14),
        "sleep": ("sorcerer", 7, 14),
    }


def test_a_monsters_spell_like_abilities():
    read = spells(
        with_lists(
            "Spell-Like Abilities (CL 9th)\nConstant—mage armor\n"
            "At will—greater teleport (self plus 50 lbs. of objects only), blur (self only)\n"
            "3/day—fireball (DC 16)\n1/day—summon (level 3, 1 imp 35%)\n"
            "Spells Prepared (CL 5th)\n3rd—fireball (DC 15)"
        )
    )
    assert {name: (e.uses, e.caster_level, e.note) for name, e in read.items()} == {
        "mage armor": (None, 9, "constant"),
        "greater teleport": (None, 9, "self plus 50 lbs. of objects only"),
        "blur": (None, 9, ""),
        "fireball": (3, 9, ""),
        "summon": (1, 9, "level 3, 1 imp 35%"),
        "fireball (3rd)": (1, 5, ""),
    }
    assert read["blur"].personal


def test_the_srds_paragraphs():
    text = sample("drowned_bosun") + (
        "\nSpell-Like Abilities: At will—darkness; 3/day—cause fear (DC 12). Caster level 6th.\n"
        "The save DCs are Charisma-based.\n\n"
        "Typical Sorcerer Spells Known (6/5; save DC 12 + spell level): 0—daze; 1st—sleep, shield."
    )
    read = {name: (e.uses, e.dc, e.caster_level) for name, e in spells(text).items()}
    del read["sneak attack"]
    assert read == {
        "darkness": (None, None, 6),
        "cause fear": (3, 12, 6),
        "daze": (6, 12, None),
        "sleep": (5, 13, None),
        "shield": (5, None, None),
    }


def test_what_does_not_fit_or_cannot_be_read_is_named():
    many = ", ".join(f"spell {a}{b}" for a in "abcdefghijk" for b in "abcdefghij")
    (reading,) = read_stat_block(with_lists(f"Spells Prepared (CL 5th)\n1st—{many}"))
    assert len(reading.character.spells) == MOST_SPELLS
    assert "10 spells past the first 100" in reading.unread
    (reading,) = read_stat_block(with_lists("Spells Prepared (CL 5th)\nwhatever she likes"))
    assert "spells: no list by level or by uses a day" in reading.unread


def test_the_unchained_sneak_attack():
    assert spells(sample("nettle"))["sneak attack"].amount == "3d6"

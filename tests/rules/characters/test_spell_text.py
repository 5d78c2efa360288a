import pytest

from rules.characters.spell_text import is_an_attack, read_spell
from rules.characters.spells import Spell
from rules.refusal import Refusal

BLAST = {"dc": 15, "save": "dexterity", "amount": "28 fire"}
HOLD = {"dc": 14, "save": "wisdom", "condition": "paralyzed"}


@pytest.mark.parametrize(
    ("typed", "figures"),
    [
        ("DC 15 dex, 28 fire, half on a save", BLAST),
        ("28 fire damage, Dex save DC 15 for half", BLAST),
        ("dex 15: 28 fire", BLAST),
        (
            "DC15 Dexterity saving throw or take 28 fire, no damage on a save",
            BLAST | {"a_save": "negates"},
        ),
        ("DC 15 dex, 28 fire, 20 ft radius", BLAST | {"radius": 20}),
        ("DC 15 dex, 28 fire and knocked prone", BLAST | {"condition": "prone"}),
        ("DC 14 wis or paralyzed for 1 minute", HOLD | {"rounds": 10}),
        ("DC 14 wis, paralysed", HOLD),
        ("DC 14 wis", HOLD | {"condition": "hex"}),
        ("heals 9", {"heals": True, "amount": "9"}),
        ("9 healing", {"heals": True, "amount": "9"}),
        ("11 force", {"amount": "11 force"}),
        ("11 holy", {"amount": "11"}),
    ],
)
def test_a_spell_as_people_type_it(typed, figures):
    assert not is_an_attack(typed)
    assert read_spell(typed, "hex", "5e")[0] == Spell(name="hex", **figures)


def test_a_spell_with_attack_rolls_is_an_attack():
    assert is_an_attack("19 for 12 fire, 8")


@pytest.mark.parametrize("typed", ["dex save, 28 fire", "15 28", "upcast to 3"])
def test_what_cannot_be_read_is_refused(typed):
    with pytest.raises(Refusal):
        read_spell(typed, "", "5e")

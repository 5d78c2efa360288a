import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.blows import Energy
from rules.dice import parse
from rules.refusal import Refusal
from rules.weapons.attack_text import read_weapons
from rules.weapons.attacks import Attack
from rules.weapons.damage_text import read_amount, read_damage, read_energy, set_damage

FLAMING = [("1d8+3", None), ("1d6", "fire")]
EITHER_WAY = [
    ("1d8+3 + 1d6 fire", FLAMING, None),
    ("1d8+3 plus 1d6 fire", FLAMING, None),
    ("\ufeff1D8 + 3, +d6 Fire damage", FLAMING, None),
    ("1d8+3 slashing+1d6 fire", FLAMING, None),
    ("1d8+3[slashing] + 1d6[fire]", FLAMING, None),
    ("1d8+3/19–20/×3 plus 1d6 fire", FLAMING, (19, 3)),
    ("1d8+3 + 1d6+1 fire", [("1d8+3", None), ("1d6+1", "fire")], None),
    ("1d6 fire + 2 cold", [("1d6", "fire"), ("2", "cold")], None),
    ("(2d6+1d4) fire", [("(2d6+1d4)", "fire")], None),
    ("1d8+2/x3", [("1d8+2", None)], (20, 3)),
    ("1d6 18-20x3", [("1d6", None)], (18, 3)),
    ("1d8+3/19-20 fire damage", [("1d8+3", "fire")], (19, 2)),
    ("1d6/x2", [("1d6", None)], (20, 2)),
    ("2d6 shock", [("2d6", "lightning")], None),
    ("2d6, cold", [("2d6", "cold")], None),
    ("2d6*2 (acid)", [("2d6x2", "acid")], None),
    ("2d6r2+4", [("2d6r2+4", None)], None),
]


@pytest.mark.parametrize(
    ("typed", "parts", "critical"),
    [
        *EITHER_WAY,
        ("2d6x2", [("2d6x2", None)], None),
        ("6d6/2 fire", [("6d6/2", "fire")], None),
        ("-5", [("-5", None)], None),
    ],
)
def test_typed_damage(typed, parts, critical):
    damage = read_damage(typed)
    assert [(str(part.dice), part.energy) for part in damage.parts] == parts
    assert damage.critical == critical


@pytest.mark.parametrize("typed", [typed for typed, _, _ in EITHER_WAY])
def test_damage_alone_reads_as_it_does_in_an_attack(typed):
    oar = Attack(name="oar", bonuses=[4], damage="0")
    set_damage(oar, read_damage(typed))
    assert read_weapons(f"oar +4 ({typed})") == [oar]


def test_new_damage_replaces_the_extras_and_keeps_the_critical():
    (sword,) = read_weapons("sword +4 (1d8/19-20 plus 1d6 fire)")
    set_damage(sword, read_damage("2d6 cold"))
    assert str(sword) == "sword +4 (2d6 cold/19-20)"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "as damage"),
        ("fire", "“fire”"),
        ("2d6 holy", "“holy”"),
        ("1d6 plus trip", "“trip”"),
        ("1d4 levels", "“1d4 levels”"),
        ("1,500", "“,500”"),
        ("2d6 fire cold", "“fire cold”"),
        ("2d6 adv", "“adv”"),
        ("6 2d6", "“2d6”"),
        ("1d0", "sides"),
        ("1d8+3/19-21", "critical"),
        ("1d8+3/19-20 or 1d6", "“or 1d6”"),
        ("1d8/x11", "critical"),
        ("1d8/x3/x4", "“x4”"),
        ("1d8" + " plus 1 fire" * 7, "7 parts"),
        ("1" + "+1" * 100, "200 characters"),
    ],
)
def test_what_cannot_be_used_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_damage(typed)


def test_an_amount_has_no_critical():
    assert read_amount("1d8 plus 2 fire") == read_damage("1d8 plus 2 fire").parts
    with pytest.raises(Refusal, match="only a weapon"):
        read_amount("1d8/x3")


@pytest.mark.parametrize("typed", ["Lightning", " electricity", "SHOCK", "elec", "light"])
def test_an_energy_by_any_of_its_names(typed):
    assert read_energy(typed) is Energy.LIGHTNING


def test_an_unknown_energy_is_refused_with_the_choices():
    with pytest.raises(Refusal, match="acid, cold, fire, force, lightning, sonic, positive"):
        read_energy("holy")


BITS = [*"+-/(), 0129dx*!", "1d6", " plus ", " fire", "/19-20", "/x3", "k1"]


@given(st.text() | st.lists(st.sampled_from(BITS)).map("".join))
def test_any_text_is_damage_that_can_be_stored_or_a_refusal(typed):
    try:
        parts = read_damage(typed).parts
    except Refusal:
        return
    assert parts
    assert all(parse(str(part.dice)) == part.dice for part in parts)

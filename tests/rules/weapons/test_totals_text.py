import pytest

from rules.refusal import Refusal
from rules.weapons.damage_text import written
from rules.weapons.totals_text import read_attacks, read_dealt


def told(typed):
    return [
        ("crit" if e.critical else e.total, written(e.dealt.parts)) for e in read_attacks(typed)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "17 for 9 slashing, 22 for 11",
        "17 for 9 and 22 for 11",
        "17 to hit for 9 dmg; 22 to hit for 11 damage.",
        "17 to hit, 9 slashing\n22 to hit, 11",
        "17/9, 22/11",
        "17 for 9 slashing 22 for 11",
        "17 9 then 22 11",
        "Longsword: 17 FOR 9, dagger 22 for 11",
        "17, 9 slashing, 22, 11 slashing",
    ],
)
def test_attacks_as_people_type_them(typed):
    assert told(typed) == [(17, "9"), (22, "11")]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("crit for 18", [("crit", "18")]),
        ("Nat 20 for 18, nat 1", [("crit", "18"), (None, "")]),
        ("25 (crit) for 18", [("crit", "18")]),
        ("25 for 18 (crit), 12 for 3", [("crit", "18"), (12, "3")]),
        ("20 for 7", [(20, "7")]),
        ("8, 19 for 6", [(8, ""), (19, "6")]),
        ("19 for 6, 8 miss", [(19, "6"), (8, "")]),
        ("19 for 9 slashing + 7 radiant", [(19, "9 plus 7 radiant")]),
        ("19 for 9 slashing and 7 radiant", [(19, "9 plus 7 radiant")]),
        ("19 for 9 + 7 radiant", [(19, "9 plus 7 radiant")]),
        ("19 for 1d8+3", [(19, "1d8+3")]),
        ("19 for 6 force, 15 for 4", [(19, "6 force"), (15, "4 force")]),
    ],
)
def test_criticals_misses_and_types(typed, read):
    assert told(typed) == read


@pytest.mark.parametrize("typed", ["17 for 9 at Orc 2", "17 at Orc 2 for 9", "17 vs orc 2: 9"])
def test_an_attack_can_name_its_own_target(typed):
    (attack,) = read_attacks(typed)
    assert (attack.total, written(attack.dealt.parts), attack.at) == (17, "9", "orc 2")


def test_any_type_is_taken_and_a_weapons_make_is_kept():
    dealt = read_dealt("9 magical slashing plus 3 holy")
    assert (dealt.qualities, dealt.unknown) == (("slashing", "magic"), ("holy",))
    assert sum(each.dice.highest for each in dealt.parts) == 12


@pytest.mark.parametrize(
    "typed",
    ["", "I hit it", "17, 9", "17 for 9 crit 22", "999 for 3", "1d20+5 for 9", "17 for 1," * 21],
)
def test_what_cannot_be_read_is_refused(typed):
    with pytest.raises(Refusal):
        read_attacks(typed)

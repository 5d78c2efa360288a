"""Grapples, sneak attacks, the coup de grace, and what a weapon's grip allows, by the PRD."""

import pytest

from rules.ai import adviser
from rules.budget import Budget
from rules.characters.levels import set_level
from rules.characters.maneuvers import cmb, cmd_now
from rules.commands.combat import actions
from rules.core.sizes import Size
from rules.encounter.creatures.concentration import concentration_dc
from rules.moves.combat.attack import AttackWithExtra, MakeAttack
from rules.moves.combat.grapple import Hold
from rules.refusal import Refusal
from rules.weapons.attacks import Mode
from tests.skirmish import Skirmish, outcomes, pair, rolls

ROGUE = {"spells": "sneak attack 2d6", "weapons": "sword +0 (1d8) or shortbow +0 (1d6)"}


def grapple(table, by, at, *faces, hold=None):
    return table.gm(actions.grapple, at, by, hold, faces=faces)


def bonus_of(result):
    roll = rolls(result, "Grapple")[0].roll
    return roll.total - roll.natural


def holding(rules="pathfinder", **hero):
    """Hero grabbed Orc last round, and has the turn again."""
    table = pair(rules, hero=hero)
    grapple(table, "Hero", "Orc", 20)
    table.next()
    table.next()
    return table


def test_the_helpless_are_grabbed_with_no_roll():
    table = pair()
    table.afflict("Orc", "paralyzed")
    grapple(table, "Hero", "Orc")
    assert table["Orc"].has("grappled")


@pytest.mark.parametrize(
    ("name", "cmd", "bonus"),
    [
        ("dazzled", 13, 0),
        ("flat-footed", 10, 0),
        ("prone", 9, 0),
        ("stunned", 8, 4),
        ("cover", 13, 0),
    ],
)
def test_conditions_change_cmd(name, cmd, bonus):
    table = pair(dex=16)
    table.afflict("Orc", name)
    result = grapple(table, "Hero", "Orc", 1)
    assert (rolls(result, "Grapple")[0].goal.number, bonus_of(result)) == (cmd, bonus)


def test_a_grab_can_miss_what_is_concealed():
    table = pair()
    table.afflict("Orc", "concealment")
    grapple(table, "Hero", "Orc", 20)
    assert not table["Orc"].has("grappled")


@pytest.mark.parametrize(("size", "bonus"), [(Size.TINY, 3 - 2), (Size.SMALL, -3 - 1)])
def test_the_tiny_wrestle_by_dex(size, bonus):
    assert cmb(pair(size=size, strength=4, dex=16)["Orc"]) == bonus


@pytest.mark.parametrize("rules", ["serpents", "pathfinder"])
def test_a_hold_gives_5_in_later_rounds(rules):
    assert bonus_of(grapple(holding(rules), "Hero", "Orc", 1)) == 5


def test_grab_helps_to_take_a_hold_and_not_to_escape_one():
    table = pair(weapons="bite +0 (1d6 plus grab)")
    assert bonus_of(grapple(table, "Orc", "Hero", 1)) == 4
    grapple(table, "Hero", "Orc", 20)
    assert bonus_of(grapple(table, "Orc", "Hero", 1)) == 0


@pytest.mark.parametrize(("rules", "kept"), [("serpents", True), ("pathfinder", False)])
@pytest.mark.parametrize("tries", [True, False])
def test_under_pathfinder_a_hold_must_be_kept_each_turn(rules, kept, tries):
    table = holding(rules)
    if tries:
        grapple(table, "Hero", "Orc", 1)
    table.next()
    assert table["Orc"].has("grappled") is table["Hero"].has("grappled") is kept


def test_a_check_that_keeps_a_hold_can_deal_damage_and_auto_chooses_it():
    table = holding()
    assert adviser.advice(table.game, table["Hero"], Budget()).move.hold is Hold.DAMAGE
    grapple(table, "Hero", "Orc", 10, 6, hold=Hold.DAMAGE)
    table.next()
    assert (table["Orc"].hp, table["Orc"].has("grappled")) == (34, True)


def test_whoever_pins_loses_their_dex_until_they_let_go():
    table = holding(dex=18)
    assert cmd_now(table["Hero"]) == 12
    grapple(table, "Hero", "Orc", 10)
    assert cmd_now(table["Hero"]) == 10
    grapple(table, "Hero", "Orc", hold=Hold.LET_GO)
    assert table["Hero"].conditions == table["Orc"].conditions == []


@pytest.mark.parametrize(
    ("name", "weapon", "usable"),
    [
        ("grappled", "longbow", False),
        ("grappled", "greataxe", False),
        ("grappled", "shortspear", True),
        ("prone", "longbow", False),
        ("prone", "light crossbow", True),
        ("prone", "greataxe", True),
    ],
)
def test_what_the_grappled_and_the_prone_can_use(name, weapon, usable):
    table = pair(weapons=f"{weapon} +0 (1d8)")
    table.afflict("Orc", name)
    if usable:
        table.attack("Orc", "Hero", 1)
    else:
        with pytest.raises(Refusal, match=f"Orc is {name}, and cannot use the {weapon}"):
            table.attack("Orc", "Hero")


def test_one_who_is_held_with_only_a_greataxe_is_advised_to_break_free():
    table = pair(weapons="greataxe +0 (1d12)")
    grapple(table, "Hero", "Orc", 20)
    table.next()
    assert adviser.advice(table.game, table["Orc"], Budget()).move.hold is Hold.BREAK_FREE


def test_casting_in_a_grapple_or_a_net_takes_concentration():
    table = pair(hero={"bab": 7})
    assert concentration_dc(table.game, table["Orc"], 3) is None
    table.afflict("Orc", "entangled")
    assert concentration_dc(table.game, table["Orc"], 3).number == 18
    grapple(table, "Hero", "Orc", 20)
    assert concentration_dc(table.game, table["Orc"], 3).number == 20
    assert "loses the spell" in outcomes(table.cast("Hero", "magic missile", "Orc", 1))


@pytest.mark.parametrize(
    ("weapons", "more"),
    [
        ("greatsword +9 (1d8)", [9]),
        ("sword +9 (1d8) and dagger +9 (1d4)", [6, None, 3]),
        ("bite +9 (1d8)", [9]),
        ("bite +9 (1d8) and tail +4 (1d4)", [6, 3]),
    ],
)
def test_power_attack_goes_by_the_grip(weapons, more):
    table = pair(hero={"bab": 8, "spells": "power attack", "weapons": weapons}, hp=200)
    table.cast("Hero", "power attack", None)
    full = len(more) > 1
    faces = [face for each in more for face in ((15, 1) if each else (1,))]
    table.attack("Hero", "Orc", *faces, mode=Mode.FULL if full else Mode.STANDARD)
    assert table["Orc"].hp == 200 - sum(each + 1 for each in more if each)


def test_a_hit_brought_below_1_damage_is_nonlethal():
    table = pair(hero={"weapons": "dagger +0 (1d4-2)"})
    table.attack("Hero", "Orc", 15, 2)
    assert (table["Orc"].hp, table["Orc"].nonlethal) == (40, 1)


@pytest.mark.parametrize(
    ("on_orc", "on_hero", "fields", "faces", "taken"),
    [
        ((), (), {}, (15, 1), 1),
        (("flat-footed",), (), {}, (15, 1, 3, 3), 7),
        (("flat-footed",), (), {"uncanny dodge": "yes"}, (15, 1), 1),
        (("stunned",), (), {"uncanny dodge": "yes"}, (15, 1, 3, 3), 7),
        (("flat-footed", "concealment"), (), {}, (99, 15, 1), 1),
        (("flat-footed",), (), {"type": "ooze"}, (15, 1), 1),
        ((), ("invisible",), {}, (15, 1, 3, 3), 7),
        ((), ("flanking",), {}, (8, 1, 3, 3), 7),
        ((), ("flanking",), {"immunities": "flanking"}, (15, 1), 1),
        (("flat-footed",), (), {}, (20, 15, 1, 1, 3, 3), 8),
    ],
)
def test_a_sneak_attack_is_added_when_it_is_due(on_orc, on_hero, fields, faces, taken):
    table = pair(hero=ROGUE, fields=fields)
    for who, names in (("Orc", on_orc), ("Hero", on_hero)):
        for name in names:
            table.afflict(who, name)
    table.attack("Hero", "Orc", *faces)
    assert table["Orc"].hp == 40 - taken


@pytest.mark.parametrize(("weapon", "flanks"), [("sword", True), ("shortbow", False)])
def test_only_a_friend_in_melee_flanks_and_the_panel_offers_each_attack_once(weapon, flanks):
    table = pair(hero=ROGUE).enlist("Pal", weapons=ROGUE["weapons"])
    table.attack("Pal", "Orc", 1, weapon=weapon)
    assert table.labels("Hero", AttackWithExtra) == ["Sneak attack Orc: sword"] * flanks
    assert ("Attack Orc: sword" in table.labels("Hero", MakeAttack)) is not flanks


def test_a_sneak_attack_with_a_sap_is_nonlethal():
    table = pair(hero=ROGUE | {"weapons": "sap +0 (1d6 nonlethal)"})
    table.afflict("Orc", "flat-footed")
    table.attack("Hero", "Orc", 15, 1, 3, 3)
    assert (table["Orc"].hp, table["Orc"].nonlethal) == (40, 7)


@pytest.mark.parametrize(("save", "dead"), [(15, False), (14, True)])
def test_a_coup_de_grace_is_a_critical_hit_and_a_save_against_death(save, dead):
    table = pair()
    with pytest.raises(Refusal, match="for the helpless"):
        table.attack("Hero", "Orc", mode=Mode.COUP)
    table.afflict("Orc", "asleep")
    table.attack("Hero", "Orc", 2, 3, save, mode=Mode.COUP)
    assert table["Orc"].dead is dead


@pytest.mark.parametrize(
    ("die", "hp", "bab"), [("d6", 6 + 14 + 5, 2), ("d8", 8 + 18 + 5, 3), ("d10", 10 + 22 + 5, 5)]
)
def test_pathfinder_has_its_own_hit_points_and_base_attack(die, hp, bab):
    table = Skirmish().enlist("Hero", level=5, hit_die=die, con=12, hp=None, size=Size.SMALL)
    assert (table["Hero"].max_hp, table["Hero"].bab) == (hp, bab)


def test_a_pathfinder_level_raises_good_and_poor_saves_at_their_own_rates():
    table = Skirmish().enlist("Hero", level=3, hit_die="d6", con=12, fortitude=2, will=3)
    set_level(hero := table["Hero"], 4)
    assert (hero.max_hp, hero.bab, hero.fortitude, hero.will) == (44, 2, 2, 4)


def test_a_masked_foe_that_cannot_be_flanked_is_not_known_for_it_until_the_blow():
    table = pair(hero=ROGUE, fields={"immunities": "flanking", "visibility": "masked"})
    table.afflict("Hero", "flanking")
    assert table.labels("Hero", AttackWithExtra) == ["Sneak attack Orc: sword"]
    table.attack("Hero", "Orc", 15, 1, extra="sneak attack")
    assert table["Orc"].hp == 39


def test_a_rogue_is_advised_to_go_for_whoever_is_off_guard():
    table = pair(hero=ROGUE).enlist("Gob", "orcs")
    for name in ("Orc", "Gob"):
        table["Orc"].conditions, table["Gob"].conditions = [], []
        table.afflict(name, "flat-footed")
        assert adviser.advice(table.game, table["Hero"], Budget()).move.marks[0].at.name == name

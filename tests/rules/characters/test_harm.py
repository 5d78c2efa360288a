"""The SRD's other kinds of damage, and the bodies that take it differently."""

import pytest

from rules.characters.checks import Save, save_modifiers
from rules.characters.conditions import hindrance
from rules.commands.combat import actions, by_hand
from rules.commands.creatures import character
from rules.commands.turns import encounter
from rules.core.sizes import Size
from rules.refusal import Refusal
from rules.weapons.qualities import edges_of
from tests.skirmish import pair, rolls


def heal(table, name, amount):
    table.gm(by_hand.heal, name, amount, None, magic=False)


def test_temporary_hit_points_go_first_and_do_not_add_up():
    table = pair()
    for amount in ("5", "3"):
        table.gm(by_hand.lend_hp, "Orc", amount)
    table.damage("Orc", "5")
    assert (table["Orc"].hp, table["Orc"].temp_hp) == (40, 0)
    table.damage("Orc", "1")
    assert table["Orc"].hp == 39


@pytest.mark.parametrize(
    ("amount", "full_attack", "down"), [(9, True, False), (10, False, False), (11, False, True)]
)
def test_nonlethal_damage_staggers_at_its_hit_points_and_then_knocks_out(amount, full_attack, down):
    table = pair(fields={"hp": "10"})
    table.damage("Orc", f"{amount} nonlethal")
    orc = table["Orc"]
    assert (hindrance(orc, "make a full attack") is None, orc.down) == (full_attack, down)
    assert (orc.hp, orc.dying) == (10, False)


def test_nonlethal_damage_past_its_total_is_lethal_and_healing_takes_off_both():
    table = pair()
    table.damage("Orc", "43 nonlethal")
    assert (table["Orc"].hp, table["Orc"].nonlethal) == (37, 40)
    heal(table, "Orc", "2")
    assert (table["Orc"].hp, table["Orc"].nonlethal, table["Orc"].down) == (39, 38, False)


@pytest.mark.parametrize("amount", ["5 nonlethal", "5 bleed", "5 str"])
def test_what_is_not_alive_loses_only_hit_points(amount):
    table = pair(con=0)
    before = table["Orc"]
    table.damage("Orc", amount)
    assert table["Orc"] == before


@pytest.mark.parametrize(("lost", "penalty"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_each_two_points_of_ability_damage_cost_one(lost, penalty):
    table = pair(level=3)
    table.damage("Orc", f"{lost} str plus {lost} dex plus {lost} con plus {lost} wis")
    orc = table["Orc"]
    assert [sum(m.value for m in save_modifiers(orc, each)) for each in Save] == [1 - penalty] * 3
    assert orc.hp == 40 - 3 * penalty
    table.attack("Orc", "Hero", 10 + penalty, 8)
    assert table["Hero"].hp == 40 - 8 + penalty
    assert rolls(table.attack("Hero", "Orc", 2), "Attack")[0].goal.number == 10 - penalty


@pytest.mark.parametrize(
    ("amount", "down", "dead"),
    [
        ("9 str", False, False),
        ("10 str", True, False),
        ("9 con", False, False),
        ("10 con", True, True),
    ],
)
def test_losing_a_whole_score_fells_and_losing_con_kills(amount, down, dead):
    table = pair()
    table.damage("Orc", amount)
    assert (table["Orc"].down, table["Orc"].dead) == (down, dead)


def test_a_night_gives_back_a_point_of_each_ability_and_the_gm_all_of_it():
    table = pair()
    table.damage("Orc", "4 con plus 1 str")
    table.do(encounter.end, confirmed=True)
    table.gm(character.rest, "Orc")
    assert (table["Orc"].ability_damage, table["Orc"].hp) == ({"con": 3}, 39)
    heal(table, "Orc", "all")
    assert (table["Orc"].ability_damage, table["Orc"].hp) == ({}, 40)


def test_vulnerability_is_half_again_rounded_down():
    table = pair(fields={"vulnerabilities": "fire"})
    table.damage("Orc", "7 fire plus 7 cold")
    assert table["Orc"].hp == 40 - 10 - 7


def test_fast_healing_comes_as_its_turn_begins_or_with_a_round_of_waiting():
    table = pair(fields={"fast healing": "3", "hp": "35"})
    table.next()
    assert table["Orc"].hp == 38
    table.gm(encounter.wait, 2)
    assert table["Orc"].hp == 40


def test_what_regenerates_cannot_die_until_its_bane_stops_that_for_a_turn():
    table = pair(fields={"regeneration": "5/acid or fire"})
    table.damage("Orc", "60")
    table.next()
    assert (table["Orc"].hp, table["Orc"].dead) == (-15, False)
    table.damage("Orc", "1 fire")
    assert table["Orc"].dead
    table.gm(encounter.wait, 3)
    assert table["Orc"].dead


def test_regeneration_misses_one_turn_after_its_bane():
    table = pair(fields={"regeneration": "5/acid or fire"})
    table.damage("Orc", "20 acid")
    table.next()
    assert table["Orc"].hp == 20
    table.next()
    table.next()
    assert table["Orc"].hp == 25


def test_the_worst_bleed_runs_each_turn_until_any_healing():
    table = pair(hero={"weapons": "sword +0 (1d8 plus 1d4 bleed)"})
    table.attack("Hero", "Orc", 10, 1, 3)
    table.attack("Hero", "Orc", 10, 1, 2)
    table.next()
    assert table["Orc"].hp == 40 - 2 - 3
    heal(table, "Orc", "1")
    assert not table["Orc"].conditions


@pytest.mark.parametrize(("face", "bleeding"), [(14, True), (15, False)])
def test_first_aid_stops_bleeding(face, bleeding):
    table = pair()
    table.damage("Orc", "2 bleed")
    table.gm(character.aid, "Orc", "Hero", faces=[face])
    assert table["Orc"].has("bleed") == bleeding


@pytest.mark.parametrize(("face", "bleeding"), [(5, False), (6, True)])
def test_a_blow_that_dr_stops_does_not_bleed(face, bleeding):
    table = pair(hero={"weapons": "sword +0 (1d8 plus 2 bleed)"}, fields={"innate dr": "5"})
    table.attack("Hero", "Orc", 10, face)
    assert table["Orc"].has("bleed") == bleeding


@pytest.mark.parametrize(
    ("name", "edges"),
    [
        ("+1 Warhammer", "b"),
        ("mwk short sword", "p"),
        ("shortsword", "p"),
        ("greatsword", "s"),
        ("composite longbow", "p"),
        ("dagger", "ps"),
        ("claws", "bs"),
        ("hooves", "b"),
        ("bite", "bps"),
        ("Doombringer", ""),
    ],
)
def test_a_weapons_name_says_how_it_wounds(name, edges):
    assert "".join(each[0] for each in edges_of(name)) == edges


@pytest.mark.parametrize(
    ("weapon", "dr", "taken"),
    [
        ("mace +0 (1d8)", "5/bludgeoning", 8),
        ("rapier +0 (1d8)", "5/bludgeoning", 3),
        ("rapier +0 (1d8)", "5/piercing or slashing", 8),
        ("mace +0 (1d8)", "5/magic and bludgeoning", 3),
        ("+1 mace +0 (1d8)", "5/magic and bludgeoning", 8),
        ("doombringer +0 (1d8 slashing)", "5/slashing", 8),
    ],
)
def test_dr_is_passed_by_the_way_that_a_weapon_wounds(weapon, dr, taken):
    table = pair(hero={"weapons": weapon}, fields={"innate dr": dr})
    table.attack("Hero", "Orc", 10, 8)
    assert table["Orc"].hp == 40 - taken


@pytest.mark.parametrize(
    ("amount", "weapon", "taken"),
    [
        ("9", "sword", 0),
        ("9", "+1 sword", 4),
        ("9", "ghost touch sword", 9),
        ("9 fire", None, 4),
        ("9 force", None, 9),
    ],
)
def test_the_incorporeal_take_nothing_half_or_all(amount, weapon, taken):
    table = pair(fields={"incorporeal": "yes"})
    table.damage("Orc", amount, weapon=weapon)
    assert table["Orc"].hp == 40 - taken


@pytest.mark.parametrize("body", ["incorporeal", "swarm"])
def test_what_has_no_solid_body_takes_no_critical_hit_and_no_grab(body):
    table = pair(hero={"weapons": "+1 sword +0 (1d8)"}, fields={body: "yes"})
    table.attack("Hero", "Orc", 20, 8, extra="sneak attack")
    assert table["Orc"].hp == 36
    with pytest.raises(Refusal, match="solid body"):
        table.gm(actions.grapple, "Orc", "Hero", None)


@pytest.mark.parametrize(
    ("size", "weapon", "taken"),
    [(Size.TINY, "club", 9), (Size.TINY, "axe", 4), (Size.DIMINUTIVE, "club", 0)],
)
def test_weapons_do_little_to_a_swarm(size, weapon, taken):
    table = pair(size=size, fields={"swarm": "yes"})
    table.damage("Orc", "9", weapon=weapon)
    assert table["Orc"].hp == 40 - taken


def test_an_area_deals_half_again_to_a_swarm():
    table = pair(size=Size.FINE, fields={"swarm": "yes"})
    table.cast("Hero", None, "Orc", amount="9 fire", radius=10)
    assert table["Orc"].hp == 40 - 13


@pytest.mark.parametrize(("face", "nauseated"), [(12, True), (13, False)])
def test_a_swarm_needs_no_attack_roll_and_distracts(face, nauseated):
    table = pair(level=4, con=12, weapons="swarm (1d6)", fields={"swarm": "yes"})
    table.attack("Orc", "Hero", 4, face)
    assert (table["Hero"].hp, table["Hero"].has("nauseated")) == (36, nauseated)


@pytest.mark.parametrize(("faces", "hp", "held"), [((5,), 39, False), ((6, 3), 36, True)])
def test_a_grab_comes_free_with_a_hit_and_then_it_constricts(faces, hp, held):
    table = pair(weapons="tail +0 (1d8 plus grab)", fields={"constrict": "1d4"})
    table.attack("Orc", "Hero", 10, 1, *faces)
    assert (table["Hero"].hp, table["Hero"].has("grappled")) == (hp, held)


def test_nothing_larger_is_grabbed_with_a_hit():
    table = pair(hero={"size": Size.LARGE}, weapons="tail +0 (1d8 plus grab)")
    table.attack("Orc", "Hero", 10, 1)
    assert not table["Orc"].grips


def test_a_ship_takes_no_toll():
    table = pair().add("Hulk", 1)
    before = table["Hulk"]
    table.damage("Hulk", "30 nonlethal plus 9 str")
    assert table["Hulk"] == before

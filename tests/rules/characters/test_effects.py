"""Effects with sources: how long they last, how they stack, and what ends with them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import document
from rules.characters import conditions
from rules.characters.character import Condition
from rules.characters.checks import Save, save_modifiers, skill_modifiers
from rules.characters.defense import armor_of
from rules.characters.maneuvers import cmd_now
from rules.characters.offense import attack_modifiers
from rules.commands import general
from rules.commands.combat import by_hand
from rules.commands.creatures.condition import remove_condition
from rules.commands.turns import encounter, timing
from rules.core.condition import Grant, Stat
from rules.core.spans import HOUR
from rules.encounter.turns import durations
from rules.weapons.attacks import Mode
from tests.dice import seeded
from tests.skirmish import heard, outcomes, pair, rolls


def total(modifiers):
    return sum(each.value for each in modifiers)


def ac_met(table, **orders):
    return rolls(table.attack("Hero", "Orc", 1, **orders), "Attack")[0].goal.number


def lay(character, name, **more):
    conditions.afflict(character, Condition(name=name, **more), seeded(0))


def test_a_rage_takes_back_only_the_hit_points_that_it_lent():
    table = pair(hero={"level": 5, "spells": "rage"})
    table.gm(by_hand.lend_hp, "Hero", "15")
    table.cast("Hero", "rage", None)
    table.damage("Hero", "4")
    assert table["Hero"].temp_hp == 15 + 10 - 4
    table.cast("Hero", "rage", None)
    assert (table["Hero"].temp_hp, table["Hero"].hp) == (15, 40)


@given(
    st.lists(st.tuples(st.integers(1, 6), st.sampled_from(["", "a", "b"])), min_size=1, max_size=5)
)
def test_a_condition_lasts_as_long_as_its_longest_dose(doses):
    table = pair()
    for rounds, source in doses:
        lay(table["Orc"], "blinded", rounds=rounds, source=source)
    assert max(each.rounds for each in table["Orc"].conditions) == max(doses)[0]
    assert ac_met(table) == 8


def test_a_short_dose_ends_without_the_long_one():
    table = pair()
    table.afflict("Orc", "blinded", rounds=10)
    table.cast("Hero", None, "Orc", condition="blinded", rounds=1)
    assert "longer already" in heard(table.afflict("Orc", "blinded", rounds=1))
    assert "no longer" not in outcomes(table.gm(encounter.wait, 2))
    assert table["Orc"].has("blinded")


def test_one_spell_can_be_ended_and_leave_the_other_source():
    table = pair()
    table.afflict("Orc", "paralyzed")
    table.afflict("Orc", "hold person")
    table.gm(remove_condition, "Orc", "hold person")
    assert [(each.name, each.source) for each in table["Orc"].conditions] == [("paralyzed", "")]


def test_typed_figures_restate_a_condition():
    table = pair()
    table.afflict("Hero", "curse", attack=-2)
    table.afflict("Hero", "curse", attack=-1)
    assert total(attack_modifiers(table["Hero"], melee=True)) == -1


def test_a_duration_keeps_its_place_when_its_caster_delays():
    table = pair()
    table.cast("Hero", None, "Orc", condition="stunned", rounds=2)
    table.next()
    table.gm(timing.delay, "Orc")
    assert table["Orc"].has("stunned")
    table.next()
    assert (table.game.encounter.round, table["Orc"].has("stunned")) == (3, False)
    assert table.game.encounter.current == table.place("Orc").id


@pytest.mark.parametrize("typed", [({}, {}), ({"attack": 1}, {"attack": 2})])
def test_two_morale_bonuses_do_not_stack(typed):
    table = pair()
    table.afflict("Hero", "bless", **typed[0])
    table.afflict("Hero", "Heroism", **typed[1])
    assert total(attack_modifiers(table["Hero"], melee=True)) == 2


@pytest.mark.parametrize(
    ("kind", "amounts", "bonus"),
    [("luck", (1, 3), 3), ("dodge", (1, 3), 4), (None, (1, 3), 4), ("luck", (3, -1, -2), 1)],
)
def test_bonuses_stack_by_their_type(kind, amounts, bonus):
    table = pair()
    for n, amount in enumerate(amounts):
        lay(table["Orc"], f"ward {n}", bonuses=[Grant(to="defense", amount=amount, type=kind)])
    assert ac_met(table) == 10 + bonus


@pytest.mark.parametrize(
    ("fields", "touch", "ac"),
    [
        ({}, False, 14),
        ({}, True, 10),
        ({"armor": "3"}, False, 14),
        ({"armor": "6"}, False, 16),
        ({"armor": "3", "natural armor": "3"}, False, 17),
    ],
)
def test_mage_armor_overlaps_worn_armor_and_is_no_help_against_a_touch(fields, touch, ac):
    table = pair(fields=fields)
    table.afflict("Orc", "mage armor")
    assert ac_met(table, touch=touch) == ac


def test_under_serpents_an_armor_bonus_is_dr():
    table = pair("serpents", armor=1)
    table.afflict("Orc", "mage armor")
    assert armor_of(table["Orc"]) == 4


def test_a_dodge_bonus_goes_with_dex():
    table = pair()
    table.afflict("Orc", "total defense")
    assert (ac_met(table), cmd_now(table["Orc"])) == (14, 14)
    table.afflict("Orc", "flat-footed")
    assert (ac_met(table), cmd_now(table["Orc"])) == (10, 10)


def test_negative_levels_add_up_cost_hit_points_and_kill():
    table = pair(level=5, bab=0)
    table.afflict("Orc", "energy drained", points=2)
    table.afflict("Orc", "energy drained", points=1)
    orc = table["Orc"]
    assert (orc.negative_levels, orc.hp_shown, cmd_now(orc)) == (3, (25, 25), 7)
    table.gm(remove_condition, "Orc", "energy drained")
    assert table["Orc"].hp_shown == (40, 40)
    table.afflict("Orc", "energy drained", points=4)
    assert not table["Orc"].dead
    table.afflict("Orc", "energy drained")
    assert table["Orc"].dead


def test_a_guest_is_left_to_count_their_own_negative_levels():
    table = pair(guest=True)
    table.afflict("Orc", "energy drained", points=2)
    assert not table["Orc"].down


def test_the_hit_points_of_a_con_bonus_are_real_and_go_with_it():
    table = pair(level=5)
    lay(table["Orc"], "hardy", bonuses=[Grant(to=Stat.CONSTITUTION, amount=4, type="enhancement")])
    table.damage("Orc", "45")
    assert table["Orc"].hp_shown == (5, 50)
    assert "Dying" in outcomes(table.gm(remove_condition, "Orc", "hardy"))
    assert table["Orc"].hp_shown == (-5, 40)


@pytest.mark.parametrize("dex", [6, 10, 18])
def test_the_helpless_have_dex_0(dex):
    table = pair(dex=dex)
    table.afflict("Orc", "paralyzed")
    assert (ac_met(table), total(save_modifiers(table["Orc"], Save.REFLEX))) == (1, -5)


def test_a_dex_penalty_comes_off_a_bonus_that_is_lost_anyway():
    table = pair(dex=16)
    table.afflict("Orc", "entangled")
    assert (ac_met(table), total(skill_modifiers(table["Orc"], "stealth"))) == (11, 1)
    assert conditions.speed_of(table["Orc"]) == 15
    table.afflict("Orc", "flat-footed")
    assert ac_met(table) == 10


@pytest.mark.parametrize(
    ("doses", "worst"),
    [
        ([("shaken", "a"), ("shaken", "a")], "shaken"),
        ([("shaken", "a"), ("shaken", "b")], "frightened"),
        ([("shaken", "a"), ("frightened", "b")], "panicked"),
        ([("shaken", ""), ("frightened", "")], "frightened"),
        ([("fatigued", ""), ("fatigued", "raging")], "exhausted"),
    ],
)
def test_fear_and_fatigue_from_different_sources_add_up(doses, worst):
    orc = pair()["Orc"]
    for name, source in doses:
        lay(orc, name, source=source)
    assert [each.name for each in conditions.in_force(orc)] == [worst]


def test_haste_gives_a_full_attack_one_more_swing():
    table = pair()
    table.afflict("Hero", "haste")
    assert len(rolls(table.attack("Hero", "Orc", 1, 1, mode=Mode.FULL), "Attack")) == 2
    assert len(rolls(table.attack("Hero", "Orc", 1), "Attack")) == 1


def test_nonlethal_damage_heals_by_the_hour_however_the_time_is_split():
    table = pair(level=3)
    table.damage("Orc", "10 nonlethal")
    table.gm(encounter.wait, HOUR // 2)
    table.gm(encounter.wait, HOUR // 2 - 1)
    assert table["Orc"].nonlethal == 10
    table.gm(encounter.wait, HOUR + 1)
    assert table["Orc"].nonlethal == 4


@pytest.mark.parametrize(("regeneration", "left"), [("none", (30, 40)), ("5/fire", (40, 50))])
def test_nonlethal_damage_never_turns_lethal_on_what_regenerates(regeneration, left):
    table = pair(fields={"regeneration": regeneration})
    table.damage("Orc", "50 nonlethal")
    assert (table["Orc"].hp, table["Orc"].nonlethal) == left


def test_the_bleeding_cannot_stabilise():
    table = pair()
    table.gm(general.edit, "Orc", "hp", "=-1")
    table.afflict("Orc", "bleed", points=2)
    table.next()
    assert (table["Orc"].hp, table["Orc"].stable) == (-4, False)


def test_conditions_from_format_2_keep_their_meaning():
    saved = json.loads(document.dump(pair().game))
    hero = next(iter(saved["game"]["combatants"].values()))
    hero["temp_hp"] = 6
    hero["conditions"] = [
        {"name": "bless", "attack": 1},
        {"name": "heroism", "attack": 2},
        {"name": "shaken", "attack": -1},
        {"name": "flanking"},
        {"name": "raging"},
    ]
    hero = document.load(json.dumps(saved | {"version": 2})).characters[0]
    assert total(attack_modifiers(hero, melee=True)) == 1 + 2 - 3 + 2
    conditions.relieve(hero, "raging")
    assert hero.temp_hp == 0


def test_what_runs_out_as_the_encounter_ends_takes_its_hit_points_with_it():
    table = pair()
    lay(table["Orc"], "aided", rounds=0, temp_hp=5)
    assert table["Orc"].temp_hp == 5
    durations.stop_clocks(table.game)
    assert table["Orc"].temp_hp == 0

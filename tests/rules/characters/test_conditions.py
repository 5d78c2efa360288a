import json

import pytest

from rules import document
from rules.characters.character import Condition
from rules.characters.conditions import condition_name, hindrance
from rules.commands.combat import actions
from rules.commands.creatures import condition
from rules.core.events import State
from rules.moves.creatures.care import StandUp
from rules.refusal import Refusal
from tests.golden.__main__ import GOLDEN
from tests.skirmish import PLAYER, pair, rolls

DEEDS = ("act", "attack", "charge", "move")


@pytest.mark.parametrize(
    ("names", "can"),
    [
        ("asleep, cowering, dazed, fascinated, helpless, paralyzed, petrified, stunned", ""),
        ("unconscious, dying, stable, dead", ""),
        ("nauseated, panicked", "move"),
        ("turned", "act move"),
        ("checked, blown away, grappled", "act attack"),
        ("entangled, exhausted, fatigued, frightened, prone", "act attack move"),
        ("pinned", "act"),
    ],
)
def test_what_each_condition_leaves_a_creature_able_to_do(names, can):
    for name in names.split(", "):
        table = pair()
        table.afflict("Orc", name)
        assert [d for d in DEEDS if not hindrance(table["Orc"], d)] == can.split(), name


def test_a_paralyzed_creature_cannot_attack():
    table = pair()
    table.afflict("Orc", "Paralysed")
    with pytest.raises(Refusal, match="Orc is paralyzed, and cannot attack"):
        table.attack("Orc", "Hero")


@pytest.mark.parametrize(
    ("names", "attack", "will", "ac"),
    [
        (["shaken"], -2, -2, 12),
        (["shaken", "frightened"], -2, -2, 12),
        (["dazzled"], -1, 0, 12),
        (["entangled"], -2, 0, 10),
        (["fatigued", "exhausted"], -3, 0, 9),
        (["sickened"], -2, -2, 12),
        (["raging"], 2, 2, 10),
    ],
)
def test_what_conditions_add_to_rolls_and_ac(names, attack, will, ac):
    table = pair(hero={"ac": 30}, dex=14)
    for name in names:
        table.afflict("Orc", name)
    assert rolls(table.attack("Orc", "Hero", 10), "Attack")[0].roll.total == 10 + attack
    assert (
        rolls(table.gm(actions.check, "Orc", "will", None, faces=[10]), "")[0].roll.total
        == 10 + will
    )
    assert rolls(table.attack("Hero", "Orc", 1), "Attack")[0].goal.number == ac


@pytest.mark.parametrize(
    ("names", "ac"),
    [(["blinded"], 8), (["cowering"], 8), (["paralyzed"], 1), (["paralyzed", "asleep"], 1)],
)
def test_the_ac_of_those_who_cannot_dodge(names, ac):
    table = pair(dex=14)
    for name in names:
        table.afflict("Orc", name)
    assert rolls(table.attack("Hero", "Orc", 1), "Attack")[0].goal.number == ac


def test_each_negative_level_counts():
    table = pair(level=4)
    table.afflict("Orc", "negative levels", points=3)
    assert rolls(table.attack("Orc", "Hero", 10), "Attack")[0].roll.total == 7


@pytest.mark.parametrize(
    ("who", "name", "chance"),
    [("Hero", "blinded", 50), ("Orc", "invisible", 50), ("Orc", "concealment", 20)],
)
def test_a_miss_chance_is_rolled_first(who, name, chance):
    table = pair()
    table.afflict(who, name)
    table.attack("Hero", "Orc", chance)
    table.attack("Hero", "Orc", chance + 1, 10, 4)
    assert table["Orc"].hp == 36


def test_the_invisible_catch_a_foe_flat_footed():
    table = pair(dex=18)
    table.afflict("Hero", "invisible")
    (attack,) = rolls(table.attack("Hero", "Orc", 7), "Attack")
    assert (attack.roll.total, attack.goal.number) == (9, 10)


@pytest.mark.parametrize(("faces", "hp"), [((20,), 40), ((21, 1), 38)])
def test_the_deafened_miscast_one_spell_in_five(faces, hp):
    table = pair()
    table.afflict("Hero", "deafened")
    table.cast("Hero", "magic missile", "Orc", *faces)
    assert table["Orc"].hp == hp


@pytest.mark.parametrize(
    ("faces", "lost", "hp"),
    [
        ((25,), False, 40),
        ((26,), True, 40),
        ((50,), True, 40),
        ((51, 6), True, 34),
        ((75, 1), True, 39),
        ((76,), False, 40),
    ],
)
def test_confusion_decides_each_turn(faces, lost, hp):
    table = pair()
    table.afflict("Orc", "confused")
    table.next(*faces)
    assert (bool(table["Orc"].spent.action), table["Orc"].hp) == (lost, hp)


def test_the_staggered_act_or_move():
    table = pair()
    table.afflict("Hero", "staggered")
    table.afflict("Hero", "prone")
    table.roll(actions.stand_up, "Hero")
    with pytest.raises(Refusal, match="one action"):
        table.attack("Hero", "Orc")


def test_damage_wakes_a_sleeper():
    table = pair()
    table.afflict("Orc", "asleep")
    table.damage("Orc", "1")
    assert not table["Orc"].conditions


def test_standing_up_takes_the_move_or_else_the_action():
    table = pair()
    assert table.labels("Hero", StandUp) == []
    for action in ("", "stood up"):
        table.afflict("Hero", "prone")
        table.roll(actions.stand_up, "Hero")
        hero = table["Hero"]
        assert (hero.conditions, hero.spent.move, hero.spent.action) == ([], True, action)
    table.afflict("Hero", "prone")
    assert table.labels("Hero", StandUp) == []


def test_a_player_puts_a_condition_on_an_ally_and_not_on_a_foe():
    table = pair().enlist("Mate", fields={"owner": "none"})
    table.do(condition.add_condition, "Mate", Condition(name="bless", attack=1), by=PLAYER)
    assert table["Mate"].has("bless")
    for name, called in (("Orc", "prone"), ("Mate", "dead")):
        with pytest.raises(Refusal, match="not yours"):
            table.do(condition.add_condition, name, Condition(name=called), by=PLAYER)


def test_a_label_is_not_taken_for_a_condition_that_has_figures_of_its_own():
    assert [condition_name(each) for each in ("bless", "rage", "haste")] == [
        "bless",
        "rage",
        "haste",
    ]


def test_a_released_games_typed_figures_are_not_counted_twice():
    old = json.loads((GOLDEN / "game-1.json").read_text("utf-8"))
    creature = next(e for e in old["game"]["combatants"].values() if e["type"] == "character")
    creature["conditions"] = [{"name": "shaken", "attack": -2}, {"name": "paralyzed"}]
    upgraded = document.load(json.dumps(old)).combatants[creature["id"]]
    assert [each.name for each in upgraded.conditions][:2] == ["shaken (as typed)", "paralyzed"]


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("pathfinder", "no longer prone, hexed ends, bless ends, bleed ends, speed ends"),
        ("5e", "no longer prone, bless ends, half cover ends, exhaustion ends"),
    ],
)
def test_the_end_of_a_condition_is_told_in_words_that_suit_its_name(rules, told):
    top = pair(rules)
    for words in told.split(", "):
        name = words.removeprefix("no longer ").removesuffix(" ends")
        top.afflict("Hero", name)
        result = top.gm(condition.remove_condition, "Hero", name)
        states = (each for each in result.ref.events if isinstance(each, State))
        assert [f"{each.what} {each.where}".strip() for each in states] == [words]


def test_a_hindrance_reads_after_is():
    top = pair("5e")
    top.afflict("Hero", "exhaustion", points=5)
    top["Orc"].conditions = [Condition(name="surrendered")]
    assert hindrance(top["Hero"], "move") == "stopped by exhaustion"
    assert hindrance(top["Orc"], "attack") == "out of the fight (surrendered)"

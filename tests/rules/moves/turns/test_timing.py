import pytest

from rules.characters.conditions import hindrance
from rules.commands.turns import encounter, timing
from rules.moves.turns.timing import Delay, Ready
from rules.refusal import Refusal
from tests.skirmish import heard, pair


def three():
    return pair().enlist("Troll", "orcs")


def test_a_delay_moves_the_turn_behind_another_for_good():
    table = three()
    assert table.labels("Hero", Delay) == ["Delay until after Troll", "Delay until after Orc"]
    table.roll(timing.delay, "orc")
    turns = [table.acting]
    for _ in range(4):
        table.next()
        turns.append(table.acting)
    assert turns == ["Orc", "Hero", "Troll", "Orc", "Hero"]


def test_one_who_waits_for_the_last_can_step_in_sooner():
    table = three()
    table.roll(timing.delay, "last")
    assert table.order == ["Orc", "Troll", "Hero"]
    table.roll(timing.delay, "Orc")
    assert (table.acting, table.order) == ("Orc", ["Orc", "Hero", "Troll"])


def test_a_delayed_turn_begins_only_once():
    table = pair(fields={"fast healing": "1", "hp": "10"}).enlist("Troll", "orcs")
    table.next()
    table.gm(timing.delay, "Troll")
    table.next()
    assert (table.acting, table["Orc"].hp) == ("Orc", 11)


def test_delaying_behind_one_who_has_acted_gives_up_this_rounds_turn():
    table = three()
    table.next()
    table.next()
    table.gm(timing.delay, "Hero")
    assert (table.game.encounter.round, table.order) == (2, ["Hero", "Troll", "Orc"])


def test_a_turn_that_is_begun_or_is_anothers_cannot_be_delayed():
    table = three()
    table.attack("Hero", "Orc", 2)
    with pytest.raises(Refusal, match="has begun"):
        table.roll(timing.delay, "Orc")
    table.next()
    with pytest.raises(Refusal, match="own turn"):
        table.roll(timing.delay, "Troll")


def test_a_readied_action_is_taken_out_of_turn_and_moves_its_place():
    table = three()
    assert table.labels("Hero", Ready) == ["Ready an action"]
    assert "when the troll stirs" in heard(table.roll(timing.ready, "when the troll stirs"))
    table.next()
    told = heard(table.attack("Hero", "Troll", 2))
    assert ("readied action" in told, "Out of turn" in told) == (True, False)
    assert (table.acting, table.order) == ("Troll", ["Orc", "Hero", "Troll"])
    assert not table["Hero"].conditions


def test_a_readied_action_taken_next_round_is_that_rounds_turn():
    table = three()
    table.next()
    table.gm(timing.ready, "a shot")
    table.next()
    table.attack("Orc", "Hero", 2)
    table.next()
    assert (table.acting, table.order) == ("Troll", ["Orc", "Hero", "Troll"])


def test_a_readied_action_lapses_with_its_next_turn():
    table = pair()
    table.roll(timing.ready, "a shot")
    table.next()
    assert (table.acting, table["Hero"].conditions) == ("Hero", [])


def test_a_surprised_side_has_no_first_turn_and_the_rest_one_action():
    table = three()
    table.do(encounter.end, confirmed=True)
    table.gm(encounter.start, surprised="Orcs", faces=[1, 20, 19])
    assert (table.acting, table["Orc"].has("surprised")) == ("Hero", True)
    table.attack("Hero", "Orc", 2)
    assert hindrance(table["Hero"], "move")
    table.next()
    assert (table.game.encounter.round, table.acting) == (2, "Orc")
    assert [c.name for each in table.game.characters for c in each.conditions] == ["flat-footed"]

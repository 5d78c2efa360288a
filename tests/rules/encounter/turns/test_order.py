from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.commands import general
from rules.commands.combat import by_hand
from rules.commands.general import next_turn
from rules.commands.ships import helm
from rules.commands.ships.ship import open_breach
from rules.commands.turns import encounter, lineup, ranging
from rules.core.bands import Band
from rules.encounter.turns import order
from rules.refusal import Refusal
from rules.ships import fire
from rules.ships.hulls import Severity
from rules.ships.ship import Pattern
from tests.fleet import CAPTAIN, Fleet, duel
from tests.table import GM

SHIPS = ["Ant", "Bee", "Cod", "Dab"]
MOVES = {
    "join": lambda fleet, name, value: fleet.do(lineup.join, name, value),
    "roll in": lambda fleet, name, _: fleet.do(lineup.join, name),
    "leave": lambda fleet, name, _: fleet.do(lineup.leave, name),
    "founder": lambda fleet, name, _: fleet.do(by_hand.damage, name, "999"),
    "refloat": lambda fleet, name, _: fleet.do(by_hand.heal, name, "all", None, magic=False),
    "initiative": lambda fleet, name, value: fleet.do(lineup.set_initiative, name, value),
    "change": lambda fleet, name, _: fleet.do(helm.set_pattern, Pattern.CHANGE, name),
    "row": lambda fleet, name, _: fleet.do(helm.row, name),
    "escape": lambda fleet, name, _: fleet.do(ranging.set_range, name, "all", Band.BEYOND),
}
STEPS = st.tuples(
    st.sampled_from([*MOVES, *["next"] * len(MOVES)]),
    st.sampled_from([*SHIPS, "Storm"]),
    st.integers(9, 13),
)


def four_ships(seed=0):
    fleet = Fleet(seed=seed)
    for at, name in enumerate(SHIPS):
        fleet.add(name, 13 - at)
    return fleet


def able(fleet):
    entries = fleet.game.encounter.entries
    return {order.entry_name(fleet.game, e): e for e in entries if order.can_act(fleet.game, e)}


@settings(max_examples=60)
@given(st.lists(STEPS, min_size=25, max_size=40), st.integers(0, 99))
def test_nobody_is_skipped_or_acts_twice_and_water_and_fire_advance_once_a_round(steps, seed):
    fleet = four_ships(seed).add("Hulk", 11, "dreadnought", pool=False)
    fleet.do(open_breach, "Hulk", Severity.MAJOR, None)
    fleet["Hulk"].hull.burning.append("M5")
    had_turn, burns, burn = {"Ant"}, Counter(), fire.burn

    def counted_burn(ship, *rest):
        burns[ship.name] += 1
        burn(ship, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fire, "burn", counted_burn)
        for move, name, value in steps:
            was, acting, waiting = fleet.game.encounter, fleet.acting, able(fleet).keys() - had_turn
            try:
                fleet.do(next_turn) if move == "next" else MOVES[move](fleet, name, value)
            except Refusal:
                continue
            now = fleet.game.encounter
            assert now.round - was.round in (0, 1)
            assert fleet["Hulk"].hull.tenths == 10 * (now.round - 1)
            assert burns["Hulk"] == now.round - 1
            if now.round > was.round:
                assert not waiting & able(fleet).keys(), "the round ended with someone waiting"
                had_turn = set()
            if now.turns == was.turns:
                assert fleet.acting == acting
                assert move != "next"
                continue
            assert now.turns == was.turns + 1
            assert fleet.acting not in had_turn
            had_turn.add(fleet.acting)
            # One that was rowing has just lost the 2 points that put it first.
            first = able(fleet)[fleet.acting].initiative + 2 * rowed(steps, fleet.acting)
            assert all(e.initiative <= first for n, e in able(fleet).items() if n not in had_turn)


def rowed(steps, ship):
    return any(step[:2] == ("row", ship) for step in steps)


@pytest.mark.parametrize("gone", [lineup.leave, general.remove])
@pytest.mark.parametrize(("who", "then"), [("Ant", ["Bee", "Cod"]), ("Bee", ["Cod", "Dab"])])
def test_removing_one_who_has_acted_does_not_skip_the_next(gone, who, then):
    fleet = four_ships()
    fleet.do(next_turn)
    fleet.do(gone, who)
    first = fleet.acting
    fleet.do(next_turn)
    assert [first, fleet.acting] == then


def test_a_tie_goes_to_the_higher_agility_with_no_roll():
    fleet = Fleet().add("Slow", 10, "frigate").add("Quick", 9)
    fleet.roll(lineup.set_initiative, "Quick", 10, by=GM)
    assert fleet.order == ["Quick", "Slow"]


def test_a_roll_off_goes_on_until_it_is_settled_and_is_remembered():
    fleet = duel()
    fleet.roll(lineup.set_initiative, "Dawn", 10, faces=(7, 7, 3, 4), by=GM)
    assert fleet.order == ["Foe", "Dawn"]
    fleet.roll(lineup.set_initiative, "Dawn", 15, by=GM)
    fleet.roll(lineup.set_initiative, "Dawn", 10, by=GM)
    fleet.next_round()
    assert fleet.order == ["Foe", "Dawn"]


def test_a_fixed_entry_ignores_patterns_and_rerolls():
    fleet = duel()
    fleet.do(lineup.join, "Storm", 20)
    fleet.do(helm.set_pattern, Pattern.CHANGE, "Dawn")
    fleet.next_round(faces=(6, 6, 6))
    assert [e.initiative for e in order.in_order(fleet.game.encounter)] == [22, 20, 9]
    assert fleet.order == ["Dawn", "Storm", "Foe"]


def test_the_dawntreader_leads_the_titan_by_6_and_then_by_1():
    fleet = Fleet().add("Dawn", 22, "frigate", agility=10).add("Titan", 10, "battleship", agility=2)
    assert order.lead(fleet.game, fleet["Dawn"], fleet["Titan"]) == 6
    assert order.lead(fleet.game, fleet["Titan"], fleet["Dawn"]) == -6
    fleet.do(helm.set_pattern, Pattern.CHANGE, "Titan")
    fleet.next_round(faces=(5, 5, 6))
    assert (fleet.initiative("Dawn"), fleet.initiative("Titan")) == (21, 18)
    assert order.lead(fleet.game, fleet["Dawn"], fleet["Titan"]) == 1
    fleet.next_round()
    assert fleet.initiative("Titan") == 17


@pytest.mark.parametrize(("before", "after"), [(16, 15), (15, 22)])
def test_auto_changes_pattern_only_when_the_average_roll_is_better(before, after):
    fleet = Fleet().add("Dawn", before)
    fleet.do(helm.set_pattern, Pattern.AUTO, "Dawn")
    fleet.next_round(faces=(6, 6, 6))
    assert fleet.initiative("Dawn") == after


def test_a_foundering_ship_is_passed_over():
    fleet = four_ships()
    fleet.do(by_hand.damage, "Bee", "999")
    fleet.do(next_turn)
    assert fleet.acting == "Cod"


def test_only_the_gm_ends_anothers_turn():
    fleet = duel()
    fleet.do(next_turn, by=CAPTAIN)
    with pytest.raises(Refusal, match="It is Foe's turn"):
        fleet.do(next_turn, by=CAPTAIN)


def test_an_encounter_can_be_for_some_sides_only():
    fleet = duel().add("Merchant", 3)
    fleet.do(encounter.end, confirmed=True)
    fleet.do(encounter.start, Band.FAR, "PARTY, foe")
    assert sorted(fleet.order) == ["Dawn", "Foe"]
    assert fleet.band("Dawn", "Foe") is Band.FAR

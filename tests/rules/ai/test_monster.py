"""What a sea monster on auto does about its hold on a ship."""

import pytest

from rules.ai.adviser import advice
from rules.budget import Budget
from rules.encounter.turns.rounds import refresh
from rules.moves.combat.grapple import Hold
from rules.moves.monsters.holds import Capsize, Seize
from tests.rules.moves.monsters.test_monsters import Sea

COILS = "bite +8 (2d8+6) and 12 coils +5 (1d4 plus grab)"


def alongside(capsize):
    return Sea(weapons=COILS, capsize=capsize)


def next_move(sea):
    refresh(sea.game)
    return advice(sea.game, sea["Beast"], Budget()).move


@pytest.mark.parametrize("cut", [2, 3])  # its hold is slipping, or lost
@pytest.mark.parametrize(("capsize", "again"), [("no", True), ("yes", False)])
def test_it_seizes_a_ship_and_once_cut_does_so_again_only_if_it_needs_a_hold(capsize, again, cut):
    sea = alongside(capsize)
    assert isinstance(next_move(sea), Seize)
    sea.seized().cut(cut)
    assert isinstance(next_move(sea), Seize) == again


def test_one_that_needs_no_hold_heaves_at_a_heeled_ship_before_it_seizes_it():
    sea = alongside("yes")
    sea.grapple("Dawn", 20, 1, hold=Hold.CAPSIZE)
    assert isinstance(next_move(sea), Capsize)

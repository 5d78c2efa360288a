"""Running from a monster, and a monster's giving up."""

import pytest

from rules.ai.adviser import advice
from rules.budget import Budget
from rules.commands.foes import load_foe
from rules.commands.ships import helm
from rules.commands.turns import ranging
from rules.core.bands import Band
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Ending
from rules.encounter.ships import ranges
from rules.moves.creatures.movement import Flee
from rules.moves.monsters.swimming import ChangeRange
from tests.fleet import Fleet

SERPENT, OUTSAILED = "Sea Serpent", [6, 6, 6, 1, 1, 1]


def hunted(band):
    fleet = Fleet()
    fleet.add("Dawn", 30)
    fleet.do(load_foe, SERPENT)
    fleet.do(ranging.set_range, SERPENT, "Dawn", band)
    return fleet


def test_a_monster_gives_up_a_ship_that_draws_off_from_close_range():
    fleet = hunted(Band.CLOSE)
    fleet.roll(helm.evade, None, None, faces=OUTSAILED)
    assert (outcome(fleet.game).ending, outcome(fleet.game).side) == (Ending.ESCAPED, "party")


def test_from_alongside_a_ship_gets_only_to_close_range():
    fleet = hunted(Band.BOARDING)
    fleet.roll(helm.evade, None, None, faces=OUTSAILED)
    assert ranges.band(fleet.game, fleet["Dawn"], fleet[SERPENT]) is Band.CLOSE


@pytest.mark.parametrize(("round_", "move"), [(20, ChangeRange), (21, Flee)])
def test_a_monster_leaves_a_fight_that_has_lasted_20_rounds(round_, move):
    fleet = hunted(Band.CLOSE)
    fleet.game.encounter.round = round_
    assert type(advice(fleet.game, fleet[SERPENT], Budget()).move) is move

"""Whose view a picture takes, and when a boarding earns one."""

import pytest

from rules.characters.creation import Sheet
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.commands.turns import encounter, ranging
from rules.core.bands import Band
from rules.encounter.turns import order
from rules.sight.audience import Audience
from rules.sight.overview import see_overview
from rules.sight.plans import see_boarding, see_chart
from tests.table import Tabletop

CHANNEL = Audience.CHANNEL


@pytest.fixture
def top():
    top = Tabletop()
    for name, side in (("Tusk", "orcs"), ("Rook", "orcs"), ("Wolf", "party")):
        top.do(add_ship, name, Build(ship_class="corvette"), NewcomerOptions(side=side))
    top.do(add_character, "Mira", Sheet(), NewcomerOptions(owner=2), "Wolf")
    top.do(encounter.start, Band.MEDIUM)
    top.do(ranging.set_range, "Wolf", "Tusk", Band.BOARDING)
    return top


def test_on_a_boarders_turn_the_chart_and_the_tracker_keep_to_her_own_ship(top):
    top["Mira"].aboard = top["Tusk"].id
    top.game.encounter.current = order.entry_of(top.game, top["Mira"].id).id
    chart = see_chart(top.game, CHANNEL)
    assert (chart.seen_from, [each.tag for each in chart.vessels if each.acting]) == ("W", ["W"])
    assert see_overview(top.game, CHANNEL).bearings.name == "Wolf"


def test_a_prize_does_not_take_the_chart_from_the_ship_that_took_it(top):
    top["Tusk"].side = "party"
    top.game.encounter.prizes.append(top["Tusk"].id)
    assert see_chart(top.game, CHANNEL).seen_from == "W"


def test_a_second_foe_earns_a_new_picture_and_comes_first_once_it_boards(top):
    assert top.do(ranging.set_range, "Wolf", "Rook", Band.BOARDING).pictures.boarding
    assert [each.deck.tag for each in see_boarding(top.game, CHANNEL).foes] == ["T", "R"]
    top["Rook"].crew.away, top["Rook"].crew.away_on = 3, top["Wolf"].id
    plan = see_boarding(top.game, CHANNEL)
    assert [each.deck.tag for each in plan.abreast] == ["R", "W", "T"]
    assert [(each.tag, each.count) for each in plan.ours.deck.boarders] == [("R", 3)]

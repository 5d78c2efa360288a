"""A vehicle's card."""

import pytest

from bot.views.vehicles import vehicle_card
from rules.commands.campaign import gm
from rules.commands.vehicles import vehicle
from rules.core.events import Check
from rules.sight.audience import Audience
from rules.sight.vehicles import see_vehicle
from tests.road import Road


@pytest.mark.parametrize(
    ("rules", "figures", "goal"),
    [
        ("pathfinder", "AC 15 (touch 9) · Saves +4 · CMB +7 · CMD 17 · Ramming", "CMD"),
        ("5e", "AC 18 · Saves +5 · Might +10 · Ramming", "DC"),
    ],
)
def test_its_card_and_its_rolls_use_the_terms_of_the_rule_set(rules, figures, goal):
    road = Road(speed=30)
    road.do(gm.set_rules, rules)
    assert figures in str(vehicle_card(see_vehicle(road.game, road.wagon, Audience.GM)))
    road.person("Orc")
    result = road.do(vehicle.overrun, "Orc", faces=[1, 1])
    rolled = next(e for e in result.ref.events if isinstance(e, Check) and e.label == "Manoeuvre")
    assert rolled.goal.called == goal

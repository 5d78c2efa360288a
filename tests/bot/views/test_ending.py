"""The buttons under a fight's result."""

import pytest
from msgspec.structs import replace

from bot.views import routes
from bot.views.ending import ending_controls
from rules.encounter.scenes.outcome import Ending
from rules.sight.ending import SeenEnding

SHIPS = (("a", "Gull"), ("b", "Tern"))
WON = SeenEnding(ending=Ending.VICTORY, side="party", how=(), troubles=(), to_save=())


@pytest.mark.parametrize(
    ("left", "green"),
    [
        ({"of_a_sample": True, "to_save": SHIPS}, "Play again"),
        ({"to_save": SHIPS, "to_take": SHIPS}, "Save Gull (captain)"),
        ({"to_take": SHIPS, "salvager": "captain"}, "End encounter (GM)"),
        ({}, "End encounter (GM)"),
    ],
)
def test_exactly_one_is_green(left, green):
    ending = replace(WON, **left)
    assert [each.label for each in ending_controls(ending) if each.style == "success"] == [green]


def test_the_green_passes_on_as_each_is_used_and_never_takes_a_prize():
    controls = ending_controls(replace(WON, to_save=SHIPS[:1], to_take=SHIPS[1:], salvager="GM"))
    for label in ("Save Gull (captain)", "End encounter (GM)"):
        (green,) = (each for each in controls if each.style == "success")
        assert green.label == label
        controls = routes.left_after(routes.parse(green.route), controls)
    assert [each.label for each in controls] == ["Take Tern (GM)"]

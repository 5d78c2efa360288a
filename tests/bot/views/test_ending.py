"""The buttons under a fight's result."""

import pytest
from msgspec.structs import replace

from bot.views.ending import ending_controls
from rules.encounter.scenes.outcome import Ending
from rules.sight.ending import SeenEnding

SHIPS = (("a", "Gull"), ("b", "Tern"))


@pytest.mark.parametrize(
    ("left", "green"),
    [
        ({"of_a_sample": True, "to_save": SHIPS}, "Play again"),
        ({"to_save": SHIPS, "to_take": SHIPS}, "Save Gull (captain)"),
        ({"to_take": SHIPS, "salvager": "captain"}, "Take Gull (captain)"),
        ({}, "End encounter (GM)"),
    ],
)
def test_exactly_one_is_green(left, green):
    won = SeenEnding(ending=Ending.VICTORY, side="party", how=(), troubles=(), to_save=())
    ending = replace(won, **left)
    assert [each.label for each in ending_controls(ending) if each.style == "success"] == [green]

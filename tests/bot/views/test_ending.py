"""The buttons under a fight's result."""

import pytest

from bot.views.ending import ending_controls
from rules.encounter.scenes.outcome import Ending
from rules.sight.ending import SeenEnding


@pytest.mark.parametrize(
    ("sample", "green"), [(True, "Play again"), (False, "Save Gull (captain)")]
)
def test_only_one_is_green(sample, green):
    leaking = (("a", "Gull"), ("b", "Tern"))
    ending = SeenEnding(
        ending=Ending.VICTORY,
        side="party",
        how=(),
        troubles=(),
        to_save=leaking,
        of_a_sample=sample,
    )
    assert [each.label for each in ending_controls(ending) if each.style == "success"] == [green]

"""A small run of the monster's row in the balance benchmark."""

from statistics import median

import pytest

from benchmarks import taps


@pytest.mark.parametrize("rules", ["serpents", "pathfinder", "5e"])
def test_the_monster_sample_is_short_and_care_wins_it(rules):
    careful = taps.games("monster", taps.careful, 12, rules)
    wild = taps.games("monster", taps.at_random, 12, rules)
    assert median(each.rounds for each in careful) <= 10
    assert taps.share_won(careful) >= taps.share_won(wild) + 0.25

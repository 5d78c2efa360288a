from random import Random

import pytest

from rules.core.hits import hits
from rules.dice import Dice, parse


@pytest.mark.parametrize(
    ("natural", "total", "hit"), [(10, 14, False), (10, 15, True), (1, 40, False), (20, 3, True)]
)
def test_a_total_meets_the_number_unless_the_die_decides(natural, total, hit):
    assert hits(natural, total, 15) is hit


@pytest.mark.parametrize(
    ("typed", "faces", "natural"),
    [
        ("d20+3", [7], 7),
        ("2d20kh1", [1, 20], 20),
        ("2d20kl1", [20, 1], 1),
        ("2d20dl1", [4, 9], 9),
        ("(2d20kh1+2)*2", [3, 18], 18),
        ("d20ro1", [1, 12], 12),
        ("12", [], 0),
    ],
)
def test_the_natural_roll_is_the_die_that_is_kept(typed, faces, natural):
    assert Dice(Random(0), faces).roll(parse(typed)).natural == natural

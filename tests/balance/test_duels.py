"""A small run of `python -m benchmarks balance`, with room for its smaller samples."""

from itertools import product

import pytest

from benchmarks import balance
from benchmarks.fights import duels, wins
from benchmarks.plans import PLANS, pursue_and_fire
from rules.odds.fights import LONGEST_FIGHT
from rules.ships.figures import FIGURES


@pytest.mark.parametrize("pool", [False, True])
@pytest.mark.parametrize("kind", ["corvette", "longship", "frigate", "battlecruiser"])
def test_an_even_duel_takes_5_to_12_rounds_or_up_to_16_from_size_5(kind, pool):
    most = 16 if FIGURES.classes[kind].size >= 5 else 12
    assert 5 <= balance.rounds(list(duels(kind, kind, 15, pool=pool))) <= most


def test_the_winner_lives_to_tell_it_though_often_hard_pressed():
    afloat, pressed = balance.aftermath(list(duels("corvette", "corvette", 40)))
    assert afloat >= 0.85
    assert pressed >= 1 / 3


@pytest.mark.parametrize("ranks", [0, 6, 13, 20])
def test_a_turret_hits_an_equal_at_any_rank(ranks):
    assert 0.35 <= balance.turret_hits(ranks, 600) <= 0.65


@pytest.mark.parametrize(("kind", "count"), [("corvette", 100), ("frigate", 15), ("capital", 12)])
def test_auto_beats_a_captain_who_only_pursues_and_fires(kind, count):
    assert 1 - wins(duels(kind, kind, count, pursue_and_fire)) >= balance.BEATS_NAIVE


def test_always_ramming_does_not_beat_auto():
    assert wins(duels("frigate", "frigate", 25, PLANS["ramming"])) <= 0.55


def test_characters_who_work_the_ship_win_it_the_fight():
    assert balance.workers("corvette", 20) >= 0.7


@pytest.mark.parametrize("pool", [False, True])
def test_every_class_against_every_other_comes_to_an_end(pool):
    for first, second in product(FIGURES.classes, repeat=2):
        (duel,) = duels(first, second, 1, pool=pool)
        assert duel.ending.rounds < LONGEST_FIGHT // 10, (first, second)

from itertools import combinations
from math import dist
from random import Random

import pytest

from rules.dice import Dice
from rules.refusal import Refusal
from rules.voyage import sea
from rules.voyage.own_sea import read_sea


def read(typed):
    ports, lanes = read_sea(typed, Dice(Random(0)))
    return [each.name for each in ports], {each.ends: each.miles for each in lanes}


@pytest.mark.parametrize(
    "typed",
    [
        "Ash to Port-au-Prince 1200, Port-au-Prince to Cray 150",
        " Ash  TO Port-au-Prince: 1,200 miles;port-au-prince to Cray = 150 mi.",
        "Ash – Port-au-Prince (1200)\r\nCray -> Port-au-Prince 150,",
        "Ash → Port-au-Prince 1200; Port-au-Prince - Cray 150; Cray to Port-au-Prince 150",
    ],
)
def test_routes_are_read_as_people_type_them(typed):
    assert read(typed) == (["Ash", "Port-au-Prince", "Cray"], {(0, 1): 1200, (1, 2): 150})


@pytest.mark.parametrize("count", [2, 3, 7, 12])
def test_names_alone_are_all_joined(count):
    ports, lanes = read_sea(", ".join("ABCDEFGHIJKL"[:count]), Dice(Random(0)))
    assert len(sea.ways_from(lanes, 0)) == len(ports) == count


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Ash", "2 to 12 ports"),
        (", ".join("ABCDEFGHIJKLM"), "2 to 12 ports"),
        ("Ash to Ash 10", "goes nowhere"),
        ("Ash to Brill", "cannot read the route"),
        ("Ash Brill 100", "cannot read the route"),
        ("Ash to Brill 0", "miles"),
        ("Ash to Brill 5001", "miles"),
        ("Ash to Brill 10, Brill to Ash 20", "second length"),
        ("Ash to Brill 10, Cray to Dun 20", "No route leads from Ash to Cray"),
    ],
)
def test_a_sea_that_makes_no_sense_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


def test_a_rolled_sea_joins_every_port_and_crowds_none():
    for seed in range(100):
        ports, lanes = sea.make_sea(Dice(Random(seed)))
        assert len(sea.ways_from(lanes, 0)) == len({each.name for each in ports}) == 6
        assert min(dist(a.spot, b.spot) for a, b in combinations(ports, 2)) > 15
        assert len({each.seaway for each in lanes}) > 1

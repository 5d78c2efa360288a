from itertools import combinations
from random import Random

from msgspec.structs import replace

from bot.views.picture.chase import signs_for
from rules.sight.chase import MOST_HAZARDS, ChasePlan
from rules.sight.deck import Gauge
from tests.pictures import all_look_different, opened
from tests.plans import CHASE, RALLY, racer


def test_the_leader_comes_first_and_each_gap_is_to_the_one_ahead():
    plan = ChasePlan(round=1, racers=(racer("A", -20), racer("B", 90), racer("C", 90)))
    assert [(each.tag, gap) for each, gap in plan.standings()] == [
        ("B", None),
        ("C", 0),
        ("A", 110),
    ]


def test_everything_about_a_vehicle_shows_without_colour():
    changes = [
        {},
        *({"distance": feet} for feet in (5, 100, 100_000)),
        *({"speed": feet} for feet in (-10, 0)),
        *({"element": "water", "drive": drive} for drive in ("sails", "oars")),
        *({"state": state} for state in ("Broken", "Wrecked")),
        *({"gauge": Gauge("HP", hp, 60)} for hp in (20, 60)),
        {"element": "air"},
        {"drive": "engine"},
        {"side": 2},
        {"acting": True},
    ]
    pairs = [(racer("A", 100, side=0), replace(racer("B", 0), **change)) for change in changes]
    assert all_look_different([ChasePlan(round=1, racers=pair) for pair in pairs], above=170)


def test_a_crowded_road_counts_those_it_leaves_out():
    fewer = [replace(RALLY, racers=RALLY.racers[:count]) for count in (12, 13, 14)]
    assert len({opened(plan).size for plan in fewer}) == 1
    assert all_look_different(fewer, above=28)


def test_an_empty_road_draws():
    assert opened(replace(CHASE, racers=())).height < opened(CHASE).height


def test_each_mark_on_the_road_shows_and_safety_once_it_is_in_sight():
    marks = [((mark, 700),) for mark in ("bend", "crowd", "bridge", "ruts", "safety")]
    assert all_look_different([replace(CHASE, marks=each) for each in [(), *marks]], above=170)
    assert replace(CHASE, marks=(("safety", 1040),)).in_sight() == [("safety", 1040)]
    assert replace(CHASE, marks=(("safety", 1041),)).in_sight() == []


def test_signs_never_overlap_or_leave_the_picture():
    for random in map(Random, range(200)):
        count, start = random.randint(1, MOST_HAZARDS + 1), random.randint(110, 286)
        places = sorted(random.uniform(start, 286) for _ in range(count))
        signs = signs_for([(random.choice(("bend", "bridge")), x) for x in places])
        assert len(signs) == count
        assert all(0 <= each.left < each.right <= 340 for each in signs)
        for a, b in combinations(signs, 2):
            assert abs(a.y - b.y) > 14 or a.right < b.left or b.right < a.left

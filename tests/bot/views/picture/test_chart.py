from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageSequence

from bot.views.picture import draw
from bot.views.picture.chart.places import LEFT, RIGHT, band_of, place, scale_for
from bot.views.picture.chart.replay import sampled
from bot.views.picture.chart.signs import entries
from rules.core.bands import Band
from rules.core.compass import Direction
from rules.sight.chart import ReplayPlan
from rules.sight.deck import Gauge, Token
from tests.pictures import all_look_different, opened
from tests.plans import BATTLE, DUEL, OPENING, RIGS, STATES, chart, fight, random_chart, ship


def places(plan):
    return place(plan, scale_for([plan]))


def all_differ(plans):
    return all_look_different(plans, above=min(int(scale_for([p]).bottom) for p in plans))


def with_change(plan, tag, **change):
    vessels = (replace(each, **change) if each.tag == tag else each for each in plan.vessels)
    return replace(plan, vessels=tuple(vessels))


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6, 7, 12, 18, 19, 24])
def test_every_vessel_lies_in_its_band_and_clear_of_the_others(count):
    for seed in range(30):
        plan = random_chart(count, seed)
        scale, found = scale_for([plan]), places(plan)
        for vessel in plan.vessels:
            (x, y), at = found[vessel.tag], band_of(plan, vessel).steps
            assert scale.ring(at + 1, x) + 10 < y < scale.ring(at, x) - 8
            assert LEFT - 0.01 <= x - scale.berth / 2 < x + scale.berth / 2 <= RIGHT + 0.01
        for (x, y), (other_x, other_y) in combinations(found.values(), 2):
            assert abs(x - other_x) > scale.berth - 0.01 or abs(y - other_y) > scale.row * 0.7


def test_a_ship_that_changes_range_keeps_its_bearing_and_moves_nobody_else():
    before, after = places(BATTLE), places(with_change(BATTLE, "T2", band=Band.BEYOND))
    assert after["T2"][0] == pytest.approx(before["T2"][0], abs=scale_for([BATTLE]).berth / 2)
    assert after["T2"][1] < before["T2"][1]
    assert all(after[tag] == before[tag] for tag in before.keys() - {"T2", "T12"})


def test_harm_moves_nobody():
    harmed = with_change(OPENING, "T3", state="Sunk", fires=4, acting=True)
    assert places(harmed) == places(OPENING)


@pytest.mark.parametrize("extra", [0, 6])
@pytest.mark.parametrize("bond", ["group", "cords", "alongside"])
def test_those_that_are_near_one_another_are_drawn_together(bond, extra):
    distant = (ship(f"F{n}", 2, Band.FAR) for n in range(extra))
    apart = chart(ship("A"), ship("B", 2), ship("C", 3), *distant)
    near = (
        with_change(with_change(apart, "A", group=1), "C", group=1)
        if bond == "group"
        else replace(apart, **{bond: (("A", "C"),)})
    )
    berth = scale_for([apart]).berth
    assert abs(places(apart)["A"][0] - places(apart)["C"][0]) > 1.9 * berth
    assert abs(places(near)["A"][0] - places(near)["C"][0]) == pytest.approx(berth)


def test_an_overfull_band_counts_the_rest_and_keeps_whoever_is_to_act():
    def fleet(count):
        return with_change(chart(*(ship(f"T{n}") for n in range(count))), "T29", acting=True)

    assert len(places(fleet(30))) == 25
    assert {"W", "T29"} <= places(fleet(30)).keys()
    assert opened(fleet(200)).height < opened(fleet(200)).width * 1.1


@pytest.mark.parametrize("plan", [DUEL, BATTLE])
def test_everything_about_a_vessel_shows_without_colour(plan):
    tag = plan.vessels[-1].tag
    plain = with_change(plan, tag, fires=0, gauge=None, masts=("set",), size=1)
    changes = [
        *({"state": state} for state in STATES),
        *({"masts": (rig,)} for rig in RIGS[1:]),
        *({"fires": fires} for fires in (1, 3, 6)),
        *({"size": size} for size in (0, 2, 3)),
        *({"gauge": Gauge("Water", water, 50)} for water in (0, 20, 50)),
        *({"monster": True, "state": state} for state in ("", "Dying")),
        {"acting": True},
        *({"tears": (tears,)} for tears in (1, 2)),
        *({"conditions": (name,)} for name in ("aground", "anchored")),
        {"breaches": 1},
        {"boarded": True},
        {"overboard": (Token("", "M"),)},
    ]
    assert all_differ([with_change(plain, tag, **change) for change in changes])


def test_sides_differ_without_colour():
    assert all_differ([chart(ship("T", side)) for side in range(7)])


def test_the_round_the_wind_and_what_joins_ships_show():
    changes = [{}, {"round": 4}, {"wind": None}, {"wind": Direction.BOW}]
    changes += [{bond: (("W", "T"),)} for bond in ("cords", "alongside")]
    assert all_differ([replace(DUEL, **change) for change in changes])


def test_the_key_explains_only_what_is_drawn():
    assert [entry.label for entry in entries([DUEL])] == ["To act", "Water", "Fire"]
    wreck = ship("T", state="Sunk", fires=3)
    assert entries([chart(wreck, own=ship("W", 0, water=None))]) == []


def test_a_chart_draws_without_its_own_ship_or_one_end_of_a_cord():
    plan = replace(DUEL, seen_from="X", cords=(("T", "Y"),))
    assert places(plan).keys() == {"W", "T"}
    assert opened(plan).size == opened(replace(plan, vessels=DUEL.vessels[::-1])).size
    assert opened(replace(DUEL, vessels=())).format == "PNG"


@pytest.mark.parametrize(("rounds", "frames"), [(1, 1), (30, 30), (200, 30)])
def test_a_replay_has_a_frame_for_each_round_up_to_thirty(rounds, frames):
    gif = opened(fight(rounds))
    assert (gif.format, gif.n_frames) == ("GIF", frames)


def test_a_long_fight_is_sampled_evenly_from_its_first_round_to_its_last():
    assert [each.round for each in sampled(fight(9).charts, 5)] == [1, 3, 5, 7, 9]


def test_ships_glide_in_a_short_replay_which_rests_on_its_ending():
    closer = replace(with_change(DUEL, "T", band=Band.CLOSE), round=4)
    frames = ImageSequence.Iterator(opened(ReplayPlan((DUEL, closer))))
    assert [frame.info["duration"] for frame in frames] == [1100, 60, 60, 60, 60, 3000]


@pytest.mark.parametrize(("ships", "rounds"), [(2, 22), (9, 22), (14, 30), (60, 30)])
def test_a_replay_in_which_everything_changes_is_under_a_megabyte(ships, rounds):
    charts = tuple(random_chart(ships, seed, seed + 1) for seed in range(rounds))
    assert len(draw(ReplayPlan(charts)).data) < 1_000_000

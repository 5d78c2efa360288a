"""Weather and hazards on the chart."""

import msgspec
from msgspec.structs import replace

from bot.views.picture import alt, draw
from bot.views.picture.chart.compose import draw_chart
from rules.sight.audience import Audience
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.deck import Token
from rules.sight.plans import see_chart
from rules.sight.weather import SeenWeather, Shallows, Weather
from tests.pictures import all_look_different
from tests.plans import DUEL, RIGS, STORM, WOLF
from tests.sea import AtSea


def test_each_weather_and_hazard_looks_different():
    every = [SeenWeather(), *(SeenWeather(hazard=each, depth=6) for each in Shallows)]
    every += [SeenWeather(weather=each) for each in Weather]
    assert len({draw_chart(replace(DUEL, weather=each)) for each in every}) == len(every)


def test_they_are_told_in_words_and_a_gale_is_never_called_calm():
    seen = SeenWeather(weather=Weather.GALE, hazard=Shallows.REEF, depth=4)
    words = " ".join(alt.chart(replace(DUEL, wind=None, weather=seen), str))
    assert words.endswith("Weather: gale. A reef lies 4 ft down.")


def test_the_chart_follows_the_way_made_to_shelter():
    sea = AtSea(shelter=5)
    before = see_chart(sea.game, Audience.CHANNEL)
    sea.end_round(20)
    after = see_chart(sea.game, Audience.CHANNEL)
    assert (before.way, after.way) == ((0, 5), (1, 5))
    assert draw_chart(before) != draw_chart(replace(before, way=after.way))


def test_only_a_calm_is_called_calm():
    still = replace(DUEL, wind=None)
    assert "calm" not in (draw(still).alt + draw(replace(WOLF, wind=None)).alt).lower()
    calm = replace(still, weather=SeenWeather(weather=Weather.CALM))
    assert "Weather: calm." in draw(calm).alt
    assert all_look_different([still, calm], above=28)


def test_each_way_to_carry_sail_shows_on_a_deck():
    masts = [replace(WOLF.masts[1], sail=sail) for sail in RIGS if sail != "broken"]
    assert all_look_different([replace(WOLF, masts=(each,)) for each in masts], above=160)


def test_a_storm_shows_the_sails_their_tears_and_those_overboard():
    changes = [{"masts": (rig,) * 3} for rig in RIGS]
    changes += [{"tears": ()}, {"conditions": ("broached",)}]
    changes += [{"overboard": (Token("", "M"),) * count} for count in (0, 1, 30)]
    plans = [replace(STORM, vessels=(replace(STORM.own, **each),)) for each in changes]
    assert all_look_different(plans, above=218)


def test_a_chart_that_an_earlier_release_stored_still_opens_in_a_replay():
    vessel = {"tag": "W", "side": 0, "size": 2, "band": "boarding", "group": None}
    vessel |= {"monster": False, "masts": ["set", "broken"], "fires": 1, "state": ""}
    vessel |= {"gauge": {"kind": "Water", "value": 3.5, "full": 50}, "acting": False}
    frame = {"seen_from": "W", "vessels": [vessel, vessel | {"tag": "T", "side": 1}], "round": 2}
    frame |= {"cords": [["W", "T"]], "alongside": [], "wind": None}
    chart = msgspec.msgpack.decode(msgspec.msgpack.encode(frame), type=ChartPlan)
    assert "Water 3.5/50, on fire, 1 sail lost" in draw(ReplayPlan((chart, chart))).alt

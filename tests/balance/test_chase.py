"""A small run of the chase's rows in `python -m benchmarks balance`."""

from statistics import median

from benchmarks import chases, taps
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Ending

GAMES = 24


def test_careful_play_wins_in_time_and_beats_random_taps_and_driving_flat_out():
    careful = taps.games("chase", taps.careful, GAMES)
    assert median(each.rounds for each in careful) <= 10
    assert taps.share_won(careful) >= 0.6
    for careless in (taps.at_random, chases.DRIVERS["flat out"]):
        played = taps.games("chase", careless, GAMES)
        assert taps.share_won(played) <= taps.share_won(careful) - 0.2
        assert {outcome(each.game).ending for each in played} == {Ending.VICTORY, Ending.ESCAPED}

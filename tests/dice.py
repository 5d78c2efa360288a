"""Dice for tests: every face is entered, so that a roll nobody expected fails the test."""

from random import Random

from rules.core.events import State
from rules.core.referee import Referee
from rules.core.words import say
from rules.dice import Dice


class NoChance(Random):
    def random(self):
        raise AssertionError("the rules rolled a die that the test did not enter")


class Highest(Random):
    def random(self):
        return 0.999


def highest():
    return Referee(Dice(Highest()))


def entered(*faces):
    return Referee(Dice(NoChance(), faces))


def seeded(seed):
    return Referee(Dice(Random(seed)))


def states(ref):
    """The outcomes so far, as text."""
    return [str(say("{} {}", e.what, e.where)).strip() for e in ref.events if isinstance(e, State)]

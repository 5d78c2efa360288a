import pytest

from rules.core.combatant import Visibility, Who
from rules.core.words import fact, figure, names, say
from rules.sight.audience import Audience

MIRA, ORC, SPY = (
    Who(n, name, v)
    for n, (name, v) in enumerate(zip(("Mira", "Orc", "Spy"), Visibility, strict=True))
)


@pytest.mark.parametrize(
    ("sentence", "public", "whole"),
    [
        (say("{} hits {}", MIRA, ORC), "Mira hits Orc", "Mira hits Orc"),
        (say("{} hits {}", MIRA, SPY), None, "Mira hits Spy"),
        (say("Look: {}", say("{} hides", SPY)), None, "Look: Spy hides"),
        (say("{} {is|are} up", names([MIRA, SPY])), "Mira is up", "Mira and Spy are up"),
        (say("{} {is|are} up", names([SPY])), None, "Spy is up"),
        (say("{} fall", figure(ORC, 3)), None, "3 fall"),
        (say("{} fall", figure(ORC, 3, otherwise="some")), "some fall", "3 fall"),
        (say("{} swings", fact(2, MIRA, ORC)), "2 swings", "2 swings"),
        (say("{} swings", fact(2, MIRA, SPY)), None, "2 swings"),
        (say("{} waves", Who(9, "{a|b} {}", Visibility.OPEN)), "{a|b} {} waves", "{a|b} {} waves"),
    ],
)
def test_who_hears_a_sentence_follows_from_its_values(sentence, public, whole):
    assert sentence.told_to(Audience.CHANNEL) == public
    assert sentence.told_to(Audience.GM) == str(sentence) == whole


def test_a_pronoun_fits_its_subject_and_keeps_its_secret():
    mira, ship = Who(1, "Mira", Visibility.OPEN, person=True), Who(2, "Wolf", Visibility.OPEN)
    told = [str(say("{It} {is|are} losing {its} hold.", each)) for each in (mira, ship)]
    assert told == ["They are losing their hold.", "It is losing its hold."]
    clause = say("{} {hurts|hurt} {itself} on {}", mira, ship).as_clause(Audience.CHANNEL)
    assert clause.does.strip() == "hurts themselves on"
    spy = Who(3, "Spy", Visibility.HIDDEN, person=True)
    assert say("{It} {is|are} prone.", spy).told_to(Audience.CHANNEL) is None

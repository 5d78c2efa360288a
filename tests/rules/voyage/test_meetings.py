from random import Random

import msgspec
import pytest

from rules.core.bands import Band
from rules.dice import Dice
from rules.moves.voyage.legal import offered
from rules.voyage import upcoming
from rules.voyage.figures import Seaway
from rules.voyage.meetings import MEETINGS, THE_GMS_OWN, Meeting, MeetingTables
from rules.voyage.voyage import Sighting
from tests.voyaging import at_sea, choose, in_port

STAY = {"label": "Stay", "win": {}}


def test_there_are_thirty_things_to_meet_whose_choices_all_differ():
    assert sum(bool(each.weight) for each in MEETINGS.values()) >= 30
    for name, meeting in MEETINGS.items():
        effects = [
            (each.skill, *(msgspec.structs.astuple(e)[1:] for e in each.upshots))
            for each in meeting.choices
        ]
        assert len(set(effects)) == len(effects), name


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ([STAY], "2 to 5 different"),
        ([STAY, {"label": "Go", "win": {"clash": "fight"}}], "nothing to play"),
        ([STAY, {"label": "Go", "skill": "swim", "win": {}}], "all or none"),
        ([STAY, {"label": "Go", "skill": "juggle", "dc": 9, "win": {}, "lose": {}}], "no skill"),
        ([STAY, {"label": "Go", "win": {"glod": 1}}], "unknown field"),
        ([{"label": each, "win": {"gold": -1}} for each in "AB"], "costs nothing"),
    ],
)
def test_a_faulty_meeting_does_not_load(choices, cause):
    tables = {"usual": {}, "meetings": {"X": {"tells": "", "choices": choices}}}
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(tables, MeetingTables)


def test_every_upshot_of_every_meeting_can_be_played():
    start = at_sea(gold=2000)
    start["Gull"].lots = {"salt": 5}
    stored = start.game
    for name, meeting in MEETINGS.items():
        for response in meeting.choices:
            for upshot, face in zip(response.upshots, (20, 1), strict=False):
                start.game = stored
                stored.voyage.sighting = Sighting(meeting=name, band=Band.MEDIUM)
                stored.characters[0].skills = {response.skill: 5} if response.skill else {}
                assert response.label in [each.label for each in offered(stored)]
                told = choose(start, response.label, *[face] * bool(response.skill))
                assert upshot.tells in told, name
                scene = upshot.clash not in (None, "strikes") and name != THE_GMS_OWN
                assert not scene or start.game.encounter, name


def test_hunters_come_only_with_renown_and_more_with_more():
    hunter = Meeting(tells="", hunts=4, weight=2)
    assert [upcoming.weight(hunter, Seaway.WILD, renown) for renown in (3, 4, 6)] == [0, 2, 6]
    voyage, dice = in_port().game.voyage, Dice(Random(1))

    def hunted(renown):
        voyage.renown = renown
        met = (upcoming.take_next(voyage, Seaway.TRADE, dice).meeting for _ in range(60))
        return sum(bool(MEETINGS[each].hunts) for each in met)

    assert hunted(0) == 0
    assert hunted(15) > 5

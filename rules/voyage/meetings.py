"""What can be met at sea, as meetings.toml describes it."""

from enum import StrEnum
from typing import Literal

from rules.characters.figures import FIGURES as CREATURES
from rules.core.record import Count, Record, read_figures
from rules.voyage.figures import FIGURES, Seaway


class Clash(StrEnum):
    """How a meeting comes to be played as a scene."""

    FIGHT = "fight"  # at the range that the lookout set
    SURPRISE = "surprise"  # at close range, and they are unready
    AMBUSH = "ambush"  # at close range, and you are
    STRIKES = "strikes"  # she gives up with no shot fired
    STORM = "storm"


class Upshot(Record, kw_only=True):
    """What comes of a choice. Each figure is a gain, or below 0 a loss."""

    tells: str = ""
    gold: int = 0
    stores: int = 0  # days of them
    lots: int = 0
    hands: int = 0
    prisoners: Count = 0
    renown: int = 0
    mood: int = 0
    miles: int = 0
    days: Count = 0  # spent on it
    leaks: Count = 0
    tears: Count = 0
    wounds: Count = 0  # d6, to whoever made the check
    mends: Count = 0  # parts of the ship
    clash: Clash | None = None


class MeetingChoice(Record, kw_only=True):
    """One choice at a meeting. With no skill, it always comes to `win`.

    What it takes of gold, stores, lots or hands when it wins, the party must have.
    """

    label: str
    skill: str = ""
    dc: Count = 0
    distance: Literal[-1, 0, 1] = 0  # whether a long range helps the check, or hinders it
    renown: Literal[-1, 0, 1] = 0  # and whether being known does
    win: Upshot
    lose: Upshot | None = None

    def __post_init__(self) -> None:
        if not bool(self.skill) == bool(self.dc) == (self.lose is not None):
            raise ValueError(f"{self.label} needs all or none of skill, dc and lose")
        if self.skill and self.skill not in CREATURES.skills:
            raise ValueError(f"there is no skill {self.skill}")

    @property
    def upshots(self) -> list[Upshot]:
        return [self.win, self.lose] if self.lose else [self.win]

    @property
    def is_free(self) -> bool:
        """Whether a party that has nothing can still choose it."""
        return min(self.win.gold, self.win.stores, self.win.lots, self.win.hands) >= 0


class Stranger(Record, kw_only=True):
    """Whom there is to fight."""

    foe: str = ""  # a ready foe; with none, whatever the GM has put there
    difficulty: Literal["easy", "even", "hard"] = "even"
    lots: Count = 0
    merchant: bool = False
    cry: str = "Sail ho"  # the lookout's


class StormTerms(Record, kw_only=True):
    """The terms of a storm."""

    shelter: Count
    rounds: Count


class Meeting(Record, kw_only=True):
    tells: str
    weight: Count = 2
    mostly: Seaway | None = None
    hunts: Count = 0  # the renown at which it begins to come
    stranger: Stranger | None = None
    storm: StormTerms | None = None
    reward: Upshot | None = None  # for winning its scene
    usual: list[str] = []
    choices: list[MeetingChoice] = []


class MeetingTables(Record):
    usual: dict[str, MeetingChoice]
    meetings: dict[str, Meeting]

    def __post_init__(self) -> None:
        for name, meeting in self.meetings.items():
            if not set(meeting.usual) <= set(self.usual):
                raise ValueError(f"{name} has an unknown usual choice")
            meeting.choices = [*meeting.choices, *(self.usual[each] for each in meeting.usual)]
            if not 2 <= len({each.label for each in meeting.choices}) == len(meeting.choices) <= 5:
                raise ValueError(f"{name} needs 2 to 5 different choices")
            if not any(each.is_free for each in meeting.choices):
                raise ValueError(f"{name} needs a choice that costs nothing")
            for clash in {upshot.clash for each in meeting.choices for upshot in each.upshots}:
                if clash and not (meeting.storm if clash is Clash.STORM else meeting.stranger):
                    raise ValueError(f"{name} has nothing to play its {clash} with")
        pieces = {name for story in FIGURES.stories for each in story.set_pieces for name in each}
        if unknown := pieces - set(self.meetings):
            raise ValueError(f"a story has the unknown set piece {min(unknown)}")


MEETINGS = read_figures(__package__, "meetings.toml", MeetingTables).meetings
THE_GMS_OWN = "Something ahead"

"""Decides, behind the GM's screen, what is met next and when."""

from rules.dice import Dice
from rules.voyage.chance import between, one_of
from rules.voyage.figures import Seaway
from rules.voyage.meetings import MEETINGS, Meeting
from rules.voyage.voyage import Sighting, Voyage

SOONEST, LATEST = 1, 3  # days of sailing between meetings
AT_HOME, NOT_AGAIN_FOR = 3, 12


def weight(meeting: Meeting, seaway: Seaway, renown: int) -> int:
    """How likely it is against the others. A hunter is likelier for each point of renown."""
    if meeting.hunts:
        return meeting.weight * max(0, renown - meeting.hunts + 1)
    return meeting.weight * (AT_HOME if meeting.mostly is seaway else 1)


def draw(voyage: Voyage, dice: Dice) -> None:
    """Draws a meeting for each sort of water, since the party has yet to choose its route."""
    upcoming = voyage.upcoming
    spoken_for = {*upcoming.recent, *(name for _, name in upcoming.set_pieces)}
    for seaway in Seaway:
        hat = [
            name
            for name, meeting in MEETINGS.items()
            if name not in spoken_for
            for _ in range(weight(meeting, seaway, voyage.renown))
        ]
        upcoming.by_seaway[seaway] = one_of(dice, hat)
    upcoming.days = between(dice, SOONEST, LATEST)


def set_piece_is_due(voyage: Voyage) -> bool:
    pieces = voyage.upcoming.set_pieces
    return bool(pieces) and pieces[0][0] <= voyage.day + voyage.upcoming.days


def next_in(voyage: Voyage, seaway: Seaway) -> Sighting:
    """What would be met next in those waters."""
    upcoming = voyage.upcoming
    if upcoming.chosen:
        return upcoming.chosen
    due = set_piece_is_due(voyage)
    return Sighting(meeting=upcoming.set_pieces[0][1] if due else upcoming.by_seaway[seaway])


def take_next(voyage: Voyage, seaway: Seaway, dice: Dice) -> Sighting:
    """Takes the next meeting, and draws the one after it."""
    upcoming, sighting = voyage.upcoming, next_in(voyage, seaway)
    if not upcoming.chosen and set_piece_is_due(voyage):
        del upcoming.set_pieces[0]
    upcoming.chosen = None
    upcoming.recent = [*upcoming.recent[1 - NOT_AGAIN_FOR :], sighting.meeting]
    draw(voyage, dice)
    return sighting


def skip(voyage: Voyage, dice: Dice) -> None:
    """Passes over the next meeting, in whichever waters."""
    upcoming = voyage.upcoming
    if set_piece_is_due(voyage):
        del upcoming.set_pieces[0]
    upcoming.recent = [*upcoming.recent, *upcoming.by_seaway.values()][-NOT_AGAIN_FOR:]
    draw(voyage, dice)

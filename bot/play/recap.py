"""What has happened since those who are pinged last acted, from the channel's own log."""

from sqlite_utils import Database

from bot.sending import A_MINUTE
from bot.store import history
from bot.store.channels import Channel
from bot.views.by_post import recap_panel
from bot.views.message import Panel

AWAY_MINUTES = 30
MOST_MOVES = 40


def recap_for(
    db: Database, channel: Channel, people: list[int], last: int, now: int, *, always: bool
) -> Panel | None:
    """A recap for these people, if any of them needs one.

    `last` is the newest move that their ping does not itself tell.

    At a live table nobody needs one, so unless `always` it is for those who have been away.
    """
    first, begun = history.fight_began(db, channel, last)
    acted = {user: history.last_move_of(db, channel, user, last) for user in people}
    since = {
        user: max(number, first - 1)
        for user, (number, stamp) in acted.items()
        if always or now - max(stamp, begun or now) > AWAY_MINUTES * A_MINUTE
    }
    if not since:
        return None
    start = max(min(since.values()), last - MOST_MOVES)
    return recap_panel(history.heard(db, channel, start + 1, last), since)

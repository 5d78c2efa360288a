"""Keeps the ship's log in step with the party's purse, and tells what a choice has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.campaign import purse
from rules.voyage.logbook import Account

MOODS = {-4: "mutinous", -3: "deserting", -2: "sullen", -1: "grumbling"}
MOODS |= {0: "steady", 1: "cheerful", 2: "eager"}
SHARED = (Account.PLUNDER, Account.PRIZES, Account.RANSOMS)


def gold(game: Game) -> int:
    return purse.gold_of(game) or 0


def write(game: Game, text: str, *, notable: bool = False) -> None:
    voyage = fleet.voyage_of(game)
    voyage.log.write(voyage.day, text, notable=notable)


def book(game: Game, account: Account, change: int) -> None:
    """Moves gold, as far as the purse allows, and enters it against the log's last line."""
    purse.add_gold(game, None, max(change, -gold(game)))
    enter(game, account)


def enter(game: Game, account: Account) -> None:
    """Enters whatever the purse has gained or lost since the last entry."""
    voyage = fleet.voyage_of(game)
    change = gold(game) - voyage.log.balance
    voyage.log.enter(account, change)
    if account in SHARED and change > 0:
        voyage.unshared = min(LARGEST, voyage.unshared + change)


def catch_up(game: Game) -> None:
    """Enters gold that another command has moved, such as /ship cargo or /ship capture."""
    voyage = fleet.voyage_of(game)
    if change := gold(game) - voyage.log.balance:
        taken = change > 0 and bool(game.encounter and game.encounter.prizes)
        write(game, "Taken in the fight" if taken else "Paid in" if change > 0 else "Paid out")
        enter(game, Account.PLUNDER if taken else Account.OTHER)


@contextmanager
def telling_changes(game: Game, ref: Referee) -> Iterator[None]:
    """Adds one line of all the party's figures that have changed within."""
    before, rations = _figures(game), fleet.voyage_of(game).rations
    yield
    now = _figures(game)
    if rations == fleet.voyage_of(game).rations:  # more mouths are no loss of stores
        del now["Stores"]
    changes = [
        f"{label} {before[label][0]} → {value}{unit}"
        for label, (value, unit) in now.items()
        if value != before[label][0]
    ]
    if changes:
        ref.note(None, "{}", " · ".join(changes))


def _figures(game: Game) -> dict[str, tuple[object, str]]:
    """Each of the party's figures and its unit, by label."""
    voyage = fleet.voyage_of(game)
    lots, days = fleet.cargo(game).total(), fleet.days_of_stores(game)
    return {
        "Purse": (f"{gold(game):,}", " gp"),
        "Cargo": (lots, " lot" if lots == 1 else " lots"),
        "Stores": (days, " day" if days == 1 else " days"),
        "Hands": (fleet.hands(game), ""),
        "Prisoners": (fleet.prisoners(game), ""),
        "Renown": (voyage.renown, ""),
        "Mood": (MOODS[voyage.mood], ""),
    }

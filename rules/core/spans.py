"""Lengths of time, from rounds to days."""

from rules.refusal import counted, listed

MINUTE = 10  # rounds
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST_IN_MINUTES = 2 * HOUR


def span(rounds: int) -> str:
    """Puts a number of rounds into words: `14 rounds`, `90 minutes` or `2 days and 3 hours`."""
    if rounds > LONGEST_IN_MINUTES:
        days, hours, minutes = rounds // DAY, rounds % DAY // HOUR, rounds % HOUR // MINUTE
        units = ((days, "day"), (hours, "hour"), (minutes, "minute"))
        return listed(counted(number, unit) for number, unit in units if number)
    minutes, odd = divmod(rounds, MINUTE)
    return counted(rounds, "round") if odd or not minutes else counted(minutes, "minute")


def roughly(rounds: int) -> str:
    """Says how long an effect has left: in rounds, unless that is more than any fight takes."""
    if rounds <= 10 * MINUTE:
        return counted(rounds, "round")
    unit, name = (HOUR, "hour") if rounds >= LONGEST_IN_MINUTES else (MINUTE, "minute")
    return counted(round(rounds / unit), name)

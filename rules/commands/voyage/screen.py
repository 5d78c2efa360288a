"""/voyage next: what the party will meet, which the GM can see, skip or replace in private."""

from rules.commands.campaign.arriving import heads_of
from rules.commands.table import Command, Show, Table
from rules.core.combatant import PARTY
from rules.core.words import for_the_gm, names, say
from rules.encounter.voyage import fleet
from rules.moves.voyage.meeting import dismiss
from rules.refusal import counted, listed
from rules.voyage import sea, upcoming
from rules.voyage.figures import Seaway
from rules.voyage.meetings import MEETINGS, THE_GMS_OWN
from rules.voyage.voyage import Sighting, Voyage

STRANGERS = "strangers"
CHOOSABLE = [name for name in MEETINGS if name != THE_GMS_OWN]


def peek(table: Table) -> Show:
    """Tells the GM what comes next, on each route that the party could take."""
    voyage = _behind_the_screen(table)
    days = counted(max(1, voyage.upcoming.days), "day")
    table.ref.begin(None, "{}", for_the_gm(f"Next, after {days} of sailing"))
    for name, seaways in _next_by_seaway(voyage).items():
        meeting, chosen = MEETINGS[name], voyage.upcoming.chosen
        cast = [*filter(None, map(table.game.get, chosen.cast))] if chosen else []
        what = names(heads_of(cast), most=6) if cast else name
        where = "" if len(seaways) == len(Seaway) else f" ({listed(seaways, 'or')})"
        choices = listed((each.label for each in meeting.choices), "or")
        told = say("{}{}. {} Choices: {}.", what, where, meeting.tells, choices)
        table.ref.note(None, "{}", for_the_gm(told))
    return Show(private=True)


def skip(table: Table) -> Show:
    """Puts another meeting in place of the next."""
    voyage = _behind_the_screen(table)
    days, skipped = voyage.upcoming.days, _next_by_seaway(voyage)
    if voyage.upcoming.chosen:
        _forget_choice(table)
    else:
        upcoming.skip(voyage, table.ref.dice)
    voyage.upcoming.days = days
    table.ref.begin(None, "{}", for_the_gm(f"Skipped: {listed(skipped)}"))
    return peek(table)


def choose(table: Table, meeting: str) -> Show:
    """Makes one of the ready meetings the next."""
    voyage = _behind_the_screen(table)
    _forget_choice(table)
    voyage.upcoming.chosen = Sighting(meeting=meeting)
    table.ref.begin(None, "{}", for_the_gm(f"Put in the party's way: {meeting}"))
    return peek(table)


def plant(table: Table, load_hidden: Command) -> Show:
    """Makes what a command loads the next meeting. It waits in the game, hidden, until then."""
    voyage, game, ref = _behind_the_screen(table), table.game, table.ref
    _forget_choice(table)
    known = set(game.combatants)
    load_hidden(table)
    cast = [each for each in game.combatants.values() if each.id not in known]
    for each in cast:
        each.side = STRANGERS if each.side in ("", PARTY) else each.side
        each.owner = None
    ref.paragraphs.clear()
    ref.asides.clear()
    ref.begin(None, "{}", for_the_gm(say("Put in the party's way: {}", names(heads_of(cast)))))
    voyage.upcoming.chosen = Sighting(meeting=THE_GMS_OWN, cast=[each.id for each in cast])
    return peek(table)


def _behind_the_screen(table: Table) -> Voyage:
    table.require_gm("see or change what comes next")
    return fleet.unfinished_voyage(table.game)


def _forget_choice(table: Table) -> None:
    ahead = fleet.voyage_of(table.game).upcoming
    dismiss(table.game, ahead.chosen.cast if ahead.chosen else [])
    ahead.chosen = None


def _next_by_seaway(voyage: Voyage) -> dict[str, list[Seaway]]:
    """The next meeting's name, with the waters in which it would be that one."""
    found: dict[str, list[Seaway]] = {}
    for seaway in Seaway:
        found.setdefault(upcoming.next_in(voyage, seaway).meeting, []).append(seaway)
    if voyage.course is None:
        return found
    sailed = sea.lane_sailed(voyage).seaway
    return dict(sorted(found.items(), key=lambda each: sailed not in each[1]))

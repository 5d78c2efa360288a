"""A side's turn, and the recap that comes with a ping."""

from collections.abc import Sequence

from bot.views.brief import brief_lines
from bot.views.cards import few, labelled
from bot.views.fitting import clip
from bot.views.message import Colour, Panel, Worth, mention, plain
from bot.views.story import headline
from rules.core.events import Span
from rules.sight.brief import Brief, ParagraphOrBrief
from rules.sight.sides import SeenSide

MOST_RECAPPED, LONGEST_RECAPPED = 12, 200


def whose_turn(side: SeenSide) -> str:
    name = plain(side.name)
    return f"{name}' turn" if name.endswith("s") else f"{name}'s turn"


def side_lines(side: SeenSide) -> list[str]:
    by_people: dict[tuple[int, ...], list[str]] = {}
    for each in side.awaited:
        by_people.setdefault(each.people, []).append(plain(each.name))
    awaited = (
        f"{' '.join(map(mention, people[:5])) or 'the GM'} ({', '.join(few(names, 6))})"
        for people, names in by_people.items()
    )
    return [
        labelled("Awaited", few(awaited, 10), " · "),
        labelled("Done", few(map(plain, side.done), 10)),
    ]


def gist_of(told: Sequence[ParagraphOrBrief]) -> str:
    """A move in a line for each thing that happened, with no arithmetic."""
    lines: list[str] = []
    for each in told:
        if isinstance(each, Brief):
            heading = plain(each.heading)
            lines += [heading] if each.span is Span.BLOWS else [heading, *brief_lines(each)]
        elif each.outcomes or not each.names_only:
            lines.append(plain(headline(each)))
    return "\n".join(
        clip(line, LONGEST_RECAPPED) for line in [*filter(None, lines)][-MOST_RECAPPED:]
    )


def recap_panel(gists: Sequence[tuple[int, str]], since: dict[int, int]) -> Panel | None:
    """The moves that these people missed.

    It marks where each person's news begins. `since` is the number of their last move.
    """
    lines = [(number, line) for number, gist in gists for line in gist.splitlines()]
    if not lines:
        return None
    panel, unmarked = Panel("Since you last acted", colour=Colour.SLATE), dict(since)
    for number, line in lines[-MOST_RECAPPED:]:
        if people := [person for person, last in unmarked.items() if last < number]:
            unmarked = {person: last for person, last in unmarked.items() if person not in people}
            if len(people) < len(since):
                panel.add(f"*From here for {', '.join(map(mention, people))}*", Worth.DETAIL)
        panel.add(f"- {line.removeprefix('- ')}", Worth.DETAIL)
    if len(lines) > MOST_RECAPPED:
        panel.footer = "/encounter log has what came before"
    return panel

"""What happened: each paragraph's outcome first, then its arithmetic."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.views.arithmetic import ENTERED_MEANS, line_text
from bot.views.brief import brief_lines
from bot.views.message import Colour, Line, Panel, Worth, plain
from rules.core.events import News, Span
from rules.refusal import capital, listed
from rules.sight.brief import Brief, ParagraphOrBrief
from rules.sight.story import Line as Told
from rules.sight.story import SeenChange, SeenCheck, SeenDamage, SeenParagraph

LONGEST_HEADLINE = 110
MOST_PANELS = 4


def outcomes(paragraph: SeenParagraph) -> str:
    """What came of a paragraph, as plain text: `fire spreads to C3 and D2; Mira: prone`."""
    places: dict[tuple[str, str, News], dict[str, None]] = {}
    for outcome in paragraph.outcomes:
        places.setdefault((outcome.name, outcome.what, outcome.news), {})[outcome.where] = None
    names: dict[tuple[str, bool], list[str]] = {}
    for (name, what, news), where in places.items():
        clause = f"{what} {listed(filter(None, where), most=8)}".strip()
        names.setdefault((clause, News.OF_A_PART in news), []).append(name)
    return "; ".join(_told_of(clause, who, of_a_part=part) for (clause, part), who in names.items())


def headline(paragraph: SeenParagraph) -> str:
    title, told = paragraph.title, outcomes(paragraph)
    text = f"{title}: {told}" if title and told else title or told
    return text if title else capital(text)


def story_lines(paragraphs: Sequence[SeenParagraph]) -> list[Line]:
    lines = []
    for paragraph in _merged(paragraphs):
        if heading := headline(paragraph):
            lines.append(Line(f"**{plain(heading)}**"))
        lines += _details(paragraph)
    return lines


def story_panels(told: Sequence[ParagraphOrBrief]) -> list[Panel]:
    """The story's panels in order: a move, turns on auto, the round's end, and more turns."""
    panels: list[Panel] = []
    next_round = ""
    for part, run in groupby(told, key=_part):
        pieces = list(run)
        if isinstance(first := pieces[0], Brief) and first.span is Span.ROUND:
            panel = _panel(pieces, f"End of round {first.round}")
            panel.colour = Colour.SLATE if panel.colour is Colour.SEA else panel.colour
            panels += [panel] if panel.lines else []
            next_round = f"Round {first.round + 1}"
            continue
        panel = _panel(pieces, next_round, titled=not part)
        if panel.lines or (panel.title and not next_round):
            panels.append(panel)
            next_round = ""
    for extra in panels[MOST_PANELS:]:
        panels[MOST_PANELS - 1].add(extra.title and f"**{extra.title}**")
        panels[MOST_PANELS - 1].lines += extra.lines
    if panels and any(each.entered for each in told):
        panels[:MOST_PANELS][-1].footer = ENTERED_MEANS
    return panels[:MOST_PANELS]


def _part(piece: ParagraphOrBrief) -> int:
    """Which panel it goes in: 0 for a move, -1 for turns, or the round that ends."""
    if isinstance(piece, SeenParagraph) or piece.span is Span.BLOWS:
        return 0
    return piece.round or -1


def _panel(told: list[ParagraphOrBrief], title: str, *, titled: bool = False) -> Panel:
    """Puts paragraphs in one panel.

    If it is to be `titled` and has no title, the first headline is its title.
    """
    panel = Panel(title, colour=Colour.FIRE if any(map(_is_grave, told)) else Colour.SEA)
    for in_full, run in groupby(told, key=lambda each: isinstance(each, SeenParagraph)):
        pieces = list(run)
        paragraphs = _merged([each for each in pieces if isinstance(each, SeenParagraph)])
        if in_full and titled and not (panel.title or panel.lines) and headline(paragraphs[0]):
            _open_with(paragraphs.pop(0), panel)
        panel.lines += story_lines(paragraphs)
        for brief in [each for each in pieces if isinstance(each, Brief)]:
            if titled and not (panel.title or panel.lines):
                panel.title = plain(brief.heading)
            elif brief.heading:
                panel.add(f"**{plain(brief.heading)}**")
            panel.lines += map(Line, brief_lines(brief))
    return panel


def _open_with(first: SeenParagraph, panel: Panel) -> None:
    panel.title = plain(headline(first))
    if len(panel.title) > LONGEST_HEADLINE and first.outcomes:
        told = outcomes(first)
        panel.title = plain(first.title)
        panel.add(f"**{plain(capital(told))}**", Worth.VITAL)
    panel.lines += _details(first)


def _is_grave(piece: ParagraphOrBrief) -> bool:
    if isinstance(piece, SeenParagraph):
        return any(News.ALARMING in each.news for each in piece.outcomes)
    totals = (each for action in piece.actions for each in action.totals_of.values())
    return any(News.ALARMING in each.news for each_total in totals for each in each_total.outcomes)


def _merged(paragraphs: Sequence[SeenParagraph]) -> list[SeenParagraph]:
    """Tells once what is the very same for several, as for masked orcs in a fireball."""
    alike: dict[object, list[SeenParagraph]] = {}
    for at, paragraph in enumerate(paragraphs):
        rolled = any(isinstance(line, SeenCheck) and line.roll for line in paragraph.lines)
        same = paragraph.names_only and not rolled
        alike.setdefault((paragraph.outcomes, paragraph.lines) if same else at, []).append(
            paragraph
        )
    return [
        replace(group[0], title=listed(dict.fromkeys(each.title for each in group)))
        for group in alike.values()
    ]


def _details(paragraph: SeenParagraph) -> list[Line]:
    """A paragraph's rolls, as lines. Masked ones whose verdicts agree share a line."""
    told: dict[object, list[Told]] = {}
    for at, line in enumerate(paragraph.lines):
        if _says_nothing(line, paragraph):
            continue
        if isinstance(line, SeenCheck) and line.roll is None and line.name:
            told.setdefault((line.label, line.verdict), []).append(line)
        else:
            told[at] = [line]
    lines = []
    for line, *others in told.values():
        if others and isinstance(line, SeenCheck):
            names = (each.name for each in (line, *others) if isinstance(each, SeenCheck))
            line = replace(line, name=listed(dict.fromkeys(names)))
        worth = Worth.OUTCOME if isinstance(line, str | SeenChange) else Worth.DETAIL
        lines.append(Line(line_text(line), worth))
    return lines


def _says_nothing(line: Told, paragraph: SeenParagraph) -> bool:
    """Whether masking has left nothing to tell, such as only an area's damage before the save."""
    if isinstance(line, SeenDamage) and line.roll and line.taken is None:
        return paragraph.names_only and not any(throw.faces for throw in line.roll.throws)
    return False


def _told_of(clause: str, who: list[str], *, of_a_part: bool) -> str:
    """Says whom an outcome befell.

    `Mira prone`, but `hole at C2 (Sea Wolf)`. The paragraph's own subject has a blank name.
    """
    others = listed(filter(None, who), most=4)
    if not others:
        return clause
    if not all(who):
        return f"{clause} (also {others})"
    return f"{clause} ({others})" if of_a_part else f"{others} {clause}"

"""Turns, volleys and rounds, summed up from what an audience has heard, so with no secret."""

from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rules.core.events import News, Paragraph, Span, Summary, Told, Verdict
from rules.core.words import Clause
from rules.sight.audience import Audience
from rules.sight.story import (
    Heard,
    SeenChange,
    SeenCheck,
    SeenDamage,
    SeenParagraph,
    SeenState,
)

FEW_LINES = 6  # one victim's arithmetic is left as it is, up to this
# Any other failure is in the title.
IN_VAIN = {Verdict.NO_HELP, Verdict.STILL_BURNING, Verdict.STILL_LEAKING}
WHOLE_BODY = {"", "hull"}  # the parts whose hit points are their owner's


class Totals(Struct):
    """All that befell one combatant."""

    taken: int | None = None
    rolled: int = 0  # against one who is masked, of whose wounds nobody knows more
    saved: bool = False  # against that
    hp: tuple[int, int] | None = None
    parts: list[str] = []  # that were struck
    outcomes: list[SeenState] = []  # with no names
    changes: dict[str, SeenChange] = {}  # from the first value to the last, by label


class BriefAction(Struct):
    """One thing that was done, or all the attacks on one target."""

    title: str  # blank for attacks, and for what merely befell someone
    about: str
    clause: Clause | None = None  # the title in parts, if it opens with a name
    at: str = ""  # the other party, if there is just one
    doers: list[str] = []
    swings: int = 0
    hits: int = 0
    criticals: int = 0
    in_vain: str = ""  # the verdict of a check that failed
    totals_of: dict[str, Totals] = {}
    notes: list[str] = []
    checks: list[SeenCheck] = []  # that are told in full


class Brief(Struct, frozen=True):
    span: Span
    actions: tuple[BriefAction, ...]
    heading: str = ""
    actors: tuple[str, ...] = ()
    why: str = ""
    round: int = 0  # the one that it ends
    at_sea: bool = False
    entered: bool = False  # some of its dice were rolled at the table
    abridged: bool = True  # there is more to read in full


ParagraphOrBrief = SeenParagraph | Brief
_Run = list[tuple[Paragraph, SeenParagraph]]


def recount(paragraphs: Heard, audience: Audience) -> list[ParagraphOrBrief]:
    """Tells paragraphs as a reply does: each summary in brief, and the rest in full."""
    told: list[ParagraphOrBrief] = []
    for summary, run in groupby(paragraphs, key=lambda each: each[0].summary):
        heard = [(each, seen) for each, seen in run if seen]
        if summary is None:
            told += [seen for each, seen in heard if each.told is Told.ALWAYS]
        elif summary.span is Span.BLOWS and _is_short(heard):
            told += [seen for each, seen in heard if each.told is not Told.IN_BRIEF]
        elif heard or summary.span is Span.ROUND:
            told.append(_sum_up(summary, heard, audience))
    return told


def _is_short(heard: _Run) -> bool:
    struck = [seen for _, seen in heard if seen.swings or seen.must_tell or seen.names_only]
    return len(struck) < 2 and all(len(seen.lines) <= FEW_LINES or seen.swings for _, seen in heard)


def _sum_up(summary: Summary, heard: _Run, audience: Audience) -> Brief:
    actors = tuple(each.name for each in summary.actors if audience.sees(each))
    kept = [
        (seen, each.title.as_clause(audience))
        for each, seen in heard
        if each.told is not Told.IN_FULL or _does_harm(seen)
    ]
    heading = ""
    if summary.span is Span.BLOWS and kept and _is_a_heading(first := kept[0][0]):
        heading, kept[0] = first.title, (replace(first, title=""), None)
    # An area's one roll is its caster's secret, though each victim's damage has no dealer.
    dealt_openly = summary.span in {Span.TURN, Span.BLOWS} and all(
        map(audience.knows, summary.actors)
    )
    return Brief(
        summary.span,
        _actions(kept, actors if summary.span is Span.TURN else (), dealt_openly=dealt_openly),
        heading,
        actors,
        summary.why.told_to(audience) or "",
        summary.round,
        summary.at_sea,
        entered=any(seen.entered for _, seen in heard),
        abridged=any(seen.lines for _, seen in heard),
    )


def _is_a_heading(seen: SeenParagraph) -> bool:
    harmed = seen.swings or seen.must_tell or any(isinstance(e, SeenDamage) for e in seen.lines)
    return not (harmed or seen.names_only)


def _does_harm(seen: SeenParagraph) -> bool:
    alarming = any(News.ALARMING in each.news for each in seen.outcomes)
    return alarming or bool(seen.must_tell) or any(isinstance(e, SeenDamage) for e in seen.lines)


def _actions(
    paragraphs: list[tuple[SeenParagraph, Clause | None]],
    actors: tuple[str, ...],
    *,
    dealt_openly: bool,
) -> tuple[BriefAction, ...]:
    """Gathers the paragraphs that tell of the same thing, whichever of the actors did it.

    In a turn, one with only a name belongs to the action before it, as in a fireball.
    """
    actions: dict[object, BriefAction] = {}
    last = None
    for seen, clause in paragraphs:
        title, about, doer = "" if seen.names_only else seen.title, seen.about, ""
        if seen.swings:
            title, clause, (doer, about, _) = "", None, seen.swings[0]
        elif clause and clause.subject in actors:
            doer = clause.subject
        if actors and last and not (title or seen.swings):
            action = last
        else:
            key = replace(clause, subject="") if clause and doer else title or (about, bool(doer))
            new = BriefAction(title, about, clause, _other_party(seen, doer))
            last = action = actions.setdefault(key, new)
        if doer and doer not in action.doers:
            action.doers.append(doer)
        _add(action, seen, dealt_openly=dealt_openly)
    return tuple(
        e for e in actions.values() if e.title or e.swings or e.totals_of or e.notes or e.checks
    )


def _other_party(seen: SeenParagraph, doer: str) -> str:
    others = [name for name in seen.names if name != doer]
    return others[0] if len(others) == 1 else ""


def _add(action: BriefAction, seen: SeenParagraph, *, dealt_openly: bool) -> None:
    def totals(name: str) -> Totals:
        return action.totals_of.setdefault(name or seen.about, Totals())

    action.swings += len(seen.swings)
    action.hits += sum(hit for _, _, hit in seen.swings)
    action.notes += seen.must_tell
    saved = False
    for line in seen.lines:
        if isinstance(line, SeenDamage):
            once = dealt_openly and line.part in WHOLE_BODY  # and not again for each plank
            if line.taken is not None or once or not seen.names_only:
                _add_damage(totals(line.name), line)
                totals(line.name).saved |= saved and seen.names_only
        elif isinstance(line, SeenChange) and not line.slight:
            _add_change(totals(line.name), line)
        elif isinstance(line, SeenCheck):
            saved = not line.name and line.verdict == Verdict.SUCCESS
            action.checks += [line] * line.must_tell
            action.criticals += line.verdict == Verdict.CRITICAL
            action.in_vain = line.verdict if line.verdict in IN_VAIN else ""
    for outcome in seen.outcomes:
        if News.SLIGHT not in outcome.news:
            _add_outcome(totals(outcome.name), replace(outcome, name=""))


def _add_damage(totals: Totals, damage: SeenDamage) -> None:
    if not damage.adds_up:
        return
    if damage.taken is None:
        totals.rolled += damage.amount
    else:
        totals.taken = (totals.taken or 0) + damage.taken
    if damage.part in WHOLE_BODY:
        totals.hp = damage.hp or totals.hp
    elif damage.part not in totals.parts:
        totals.parts.append(damage.part)


def _add_change(totals: Totals, change: SeenChange) -> None:
    first = totals.changes.get(change.label, change)
    totals.changes[change.label] = replace(
        change, name="", old=first.old, loss=change.loss or first.loss
    )


def _add_outcome(totals: Totals, outcome: SeenState) -> None:
    """Adds an outcome, in place of any that it overtakes: the Dead are not also Wounded."""
    if News.PASSING in outcome.news:
        totals.outcomes = [each for each in totals.outcomes if News.PASSING not in each.news]
    totals.outcomes.append(outcome)

"""A summary in a few lines: who did what, with totals in place of rolls."""

from collections.abc import Iterable
from itertools import groupby

from bot.views.arithmetic import line_text
from bot.views.cards import crowd, few, hit_points
from bot.views.message import dotted, plain
from rules.core.events import Span
from rules.core.words import Clause
from rules.refusal import counted, listed
from rules.sight.brief import Brief, BriefAction, Totals

MOST_VICTIMS, MOST_CHANGED = 3, 5  # lines; the last holds all the rest
MOST_IN_A_CLAUSE = 4
# In words, since a name may end in a number: `hits Tusk 2 three times`.
_NUMBERS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_TIMES = {2: "twice", **{n: f"{word} times" for n, word in enumerate(_NUMBERS, 3)}}


def brief_lines(brief: Brief) -> list[str]:
    lines = [_turn(brief)] if brief.span is Span.TURN else _by_subject(brief)
    checks = (line_text(each) for action in brief.actions for each in action.checks)
    first = checks if brief.span is Span.BLOWS else ()
    return [*first, *filter(None, lines), *filter(None, map(_notes, brief.actions))]


def _turn(brief: Brief) -> str:
    """Writes a turn in a line.

    `Petrel closes on Tusk, and hits it for 9 damage (fire at C2). It means to board.`
    """
    attackers = list(dict.fromkeys(name for e in brief.actions if e.swings for name in e.doers))
    actions = [each for each in brief.actions if each.doers or not each.notes]
    sentences = []
    for doers, run in groupby(
        actions, key=lambda action: attackers if action.swings else action.doers
    ):
        done = list(run)
        # A verb that has no plural in its template is said of each.
        together = len(doers) > 1 and all(e.clause.does != e.clause.do for e in done if e.clause)
        clauses = _clauses(done, together=together, at_sea=brief.at_sea)
        who = f"**{plain(crowd(doers))}** " if doers else ""
        who = who if together or len(doers) < 2 else f"Each of {who}"
        sentences.append(f"{who}{listed(clauses, most=8)}.")
    if not any(each.doers or each.title or each.notes for each in brief.actions) and brief.actors:
        verb = "wait" if brief.actors[1:] else "holds its course" if brief.at_sea else "waits"
        sentences.insert(0, f"**{plain(crowd(brief.actors))}** {verb}.")
    why = f" *{plain(brief.why)}*" if brief.why and sentences else ""
    # As an item of a list it has a hanging indent, which parts it from the next on a phone.
    return f"- {' '.join(few(sentences, 8))}{why}" if sentences else ""


def _clauses(actions: list[BriefAction], *, together: bool, at_sea: bool) -> list[str]:
    """What they did, with no subject. The ship that one clause ends with is `it` in the next."""
    clauses: list[str] = []
    previous = ""
    for action in actions:
        text = plain(action.title)
        if clause := _attacks(action) if action.swings else action.clause:
            again = at_sea and clause.target and clause.target == action.at == previous
            words = clause.do if together else clause.does, "it" if again else clause.target
            text = plain(" ".join(filter(None, words)))
        if clause and not action.doers:
            name = plain(clause.subject)
            text = f"**{name}** {text}" if clause.subject == action.about else f"{name} {text}"
        previous = action.at or previous
        if action.swings > 1 and action.hits in (0, action.swings):
            text += f" {_TIMES.get(action.swings, f'{action.swings} times')}"
        clauses.append(f"{text}{_results(action)}" if text else _others(action.totals_of))
    return clauses


def _attacks(action: BriefAction) -> Clause:
    if not action.hits:
        return Clause("", "misses", "miss", action.about)
    if action.hits == action.swings:
        return Clause("", "hits", "hit", action.about)
    score = f"{counted(action.hits, 'hit')} of {action.swings} on"
    return Clause("", f"lands {score}", f"land {score}", action.about)


def _results(action: BriefAction) -> str:
    """Writes what came of an action: ` for 9 damage (Hurt, HP 20/29)`."""
    totals_of = dict(action.totals_of)
    own = totals_of.pop(action.about or action.at, Totals())
    damage = _damage(own)
    told = [*_criticals(action), *_outcomes(own)]
    told += _figures(own, changes=not (told or damage))
    if damage and not (action.doers or action.swings):  # a wagon that skids has dealt none
        damage, told = "", [damage, *told]
    results = "; ".join(filter(None, (", ".join(told), _others(totals_of))))
    if not (results or action.swings or damage):
        results = action.in_vain
    return (f" for {damage}" if damage else "") + (f" ({results})" if results else "")


def _others(totals_of: dict[str, Totals]) -> str:
    told = _alike((name, ", ".join(_totals(totals))) for name, totals in totals_of.items())
    return "; ".join(few((f"{who}: {what}" for who, what in told), MOST_IN_A_CLAUSE))


def _by_subject(brief: Brief) -> list[str]:
    """Writes a line for each combatant.

    `Mira: 2 hits of 6 · 9 damage · Hurt · HP 20/29`, and those who fared alike together.
    """
    events, fates = [], dict[str, list[str]]()
    for action in brief.actions:
        totals_of = dict(action.totals_of)
        if action.title and (action.totals_of or not action.notes):
            told = dotted(*_totals(totals_of.pop(action.about, Totals())))
            events.append(
                f"**{plain(action.title)}**: {told}" if told else f"{plain(action.title)}."
            )
        if action.swings:
            score = f"{counted(action.hits, 'hit')} of {action.swings}" if action.hits else "missed"
            fates.setdefault(action.about, []).extend([score, *_criticals(action)])
        for name, totals in totals_of.items():
            fates.setdefault(name, []).extend(_totals(totals))
    if brief.heading and sum(bool(each.swings) for each in brief.actions) == 1:
        # The heading has the score.
        del fates[next(each.about for each in brief.actions if each.swings)][0]
    pairs = _alike((name, dotted(*told)) for name, told in fates.items())
    lines = [f"**{who}**: {what}" if who else what for who, what in pairs]
    lines, most = events + lines, MOST_VICTIMS if brief.span is Span.BLOWS else MOST_CHANGED
    if len(lines) > most:
        lines[most - 1 :] = ["; ".join(few(lines[most - 1 :], 12))]
    return lines


def _alike(fates: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    names: dict[str, list[str]] = {}
    for name, fate in fates:
        names.setdefault(fate, []).append(name)
    return [(plain(listed(who, most=6)), fate) for fate, who in names.items() if fate]


def _totals(totals: Totals) -> list[str]:
    return [*filter(None, [_damage(totals)]), *_outcomes(totals), *_figures(totals, changes=True)]


def _damage(totals: Totals) -> str:
    """Writes the damage taken. It names the part if there is one, and no outcome names it."""
    where = (
        f" to {plain(totals.parts[0])}" if len(totals.parts) == 1 and not totals.outcomes else ""
    )
    if totals.taken is None:
        saved = ", saved" * totals.saved
        return f"{totals.rolled:,} damage rolled{saved}" if totals.rolled else ""
    return f"{totals.taken:,} damage{where}" if totals.taken else "no damage"


def _outcomes(totals: Totals) -> list[str]:
    """Writes outcomes, those alike together: `major breach at port H and bow`."""
    places: dict[str, list[str]] = {}
    for outcome in totals.outcomes:
        places.setdefault(outcome.what, []).append(outcome.where)
    told = []
    for what, where in places.items():
        times = f" ×{len(where)}" if len(where) > 1 and not any(where) else ""
        told.append(f"{what} {listed(filter(None, dict.fromkeys(where)), most=6)}".strip() + times)
    return few(map(plain, told), 10)


def _figures(totals: Totals, *, changes: bool) -> list[str]:
    told = [e for e in totals.changes.values() if (changes or e.loss) and e.old != e.new]
    return [*map(line_text, told), *([hit_points(totals.hp)] if totals.hp and totals.taken else [])]


def _criticals(action: BriefAction) -> list[str]:
    count = action.criticals
    return [counted(count, "critical") if action.swings > 1 else "critical"] if count else []


def _notes(action: BriefAction) -> str:
    """Writes an action's notes in full. What a guest's player needs is never summed."""
    if not action.notes:
        return ""
    return f"**{plain(action.title or action.about)}**: {plain(' '.join(action.notes))}"

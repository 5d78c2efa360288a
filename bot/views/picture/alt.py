"""Each picture in words, for those who cannot see it. The most telling facts come first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import TypeVar

from rules.core.bands import Band
from rules.core.compass import Direction
from rules.sight.boarding import Berth, BoardingPlan
from rules.sight.chart import ChartPlan, ReplayPlan, Vessel
from rules.sight.chase import ChasePlan
from rules.sight.deck import DeckPlan, Gauge, MastMark, Token

LONGEST_ALT = 1024
_CUT = " And more."
_MOST_LISTED = 8
_WOUNDS = ("", "Hurt", "Wounded", "Mauled")

P = TypeVar("P")
Namer = Callable[[str], str]


def in_words(
    describe: Callable[[P, Namer], Iterable[str]], plan: P, names: Mapping[str, str]
) -> str:
    """A picture's alt text.

    With names if they fit, else with tags alone, and then only as many sentences as fit.
    """
    named = " ".join(describe(plan, lambda tag: f"{names[tag]} ({tag})" if tag in names else tag))
    if len(named) <= LONGEST_ALT:
        return named
    texts = list(accumulate(describe(plan, str), lambda text, more: f"{text} {more}"))
    if len(texts[-1]) <= LONGEST_ALT:
        return texts[-1]
    return [text for text in texts if len(text + _CUT) <= LONGEST_ALT][-1] + _CUT


def _sentence(subject: str, *facts: str) -> str:
    told = ", ".join(filter(None, facts))
    return f"{subject}: {told}." if told else f"{subject}."


def _reading(gauge: Gauge | None) -> str:
    return gauge.reading if gauge else ""


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def deck(plan: DeckPlan, name: Namer) -> Iterator[str]:
    yield _ship(plan, name)
    yield from _harm(plan)
    yield from (_token(each, plan, name) for each in plan.tokens)
    yield from _air(plan.wind, plan.weather)


def _ship(plan: DeckPlan, name: Namer, *more: str) -> str:
    subject = f"Deck of {name(plan.tag)}" if plan.tag else "A ship's deck"
    size = f"{plan.length} squares by {plan.beam}"
    return _sentence(subject, size, plan.state, _reading(plan.gauge), *more)


def _harm(plan: DeckPlan) -> Iterator[str]:
    for label, parts in (
        ("Breaches", [f"{how} at {section}" for section, how in plan.breaches]),
        ("Boarders", [f"{_hands(each.count)} from {each.tag}" for each in plan.boarders]),
        ("Cords", [f"{count} to {tag}" for tag, count in plan.cords]),
        ("Fire", plan.burning),
        ("A monster's limbs", plan.limbs),
        ("Holes", plan.holes),
        ("Out of action", [f"{w.kind} at {w.square}" for w in plan.weapons if not w.in_action]),
    ):
        if parts:
            more = len(parts) - _MOST_LISTED
            yield _sentence(label, *parts[:_MOST_LISTED], f"and {more} more" if more > 0 else "")
    for mast in plan.masts:
        if any(facts := _mast(mast)):
            yield _sentence(f"Mast at {mast.square}", *facts)


def _mast(mast: MastMark) -> list[str]:
    sail = f"sail {mast.sail}" if mast.sail != "set" else ""
    tears = _count(mast.tears, "tear") if mast.tears and mast.sail != "shredded" else ""
    afire = "afire" if mast.burning or mast.sail_burning else ""
    return ["down", afire] if mast.broken else [sail, tears, afire]


def _token(token: Token, plan: DeckPlan, name: Namer) -> str:
    return _sentence(
        f"{name(token.tag)} at {token.square}",
        "boarder" if token.side != plan.side else "",
        "down" if token.down else _WOUNDS[token.wounds],
        "to act" if token.acting else "",
    )


def boarding(plan: BoardingPlan, name: Namer) -> Iterator[str]:
    berths = (plan.ours, *plan.foes)
    yield f"{len(berths)} ships side by side."
    for berth in berths:
        yield _ship(berth.deck, name, *_crew(berth))
    for berth in berths:
        aboard = [*_harm(berth.deck), *(_token(t, berth.deck, name) for t in berth.deck.tokens)]
        yield from [f"Aboard {berth.deck.tag}.", *aboard] if aboard else []


def _hands(count: int | None) -> str:
    return "hands" if count is None else _count(count, "hand")


def _crew(berth: Berth) -> Iterator[str]:
    yield f"{_hands(berth.crew)} aboard"
    if berth.party:
        yield f"{_hands(berth.party)} away boarding"
    if berth.planks:
        yield f"{_count(berth.planks, 'plank')} across"


def chart(plan: ChartPlan, name: Namer) -> Iterator[str]:
    yield f"Sea chart, Round {plan.round}."
    yield from _fleet(plan, name)
    yield from _air(plan.wind, plan.weather.weather or "")
    if plan.weather.coming:
        yield f"A {plan.weather.coming} is coming."
    if plan.way:
        yield f"Way {plan.way[0]}/{plan.way[1]} to shelter."
    if plan.rounds_left is not None:
        yield f"{_count(plan.rounds_left, 'round')} left."
    if plan.weather.hazard:
        yield f"A {plan.weather.hazard} lies {plan.weather.depth} ft down."


def _air(wind: Direction | None, weather: str) -> Iterator[str]:
    if weather:
        yield f"Weather: {weather}."
    if wind:
        yield f"Wind toward {wind.side}."


def _fleet(plan: ChartPlan, name: Namer) -> Iterator[str]:
    own = plan.own
    if own:
        yield _sentence("Ranges from " * (len(plan.vessels) > 1) + name(own.tag), *_condition(own))
    for each in sorted(plan.vessels, key=lambda vessel: vessel.band.steps):
        if each is not own:
            where = each.band.value if each.band is Band.BEYOND else f"{each.band} range"
            side = "ally" if own and each.side == own.side else ""
            yield _sentence(name(each.tag), where, side, *_condition(each))
    for each in plan.vessels:
        if each.overboard:
            yield _sentence(f"Overboard by {each.tag}", *(name(e.tag) for e in each.overboard))
    yield from (f"A cord joins {one} and {other}." for one, other in plan.cords)
    yield from (f"{one} has hold of {other}." for one, other in plan.holds)
    yield from (f"{one} is alongside {other}." for one, other in plan.alongside)


def _condition(vessel: Vessel) -> list[str]:
    kind = "monster" if vessel.monster else ""
    if vessel.gone:
        return [kind, vessel.state]
    lost = sum(rig in {"shredded", "broken"} for rig in vessel.masts)
    return [
        kind,
        vessel.state,
        _reading(vessel.gauge),
        "on fire" if vessel.fires else "",
        f"{_count(lost, 'sail')} lost" if lost else "",
        f"{_count(sum(vessel.tears), 'tear')} in its sails" if any(vessel.tears) else "",
        *(f"sails {rig}" for rig in ("furled", "slack") if rig in vessel.masts),
        f"{vessel.breaches} breach{'es' * (vessel.breaches > 1)}" if vessel.breaches else "",
        "boarded" if vessel.boarded else "",
        *vessel.conditions,
        "to act" if vessel.acting else "",
    ]


def replay(plan: ReplayPlan, name: Namer) -> Iterator[str]:
    first, last = plan.charts[0], plan.charts[-1]
    yield f"Animated sea chart, from Round {first.round} to Round {last.round}. At the end:"
    yield from _fleet(last, name)


def chase(plan: ChasePlan, name: Namer) -> Iterator[str]:
    yield f"A chase, Round {plan.round}."
    if marks := plan.in_sight():
        yield f"On the road: {', '.join(mark for mark, _ in marks)}."
    if plan.to_safety is not None:
        yield f"The quarry is {plan.to_safety:,} ft from safety."
    for racer, gap in plan.standings():
        yield _sentence(
            name(racer.tag),
            "leads"
            if gap is None
            else f"{gap:,} ft further back"
            if gap
            else "level with the one before",
            f"Speed {abs(racer.speed)} ft" + " in reverse" * (racer.speed < 0),
            racer.state,
            _reading(racer.gauge),
            "to act" if racer.acting else "",
        )

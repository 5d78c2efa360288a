"""/encounter wait: time passes, with nobody taking turns."""

from msgspec.structs import replace

from rules.actions.table import Table
from rules.characters.character import WOUND_STEPS
from rules.core.combatant import Who
from rules.core.events import Change, Check, Damage, Event, Note, Passage, State
from rules.encounter import order, turns
from rules.encounter.rounds import end_round
from rules.game import Game
from rules.refusal import Refusal, counted
from rules.ships.fire import NOWHERE_TO_GO
from rules.ships.jobs import ROUNDS_A_MINUTE
from rules.ships.mending import rest

MOST_MINUTES = 120
REST_MINUTES = 10
MOST_WORK = 12_000  # combatant-rounds and dice in one wait, so that other tables never queue
MOST_ROLLS_SHOWN = 8
FLICKERS = ("fire spreads to", "fire out at")
PASSING_STATES = (
    "Crippled",
    "bailed below half",
    "Foundering",
    *WOUND_STEPS,
    "Disabled",
    "Dying",
    "Stable",
    "Dead",
)


def wait(table: Table, rounds: int | None = None, minutes: int | None = None) -> None:
    """It stops early when a ship founders or sinks."""
    table.require_gm("let time pass")
    game, ref = table.game, table.ref
    asked = (
        1
        if rounds is None and minutes is None
        else (rounds or 0) + ROUNDS_A_MINUTE * (minutes or 0)
    )
    if not 1 <= asked <= MOST_MINUTES * ROUNDS_A_MINUTE:
        raise Refusal(f"You can wait from 1 round to {MOST_MINUTES} minutes at a time.")
    heading = ref.begin("")
    start, alight = len(ref.passages), _alight(game)
    passed = _pass_rounds(table, asked)
    heading.title = f"{_span(passed)} {'passes' if passed in (1, ROUNDS_A_MINUTE) else 'pass'}"
    if passed < asked:
        heading.title += f", of the {_span(asked)} asked"
    if passed > 1:
        ref.passages[start:] = _digest(ref.passages[start:])
    gone_out = alight - _alight(game) if passed > 1 else set()
    for ship in game.ships:
        if ship.id in gone_out and not ship.sunk:
            table.aside(ship, f"The fire on {ship.name} is out.")
        if passed >= REST_MINUTES * ROUNDS_A_MINUTE:
            rest(ship)
        if not ship.sunk:
            table.outlooks.append(ship.id)


def _pass_rounds(table: Table, asked: int) -> int:
    """No sailing pattern lasts a minute: after a wait that long, each ship rolls afresh."""
    game, ref = table.game, table.ref
    if game.encounter is not None:
        turns.end_turn(game, ref)
    passed, afloat, brief = 0, _afloat(game), asked < ROUNDS_A_MINUTE
    while passed < asked and _afloat(game) == afloat:
        if passed * len(game.combatants) + ref.dice.thrown > MOST_WORK:
            table.aside(None, "That is as much as one wait can work out: wait again for the rest.")
            break
        turns.skip_turns(game)
        end_round(game, ref, patterns=brief)
        passed += 1
    if game.encounter is not None and not brief:
        for ship in game.ships:
            turns.ship_oars(game, ship)
            ship.helm.change_once = True
        ref.begin("Sailing patterns", quiet=True)
        order.take_patterns(game, ref)
    return passed


def _afloat(game: Game) -> list[tuple[bool, bool]]:
    """Hidden ships are left out, since stopping for one would give it away."""
    return [(ship.foundering, ship.sunk) for ship in game.ships if not ship.hidden]


def _alight(game: Game) -> set[int]:
    return {ship.id for ship in game.ships if ship.burning}


def _span(rounds: int) -> str:
    minutes, odd = divmod(rounds, ROUNDS_A_MINUTE)
    return counted(rounds, "round") if odd or not minutes else counted(minutes, "minute")


def _digest(passages: list[Passage]) -> list[Passage]:
    """One paragraph for each subject, in place of one a round. Entered dice are told in full."""
    told: list[Passage] = []
    running: dict[tuple[str, Who | None], Passage] = {}
    for passage in passages:
        key = passage.title, passage.who
        if _has_entered_dice(passage):
            told.append(passage)
            running.pop(key, None)
        elif key in running:
            running[key].events += passage.events
        elif passage.events or not passage.quiet:
            told.append(passage)
            running[key] = passage
    return [p if _has_entered_dice(p) else replace(p, events=_condensed(p)) for p in told]


def _has_entered_dice(passage: Passage) -> bool:
    rolls = [event.roll for event in passage.events if isinstance(event, Check)]
    rolls += [event.harm.roll for event in passage.events if isinstance(event, Damage)]
    return any(throw.entered for roll in rolls for throw in roll.throws)


def _condensed(passage: Passage) -> list[Event]:
    """Each figure's first and last value, each outcome once, and rolls only if they are few."""
    rolls = [event for event in passage.events if isinstance(event, Check | Damage)]
    changes: dict[tuple[Who | None, str], Change] = {}
    for event in passage.events:
        if isinstance(event, Change):
            first = changes.get((event.who, event.label), event)
            changes[event.who, event.label] = replace(event, old=first.old)
    words = _lasting([event for event in passage.events if isinstance(event, State | Note)])
    if len(rolls) <= MOST_ROLLS_SHOWN and any(isinstance(each, Damage) for each in rolls):
        return [*words, *(e for e in passage.events if not isinstance(e, State | Note))]
    if len(rolls) <= MOST_ROLLS_SHOWN:
        return [*words, *changes.values(), *rolls]
    flames = [e for e in words if isinstance(e, State) and e.what in FLICKERS]
    if any(isinstance(each, Damage) for each in rolls):
        changes.pop((passage.who, "HP"), None)  # it would miss what the blows took
    return [
        *(State(each.who, "fire raged") for each in flames[:1]),
        *(event for event in words if event not in flames),
        *changes.values(),
        Note(passage.who, f"{len(rolls):,} rolls are not shown.", figures=True),
    ]


def _lasting(words: list[State | Note]) -> list[State | Note]:
    """Each once, less what was overtaken: a ship that is foundering is not called crippled."""
    tides = [event for event in words if isinstance(event, State) and event.what in PASSING_STATES]
    passing = {*tides} - {*tides[-1:]}
    return [
        event
        for event in dict.fromkeys(words)
        if event not in passing and not (isinstance(event, Note) and event.text == NOWHERE_TO_GO)
    ]

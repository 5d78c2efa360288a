"""Time passes with nobody taking turns: rounds of water and fire, and then repairs and rest."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.budget import EVENT, ONE_COMMAND, PARAGRAPH
from rules.characters.character import Character
from rules.characters.conditions import is_alight
from rules.characters.vitality import bleeding
from rules.core.combatant import Who
from rules.core.events import (
    Change,
    Check,
    Damage,
    Event,
    News,
    Note,
    Paragraph,
    State,
    has_entered_dice,
)
from rules.core.record import LARGEST, Id
from rules.core.referee import Referee
from rules.core.spans import DAY, HOUR, MINUTE, span
from rules.core.words import Fact, Sentence, barred, names, say
from rules.encounter.creatures import swimming, upkeep
from rules.encounter.scenes.current import scene_of
from rules.encounter.turns import order, passing
from rules.encounter.turns.control import plays_itself
from rules.encounter.turns.rounds import end_round
from rules.encounter.weather import foul_weather
from rules.game import Fighter, Game
from rules.moves.cost import Limits
from rules.moves.move import Move
from rules.refusal import Refusal
from rules.ships import jobs, overhaul, stations, water
from rules.ships.crew import Priority
from rules.ships.hull_rules import rules_of
from rules.ships.mending import rest
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

MOST_DAYS = 365
LONGEST_IN_A_FIGHT = 2 * HOUR
REST_MINUTES = 10
WORST_BURN = 6


class Wait(Move, frozen=True):
    """Lets time pass.

    It stops early when a ship founders or sinks, or a player's character is in peril.
    """

    rounds: int
    at_leisure: bool = False  # there is time for repairs and rest

    def check(self, game: Game, limits: Limits) -> None:
        if not 1 <= self.rounds <= MOST_DAYS * DAY:
            raise Refusal(f"You can wait from 1 round to {MOST_DAYS} days at a time.")
        if game.encounter is not None and self.rounds > LONGEST_IN_A_FIGHT:
            raise Refusal("An encounter can wait 120 minutes at a time: /encounter end it first.")
        doomed = [each for each in _in_peril(game) if _could_die(game, each)]
        if doomed and self.rounds > 1:
            raise barred(
                "{} could die in the first round: help them, or wait one round at a time.",
                names(doomed),
            )
        if (racing := scene_of(game).still_racing) and self.rounds > 1:
            raise barred(
                "{} {is|are} still racing the storm, and could be lost with no turn at the helm: "
                "play it out, wait one round at a time, or call it off with /encounter weather.",
                names(racing),
            )

    def play(self, game: Game, ref: Referee) -> None:
        heading, start = ref.begin(), len(ref.paragraphs)
        alight = [ship for ship in game.ships if ship.burning]
        unattended = {
            ship.id: ship.helm.priority
            for ship in game.ships
            if ship.owner is None or plays_itself(game, ship) or self.at_leisure
        }
        for ship in [each for each in game.ships if each.id in unattended]:
            ship.helm.priority = Priority.SURVIVAL
        if self.at_leisure:
            _begin_downtime(game, self.rounds, ref)
        passed = self._pass_rounds(game, ref)
        if self.at_leisure:
            _end_downtime(game, passed, ref)
        for ship in [each for each in game.ships if each.id in unattended]:
            ship.helm.priority = unattended[ship.id]
        verb = "passes" if passed in (1, MINUTE, DAY) else "pass"
        asked = say(", of the {} asked", span(self.rounds)) if passed < self.rounds else ""
        heading.title = say("{} {}{}", span(passed), verb, asked)
        if passed > 1:
            ref.paragraphs[start:] = digest(ref.paragraphs[start:])
            for ship in alight:
                if not (ship.burning or ship.sunk):
                    ref.aside(ship, "The fire on {} is out.", ship)
        if passed >= REST_MINUTES * MINUTE:
            for ship in game.ships:
                rest(ship)

    def _pass_rounds(self, game: Game, ref: Referee) -> int:
        """Plays the wait's rounds, and returns how many passed.

        No sailing pattern lasts a minute: after a wait that long, each ship rolls afresh.
        """
        if game.encounter is not None:
            passing.end_open_turns(game, ref)
        passed = 0
        afloat = _afloat(game)
        brief = self.rounds < MINUTE
        work = WaitCost(game)
        while passed < self.rounds and _afloat(game) == afloat:
            if passed and (in_peril := _in_peril(game)):
                ref.aside(None, "{} {is|are} dying or burning, so the wait stops.", names(in_peril))
                break
            if passed and (in_peril := _struggling(game)):
                ref.aside(
                    None, "{} {is|are} struggling in the sea, so the wait stops.", names(in_peril)
                )
                break
            if work.is_spent(passed):
                ref.aside(
                    None, "That is as much as one wait can work out: wait again for the rest."
                )
                break
            passing.skip_turns(game)
            if game.coming and not brief:
                ref.aside(None, "The crews have snugged down, and no seas strike in the wait.")
            stretch, told, thrown = QuietRounds(game), len(ref.paragraphs), ref.dice.thrown
            end_round(game, ref, patterns=brief, seas=brief)
            quiet = work.count_round(
                stretch, ref.paragraphs[told:], rolled=ref.dice.thrown > thrown
            )
            passed += 1
            if quiet and not brief:  # the last round is played, so that it tells where things stand
                passed += stretch.leap(self.rounds - passed - 1, ref)
        if game.encounter is not None and not brief:
            for ship in game.ships:
                passing.stop_rowing(game, ship)
                ship.helm.change_once = True
            ref.begin(None, "Sailing patterns", quiet=True)
            order.take_patterns(game, ref)
        return passed


def _afloat(game: Game) -> list[tuple[bool, bool]]:
    """Whether each ship is foundering, and whether sunk.

    Hidden ships are left out, since stopping for one would give it away.
    """
    return [(ship.foundering, ship.sunk) for ship in game.ships if not ship.hidden]


def _in_peril(game: Game) -> list[Character]:
    played = (c for c in game.characters if c.owner is not None and not (c.hidden or c.dead))
    return [each for each in played if each.dying or _flames_on(game, each) or _bleeds_out(each)]


def _bleeds_out(character: Character) -> bool:
    """Whether one round's bleeding could kill someone who is not yet dying."""
    points = bleeding(character)
    return points > 0 and character.rule_set.keeper.could_kill(character, points)


def _struggling(game: Game) -> list[Character]:
    """Players' characters in the sea who are under, or whom an hour has just found tired."""
    played = (each for each in swimming.swimmers(game) if each.owner is not None)
    return [
        each
        for each in played
        if each.has(swimming.UNDER) or (each.nonlethal and not each.toward_the_hour)
    ]


def _flames_on(game: Game, character: Character) -> int:
    ship = game.carrier(character)
    return is_alight(character) + (isinstance(ship, Ship) and character.square in ship.burning)


def _could_die(game: Game, character: Character) -> bool:
    """Whether the worst that one round can do would kill this creature, by its own rule set."""
    worst = character.dying + bleeding(character) + WORST_BURN * _flames_on(game, character)
    drowning = character.dying and character.has(swimming.UNDER)
    return drowning or character.hp - worst <= character.dead_at


A_NIGHT = 8 * HOUR


def _begin_downtime(game: Game, rounds: int, ref: Referee) -> None:
    """Starts a long wait: crews pick up their own and begin repairs, and vehicles stop.

    No weather outlasts a night, unless someone's peril is about to cut the wait short.
    """
    if game.weather and rounds >= A_NIGHT and not _in_peril(game):
        ref.aside(None, "The {} passes: /encounter weather sets more.", game.weather)
        foul_weather.change(game, None, ref)
    for swimmer in game.characters:
        _pick_up(game, swimmer, ref)
    for ship in game.ships:
        if not (ship.crew.overhaul or ship.foundering) and overhaul.wanted(ship):
            ship.crew.overhaul = jobs.REPAIR_MINUTES
    for vehicle in game.vehicles:
        vehicle.speed = 0


def _pick_up(game: Game, swimmer: Character, ref: Referee) -> None:
    """Hauls a swimmer back aboard their ship.

    In weather it takes a line, which the wait's rounds play.
    """
    if swimmer.dead or swimmer.hidden or swimming.is_swimming(game, swimmer):
        return
    ship = swimming.ship_left(game, swimmer) if swimmer.has("overboard") else None
    if ship and ship.crew.aboard and ship.sides_with(swimmer):
        ref.turn_to(swimmer)
        swimming.haul_aboard(game, swimmer, ship, ref)


def _end_downtime(game: Game, rounds: int, ref: Referee) -> None:
    if days := rounds // DAY:
        for ship in game.ships:
            _pass_days(ship, days, ref)
        scene_of(game).count_days(days, ref)
    if nights := (rounds + DAY - A_NIGHT) // DAY:
        for character in filter(_can_rest, game.characters):
            ref.turn_to(character, quiet=True)
            character.rule_set.rest.sleep(character, nights, ref)


def _can_rest(character: Character) -> bool:
    return not (character.dead or character.dying or character.has("overboard"))


def _pass_days(ship: Ship, days: int, ref: Referee) -> None:
    crew = ship.crew
    ref.turn_to(ship, quiet=True)
    if ship.sunk and crew.hands + crew.prisoners:
        crew.prisoners = 0
        crew.muster(0)
        ref.note(ship, "Those who were left in the sea are lost.")
    elif crew.hands and not ship.foundering:
        rules_of(ship).mend_in_days(days, ref)


_encode = msgspec.msgpack.Encoder().encode


class Clock(Struct, frozen=True):
    holder: object
    name: str
    step: int  # each round
    quiet_for: int  # rounds, before the one in which it is due

    def run(self, rounds: int) -> None:
        setattr(self.holder, self.name, getattr(self.holder, self.name) + self.step * rounds)


class QuietRounds:
    """Finds the rounds of a wait in which only clocks run, and leaps them.

    It is made before a round, which is then played with the real rules. If that threw no die, and
    changed nothing but these clocks by their usual step, then so would each after it until a clock
    is due. A new rule needs no entry here to be played rightly, only to be leapt.
    """

    def __init__(self, game: Game) -> None:
        self._game, self._clocks = game, [*_clocks_of(game)]
        self._run(1)
        self._expected, self._setting = _states(game), _setting(game)
        self._run(-1)

    def stirred(self) -> set[Id]:
        """Those to whom something happened in the round just played."""
        return {n for n, now in _states(self._game).items() if self._expected.get(n) != now}

    @property
    def scene_changed(self) -> bool:
        return self._setting != _setting(self._game)

    def leap(self, most: int, ref: Referee) -> int:
        """Passes the rounds that would be like the quiet one just played, and says how many."""
        rounds = max(0, min([most, *(clock.quiet_for - 1 for clock in self._clocks)]))
        holds = [(ship, ship.hull, ship.hull.tenths) for ship in self._game.ships]
        self._run(rounds)
        for ship, hull, before in holds:
            if hull.tenths != before:
                ref.turn_to(ship, quiet=True)
                ref.change(ship, "Water", water.buckets(before), water.buckets(hull.tenths))
        return rounds

    def _run(self, rounds: int) -> None:
        for clock in self._clocks:
            clock.run(rounds)


def _states(game: Game) -> dict[Id, bytes]:
    return {number: _encode(each) for number, each in game.combatants.items()}


def _setting(game: Game) -> bytes:
    return _encode(replace(game, combatants={}))


def _clocks_of(game: Game) -> Iterator[Clock]:
    if game.encounter is not None:
        yield Clock(game.encounter, "round", 1, LARGEST)
    for fighter in game.combatants.values():
        yield from _timers(fighter)
        if isinstance(fighter, Character) and upkeep.counts_hours(game, fighter):
            yield Clock(fighter, "toward_the_hour", 1, HOUR - fighter.toward_the_hour - 1)
        if isinstance(fighter, Ship) and not fighter.sunk:
            yield from _of_a_ship(fighter)


def _timers(fighter: Fighter) -> Iterator[Clock]:
    for condition in () if isinstance(fighter, Vehicle) else fighter.conditions:
        if condition.rounds:
            yield Clock(condition, "rounds", -1, condition.rounds - 1)


def _of_a_ship(ship: Ship) -> Iterator[Clock]:
    for job in ship.crew.jobs:
        yield Clock(job, "rounds_left", -1, job.rounds_left - 1)
    if ship.sinks_in is not None:
        yield Clock(ship, "foundering_for", 1, ship.sinks_in - 1)
    elif ship.hull.wet and (flow := water.net_flow(ship)):
        hull = ship.sections
        half = hull.buckets * 5  # the hands change their stations at these levels
        marks = (0, half - stations.SOON * hull.inflow, half, 2 * half)
        ahead = [gap for mark in marks if (gap := (mark - hull.tenths) / flow) >= 0]
        if hull.tenths or flow > 0:
            yield Clock(hull, "tenths", flow, int(min(ahead)) - 1)


MOST_WORK = ONE_COMMAND * 3 // 5  # so that a wait stops short of the budget, and is not refused


class WaitCost:
    """The work that a wait has done.

    Only what is seen cuts it short, or its length would count the hidden.
    """

    def __init__(self, game: Game) -> None:
        self._hidden = {each.id for each in game.combatants.values() if each.hidden}
        self._seen = len(game.combatants) - len(self._hidden)
        self._seen_work = self._hidden_work = 0
        self._was_astir = True

    def count_round(self, stretch: QuietRounds, told: list[Paragraph], *, rolled: bool) -> bool:
        """Counts a round's work, and returns whether it was quiet.

        A round that only the hidden needed is all theirs.
        """
        events = [event for paragraph in told for event in paragraph.events]
        rollers = {e.who.id if e.who else 0 for e in events if isinstance(e, Check | Damage)}
        stirred, changed = stretch.stirred() | rollers, stretch.scene_changed
        astir = changed or bool(stirred - self._hidden) or (rolled and not self._hidden)
        unseen = sum(each.who is not None and each.who.id in self._hidden for each in events)
        in_sight = PARAGRAPH * self._seen + EVENT * (len(events) - unseen)
        if astir or self._was_astir:
            self._seen_work += in_sight
        elif self._hidden:
            self._hidden_work += in_sight
        self._hidden_work += PARAGRAPH * len(self._hidden) + EVENT * unseen
        self._was_astir = astir
        return not (stirred or changed or rolled)

    def is_spent(self, passed: int) -> bool:
        if self._hidden_work > MOST_WORK:
            most = span(passed - 1)
            raise Refusal(
                f"With so much hidden, one wait can work out {most}: ask for that or less."
            )
        return self._seen_work > MOST_WORK


MOST_ROLLS_SHOWN = 8


def digest(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Sums up many rounds, a paragraph for each subject. Entered dice are told in full."""
    told: list[Paragraph] = []
    running: dict[tuple[Sentence, Who | None], Paragraph] = {}
    for paragraph in paragraphs:
        key = paragraph.title, paragraph.who
        if _has_entered_dice(paragraph):
            told.append(paragraph)
            running.pop(key, None)
        elif key in running:
            running[key].events += paragraph.events
        elif paragraph.events or (paragraph.title and not paragraph.quiet):
            told.append(paragraph)
            running[key] = paragraph
    return [p if _has_entered_dice(p) else replace(p, events=_condensed(p)) for p in told]


def _has_entered_dice(paragraph: Paragraph) -> bool:
    return any(map(has_entered_dice, paragraph.events))


def _condensed(paragraph: Paragraph) -> list[Event]:
    """Shortens a paragraph to each figure's first and last value, and each outcome once.

    Rolls stay only if they are few.
    """
    rolls = [event for event in paragraph.events if isinstance(event, Check | Damage)]
    struck = any(isinstance(each, Damage) for each in rolls)
    changes: dict[tuple[Who | None, str], Change] = {}
    for event in paragraph.events:
        if isinstance(event, Change):
            first = changes.get((event.who, event.label), event)
            changes[event.who, event.label] = replace(event, old=first.old)
    changes = {key: each for key, each in changes.items() if each.old != each.new}
    words = _lasting([event for event in paragraph.events if isinstance(event, State | Note)])
    if len(rolls) <= MOST_ROLLS_SHOWN and struck:
        return [*words, *(e for e in paragraph.events if not isinstance(e, State | Note))]
    if len(rolls) <= MOST_ROLLS_SHOWN:
        return [*words, *changes.values(), *rolls]
    flames = [each for each in words if isinstance(each, State) and News.FLAMES in each.news]
    rollers = tuple(dict.fromkeys(each.who for each in rolls if each.who))
    return [
        *(State(each.who, say("fire raged")) for each in flames[:1]),
        *(event for event in words if event not in flames),
        # A change of hit points would miss what the blows took.
        *(each for each in changes.values() if not (struck and each.wounds)),
        Note(paragraph.who, say("{} rolls are not shown.", Fact(f"{len(rolls):,}", rollers, True))),
    ]


def _lasting(words: list[State | Note]) -> list[State | Note]:
    """Drops repeated and overtaken news: a ship that is foundering is not called crippled."""
    latest = {each.who: each for each in words if News.PASSING in each.news}
    return [
        each
        for each in dict.fromkeys(words)
        if (News.PASSING not in each.news or each == latest[each.who])
        and not (isinstance(each, Note) and News.FLAMES in each.news)
    ]

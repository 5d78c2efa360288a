"""A whole turn on auto: the adviser's choices played one after another, and how that is told."""

from collections.abc import Iterator

from rules.ai import captain
from rules.ai.adviser import advice, can_play
from rules.ai.captain import BattlePlan
from rules.ai.choice import Choice
from rules.ai.tactics import Approach
from rules.characters.character import Character
from rules.characters.conditions import has_yielded
from rules.core.bands import Band
from rules.core.events import Paragraph, Span, State, Told
from rules.core.referee import Referee
from rules.core.words import Sentence, barred, fact, figure, names, say
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves.combat.gunnery import Fire
from rules.moves.cost import Limits, TurnPart
from rules.moves.creatures.care import SmotherFlames, StandUp
from rules.moves.creatures.melee import JoinMelee
from rules.moves.creatures.shipwork import Bail, FightFire, HelpSail, Plug, Reload
from rules.moves.monsters.swimming import ChangeRange
from rules.moves.move import Move
from rules.moves.ships.boarders import RecallBoarders, SendBoarders
from rules.moves.ships.crew import SetPriority
from rules.moves.ships.manoeuvre import AtTheHelm, require_at_sea
from rules.moves.ships.orders import Board, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import Evade, Pursue
from rules.moves.weather.canvas import DOES, Answer
from rules.ships import fire
from rules.ships.ship import Ship

NO_ENEMY = "No enemy is left on the water."
SAILING = (Pursue, Evade, Tack)  # a summary tells only where they got it
# These are their own reason, which a summary would only repeat.
CHORES = (Bail, FightFire, HelpSail, JoinMelee, Plug, Reload, SmotherFlames, StandUp)


class PlayTurn(Move, frozen=True):
    """Plays what is left of a ship's or creatures' turn on auto, overriding no limit.

    A group stops partway if the command's work runs low, and `is_played` then says so.
    """

    actors: tuple[Fighter, ...]

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        first = self.actors[0]
        return AtTheHelm(first).whose_turn(game) if isinstance(first, Ship) else self.actors

    @property
    def is_played(self) -> bool:
        return all(each.spent.on_auto or not can_play(each) for each in self.actors)

    def check(self, game: Game, limits: Limits) -> None:
        order.under_way(game)
        for actor in self.actors:
            if isinstance(actor, Ship):
                require_at_sea(game, actor)
            elif actor.hidden:
                raise barred("{} is hidden, and takes no turns until /encounter join.", actor)
        if not any(map(can_play, self.actors)):
            raise barred("{} {is|are} in no state to play a turn.", names(self.actors))
        if self.is_played:
            limits.discourage(self.actors[0], "{} {has|have} played this turn", names(self.actors))

    def play(self, game: Game, ref: Referee) -> None:
        waiting = [each for each in self.actors if not each.spent.on_auto] or self.actors
        with ref.summing_up(Span.TURN, *waiting) as turn:
            turn.at_sea = isinstance(self.actors[0], Ship)
            for actor in waiting:
                if ref.dice.budget.running_low and actor is not waiting[0]:
                    break
                actor.spent.on_auto = order.has_the_turn(game, actor)
                if isinstance(actor, Ship) and can_play(actor):
                    _play_a_ship(game, actor, ref)
                elif isinstance(actor, Character) and can_play(actor):
                    _play_a_creature(game, actor, ref)


def _follow_advice(
    game: Game, actor: Fighter, ref: Referee
) -> Iterator[tuple[Choice, list[Paragraph]]]:
    """Plays each choice in turn, and yields it with what was told of it."""
    while choice := advice(game, actor, ref.dice.budget):
        told, uses = len(ref.paragraphs), choice.move.uses(game)
        choice.carry_out(game, ref)
        yield choice, ref.paragraphs[told:]
        if uses is TurnPart.ACTION and not order.has_the_turn(game, actor):
            return  # out of turn, an attack does not use the action up


def _play_a_creature(game: Game, me: Character, ref: Referee) -> None:
    """Plays and tells a creature's turn.

    It gives its reason for the last thing that it does, which the rest lead up to.
    """
    heading = ref.begin(me, "{} plays {its} turn", me)
    heading.told = Told.IN_FULL
    last: Choice | None = None
    before: list[Paragraph] = []
    for choice, told in _follow_advice(game, me, ref):
        if last and isinstance(last.move, ChangeRange) and isinstance(choice.move, ChangeRange):
            # Of two tries, a summary tells the first only if it came to something.
            _in_full([e for e in before if not any(isinstance(s, State) for s in e.events)])
        last, before = choice, told
    why = last.why if last else "There is nothing that {it} can do."
    if not why or (last is None and has_yielded(me)):  # a post's move speaks for itself
        return
    ref.note_in(heading, me, why)
    if not (last and isinstance(last.move, CHORES)):
        ref.explain("{}", fact(say(why, me), me))


def _play_a_ship(game: Game, ship: Ship, ref: Referee) -> None:
    """Plays and tells a ship's turn.

    A summary tells where its sailing got it, and of its plan only what that has not shown.
    """
    heading, plan = ref.begin(ship, "{} plays {its} turn", ship), captain.plan_for(game, ship)
    heading.told = Told.IN_FULL
    was = ranges.band(game, ship, plan.quarry) if plan else Band.BEYOND
    if plan:
        ref.confide(ship, "{}", _intent(plan, was))
    made: set[type[Move]] = set()
    course: Paragraph | None = None
    for choice, told in _follow_advice(game, ship, ref):
        move = choice.move
        made.add(type(move))
        if choice.why:
            ref.note_in(heading, ship, choice.why)
        if plan and isinstance(move, SAILING):
            _in_full(told[: 1 + (choice.then is not None)])
            course = course or ref.in_brief(ship, "")
            course.title = _course(game, ship, plan, was)
        elif plan and isinstance(move, Answer) and move.is_tested:
            _in_full(told[:1])  # the round's end says how it went
            ref.in_brief(ship, "{} {}", ship, DOES[move.canvas])
        elif choice.why:
            ref.explain("{}", fact(say(choice.why, ship), ship))
        elif isinstance(move, SetPriority):
            _in_full(told)
    if plan and plan.beaten:
        ref.explain("It is beaten{}.", figure(ship, say(": {}", plan.beaten.now), otherwise=""))
    elif why := _reason(ship, plan, made) if plan else NO_ENEMY * (Answer not in made):
        ref.explain("{}", figure(ship, why))


def _in_full(paragraphs: list[Paragraph]) -> None:
    for paragraph in paragraphs:
        paragraph.told = Told.IN_FULL


def _intent(plan: BattlePlan, now: Band) -> Sentence:
    if plan.beaten:
        return say("It is beaten: {}.", plan.beaten.now)
    if plan.approach is Approach.RUN:
        return say("It runs from {}.", plan.quarry)
    course = "keeps" if plan.band is now else "makes for"
    return say("It {} {} range from {}, to {}.", course, plan.band, plan.quarry, plan.approach)


def _course(game: Game, ship: Ship, plan: BattlePlan, was: Band) -> Sentence:
    """Where the turn's sailing has got it."""
    quarry, nearer = plan.quarry, plan.band.steps < was.steps
    if not ranges.is_placed(game, ship):
        return say("{} runs", ship)
    now = ranges.band(game, ship, quarry)
    if plan.approach is Approach.RUN:
        if now is was:
            return say("{} runs, but does not shake off {}", ship, quarry)
        return say("{} runs, now at {} range from {}", ship, now, quarry)
    if now is was:
        failure = "{} fails to close on {}" if nearer else "{} fails to draw away from {}"
        return say(failure, ship, quarry)
    if now.steps < was.steps:
        return say("{} comes within {} range of {}", ship, now, quarry)
    return say("{} draws off to {} range from {}", ship, now, quarry)


def _reason(ship: Ship, plan: BattlePlan, made: set[type[Move]]) -> str:
    """Why it did as it did, where its moves have not shown that."""
    if plan.approach is Approach.RUN:
        return "It means to get away."
    if RecallBoarders in made:
        return "Its own deck is boarded."
    if ship.crew.away and SendBoarders not in made:
        return "Its boarders fight on."
    if not made.isdisjoint((Ram, Board, SendBoarders)):
        return ""
    if plan.approach is not Approach.SHOOT:
        return f"It means to {plan.approach}."
    if not made.isdisjoint(SAILING):
        return f"It means to shoot from {plan.band} range."
    if Fire in made:
        return ""
    if any(fire.silences(ship, each) for each in ship.guns if not each.ready_in):
        return "The flames keep its gun crews away."
    loading = any(each.ready_in for each in ship.guns)
    return "It is reloading." if loading else "It has no gun to bring to bear."

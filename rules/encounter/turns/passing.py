"""Passing the turn. The next to act is the highest who has not acted this round."""

from collections.abc import Callable
from contextlib import nullcontext

from msgspec import Struct

from rules.characters.character import Character
from rules.core.events import Span
from rules.core.record import Id
from rules.core.referee import Referee
from rules.encounter.creatures import upkeep
from rules.encounter.ships import boarding, posts, ranges
from rules.encounter.turns import durations, escapes, order, sides
from rules.encounter.turns.control import plays_itself
from rules.encounter.turns.rounds import end_round
from rules.encounter.vehicles import riding, travel
from rules.game import Entry, Game
from rules.ships import stations
from rules.ships.crew import Priority
from rules.ships.handling import ROWING_BONUS
from rules.ships.ship import Ship


class TurnId(Struct, frozen=True, array_like=True):
    """Names a turn. After an undo the same count may be another's turn, hence the entry."""

    encounter: int
    turn: int
    entry: int


def turn_id(game: Game) -> TurnId | None:
    entry, encounter = order.current(game), game.encounter
    return TurnId(encounter.number, encounter.turns, entry.id) if entry and encounter else None


def whole_turn(game: Game) -> TurnId | None:
    """The id of the turn under way, counting a side's turn as one.

    That has entry 0, whichever of them is in hand.
    """
    turn = turn_id(game)
    return TurnId(turn.encounter, turn.turn, 0) if turn and order.under_way(game).awaited else turn


def anyone_able(game: Game) -> bool:
    """Whether any combatant in the order can act.

    A fixed entry, such as a storm, does not keep a fight going by itself.
    """
    entries = order.under_way(game).entries
    return any(entry.members and order.can_act(game, entry) for entry in entries)


def pass_turn(game: Game, ref: Referee) -> None:
    """Ends the turn, and the round if it was the last. At most one round ends."""
    end_turn(game, ref)
    if rest_of_the_side := sides.awaited(game):
        sides.take_in_hand(game, rest_of_the_side[0])
        return
    order.under_way(game).awaited = []
    if anyone_able(game) and _next_up(game) is None:
        with ref.summing_up(Span.ROUND) as between:
            between.round = order.under_way(game).round
            end_round(game, ref)
        _lapse_help(game, lambda sailor: order.entry_of(game, sailor) is None)
    if anyone_able(game) and (entry := _next_up(game)) is not None:
        order.under_way(game).turns += 1
        on_auto = any(plays_itself(game, each) for each in order.members(game, entry))
        with ref.summing_up(Span.UPKEEP) if on_auto else nullcontext():
            _begin_turn(game, entry, ref)
        _open_to_its_side(game, ref)


def end_turn(game: Game, ref: Referee) -> None:
    durations.start_clocks(game)
    for fighter in order.members(game, order.current(game)):
        if isinstance(fighter, Character):
            travel.hold_speed(game, fighter, ref)
            upkeep.end_turn(game, fighter, ref)
        elif isinstance(fighter, Ship):
            for given in fighter.helm.helped.values():
                given.used = True
    encounter = order.under_way(game)
    encounter.awaited = [each for each in encounter.awaited if each != encounter.current]
    encounter.current = None
    _end_help(game)


def end_open_turns(game: Game, ref: Referee) -> None:
    end_turn(game, ref)
    for entry in sides.awaited(game):
        sides.take_in_hand(game, entry)
        end_turn(game, ref)
    order.under_way(game).awaited = []


def skip_turns(game: Game) -> None:
    """Ends the conditions, such as flat-footed, that last until a creature's own turn.

    It is for those who wait their turn out.
    """
    for entry in game.encounter.entries if game.encounter else []:
        for fighter in order.members(game, entry):
            if isinstance(fighter, Character):
                fighter.conditions = [c for c in fighter.conditions if not c.until_own_turn]


def keep_turn_going(game: Game, ref: Referee) -> None:
    """Sees that someone has the turn after a move.

    Ships that got away leave, and ties are broken.
    """
    _end_help(game)
    if game.encounter is None:
        return
    escapes.let_escape(game, ref)
    boarding.keep_parties(game)
    ref.begin()
    order.break_ties(game, ref)
    if order.current(game) is None:
        pass_turn(game, ref)
    _open_to_its_side(game, ref)
    durations.start_clocks(game)


def stop_rowing(game: Game, ship: Ship) -> None:
    """Stops a ship rowing, and takes away the bonus to initiative."""
    if ship.helm.rowing and (entry := order.entry_of(game, ship.id)):
        entry.initiative -= ROWING_BONUS
    ship.helm.rowing = False


def _lapse_help(game: Game, due: Callable[[Id], bool]) -> None:
    """Marks sailors' help as due to end.

    That is at a sailor's next turn, or for one with no turns the next round.
    """
    for ship in game.ships:
        for sailor, given in ship.helm.helped.items():
            given.due |= due(sailor)
    _end_help(game)


def _end_help(game: Game) -> None:
    """Removes sailors' help that has run out.

    It lasts until the sailor's next turn, and at least until the ship has had one.
    """
    for ship in game.ships:
        for number, given in list(ship.helm.helped.items()):
            sailor = game.character(number)
            gone = sailor is None or sailor.down or sailor.aboard != ship.id
            if gone or (given.due and (given.used or not order.entry_of(game, ship.id))):
                del ship.helm.helped[number]


def _next_up(game: Game) -> Entry | None:
    encounter = order.under_way(game)
    waiting = (e for e in order.in_order(encounter) if not order.has_acted(encounter, e))
    able = (entry for entry in waiting if order.can_act(game, entry))
    return sides.first_of(game, [*able]) if game.settings.by_sides else next(able, None)


def _open_to_its_side(game: Game, ref: Referee) -> None:
    """With turns by sides, opens the turn under way to all of its side who have not had one."""
    encounter, first = order.under_way(game), order.current(game)
    if not (game.settings.by_sides and first and first.members):
        return
    for entry in (others := sides.yet_to_open(game)):
        _begin_turn(game, entry, ref)
    encounter.awaited += [e.id for e in (first, *others) if e.id not in encounter.awaited]
    encounter.current = first.id
    sides.keep_place(game, first)


def _begin_turn(game: Game, entry: Entry, ref: Referee) -> None:
    encounter = order.under_way(game)
    encounter.current = entry.id
    order.mark_acted(encounter, entry)
    durations.reach_turn(game, entry, ref)
    for helm in (each.helm for each in game.ships if each.helm.just_outrun):
        helm.just_outrun = [each for each in helm.just_outrun if each not in entry.members]
    for fighter in order.members(game, entry):
        posts.end_drills(game, fighter)
        if ship := fighter if isinstance(fighter, Ship) else posts.ship_run_by(game, fighter):
            _fight_on(game, ship)
        if isinstance(fighter, Character):
            _begin_creatures_turn(game, fighter, ref)
        elif isinstance(fighter, Ship):
            _begin_ships_turn(game, fighter, ref)


def _fight_on(game: Game, ship: Ship) -> None:
    """Sets hands who have no order to see to fire and water, once shots have told."""
    crew = ship.crew
    ordered = ship.helm.priority or crew.placed_by_hand or crew.bailing or crew.firefighting
    dealt = order.under_way(game).dealt
    if ship.troubles and not ordered and any(dealt.values()) and ranges.enemies(game, ship):
        ship.helm.priority = Priority.BALANCED
        stations.follow_orders(ship)


def _begin_ships_turn(game: Game, ship: Ship, ref: Referee) -> None:
    stations.follow_orders(ship)
    engaged = any(e.in_the_fight and not (e.hidden or e.sides_with(ship)) for e in game.ships)
    ship.helm.rounds_fought = ship.helm.rounds_fought + 1 if engaged else 0
    if ship.helm.rowing:
        stop_rowing(game, ship)
        ref.begin()
        order.break_ties(game, ref)


def _begin_creatures_turn(game: Game, character: Character, ref: Referee) -> None:
    upkeep.begin_turn(game, character, ref)
    _lapse_help(game, lambda sailor: sailor == character.id)
    for vehicle in game.vehicles:
        if vehicle.driver == character.id and vehicle.new_driver:
            vehicle.new_driver, vehicle.spent.action = False, riding.HANDOVER

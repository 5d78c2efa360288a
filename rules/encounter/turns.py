"""Passing the turn. The next to act is the highest who has not acted this round."""

from collections.abc import Callable

from rules.characters.character import Character
from rules.characters.wounds import lose_gear
from rules.core.referee import Referee
from rules.encounter import durations, order, ranges, riding
from rules.encounter.rounds import end_round
from rules.game import Entry, Game
from rules.ships.handling import ROWING_BONUS
from rules.ships.ship import Ship


def anyone_able(game: Game) -> bool:
    """A fixed entry, such as a storm, does not keep a fight going by itself."""
    entries = order.under_way(game).entries
    return any(entry.members and order.can_act(game, entry) for entry in entries)


def pass_turn(game: Game, ref: Referee) -> None:
    """Ends the turn, and the round if it was the last. At most one round ends."""
    end_turn(game, ref)
    if anyone_able(game) and _next_up(game) is None:
        end_round(game, ref)
        _end_help(game, lambda _, sailor: order.entry_of(game, sailor.id) is None)
    if anyone_able(game) and (entry := _next_up(game)) is not None:
        _begin_turn(game, entry, ref)


def end_turn(game: Game, ref: Referee) -> None:
    durations.start_clocks(game)
    for fighter in order.members(game, order.current(game)):
        if isinstance(fighter, Character) and fighter.gear and fighter.gear.due:
            ref.begin(fighter.name, fighter)
            lose_gear(fighter, ref)
    order.under_way(game).current = None


def skip_turns(game: Game) -> None:
    """Those who wait out their turn are no longer caught flat-footed."""
    for entry in game.encounter.entries if game.encounter else []:
        for fighter in order.members(game, entry):
            if isinstance(fighter, Character):
                fighter.conditions = [c for c in fighter.conditions if not c.until_own_turn]


def keep_turn_going(game: Game, ref: Referee) -> None:
    """After any move: ships that got away leave, ties are broken, and someone has the turn."""
    _end_help(game, lambda ship, sailor: sailor.down or sailor.aboard != ship.id)
    if game.encounter is None:
        return
    _let_escape(game, ref)
    ref.begin("", quiet=True)
    order.break_ties(game, ref)
    if order.current(game) is None:
        pass_turn(game, ref)
    durations.start_clocks(game)


def _let_escape(game: Game, ref: Referee) -> None:
    """The ship whose turn it is goes first, so that in a duel it is the one that leaves."""
    acting = {each.id for each in order.members(game, order.current(game))}
    for fighter in sorted(ranges.far_off(game), key=lambda each: each.id not in acting):
        if fighter.in_the_fight and ranges.has_escaped(game, fighter):
            leave_the_fight(game, fighter.id, ref)


def leave_the_fight(game: Game, number: int, ref: Referee) -> None:
    fighter = game.combatants[number]
    ref.begin(f"{fighter.name} is beyond far range, and has left the fight", fighter)
    ranges.unplace(game, fighter)
    order.leave(game, number)
    for passenger in game.characters:
        if passenger.aboard == number:
            order.leave(game, passenger.id)


def ship_oars(game: Game, ship: Ship) -> None:
    """Rowing's bonus to initiative ends."""
    if ship.helm.rowing and (entry := order.entry_of(game, ship.id)):
        entry.initiative -= ROWING_BONUS
    ship.helm.rowing = False


def _end_help(game: Game, over: Callable[[Ship, Character], bool]) -> None:
    """Help with the sailing lasts until the sailor's next turn, which for some never comes."""
    for ship in game.ships:
        for number in list(ship.helm.helped):
            sailor = next((each for each in game.characters if str(each.id) == number), None)
            if sailor is None or over(ship, sailor):
                del ship.helm.helped[number]


def _next_up(game: Game) -> Entry | None:
    encounter = order.under_way(game)
    waiting = (e for e in order.in_order(encounter) if not order.has_acted(encounter, e))
    return next((entry for entry in waiting if order.can_act(game, entry)), None)


def _begin_turn(game: Game, entry: Entry, ref: Referee) -> None:
    encounter = order.under_way(game)
    encounter.current, encounter.pressed = entry.id, []
    encounter.turns += 1
    encounter.acted += order.marks(entry)
    durations.reach_turn(game, entry, ref)
    for fighter in order.members(game, entry):
        if isinstance(fighter, Character):
            _begin_creatures_turn(game, fighter)
        elif isinstance(fighter, Ship) and fighter.helm.rowing:
            ship_oars(game, fighter)
            ref.begin("", quiet=True)
            order.break_ties(game, ref)


def _begin_creatures_turn(game: Game, character: Character) -> None:
    character.defenses_made = 0
    character.conditions = [each for each in character.conditions if not each.until_own_turn]
    if character.gear:
        character.gear.due = True
    _end_help(game, lambda _, sailor: sailor is character)
    for vehicle in game.vehicles:
        if vehicle.driver == character.id and vehicle.new_driver:
            vehicle.new_driver, vehicle.moved = False, riding.HANDOVER

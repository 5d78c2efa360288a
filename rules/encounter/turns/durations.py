"""Timed conditions, each of which ends as the turn on which it began comes round again."""

from collections.abc import Callable

from rules.characters.character import Character, Condition
from rules.characters.conditions import cure, end
from rules.characters.figures import Cure
from rules.core.referee import Referee
from rules.encounter.turns import order
from rules.game import Entry, Game
from rules.ships import conditions as ship_conditions
from rules.ships.ship import Ship

NOBODYS = 0  # no entry has this id


def start_clocks(game: Game) -> None:
    """Ties each new timed condition to the turn under way."""
    if (entry := order.current(game)) is None:
        return
    for bearer in bearers(game):
        for condition in bearer.conditions:
            if condition.rounds is not None and condition.turn is None:
                condition.turn, condition.initiative = entry.id, entry.initiative


def leave_in_place(game: Game, entry: Entry) -> None:
    """Lets what began on an entry's turn keep that place in the order, as the entry moves."""
    for bearer in bearers(game):
        for condition in bearer.conditions:
            if condition.turn == entry.id:
                condition.turn, condition.initiative = NOBODYS, entry.initiative


def count_round(game: Game, ref: Referee) -> None:
    """Counts down timed conditions as a round ends.

    One that has no turn to wait for, or whose turn never came, ends with the round.
    """
    _end(game, ref, lambda c: c.rounds == 0 or (c.rounds == 1 and c.turn is None))
    for bearer in bearers(game):
        for condition in bearer.conditions:
            if condition.rounds:
                condition.rounds -= 1


def reach_turn(game: Game, entry: Entry, ref: Referee) -> None:
    """Ends the timed conditions that run out at this turn.

    If the turn that it began on is taken no more, it ends when that place is passed.
    """
    if not any(c.rounds == 0 for each in bearers(game) for c in each.conditions):
        return
    taken = {each.id for each in order.under_way(game).entries if order.can_act(game, each)}

    def due(condition: Condition) -> bool:
        passed = condition.turn not in taken and entry.initiative <= condition.initiative
        return condition.rounds == 0 and (condition.turn == entry.id or passed)

    _end(game, ref, due)


def stop_clocks(game: Game) -> None:
    """Clears what is timed by turns, as an encounter ends. Other conditions outlast it."""
    for character in game.characters:
        cure(character, Cure.PEACE)
        for condition in [each for each in character.conditions if each.rounds == 0]:
            end(character, condition)
        character.delayed, character.gear = False, None  # there is time to save it now
        for spell in character.spells:
            spell.ready_in = 0
    for bearer in bearers(game):
        bearer.conditions = [c for c in bearer.conditions if c.rounds != 0 and not c.until_own_turn]
        for condition in bearer.conditions:
            condition.turn, condition.initiative = None, 0


def bearers(game: Game) -> list[Character | Ship]:
    """All who have a condition."""
    everyone = game.combatants.values()
    return [e for e in everyone if (type(e) is Character or type(e) is Ship) and e.conditions]


def _end(game: Game, ref: Referee, due: Callable[[Condition], bool]) -> None:
    for bearer in bearers(game):
        if ended := [each for each in bearer.conditions if due(each)]:
            ref.turn_to(bearer, quiet=True)
            for condition in ended:
                if isinstance(bearer, Ship):
                    ship_conditions.relieve(bearer, condition.name, ref)
                else:
                    end(bearer, condition, ref)

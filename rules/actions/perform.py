"""Runs an action and everything that follows from it. Commands, buttons and odds all come here."""

from rules.actions import autopilot
from rules.actions.encounters import nobody_left
from rules.actions.table import Action, Table
from rules.encounter import order, turns
from rules.encounter.aftermath import settle
from rules.game import Fighter, Game

MOST_PLAYED_UNAIDED = 12  # in one move, so that other tables never queue behind a fleet


def perform(table: Table, action: Action) -> None:
    game = table.game
    clock, burning, sides = _clock(game), _burning(game), _sides(game)
    waiting = autopilot.on_standing_orders(game) is not None
    action(table)
    follow_through(table)
    if _clock(game) != clock or (not waiting and autopilot.on_standing_orders(game)):
        _play_standing_orders(table)
    if game.encounter is None:
        for character in game.characters:
            character.defenses_made = 0
    elif _clock(game) != clock:
        table.show_turn = True
        table.show_order |= clock is None or game.encounter.round != clock[0]
    _tell_who_is_left(table, sides)
    spread = dict.fromkeys(ship for ship, part in _burning(game) if (ship, part) not in burning)
    table.decks += [ship for ship in spread if ship not in table.cards]
    table.tell_left_over()


def follow_through(table: Table) -> None:
    table.ref.begin("", quiet=True)
    settle(table.game, table.ref)
    turns.keep_turn_going(table.game, table.ref)


def _play_standing_orders(table: Table) -> None:
    """Until it is a person's turn. If it never would be, no ship plays twice."""
    game = table.game
    while ship := autopilot.on_standing_orders(game):
        if ship.id in table.autoplayed and autopilot.all_on_standing_orders(game):
            table.aside(None, "Every ship in the fight plays itself: /next plays another round.")
            return
        if len(table.autoplayed) >= MOST_PLAYED_UNAIDED:
            table.aside(None, "That is as many ships as play in one move: /next plays the rest.")
            return
        if table.ended_round and not table.autoplayed:
            table.ref.begin(f"Round {table.ended_round + 1}")
        autopilot.play_and_pass(table, ship)
        follow_through(table)


def _clock(game: Game) -> tuple[int, int, int | None] | None:
    encounter = game.encounter
    return (encounter.round, encounter.turns, encounter.current) if encounter else None


def _burning(game: Game) -> dict[tuple[int, str], None]:
    return {(ship.id, part): None for ship in game.ships for part in ship.burning}


def _sides(game: Game) -> list[str]:
    """Those with someone in the order who is still in the fight."""
    entries = game.encounter.entries if game.encounter else []
    able: list[Fighter] = [e for entry in entries for e in order.members(game, entry)]
    return list(dict.fromkeys(e.allegiance for e in able if e.in_the_fight))


def _tell_who_is_left(table: Table, before: list[str]) -> None:
    game = table.game
    if game.encounter is None or len(left := _sides(game)) >= min(2, len(before)):
        return
    table.aside(
        None,
        f"Only one side is still in the fight: {left[0]}." if left else f"{nobody_left(game)}.",
    )

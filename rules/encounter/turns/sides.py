"""Turns by sides: every turn of a side is open at once, and is awaited until it is ended.

The encounter's `current` is then just the one of them in hand, so every other rule is as usual.
"""

from rules.characters.character import Role
from rules.encounter.turns import order
from rules.encounter.turns.control import players_of
from rules.game import Entry, Fighter, Game


def side_of(game: Game, entry: Entry | None) -> str | None:
    """The side that a place in the order is on.

    A fixed entry has none, and takes its turn alone.
    """
    first = order.first_member(game, entry)
    return first.allegiance if first else None


def awaited(game: Game) -> list[Entry]:
    """The entries whose turns are still awaited. There are none unless it is a side's turn."""
    if (encounter := game.encounter) is None or not encounter.awaited:
        return []
    unended = (each for each in order.in_order(encounter) if each.id in encounter.awaited)
    return [each for each in unended if each.id == encounter.current or order.can_act(game, each)]


def open_turns(game: Game) -> list[Entry]:
    """The turns that can be played now, by sides or not, with the one in hand first."""
    entry = order.current(game)
    return [entry, *(each for each in awaited(game) if each is not entry)] if entry else []


def yet_to_open(game: Game) -> list[Entry]:
    """Those who are to share the turn under way, and whose own has not begun."""
    encounter, side = order.under_way(game), side_of(game, order.current(game))
    if not game.settings.by_sides or side is None:
        return []
    waiting = (each for each in order.in_order(encounter) if not order.has_acted(encounter, each))
    return [e for e in waiting if side_of(game, e) == side and order.can_act(game, e)]


def first_of(game: Game, waiting: list[Entry]) -> Entry | None:
    """Which of the waiting entries goes next.

    Sides keep the order in which they first went, so that none has two turns running.
    """
    if not (waiting and waiting[0].members):
        return next(iter(waiting), None)
    place = {side: at for at, side in enumerate(order.under_way(game).sides)}
    return min(waiting, key=lambda entry: place.get(side_of(game, entry) or "", len(place)))


def keep_place(game: Game, entry: Entry) -> None:
    encounter, side = order.under_way(game), side_of(game, entry)
    if side is not None and side not in encounter.sides:
        present = {side_of(game, each) for each in encounter.entries}
        encounter.sides = [*(each for each in encounter.sides if each in present), side]


def take_in_hand(game: Game, entry: Entry) -> None:
    order.under_way(game).current = entry.id


def called_on(game: Game, entry: Entry) -> set[int]:
    """Those who are pinged for a turn."""
    return called_for(game, order.members(game, entry))


def called_for(game: Game, acting: list[Fighter]) -> set[int]:
    """The people to ping: their owners, else their captain's, else all who may play them."""
    numbers = {each.id for each in acting}
    if owners := {each.owner for each in acting if each.owner is not None}:
        return owners
    officers = (c for c in game.characters if c.serves in numbers and c.role is Role.CAPTAIN)
    captains = {each.owner for each in officers if each.owner is not None and not each.hidden}
    unseen = {each.owner for each in game.characters if each.hidden}
    return captains or {n for each in acting for n in players_of(game, each) if n not in unseen}


def awaited_of(game: Game, person: int, *, gm: bool) -> list[Entry]:
    """The open turns that a person is awaited for. A GM is awaited for whatever no player is."""
    people = ((entry, called_on(game, entry)) for entry in awaited(game))
    return [entry for entry, called in people if person in called or (gm and not called)]

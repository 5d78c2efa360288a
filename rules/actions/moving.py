"""/move: aboard, ashore or across a deck."""

from rules.actions.control import note_turn, own_many
from rules.actions.lookup import find_craft, known
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import checks, skill_bonus
from rules.characters.conditions import hindrance, relieve
from rules.core.bands import Band
from rules.core.names import fold
from rules.encounter import aboard, order, ranges
from rules.encounter.aftermath import settle
from rules.refusal import Refusal, listed
from rules.ships.parts import read_square
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle

CROSSING_DC = 15
ASHORE = ("ashore", "off", "land")
OVERBOARD = "overboard"


def move(
    table: Table, name: str | None, to: str | None, square: str | None, *, careful: bool
) -> None:
    """The GM may move those who cannot move themselves."""
    if to is None and square is None:
        raise Refusal("Say where: a ship or vehicle, ashore or overboard, or a square on deck.")
    movers = own_many(table, name, Character)
    word = fold(to or "")
    leaving = word in (*ASHORE, OVERBOARD) and word not in map(fold, known(table, Ship, Vehicle))
    craft = find_craft(table, to) if to is not None and not leaving else None
    if craft is not None and square is None:
        movers = _not_yet_aboard(movers, craft)
    movers = [each for each in movers if not hindrance(each, "move")] or movers
    alone = movers[0] if len(movers) == 1 else None
    passage = table.ref.begin("", alone, *movers, *filter(None, [craft]))
    for mover in movers:
        if reason := hindrance(mover, "move"):
            table.limit(mover, f"{mover.name} is {reason}, and cannot move")
        note_turn(table, mover)
        if leaving:
            _leave(table, mover, overboard=word == OVERBOARD)
        else:
            _go(table, mover, craft, square, careful=careful)
        settle(table.game, table.ref)
    passage.title = _title(movers, craft, word if leaving else "")


def _title(movers: list[Character], craft: Ship | Vehicle | None, off: str) -> str:
    who, s = listed((each.name for each in movers), most=3), "s" * (len(movers) == 1)
    if off == OVERBOARD:
        return who if s else ""  # the outcome says the rest
    if craft is None:
        return f"{who} move{s} ashore" if off else f"{who} move{s}"
    if any(each.aboard == craft.id for each in movers):
        return f"{who} move{s} to {craft.name}"
    return f"{who} fail{s} to board {craft.name}"


def _not_yet_aboard(movers: list[Character], craft: Ship | Vehicle) -> list[Character]:
    """Those on deck keep their squares, so that a group's stragglers can follow in one command."""
    below = isinstance(craft, Ship)
    coming = [each for each in movers if each.aboard != craft.id or (below and not each.square)]
    if not coming:
        raise Refusal(f"{movers[0].name} is already aboard {craft.name}.")
    return coming


def _leave(table: Table, mover: Character, *, overboard: bool) -> None:
    if overboard:
        aboard.go_overboard(mover, table.ref)
        return
    mover.aboard, mover.square = None, ""
    relieve(mover, "overboard")


def _go(
    table: Table, mover: Character, to: Ship | Vehicle | None, typed: str | None, *, careful: bool
) -> None:
    there = to or table.game.carrier(mover)
    if isinstance(there, Character):
        raise Refusal(f"{mover.name} is not aboard a ship: say which to move to.")
    table.secret |= there.hidden
    if there.sunk:
        raise Refusal(f"{there.name} has sunk.")
    if isinstance(there, Vehicle):
        if typed is not None:
            raise Refusal(f"{there.name} is a vehicle, and has no lettered squares.")
        if mover.id in there.team:
            raise Refusal(f"{mover.name} is pulling {there.name}.")
        mover.aboard, mover.square = there.id, ""
        relieve(mover, "overboard")
    else:
        _board(table, mover, there, typed, careful=careful)


def _board(
    table: Table, mover: Character, there: Ship, typed: str | None, *, careful: bool
) -> None:
    game, here = table.game, table.game.carrier(mover)
    square = None if typed is None else read_square(there, typed)
    if square is not None and there.is_hole(square):
        raise Refusal(f"{square} of {there.name} is a hole: choose another square.")
    if not isinstance(here, Ship):
        _climb(table, mover, there)
    elif here is not there and not _cross(table, mover, here, there, careful):
        aboard.go_overboard(mover, table.ref)
        return
    ranges.unplace(game, mover)
    aboard.embark(game, mover, there, square, table.ref)
    if mover.square and not there.is_hole(mover.square):
        table.ref.state(mover, "on", mover.square)
    if mover.square in there.burning:
        table.ref.note(mover, f"{mover.square} is burning.")


def _climb(table: Table, mover: Character, ship: Ship) -> None:
    """From the sea or the shore there is no roll, but an enemy in a fight must be alongside."""
    game = table.game
    if mover.sides_with(ship) or not ranges.is_placed(game, ship):
        return
    friends = (each for each in ranges.placed(game) if each.sides_with(mover))
    if not any(ranges.band(game, each, ship) is Band.BOARDING for each in friends):
        table.limit(mover, f"{ship.name} is not at boarding range of {mover.name}'s side")


def _cross(table: Table, mover: Character, here: Ship, there: Ship, careful: bool) -> bool:
    """A leap in the round that boarding begins, and planks after. A ram leaves no gap."""
    game = table.game
    if ranges.band_between(game, here, there) is None:
        return True
    gap = ranges.range_of(game, here, there)
    if gap.band is not Band.BOARDING:
        raise Refusal(f"{there.name} is at {gap.band} range: /helm board or ram it first.")
    planks = order.under_way(game).round > gap.since
    if careful and not (planks or gap.touching):
        raise Refusal("The planks go across next round: until then the only way is to leap.")
    if gap.touching or careful:
        return True
    ways = ["jump", "tumble", *(["balance"] if planks else [])]
    return checks(mover, max(ways, key=lambda way: skill_bonus(mover, way)), CROSSING_DC, table.ref)

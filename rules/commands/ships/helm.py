"""/helm: a ship's manoeuvres, its captain's orders, and a character's work on deck."""

from rules.characters.character import Character, Role
from rules.commands.control import own, own_many, own_or_served
from rules.commands.lookup import ANYONE, find, find_carrier, find_many, mark_of, require_just_one
from rules.commands.table import Table
from rules.core.words import barred
from rules.encounter.creatures import swimming
from rules.encounter.ships import posts, ranges
from rules.encounter.turns import order
from rules.game import Fighter
from rules.moves.creatures.rescue import Swim, ThrowLine
from rules.moves.creatures.shipwork import HelpSail
from rules.moves.monsters.repelling import RightShip, WrenchFree
from rules.moves.ships.boarders import StrikeColours
from rules.moves.ships.drills import StandBy
from rules.moves.ships.helm import BreakFree, CommandCheck, SetPattern
from rules.moves.ships.manoeuvre import Group, require_at_sea, require_placed
from rules.moves.ships.orders import Board, Row, Tack
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import BreakOff, Evade, HoldRange, Pursue
from rules.moves.ships.surrender import DemandSurrender
from rules.moves.weather.canvas import Answer
from rules.moves.weather.deckwork import Deckwork, Duty, HoldOn
from rules.moves.weather.shoals import Kedge, Lure
from rules.refusal import Refusal
from rules.ships.crew import Drill
from rules.ships.ship import Pattern, Ship
from rules.ships.weather import Canvas

ANSWERS = {"run": Canvas.RUNNING, "reef": Canvas.REEFED, "heave to": Canvas.HOVE_TO}


def pursue(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _against(table, target, name)
    moves = [Pursue(ship, group) for group in groups]
    for move in [each for each in moves if each.has_room(table.game)] or moves:
        table.make(move)


def evade(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _against(table, target, name)
    if target is None and BreakOff(ship).is_legal(table.game):
        table.make(BreakOff(ship))
    for group in groups:
        if ranges.is_placed(table.game, ship):
            table.make(Evade(ship, group))


def hold(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _against(table, target, name)
    for group in groups:
        table.make(HoldRange(ship, group))


def ram(table: Table, target: str, name: str | None, part: str | None = None) -> None:
    other = find_carrier(table, target)
    table.make(Ram(_at_the_helm(table, name, other), mark_of(table, other, part)))


def board(table: Table, target: str, name: str | None) -> None:
    other = find_carrier(table, target)
    table.make(Board(_at_the_helm(table, name, other), other))


def demand(table: Table, target: str, name: str | None) -> None:
    other = find(table, target, Ship)
    table.make(DemandSurrender(_at_the_helm(table, name, other), other))


def stand_by(table: Table, drill: Drill, name: str | None) -> None:
    table.make(StandBy(_at_the_helm(table, name, post=posts.DRILLED_BY[drill]), drill))


def tack(table: Table, name: str | None) -> None:
    table.make(Tack(_at_the_helm(table, name)))


def row(table: Table, name: str | None) -> None:
    table.make(Row(_at_the_helm(table, name)))


def break_free(table: Table, name: str | None) -> None:
    """Tries to free a ship: from a monster's hold first, and else from cords."""
    ship = own_or_served(table, name, Role.MASTER)
    table.make(next(WrenchFree.options(table.game, ship), None) or BreakFree(ship))


def right(table: Table, name: str | None) -> None:
    table.make(RightShip(own(table, name, Ship)))


def command(table: Table, name: str | None) -> None:
    table.make(CommandCheck(own(table, name, Ship)))


def set_pattern(table: Table, pattern: Pattern, name: str | None) -> None:
    named = own_many(table, name, Ship)
    table.make(SetPattern(tuple([each for each in named if each.in_the_fight] or named), pattern))


def answer(table: Table, order: str, name: str | None) -> None:
    table.make(Answer(own_or_served(table, name, Role.MASTER), ANSWERS[order]))


def shoals(table: Table, target: str | None, name: str | None) -> None:
    """Kedges off a ship that is aground. Any other leads an enemy onto the shoals."""
    other = find_carrier(table, target) if target else None
    ship = own(table, name, Ship, but=[other] if other else [])
    if other is None and ship.has("aground"):
        table.make(Kedge(ship))
        return
    require_at_sea(table.game, ship)
    meant = [other] if other else ranges.enemies(table.game, ship)
    lures = [Lure(ship, each) for each in meant if isinstance(each, Ship)]
    if not lures:
        raise barred("{} is not aground, and only an enemy ship can be led aground.", ship)
    possible = [each for each in lures if each.is_legal(table.game)]
    require_just_one([each.other for each in possible], "target")
    table.make((possible or lures)[0])


def strike(table: Table, name: str | None) -> None:
    table.make(StrikeColours(_at_the_helm(table, name)))


def _at_the_helm(table: Table, name: str | None, *but: Fighter, post: Role = Role.CAPTAIN) -> Ship:
    order.under_way(table.game)
    return own_or_served(table, name, post, but)


def _against(table: Table, target: str | None, name: str | None) -> tuple[Ship, list[Group]]:
    """The ship, and the groups that the names belong to. With one enemy group, none is needed."""
    game = table.game
    named = [game.carrier(each) for each in find_many(table, target, *ANYONE)] if target else []
    ship = _at_the_helm(table, name, *named, post=Role.MASTER)
    require_at_sea(game, ship)
    for each in named:
        require_placed(game, each)
    groups = ranges.groups_with(game, ship, named or ranges.enemies(game, ship))
    if not groups:
        raise barred("Name another ship for {} to manoeuvre against.", ship)
    if not named:
        require_just_one([group[0] for group in groups], "target")
    return ship, [tuple(group) for group in groups]


HOLD_ON, THROW_A_LINE, SWIM, TREAD_WATER = "hold on", "throw a line", "swim", "tread water"
DECKWORK = (*Duty, HOLD_ON, THROW_A_LINE, SWIM, TREAD_WATER)


def help_sail(table: Table, character: str | None, name: str | None) -> None:
    sailor = own(table, character, Character)
    ship = table.game.carrier(sailor)
    if not isinstance(ship, Ship) or (name is not None and find(table, name, Ship) is not ship):
        raise barred("{} is not aboard {} ship.", sailor, "that" if name else "a")
    table.make(HelpSail(sailor, ship))


def deckwork(table: Table, work: str, character: str | None, target: str | None) -> None:
    if target is not None and work != THROW_A_LINE:
        raise Refusal("Only a line is thrown at a target: leave that out.")
    swimmer = find(table, target, Character) if target else None
    sailor = own(table, character, Character, but=[swimmer] if swimmer else [])
    ship = table.game.carrier(sailor)
    if work in (SWIM, TREAD_WATER):
        table.make(Swim(sailor, treading=work == TREAD_WATER))
    elif not isinstance(ship, Ship):
        raise barred("{} is not aboard a ship.", sailor)
    elif work == THROW_A_LINE:
        table.make(ThrowLine(sailor, swimmer or _in_the_sea(table)))
    else:
        table.make(HoldOn(sailor, ship) if work == HOLD_ON else Deckwork(sailor, ship, Duty(work)))


def _in_the_sea(table: Table) -> Character:
    game = table.game
    swimmers = swimming.swimmers(game) or [
        each for each in game.characters if each.has("overboard") and not each.hidden
    ]
    require_just_one(swimmers, "target")
    if not swimmers:
        raise Refusal("Nobody is overboard.")
    return swimmers[0]

"""/helm auto: playing a turn unaided, and the standing orders for it."""

from rules.ai.turn import PlayTurn
from rules.commands.control import controls, own_many
from rules.commands.lookup import ANYONE, find_carrier
from rules.commands.table import Show, Table
from rules.core.names import fold
from rules.core.words import barred, figure, names, say
from rules.encounter.turns import order
from rules.encounter.turns.control import plays_itself
from rules.game import Fighter
from rules.ships.ship import Orders, Ship
from rules.vehicles.vehicle import Vehicle


def auto(
    table: Table,
    name: str | None,
    *,
    always: bool | None = None,
    orders: Orders | None = None,
    target: str | None = None,
) -> Show | None:
    """Plays a turn. Given standing orders it takes those first, and plays only if it is up."""
    game, actors = table.game, _to_play(table, name)
    ships = [each for each in actors if isinstance(each, Ship)]
    if (orders or target) and not ships:
        raise barred("Only a ship takes orders, and {} is not one.", actors[0])
    _give_orders(table, ships, orders, target)
    if always is not None:
        _leave_to_play(table, actors, always=always)
        return None
    if orders or target:
        actors = [e for e in ships if order.has_the_turn(game, e) and not plays_itself(game, e)]
    if actors:
        table.make(PlayTurn(tuple(actors)))
    return Show(turn=any(order.has_the_turn(game, each) for each in actors))


def _to_play(table: Table, name: str | None) -> list[Fighter]:
    """Those whose turn is to be played on auto.

    With no name, the caller's whose turn it is, or else their ship. A vehicle is its driver.
    """
    game = table.game
    if name is None:
        acting = [e for e in order.members(game, order.current(game)) if controls(table, e)]
        return acting or [*own_many(table, None, Ship)]
    named = own_many(table, name, *ANYONE)
    return [
        game.character(each.driver) or each if isinstance(each, Vehicle) else each for each in named
    ]


def _give_orders(table: Table, ships: list[Ship], orders: Orders | None, typed: str | None) -> None:
    target = None if typed is None or fold(typed) == "none" else find_carrier(table, typed)
    for ship in ships if orders or typed else []:
        if target is not None and target.sides_with(ship):
            raise barred("{} is on {}'s own side.", target, ship)
        ship.helm.orders = orders or ship.helm.orders
        ship.helm.target = ship.helm.target if typed is None else (target.id if target else None)
        marked = table.game.get(ship.helm.target)
        against = say(", against {}", marked) if marked else ""
        table.options_hold_figures(ship)
        told = say("{} has its orders: {}{}", ship, ship.helm.orders, against)
        table.ref.begin(ship, "{}", figure(ship, told))


def _leave_to_play(table: Table, actors: list[Fighter], *, always: bool) -> None:
    table.require_gm("leave something to play itself")
    for actor in actors:
        if always and actor.owner is not None:
            raise barred("{} is a player's: only what is the GM's can play itself.", actor)
        actor.automatic = always
    verb = "will play" if always else "will no longer play"
    table.ref.begin(None, "{} {} each turn unaided", names(actors, most=12), verb)

"""/ship capture and /crew transfer, and their buttons under a result."""

from rules.commands.control import controls, own, require_control
from rules.commands.lookup import find, ship_with_key
from rules.commands.table import Show, Table
from rules.core.combatant import PARTY
from rules.core.words import barred
from rules.encounter.scenes.current import outcome
from rules.moves.campaign.prizes import PickUp, TakePrize, TransferHands
from rules.refusal import Refusal
from rules.ships.ship import Ship


def capture(table: Table, name: str, by: str | None, hands: int | None) -> Show:
    prize = find(table, name, Ship)
    captor = _victor(table, prize) if by is None else own(table, by, Ship)
    return _take(table, captor, prize, hands)


def transfer(table: Table, to: str | None, source: str | None, hands: int | None) -> None:
    """Moves hands between ships, or picks those of a lost ship out of the sea."""
    wreck = None if source is None else find(table, source, Ship)
    if wreck is not None and wreck.lost:
        ship = _victor(table, wreck) if to is None else own(table, to, Ship)
        table.make(PickUp(ship, wreck) if hands is None else PickUp(ship, wreck, hands))
        return
    if to is None or hands is None:
        raise Refusal(
            "Say how many hands go, and to which ship; or name a wreck to pick them from."
        )
    taker = find(table, to, Ship)
    giver = own(table, source, Ship, but=[taker])
    table.options_hold_figures(giver)
    table.make(TransferHands(giver, taker, hands))


def salvage(table: Table, key: str) -> Show:
    """Takes a prize or picks up a wreck's hands, for the button under a result."""
    other = ship_with_key(table, key)
    table.typed, ship = False, _victor(table, other)
    if not other.lost:
        return _take(table, ship, other, None)
    table.make(PickUp(ship, other))
    return Show()


def _take(table: Table, captor: Ship, prize: Ship, hands: int | None) -> Show:
    if hands is not None:
        table.options_hold_figures(captor)
    table.make(TakePrize.usual(captor, prize) if hands is None else TakePrize(captor, prize, hands))
    return Show(outlooks=[prize.id])


def _victor(table: Table, beaten: Ship) -> Ship:
    """Chooses the ship that comes alongside a beaten one.

    It is the caller's, or for the GM the winning side's: the one with most hands that is no prize.
    """
    result = outcome(table.game)
    side = result.victor if result else None
    able = [e for e in table.game.ships if e.in_the_fight and e is not beaten and not e.hidden]
    able = [each for each in able if beaten.lost or not each.sides_with(beaten)] or able
    if not able:
        raise barred("No ship is left to come alongside {}.", beaten)
    prizes = table.game.encounter.prizes if table.game.encounter else []

    def fitness(ship: Ship) -> tuple[int, ...]:
        crew, theirs = ship.crew, ship.allegiance == (side or PARTY)
        led = any(e.sides_with(ship) and not e.hidden for e in table.game.aboard(ship))
        no_prize = ship.id not in prizes and (led or not crew.prisoners)
        return controls(table, ship), theirs, crew.free > 0, no_prize, crew.free

    best = max(able, key=fitness)
    if not controls(table, best):
        require_control(table, next((e for e in able if e.side == PARTY), able[0]))
    return best

"""The one place through which gold moves. The party shares a purse; any other ship has its own.

A party's ship may still hold gold: in an older game, or as it changes sides or comes off a shelf.
That counts as the party's at once, and `pool` moves it over.
"""

from rules.core.combatant import PARTY
from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.core.words import Fact, fact
from rules.game import Game
from rules.ships.port import among_its_own
from rules.ships.ship import Ship


def shares(ship: Ship) -> bool:
    """Whether a ship uses the party's purse. A hidden one does not, or the total would show it."""
    return ship.side == PARTY and not ship.hidden


def gold_of(game: Game, ship: Ship | None = None) -> int | None:
    """The gold that a ship can spend, or with none the party's. None if no purse is kept."""
    if ship is not None and not shares(ship):
        return ship.purse
    held = [game.purse, *(each.purse for each in game.ships if shares(each))]
    kept = [each for each in held if each is not None]
    return min(LARGEST, sum(kept)) if kept else None


def set_gold(game: Game, ship: Ship | None, gold: int | None) -> Fact:
    """Sets a ship's purse, or with no ship the party's. Returns the words that tell of it."""
    old, new = gold_of(game, ship), None if gold is None else min(LARGEST, gold)
    if ship is not None and not shares(ship):
        ship.purse = new
        return among_its_own(ship, _told(old, new))
    game.purse = new
    for each in filter(shares, game.ships):
        each.purse = None
    return fact(_told(old, new))


def add_gold(game: Game, ship: Ship | None, gold: int) -> Fact:
    """Puts gold in a purse, or takes it out, and returns the words that tell of it."""
    return set_gold(game, ship, (gold_of(game, ship) or 0) + gold)


def take_gold(ship: Ship) -> int:
    """Empties a ship's own purse, and returns what was in it. The party's is not aboard."""
    if shares(ship):
        return 0
    gold, ship.purse = ship.purse or 0, None
    return gold


def pool(game: Game, ref: Referee | None = None) -> None:
    """Moves any gold that is aboard the party's ships into the party's purse."""
    if not (bringing := [each for each in game.ships if each.purse is not None and shares(each)]):
        return
    for ship in bringing:
        if ref is not None and ship.purse:
            ref.aside(ship, "{}'s {} gp is in the party's purse.", ship, f"{ship.purse:,}")
    set_gold(game, None, gold_of(game))


def _told(old: int | None, new: int | None) -> str:
    if new is None:
        return f"Purse {old:,} gp → none" if old is not None else "No purse is kept"
    return f"Purse {new:,} gp" if old in (None, new) else f"Purse {old:,} → {new:,} gp"

"""/ship refit and /ship cargo: what a ship has in its hold and its purse, and what it spends."""

import re

from rules.commands.campaign.notes import read_note
from rules.commands.control import own
from rules.commands.lookup import find
from rules.commands.table import Show, Table
from rules.core.names import fold, whole_number
from rules.core.printed import plain
from rules.core.record import LARGEST
from rules.core.words import barred, say
from rules.encounter.turns import order
from rules.moves.campaign.prizes import berths
from rules.moves.move import require_afloat
from rules.refusal import Refusal, counted, listed
from rules.ships import design, mending, port
from rules.ships.ship import Ship


def refit(
    table: Table, name: str, ranks: int | None = None, hands: int = 0, *, free: bool = False
) -> Show:
    """In port: everything is repaired, prisoners go ashore, and it may be rebuilt and manned."""
    table.require_gm("refit a ship")
    ship, ref = find(table, name, Ship), table.ref
    require_afloat(ship)
    if order.entry_of(table.game, ship.id):
        raise Refusal(f"{ship.name} cannot be refitted in combat: end the encounter first.")
    crew = ship.crew
    if hands and crew.hands + hands > berths(ship):
        raise barred("{} has room for {} in all.", ship, counted(berths(ship), "hand"))
    bill = {
        "repairs": port.repairs(ship),
        "rebuilding": 0 if ranks is None else port.rebuilding(ship, ranks),
        counted(hands, "hand"): port.hiring(ship, hands),
    }
    table.options_hold_figures(ship)
    ref.begin(ship, "{} is refitted and repaired", ship)
    if ranks is not None:
        ref.change(ship, "Shipbuilding ranks", ship.ranks, ranks)
        design.redesign(ship, ranks)
    mending.restore(ship)
    ref.change(ship, "Crew", crew.hands, crew.hands + hands)
    ref.change(ship, "Prisoners", crew.prisoners, 0)
    crew.prisoners = 0
    crew.muster(crew.hands + hands)
    ship.back_to_the_guns()
    _pay(table, ship, {item: price for item, price in bill.items() if price}, free=free)
    return Show(cards=[ship.id])


def _pay(table: Table, ship: Ship, bill: dict[str, int], *, free: bool) -> None:
    if not (total := sum(bill.values())):
        return
    items = listed(f"{price:,} for {item}" for item, price in bill.items())
    if free or ship.purse is None:
        end = "The GM waives it." if free else "It keeps no purse to pay from: see /ship cargo."
    elif total > ship.purse:
        raise Refusal(
            f"That costs {total:,} gp ({items}), and {ship.name}'s purse has {ship.purse:,}: "
            "free:true waives it."
        )
    else:
        end, ship.purse = f"Purse {ship.purse:,} → {ship.purse - total:,} gp.", ship.purse - total
    price = f"It costs {total:,} gp: {items}. {end}"
    table.ref.note(ship, "{}", port.among_its_own(ship, price))


def stow(table: Table, name: str | None, cargo: str | None, purse: str | None) -> Show:
    """Changes a ship's cargo or purse.

    With neither, it says what there is. Only the GM puts gold in.
    """
    ship, ref = own(table, name, Ship), table.ref
    title = "{}'s hold and purse"
    ref.begin(None, "{}", port.among_its_own(ship, say(title, ship)))
    if cargo is not None:
        ship.cargo = read_note(cargo, ship.cargo)
    old = ship.purse
    if purse is not None:
        ship.purse = _read_purse(purse, old or 0)
        if (ship.purse or 0) > (old or 0) or ship.purse is None:
            table.require_gm("put gold in a purse, or do away with one")
    gold = " → ".join(
        "none" if e is None else f"{e:,} gp" for e in dict.fromkeys((old, ship.purse))
    )
    for line in (f"Cargo: {ship.cargo or 'none'}", f"Purse: {gold}"):
        ref.note(None, "{}", port.among_its_own(ship, line))
    table.options.append(port.among_its_own(ship, "hold"))
    return Show()


def _read_purse(typed: str, now: int) -> int | None:
    """`500` sets it, and `+500` or `-500 gp` changes it."""
    if fold(typed) == "none":
        return None
    text = re.sub(r"(?i)\s*(gp|gold( pieces)?)\.?$", "", plain(typed).strip()).lstrip("= ")
    gold = whole_number(text, "Gold", -LARGEST, LARGEST) + now * text.startswith(("+", "-"))
    if not 0 <= gold <= LARGEST:
        raise Refusal(f"A purse holds from 0 to {LARGEST:,} gp, and this one has {now:,}.")
    return gold

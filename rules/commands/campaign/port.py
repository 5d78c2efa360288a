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
from rules.moves.campaign import purse
from rules.moves.campaign.prizes import berths
from rules.moves.move import require_afloat
from rules.refusal import Refusal, counted, listed
from rules.ships import design, mending, port
from rules.ships.ship import Ship


def refit(
    table: Table, name: str, ranks: int | None = None, hands: int = 0, *, free: bool = False
) -> Show:
    """Repairs a ship in port and lands its prisoners. It may be rebuilt and manned too."""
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
        agility = ship.base_agility
        design.redesign(ship, ranks)
        ref.change(ship, "Base agility", f"{agility:+}", f"{ship.base_agility:+}")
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
    gold = purse.gold_of(table.game, ship)
    if free or gold is None:
        end = say("The GM waives it" if free else "No purse is kept to pay from: see /ship cargo")
    elif total > gold:
        whose = "the party" if purse.shares(ship) else ship.name
        raise Refusal(
            f"That costs {total:,} gp ({items}), and {whose}'s purse has {gold:,}: "
            "free:true waives it."
        )
    else:
        end = say("{}", purse.add_gold(table.game, ship, -total))
    price = say("It costs {} gp: {}. {}.", f"{total:,}", items, end)
    table.ref.note(ship, "{}", port.among_its_own(ship, price))
    if ship.is_secret and purse.shares(ship) and not free and gold is not None:
        table.ref.note(None, "{}.", end)


def stow(table: Table, name: str | None, cargo: str | None, gold: str | None) -> Show:
    """Changes a ship's cargo or its purse, which for the party's ships is the one they share.

    With neither, it says what there is. Only the GM puts gold in.
    """
    game, ship, ref = table.game, own(table, name, Ship), table.ref
    ref.begin(None, "{}", port.among_its_own(ship, say("{}'s hold and purse", ship)))
    was = ship.cargo
    if cargo is not None:
        ship.cargo = read_note(cargo, was)
    ref.note(None, "{}", port.among_its_own(ship, f"Cargo: {ship.in_its_hold or 'none'}"))
    if was not in ship.cargo:
        ref.note(None, "{}", port.among_its_own(ship, f"That replaces: {was}"))
    old = purse.gold_of(game, ship)
    new = old if gold is None else _read_purse(gold, old or 0)
    if (new or 0) > (old or 0) or (new is None and gold is not None):
        table.require_gm("put gold in a purse, or do away with one")
    ref.note(None, "{}", purse.set_gold(game, ship, new))
    table.options.append(port.among_its_own(ship, "hold"))
    return Show()


def _read_purse(typed: str, now: int) -> int | None:
    """Reads an amount of gold: `500` sets it, and `+500` or `-500 gp` changes it."""
    if fold(typed) == "none":
        return None
    text = re.sub(r"(?i)\s*(gp|gold( pieces)?)\.?$", "", plain(typed).strip()).lstrip("= ")
    gold = whole_number(text, "Gold", -LARGEST, LARGEST) + now * text.startswith(("+", "-"))
    if not 0 <= gold <= LARGEST:
        raise Refusal(f"A purse holds from 0 to {LARGEST:,} gp, and this one has {now:,}.")
    return gold

"""/fire: starting and fighting fires."""

from rules.characters.character import Character
from rules.characters.conditions import hindrance, is_alight
from rules.commands.control import own_many
from rules.commands.lookup import find, known, part_list, parts_among, ship_under
from rules.commands.table import Table
from rules.core.names import candidates
from rules.core.words import barred
from rules.moves.creatures.care import SmotherFlames
from rules.moves.creatures.shipwork import FightFire
from rules.moves.move import require_afloat
from rules.refusal import Refusal
from rules.ships import fire
from rules.ships.damage import ignite
from rules.ships.parts import Kind, aim_at
from rules.ships.ship import Ship


def start_fire(table: Table, name: str, parts: str) -> None:
    table.require_gm("start a fire without a check")
    ship = find(table, name, Ship)
    require_afloat(ship)
    burning = ship.sections.burning
    table.ref.turn_to(ship)
    for meant in part_list(ship, parts):
        part = aim_at(ship, meant)
        if part.kind not in {Kind.DECK, Kind.MAST, Kind.SAIL}:
            raise Refusal(f"Only the deck, masts and sails can burn, not the {part.name}.")
        if part.name in burning:
            raise barred("{}'s {} is already burning.", ship, part.name)
        ignite(ship, part, table.ref)


def put_out(table: Table, name: str, part: str | None) -> None:
    table.require_gm("put out a fire without a check")
    ship = find(table, name, Ship)
    hull = ship.sections
    alight = parts_among(ship, part, list(dict.fromkeys(hull.burning + hull.lingering)))
    if not alight:
        raise barred("Nothing is burning {}on {}.", "there " if part else "", ship)
    table.ref.turn_to(ship)
    for each in alight:
        fire.put_out(ship, each, table.ref)


def fight_fire(table: Table, names: str | None, part: str | None) -> None:
    """Has characters try to put out flames.

    `part` may be someone who is alight. With none, flames on oneself come first.
    """
    if names is None and not known(table, Character):
        raise Refusal("That is for a character: send hands to a fire with /crew assign fire.")
    named = own_many(table, names, Character)
    fighters = [each for each in named if not hindrance(each, "act")] or named
    alight = {name: each for name, each in known(table, Character).items() if is_alight(each)}
    if part is None and (burning := [each for each in fighters if is_alight(each)]):
        for each in burning:
            table.make(SmotherFlames(each, each))
    elif part is not None and candidates(part, alight):
        table.make(SmotherFlames(fighters[0], find(table, part, Character)))
    else:
        ship = ship_under(table, fighters[0])
        parts = tuple(parts_among(ship, part, ship.sections.burning))
        table.make(FightFire(tuple(fighters), ship, parts if part else None))

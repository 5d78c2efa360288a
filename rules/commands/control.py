"""Who may act for a combatant, and which one is meant when none is named."""

from collections.abc import Sequence

from rules.characters.character import Character, Role
from rules.characters.conditions import has_readied, has_yielded
from rules.commands.lookup import F, find, find_many, known, noun, require_just_one
from rules.commands.table import Table
from rules.core.combatant import PARTY
from rules.core.words import barred
from rules.encounter.turns import order, sides
from rules.encounter.turns.control import controllers
from rules.game import Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships.ship import Ship


def controls(table: Table, fighter: Fighter, *, weapons: bool = False) -> bool:
    return table.caller.gm or table.caller.id in controllers(table.game, fighter, weapons=weapons)


def require_control(table: Table, fighter: Fighter, *, weapons: bool = False) -> None:
    if not controls(table, fighter, weapons=weapons):
        raise barred("{} is not yours: only {its} owner or the GM can do that.", fighter)


def own(table: Table, typed: str | None, *kinds: type[F], but: Sequence[Fighter] = ()) -> F:
    """Finds the one combatant that the caller names or means, and must control."""
    if typed is not None:
        fighter = find(table, typed, *kinds)
        require_control(table, fighter)
        return fighter
    meant = own_many(table, None, *kinds, but=but)
    require_just_one(meant, noun(kinds))
    return meant[0]


def own_or_served(table: Table, typed: str | None, post: Role, but: Sequence[Fighter] = ()) -> Ship:
    """Finds the ship that the caller means: one that they control, or in which they hold a post."""
    game, caller = table.game, table.caller
    officers = [c for c in game.characters if c.owner == caller.id and c.role is post]
    named = find(table, typed, Ship) if typed is not None else None
    has_a_ship = any(controls(table, each) for each in game.ships if not each.hidden)
    for officer in officers:
        ship = game.get(officer.serves)
        if isinstance(ship, Ship) and not ship.hidden and officer.sides_with(ship):
            at_hand = not has_a_ship or order.has_the_turn(game, officer)
            if ship is named or (named is None and at_hand):
                return ship
    return own(table, typed, Ship, but=but)


def own_many(
    table: Table,
    typed: str | None,
    *kinds: type[F],
    but: Sequence[Fighter] = (),
    weapons: bool = False,
) -> list[F]:
    """Finds the combatants that the caller means, and may act for.

    With no name: the caller's whose turn it is, or who has readied, else their only one.
    """
    if typed is not None:
        named = find_many(table, typed, *kinds)
        for fighter in named:
            require_control(table, fighter, weapons=weapons)
        return named
    left_out = {each.id for each in but} | {n for each in table.game.vehicles for n in each.team}
    theirs = [
        each
        for each in known(table, *kinds).values()
        if not each.hidden and each.id not in left_out and controls(table, each, weapons=weapons)
    ]
    if at_hand := _at_hand(table, theirs, noun(kinds)):
        return at_hand
    able = [each for each in theirs if each.in_the_fight] or theirs
    owned = [each for each in able if each.owner == table.caller.id]
    closest = owned or [each for each in able if each.owner is None and table.caller.gm] or able
    if not closest:
        for each in but:
            if isinstance(each, kinds) and controls(table, each, weapons=weapons):
                raise barred("{} cannot be {its} own target: name another.", each)
        raise Refusal(
            f"You have no {noun(kinds)} here to do that with: the GM can give you one with /edit."
        )
    require_just_one(closest, noun(kinds))
    return closest


def _at_hand(table: Table, theirs: list[F], what: str) -> list[F]:
    """Those of the caller's who can act now: their own before a ship whose guns they may serve.

    On a driver's turn, it is the driver who attacks unless the vehicle is named.
    """
    acting, driven = _with_the_turn(table, theirs, what), {e.id for e in table.game.vehicles}
    own = [each for each in acting if controls(table, each)]
    ready: list[F] = [each for each in theirs if isinstance(each, Character) and has_readied(each)]
    served = [each for each in acting if each.id not in driven]
    return [e for e in own if e.id not in driven] or own or ready[: len(ready) == 1] or served


def whose_sheets(table: Table, typed: str | None) -> list[Character]:
    """The characters whose sheets the caller means to change.

    The GM controls everyone, so with no name they mean their own, or the only one who is free.
    """
    if typed is not None or not table.caller.gm:
        return own_many(table, typed, Character)
    seen = [each for each in table.game.characters if not each.hidden]
    meant = [each for each in seen if each.owner == table.caller.id] or seen
    if len(meant) == 1 and not _is_a_prisoner(table.game, meant[0]):
        return meant
    choices = f": {listed((each.name for each in meant), 'or')}" if meant else ""
    raise Refusal(f"Say which character{choices}.")


def _is_a_prisoner(game: Game, character: Character) -> bool:
    """Whether it has yielded, or is an enemy aboard the party's craft."""
    held = character.side not in ("", PARTY) and game.carrier(character).side == PARTY
    return held or has_yielded(character)


def _with_the_turn(table: Table, among: list[F], what: str) -> list[F]:
    """Picks those whose turn it is. In a side's turn, the caller's that has its action left."""
    acting = [each for each in among if order.has_the_turn(table.game, each)]
    if not sides.awaited(table.game):
        return acting
    theirs = [each for each in acting if controls(table, each)]
    theirs = [each for each in theirs if not each.spent.action] or theirs
    placed = [(each, entry) for each in theirs if (entry := order.entry_of(table.game, each.id))]
    if len({entry.id for _, entry in placed}) > 1:
        require_just_one([each for each, _ in placed], what)
    return theirs

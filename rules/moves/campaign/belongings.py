"""Says what goes with a combatant that leaves the game: hands, prisoners, cargo, gold and notes."""

from rules.core.combatant import PARTY
from rules.core.names import fold
from rules.core.printed import shortened
from rules.core.referee import Referee
from rules.core.words import for_the_gm, say
from rules.game import Fighter, Game
from rules.refusal import counted, listed
from rules.ships.port import among_its_own
from rules.ships.ship import Ship

LONGEST_QUOTE = 200


def held_by(ship: Ship, heir: Fighter | None = None) -> list[str]:
    """What a ship holds, in words. With an heir, only what that lacks.

    The hands of the GM's ships are nobody's loss, and are left out.
    """
    kept = heir if isinstance(heir, Ship) else None
    crew, held = ship.crew, []
    if ship.side == PARTY or ship.owner:
        if crew.hands > (kept.crew.hands if kept else 0):
            held.append(counted(crew.hands, "hand"))
        if crew.prisoners > (kept.crew.prisoners if kept else 0):
            held.append(counted(crew.prisoners, "prisoner"))
    if (ship.purse or 0) > ((kept and kept.purse) or 0):
        held.append(f"{ship.purse:,} gp")
    if ship.cargo not in (kept.cargo if kept else ""):
        held.append(f"its cargo ({shortened(ship.cargo, LONGEST_QUOTE)})")
    if lots := [f"{n} {good}" for good, n in ship.lots.items() if not (kept and good in kept.lots)]:
        held.append(f"its lots ({listed(lots)})")
    return held


def tell_what_went(game: Game, before: list[Fighter], ref: Referee) -> None:
    """Names what went with each of these that has left the game, or been replaced by a namesake."""
    if not (gone := [each for each in before if game.get(each.id) is not each]):
        return
    stayed = {each.id for each in before if game.get(each.id) is each}
    heirs = {identity(each): each for each in game.combatants.values() if each.id not in stayed}
    for each in gone:
        heir = heirs.get(identity(each))
        whom = say("the earlier {}", each) if heir else say("{}", each)
        if isinstance(each, Ship) and (held := held_by(each, heir)):
            ref.aside(each, "Gone with {}: {}.", whom, among_its_own(each, listed(held)))
        if each.note not in (heir.note if heir else ""):
            note = for_the_gm(shortened(each.note, LONGEST_QUOTE))
            ref.aside(each, "Gone with {} is your note: {}", whom, note)


def identity(fighter: Fighter) -> tuple[str, type, bool]:
    """What makes a combatant of one game the same as one of another."""
    return fold(fighter.name), type(fighter), fighter.hidden

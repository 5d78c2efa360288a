"""/encounter: starting and ending a fight, and letting time pass."""

from rules.characters.character import Character
from rules.commands.table import Show, Table, Unsure
from rules.core import spans
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.compass import Direction
from rules.core.names import fold, pick
from rules.core.words import names, say
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order
from rules.encounter.turns.control import controllers
from rules.game import Fighter, Game
from rules.moves.campaign.waiting import LONGEST_IN_A_FIGHT, Wait
from rules.moves.turns import fights
from rules.refusal import Refusal, listed, quoted
from rules.vehicles.vehicle import Vehicle


def start(
    table: Table,
    opening_range: Band = Band.LONG,
    sides: str | None = None,
    surprised: str | None = None,
) -> Show:
    table.require_gm("start an encounter")
    if table.game.encounter is not None:
        raise Refusal("An encounter is already under way: /encounter end it first.")
    encounter = table.new_encounter(opening_range)
    fights.start(table.game, encounter, _on_sides(table, sides), table.ref)
    if surprised is not None:
        unaware = [e for e in _on_sides(table, surprised) if order.entry_of(table.game, e.id)]
        if len(unaware) == sum(len(entry.members) for entry in encounter.entries):
            raise Refusal("Not everyone can be surprised: name one side.")
        if not unaware:
            raise Refusal(f"Nobody of {quoted(surprised)} is in this encounter to be surprised.")
        order.surprise(table.game, unaware, table.ref)
    if not encounter.entries:
        table.ref.aside(None, "Nobody is in it yet: /ship add, then /encounter join.")
    return Show(order=True)


def end(table: Table, *, clear: bool = False, confirmed: bool = False) -> None:
    """Ends the encounter.

    It asks first. `clear` spares a craft with a player's character aboard.
    """
    table.require_gm("end the encounter")
    game, ref, encounter = table.game, table.ref, order.under_way(table.game)
    the_gms = [each for each in game.combatants.values() if clear and _is_the_gms(game, each)]
    leaving = [each for each in the_gms if not _players_aboard(game, each)]
    kept = [each for each in the_gms if each not in leaving and not isinstance(each, Character)]
    remarks = [say("{} stays, with {} aboard.", e, names(_players_aboard(game, e))) for e in kept]
    troubled = [ship for ship in game.ships if ship not in leaving and ship.troubles]
    remarks += [say("{} is still {}.", ship, listed(ship.troubles)) for ship in troubled]
    if not confirmed:
        removal = say(" That removes {}.", names(leaving, most=12)) if leaving else ""
        warnings = "".join(f" {each}" for each in remarks)
        raise Unsure(f"End the encounter in round {encounter.round}?{removal}{warnings}", "End it")
    ref.begin(None, "The encounter ends in round {}", encounter.round)
    for remark in remarks:
        ref.aside(None, "{}", remark)
    for ship in troubled:
        ref.aside(ship, "Time stands still until the GM uses /encounter wait.")
    if leaving:
        ref.note(None, "{} removed.", names(leaving, most=12))
    for fighter in leaving:
        fights.discharge(game, fighter)
    fights.end(game)


def close_fight(table: Table) -> None:
    """Ends a fight that is over, from the button under its result.

    It does not ask, since the result has said what is at stake.
    """
    table.require_gm("end the encounter")
    if outcome(table.game) is None:
        raise Refusal("The fight is not over now: /encounter end ends it anyway.")
    end(table, confirmed=True)


def wait(
    table: Table,
    rounds: int | None = None,
    minutes: int | None = None,
    hours: int | None = None,
    days: int | None = None,
) -> Show:
    table.require_gm("let time pass")
    asked = ((rounds, 1), (minutes, spans.MINUTE), (hours, spans.HOUR), (days, spans.DAY))
    given = [number * unit for number, unit in asked if number is not None]
    at_leisure = bool(hours or days) or sum(given) > LONGEST_IN_A_FIGHT
    table.make(Wait(sum(given) if given else 1, at_leisure))
    return Show(outlooks=[ship.id for ship in table.game.ships if not ship.sunk])


def set_wind(table: Table, toward: Direction | None) -> None:
    table.require_gm("change the wind")
    table.game.wind = toward
    if toward:
        table.ref.begin(None, "The wind blows toward {}", toward.side)
    else:
        table.ref.begin(None, "The wind has no steady direction")


def nobody_left(game: Game) -> str:
    ships = [each for each in game.ships if order.entry_of(game, each.id)]
    if ships and all(ship.sunk for ship in ships):
        return "Every ship has sunk, and nobody is left to act"
    return "Nobody is left to act"


def _on_sides(table: Table, sides: str | None) -> list[Fighter]:
    """The combatants on the sides that were typed, or all of them.

    One with no side answers to its own name.
    """
    everyone = list(table.game.combatants.values())
    if sides is None or fold(sides) == "all":
        return everyone
    called = {each.allegiance: each.allegiance for each in everyone if not each.hidden}
    chosen = {pick(typed, called, "side") for typed in sides.split(",") if typed.strip()}
    return [each for each in everyone if each.allegiance in chosen]


def _is_the_gms(game: Game, fighter: Fighter) -> bool:
    """Whether it is the GM's, and so may be cleared away.

    The party's ship or wagon stays, even if no one player owns it.
    """
    fighter = _rig_of(game, fighter)
    return not controllers(game, fighter) and fighter.side != PARTY


def _players_aboard(game: Game, fighter: Fighter) -> list[Character]:
    craft = _rig_of(game, fighter)
    afloat = [] if isinstance(craft, Character) else game.aboard(craft)
    return [each for each in afloat if not _is_the_gms(game, each)]


def _rig_of(game: Game, fighter: Fighter) -> Fighter:
    """The vehicle that a horse came with, or else the fighter itself."""
    vehicle = game.get(fighter.group) if isinstance(fighter, Character) else None
    return vehicle if isinstance(vehicle, Vehicle) else fighter

"""/encounter and /next: starting, running and ending a fight."""

from rules.actions import autopilot
from rules.actions.control import controllers, controls
from rules.actions.roster import discharge, takes_turns
from rules.actions.table import Table, Unsure
from rules.characters.character import Character
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.compass import Direction
from rules.core.names import fold, pick
from rules.encounter import durations, order, ranges, turns
from rules.game import Encounter, Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships.rounds import stand_down
from rules.ships.ship import SectionHull, Ship
from rules.vehicles.vehicle import Vehicle


def start(table: Table, opening_range: Band = Band.LONG, sides: str | None = None) -> None:
    table.require_gm("start an encounter")
    game = table.game
    if game.encounter is not None:
        raise Refusal("An encounter is already under way: /encounter end it first.")
    taking_part = [each for each in _on_sides(table, sides) if takes_turns(game, each)]
    table.encounters += 1
    game.encounter = Encounter(number=table.encounters, opening_range=opening_range)
    table.ref.begin("The encounter begins")
    _stand_down(game)
    for fighter in taking_part:
        if not isinstance(fighter, Vehicle):
            order.join(game, fighter, table.ref)
    for cord in game.cords:
        ranges.set_band(
            game, game.combatants[cord.holder], game.combatants[cord.bound], Band.BOARDING
        )
    order.break_ties(game, table.ref)
    if not taking_part:
        table.aside(None, "Nobody is in it yet: /ship add, then /encounter join.")
    table.show_order = True


def end(table: Table, *, clear: bool = False, confirmed: bool = False) -> None:
    table.require_gm("end the encounter")
    game, encounter = table.game, order.under_way(table.game)
    leaving = [e for e in game.combatants.values() if clear and _is_the_gms(game, e)]
    troubles = [
        (ship, trouble)
        for ship in game.ships
        if ship not in leaving and (trouble := _trouble(ship))
    ]
    if not confirmed:
        removal = f" That removes {listed(each.name for each in leaving)}." if leaving else ""
        warnings = "".join(f" {trouble}" for _, trouble in troubles)
        raise Unsure(f"End the encounter in round {encounter.round}?{removal}{warnings}", "End it")
    table.ref.begin(f"The encounter ends in round {encounter.round}")
    for ship, trouble in troubles:
        table.aside(ship, trouble)
    for ship, _ in troubles:
        table.aside(ship, "Time stands still until the GM uses /encounter wait.")
    if seen := [each for each in leaving if not each.hidden]:
        table.ref.note(None, f"{listed(each.name for each in seen)} removed.")
    for fighter in leaving:
        discharge(game, fighter)
    game.encounter, game.cords = None, []
    durations.stop_clocks(game)
    _stand_down(game)


def next_turn(table: Table) -> None:
    game, encounter = table.game, order.under_way(table.game)
    if (entry := order.current(game)) is None:
        raise Refusal(f"{nobody_left(game)}: the GM can /encounter end, wait or join.")
    if not (table.caller.gm or any(controls(table, e) for e in order.members(game, entry))):
        name = order.entry_name(game, entry)
        raise Refusal(f"It is {name}'s turn: only its owner or the GM can end it.")
    if not turns.anyone_able(game):
        table.ref.begin(nobody_left(game))
    this_round = encounter.round
    if (ship := autopilot.on_standing_orders(game)) is not None:
        autopilot.play_and_pass(table, ship)
        return
    turns.pass_turn(game, table.ref)
    if encounter.round != this_round:
        table.ended_round = this_round


def nobody_left(game: Game) -> str:
    ships = [each for each in game.ships if order.entry_of(game, each.id)]
    if ships and all(ship.sunk for ship in ships):
        return "Every ship has sunk, and nobody is left to act"
    return "Nobody is left to act"


def set_wind(table: Table, toward: Direction | None) -> None:
    table.require_gm("change the wind")
    table.game.wind = toward
    table.ref.begin(
        f"The wind blows toward {toward.side}" if toward else "The wind drops to a calm"
    )


def _on_sides(table: Table, sides: str | None) -> list[Fighter]:
    """One with no side answers to its own name."""
    everyone = list(table.game.combatants.values())
    if sides is None or fold(sides) == "all":
        return everyone
    called = {each.allegiance: each.allegiance for each in everyone if not each.hidden}
    chosen = {pick(typed, called, "side") for typed in sides.split(",") if typed.strip()}
    return [each for each in everyone if each.allegiance in chosen]


def _stand_down(game: Game) -> None:
    for ship in game.ships:
        stand_down(ship)
        ship.helm.rounds_rowed = 0
    for vehicle in game.vehicles:
        vehicle.moved, vehicle.new_driver = "", False
        for weapon in vehicle.weapons:
            weapon.ready_in = 0
    for character in game.characters:
        character.defenses_made = 0


def _is_the_gms(game: Game, fighter: Fighter) -> bool:
    """The party's ship or wagon stays, even if no one player owns it."""
    horse_of = game.get(fighter.group) if isinstance(fighter, Character) else None
    if isinstance(horse_of, Vehicle):
        return _is_the_gms(game, horse_of)
    return not controllers(game, fighter) and fighter.side != PARTY


def _trouble(ship: Ship) -> str:
    hull = ship.hull
    if ship.sunk or not isinstance(hull, SectionHull):
        return ""
    ills = [word for word, ill in (("leaking", hull.breaches), ("burning", hull.burning)) if ill]
    return f"{ship.name} is still {listed(ills)}." if ills else ""

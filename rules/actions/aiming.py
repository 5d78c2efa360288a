"""Turns a combatant and a typed part into a Target, and lands blows on it."""

from dataclasses import dataclass

from rules.actions.lookup import known
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.defense import Body
from rules.characters.wounds import corrode_gear
from rules.core.blows import Blow, Source, Strike
from rules.core.names import fold, pick
from rules.core.referee import Referee
from rules.core.target import Target, hits_ac
from rules.encounter import cords, riding
from rules.encounter.aftermath import settle
from rules.game import Fighter
from rules.refusal import Refusal
from rules.ships.parts import Kind, aim_at, square_under
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart
from rules.vehicles import targets as coachwork
from rules.vehicles.figures import Drive
from rules.vehicles.vehicle import Vehicle
from rules.weapons.engines import SMALL_TARGET

HAND_AC = 10
HAND_HP = 5


@dataclass
class Aim:
    at: Fighter
    target: Target
    square: str = ""  # where on deck it lands, if it does
    soft: bool = False  # flesh or cloth, which green fire spares


def aim(table: Table, at: Fighter, part: str | None, *, fire: bool = False) -> Aim:
    """With no part: a ship's hull, or its deck for fire, and a vehicle's structure."""
    if at.gone:
        raise Refusal(f"{at.name} is already {at.state.lower()}.")
    if part is not None and fold(part) in {"cord", "cords", "harpooncord"}:
        held = cords.cords_at(table.game, at)
        if not held:
            raise Refusal(f"No harpoon cord is fast to {at.name}.")
        return Aim(at, cords.Line(table.game, min(held, key=lambda cord: cord.hp), at))
    if isinstance(at, Ship):
        return _aim_at_ship(at, part or ("deck" if fire and not at.burnt_out else "hull"))
    if isinstance(at, Vehicle):
        return _aim_at_vehicle(table, at, part or coachwork.STRUCTURE)
    if part is not None:
        raise Refusal(f"{at.name} is a creature, and has no parts to aim at.")
    return Aim(at, Body(at), at.square)


def land(table: Table, where: Aim, blow: Blow) -> None:
    """Green fire also catches anyone on or beside the square that it hits."""
    ship = table.game.carrier(where.at)
    caught = []
    if blow.source is Source.GREEN_FIRE and where.square and isinstance(ship, Ship):
        near = [where.square, *ship.deck.around(where.square)]
        caught = [c for c in table.game.aboard(ship) if c.square in near and c is not where.at]
    where.target.suffer(blow, table.ref)
    for character in caught:
        if not character.dead:
            corrode_gear(character, blow, table.ref)
    settle(table.game, table.ref)


@dataclass
class Hands:
    """A nameless crew as something to attack. One hand falls to a hit of 5 or more."""

    craft: Ship | Vehicle

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        size = [] if strike.source in {Source.MELEE, Source.RANGED} else [SMALL_TARGET]
        return (
            strike.land(ref.dice) if hits_ac(strike, self.craft.who, HAND_AC, ref, *size) else None
        )

    def suffer(self, blow: Blow, ref: Referee) -> None:
        if blow.source is Source.GREEN_FIRE:
            ref.note(self.craft, "Green fire does no harm to flesh.")
        elif sum(ref.damage(self.craft, blow, h, part="crew").taken for h in blow.harms) >= HAND_HP:
            self.fall(1, ref)

    def fall(self, fallen: int, ref: Referee) -> None:
        craft = self.craft
        before = craft.crew.hands if isinstance(craft, Ship) else craft.crew
        ref.state(craft, "a hand falls" if fallen == 1 else f"{fallen} hands fall")
        ref.change(craft, "Crew", before, before - fallen)
        if isinstance(craft, Ship):
            craft.crew.muster(before - fallen)
        else:
            craft.crew -= fallen


def _aim_at_ship(ship: Ship, typed: str) -> Aim:
    part = aim_at(ship, typed)
    if part.kind is Kind.CREW:
        return Aim(ship, Hands(ship), soft=True)
    on_deck = part.kind in {Kind.DECK, Kind.WEAPON} or part.name.endswith("mast")
    square = square_under(ship, part) if on_deck else ""
    return Aim(ship, ShipPart(ship, part), square, soft=part.kind is Kind.SAIL)


def _aim_at_vehicle(table: Table, vehicle: Vehicle, typed: str) -> Aim:
    game = table.game
    team = [each for each in riding.team_of(game, vehicle) if not each.hidden]
    people = known(table, Character).items()
    options: dict[str, str | Character] = {**coachwork.part_names(vehicle)}
    options |= {name: c for name, c in people if c.aboard == vehicle.id or c.id in vehicle.team}
    if (driver := game.character(vehicle.driver)) and not driver.hidden:
        options["driver"] = driver
    if vehicle.crew:
        options["crew"] = "crew"
    part = pick(typed, options, f"part of {vehicle.name}")
    if part == coachwork.PROPULSION and vehicle.drive is Drive.PULLED:
        if not team:
            raise Refusal(f"Nothing is pulling {vehicle.name}.")
        part = min(team, key=lambda puller: -puller.wound_step)
    if isinstance(part, Character):
        table.secret |= part.hidden
        return aim(table, part, None)
    if part == "crew":
        return Aim(vehicle, Hands(vehicle), soft=True)
    fitting = coachwork.fitting_of(vehicle, part)
    if fitting is not None and fitting.hp == 0:
        raise Refusal(f"Nothing is left of {vehicle.name}'s {fitting.name}: choose another part.")
    handling = riding.handling(game, vehicle)
    wheels = part == coachwork.CONVEYANCE
    return Aim(vehicle, coachwork.VehiclePart(vehicle, handling, fitting, conveyance=wheels))

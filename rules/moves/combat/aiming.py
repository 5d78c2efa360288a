"""Who can be attacked, the Target that an aim comes to, and the landing of a blow on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from rules.characters import limbs
from rules.characters.character import Character
from rules.characters.conditions import has_yielded, is_submerged
from rules.characters.defense import Body
from rules.characters.wounds import corrode_gear
from rules.core.blows import WHOLE, Blow, Source, Strike
from rules.core.names import fold, pick
from rules.core.objects import batter, total
from rules.core.referee import Referee
from rules.core.target import Target, hits_ac
from rules.core.words import barred, figure, say
from rules.encounter.aftermath import settle
from rules.encounter.ships import cords
from rules.encounter.vehicles import riding
from rules.game import Craft, Fighter, Game
from rules.moves.cost import STRICT, Limits
from rules.refusal import Refusal
from rules.ships import shot
from rules.ships.parts import POOL_MASTS, Kind, Part, aim_at, read_part, square_under
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart
from rules.vehicles.figures import Propulsion
from rules.vehicles.targets import VehiclePart, VehicleSpot, fitting_of, part_names
from rules.vehicles.vehicle import Vehicle
from rules.weapons.engines import SMALL_TARGET

HAND_AC = 10
HAND_HP = 5
MOST_AT_A_BLOW = 4  # hands
ANY_LIMB = "limb"
CORD_NAMES = {"cord", "cords", "harpooncord"}


class Tether(StrEnum):
    CORD = "cord"


class Limbs(Struct, frozen=True):
    """A monster's limbs that have hold of something: all, those on one victim, or one by name."""

    holding: Fighter | None = None
    value: str = ANY_LIMB  # or a kind, or one limb's name


Spot = Part | Kind | VehicleSpot | Tether | Limbs


class Mark(Struct, frozen=True):
    """What is aimed at. With no spot: a ship's hull, its deck for fire, a vehicle's structure."""

    at: Fighter
    spot: Spot | None = None


@dataclass
class Aim:
    """What a mark comes to for one blow: `hull` is the weakest section as it is now."""

    at: Fighter
    target: Target
    square: str = ""  # where on deck it lands, if it does
    soft: bool = False  # flesh or cloth, which green fire spares


def spot_called(at: Fighter, name: str) -> Spot:
    if fold(name) in CORD_NAMES:
        return Tether.CORD
    if isinstance(at, Ship):
        return read_part(at, name)
    if isinstance(at, Character):
        supple = [each for each in limbs.limbs_of(at) if each.supple]
        if not supple:
            raise barred("{} is a creature, and has no parts to aim at.", at)
        called = [ANY_LIMB, *(e.kind for e in supple), *(e.name for e in supple)]
        spots = {each: Limbs(value=each) for each in called}
        return pick(name.strip().lower().removesuffix("s"), spots, f"limb of {at.name}'s")
    return pick(name, vehicle_spots(at), f"part of {at.name}")


def vehicle_spots(vehicle: Vehicle) -> dict[str, VehicleSpot]:
    return part_names(vehicle) | ({"crew": VehicleSpot.CREW} if vehicle.crew else {})


def aim(
    game: Game, mark: Mark, *, fire: bool = False, side: str = "", limits: Limits = STRICT
) -> Aim:
    at, spot = mark.at, mark.spot
    if at.gone:
        raise barred("{} is already {}.", at, at.state.lower())
    if isinstance(at, Character) and is_submerged(at):
        limits.bar(at, "{} is under water, out of reach until {it} {surfaces|surface}", at)
    if isinstance(at, Character) and isinstance(spot, Limbs):
        return Aim(at, limbs.Tentacle(at, _limb_meant(at, spot)), soft=True)
    if spot is Tether.CORD:
        if not (held := cords.cords_at(game, at)):
            raise barred("No harpoon cord is fast to {}.", at)
        return Aim(at, cords.CordTarget(game, min(held, key=lambda cord: cord.hp), at))
    if isinstance(at, Ship):
        usual = Kind.DECK if fire and not at.burnt_out else Kind.HULL
        return _aim_at_ship(
            at, spot if isinstance(spot, Part | Kind) else usual, fire=fire, side=side
        )
    if isinstance(at, Vehicle):
        return _aim_at_vehicle(
            game, at, spot if isinstance(spot, VehicleSpot) else VehicleSpot.STRUCTURE
        )
    return Aim(at, Body(at), at.square)


def aim_again(game: Game, mark: Mark, *, fire: bool = False, side: str = "") -> Aim | None:
    """Aims each blow after the first. It gives None once what was aimed at is gone."""
    try:
        return aim(game, mark, fire=fire, side=side)
    except Refusal:
        return None


def land(game: Game, where: Aim, blow: Blow, ref: Referee) -> None:
    """Deals a blow. Green fire also catches anyone on or beside the square that it hits."""
    ship, caught = game.carrier(where.at), []
    if blow.source is Source.GREEN_FIRE and where.square and isinstance(ship, Ship):
        near = [where.square, *ship.deck.around(where.square)]
        caught = [c for c in game.aboard(ship) if c.square in near and c is not where.at]
    where.target.suffer(blow, ref)
    for character in caught:
        if not character.dead:
            corrode_gear(character, blow, ref)
    settle(game, ref)


def land_attack(game: Game, where: Aim, blow: Blow, ref: Referee) -> None:
    """Deals an attack's blow. In a fight, shot and rams also bring water and splinters."""
    heavy = blow.source.is_siege or blow.source is Source.GREEN_FIRE
    if not (heavy and game.encounter and isinstance(where.at, Ship)):
        land(game, where, blow, ref)
        return
    with shot.striking(where.at, ref):
        land(game, where, blow, ref)
    if where.at.foundering:
        settle(game, ref)


def hands_felled(blow: Blow, damage: int) -> int:
    """One hand for each full 5 points of a melee blow. Anything else strikes only one."""
    return min(damage // HAND_HP, MOST_AT_A_BLOW if blow.source is Source.MELEE else 1)


@dataclass
class CrewTarget:
    """A nameless crew as something to attack."""

    craft: Craft

    def meet(self, strike: Strike, ref: Referee) -> Blow | None:
        size = [] if strike.source in {Source.MELEE, Source.RANGED} else [SMALL_TARGET]
        hit = hits_ac(strike, self.craft.who, HAND_AC, ref, *size)
        return strike.land(ref.dice) if hit else None

    def suffer(self, blow: Blow, ref: Referee) -> None:
        if blow.source is Source.GREEN_FIRE:
            ref.note(self.craft, "Green fire does no harm to flesh.")
            return
        dealt = batter(self.craft, "crew", blow, ref, scale=lambda *_: WHOLE, adds_up=False)
        craft, fallen = self.craft, hands_felled(blow, total(dealt))
        there = craft.crew.aboard or craft.crew.hands if isinstance(craft, Ship) else craft.crew
        if fallen > 1 and there:
            self.fall(min(fallen, there), ref)
        elif fallen and there:
            ref.state(craft, "a hand falls")
            self._lose(1, ref)

    def fall(self, fallen: int, ref: Referee) -> None:
        """Fells some hands. For a masked crew the number is secret: it would tell their size."""
        count = "a hand falls" if fallen == 1 else f"{fallen} hands fall"
        ref.state(self.craft, say("{}", figure(self.craft, count, otherwise="hands fall")))
        self._lose(fallen, ref)

    def _lose(self, fallen: int, ref: Referee) -> None:
        craft = self.craft
        before = craft.crew.hands if isinstance(craft, Ship) else craft.crew
        ref.change(craft, "Crew", before, before - fallen)
        if isinstance(craft, Ship):
            craft.crew.muster(before - fallen)
        else:
            craft.crew -= fallen


def _limb_meant(monster: Character, spot: Limbs) -> limbs.Limb:
    """Picks the limb that is nearest to being cut through, or else one holding a creature."""
    held = [e for e in monster.grips if spot.holding is None or e.held == spot.holding.id]
    by_name = {each.name: each for each in limbs.limbs_of(monster) if each.supple}
    out = [by_name[e.limb] for e in sorted(held, key=lambda e: bool(e.square)) if e.limb in by_name]
    if not (meant := [each for each in out if spot.value in (ANY_LIMB, each.kind, each.name)]):
        raise barred("No {} of {}'s is in reach: only one that has a hold is.", spot.value, monster)
    return min(meant, key=lambda each: limbs.hp_of(monster, each))


def _aim_at_ship(ship: Ship, meant: Part | Kind, *, fire: bool, side: str) -> Aim:
    part = aim_at(ship, meant, fire=fire, side=side)
    if part.kind is Kind.CREW:
        return Aim(ship, CrewTarget(ship), soft=True)
    on_deck = part.kind in {Kind.DECK, Kind.WEAPON, Kind.MAST} and part != POOL_MASTS
    square = square_under(ship, part) if on_deck else ""
    return Aim(ship, ShipPart(ship, part), square, soft=part.kind is Kind.SAIL)


def _aim_at_vehicle(game: Game, vehicle: Vehicle, part: VehicleSpot) -> Aim:
    if part is VehicleSpot.PROPULSION and vehicle.drive is Propulsion.PULLED:
        if not (team := [each for each in riding.team_of(game, vehicle) if not each.hidden]):
            raise barred("Nothing is pulling {}.", vehicle)
        return aim(game, Mark(min(team, key=lambda puller: -puller.wound_step)))
    if part is VehicleSpot.CREW:
        if not vehicle.crew:
            raise barred("{} has no crew left.", vehicle)
        return Aim(vehicle, CrewTarget(vehicle), soft=True)
    fitting = fitting_of(vehicle, part)
    if fitting is not None and fitting.hp == 0:
        raise barred("Nothing is left of {}'s {}: choose another part.", vehicle, fitting.name)
    wheels = part is VehicleSpot.CONVEYANCE
    return Aim(vehicle, VehiclePart(vehicle, riding.handling(game, vehicle), fitting, wheels))


def is_standing(fighter: Fighter) -> bool:
    return not fighter.down if isinstance(fighter, Character) else not fighter.gone


def foes_of(game: Game, fighter: Fighter) -> Iterator[Fighter]:
    """Everyone of another side who is seen to be in the fight: creatures first."""
    everyone: tuple[Fighter, ...] = (*game.characters, *game.ships, *game.vehicles)
    for each in everyone:
        if (
            not (each.hidden or each.sides_with(fighter))
            and each.in_the_fight
            and is_standing(each)
            and not (isinstance(each, Character) and has_yielded(each))
        ):
            yield each

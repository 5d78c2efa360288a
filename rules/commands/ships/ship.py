"""/ship: adding ships and changing what they carry."""

from msgspec import Struct

from rules.characters.character import Character, Role
from rules.commands.control import controls, own, require_control
from rules.commands.enlisting import NewcomerOptions, announce, enlist
from rules.commands.lookup import find, find_craft, ship_under
from rules.commands.table import Show, Table
from rules.core.names import pick
from rules.core.record import Id
from rules.core.words import figure
from rules.encounter.creatures import aboard
from rules.encounter.ships import posts
from rules.moves.creatures.officers import TakePost
from rules.moves.move import require_afloat
from rules.moves.ships.helm import SetSails
from rules.refusal import Refusal
from rules.ships import design
from rules.ships.breaking import breach
from rules.ships.crew import Grade
from rules.ships.hulls import Severity
from rules.ships.parts import Kind, aim_at, read_part, read_square
from rules.ships.ship import Ship
from rules.vehicles import design as vehicle_design
from rules.weapons.engines import engine_kind


class Build(Struct, kw_only=True):
    ship_class: str
    pool: bool = False
    ranks: int = 0
    material: str | None = None
    weapons: str | None = None
    agility: int | None = None
    leadership: int | None = None
    grade: Grade = Grade.SEASONED
    yard: design.Yard = design.USUAL


def add_ship(table: Table, name: str, build: Build, terms: NewcomerOptions) -> Show:
    table.require_gm("add a ship")

    def make(number: Id, called: str) -> Ship:
        ship = design.build(
            number,
            called,
            build.ship_class,
            pool=build.pool,
            ranks=build.ranks,
            material=build.material,
            weapons=build.weapons,
            grade=build.grade,
            yard=build.yard,
        )
        if build.agility is not None:
            ship.base_agility = build.agility
        if build.leadership is not None:
            ship.crew.leadership = build.leadership
        return ship

    return announce(table, enlist(table, name, terms, make))


def arm(
    table: Table,
    name: str,
    weapon: str,
    square: str | None,
    *,
    silk: bool,
    yard: design.Yard = design.USUAL,
) -> None:
    table.require_gm("arm a ship")
    craft, kind = find_craft(table, name), engine_kind(weapon, yard.engines)
    if not isinstance(craft, Ship):
        mounted = vehicle_design.arm(craft, kind, yard.engines)
        table.ref.begin(craft, "{} mounts {}", craft, mounted.name)
        return
    require_afloat(craft)
    hands = craft.crew.hands
    place = square and read_square(craft, square)
    mounted = design.arm(craft, kind, place, silk=silk, engines=yard.engines)
    table.ref.begin(craft, "{} mounts {} at {}", craft, mounted.name, mounted.square)
    table.ref.change(craft, "Crew", hands, craft.crew.hands)
    if mounted.cost:
        table.ref.note(craft, "It costs {} gp.", figure(craft, f"{mounted.cost:,}"))


def disarm(table: Table, name: str, weapon: str) -> None:
    table.require_gm("disarm a ship")
    craft = find_craft(table, name)
    mounted = pick(weapon, {each.name: each for each in craft.weapons}, f"weapon on {craft.name}")
    table.ref.begin(craft, "{} gives up {}", craft, mounted.name)
    if isinstance(craft, Ship):
        hands = craft.crew.hands
        design.disarm(craft, mounted)
        table.ref.change(craft, "Crew", hands, craft.crew.hands)
    else:
        craft.weapons.remove(mounted)


def open_breach(table: Table, name: str, severity: Severity, part: str | None) -> Show:
    table.require_gm("breach a ship by hand")
    ship = find(table, name, Ship)
    require_afloat(ship)
    _ = ship.sections  # refuses a pool hull
    section = aim_at(ship, read_part(ship, part or "hull"))
    if section.kind is not Kind.HULL:
        raise Refusal(f"{section.name} is not part of the hull: name a section such as port C.")
    table.ref.turn_to(ship)
    breach(ship, section.name, severity, table.ref)
    return Show(outlooks=[ship.id])


def set_sails(table: Table, name: str | None, *, furled: bool) -> None:
    table.make(SetSails(own(table, name, Ship), furled))


def take_post(table: Table, key: str, post: str) -> None:
    """Gives a player's character an empty post in the ship that they are aboard."""
    hand = table.game.with_key(key)
    if not isinstance(hand, Character) or post not in posts.POSTS:
        raise Refusal("That is no longer on offer: /ship role gives a post.")
    require_control(table, hand)
    table.make(TakePost(hand, ship_under(table, hand), Role(post)))


def give_role(table: Table, name: str | None, character: str, role: Role | None) -> None:
    """Gives a character a role aboard.

    A ship has one of each but sailors. Whoever gets a role comes aboard.
    """
    game, ref = table.game, table.ref
    hand = find(table, character, Character)
    here = game.carrier(hand)
    meant = isinstance(here, Ship) and (name is None or find(table, name, Ship) is here)
    if (
        role in posts.POSTS
        and meant
        and hand.owner == table.caller.id
        and not controls(table, here)
    ):
        take_post(table, hand.key, role)
        return
    ship = own(table, name, Ship)
    require_afloat(ship)
    if hand.owner is None or not hand.sides_with(ship):
        require_control(table, hand)
    if role is None and hand.serves != ship.id:
        raise Refusal(f"{hand.name} has no role in {ship.name}.")
    ref.begin(hand, "{} is {} aboard {}", hand, role or "no longer serving", ship)
    for other in game.characters:
        if (other.serves, other.role) == (ship.id, role) and role is not Role.SAILOR:
            other.role = Role.SAILOR
            if other is not hand:
                ref.state(other, "now a sailor")
    hand.serves, hand.role = (ship.id if role else None), role
    if role is not None and hand.aboard != ship.id:
        if game.encounter is not None:
            table.limits.bar(hand, "{} is not aboard {}, and must /move there first", hand, ship)
        aboard.embark(game, hand, ship, None, ref)
    if role is not None and not hand.side:
        aboard.sign_on(hand, ship)

"""The whole table at a glance: the order, whose turn it is, and the ranges."""

from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from rules.characters.character import Character
from rules.commands.table import Table
from rules.commands.turns.by_post import playable
from rules.core.bands import Band
from rules.encounter.ships import focus, ranges
from rules.encounter.turns import order, sides
from rules.encounter.turns.passing import TurnId, turn_id, whole_turn
from rules.game import Entry, Fighter, Game
from rules.ships.ship import Ship
from rules.sight.audience import Audience
from rules.sight.creatures import CreatureGlance, SeenCreature, glance_at_creature, see_creature
from rules.sight.ending import SeenEnding, see_ending, way_back
from rules.sight.ships import SeenShip, ShipGlance, glance_at_ship, see_ship
from rules.sight.sides import SeenSide, see_side
from rules.sight.turn import SeenPanel, see_panel
from rules.sight.vehicles import SeenVehicle, see_vehicle
from rules.sight.weather import SeenWeather, see_weather

Card = SeenShip | SeenCreature | SeenVehicle
Glance = ShipGlance | CreatureGlance | SeenVehicle

FEW_SHIPS = 4


class Place(Struct, frozen=True):
    """One line of the order."""

    name: str
    initiative: int
    members: tuple[Glance, ...]
    current: bool
    lost: bool = False  # it will take no more turns


class Bearings(Struct, frozen=True):
    """Ranges from one ship, with its lead over each of the others (negative when behind)."""

    name: str
    others: tuple[tuple[str, Band, int], ...]


class Turn(Struct, frozen=True, kw_only=True):
    round: int
    place: Place
    vehicle: SeenVehicle | None  # that moves on this turn, or is ridden in
    bearings: Bearings | None
    owners: tuple[int, ...]
    id: TurnId
    panel: SeenPanel
    side: SeenSide | None = None  # whose turn it is as a whole; the panel then has no moves
    also: tuple[tuple[int, str], ...] | None = None  # on a person's own panel: their other turns
    weather: SeenWeather
    voyage_taps: int | None = None  # if it is played on past a result that hands back to a voyage


class Overview(Struct, frozen=True, kw_only=True):
    round: int | None
    wind: str
    weather: SeenWeather
    side: SeenSide | None = None
    ending: SeenEnding | None
    order: tuple[Place, ...]
    others: tuple[Glance, ...]
    vehicles: tuple[SeenVehicle, ...]
    bearings: Bearings | None
    pairs: tuple[tuple[str, str, Band], ...]  # every one, when there are few


def see(game: Game, fighter: Fighter, audience: Audience) -> Card:
    if isinstance(fighter, Ship):
        return see_ship(game, fighter, audience)
    if isinstance(fighter, Character):
        return see_creature(game, fighter, audience)
    return see_vehicle(game, fighter, audience)


def glance_at(game: Game, fighter: Fighter, audience: Audience) -> Glance:
    """Sees what its line in the order needs, which is far less than its card."""
    if isinstance(fighter, Ship):
        return glance_at_ship(game, fighter, audience)
    if isinstance(fighter, Character):
        return glance_at_creature(game, fighter, audience)
    return see_vehicle(game, fighter, audience)


def see_overview(game: Game, audience: Audience) -> Overview:
    encounter = game.encounter
    entries = order.in_order(encounter) if encounter else []
    shown = {number for entry in entries for number in entry.members}
    shown |= {each.id for each in game.vehicles}
    shown |= {n for each in game.vehicles if audience.sees(each) for n in each.team}
    others = [e for e in game.combatants.values() if e.id not in shown and audience.sees(e)]
    placed = ranges.placed(game)
    return Overview(
        round=encounter.round if encounter else None,
        wind=game.wind.side if game.wind else "",
        weather=see_weather(game),
        side=see_side(game),
        ending=see_ending(game, audience),
        order=tuple(_place(game, entry, audience) for entry in entries),
        others=tuple(glance_at(game, each, audience) for each in others),
        vehicles=see_chase(game, audience),
        bearings=_bearings(game)
        or (see_bearings(game, focus.flagship(game, placed)) if placed else None),
        pairs=tuple(
            (one.name, other.name, ranges.band(game, one, other))
            for one, other in combinations(placed if len(placed) <= FEW_SHIPS else [], 2)
        ),
    )


def see_chase(game: Game, audience: Audience) -> tuple[SeenVehicle, ...]:
    """Lists every vehicle, the leader first."""
    vehicles = sorted(filter(audience.sees, game.vehicles), key=lambda each: -each.distance)
    return tuple(see_vehicle(game, each, audience) for each in vehicles)


def see_turn(game: Game, audience: Audience) -> Turn | None:
    entry, this_turn, side = order.current(game), whole_turn(game), see_side(game)
    if entry is None or this_turn is None or side is None:
        turn = _turn_in_hand(game, audience)
        return turn and replace(turn, voyage_taps=way_back(game))
    return Turn(
        round=order.under_way(game).round,
        place=Place(side.name, entry.initiative, (), current=True),
        vehicle=None,
        bearings=None,
        owners=side.people,
        id=this_turn,
        panel=see_panel(game, audience, moves=False),
        weather=see_weather(game),
        side=side,
        voyage_taps=way_back(game),
    )


def see_own_turn(table: Table, audience: Audience) -> Turn | None:
    """The turn in hand. In a side's turn, if the caller may not play that, their next."""
    if not sides.awaited(table.game):
        return _turn_in_hand(table.game, audience)
    game, caller, theirs = table.game, table.caller, playable(table)
    own = sides.awaited_of(game, caller.id, gm=caller.gm)
    if (entry := order.current(game)) not in theirs:
        if not own:
            return None
        sides.take_in_hand(game, entry := own[0])
    also = tuple((each.id, order.entry_name(game, each)) for each in theirs if each is not entry)
    turn = _turn_in_hand(game, audience)
    return turn and replace(turn, also=also)


def _turn_in_hand(game: Game, audience: Audience) -> Turn | None:
    entry, this_turn = order.current(game), turn_id(game)
    if entry is None or this_turn is None:
        return None
    acting = order.members(game, entry)
    driven = (v for v in game.vehicles if v.driver in entry.members and audience.sees(v))
    ridden = (v for v in game.vehicles if acting and game.carrier(acting[0]) is v and not v.hidden)
    vehicle = next(driven, None) or next(ridden, None)
    return Turn(
        round=order.under_way(game).round,
        place=_place(game, entry, audience),
        vehicle=see_vehicle(game, vehicle, audience) if vehicle else None,
        bearings=_bearings(game) if acting and ranges.is_placed(game, acting[0]) else None,
        owners=tuple(sorted(sides.called_on(game, entry))),
        id=this_turn,
        panel=see_panel(game, audience),
        weather=see_weather(game),
    )


def _place(game: Game, entry: Entry, audience: Audience) -> Place:
    members = tuple(glance_at(game, each, audience) for each in order.members(game, entry))
    encounter = order.under_way(game)
    current = entry.id == encounter.current or entry.id in encounter.awaited
    lost = not order.can_act(game, entry)
    return Place(order.entry_name(game, entry), entry.initiative, members, current, lost)


def _bearings(game: Game) -> Bearings | None:
    """The ranges from whoever has the turn. A boarder's are from its own ship."""
    acting = order.members(game, order.current(game))
    ship = focus.vantage(game, acting[0]) if acting else None
    return see_bearings(game, ship) if ship and ranges.is_placed(game, ship) else None


def see_bearings(game: Game, ship: Fighter) -> Bearings | None:
    rest = [each for each in ranges.placed(game) if each is not ship]
    others = tuple((e.name, ranges.band(game, ship, e), order.lead(game, ship, e)) for e in rest)
    return Bearings(ship.name, others) if others else None

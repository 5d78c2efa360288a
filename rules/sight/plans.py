"""Makes the plans of the chart, a boarding and the road, with what an audience may know."""

from itertools import combinations

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.conditions import is_submerged
from rules.core.bands import Band
from rules.core.record import Id
from rules.encounter.creatures import grips, swimming
from rules.encounter.scenes.current import scene_of
from rules.encounter.ships import focus, ranges
from rules.encounter.tagging import sides_of, tags_of
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.moves.creatures.movement import has_gap
from rules.ships.ship import Ship
from rules.ships.weather import FIGURES, is_foul
from rules.sight.audience import Audience
from rules.sight.boarding import Berth, BoardingPlan
from rules.sight.chart import ChartPlan, Vessel
from rules.sight.chase import IN_SIGHT, MOST_HAZARDS, ChasePlan, Racer
from rules.sight.deck import Token
from rules.sight.decks import gauge_of, sail_of, see_deck
from rules.sight.overview import FEW_SHIPS
from rules.sight.vehicles import MOST_AHEAD, hazards_ahead
from rules.sight.weather import see_weather, way_of
from rules.vehicles.vehicle import Vehicle

PLANKS = 2
MOST_CHARTED = 60  # more than a chart has room for, and few enough to keep each round's


def see_names(game: Game, audience: Audience) -> dict[str, str]:
    """The name that each tag stands for."""
    tagged = ((tag, game.combatants[number]) for number, tag in tags_of(game).items())
    return {tag: fighter.name for tag, fighter in tagged if audience.sees(fighter)}


def see_chart(game: Game, audience: Audience, *, last: bool = False) -> ChartPlan | None:
    """The plan of the sea chart. A lone ship has one only in foul weather, or at a result."""
    vessels = focus.at_sea(game)
    if game.encounter is None or len(vessels) < (1 if last or is_foul(game.weather) else 2):
        return None
    own, tags, sides = focus.flagship(game, vessels), tags_of(game), sides_of(game)
    vessels = [e for at, e in enumerate(vessels) if at < MOST_CHARTED or e is own]
    groups = [each for each in ranges.groups(game, own) if len(each) > 1]
    group_of = {each.id: n for n, group in enumerate(groups) for each in group}
    acting = {focus.vantage(game, each).id for each in _to_act(game)}
    charted, weather = {each.id for each in vessels}, see_weather(game)
    cords = ((e.holder, e.bound) for e in game.cords if {e.holder, e.bound} <= charted)
    boarded = {each.crew.away_on for each in game.ships if each.crew.away and audience.sees(each)}
    swimmers = _swimmers(game, audience, charted, own)

    def vessel(each: Fighter) -> Vessel:
        seen = Vessel(
            tag=tags[each.id],
            side=sides[each.allegiance],
            size=_size(each, audience),
            band=_band(game, own, each),
            group=group_of.get(each.id),
            monster=isinstance(each, Character),
            boarded=each.id in boarded,
            overboard=tuple(
                Token("", tags[e.id], sides[e.allegiance], e.wound_step, e.down)
                for e in swimmers.get(each.id, ())
            ),
            gauge=gauge_of(each) if audience.knows(each) else None,
            state=_state(each),
            acting=each.id in acting,
        )
        return _as_a_ship(seen, each) if isinstance(each, Ship) else seen

    return ChartPlan(
        seen_from=tags[own.id],
        vessels=tuple(map(vessel, vessels)),
        round=game.encounter.round,
        cords=tuple((tags[one], tags[other]) for one, other in dict.fromkeys(cords)),
        alongside=tuple((tags[a], tags[b]) for a, b in _alongside(game, own, vessels)),
        holds=tuple(
            (tags[each.id], tags[held.id])
            for each in vessels
            if isinstance(each, Character)
            for held in grips.held_by(game, each)
            if held.id in charted
        ),
        wind=game.wind,
        weather=replace(weather, met=None, storm=None),
        way=way_of(game, own),
        rounds_left=weather.storm.rounds_left if weather.storm else None,
    )


def see_boarding(game: Game, audience: Audience) -> BoardingPlan | None:
    """The plan of a boarding: a ship, and every foe alongside it."""
    if not (ships := focus.side_by_side(game)):
        return None

    def berth(ship: Ship) -> Berth:
        return Berth(
            deck=see_deck(game, ship, audience),
            crew=ship.crew.aboard if audience.knows(ship) else None,
            party=ship.crew.away,
            planks=0 if ship is ships[0] else _planks(game, ships[0], ship),
        )

    ours, theirs, *others = map(berth, ships)
    return BoardingPlan(ours=ours, theirs=theirs, others=tuple(others))


def see_road(game: Game, audience: Audience) -> ChasePlan | None:
    """The plan of a chase. A vehicle that is parked, or sails among the ships, is left out."""
    seen = (e for e in game.vehicles if audience.sees(e) and not ranges.is_placed(game, e))
    running = [each for each in seen if each.speed or each.distance or _is_driven(game, each)]
    if game.encounter is None or len(running) < 2:
        return None
    tags, sides = tags_of(game), sides_of(game)
    marks, race, quarry = _hazards(game, running), game.road.chase, scene_of(game).quarry
    marks += [("safety", race.safety)] if race else []
    fleeing = game.road.running and audience.sees(quarry)
    racers = (
        Racer(
            tag=tags[each.id],
            side=sides[each.allegiance],
            distance=gaps.position(game, each),
            speed=each.speed,
            element=each.element,
            drive=each.drive,
            gauge=gauge_of(each) if audience.knows(each) else None,
            state=each.state,
            acting=order.has_the_turn(game, each),
        )
        for each in running
    )
    return ChasePlan(
        racers=tuple(racers),
        round=game.encounter.round,
        marks=tuple(marks),
        to_safety=max(0, race.safety - quarry.distance) if race and quarry and fleeing else None,
    )


def _hazards(game: Game, running: list[Vehicle]) -> list[tuple[str, int]]:
    """The hazards to draw. If there are too many, those that each driver meets next are kept."""

    def waits(vehicle: Vehicle) -> tuple[bool, int]:
        acting = any(order.has_the_turn(game, each) for each in game.aboard(vehicle))
        return not acting, -gaps.position(game, vehicle)

    ahead = [hazards_ahead(game, each) for each in sorted(running, key=waits)]
    wanted = [each for hazards in ahead for each in hazards[:MOST_AHEAD]]
    starts = [each.distance for each in running]
    wanted += game.road.between(min(starts), max(starts) + IN_SIGHT)
    marks = dict.fromkeys((str(each.feature), each.at) for each in wanted)
    return sorted(list(marks)[:MOST_HAZARDS], key=lambda mark: mark[1])


def _planks(game: Game, one: Ship, other: Ship) -> int:
    laid = order.under_way(game).round > ranges.range_of(game, one, other).since
    return PLANKS * (laid and has_gap(game, one, other))


def _to_act(game: Game) -> list[Fighter]:
    """Whoever has the turn, which in a side's turn is all who are awaited."""
    encounter = order.under_way(game)
    entries = (e for e in encounter.entries if e.id in (encounter.current, *encounter.awaited))
    return [each for entry in entries for each in order.members(game, entry)]


def _swimmers(
    game: Game, audience: Audience, charted: set[Id], own: Fighter
) -> dict[Id, list[Character]]:
    """Those in the sea, by the ship that each is beside: failing any other, the chart's own."""
    found: dict[Id, list[Character]] = {}
    for each in game.characters:
        if swimming.is_in_the_sea(game, each) and audience.sees(each) and not each.dead:
            ship = swimming.ship_left(game, each)
            near = (ship and ship.id, each.adrift and each.adrift.ship)
            found.setdefault(next((n for n in near if n in charted), own.id), []).append(each)
    return found


def _is_driven(game: Game, vehicle: Vehicle) -> bool:
    return (driver := game.get(vehicle.driver)) is not None and not driver.hidden


def _band(game: Game, own: Fighter, other: Fighter) -> Band:
    if other is own:
        return Band.BOARDING
    placed = ranges.is_placed(game, own) and ranges.is_placed(game, other)
    return ranges.band(game, own, other) if placed else Band.BEYOND


def _state(vessel: Fighter) -> str:
    dived = isinstance(vessel, Character) and is_submerged(vessel) and not vessel.down
    return "Submerged" if dived else vessel.state


def _size(vessel: Fighter, audience: Audience) -> int:
    """How large to draw it. A masked ship's size is a secret, so it is judged by its deck."""
    if isinstance(vessel, Ship):
        return vessel.size if audience.knows(vessel) else min(8, (vessel.length + vessel.beam) // 6)
    return max(0, vessel.size.steps)


def _as_a_ship(seen: Vessel, ship: Ship) -> Vessel:
    """Adds what only a ship has. A condition that the GM made up is typed text, so is left out."""
    return replace(
        seen,
        masts=tuple("broken" if each.broken else sail_of(ship, each) for each in ship.masts),
        tears=tuple(each.tears * each.has_sail for each in ship.masts),
        fires=len(ship.burning),
        breaches=len(ship.hull.breaches),
        conditions=tuple(e.name for e in ship.conditions if e.name in FIGURES.conditions),
    )


def _alongside(game: Game, own: Fighter, vessels: list[Fighter]) -> list[tuple[Id, Id]]:
    """The pairs of other vessels at boarding range. In a crowd, only those that moved there."""
    others = {e.id: e for e in vessels if e is not own and not e.gone and ranges.is_placed(game, e)}
    moved = [(a, b) for a, row in order.under_way(game).ranges.items() for b in row]
    pairs = combinations(others, 2) if len(others) <= FEW_SHIPS else moved
    return [
        (a, b)
        for a, b in pairs
        if a in others and b in others and ranges.band(game, others[a], others[b]) is Band.BOARDING
    ]

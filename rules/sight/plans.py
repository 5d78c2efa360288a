"""The game as pictures' plans, each holding only what its audience may know."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.conditions import is_submerged
from rules.core.bands import Band
from rules.core.record import Id
from rules.encounter.creatures import grips
from rules.encounter.ships import boarding, focus, ranges
from rules.encounter.tagging import sides_of, tags_of
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.moves.creatures.movement import has_gap
from rules.ships.hulls import Mast
from rules.ships.ship import Ship
from rules.ships.weather import is_foul
from rules.sight.audience import Audience
from rules.sight.boarding import Berth, BoardingPlan, HandsOnDeck
from rules.sight.chart import ChartPlan, Rig, Vessel
from rules.sight.chase import ChasePlan, Racer
from rules.sight.decks import gauge_of, see_deck
from rules.sight.weather import see_weather, way_of
from rules.vehicles.vehicle import Vehicle

PLANKS = 2
MOST_CHARTED = 60  # more than a chart has room for, and few enough to keep each round's


def see_names(game: Game, audience: Audience) -> dict[str, str]:
    """By tag."""
    tagged = ((tag, game.combatants[number]) for number, tag in tags_of(game).items())
    return {tag: fighter.name for tag, fighter in tagged if audience.sees(fighter)}


def see_chart(game: Game, audience: Audience) -> ChartPlan | None:
    """The plan of the sea chart. A lone ship has one only in foul weather."""
    vessels = focus.at_sea(game)
    if game.encounter is None or len(vessels) < (1 if is_foul(game.weather) else 2):
        return None
    own, tags, sides = focus.flagship(game, vessels), tags_of(game), sides_of(game)
    vessels = [e for at, e in enumerate(vessels) if at < MOST_CHARTED or e is own]
    groups = [each for each in ranges.groups(game, own) if len(each) > 1]
    group_of = {each.id: n for n, group in enumerate(groups) for each in group}
    acting = {game.carrier(each).id for each in order.members(game, order.current(game))}
    charted = {each.id for each in vessels}
    cords = ((e.holder, e.bound) for e in game.cords if {e.holder, e.bound} <= charted)
    return ChartPlan(
        seen_from=tags[own.id],
        vessels=tuple(
            Vessel(
                tag=tags[each.id],
                side=sides[each.allegiance],
                size=_size(each, audience),
                band=_band(game, own, each),
                group=group_of.get(each.id),
                monster=isinstance(each, Character),
                masts=tuple(_rig(each, m) for m in each.masts) if isinstance(each, Ship) else (),
                fires=len(each.burning) if isinstance(each, Ship) else 0,
                gauge=gauge_of(each) if audience.knows(each) else None,
                state=_state(each),
                acting=each.id in acting,
            )
            for each in vessels
        ),
        round=game.encounter.round,
        cords=tuple((tags[one], tags[other]) for one, other in dict.fromkeys(cords)),
        alongside=tuple((tags[a], tags[b]) for a, b in _alongside(game, own, charted)),
        holds=tuple(
            (tags[each.id], tags[ship.id])
            for each in vessels
            if isinstance(each, Character)
            and (ship := grips.ship_held_by(game, each))
            and ship.id in charted
        ),
        wind=game.wind,
        weather=replace(see_weather(game), met=None, storm=None),
        way=way_of(game, own),
    )


def see_boarding(game: Game, audience: Audience) -> BoardingPlan | None:
    if (pair := focus.boarding_pair(game)) is None:
        return None
    ours, theirs = pair

    def berth(ship: Ship, other: Ship) -> Berth:
        known = audience.knows(ship)
        across = any(each is ship for each in boarding.parties_on(game, other))
        return Berth(
            deck=see_deck(game, ship, audience),
            crew=HandsOnDeck(ship.crew.aboard if known else None),
            party=HandsOnDeck(ship.crew.away if known else None) if across else None,
        )

    laid = order.under_way(game).round > ranges.range_of(game, ours, theirs).since
    return BoardingPlan(
        ours=berth(ours, theirs),
        theirs=berth(theirs, ours),
        planks=PLANKS * (laid and has_gap(game, ours, theirs)),
        cords=sum({each.holder, each.bound} == {ours.id, theirs.id} for each in game.cords),
    )


def see_road(game: Game, audience: Audience) -> ChasePlan | None:
    """The plan of a chase's picture.

    One that is parked, or sails among the ships, is no part of it.
    """
    seen = (e for e in game.vehicles if audience.sees(e) and not ranges.is_placed(game, e))
    running = [each for each in seen if each.speed or each.distance or _is_driven(game, each)]
    if game.encounter is None or len(running) < 2:
        return None
    tags, sides = tags_of(game), sides_of(game)
    marks = [(str(each.feature), each.at) for each in game.road.hazards]
    marks += [("safety", chase.safety)] if (chase := game.road.chase) else []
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
    return ChasePlan(racers=tuple(racers), round=game.encounter.round, marks=tuple(marks))


def _is_driven(game: Game, vehicle: Vehicle) -> bool:
    return (driver := game.get(vehicle.driver)) is not None and not driver.hidden


def _band(game: Game, own: Fighter, other: Fighter) -> Band:
    if other is own:
        return Band.BOARDING
    placed = ranges.is_placed(game, own) and ranges.is_placed(game, other)
    return ranges.band(game, own, other) if placed else Band.BEYOND


def _state(vessel: Fighter) -> str:
    return "Submerged" if isinstance(vessel, Character) and is_submerged(vessel) else vessel.state


def _size(vessel: Fighter, audience: Audience) -> int:
    """A masked ship's size is one of its figures, so it is judged by its deck."""
    if isinstance(vessel, Ship):
        return vessel.size if audience.knows(vessel) else min(8, (vessel.length + vessel.beam) // 6)
    return max(0, vessel.size.steps)


def _rig(ship: Ship, mast: Mast) -> Rig:
    if mast.broken or mast.shredded:
        return "broken" if mast.broken else "shredded"
    return "furled" if ship.furled else "set"


def _alongside(game: Game, own: Fighter, charted: set[Id]) -> list[tuple[Id, Id]]:
    """Pairs of the others. Ranges obey no geometry, so those drawn far apart get no plank."""
    others = (game.combatants[number] for number in charted - {own.id})
    steps = {each.id: _band(game, own, each).steps for each in others if not each.gone}
    return [
        (one, other)
        for one, row in order.under_way(game).ranges.items()
        for other, between in row.items()
        if between.band is Band.BOARDING
        and {one, other} <= steps.keys()
        and abs(steps[one] - steps[other]) < 2
    ]

"""A storm as an encounter with no enemy: make shelter before the lee shore, or last it out."""

from rules.characters.character import Condition
from rules.core.events import News
from rules.core.referee import Referee
from rules.encounter.creatures import swimming
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.ships import conditions, handling, water
from rules.ships.ship import Ship
from rules.ships.weather import Canvas, Storm, is_foul

SIDE = "the storm"
USUAL_ROUNDS = 10


def storm_of(game: Game) -> Storm | None:
    """The storm that is being fought. It is forgotten once there is an enemy to fight."""
    storm = game.encounter and game.encounter.storm
    return storm if storm and not has_two_sides(game) else None


def has_two_sides(game: Game) -> bool:
    encounter = order.under_way(game)
    numbers = [*encounter.escaped, *(n for entry in encounter.entries for n in entry.members)]
    return len({game.combatants[number].allegiance for number in numbers}) > 1


def ships_in(game: Game) -> list[Ship]:
    return [ship for ship in game.ships if ranges.is_placed(game, ship)]


def can_begin(game: Game) -> bool:
    foul = game.encounter is not None and is_foul(game.weather)
    return foul and any(e.in_the_fight for e in ships_in(game)) and not has_two_sides(game)


def begin(game: Game, ref: Referee, shelter: int | None = None, rounds: int | None = None) -> None:
    """Starts the race for shelter.

    Unless it is said, shelter lies as much way off as there are rounds.
    """
    rounds = rounds or USUAL_ROUNDS
    shelter = rounds if shelter is None else shelter
    order.under_way(game).storm = Storm(shelter=shelter, rounds_left=rounds)
    for ship in game.ships:
        conditions.shed(ship, lambda effect: effect.shelters)
    span = "this round" if rounds == 1 else f"{rounds} rounds"
    if shelter:
        ref.note(
            None, "Make {} way to shelter in {}, or be driven on the lee shore.", shelter, span
        )
    else:
        ref.note(None, "There is no shelter: stay afloat for {}.", span)


def keep_up(game: Game, ref: Referee) -> None:
    if game.encounter and game.encounter.storm and has_two_sides(game):
        game.encounter.storm = None
        ref.aside(None, "With an enemy to fight, the race for shelter is off.")


def is_sheltered(ship: Ship) -> bool:
    return bool(conditions.total(ship, lambda effect: effect.shelters))


def still_out(game: Game) -> list[Ship]:
    """The ships that the storm has yet to settle with."""
    ships = ships_in(game) if storm_of(game) else []
    return [ship for ship in ships if ship.in_the_fight and not is_sheltered(ship)]


def way_made(ship: Ship, canvas: Canvas, *, well: bool = True) -> int:
    """One less for a failed check. A lookout finds more only for a ship that is moving."""
    own = conditions.effect_of(canvas).way
    found = conditions.total(ship, lambda effect: 0 if effect.canvas else effect.way)
    return max(0, own + found - (not well)) if own else 0


def make_way(game: Game, ship: Ship, way: int, ref: Referee) -> None:
    storm = storm_of(game)
    if not (storm and storm.shelter and ship.in_the_fight) or handling.dead_in_the_water(ship):
        return
    before = storm.way.get(ship.id, 0)
    storm.way[ship.id] = now = min(storm.shelter, before + way)
    ref.change(ship, "Way", before, now, overt=True)
    if now == storm.shelter:
        _shelter(game, ship, ref)


def count_round(game: Game, ref: Referee) -> None:
    if (storm := storm_of(game)) is None or not (ships := still_out(game)):
        return
    storm.rounds_left = max(0, storm.rounds_left - 1)
    for ship in [] if storm.rounds_left else ships:
        ref.turn_to(ship)
        if storm.shelter:
            ref.state(ship, "driven on the lee shore", news=News.ALARMING)
            conditions.afflict(ship, Condition(name="aground"))
            water.founder(ship, ref)
        else:
            _shelter(game, ship, ref)


def _shelter(game: Game, ship: Ship, ref: Referee) -> None:
    """In quiet water, whoever is still within a line's reach is picked up."""
    conditions.shed(ship, lambda effect: effect.canvas)
    conditions.afflict(ship, Condition(name="sheltered"), ref)
    for swimmer in swimming.swimmers(game):
        feet = swimming.feet_from(game, swimmer, ship)
        if swimmer.sides_with(ship) and feet is not None and feet <= swimming.LINE:
            swimming.haul_aboard(game, swimmer, ship, ref)

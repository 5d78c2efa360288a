"""Decides which pictures a move has earned, by comparing the game before and after it."""

from enum import StrEnum

from msgspec import Struct

from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.record import Id
from rules.encounter.creatures.grips import HELD_FAST
from rules.encounter.ships import focus, ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.ships import fire
from rules.ships.ship import Ship

MOST_DECKS = 2  # in one reply


class TurningPoint(StrEnum):
    """A change in a ship that is worth showing its deck, the weightiest first."""

    FOUNDERING = "Foundering"
    CRIPPLED = "Crippled"
    SEIZED = "in a monster's grip"
    ALIGHT = "on fire"
    BREACHED = "breached"
    FIRE_OUT = "the fire is out"


class ShipState(Struct, frozen=True):
    foundering: bool
    crippled: bool
    seized: bool
    blazes: int
    breached: bool


class Standing(Struct, frozen=True):
    """How things stand, to compare before and after a move."""

    states: dict[Id, ShipState]
    alongside: list[Id]  # the ships of a boarding
    crossed: bool  # an enemy stands on one of their decks
    order: list[int]
    bands: dict[Id, Band]  # from whoever has the turn

    @classmethod
    def of(cls, game: Game) -> "Standing":
        abreast, encounter = focus.side_by_side(game), game.encounter
        entries = order.in_order(encounter) if encounter else []
        return cls(
            {each.id: _state(each) for each in game.ships},
            [each.id for each in abreast],
            focus.is_contested(game, *abreast),
            [each.id for each in entries],
            _bands(game),
        )


class Pictures(Struct):
    decks: dict[Id, TurningPoint] = {}
    boarding: bool = False
    reordered: bool = False
    moved: bool = False  # a range has changed, from whoever has the turn


def pictures_earned(
    game: Game, before: Standing, *, new_round: bool, on_cards: list[Id]
) -> Pictures:
    """Which pictures a move has earned.

    Each ship is pictured at most once a round, and marked as such.
    """
    now, found = Standing.of(game), Pictures()
    found.reordered, shown = now.order != before.order, list(on_cards)
    found.moved = now.bands != before.bands
    if drawn := now.alongside[: focus.MOST_ABREAST]:
        ships = [each for each in game.ships if each.id in drawn]
        changed = ({*now.alongside}, now.crossed) != ({*before.alongside}, before.crossed)
        if new_round or (changed and not all(each.spent.pictured for each in ships)):
            found.boarding = True
            shown += drawn
            for ship in ships:
                ship.spent.pictured = True
    for ship in sorted(game.ships, key=lambda each: each.side != PARTY):
        point = _turning_point(before.states.get(ship.id), now.states[ship.id])
        if point is None or ship.spent.pictured or ship.sunk or ship.id in shown:
            continue
        # The hidden are counted apart, or they would crowd out one that is seen.
        if sum(game.combatants[n].hidden is ship.hidden for n in found.decks) < MOST_DECKS:
            found.decks[ship.id] = point
            ship.spent.pictured = game.encounter is not None
    return found


def _bands(game: Game) -> dict[Id, Band]:
    acting = order.first_member(game, order.current(game))
    if acting is None or not ranges.is_placed(game, acting):
        return {}
    return {e.id: ranges.band(game, acting, e) for e in ranges.placed(game) if e is not acting}


def _state(ship: Ship) -> ShipState:
    breached = bool(ship.hull.breaches)
    blazes = fire.count_blazes(ship)
    return ShipState(ship.foundering, ship.crippled, ship.has(HELD_FAST), blazes, breached)


def _turning_point(was: ShipState | None, now: ShipState) -> TurningPoint | None:
    if was is None or was == now:
        return None
    points = {
        TurningPoint.FOUNDERING: now.foundering and not was.foundering,
        TurningPoint.CRIPPLED: now.crippled and not was.crippled,
        TurningPoint.SEIZED: now.seized and not was.seized,
        TurningPoint.ALIGHT: now.blazes > was.blazes,
        TurningPoint.BREACHED: now.breached and not was.breached,
        TurningPoint.FIRE_OUT: was.blazes > 0 and not now.blazes,
    }
    return next((point for point in TurningPoint if points[point]), None)

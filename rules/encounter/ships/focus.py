"""Where the table's eyes are: the ship that ranges are read from, and a boarding."""

from typing import TypeVar

from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.ships import boarding, ranges
from rules.game import Fighter, Game
from rules.ships.ship import Ship

F = TypeVar("F", bound=Fighter)


def at_sea(game: Game) -> list[Fighter]:
    """All who have had a place in the range table, in the order that they were added."""
    encounter = game.encounter
    if encounter is None:
        return []
    placed, escaped = set(encounter.placed), set(encounter.escaped)
    return [
        each
        for each in game.combatants.values()
        if each.id in placed or (each.id in escaped and isinstance(each, Ship) and not each.hidden)
    ]


def flagship(game: Game, vessels: list[F]) -> F:
    """The players' ship, or one that still fights for them."""

    def rank(each: F) -> tuple[bool, ...]:
        out = not (each.in_the_fight and ranges.is_placed(game, each))
        return each.side != PARTY, not isinstance(each, Ship), out, each.owner is None

    return min(vessels, key=rank)


def boarding_pair(game: Game) -> tuple[Ship, Ship] | None:
    """Two ships that lie side by side: the flagship and a foe, or any with a party between them."""
    if (encounter := game.encounter) is None:
        return None
    moved = (each.band for row in encounter.ranges.values() for each in row.values())
    if encounter.opening_range is not Band.BOARDING and Band.BOARDING not in moved:
        return None
    ships = [each for each in ranges.placed(game) if isinstance(each, Ship) and each.in_the_fight]
    if len(ships) < 2:
        return None
    ours, by_id = flagship(game, ships), {each.id: each for each in ships}
    pairs = [(ours, each) for each in ships if not each.sides_with(ours)]
    pairs += [(e, by_id[e.crew.away_on]) for e in ships if e.crew.away and e.crew.away_on in by_id]
    beside = [pair for pair in pairs if _lie_together(game, *pair)]
    return max(beside, key=lambda pair: is_contested(game, *pair), default=None)


def is_contested(game: Game, one: Ship, other: Ship) -> bool:
    return bool(boarding.enemies_on_deck(game, one) or boarding.enemies_on_deck(game, other))


def _lie_together(game: Game, one: Ship, other: Ship) -> bool:
    """A ram alone is no boarding."""
    between = ranges.range_of(game, one, other)
    return between.band is Band.BOARDING and (
        not between.touching or is_contested(game, one, other)
    )

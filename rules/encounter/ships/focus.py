"""Chooses the ship that ranges are read from, and the ships that a boarding picture shows."""

from typing import TypeVar

from rules.characters.character import Character
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.encounter.ships import boarding, cords, ranges
from rules.game import Fighter, Game
from rules.ships.ship import Ship

F = TypeVar("F", bound=Fighter)

MOST_ABREAST = 3  # decks in one picture: a ship has two sides to be boarded from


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
    """The players' ship, or one that still fights for them. Their own comes before a prize."""
    prizes = game.encounter.prizes if game.encounter else []
    served = {e.serves for e in game.characters if e.owner is not None and not e.hidden}

    def rank(each: F) -> tuple[bool, ...]:
        out = not (each.in_the_fight and ranges.is_placed(game, each))
        claim = each.id in prizes, each.owner is None, each.id not in served
        return each.side != PARTY, not isinstance(each, Ship), out, *claim

    return min(vessels, key=rank)


def vantage(game: Game, fighter: Fighter) -> Fighter:
    """What someone's ranges are read from: the craft under them, or for a boarder its own ship."""
    under = game.carrier(fighter)
    if not isinstance(fighter, Character) or under.sides_with(fighter):
        return under
    if fighter.serves == under.id or not ranges.is_placed(game, under):
        return under
    friends = [e for e in ranges.placed(game) if isinstance(e, Ship) and e.sides_with(fighter)]
    home = [each for each in friends if each.id == fighter.serves] or friends
    return flagship(game, home) if home else under


def side_by_side(game: Game) -> list[Ship]:
    """The ships of a boarding: one, and then every foe alongside it, the most engaged first.

    That one is the flagship, unless the only fighting is on other decks.
    """
    if (encounter := game.encounter) is None:
        return []
    moved = (each.band for row in encounter.ranges.values() for each in row.values())
    if encounter.opening_range is not Band.BOARDING and Band.BOARDING not in moved:
        return []
    ships = [each for each in ranges.placed(game) if isinstance(each, Ship) and each.in_the_fight]
    if len(ships) < 2:
        return []
    ours, by_id = flagship(game, ships), {each.id: each for each in ships}
    pairs = [(ours, each) for each in ships if not each.sides_with(ours)]
    pairs += [(e, by_id[e.crew.away_on]) for e in ships if e.crew.away and e.crew.away_on in by_id]
    beside = [pair for pair in pairs if _lie_together(game, *pair)]
    if not beside:
        return []
    chosen = max(beside, key=lambda p: (is_contested(game, *p), PARTY in (p[0].side, p[1].side)))
    middle = flagship(game, list(chosen))
    foes = [e for e in ships if not e.sides_with(middle) and _lie_together(game, middle, e)]
    return [middle, *sorted(foes, key=lambda e: _engagement(game, middle, e), reverse=True)]


def _engagement(game: Game, middle: Ship, foe: Ship) -> tuple[bool, ...]:
    return is_contested(game, foe), foe.crew.away_on == middle.id, cords.tied(game, middle, foe)


def is_contested(game: Game, *ships: Ship) -> bool:
    """Whether an enemy stands on any of these decks."""
    return any(boarding.enemies_on_deck(game, each) for each in ships)


def _lie_together(game: Game, one: Ship, other: Ship) -> bool:
    """Whether two ships lie alongside for a boarding. A ram alone is no boarding."""
    between = ranges.range_of(game, one, other)
    return between.band is Band.BOARDING and (
        not between.touching or is_contested(game, one, other)
    )

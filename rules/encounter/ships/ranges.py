"""The range table: how far each ship, or sea monster, is from every other."""

from collections import defaultdict
from collections.abc import Sequence

from rules.characters.character import Character
from rules.characters.limbs import is_a_monster
from rules.core.bands import Band
from rules.core.record import Id
from rules.encounter.turns.order import under_way
from rules.game import Encounter, Fighter, Game, Range
from rules.ships.deck import SIDES
from rules.ships.ship import Ship


def placed(game: Game) -> list[Fighter]:
    """Everyone in the table who is still on the surface."""
    numbers = game.encounter.placed if game.encounter else []
    everyone = map(game.combatants.__getitem__, numbers)
    return [each for each in everyone if not (type(each) is Ship and each.sunk)]


def is_placed(game: Game, fighter: Fighter) -> bool:
    return game.encounter is not None and fighter.id in game.encounter.placed


def range_of(game: Game, one: Fighter, other: Fighter) -> Range:
    """The range between two in the table.

    Until they move, a side is close together and at the opening range from the rest.
    """
    encounter = under_way(game)
    low, high = (one.id, other.id) if one.id < other.id else (other.id, one.id)
    stored = row.get(high) if (row := encounter.ranges.get(low)) else None
    return stored or Range(band=Band.CLOSE if one.sides_with(other) else encounter.opening_range)


def band(game: Game, one: Fighter, other: Fighter) -> Band:
    return range_of(game, one, other).band


def band_between(game: Game, one: Fighter, other: Fighter) -> Band | None:
    """The range between whatever each is aboard, if both have a place in the table."""
    here, there = game.carrier(one), game.carrier(other)
    if here is there or not (is_placed(game, here) and is_placed(game, there)):
        return None
    return band(game, here, there)


def side_facing(game: Game, ship: Fighter, shooter: Fighter) -> str:
    """The side that a ship shows to another. Its enemies lie to port and starboard by turns."""
    others = [each.id for each in placed(game) if not each.sides_with(ship)]
    return SIDES[others.index(shooter.id) % 2 if shooter.id in others else 0]


def drawn_off(game: Game, ship: Ship, other: Fighter) -> Band:
    """The range that a ship wins by evading. A monster gives up one that gets past close range."""
    farther = band(game, ship, other).farther
    gives_up = isinstance(other, Character) and is_a_monster(other)
    return Band.BEYOND if gives_up and farther.steps > Band.CLOSE.steps else farther


def at_range(band: Band) -> str:
    return f"{band} range" if band is Band.BEYOND else f"at {band} range"


def set_band(game: Game, one: Fighter, other: Fighter, to: Band, *, touching: bool = False) -> None:
    encounter = under_way(game)
    _store(encounter, one, other, Range(band=to, since=encounter.round, touching=touching))


def take_planned(game: Game, arriving: Sequence[Fighter]) -> None:
    """Applies ranges that were set beforehand.

    Each is used up as both its ends come to have a place.
    """
    encounter = under_way(game)
    for one in arriving:
        adrift = isinstance(one, Character) and game.carrier(one) is one
        if one.starts_at is not None and adrift and one.id not in encounter.placed:
            encounter.placed.append(one.id)
    everyone = placed(game)
    planned = [(one, one.starts_at) for one in everyone if one.starts_at is not None]
    for one, to in sorted(planned, key=lambda plan: -plan[1].steps):  # the nearer prevails
        one.starts_at = None
        for other in [each for each in everyone if not each.sides_with(one)]:
            set_band(game, one, other, to)
    for one in [each for each in everyone if each.starts_from]:
        for other in [each for each in everyone if each.id in one.starts_from and each is not one]:
            set_band(game, one, other, one.starts_from.pop(other.id))


def hold_ranges(game: Game, fighter: Fighter) -> None:
    """Writes its ranges down, so that a change of side does not move it."""
    for other in placed(game) if is_placed(game, fighter) else []:
        if other is not fighter:
            _store(under_way(game), fighter, other, range_of(game, fighter, other))


def unplace(game: Game, fighter: Fighter) -> None:
    if is_placed(game, fighter):
        encounter = under_way(game)
        encounter.placed.remove(fighter.id)
        encounter.ranges.pop(fighter.id, None)
        for row in encounter.ranges.values():
            row.pop(fighter.id, None)


def groups(game: Game, seen_from: Fighter) -> list[list[Fighter]]:
    """Sorts the others into groups, chained by close range.

    One that is out of the fight sails with nobody. Only pairs that have moved are looked at one by
    one, so a fleet costs no more than its size.
    """
    encounter = under_way(game)
    others = [each for each in placed(game) if each is not seen_from]
    if len(others) == 1:
        return [others]
    moved = _moved(encounter)
    all_close = encounter.opening_range.steps <= Band.CLOSE.steps
    fleet_of = {e.id: "" if all_close else e.allegiance for e in others if e.in_the_fight}
    unchained: dict[str, set[Id]] = defaultdict(set)
    for number, fleet in fleet_of.items():
        unchained[fleet].add(number)
    leader_of: dict[Id, Id] = {}
    for leader in fleet_of:
        chain = [leader] if leader not in leader_of else []
        for number in chain:
            leader_of[number] = leader
            unchained[fleet_of[number]].discard(number)
            near = {other for other in unchained[fleet_of[number]] if other not in moved[number]}
            near |= {n for n, to in moved[number].items() if to.steps <= Band.CLOSE.steps}
            for other in near & fleet_of.keys():
                if other in unchained[fleet_of[other]]:
                    unchained[fleet_of[other]].remove(other)
                    chain.append(other)
    found: dict[Id, list[Fighter]] = {}
    for each in others:
        found.setdefault(leader_of.get(each.id, each.id), []).append(each)
    return list(found.values())


def groups_with(game: Game, seen_from: Fighter, wanted: list[Fighter]) -> list[list[Fighter]]:
    numbers = {each.id for each in wanted}
    return [g for g in groups(game, seen_from) if any(each.id in numbers for each in g)]


def group_with(game: Game, seen_from: Fighter, member: Fighter) -> tuple[Fighter, ...]:
    return tuple(groups_with(game, seen_from, [member])[0])


def enemies(game: Game, of: Fighter) -> list[Fighter]:
    return [each for each in placed(game) if each.in_the_fight and not each.sides_with(of)]


def enemies_faced(game: Game, by: Fighter) -> list[Fighter]:
    """Its enemies in the range table, or none if it has no place there itself."""
    return enemies(game, by) if is_placed(game, by) else []


def has_escaped(game: Game, fighter: Fighter) -> bool:
    """Whether it is beyond far range from every other side."""
    others = enemies(game, fighter)
    return bool(others) and all(band(game, fighter, each) is Band.BEYOND for each in others)


def far_off(game: Game) -> list[Fighter]:
    """Whoever is beyond far from anyone, and so may have escaped."""
    moved = _moved(under_way(game))
    return [each for each in placed(game) if Band.BEYOND in moved[each.id].values()]


def _moved(encounter: Encounter) -> dict[Id, dict[Id, Band]]:
    moved: dict[Id, dict[Id, Band]] = defaultdict(dict)
    for one, row in encounter.ranges.items():
        for other, stored in row.items():
            moved[one][other] = moved[other][one] = stored.band
    return moved


def _store(encounter: Encounter, one: Fighter, other: Fighter, between: Range) -> None:
    low, high = sorted((one.id, other.id))
    encounter.ranges.setdefault(low, {})[high] = between

"""A ship's conditions: putting them on and off, and what they and the weather add up to."""

from collections.abc import Callable
from math import prod

from rules.core.condition import Condition
from rules.core.names import fold, known_or_as_typed
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.ships.ship import Ship
from rules.ships.weather import FIGURES, Canvas, ShipEffect

NO_EFFECT = ShipEffect()
OTHER_NAMES = {fold(other): n for n, effect in FIGURES.conditions.items() for other in effect.also}


def condition_name(typed: str) -> str:
    """The rules' spelling of a condition that they know; any other stays as typed."""
    return known_or_as_typed(typed, FIGURES.conditions, OTHER_NAMES)


def effect_of(name: str) -> ShipEffect:
    return FIGURES.conditions.get(name, NO_EFFECT)


def afflict(ship: Ship, condition: Condition, ref: Referee | None = None) -> None:
    """Puts a condition on a ship.

    A condition does not stack with itself, nor one way of carrying sail with another. A like one
    that has longer to run keeps its time.
    """
    for old in ship.conditions if condition.rounds is not None else ():
        alike = fold(old.name) == fold(condition.name) and old.grants == condition.grants
        if alike and (old.rounds is None or old.rounds > (condition.rounds or 0)):
            condition = old
    canvas = effect_of(condition.name).canvas
    ship.conditions = [
        each
        for each in ship.conditions
        if fold(each.name) != fold(condition.name) and not (canvas and effect_of(each.name).canvas)
    ] + [condition]
    if ref is not None:
        ref.state(ship, condition.name)


def relieve(ship: Ship, name: str, ref: Referee | None = None) -> None:
    if ship.has(name):
        ship.conditions = [each for each in ship.conditions if each.name != name]
        if ref is not None and not effect_of(name).quiet:
            tell_end(ship, name, ref)


def tell_end(ship: Ship, name: str, ref: Referee) -> None:
    known = FIGURES.conditions.get(name)
    ref.ended(ship, name, noun=known is None or known.noun)


def shed(ship: Ship, ends: Callable[[ShipEffect], bool]) -> None:
    """Silently ends every condition whose effect `ends` picks."""
    ship.conditions = [each for each in ship.conditions if not ends(effect_of(each.name))]


def canvas_of(ship: Ship) -> Canvas | None:
    return next((each for each in Canvas if ship.has(each)), None)


def effects(ship: Ship) -> dict[str, ShipEffect]:
    """The effects on a ship, by name: those of its conditions and of the weather."""
    found = {each.name: effect_of(each.name) for each in ship.conditions}
    return found | {ship.weather: ship.weather.figures.ship} if ship.weather else found


def modifiers(ship: Ship, value: Callable[[ShipEffect], int]) -> list[Modifier]:
    return [Modifier(value(each), name) for name, each in effects(ship).items() if value(each)]


def given(ship: Ship, roll: str) -> list[Modifier]:
    """The modifiers that a ship's conditions carry for one roll, as a blessing does."""
    return [Modifier(c.modifiers[roll], c.name) for c in ship.conditions if roll in c.modifiers]


def total(ship: Ship, value: Callable[[ShipEffect], int]) -> int:
    return sum(map(value, effects(ship).values()))


def scaled(ship: Ship, amount: int, in_100: Callable[[ShipEffect], int]) -> int:
    """An amount multiplied by each effect's percentage."""
    shares = [in_100(each) for each in effects(ship).values()]
    return amount * prod(shares) // int(100 ** len(shares))


def fog_around(ship: Ship) -> int:
    every = effects(ship).values()
    return 0 if any(e.clears_fog for e in every) else max((e.fog for e in every), default=0)

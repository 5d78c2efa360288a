"""Blazes: how they burn, spread and are fought."""

from collections import Counter

from rules.core.blows import Blow, Energy, Harm
from rules.core.combatant import Combatant
from rules.core.compass import Direction, place_of
from rules.core.events import News, Verdict
from rules.core.referee import Referee
from rules.dice import D6, D8, Expression, Modifier
from rules.refusal import listed
from rules.ships import conditions
from rules.ships.breaking import SAIL_HP, douse, give_way, tear, wear
from rules.ships.damage import strike_part
from rules.ships.parts import Kind, Part, is_gone, part_called
from rules.ships.ship import Ship
from rules.weapons.engines import Mount

MOST_DICE = 5
ABLAZE = 5  # burning sections
SPREAD_DC = 20
FIGHTING_DC = 15
TEAMWORK = 2


def blazes(ship: Ship) -> list[list[str]]:
    """Connected groups of burning sections, each in the order that dice land on them."""
    order = {name: at for at, name in enumerate(most_urgent(ship))}
    return [sorted(blaze, key=order.__getitem__) for blaze in _connected(ship)]


def count_blazes(ship: Ship) -> int:
    return len(_connected(ship))


def _connected(ship: Ship) -> list[list[str]]:
    unplaced = dict.fromkeys(ship.hull.burning)
    found = []
    while unplaced:
        blaze = [next(iter(unplaced))]
        del unplaced[blaze[0]]
        for name in blaze:
            for joined in _joined_to(ship, name) if unplaced else ():
                if joined in unplaced:
                    del unplaced[joined]
                    blaze.append(joined)
        found.append(blaze)
    return found


def most_urgent(ship: Ship) -> list[str]:
    """The burning parts in the order that they are fought: sails, then the longest burning."""
    sails = [mast.sail for mast in ship.masts]
    return sorted(ship.hull.burning, key=lambda name: name not in sails)


def is_ablaze(ship: Ship) -> bool:
    """Whether fire has the deck, so that no weapon can be served."""
    return unquenched(ship) >= ABLAZE


def unquenched(ship: Ship) -> int:
    """The sections that still burn after the hands have had a round at them."""
    return max(0, len(ship.hull.burning) - ship.spent.fires_lit)


def silences(ship: Ship, weapon: Mount) -> bool:
    """Whether flames keep its crew away: on or beside its square, or all over the ship."""
    burning = ship.hull.burning
    return bool(burning) and (
        is_ablaze(ship)
        or any(s in burning for s in (weapon.square, *ship.deck.around(weapon.square)))
    )


def among_the_guns(ship: Ship) -> tuple[Part | Kind, int]:
    """The square where a fire would silence most weapons, and how many."""
    covered: Counter[str] = Counter()
    for weapon in [each for each in ship.guns if not silences(ship, each)]:
        covered.update(
            s for s in (weapon.square, *ship.deck.around(weapon.square)) if not ship.is_hole(s)
        )
    square, count = covered.most_common(1)[0] if covered else ("", 0)
    return Part(Kind.DECK, square) if square else Kind.DECK, count


def blaze_dice(blaze: list[str]) -> Expression:
    return Expression.of(min(len(blaze), MOST_DICE), 6)


def burn(ship: Ship, wind: Direction | None, ref: Referee) -> None:
    """Rolls each blaze's damage, then its spread. A new section first burns next round."""
    for blaze in blazes(ship):
        fed = [name for name in blaze if name in ship.sections.burning][:MOST_DICE]
        if not fed:
            continue
        heat = ref.roll(ship, f"Blaze on {listed(fed)}:", dice=blaze_dice(fed)).roll
        for name, face in zip(fed, heat.throws[0].faces, strict=True):
            _scorch(ship, part_called(ship, name), face, ref)
        alight = [name for name in blaze if name in ship.sections.burning]
        bonus = Modifier(heat.total, "damage"), *conditions.modifiers(ship, lambda e: e.spread)
        if alight and ref.check(
            ship, "Spread", SPREAD_DC, *bonus, verdicts=(Verdict.SPREADS, Verdict.STAYS)
        ):
            _spread(ship, alight, wind, ref)


def splash(ship: Ship, part: Part, ref: Referee) -> None:
    """Deals one round of alchemist's fire to a part, with its own check to catch."""
    strike_part(ship, part, Blow((Harm(ref.dice.roll(D6), Energy.FIRE),)), ref)


def linger(ship: Ship, ref: Referee) -> None:
    """Deals the second round of alchemist's fire."""
    if lingering := ship.hull.lingering:
        ship.sections.lingering = []
    for part in (part_called(ship, name) for name in lingering):
        if not is_gone(ship, part):
            splash(ship, part, ref)


def fight_with_crew(ship: Ship, ref: Referee) -> None:
    """Rolls the hands' round of firefighting: one to a burning section, and then doubled up."""
    sections, hands = most_urgent(ship), ship.crew.firefighting
    for at, name in enumerate(sections[:hands]):
        several = at + len(sections) < hands
        reflex = Modifier(ship.crew.reflex, "hands"), *conditions.given(ship, "saves")
        fight(ship, name, ship, ref, *reflex, Modifier(TEAMWORK * several, "several"))


def dousing(ship: Ship) -> list[Modifier]:
    """What rain and the like add to a save to put a fire out."""
    return conditions.modifiers(ship, lambda effect: effect.dousing)


def fight(ship: Ship, name: str, by: Combatant, ref: Referee, *reflex: Modifier) -> None:
    verdicts = (Verdict.OUT, Verdict.STILL_BURNING)
    bonus = *reflex, *dousing(ship)
    if ref.check(by, f"Fight fire, {name}:", FIGHTING_DC, *bonus, verdicts=verdicts, save=True):
        put_out(ship, name, ref)


def put_out(ship: Ship, name: str, ref: Referee) -> None:
    douse(ship, name)
    ref.state(ship, "fire out at", name, News.FLAMES | News.OF_A_PART)
    dismiss_firefighters(ship, ref)


def dismiss_firefighters(ship: Ship, ref: Referee) -> None:
    hull = ship.sections
    if ship.crew.firefighting and not (hull.burning or hull.lingering or ship.sunk):
        ship.crew.firefighting = 0
        ship.back_to_the_guns()
        ref.note(ship, "With the fire out, its hands go back to the guns and the sails.")


def _joined_to(ship: Ship, name: str) -> list[str]:
    """The parts that touch this one.

    Diagonals count; a mast joins its square, and a sail its mast.
    """
    if name in ship.deck:
        return ship.deck.around(name) + [m.name for m in ship.masts if m.square == name]
    mast = ship.mast_of(name)
    return [mast.name] if name == mast.sail else [mast.square, mast.sail]


def _scorch(ship: Ship, part: Part, points: int, ref: Referee) -> None:
    """Deals a blaze's damage to a part. It ignores hardness and is not halved."""
    if is_gone(ship, part):
        return
    if part.kind is Kind.SAIL:
        tear(ship, ship.mast_of(part.name), points // SAIL_HP, ref)
    elif wear(ship, part, points)[0] == 0:
        give_way(ship, part, None, ref)


def _spread(ship: Ship, blaze: list[str], wind: Direction | None, ref: Referee) -> None:
    """Sets one more part alight: upward first, then across the deck, or down from aloft."""
    steps = [step for m in ship.masts for step in ((m.square, m.name), (m.name, m.sail))]
    squares = [name for name in blaze if name in ship.deck]
    ways = [above for below, above in steps if below in blaze and _can_catch(ship, above)]
    if not ways and squares:
        ways = _across_deck(ship, squares, wind, ref)
    elif not ways:
        ways = [below for below, above in steps if above in blaze and _can_catch(ship, below)]
    if ways:
        ship.sections.burning.append(ways[0])
        ref.state(ship, "fire spreads to", ways[0], News.ALARMING | News.FLAMES)
    else:
        ref.note(ship, "The blaze has nowhere to go.", news=News.FLAMES)


def _across_deck(ship: Ship, squares: list[str], wind: Direction | None, ref: Referee) -> list[str]:
    """The square that a blaze spreads to, if any.

    It leaves from the square farthest downwind, and a blocked way turns clockwise.
    """
    alight, holes = set(ship.sections.burning), ship.sections.holes
    exits = [
        (square, way, beyond)
        for square in squares
        for way, beyond in ship.deck.ways[square].items()
        if beyond not in alight and beyond not in holes
    ]
    if not exits:
        return []
    if wind is None:
        drift = ref.roll(ship, "Direction", dice=D8)
        wind = list(Direction)[drift.roll.total - 1]
        drift.reading = f"toward {wind.side}"
    turns, (aft, starboard) = wind.clockwise(), wind.step

    def order(way_out: tuple[str, Direction, str]) -> tuple[int, int]:
        column, row = place_of(way_out[0])
        return -(column * aft + row * starboard), turns.index(way_out[1])

    return [min(exits, key=order)[2]]


def _can_catch(ship: Ship, name: str) -> bool:
    return name not in ship.sections.burning and not is_gone(ship, part_called(ship, name))

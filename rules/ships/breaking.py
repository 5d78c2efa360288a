"""What becomes of a timber or sail that breaks, whatever broke it."""

from fractions import Fraction

from rules.core.blows import WHOLE, Blow, Energy, Harm, object_scale
from rules.core.combatant import Status
from rules.core.events import News, Verdict
from rules.core.record import LARGEST
from rules.core.referee import Referee
from rules.core.sizes import ability_modifier
from rules.core.words import say
from rules.dice import Modifier
from rules.ships import conditions
from rules.ships.hulls import Mast, Severity
from rules.ships.parts import Kind, Part, timber
from rules.ships.ship import Ship

SAIL_HP = 2
SAIL_BREAK_DC = 23
STRENGTH_PER_TEAR = 6


def wear(ship: Ship, part: Part, taken: int) -> tuple[int, int]:
    """Takes hit points from a section, square or mast: what is left, and its total."""
    before = timber(ship, part)
    left = max(0, before.hp - taken)
    if taken:
        ship.sections.damage[part.name] = before.max_hp - left
    return left, before.max_hp


def worsens(ship: Ship, section: str, severity: Severity) -> bool:
    old = ship.sections.breaches.get(section)
    return old is None or severity.buckets_a_minute > old.buckets_a_minute


def breach(ship: Ship, section: str, severity: Severity, ref: Referee) -> None:
    """Opens a breach in a hull section.

    A section has one breach at most, which a later blow can only make worse.
    """
    if worsens(ship, section, severity):
        ship.sections.breaches[section] = severity
        ref.state(ship, say("{} breach at", severity), section, News.ALARMING | News.OF_A_PART)
    else:
        ref.note(
            ship, "The {} breach at {} gets no worse.", ship.sections.breaches[section], section
        )


def open_hole(ship: Ship, square: str, strength_bonus: int | None, ref: Referee) -> None:
    """Makes a hole of a deck square.

    Only a hole made by a Strength check, whose bonus it keeps, leaves its neighbours unsound.
    """
    ship.sections.holes[square] = strength_bonus and min(LARGEST, strength_bonus)
    douse(ship, square)
    ref.state(ship, "hole at", square, News.OF_A_PART)
    for weapon in ship.weapons:
        if weapon.square == square and weapon.in_action:
            weapon.fallen = True
            ref.state(ship, say("{} falls below", weapon.name))
    if ship.burnt_out:
        ref.state(ship, Status.BURNT_OUT)
    elif strength_bonus is not None:
        ref.note(ship, "The deck around {} is unsound.", square)


def unsound_bonus(ship: Ship, square: str) -> int | None:
    """The Strength bonus of the worst hole that touches a square, or None if it is sound."""
    holes = ship.hull.holes
    bonuses = (holes.get(neighbour) for neighbour in ship.deck.around(square))
    return max((bonus for bonus in bonuses if bonus is not None), default=None)


def unsound_squares(ship: Ship) -> list[str]:
    holes = ship.hull.holes
    forced = (square for square, bonus in holes.items() if bonus is not None)
    return sorted({near for square in forced for near in ship.deck.around(square)} - set(holes))


def fell_mast(ship: Ship, mast: Mast, ref: Referee) -> None:
    lost = say(", {} lost", mast.sail) if mast.has_sail else ""
    ref.state(ship, say("{} broken{}", mast.name, lost))
    mast.broken, mast.tears = True, 0
    douse(ship, mast.name)
    douse(ship, mast.sail)


def shred(ship: Ship, mast: Mast, ref: Referee) -> None:
    mast.shredded, mast.tears = True, 0
    douse(ship, mast.sail)
    ref.state(ship, say("{} shredded", mast.sail))


def give_way(ship: Ship, part: Part, strength_bonus: int | None, ref: Referee) -> None:
    """Breaks a deck square or a mast."""
    if part.kind is Kind.DECK:
        open_hole(ship, part.name, strength_bonus, ref)
    else:
        fell_mast(ship, ship.mast_of(part.name), ref)


def douse(ship: Ship, name: str) -> None:
    hull = ship.sections
    hull.burning = [each for each in hull.burning if each != name]
    hull.lingering = [each for each in hull.lingering if each != name]


def on_cloth(blow: Blow, harm: Harm) -> Fraction:
    """The share that a sail takes: like any object, but all of fire."""
    return WHOLE if harm.energy is Energy.FIRE else object_scale(blow, harm)


def tear(ship: Ship, mast: Mast, tears: int, ref: Referee) -> None:
    """Adds tears to a mast's sail."""
    if tears:
        ref.state(ship, say("{} torn", mast.sail))
        ref.change(
            ship,
            f"Tears in the {mast.sail}",
            mast.tears,
            mast.tears + tears,
            overt=True,
            slight=True,
        )
        mast.tears = min(LARGEST, mast.tears + tears)


def strain_sails(ship: Ship, ref: Referee) -> None:
    """Checks whether the wind shreds each torn sail that is set, or is furled and burning."""
    for mast in ship.masts:
        if not (mast.has_sail and mast.tears) or (
            ship.furled and mast.sail not in ship.sections.burning
        ):
            continue
        strength = STRENGTH_PER_TEAR * mast.tears + conditions.total(ship, lambda e: e.strain)
        pull = Modifier(ability_modifier(strength), f"Strength {strength}")
        if 20 + pull.value < SAIL_BREAK_DC:
            continue
        label = f"Wind on the {mast.sail}"
        if ref.check(ship, label, SAIL_BREAK_DC, pull, verdicts=(Verdict.SHREDS, Verdict.HOLDS)):
            shred(ship, mast, ref)

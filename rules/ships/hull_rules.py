"""What blows, seas, time and repairs do to each kind of hull. `rules_of` chooses which."""

from dataclasses import dataclass

from rules.core.blows import Blow, hardness_against
from rules.core.compass import Direction
from rules.core.events import News
from rules.core.objects import batter
from rules.core.referee import Referee
from rules.core.words import say
from rules.dice import Expression
from rules.refusal import Refusal
from rules.ships import fire, plugging, water
from rules.ships.breaking import breach, fell_mast, strain_sails, tear
from rules.ships.damage import strike_part, sweep_sections
from rules.ships.hulls import Mast, PoolHull, SectionHull, Severity
from rules.ships.parts import (
    POOL_HULL,
    POOL_MASTS,
    Kind,
    Part,
    dry_section,
    harm_done,
    is_gone,
    part_called,
    timber,
)
from rules.ships.perils import Peril
from rules.ships.ship import Ship
from rules.ships.weather import HazardFigures

TIMBER_AC = 5
DAYS_TO_MEND_A_POOL = 10
POOL_BREACH = 100  # thousandths of its hit points, in place of a breach
CRIPPLING, SWAMPED = 1 / 2, 2 / 3  # of its buckets, if the water is gaining and if it is not
SHATTERED = 0.75  # of a pool hull's hit points, with which lost it is beaten
# What a port charges, in gold pieces.
A_HIT_POINT = 1  # of a timber or a weapon
A_POOL_HIT_POINT = 5
A_BREACH, A_TEAR, A_SAIL = 25, 5, 100


def rules_of(ship: Ship) -> "SectionRules | PoolRules":
    hull = ship.hull
    return SectionRules(ship, hull) if isinstance(hull, SectionHull) else PoolRules(ship, hull)


def harm_left(harm: int, mended: int | None) -> int:
    """What is left of some harm after so much is mended. With no amount, all of it is."""
    return 0 if mended is None else max(0, harm - mended)


@dataclass
class SectionRules:
    """Each part is harmed and mended by itself, and water sinks the ship."""

    ship: Ship
    hull: SectionHull

    def own_ac(self, part: Part) -> int | None:
        """A timber's or sail's AC as an object, or None if it goes by the ship's level."""
        if part.kind is Kind.SAIL:
            return self.ship.mast_of(part.name).rig.sail_ac
        return TIMBER_AC + (self.hull.magic if part.kind is Kind.HULL else 0)

    def suffer(self, part: Part, blow: Blow, ref: Referee) -> None:
        strike_part(self.ship, part, blow, ref)

    def sweep(self, centre: Part, squares: list[str], blow: Blow, ref: Referee) -> None:
        sweep_sections(self.ship, centre, squares, blow, ref)

    def take_sea(self, thousandths: int, ref: Referee) -> None:
        """Fills that share of the hold."""
        if thousandths:
            shipped = self.hull.buckets * thousandths // 100
            water.set_water(self.ship, self.hull.tenths + shipped, ref)

    def open_seam(self, severity: Severity, ref: Referee) -> None:
        breach(self.ship, dry_section(self.ship).name, severity, ref)

    def run_aground(self, hazard: HazardFigures, ref: Referee) -> None:
        if hazard.breach:
            self.open_seam(Severity(hazard.breach), ref)

    def strain_masts(self, standing: list[Mast], ref: Referee) -> None:
        """Fells the weakest of these masts."""
        ship = self.ship
        fell_mast(
            ship, min(standing, key=lambda m: timber(ship, part_called(ship, m.name)).hp), ref
        )

    def tear_sail(self, standing: list[Mast], tears: int, ref: Referee) -> None:
        """Tears the soundest sail on these masts."""
        tear(self.ship, min(standing, key=lambda mast: mast.tears), tears, ref)

    def heel(self, ref: Referee) -> None:
        """Ships a tenth of the hold over the rail."""
        self.take_sea(100, ref)

    def seam_at(self, spot: object) -> Part | None:
        """The hull section that warping would breach, if this hull has any."""
        if spot in (None, Kind.HULL):
            return dry_section(self.ship)
        if not (isinstance(spot, Part) and spot.kind is Kind.HULL):
            raise Refusal(
                "Warping opens a seam in the hull: name a section such as port C, or none."
            )
        return spot

    def pass_round(self, wind: Direction | None, ref: Referee) -> None:
        """Plays a round of fire, of wind on torn sails, and of water."""
        ship = self.ship
        if self.hull.burning or self.hull.lingering:
            fire.fight_with_crew(ship, ref)
            fire.linger(ship, ref)
            fire.burn(ship, wind, ref)
        strain_sails(ship, ref)
        if ship.crew.plugging and not ship.foundering:
            plugging.plug_with_crew(ship, ref)
        water.take_water(ship, ref)

    def perils(self) -> dict[Peril, float]:
        """How far each of the hull's perils has got, where 1 beats the ship."""
        ship, hull = self.ship, self.hull
        full = 1 - hull.share_left
        gaining = hull.inflow > ship.crew.aboard  # though every hand bailed
        holed = 3 * len(hull.holes) / len(ship.deck.squares)
        return {
            Peril.WATER: full / (CRIPPLING if gaining else SWAMPED),
            Peril.FIRE: max(fire.unquenched(ship) / fire.ABLAZE, holed),
        }

    def price_of_repairs(self) -> int:
        hull, masts = self.hull, self.ship.masts
        sails = (min(A_SAIL, A_TEAR * m.tears) if m.has_sail else A_SAIL for m in masts)
        return A_HIT_POINT * sum(hull.damage.values()) + A_BREACH * len(hull.breaches) + sum(sails)

    def is_past_mending(self) -> bool:
        return self.ship.sunk

    def can_mend(self, part: Part) -> bool:
        harmed, gone = bool(harm_done(self.ship, part)), is_gone(self.ship, part)
        if part.kind is Kind.SAIL:
            return harmed and not gone
        return harmed or gone or part.name in self.hull.breaches

    def most_urgent(self, parts: list[Part]) -> Part:
        """The part to mend first: a leak, then a sail, then what is gone."""
        ship, leaks = self.ship, self.hull.breaches
        return max(parts, key=lambda e: (e.name in leaks, e.kind is Kind.SAIL, is_gone(ship, e)))

    def mend(self, part: Part, amount: int | None, ref: Referee) -> None:
        left = harm_left(harm_done(self.ship, part), amount)
        if part.kind is Kind.SAIL:
            _mend_sail(self.ship, part, left, amount is None, ref)
        else:
            _mend_timber(self.ship, part, left, ref)

    def mend_in_days(self, days: int, ref: Referee) -> None:
        """Does nothing: its hands mend it, job by job."""


@dataclass
class PoolRules:
    """Every harm comes off the hit points, and at 0 the ship founders."""

    ship: Ship
    hull: PoolHull

    def own_ac(self, part: Part) -> int | None:
        return None

    def suffer(self, part: Part, blow: Blow, ref: Referee) -> None:
        """Takes a blow. Damage to the masts comes off the hull too."""
        ship, hull = self.ship, self.hull
        aloft, before = part == POOL_MASTS, hull.hp

        def wear(taken: int) -> tuple[int, int]:
            hull.damage = min(hull.max_hp, hull.damage + taken)
            if not aloft:
                return hull.hp, hull.max_hp
            hull.mast_damage = min(hull.max_mast_hp, hull.mast_damage + taken)
            return hull.mast_hp, hull.max_mast_hp

        batter(ship, part.name, blow, ref, wear, hardness=hardness_against(blow, hull.dr, "DR"))
        if aloft:
            ref.change(ship, "HP of the hull", before, hull.hp)
            self._fell_spent_masts(ref)
        if hull.hp == 0:
            water.founder(ship, ref)

    def sweep(self, centre: Part, squares: list[str], blow: Blow, ref: Referee) -> None:
        self.suffer(centre if centre.kind is Kind.MAST else POOL_HULL, blow, ref)

    def take_sea(self, thousandths: int, ref: Referee) -> None:
        self._wear(self.hull.max_hp * thousandths // 1000, ref)

    def open_seam(self, severity: Severity, ref: Referee) -> None:
        self.take_sea(POOL_BREACH, ref)

    def run_aground(self, hazard: HazardFigures, ref: Referee) -> None:
        if hazard.damage:
            dice = Expression.of(hazard.damage, 6)
            self._wear(ref.roll(self.ship, "Damage", dice=dice).roll.total, ref)
        elif hazard.breach:
            self.take_sea(POOL_BREACH, ref)

    def strain_masts(self, standing: list[Mast], ref: Referee) -> None:
        """Takes half of the masts' hit points."""
        hull, before = self.hull, self.hull.mast_hp
        hull.mast_damage = min(hull.max_mast_hp, hull.mast_damage + (hull.max_mast_hp + 1) // 2)
        ref.change(self.ship, "HP of masts", before, hull.mast_hp)
        self._fell_spent_masts(ref)

    def tear_sail(self, standing: list[Mast], tears: int, ref: Referee) -> None:
        """Does nothing: its sails are part of its masts."""

    def heel(self, ref: Referee) -> None:
        """Does nothing: it takes no water."""

    def seam_at(self, spot: object) -> Part | None:
        return None

    def pass_round(self, wind: Direction | None, ref: Referee) -> None:
        """Does nothing: it has no water or fire."""

    def perils(self) -> dict[Peril, float]:
        return {Peril.HULL: (1 - self.hull.share_left) / SHATTERED}

    def price_of_repairs(self) -> int:
        return A_POOL_HIT_POINT * (self.hull.max_hp - self.hull.hp)

    def is_past_mending(self) -> bool:
        return self.ship.foundering

    def can_mend(self, part: Part) -> bool:
        damage = self.hull.damage if part == POOL_HULL else self.hull.mast_damage
        return bool(damage) and not self.ship.foundering

    def most_urgent(self, parts: list[Part]) -> Part:
        return parts[0]

    def mend(self, part: Part, amount: int | None, ref: Referee) -> None:
        ship, hull = self.ship, self.hull
        before, masts_before = hull.hp, hull.mast_hp
        lost = hull.max_mast_hp - masts_before if part == POOL_MASTS else hull.max_hp - before
        gained = lost - harm_left(lost, amount)
        hull.damage = max(0, hull.max_hp - before - gained)
        if part == POOL_MASTS:
            hull.mast_damage = lost - gained
            for mast in ship.masts:
                mast.broken = hull.mast_hp == 0
        ref.change(ship, "HP of masts", masts_before, hull.mast_hp)
        ref.change(ship, "HP", before, hull.hp)

    def mend_in_days(self, days: int, ref: Referee) -> None:
        amount = -(-self.hull.max_hp * days // DAYS_TO_MEND_A_POOL)
        if self.hull.mast_hp and self.hull.mast_damage:  # masts that have fallen need a port
            self.mend(POOL_MASTS, amount, ref)
        self.mend(POOL_HULL, amount, ref)

    def _wear(self, damage: int, ref: Referee) -> None:
        hull = self.hull
        before, hull.damage = hull.hp, min(hull.max_hp, hull.damage + damage)
        ref.change(self.ship, "HP", before, hull.hp)
        if hull.hp == 0:
            water.founder(self.ship, ref)

    def _fell_spent_masts(self, ref: Referee) -> None:
        if self.hull.mast_hp == 0:
            for mast in self.ship.masts:
                mast.broken = True
            ref.state(self.ship, "masts down")


def _mend_sail(ship: Ship, part: Part, tears: int, renew: bool, ref: Referee) -> None:
    mast = ship.mast_of(part.name)
    if mast.broken:
        raise Refusal(f"The {mast.sail} needs its mast, which is broken.")
    if mast.shredded and not renew:
        raise Refusal(f"The {mast.sail} is shredded and cannot be mended: it needs a new one.")
    ref.change(ship, f"Tears in the {mast.sail}", mast.tears, tears, overt=True)
    if mast.shredded:
        ref.state(ship, say("new {} rigged", mast.sail))
    mast.tears, mast.shredded = tears, False


def _mend_timber(ship: Ship, part: Part, damage: int, ref: Referee) -> None:
    """Mends a timber down to so much damage.

    A breach, hole or broken mast is made good only when all its hit points are back.
    """
    hull, before = ship.sections, timber(ship, part)
    ref.change(ship, f"HP of {part.name}", before.hp, max(0, before.max_hp - damage))
    if damage:
        hull.damage[part.name] = damage
        return
    hull.damage.pop(part.name, None)
    if part.name in hull.breaches:
        del hull.breaches[part.name]
        ref.state(ship, "breach patched at", part.name, News.OF_A_PART)
    elif part.name in hull.holes:
        del hull.holes[part.name]
        ref.state(ship, "hole repaired at", part.name, News.OF_A_PART)
    elif part.kind is Kind.MAST and (mast := ship.mast_of(part.name)).broken:
        mast.broken = mast.shredded = False
        ref.state(ship, say("{} and {} restored", mast.name, mast.sail))

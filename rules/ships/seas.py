"""What a sea, a squall or the bottom does to a ship, on either kind of hull."""

from rules.core.condition import Condition
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import figure, say
from rules.dice import Expression
from rules.refusal import counted
from rules.ships import conditions, fire, sails, water
from rules.ships.breaking import breach, fell_mast
from rules.ships.hulls import PoolHull, Severity
from rules.ships.parts import part_called, timber
from rules.ships.ship import Ship
from rules.ships.weather import Sea, Shallows, Weather

BADLY = 5  # a check failed by so much
HANDS_SWEPT = 10  # one in so many
POOL_BREACH = 10  # hundredths of its hit points, in place of a breach


def spray(weather: Weather, sea: Sea) -> int:
    """What comes aboard however well the ship is sailed, in hundredths of its hold."""
    return weather.figures.spray if sea.figures.water else 0


def likely_water(weather: Weather, sea: Sea, chance_to_fail: float) -> float:
    return spray(weather, sea) + chance_to_fail * 3.5 * sea.figures.water * weather.figures.force


def strike(ship: Ship, weather: Weather, sea: Sea, margin: int, ref: Referee) -> None:
    """A sea strikes a ship.

    `margin` is by how much its Sailing check beat the DC, or fell short of it.
    """
    figures, shipped = sea.figures, spray(weather, sea)
    if margin < 0 and figures.water:
        dice = Expression.of(figures.water * weather.figures.force, 6)
        shipped += ref.roll(ship, "Water over the side", dice=dice).roll.total
    _take_aboard(ship, conditions.scaled(ship, shipped * 10, lambda e: e.water), ref)
    if margin >= 0 or ship.foundering:
        return
    aloft = not (ship.furled or conditions.total(ship, lambda e: e.secures))
    if figures.breach:
        _open_seam(ship, Severity(figures.breach), ref)
    if figures.deck == "wave" and (flames := [n for n in ship.burning if n in ship.deck]):
        fire.put_out(ship, flames[0], ref)
    worst = figures.worst if margin <= -BADLY else ""
    if worst == "mast" and aloft:
        _carry_away(ship, ref)
    elif worst == "broach":
        conditions.afflict(ship, Condition(name="broached", rounds=1), ref)
    elif worst == "hands":
        _sweep_hands(ship, ref)
    whole = [mast for mast in ship.masts if mast.has_sail]
    if aloft and whole and not isinstance(ship.hull, PoolHull):
        sails.tear(ship, min(whole, key=lambda mast: mast.tears), figures.tears, ref)


def run_aground(ship: Ship, hazard: Shallows, ref: Referee) -> None:
    figures = hazard.figures
    conditions.afflict(ship, Condition(name="aground"), ref)
    if isinstance(ship.hull, PoolHull) and figures.damage:
        damage = ref.roll(ship, "Damage", dice=Expression.of(figures.damage, 6)).roll.total
        _wear_pool(ship, ship.hull, damage, ref)
    elif figures.breach:
        _open_seam(ship, Severity(figures.breach), ref)


def _take_aboard(ship: Ship, thousandths: int, ref: Referee) -> None:
    """A share of its hold, or of a pool hull's hit points."""
    hull = ship.hull
    if isinstance(hull, PoolHull):
        _wear_pool(ship, hull, hull.max_hp * thousandths // 1000, ref)
    elif thousandths:
        water.set_water(ship, hull.tenths + hull.buckets * thousandths // 100, ref)


def _wear_pool(ship: Ship, hull: PoolHull, damage: int, ref: Referee) -> None:
    before, hull.damage = hull.hp, min(hull.max_hp, hull.damage + damage)
    ref.change(ship, "HP", before, hull.hp)
    if hull.hp == 0:
        water.founder(ship, ref)


def _open_seam(ship: Ship, severity: Severity, ref: Referee) -> None:
    """In the dry section that is nearest amidships."""
    hull = ship.hull
    if isinstance(hull, PoolHull):
        _take_aboard(ship, POOL_BREACH * 10, ref)
        return
    dry = (name for name in ship.deck.sections if name not in hull.breaches)
    breach(ship, next(dry, ship.deck.sections[0]), severity, ref)


def _carry_away(ship: Ship, ref: Referee) -> None:
    """The weakest mast that bears a sail. A pool hull's masts lose half their hit points."""
    hull, standing = ship.hull, [mast for mast in ship.masts if mast.has_sail]
    if not standing:
        return
    if not isinstance(hull, PoolHull):
        fell_mast(
            ship, min(standing, key=lambda m: timber(ship, part_called(ship, m.name)).hp), ref
        )
        return
    before = hull.mast_hp
    hull.mast_damage = min(hull.max_mast_hp, hull.mast_damage + (hull.max_mast_hp + 1) // 2)
    ref.change(ship, "HP of masts", before, hull.mast_hp)
    if hull.mast_hp == 0:
        for mast in ship.masts:
            mast.broken = True
        ref.state(ship, "masts down")


def _sweep_hands(ship: Ship, ref: Referee) -> None:
    crew = ship.crew
    if lost := min(crew.aboard - 1, max(1, crew.aboard // HANDS_SWEPT)) * bool(crew.aboard):
        who = figure(ship, counted(lost, "hand"), otherwise="hands")
        ref.state(ship, say("{} swept away", who), news=News.ALARMING)
        ref.change(ship, "Crew", crew.hands, crew.hands - lost)
        crew.muster(crew.hands - lost)

"""Ships for tests, and things to do to them."""

from rules.commands.enlisting import NewcomerOptions
from rules.commands.ships.ship import Build, add_ship
from rules.core.blows import Blow, Harm, Source
from rules.dice import Roll
from rules.ships import design, jobs
from rules.ships.parts import aim_at, read_part
from rules.ships.rounds import pass_round
from rules.ships.targets import ShipPart
from tests.dice import entered
from tests.table import Tabletop


def launch(ship_class="corvette", **options):
    """A corvette's deck is A to J by 1 to 3, with masts at D2 and G2 and weapons from E1."""
    return design.build(1, "Wolf", ship_class, **options)


def moored(ship_class="corvette", **options):
    """A table with one ship on it, called Wolf."""
    top = Tabletop()
    top.do(add_ship, "Wolf", Build(ship_class=ship_class, **options), NewcomerOptions())
    return top


def hit(ship, part, amount, *faces, source=Source.LIGHT_SIEGE, energy=None, **blow):
    """One blow, which must use exactly these dice."""
    ref = entered(*faces)
    harms = (Harm(Roll.flat(amount), energy),)
    ShipPart(ship, aimed(ship, part)).suffer(Blow(harms, source, **blow), ref)
    assert not ref.dice.left_over
    return ref


def rounds(ship, count, *faces, wind=None):
    """So many rounds pass, which must use exactly these dice."""
    ref = entered(*faces)
    for _ in range(count):
        pass_round(ship, wind, ref, lambda _: None)
    assert not ref.dice.left_over
    return ref


def aimed(ship, typed):
    return aim_at(ship, read_part(ship, typed))


def order_repair(ship, typed, minutes):
    ship.crew.jobs.append(jobs.plan_repair(ship, read_part(ship, typed), minutes, ship.crew.jobs))
    return ship.crew.jobs[-1]


def order_rigging(ship, typed):
    ship.crew.jobs.append(jobs.plan_rigging(ship, read_part(ship, typed)))

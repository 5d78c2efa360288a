"""Makes a ship, or one part of it, whole again."""

from rules.core.referee import Referee
from rules.core.words import say
from rules.refusal import Refusal
from rules.ships.crew import Stations
from rules.ships.hull_rules import harm_left, rules_of
from rules.ships.parts import (
    Kind,
    Part,
    harm_done,
    is_gone,
    on_this_hull,
    parts_of,
)
from rules.ships.ship import Ship


def restore(ship: Ship) -> None:
    """Makes a ship as good as new, even from the bottom of the sea. It replaces no lost hands."""
    ship.hull.restore()
    for mast in ship.masts:
        mast.broken, mast.shredded, mast.tears = False, False, 0
    for weapon in ship.weapons:
        weapon.damage, weapon.fallen, weapon.ready_in = 0, False, 0
    ship.foundering_for, ship.surrendered, ship.helm.priority = None, False, None
    ship.crew.jobs, ship.crew.overhaul, ship.conditions = [], 0, []
    ship.crew.assign(Stations(guns=None))
    ship.crew.placed_by_hand = False
    rest(ship)


def recruit(ship: Ship) -> None:
    """Fills the crew, and sends it to battle stations."""
    crew = ship.crew
    crew.hands = max(crew.hands, crew.complement)
    crew.assign(Stations(guns=min(crew.free, sum(weapon.engine.crew for weapon in ship.weapons))))


def rest(ship: Ship) -> None:
    ship.helm.fatigued, ship.helm.rounds_rowed = False, 0


def worst_first(ship: Ship, meant: Part | Kind) -> list[Part]:
    """The part that is meant; for a kind alone, every one of that kind, the worst first."""
    part = on_this_hull(ship, meant)
    if isinstance(part, Part):
        return [part]
    breaches = ship.sections.breaches

    def harm(each: Part) -> tuple[int, bool, int]:
        leak = breaches[each.name].buckets_a_minute if each.name in breaches else 0
        return leak, is_gone(ship, each), harm_done(ship, each)

    return sorted(parts_of(ship, part), key=harm, reverse=True)


def mend(ship: Ship, part: Part, amount: int | None, ref: Referee) -> None:
    """Gives back so many hit points, tears or hands; with no amount, all of them."""
    if part.kind is Kind.CREW:
        crew = ship.crew
        hands = max(crew.hands, crew.complement - harm_left(crew.complement - crew.hands, amount))
        ref.change(ship, "Crew", crew.hands, hands)
        crew.muster(hands)
    elif part.kind is Kind.WEAPON:
        weapon = ship.weapon(part.name)
        if ship.is_hole(weapon.square):
            raise Refusal(f"Repair the hole at {weapon.square} before the {weapon.name}.")
        before, weapon.damage = weapon.hp, harm_left(weapon.max_hp - weapon.hp, amount)
        ref.change(ship, f"HP of {weapon.name}", before, weapon.hp)
        if weapon.fallen:
            weapon.fallen = False
            ref.state(ship, say("{} back on deck", weapon.name))
    else:
        rules_of(ship).mend(part, amount, ref)

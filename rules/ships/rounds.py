"""What happens to a ship between rounds, in the order that it happens."""

from rules.core.compass import Direction
from rules.core.referee import Referee
from rules.core.words import say
from rules.ships import conditions, design, fire, jobs, overhaul, stations, water
from rules.ships.crew import Priority
from rules.ships.hull_rules import rules_of
from rules.ships.ship import Ship

HOISTING_ROUNDS = 1


def pass_round(ship: Ship, wind: Direction | None, ref: Referee, craftsman: jobs.Craftsman) -> None:
    if ship.sunk:
        return
    hull = ship.hull
    was_foundering, was_burning, was_wet = ship.foundering, bool(hull.burning), hull.wet
    stations.follow_orders(ship)
    rules_of(ship).pass_round(wind, ref)
    if was_foundering:
        water.settle_lower(ship, ref)
    jobs.work(ship, ref, craftsman)
    if was_burning:
        fire.dismiss_firefighters(ship, ref)
    if was_wet:
        _dismiss_bailers(ship, ref)
    if hull.mended_by_hands:
        if ship.helm.priority is Priority.SURVIVAL and not ship.needs_work:
            ship.helm.priority = None
            ship.back_to_the_guns()
        overhaul.start_next_jobs(ship, ref)


def hoist_weapons(ship: Ship, ref: Referee) -> None:
    """Moves each fallen weapon up to a clear square in a fight. Its crew loses a round.

    Being manhandled costs it half its hit points, so it does not come up a second time.
    """
    for weapon in [each for each in ship.weapons if each.fallen and each.hp]:
        if ship.crew.aboard and ship.in_the_fight and (square := design.rail_square(ship)):
            weapon.damage += min(weapon.hp, (weapon.max_hp + 1) // 2)
            if not weapon.hp:
                ref.state(ship, say("{} wrecked by its fall", weapon.name))
                continue
            weapon.fallen, weapon.square, weapon.ready_in = False, square, HOISTING_ROUNDS + 1
            ref.state(ship, say("{} hoisted to", weapon.name), square)


def stand_down(ship: Ship) -> None:
    """Ends what lasts only for an encounter: rowing, help, a target and a boarding party."""
    helm, crew = ship.helm, ship.crew
    conditions.shed(ship, lambda effect: effect.passing)
    helm.rowing, helm.change_once, helm.helped, helm.rounds_rowed = False, False, {}, 0
    helm.rounds_fought, helm.just_outrun = 0, []
    helm.target, crew.away, crew.away_on, crew.overrun = None, 0, None, False


def _dismiss_bailers(ship: Ship, ref: Referee) -> None:
    if not ship.hull.wet and ship.crew.bailing + ship.crew.plugging:
        ship.crew.bailing = ship.crew.plugging = 0
        ship.back_to_the_guns()
        ref.note(ship, "With the hold dry, the bailers go back to the guns and the sails.")

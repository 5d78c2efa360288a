"""/forecast for one ship: its fire and water as it is crewed now, and a better split of hands."""

from dataclasses import dataclass
from math import inf

from msgspec import Struct

from rules.commands.control import controls
from rules.commands.lookup import find
from rules.commands.table import Table
from rules.core.combatant import Visibility
from rules.encounter.turns.rounds import end_round
from rules.moves.move import require_afloat
from rules.moves.ships.crew import seen_jobs
from rules.odds.trials import Chance, Trials, keep_only, require_open
from rules.refusal import Refusal
from rules.ships import water
from rules.ships.crew import Stations
from rules.ships.plugging import GANG, open_breaches
from rules.ships.ship import Ship
from rules.ships.stations import situation

WORK = 70_000
MOST_TRIALS = 2_000
USUAL_ROUNDS, MOST_ROUNDS = 10, 100
AS_GOOD = 0.03  # a split this close to the best is preferred if it takes fewer hands


class ShipForecast(Struct, frozen=True, kw_only=True):
    """How a ship stands after the rounds asked, with its hands split one way."""

    hands: Stations
    fire_out: Chance | None  # none if it is not on fire
    sails_alight: Chance | None
    burning: float
    water: float
    founders_in: int | None  # at the present flow
    foundering: Chance


class Forecast(Struct, frozen=True, kw_only=True):
    name: str
    ship: str  # its key
    situation: str
    rounds: int
    buckets: int
    jobs: bool
    sinks_in: int | None
    now: ShipForecast
    best: ShipForecast | None  # none when no split does better
    may_apply: bool


@dataclass
class _ShipTally:
    hands: Stations
    trials: int = 0
    fire_out: int = 0
    sails_alight: int = 0
    burning: int = 0
    tenths: int = 0
    foundering: int = 0
    safe: int = 0
    founders_in: int | None = None


def ship_forecast(
    table: Table, seed: int, name: str, rounds: int = USUAL_ROUNDS, work: int = WORK
) -> Forecast:
    game, ship = table.game, find(table, name, Ship)
    require_open(table, ship)
    require_afloat(ship)
    hull, may_apply = ship.sections, controls(table, ship)
    on_fire = bool(hull.burning or hull.lingering)
    if not (on_fire or hull.breaches or hull.tenths):
        raise Refusal(
            f"{ship.name} is neither leaking nor burning, so there is nothing to forecast."
        )
    if not table.caller.gm:
        ship.crew.jobs = seen_jobs(game, ship)
    workers = [each for job in ship.crew.jobs if (each := game.get(job.worker))]
    keep_only(
        game, [ship, *(w for w in workers if table.caller.gm or w.visibility is Visibility.OPEN)]
    )
    game.encounter, ship.surrendered = None, False
    trials, tallies = Trials(game, seed, work), [_ShipTally(hands) for hands in _splits(ship)]
    most = MOST_TRIALS if on_fire or ship.crew.jobs or open_breaches(ship) else 1
    while not tallies[0].trials or (tallies[0].trials < most and not trials.spent):
        for tally in tallies:
            _try(trials, tally, ship.id, rounds)
    best = _best(tallies, repairing=_patched_in_time(ship, rounds))
    return Forecast(
        name=ship.name,
        ship=ship.key,
        situation=situation(ship),
        rounds=rounds,
        buckets=hull.buckets,
        jobs=bool(ship.crew.jobs),
        sinks_in=ship.sinks_in,
        now=_fate(tallies[0], ship, on_fire=on_fire),
        best=None if best is tallies[0] else _fate(best, ship, on_fire=on_fire),
        may_apply=may_apply,
    )


def _splits(ship: Ship) -> list[Stations]:
    """The splits to try: the present one, then ever more hands on the fire.

    The rest plug or bail.
    """
    crew, hull = ship.crew, ship.sections
    free, flames = crew.free, len({*hull.burning, *hull.lingering})
    wanted = 0 if ship.foundering else free if ship.crippled else hull.inflow
    plugs = 0 if ship.foundering else GANG * len(open_breaches(ship))
    on_fires = (
        {flames, 2 * flames, 2 * flames + 4, 4 * flames + 8, free - wanted} if flames else {0}
    )
    splits = [crew.split]
    for fire in sorted({max(0, min(free, hands)) for hands in on_fires}):
        for plug in sorted({0, min(plugs, (free - fire) // GANG * GANG)}):
            bail = min(free - fire - plug, wanted)
            guns = min(crew.at_guns, free - fire - plug - bail)
            splits.append(Stations(bail, fire, guns, plug))
    return list(dict.fromkeys(splits))


def _patched_in_time(ship: Ship, rounds: int) -> bool:
    ending = {job.part for job in ship.crew.jobs if job.rounds_left <= rounds}
    return bool(ending) and ending >= set(ship.sections.breaches)


def _try(trials: Trials, tally: _ShipTally, number: int, rounds: int) -> None:
    table = trials.table()
    ship = table.game.combatants[number]
    assert isinstance(ship, Ship)
    hull, sails_alight = ship.sections, False
    ship.crew.assign(tally.hands)
    ship.helm.priority = None
    tally.founders_in = water.rounds_until(ship, hull.buckets * 10)
    for _ in range(rounds):
        sails_alight |= any(mast.sail in hull.burning for mast in ship.masts)
        end_round(table.game, table.ref, seas=False)
        trials.charge(table)
        if not (hull.burning or hull.breaches or hull.tenths):
            break
    out = not (hull.burning or ship.burnt_out or ship.sunk)
    tally.trials += 1
    tally.fire_out += out
    tally.sails_alight += sails_alight or any(mast.sail in hull.burning for mast in ship.masts)
    tally.burning += len(hull.burning)
    tally.tenths += hull.tenths
    tally.foundering += ship.foundering
    tally.safe += out and not ship.foundering


def _best(tallies: list[_ShipTally], *, repairing: bool) -> _ShipTally:
    """Picks the best split.

    Afloat first, then the fire out, then the least water. The present split wins ties.
    """
    slack = AS_GOOD * tallies[0].trials
    fewest_lost = min(each.foundering for each in tallies)
    afloat = [each for each in tallies if each.foundering <= fewest_lost + slack]
    safest = max(each.safe for each in afloat)
    good = [each for each in afloat if each.safe >= safest - slack]
    if repairing and tallies[0] in good and not tallies[0].foundering:
        return tallies[0]  # the water is already being dealt with
    if safest <= slack:
        least = min(each.burning for each in good)
        good = [each for each in good if each.burning <= least * (1 + AS_GOOD)]
    return min(
        good, key=lambda each: (round(each.tenths / each.trials), -(each.founders_in or inf))
    )


def _fate(tally: _ShipTally, ship: Ship, *, on_fire: bool) -> ShipForecast:
    count, has_sails = tally.trials, any(mast.has_sail for mast in ship.masts)
    return ShipForecast(
        hands=tally.hands,
        fire_out=Chance(tally.fire_out, count) if on_fire else None,
        sails_alight=Chance(tally.sails_alight, count) if on_fire and has_sails else None,
        burning=tally.burning / count,
        water=tally.tenths / count / 10,
        founders_in=tally.founders_in,
        foundering=Chance(tally.foundering, count),
    )

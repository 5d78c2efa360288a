"""The adviser's part on a voyage: it weighs every choice in gold, from what the party can see."""

from collections.abc import Iterator
from typing import TypeVar

from rules.encounter.voyage import days, fleet
from rules.game import Game
from rules.moves.voyage import accounts, port
from rules.moves.voyage.meeting import Respond
from rules.moves.voyage.move import Stop, VoyageMove, stop_of
from rules.moves.voyage.passage import PutBack, SailOn, SetSail
from rules.moves.voyage.spoils import ManPrize
from rules.ships import port as yard
from rules.voyage import market, sea
from rules.voyage.figures import FIGURES, Seaway
from rules.voyage.meetings import MEETINGS, Clash, Meeting, Upshot

M = TypeVar("M", bound=VoyageMove)

# What each thing is worth, in gold.
A_DAY, A_LOT, A_HAND, A_LEAK, A_WOUND, A_MOOD, A_RENOWN = 200, 170, 70, 70, 40, 60, 30
A_PRIZE, A_FIGHT, A_DEFEAT, A_STORM = 1700, 350, 1500, 250
WINS = {"easy": 0.88, "even": 0.55, "hard": 0.3}
A_GOOD_DAY = 350
SURPRISE = 0.1  # on the chance to win
A_DAY_IN = {Seaway.TRADE: 120, Seaway.PIRATE: 80, Seaway.WILD: 70}
LOW_STORES, WORTH_REPAIRING, RESERVE, WORTH_HAGGLING = 4, 40, 100, 0.65


def advised(game: Game, legal: list[VoyageMove]) -> list[VoyageMove]:
    """Those of the legal choices that are worth making, the best first."""
    match stop_of(game):
        case Stop.MEETING:
            return [*sorted(_of(legal, Respond), key=lambda each: -worth(game, each))]
        case Stop.SPOILS:
            return [each for each in _of(legal, ManPrize) if _can_spare(game, each)] or legal[-1:]
        case Stop.OPEN_SEA:
            return [*_of(legal, PutBack if _should_put_back(game) else SailOn)]
        case Stop.PORT:
            return list({each.key: each for each in _in_port(game, legal)}.values())


def _of(moves: list[VoyageMove], kind: type[M]) -> list[M]:
    return [each for each in moves if isinstance(each, kind)]


def _days_left(game: Game) -> int | None:
    voyage = fleet.voyage_of(game)
    return voyage.charter.last_day - voyage.day if voyage.charter.last_day else None


def _wealth(game: Game) -> int:
    """About what the party could raise in port, less what it owes."""
    voyage = fleet.voyage_of(game)
    cargo = sum(FIGURES.goods[good] * lots for good, lots in fleet.cargo(game).items())
    return accounts.gold(game) + int(0.8 * cargo) + sum(voyage.prizes.values()) - voyage.wages


def worth(game: Game, move: Respond) -> float:
    """What a choice at a meeting is worth on average."""
    meeting, response, chance = MEETINGS[move.meeting], move.response, move.chance(game)
    won = _upshot_worth(game, meeting, response.win)
    if chance is None or response.lose is None:
        return won
    return chance * won + (1 - chance) * _upshot_worth(game, meeting, response.lose)


def _upshot_worth(game: Game, meeting: Meeting, upshot: Upshot) -> float:
    if upshot.clash:
        return _clash_worth(game, meeting, upshot.clash)
    voyage, ship = fleet.voyage_of(game), fleet.flagship(game)
    delay = upshot.days - upshot.miles / fleet.miles_a_day(ship)
    left, needed = _days_left(game), fleet.days_for(game, sea.miles_to_go(voyage))
    too_late = left is not None and needed <= left < needed + delay
    a_days_stores = market.A_RATION * fleet.mouths(game)
    return (
        upshot.gold
        + A_LOT * max(-fleet.cargo(game).total(), min(upshot.lots, fleet.room(ship)))
        + upshot.stores * a_days_stores * (8 if fleet.days_of_stores(game) < needed else 1.5)
        + A_HAND * upshot.hands
        + market.A_PRISONER * upshot.prisoners
        + A_MOOD * upshot.mood
        + A_RENOWN * upshot.renown
        + min(yard.repairs(ship), 25 * upshot.mends)
        - A_LEAK * (upshot.leaks + upshot.tears / 4)
        - A_WOUND * upshot.wounds
        - A_DAY * delay
        - A_DEFEAT * too_late
    )


def _clash_worth(game: Game, meeting: Meeting, clash: Clash) -> float:
    """A scene is worth its spoils if it is won, and costs more the more there is to lose."""
    reward = _upshot_worth(game, meeting, meeting.reward or Upshot())
    fit, wealth = fitness(game), _wealth(game)
    if (stranger := meeting.stranger) is None:
        return reward - A_STORM / fit**3
    spoils = reward + (A_PRIZE + A_LOT * stranger.lots) * bool(stranger.lots)
    if clash is Clash.STRIKES:
        return spoils
    edge = {Clash.SURPRISE: SURPRISE, Clash.AMBUSH: -SURPRISE}.get(clash, 0)
    wins = min(0.97, WINS[stranger.difficulty] + edge) * fit
    aim, left = fleet.voyage_of(game).charter.gold, _days_left(game)
    at_stake = A_DEFEAT + wealth * 0.7
    if 0 < aim <= wealth:
        spoils = 0
    elif left is not None and wealth + A_GOOD_DAY * left < aim:  # caution would fall short anyway
        at_stake = A_DEFEAT
    return wins * spoils - (1 - wins) * at_stake - A_FIGHT


def fitness(game: Game) -> float:
    """How ready the flagship and its people are for a fight, from 0.2 to 1."""
    ship, people = fleet.flagship(game), fleet.people(game)
    manned = min(1, ship.crew.hands / max(1, ship.crew.complement))
    health = sum(max(0, e.hp) / max(1, e.max_hp) for e in people) / len(people) if people else 1
    sound = 1 - min(0.5, yard.repairs(ship) / 2000 + 0.05 * len(ship.hull.breaches))
    return max(0.2, (0.3 + 0.7 * manned) * (0.7 + 0.3 * health) * sound)


def _can_spare(game: Game, move: ManPrize) -> bool:
    crew = fleet.flagship(game).crew
    return crew.hands - move.capture(game).hands >= crew.capacity // 4


def _should_put_back(game: Game) -> bool:
    """Whether the port astern is nearer, and the party cannot wait for the one ahead."""
    voyage, left = fleet.voyage_of(game), _days_left(game)
    assert voyage.course is not None
    ahead, astern = (fleet.days_for(game, e) for e in (sea.miles_to_go(voyage), voyage.course.made))
    pressed = (left is not None and left < ahead) or fitness(game) < 0.5
    return astern < ahead and (pressed or fleet.days_of_stores(game) < ahead)


def _in_port(game: Game, legal: list[VoyageMove]) -> Iterator[VoyageMove]:
    """Raises money, sees to the ship and her people, loads for the best port, and sails."""
    voyage = fleet.voyage_of(game)
    yield from _of(legal, port.MeetTheAim)
    sales = [e for e in _of(legal, port.SellCargo) if e.lots == fleet.cargo(game)[e.good]]
    takings = [*_of(legal, port.SellPrize), *_of(legal, port.Ransom)]
    raised = accounts.gold(game) + sum(each.gain(game) for each in (*sales, *takings))
    passages = _passages(game, legal)
    left, days_out = _days_left(game), fleet.days_for(game, sea.way_to(voyage, passages[0].to)[0])
    closing = 0 < voyage.charter.gold <= raised - voyage.wages or (
        left is not None and left < days_out
    )
    bound_for = voyage.ports[passages[0].to]
    if not closing:
        sales = [
            each
            for each in sales
            if each.good not in voyage.here.makes
            and each.gain(game) >= market.proceeds(bound_for, each.good, each.lots)
        ]
    if sales or takings:
        yield from (e for e in _of(legal, port.Haggle) if e.chance(game) >= WORTH_HAGGLING)
    yield from (*takings, *sales)
    if not closing:
        yield from _upkeep(game, legal, days_out)
        spare, held = accounts.gold(game) - RESERVE, fleet.cargo(game)
        buys = [e for e in _of(legal, port.BuyCargo) if -e.gain(game) <= spare and not held[e.good]]
        best = max(buys, key=lambda each: _profit(game, each, passages[0].to), default=None)
        if best and _profit(game, best, passages[0].to) > A_LOT / 3:
            yield best
    yield from passages[:2]


def _upkeep(game: Game, legal: list[VoyageMove], days_out: int) -> Iterator[VoyageMove]:
    voyage = fleet.voyage_of(game)
    if (short := days_out + LOW_STORES - fleet.days_of_stores(game)) > 0:
        stores = _of(legal, port.BuyStores)
        yield from [each for each in stores if each.days >= max(10, short)][:1] or stores[-1:]
    if voyage.unpaid_days + days_out >= days.PAY_DAY or voyage.mood < -1:
        yield from _of(legal, port.PayHands)[-1 if voyage.mood < 0 else 0 :][:1]
    for recruit in _of(legal, port.Recruit):
        if recruit.hands == recruit.ship.crew.complement - recruit.ship.crew.hands:
            yield recruit
    for repair in _of(legal, port.RepairShip):
        if -repair.gain(game) >= WORTH_REPAIRING or repair.ship.hull.breaches:
            yield repair


def _profit(game: Game, buy: port.BuyCargo, to: int) -> int:
    """What those lots would gain there, on top of the same good already aboard."""
    there, held = fleet.voyage_of(game).ports[to], fleet.cargo(game)[buy.good]
    with_them = market.proceeds(there, buy.good, held + buy.lots)
    return with_them - market.proceeds(there, buy.good, held) + buy.gain(game)


def _passages(game: Game, legal: list[VoyageMove]) -> list[SetSail]:
    """The neighbouring ports, by what a day on the way to each would earn."""
    voyage, left = fleet.voyage_of(game), _days_left(game)
    lanes, buys = sea.lanes_from(voyage.lanes, voyage.port), _of(legal, port.BuyCargo)

    def promise(move: SetSail) -> tuple[bool, float]:
        there, lane = voyage.ports[move.to], lanes[move.to]
        days_out = fleet.days_for(game, lane.miles)
        if left is not None and days_out > left:
            return False, -days_out
        held = fleet.cargo(game).items()
        gain = sum(
            market.proceeds(there, g, n) - market.proceeds(voyage.here, g, n) for g, n in held
        )
        gain = max(0, gain) + max([0, *(_profit(game, each, move.to) for each in buys)])
        stale = voyage.day - there.left_on < 2 * days_out and there.left_on > 0
        return True, gain / days_out + A_DAY_IN[lane.seaway] - A_DAY / 4 * stale

    return sorted((e for e in _of(legal, SetSail) if e.to in lanes), key=promise, reverse=True)

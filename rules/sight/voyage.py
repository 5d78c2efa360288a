"""A voyage as the channel may know it. What will be met next is no part of it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.ai import navigator
from rules.commands.samples.sample import ENCOUNTERS
from rules.commands.voyage.choosing import BACK_TO_THE_VOYAGE as BACK_TO_THE_VOYAGE
from rules.commands.voyage.choosing import key_of
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.voyage import accounts
from rules.moves.voyage.legal import offered
from rules.moves.voyage.meeting import stakes
from rules.moves.voyage.move import Stall as Stall
from rules.moves.voyage.move import Stop as Stop
from rules.moves.voyage.move import VoyageMove, stop_of
from rules.refusal import listed
from rules.ships import port
from rules.ships.ship import Ship
from rules.sight.sea_chart import ChartedRoute, SeaPlan
from rules.voyage import market, sea
from rules.voyage.figures import FIGURES
from rules.voyage.logbook import Account as Account
from rules.voyage.logbook import Logbook as Logbook
from rules.voyage.meetings import MEETINGS
from rules.voyage.voyage import Charter, Voyage
from rules.voyage.voyage import Finish as Finish

MOST_ADVISED, FIT = 4, 0.85


class SeenChoice(Struct, frozen=True):
    key: str
    name: str
    label: str  # with its price
    hint: str
    chance: float | None
    stall: Stall
    possible: bool


class SeenCompany(Struct, frozen=True, kw_only=True):
    """The party's ship, and all that it has."""

    ship: str
    gold: int
    stores: int  # days
    hands: int
    complement: int
    mood: str
    wages: int
    renown: int
    cargo: tuple[tuple[str, int], ...]
    hold: int
    prisoners: int
    prizes: tuple[tuple[str, int], ...]
    repairs: int  # their price
    leaks: int
    hurt: tuple[tuple[str, int, int], ...]


class SeenMarket(Struct, frozen=True):
    """What one lot of each good costs or fetches."""

    sells: tuple[tuple[str, int], ...]
    wants: tuple[tuple[str, int], ...]
    bargain: int


class SeenVoyage(Struct, frozen=True, kw_only=True):
    day: int
    taps: int
    charter: Charter
    log: Logbook
    renown: int
    other_samples: tuple[str, ...]  # if it is one
    chart: SeaPlan | None
    finish: Finish | None
    # The rest are of one that is under way.
    stop: Stop | None = None
    place: str = ""  # the port, the meeting or the beaten ship
    about: str = ""
    looks: str = ""  # how hard a stranger would be to beat
    unfit: bool = False  # the party is too hurt for that to hold
    stakes: str = ""  # what winning its scene would bring
    bound: tuple[str, int] | None = None  # the port, and the miles to it
    company: SeenCompany | None = None
    market: SeenMarket | None = None
    advised: tuple[str, ...] = ()  # keys, the best first
    choices: tuple[SeenChoice, ...] = ()


def see_voyage(game: Game, *, chart: bool = False) -> SeenVoyage | None:
    """The voyage, if it waits for the party or is over."""
    if (voyage := game.voyage) is None or not (voyage.finish or fleet.is_under_way(game)):
        return None
    seen = see_record(voyage, chart=chart)
    if voyage.finish:
        return seen
    moves, stop = offered(game), stop_of(game)
    legal = {each.key: each for each in moves if each.is_legal(game)}
    best = navigator.advised(game, list(legal.values()))[:MOST_ADVISED]
    place, about, looks = _place(game, stop)
    return replace(
        seen,
        stop=stop,
        place=place,
        about=about,
        looks=looks,
        unfit=navigator.fitness(game) < FIT,
        stakes=stakes(MEETINGS[voyage.sighting.meeting]) if voyage.sighting else "",
        bound=voyage.course
        and (voyage.ports[voyage.course.ports[-1]].name, sea.miles_to_go(voyage)),
        company=_company(game),
        market=_market(voyage) if stop is Stop.PORT else None,
        advised=tuple(key_of(game, each) for each in best),
        choices=tuple(_choice(game, each, possible=each.key in legal) for each in moves),
    )


def see_record(voyage: Voyage, *, chart: bool) -> SeenVoyage:
    """What is on record, whatever the party is doing."""
    return SeenVoyage(
        day=voyage.day,
        taps=voyage.taps,
        charter=voyage.charter,
        log=voyage.log,
        renown=voyage.renown,
        other_samples=tuple(ENCOUNTERS) if voyage.sample else (),
        chart=_chart(voyage) if chart else None,
        finish=voyage.finish,
    )


def _place(game: Game, stop: Stop) -> tuple[str, str, str]:
    voyage = fleet.voyage_of(game)
    if stop is Stop.SPOILS:
        ship = game.combatants[voyage.spoils[0]]
        assert isinstance(ship, Ship)
        held = [f"{ship.purse:,} gp"] if ship.purse else []
        held += [f"{lots} {good}" for good, lots in ship.lots.items()]
        return ship.name, f"She carries {listed(held)}." if held and not ship.is_secret else "", ""
    if stop is Stop.MEETING and voyage.sighting:
        meeting = MEETINGS[voyage.sighting.meeting]
        known = meeting.stranger if meeting.stranger and meeting.stranger.foe else None
        return voyage.sighting.meeting, meeting.tells, known.difficulty if known else ""
    if stop is Stop.PORT:
        ours = FIGURES.ports.get(voyage.here.name)
        return voyage.here.name, ours.about if ours else "", ""
    return "", "", ""


def _choice(game: Game, move: VoyageMove, *, possible: bool) -> SeenChoice:
    return SeenChoice(
        key_of(game, move),
        move.named(game),
        move.called(game),
        move.hint(game),
        move.chance(game),
        move.stall,
        possible,
    )


def _company(game: Game) -> SeenCompany:
    voyage, ship = fleet.voyage_of(game), fleet.flagship(game)
    counted = (each for each in fleet.people(game) if each.has_figures)
    return SeenCompany(
        ship=ship.name,
        gold=accounts.gold(game),
        stores=fleet.days_of_stores(game),
        hands=ship.crew.hands,
        complement=ship.crew.complement,
        mood=accounts.MOODS[voyage.mood] if voyage.mood else "",
        wages=voyage.wages,
        renown=voyage.renown,
        cargo=tuple(fleet.cargo(game).items()),
        hold=sum(map(fleet.hold, fleet.ships(game))),
        prisoners=fleet.prisoners(game),
        prizes=tuple((each.name, voyage.prizes[each.id]) for each in fleet.prizes(game)),
        repairs=port.repairs(ship),
        leaks=len(ship.hull.breaches),
        hurt=tuple((e.name, e.hp, e.max_hp) for e in counted if e.hp < e.max_hp),
    )


def _market(voyage: Voyage) -> SeenMarket:
    here, bargain = voyage.here, voyage.bargain
    return SeenMarket(
        tuple((good, market.cost(here, good, 1, bargain)) for good in here.makes),
        tuple((good, market.proceeds(here, good, 1, bargain)) for good in here.wants),
        bargain,
    )


def _chart(voyage: Voyage) -> SeaPlan:
    return SeaPlan(
        day=voyage.day,
        ports=tuple((each.name, each.spot) for each in voyage.ports),
        routes=tuple(ChartedRoute(each.ends, each.miles, each.seaway) for each in voyage.lanes),
        track=(*voyage.track, sea.position(voyage)),
        battles=tuple(voyage.battles),
        port=voyage.port,
        bound_for=voyage.course.ports[-1] if voyage.course else None,
    )

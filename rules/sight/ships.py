"""A ship, as an audience may know it. Holes, flames and torn sails are plain to anyone."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import asdict

from rules.characters.character import Character
from rules.core.combatant import PARTY
from rules.dice import Modifier
from rules.encounter.ships import boarding
from rules.encounter.tagging import tags_of
from rules.encounter.turns import order
from rules.game import Game
from rules.moves.campaign.purse import gold_of
from rules.ships import conditions, fire, handling, water
from rules.ships.crew import Job
from rules.ships.hulls import Mast, PoolHull, SectionHull
from rules.ships.parts import part_called, timber
from rules.ships.ship import Orders, Ship
from rules.sight import seen
from rules.sight.audience import Audience
from rules.sight.decks import has_a_token, sail_of


class Flooding(Struct, frozen=True, kw_only=True):
    """A section hull's water, and where it is heading."""

    called: ClassVar = SectionHull.called
    ac_is_for_turrets: ClassVar = True  # anything else meets the AC of a plank

    water: str
    fraction: float
    buckets: int
    inflow: int
    bailing: int
    crippled_in: int | None
    founders_in: int | None
    dry_in: int | None
    hands: int

    @property
    def wet(self) -> bool:
        return bool(self.inflow or self.fraction)


class Pool(Struct, frozen=True, kw_only=True):
    """A pool hull's hit points."""

    called: ClassVar = PoolHull.called
    ac_is_for_turrets: ClassVar = False
    wet: ClassVar = False

    hp: tuple[int, int]
    masts: tuple[int, int] | None
    mast_ac: int
    dr: int


class SeenJob(Struct, frozen=True):
    task: str
    part: str
    by: str  # a character's name
    hands: int
    rounds_left: int


class ShipFigures(Struct, frozen=True, kw_only=True):
    material: str
    level: int
    ac: int
    speed: int
    draught: int | None  # only where there is something to strike
    agility: tuple[Modifier, ...]
    hands: int
    grade: str
    attack: int
    stations: dict[str, int]
    fatigued: bool
    jobs: tuple[SeenJob, ...]
    damaged: tuple[tuple[str, int, int], ...]
    slots: int
    berths: tuple[int, int]
    prisoners: int = 0
    overhauling: bool = False
    cargo: str = ""  # these two only for the GM, until it is the party's
    purse: int | None = None


class SeenSail(Struct, frozen=True):
    name: str
    tears: int
    lost: str  # shredded, or mast broken
    carried: str  # set, reefed, furled


class Passenger(Struct, frozen=True):
    name: str
    token: str | None
    square: str
    role: str
    state: str


class ShipGlance(seen.Seen, frozen=True, kw_only=True):
    """What a line in the order tells of a ship, and where its water is heading."""

    hull: Flooding | Pool | None  # these two only of one whose figures are known
    sinks_in: int | None
    breaches: tuple[tuple[str, str], ...]
    burning: int
    sails_lost: int
    boarded_by: tuple[tuple[str, int], ...]  # whose party, and how many
    overrun: bool
    cords: tuple[tuple[str, int], ...]
    conditions: tuple[seen.SeenCondition, ...]


class SeenShip(ShipGlance, frozen=True, kw_only=True):
    ship_class: str
    initiative: int | None
    pattern: str
    short_handed: bool  # so that it fires half of its weapons
    holes: tuple[str, ...]
    blazes: tuple[tuple[tuple[str, ...], str], ...]  # its sections, and its dice
    sails: tuple[SeenSail, ...]
    weapons: tuple[seen.SeenWeapon, ...]
    aboard: tuple[Passenger, ...]
    figures: ShipFigures | None


def glance_at_ship(game: Game, ship: Ship, audience: Audience) -> ShipGlance:
    known, boarders = audience.knows(ship), boarding.parties_on(game, ship)
    return ShipGlance(
        **seen.basics(ship, audience),
        hull=_hull(ship) if known else None,
        sinks_in=ship.sinks_in if known else None,
        breaches=tuple(ship.hull.breaches.items()),
        burning=len(ship.hull.burning),
        sails_lost=ship.sails_lost,
        boarded_by=tuple((e.name, e.crew.away) for e in boarders if audience.sees(e)),
        overrun=ship.crew.overrun,
        cords=seen.cords_on(game, ship, audience),
        conditions=tuple(
            seen.condition(each, known=known, timed=not conditions.effect_of(each.name).quiet)
            for each in ship.conditions
        ),
    )


def see_ship(game: Game, ship: Ship, audience: Audience) -> SeenShip:
    known, helm, entry = audience.knows(ship), ship.helm, order.entry_of(game, ship.id)
    habits: list[str] = ["change" if helm.change_once else helm.pattern]
    if ship.automatic:
        habits.append("plays itself")
    if helm.orders is not Orders.FIGHT and known:
        habits.append(f"orders: {helm.orders}")
    tags, fighting = tags_of(game), bool(entry and known and ship.guns)
    return SeenShip(
        **asdict(glance_at_ship(game, ship, audience)),
        ship_class=ship.ship_class,
        initiative=entry.initiative if entry else None,
        pattern=", ".join(habits),
        short_handed=fighting and ship.crew.sailing < handling.fewest_to_sail(ship),
        holes=tuple(sorted(ship.hull.holes)),
        blazes=tuple((tuple(sorted(e)), str(fire.blaze_dice(e))) for e in fire.blazes(ship)),
        sails=tuple(SeenSail(e.sail, e.tears, _lost(e), sail_of(ship, e)) for e in ship.masts),
        weapons=seen.weapons(ship.weapons, known=known),
        aboard=tuple(
            Passenger(
                c.name,
                tags[c.id] if has_a_token(c, audience) else None,
                c.square,
                _role(c, ship),
                c.state,
            )
            for c in game.aboard(ship)
            if audience.sees(c)
        ),
        figures=_figures(game, ship, audience) if known else None,
    )


def _figures(game: Game, ship: Ship, audience: Audience) -> ShipFigures:
    crew = ship.crew
    looked_into = audience is Audience.GM or ship.side == PARTY or ship.owner is not None
    return ShipFigures(
        material=ship.material,
        level=ship.level,
        ac=ship.level_ac,
        speed=handling.speed(ship),
        draught=handling.draught(ship) if game.waters else None,
        agility=tuple(handling.agility_parts(ship)),
        hands=crew.hands,
        grade=crew.grade,
        attack=crew.attack,
        stations=crew.stations,
        fatigued=ship.helm.fatigued,
        jobs=tuple(
            _job(game, job, audience) for job in crew.jobs if audience.sees(game.get(job.worker))
        ),
        damaged=_damaged(ship),
        slots=ship.slots,
        berths=(4 * ship.size, 6 * ship.size),
        prisoners=crew.prisoners,
        overhauling=bool(crew.overhaul),
        cargo=ship.in_its_hold if looked_into else "",
        purse=gold_of(game, ship) if looked_into else None,
    )


def _hull(ship: Ship) -> Flooding | Pool:
    hull = ship.hull
    return _pool(ship, hull) if isinstance(hull, PoolHull) else _flooding(ship, hull)


def _flooding(ship: Ship, hull: SectionHull) -> Flooding:
    inflow, bailing = hull.inflow, water.bailed(ship)
    flow = inflow - bailing
    return Flooding(
        water=water.buckets(hull.tenths),
        fraction=hull.tenths / (hull.buckets * 10),
        buckets=hull.buckets,
        inflow=inflow,
        bailing=bailing,
        crippled_in=water.rounds_until(ship, hull.buckets * 5),
        founders_in=water.rounds_until(ship, hull.buckets * 10),
        dry_in=-(hull.tenths // flow) if flow < 0 and hull.tenths else None,
        hands=ship.crew.hands,
    )


def _pool(ship: Ship, hull: PoolHull) -> Pool:
    masts = (hull.mast_hp, hull.max_mast_hp) if ship.masts else None
    return Pool(hp=(hull.hp, hull.max_hp), masts=masts, mast_ac=ship.level_ac + 1, dr=hull.dr)


def _damaged(ship: Ship) -> tuple[tuple[str, int, int], ...]:
    """Timbers that are hurt but still whole, the worst first."""
    hull = ship.hull
    whole = (name for name in hull.damaged if name not in hull.holes and name not in hull.breaches)
    timbers = ((name, timber(ship, part_called(ship, name))) for name in whole)
    hurt = ((name, each.hp, each.max_hp) for name, each in timbers if each.hp)
    return tuple(sorted(hurt, key=lambda part: part[1] / part[2]))


def _job(game: Game, job: Job, audience: Audience) -> SeenJob:
    worker = seen.name_of(game, job.worker, audience)
    return SeenJob(job.task, job.part, worker, job.hands, job.rounds_left)


def _role(character: Character, ship: Ship) -> str:
    return character.role or "" if character.serves == ship.id else ""


def _lost(mast: Mast) -> str:
    return "mast broken" if mast.broken else "shredded" if mast.shredded else ""

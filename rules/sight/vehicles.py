"""A vehicle, as an audience may know it."""

from msgspec import Struct

from rules.characters.rule_sets import RULE_SETS
from rules.dice import Modifier
from rules.encounter.scenes.current import scene_of
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps, riding, travel
from rules.game import Game
from rules.moves.legal import legal
from rules.moves.vehicles.driving import Drive, is_secret
from rules.sight import seen
from rules.sight.audience import Audience
from rules.sight.chase import IN_SIGHT
from rules.vehicles import driving
from rules.vehicles.driving import Action
from rules.vehicles.figures import Propulsion as Propulsion
from rules.vehicles.road import Chase, Hazard
from rules.vehicles.vehicle import Vehicle

MOST_AHEAD = 2


class SeenFitting(Struct, frozen=True):
    name: str
    state: str
    hp: tuple[int, int] | None


class SeenHazard(Struct, frozen=True):
    feature: str
    feet: int  # ahead
    safe: int


class VehicleFigures(Struct, frozen=True, kw_only=True):
    hp: tuple[int, int]
    hardness: int
    ac: int
    touch_ac: int | None  # none where the rules have one AC
    save: int
    cmb: tuple[str, int]  # with what the rules call it
    cmd: int | None
    without_driver: bool  # the driver is masked, so their skill is left out of these
    ramming: int
    speeds: tuple[int, int] | None  # unknown behind a masked team
    driving_dc: int | None  # none with magic propulsion
    difficulties: tuple[Modifier, ...]
    crew: tuple[int, int]
    sinks_in: int | None


class SeenVehicle(seen.Seen, frozen=True, kw_only=True):
    kind: str
    size: str
    speed: int
    distance: int
    position: int  # where it is reckoned to be, in the middle of a round
    ahead: tuple[SeenHazard, ...]
    risks: tuple[tuple[str, float], ...]  # of a mishap, for each way to drive on this turn
    acting: bool  # someone aboard has the turn
    to_safety: int | None  # if it is the quarry
    rival: tuple[str, int] | None  # the nearest, and how far ahead of this one it is
    driver: str
    new_driver: bool
    out_of_control: str
    aboard: tuple[tuple[str, str], ...]  # each name, and its state
    team: tuple[tuple[str, str], ...] | None  # none unless it is pulled
    fittings: tuple[SeenFitting, ...]
    fitted_ram: bool
    weapons: tuple[seen.SeenWeapon, ...]
    figures: VehicleFigures | None


def see_vehicle(game: Game, vehicle: Vehicle, audience: Audience) -> SeenVehicle:
    known, driver = audience.knows(vehicle), seen.name_of(game, vehicle.driver, audience)
    team = tuple((c.name, c.state) for c in riding.team_of(game, vehicle) if audience.sees(c))
    start, position, running = vehicle.distance, gaps.position(game, vehicle), game.road.running
    fleeing = scene_of(game).quarry is vehicle
    rival = _rival(game, vehicle, running) if running and not vehicle.hidden else None
    return SeenVehicle(
        **seen.basics(vehicle, audience),
        kind=vehicle.kind,
        size=vehicle.size,
        speed=vehicle.speed,
        distance=vehicle.distance,
        position=position,
        ahead=tuple(
            SeenHazard(each.feature, each.at - start, each.peril.safe)
            for each in hazards_ahead(game, vehicle)[:MOST_AHEAD]
        ),
        risks=_risks(game, vehicle),
        acting=any(order.has_the_turn(game, each) for each in game.aboard(vehicle)),
        to_safety=max(0, running.safety - start) if running and fleeing else None,
        rival=(rival.name, gaps.position(game, rival) - position) if rival else None,
        driver=driver,
        new_driver=bool(driver) and vehicle.new_driver,
        out_of_control=driving.out_of_control(vehicle) or "",
        aboard=tuple((c.name, c.state) for c in game.aboard(vehicle) if audience.sees(c)),
        team=team if vehicle.drive is Propulsion.PULLED else None,
        fittings=tuple(
            SeenFitting(each.name, each.state, (each.hp, each.max_hp) if known else None)
            for each in filter(None, (vehicle.propulsion, vehicle.device))
        ),
        fitted_ram=vehicle.fitted_ram,
        weapons=seen.weapons(vehicle.weapons, known=known),
        figures=_figures(game, vehicle, audience) if known else None,
    )


def _rival(game: Game, vehicle: Vehicle, chase: Chase) -> Vehicle | None:
    """The nearest vehicle of another side. The quarry, or one that rolls on, needs no driver."""

    def side(each: Vehicle) -> str:
        return chase.fleeing if each.id == chase.quarry else gaps.side_driving(game, each)

    racing = {chase.quarry, *(each.id for each in gaps.driven_vehicles(game))}
    shown = (
        each for each in game.vehicles if (each.id in racing or each.speed) and not each.hidden
    )
    others = (each for each in shown if side(each) != side(vehicle))
    return min(others, key=lambda each: gaps.gap(game, vehicle, each), default=None)


def hazards_ahead(game: Game, vehicle: Vehicle) -> list[Hazard]:
    """The hazards that its driver can see, the nearest first."""
    return travel.hazards_met(game, vehicle, vehicle.distance, vehicle.distance + IN_SIGHT)


def _risks(game: Game, vehicle: Vehicle) -> tuple[tuple[str, float], ...]:
    driver = riding.able_driver(game, vehicle)
    if not (driver and order.has_the_turn(game, vehicle)) or is_secret(game, vehicle, driver):
        return ()
    moves = {each.action: each for each in legal(game, vehicle, Drive) if not each.feet}
    risks = {action: each.risk(game) for action, each in moves.items()}
    if risks.get(Action.TURN, 0) >= risks.get(Action.KEEP_GOING, 0):  # no bend is near
        risks.pop(Action.TURN, None)
    return tuple((moves[a].label, risk) for a, risk in risks.items()) if any(risks.values()) else ()


def _figures(game: Game, vehicle: Vehicle, audience: Audience) -> VehicleFigures:
    handling, driver = riding.handling(game, vehicle), game.get(vehicle.driver)
    shown = handling if audience.knows(driver) else driving.Handling()
    team_known = all(map(audience.knows, riding.team_of(game, vehicle)))
    difficulties = tuple(driving.difficulties(vehicle))
    rules = RULE_SETS[game.settings.rules]
    d20 = rules.defense.has_touch_ac
    return VehicleFigures(
        hp=(vehicle.hp, vehicle.max_hp),
        hardness=vehicle.hardness,
        ac=driving.ac(vehicle, shown),
        touch_ac=driving.ac(vehicle, shown, touch=True) if d20 else None,
        save=driving.save(vehicle, shown),
        cmb=(rules.wrestling.might_called, driving.cmb(vehicle, shown)),
        cmd=driving.cmd(vehicle, shown) if d20 else None,
        without_driver=audience.sees(driver) and not audience.knows(driver),
        ramming=vehicle.ramming,
        speeds=driving.speeds(vehicle, handling) if team_known else None,
        driving_dc=None if vehicle.magic else riding.driving_dc(game, difficulties),
        difficulties=difficulties,
        crew=(vehicle.crew, vehicle.crew_needed),
        sinks_in=vehicle.sinks_in or None,
    )

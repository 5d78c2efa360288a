"""A vehicle's card, and its line in a chase."""

from collections.abc import Sequence

from bot.views.arithmetic import modifier_list
from bot.views.cards import allegiance, blank_card, few, hit_points, hp_gauge, labelled, weapon_list
from bot.views.message import Panel, Worth, dotted, plain
from rules.refusal import counted
from rules.sight.vehicles import SeenFitting, SeenVehicle, VehicleFigures


def vehicle_card(vehicle: SeenVehicle) -> Panel:
    card, figures = (
        blank_card(vehicle, f"{vehicle.kind}, {vehicle.size.capitalize()}"),
        vehicle.figures,
    )
    if figures:
        sinking = figures.sinks_in and f"sinks in {counted(figures.sinks_in, 'round')}"
        card.add(dotted(hp_gauge(figures.hp), f"Hardness {figures.hardness}", sinking), Worth.VITAL)
    limits = (
        figures
        and not vehicle.out_of_control
        and figures.speeds
        and f"top {figures.speeds[0]} ft, acceleration {figures.speeds[1]} ft"
    )
    card.add(
        dotted(_speed(vehicle), limits, vehicle.distance and f"{vehicle.distance:,} ft run"),
        Worth.VITAL,
    )
    for line in (_safety(vehicle), *_road(vehicle)):
        card.add(line)
    waiting = " (it does not move on their first turn)" if vehicle.new_driver else ""
    card.add(f"**Driver:** {plain(vehicle.driver) or 'none'}{waiting}")
    if vehicle.out_of_control:
        card.add(f"It cannot be driven: {plain(vehicle.out_of_control)}.")
    if figures:
        _add_figures(card, figures, drivable=not vehicle.out_of_control, at_rest=not vehicle.speed)
    card.add(
        labelled("Parts", [*map(_fitting, vehicle.fittings), *["ram"] * vehicle.fitted_ram], " · ")
    )
    if vehicle.team is not None:
        card.add(labelled("Team", _names(vehicle.team) or ["none"]))
    card.add(labelled("Aboard", _names(vehicle.aboard)))
    card.add(labelled("Weapons", weapon_list(vehicle.weapons), " · "))
    card.add(allegiance(vehicle), Worth.DETAIL)
    return card


def vehicle_line(vehicle: SeenVehicle) -> str:
    """A vehicle's line on its own turn, with all that its driver must weigh."""
    return "\n".join([dotted(_gap(vehicle), _condition(vehicle)), *_road(vehicle)])


def chase_lines(vehicles: Sequence[SeenVehicle]) -> list[str]:
    """A chase's order: the leader, then each other with its gap. One that is parked has none."""
    ranked = sorted(vehicles, key=lambda each: (_is_parked(each), -each.position))
    running = [each for each in ranked if not _is_parked(each)]
    places = {each.name: _place(each, running[0]) for each in running}
    lines = [
        dotted(f"**{plain(each.name)}**", each.secrecy, places.get(each.name), _condition(each))
        for each in ranked
    ]
    shown = [each for each in running if each.acting] or running
    return [*lines, *(_road(shown[0], f"Ahead of {plain(shown[0].name)}") if shown else ())]


def _is_parked(vehicle: SeenVehicle) -> bool:
    return not (vehicle.speed or vehicle.distance or vehicle.driver)


def _condition(vehicle: SeenVehicle) -> str:
    return dotted(
        _safety(vehicle),
        vehicle.state,
        vehicle.figures and hit_points(vehicle.figures.hp),
        _speed(vehicle),
        f"driven by {plain(vehicle.driver)}" if vehicle.driver else "no driver",
    )


def _road(vehicle: SeenVehicle, heading: str = "Ahead") -> list[str]:
    ahead = [f"{e.feature} in {e.feet} ft (safe at {e.safe} ft)" for e in vehicle.ahead]
    risks = [f"{label} {risk:.0%}" for label, risk in vehicle.risks]
    lines = labelled(heading, ahead, " · "), labelled("Risk of a mishap", risks, " · ")
    return [each for each in lines if each]


def _safety(vehicle: SeenVehicle) -> str:
    return "" if vehicle.to_safety is None else f"{vehicle.to_safety:,} ft from safety"


def _gap(vehicle: SeenVehicle) -> str:
    if vehicle.rival is None:
        return ""
    name, feet = plain(vehicle.rival[0]), vehicle.rival[1]
    way = "behind" if feet > 0 else "ahead of"
    return f"{abs(feet):,} ft {way} {name}" if feet else f"level with {name}"


def _place(vehicle: SeenVehicle, leader: SeenVehicle) -> str:
    if gap := leader.position - vehicle.position:
        return f"{gap:,} ft behind"
    if vehicle.to_safety is not None and vehicle is leader:
        return "leads"
    if vehicle is not leader:
        return "neck and neck" if vehicle.position else ""
    return f"{vehicle.distance:,} ft run" if vehicle.distance else ""


def _add_figures(card: Panel, figures: VehicleFigures, *, drivable: bool, at_rest: bool) -> None:
    if drivable and figures.driving_dc is None:
        card.add("Driving needs no roll")
    elif drivable:
        parts = f" ({modifier_list(figures.difficulties)})" if figures.difficulties else ""
        card.add(f"Driving DC {figures.driving_dc}{parts}")
    touch = "" if figures.touch_ac is None else f" (touch {figures.touch_ac})"
    might, bonus = figures.cmb
    card.add(
        dotted(
            f"AC {figures.ac}{' at rest' * at_rest}{touch}",
            f"Saves {figures.save:+}",
            f"{might[0].upper()}{might[1:]} {bonus:+}",
            figures.cmd is not None and f"CMD {figures.cmd}",
            f"Ramming {figures.ramming}d8",
            figures.without_driver and "before its driver's skill",
        )
    )
    crew, needed = figures.crew
    card.add(f"Crew {crew} of {needed}" if needed else "")


def _speed(vehicle: SeenVehicle) -> str:
    return f"Speed {abs(vehicle.speed)} ft" + (" in reverse" if vehicle.speed < 0 else "")


def _fitting(fitting: SeenFitting) -> str:
    hp = f"{fitting.hp[0]}/{fitting.hp[1]}" if fitting.hp else ""
    return " ".join(filter(None, (plain(fitting.name), hp, fitting.state and f"({fitting.state})")))


def _names(people: tuple[tuple[str, str], ...]) -> list[str]:
    return few(plain(name) + (f" ({state})" if state else "") for name, state in people)

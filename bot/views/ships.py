"""A ship's card, and its line in the order."""

from bot.views.arithmetic import modifier_list
from bot.views.cards import (
    allegiance,
    blank_card,
    condition_text,
    cord_line,
    few,
    gauge,
    hit_points,
    hp_gauge,
    labelled,
    weapon_list,
)
from bot.views.message import Panel, Worth, dotted, plain
from bot.views.terms import explain
from rules.core.combatant import Status
from rules.refusal import counted, listed
from rules.sight.deck import DeckPlan
from rules.sight.ships import (
    Flooding,
    Passenger,
    Pool,
    SeenJob,
    SeenSail,
    SeenShip,
    ShipFigures,
    ShipGlance,
)

LONG_WAIT = 100  # rounds, past which minutes are easier to read


def ship_card(ship: SeenShip, deck: DeckPlan | None) -> Panel:
    card = blank_card(ship, ship.ship_class, alarming=bool(ship.breaches or ship.blazes))
    card.picture, figures = deck, ship.figures
    if ship.state is Status.SUNK:
        card.add(dotted(figures and f"Speed 0 ft · Crew {figures.hands}", allegiance(ship)))
        return card
    for line in outlook(ship):
        card.add(line, Worth.VITAL)
    card.add(labelled("Breaches", few(f"{where} ({how})" for where, how in ship.breaches)))
    card.add(dotted(_short_handed(ship), _boarders(ship)))
    card.add(fire_line(ship))
    card.add(labelled("Holes", few(ship.holes)))
    card.add(labelled("Unsound", few(deck.unsound if deck else ())), Worth.DETAIL)
    if figures:
        hurt = (f"{part} {hp}/{whole}" for part, hp, whole in figures.damaged)
        card.add(labelled("Damaged", few(hurt, 6)), Worth.DETAIL)
    card.add(labelled("Sails", (_sail(sail) for sail in ship.sails)))
    card.add(labelled("Conditions", few(map(condition_text, ship.conditions))))
    card.add(cord_line(ship.cords))
    explain(card, Cords=ship.cords)
    initiative = ship.initiative is not None and f"Initiative {ship.initiative} ({ship.pattern})"
    if figures and ship.hull:
        _add_figures(card, figures, ship.hull, initiative)
    else:
        card.add(dotted(initiative))
    card.add(labelled("Weapons", weapon_list(ship.weapons), " · "), Worth.DETAIL)
    card.add(labelled("Aboard", few(map(_passenger, ship.aboard), 30)))
    card.add(allegiance(ship), Worth.DETAIL)
    return card


def outlook(ship: ShipGlance) -> list[str]:
    """The gauge, and where the water is heading."""
    if (hull := ship.hull) is None or ship.state is Status.SUNK:
        return []
    sinking = ship.sinks_in is not None and f"sinks in {span(ship.sinks_in)}"
    if not isinstance(hull, Flooding):
        masts = hull.masts and f"Masts {hull.masts[0]}/{hull.masts[1]}, AC {hull.mast_ac}"
        return [dotted(hp_gauge(hull.hp), sinking), dotted(f"DR {hull.dr}", masts)]
    level = f"**Water {hull.water}/{hull.buckets}** {gauge(hull.fraction)}"
    if sinking or not (hull.inflow or (hull.bailing and hull.fraction)):
        return [dotted(level, sinking)]
    flow = hull.inflow - hull.bailing
    rate = f"{flow:+} a minute" if flow > 0 or (flow and hull.fraction) else "Holding"
    short = f", but the crew is only {hull.hands}" if hull.inflow > hull.hands else ""
    heading = dotted(
        f"{rate} ({hull.inflow} in, {hull.bailing} bailing)",
        hull.crippled_in and f"crippled in {span(hull.crippled_in)}",
        hull.founders_in and f"founders in {span(hull.founders_in)}",
        hull.dry_in and f"dry in {span(hull.dry_in)}",
    )
    if short:
        short += ": plug the breaches to slow it"
    remedy = [f"{counted(hull.inflow, 'bailer')} would hold it{short}"] if flow > 0 else []
    return [level, heading, *remedy]


def fire_line(ship: SeenShip) -> str:
    blazes = (f"{' '.join(few(sections, 12))}, {dice}" for sections, dice in ship.blazes)
    return labelled("Fire", few(blazes, 8), " · ")


def ship_line(ship: ShipGlance) -> str:
    if ship.state is Status.SUNK:
        return ship.state
    return dotted(
        ship.state,
        ship.hull and _level(ship.hull, sinking=bool(ship.sinks_in)),
        ship.sinks_in and f"sinks in {span(ship.sinks_in)}",
        bool(ship.breaches and ship.state is not Status.FOUNDERING)
        and counted(len(ship.breaches), "breach", "breaches"),
        _boarders(ship),
        ship.burning and f"🔥 {ship.burning} burning",
        ship.sails_lost and f"{counted(ship.sails_lost, 'sail')} lost",
        ship.cords and "bound by cords",
        ", ".join(few(map(condition_text, ship.conditions), 4)),
    )


def _level(hull: Flooding | Pool, *, sinking: bool) -> str:
    if not isinstance(hull, Flooding):
        return hit_points(hull.hp)
    flow = hull.inflow - hull.bailing
    moving = not sinking and (flow > 0 or (flow and hull.fraction))
    return f"Water {hull.water}/{hull.buckets}" + (f" ({flow:+} a minute)" if moving else "")


def span(rounds: int) -> str:
    minutes = f" ({rounds / 10:g} min)" if rounds >= LONG_WAIT else ""
    return counted(rounds, "round") + minutes


def _short_handed(ship: SeenShip) -> str:
    fighting = ship.state in (Status.SOUND, Status.CRIPPLED)
    return "few sailing: half its guns bear" if ship.short_handed and fighting else ""


def _boarders(ship: ShipGlance) -> str:
    parties = [f"{hands} from {plain(name)}" for name, hands in ship.boarded_by]
    return f"{'overrun' if ship.overrun else 'boarded'} by {listed(parties)}" if parties else ""


def _add_figures(
    card: Panel, figures: ShipFigures, hull: Flooding | Pool, initiative: object
) -> None:
    agility = sum(part.value for part in figures.agility)
    parts = f" ({modifier_list(figures.agility)})" if len(figures.agility) > 1 else ""
    against = " against turrets" if hull.ac_is_for_turrets else ""
    card.add(
        dotted(
            f"Speed {figures.speed} ft",
            figures.draught and f"Draught {figures.draught} ft",
            f"Agility {agility:+}{parts}",
        ),
        Worth.VITAL,
    )
    card.add(dotted(f"AC {figures.ac}{against}", initiative))
    floods = isinstance(hull, Flooding)
    explain(card, Water=floods, Agility=True, Turret=against, Draught=figures.draught)
    stations = [f"{hands} {post}" for post, hands in figures.stations.items() if hands]
    tired = ["fatigued"] if figures.fatigued else []
    card.add(labelled(f"Crew {figures.hands}", [*stations, *tired] or ["nobody"]))
    card.add(f"{figures.grade.capitalize()} crew, attack {figures.attack:+}", Worth.DETAIL)
    jobs = [*few(map(_job, figures.jobs), 6), *["then all other repairs"] * figures.overhauling]
    card.add(labelled("Jobs", jobs, " · "))
    purse = figures.purse is not None and f"Purse {figures.purse:,} gp"
    card.add(dotted(purse, figures.prisoners and counted(figures.prisoners, "prisoner")))
    card.add(labelled("Cargo", [plain(figures.cargo)]), Worth.DETAIL)
    card.footer = dotted(
        f"Level {figures.level}",
        f"{figures.material} {hull.called} hull",
        counted(figures.slots, "weapon slot"),
        figures.berths[1] and f"room for {figures.berths[0]} to {figures.berths[1]} characters",
    )


def _sail(sail: SeenSail) -> str:
    if sail.lost:
        return f"{sail.name} lost ({sail.lost})"
    tears = f" ({counted(sail.tears, 'tear')})" if sail.tears else ""
    return f"{sail.name} {sail.carried}{tears}"


def _job(job: SeenJob) -> str:
    by = plain(job.by) or counted(job.hands, "hand")
    return f"{job.task} {job.part} ({by}, {span(job.rounds_left)} left)"


def _passenger(each: Passenger) -> str:
    token = f"`{each.token}` " if each.token else ""
    notes = ", ".join(filter(None, (each.square or "below deck", each.role, each.state)))
    return f"{token}{plain(each.name)} ({notes})"

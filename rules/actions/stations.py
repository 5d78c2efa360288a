"""/crew and /fire: putting hands, and characters, to work."""

import re

from rules.actions.control import note_turn, own, own_many, require_afloat, require_control
from rules.actions.lookup import find, known
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.checks import Save, save_modifiers
from rules.characters.conditions import require_able
from rules.core.names import fold
from rules.core.record import Id
from rules.dice import Modifier
from rules.refusal import Refusal, counted, listed
from rules.ships import fire, handling, jobs
from rules.ships.crew import Job
from rules.ships.deck import distance
from rules.ships.parts import Kind, Part, aim_at, part_called, read_part, square_under
from rules.ships.ship import Ship


def assign(
    table: Table, name: str | None, bail: int | None, fight_fire: int | None, guns: int | None
) -> None:
    ship = own(table, name, Ship)
    require_afloat(ship)
    if (bail, fight_fire, guns) == (None, None, None):
        raise Refusal("Say how many hands go to bail, fire or guns; the rest sail.")
    if bail or fight_fire:
        _ = ship.sections  # refuses a pool hull
    table.keep_secret(ship)
    before, agility = ship.crew.stations, handling.agility(ship)
    ship.crew.assign(bail, fight_fire, guns)
    table.ref.begin(f"{ship.name} calls hands to stations", ship)
    for station, hands in ship.crew.stations.items():
        table.ref.change(ship, station.capitalize(), before[station], hands)
    table.ref.change(ship, "Agility", f"{agility:+}", f"{handling.agility(ship):+}")
    table.outlooks.append(ship.id)


def apply_split(table: Table, number: Id, bail: int, fight_fire: int, guns: int) -> None:
    """The button under a forecast."""
    name = next((name for name, ship in known(table, Ship).items() if ship.id == number), None)
    if name is None:
        raise Refusal("That ship is no longer here.")
    assign(table, name, bail, fight_fire, guns)


def repair(table: Table, name: str | None, part: str, minutes: int, character: str | None) -> None:
    if character is None:
        ship, worker = own(table, name, Ship), None
    else:
        worker = own(table, character, Character)
        ship = _ship_under(table, worker)
        if name is not None and find(table, name, Ship) is not ship:
            raise Refusal(f"{worker.name} is aboard {ship.name}, and can only work there.")
        if not worker.sides_with(ship):
            require_control(table, ship)
        require_able(worker, "act")
        if any(job.worker == worker.id for job in ship.crew.jobs):
            raise Refusal(f"{worker.name} already has a job: /crew cancel it first.")
    require_afloat(ship)
    _tell_job(
        table, ship, jobs.order_repair(ship, part, minutes, worker.id if worker else None), worker
    )


def rig(table: Table, name: str | None, part: str) -> None:
    ship = own(table, name, Ship)
    require_afloat(ship)
    _tell_job(table, ship, jobs.order_rigging(ship, part), None)


def cancel(table: Table, name: str | None, part: str | None) -> None:
    ship = own(table, name, Ship)
    stopped = _among(ship, part, [job.part for job in ship.crew.jobs])
    if not stopped:
        raise Refusal(f"{ship.name} has no such job under way.")
    table.ref.begin(f"{ship.name} stops work on {listed(dict.fromkeys(stopped))}", ship)
    ship.crew.jobs = [job for job in ship.crew.jobs if job.part not in stopped]


def start_fire(table: Table, name: str, parts: str) -> None:
    table.require_gm("start a fire without a check")
    ship = find(table, name, Ship)
    require_afloat(ship)
    burning = ship.sections.burning
    table.ref.begin(ship.name, ship)
    for typed in _pieces(parts):
        part = aim_at(ship, typed)
        if part.kind not in {Kind.DECK, Kind.MAST, Kind.SAIL}:
            raise Refusal(f"Only the deck, masts and sails can burn, not the {part.name}.")
        if part.name in burning:
            raise Refusal(f"{ship.name}'s {part.name} is already burning.")
        burning.append(part.name)
        table.ref.state(ship, "fire at", part.name)


def put_out(table: Table, name: str, part: str | None) -> None:
    table.require_gm("put out a fire without a check")
    ship = find(table, name, Ship)
    hull = ship.sections
    alight = _among(ship, part, list(dict.fromkeys(hull.burning + hull.lingering)))
    if not alight:
        raise Refusal(f"Nothing is burning {'there ' if part else ''}on {ship.name}.")
    table.ref.begin(ship.name, ship)
    for each in alight:
        fire.put_out(ship, each, table.ref)


def fight_fire(table: Table, names: str | None, part: str | None) -> None:
    if names is None and not known(table, Character):
        raise Refusal("That is for a character: send hands to a fire with /crew assign fire.")
    beat_flames(table, own_many(table, names, Character), part)


def beat_flames(table: Table, fighters: list[Character], part: str | None) -> None:
    """Several at one section make one save, with the best bonus and 2 more."""
    ship = _ship_under(table, fighters[0])
    for fighter in fighters:
        require_able(fighter, "act")
        note_turn(table, fighter)
        if fighter.aboard != ship.id:
            raise Refusal(f"{fighter.name} is not aboard {ship.name}.")
    alight = _among(ship, part, fire.most_urgent(ship))
    if not alight:
        raise Refusal(f"Nothing is burning {'there ' if part else ''}on {ship.name}.")
    best = max(fighters, key=lambda f: sum(m.value for m in save_modifiers(f, Save.REFLEX)))
    here = best.square or ship.deck.squares[0]
    nearest = min(alight, key=lambda n: distance(here, square_under(ship, part_called(ship, n))))
    verb = "fights" if len(fighters) == 1 else "fight"
    table.ref.begin(f"{listed(f.name for f in fighters)} {verb} the fire", ship, *fighters)
    teamwork = Modifier(fire.TEAMWORK * (len(fighters) > 1), "several")
    fire.fight(ship, nearest, best, table.ref, *save_modifiers(best, Save.REFLEX), teamwork)


def _ship_under(table: Table, character: Character) -> Ship:
    ship = table.game.carrier(character)
    if not isinstance(ship, Ship):
        raise Refusal(f"{character.name} is not aboard a ship: /move there first.")
    table.secret |= ship.hidden
    return ship


def _among(ship: Ship, typed: str | None, names: list[str]) -> list[str]:
    """Those of these parts that the words mean; with no words, all of them."""
    if typed is None or fold(typed) == "all":
        return names
    meant = [read_part(ship, piece) for piece in _pieces(typed)]
    parts: list[Part] = [part_called(ship, name) for name in names]
    return [part.name for part in parts if part in meant or part.kind in meant]


def _pieces(typed: str) -> list[str]:
    """`C2, mainmast`, or squares with only spaces between them."""
    pieces = re.split(r"[,;]|\band\b|(?<=[0-9])\s+(?=[A-Za-z][0-9])", typed)
    return [piece for piece in pieces if piece.strip()] or [typed]


def _tell_job(table: Table, ship: Ship, job: Job, worker: Character | None) -> None:
    minutes = counted(job.rounds_left // jobs.ROUNDS_A_MINUTE, "minute")
    check = f", then Craft DC {job.dc}" if job.dc else ""
    who = worker.name if worker else counted(job.hands, "hand")
    table.ref.begin(f"{ship.name} starts {job.task} {job.part}", ship, *filter(None, [worker]))
    table.ref.note(ship, f"{who}, {minutes}{check}.")
    if job.dc and not worker and 20 + ship.crew.craft < job.dc:
        hopeless = f"Craft {ship.crew.craft:+} cannot make that DC: /crew cancel, and take longer."
        table.aside(ship, hopeless, figures=True)
    if table.game.encounter is None:
        table.aside(ship, "Time stands still until the GM uses /encounter wait.")

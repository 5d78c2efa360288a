"""/crew: what a ship's hands do."""

from enum import StrEnum

from rules.characters.character import Character, Role
from rules.commands.control import own, own_many, own_or_served, require_control
from rules.commands.lookup import find, parts_among, require_just_one, ship_under, ship_with_key
from rules.commands.table import Show, Table
from rules.core.bands import Band
from rules.core.names import fold
from rules.core.words import barred
from rules.encounter.ships import ranges
from rules.moves.creatures.melee import JoinMelee
from rules.moves.creatures.officers import DriveBailers, NetBoarder, PrepareForShot, TendHands
from rules.moves.creatures.shipwork import Bail, Plug, Reload, Shipwork
from rules.moves.ships.boarders import RecallBoarders, SendBoarders
from rules.moves.ships.crew import (
    Assign,
    JuryRig,
    Repair,
    RepairAll,
    SetPriority,
    StopWork,
    seen_jobs,
)
from rules.moves.ships.manoeuvre import require_at_sea
from rules.refusal import Refusal
from rules.ships.crew import AS_THEY_ARE, Priority, Stations
from rules.ships.parts import read_part
from rules.ships.ship import Ship
from rules.ships.stations import situation


class DeckOrder(StrEnum):
    PLUG = "plug"
    BAIL = "bail"
    LOAD = "load"
    MELEE = "melee"
    DRIVE = "drive the bailers"
    PREPARE = "prepare for shot"
    NET = "net a boarder"
    TEND = "tend the hands"


WORK: dict[DeckOrder, type[Shipwork]] = {
    DeckOrder.PLUG: Plug,
    DeckOrder.BAIL: Bail,
    DeckOrder.LOAD: Reload,
    DeckOrder.MELEE: JoinMelee,
    DeckOrder.DRIVE: DriveBailers,
    DeckOrder.PREPARE: PrepareForShot,
    DeckOrder.NET: NetBoarder,
    DeckOrder.TEND: TendHands,
}


def assign(
    table: Table,
    name: str | None,
    hands: Stations,
    *,
    board: int | None = None,
    target: str | None = None,
    priority: Priority | None = None,
) -> Show:
    """Sends hands to their stations.

    A boarding party goes first, so that the other stations are filled from those who stay.
    """
    ship = own_or_served(table, name, Role.BOSUN if board is None else Role.CAPTAIN)
    if priority and hands != AS_THEY_ARE:
        raise Refusal("With a priority the hands choose their own stations: leave the numbers out.")
    if target is not None and not board:
        raise Refusal("A target is for a boarding party: say how many hands board.")
    if hands == AS_THEY_ARE and board is None and not priority:
        raise Refusal("Say how many hands go to bail, plug, fire, guns or board; the rest sail.")
    table.options_hold_figures(ship)
    if board is not None:
        table.make(
            SendBoarders(ship, _alongside(table, ship, target), board)
            if board
            else RecallBoarders(ship)
        )
    if priority or hands != AS_THEY_ARE:
        table.make(SetPriority(ship, priority) if priority else Assign(ship, hands))
    return Show(outlooks=[ship.id])


def save_ship(table: Table, key: str) -> Show:
    """Orders all hands to save the ship: the button under a fight's result."""
    table.typed, ship = False, _controlled(table, key)
    table.make(SetPriority(ship, Priority.SURVIVAL))
    return Show(outlooks=[ship.id])


def work(table: Table, job: DeckOrder, name: str | None) -> None:
    """Sets a character to work on the ship; or of a group, those who can."""
    moves = [WORK[job](each, ship_under(table, each)) for each in own_many(table, name, Character)]
    for turn, move in enumerate([each for each in moves if each.is_legal(table.game)] or moves):
        if not turn or move.is_legal(table.game):
            table.make(move)


def apply_split(table: Table, key: str, worked_out_for: str, hands: Stations) -> Show:
    """Applies a forecast's split of hands, if the ship is still as it was forecast."""
    ship = _controlled(table, key)
    if situation(ship) != worked_out_for:
        raise barred("{} has changed since that split was worked out: /forecast it again.", ship)
    table.options_hold_figures(ship)
    table.make(Assign(ship, hands))
    return Show(outlooks=[ship.id])


def repair(table: Table, name: str | None, part: str, minutes: int, character: str | None) -> None:
    if fold(part) in {"all", "everything"}:
        if character is not None:
            raise Refusal("A character takes one job: name its part, or leave them out.")
        table.make(RepairAll(own(table, name, Ship), minutes))
        return
    if character is None:
        ship, worker = own(table, name, Ship), None
    else:
        worker = own(table, character, Character)
        ship = ship_under(table, worker)
        if name is not None and find(table, name, Ship) is not ship:
            raise barred("{} is aboard {}, and can only work there.", worker, ship)
        if not worker.sides_with(ship):
            require_control(table, ship)
    table.make(Repair(ship, read_part(ship, part), minutes, worker))


def rig(table: Table, name: str | None, part: str) -> None:
    ship = own(table, name, Ship)
    table.make(JuryRig(ship, read_part(ship, part)))


def cancel(table: Table, name: str | None, part: str | None) -> None:
    ship = own(table, name, Ship)
    jobs = ship.crew.jobs if table.caller.gm else seen_jobs(table.game, ship)
    stopped = parts_among(ship, part, [job.part for job in jobs])
    if ship.crew.overhaul and not jobs:  # the hands had yet to begin
        ship.crew.overhaul = 0
        table.ref.begin(ship, "{} stops its repairs", ship)
        return
    table.make(StopWork(ship, tuple(job for job in jobs if job.part in stopped)))


def _controlled(table: Table, key: str) -> Ship:
    require_control(table, ship := ship_with_key(table, key))
    return ship


def _alongside(table: Table, ship: Ship, typed: str | None) -> Ship:
    if typed is not None:
        return find(table, typed, Ship)
    require_at_sea(table.game, ship)
    enemies = [each for each in ranges.enemies(table.game, ship) if isinstance(each, Ship)]
    near = [each for each in enemies if ranges.band(table.game, ship, each) is Band.BOARDING]
    near = [each for each in near if each.id == ship.crew.away_on] or near
    require_just_one(near, "target")
    if not near:
        raise barred("No enemy is at boarding range of {}: /helm board or ram one first.", ship)
    return near[0]

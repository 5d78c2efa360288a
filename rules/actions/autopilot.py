"""/helm auto: a ship's whole turn, played with the same actions that a person would use."""

from rules.actions import captain, gunnery, helm, sailing, tactics
from rules.actions.aiming import aim
from rules.actions.control import note_turn, own, own_many, require_fighting
from rules.actions.strikes import Orders
from rules.actions.table import Caller, Table
from rules.core.bands import Band
from rules.encounter import cords, order, ranges, turns
from rules.game import Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships import handling
from rules.ships.ship import Ship

PLAYED = "auto"


def auto(table: Table, name: str | None, *, always: bool | None = None) -> None:
    """`always` sets or clears a standing order; a ship whose turn it is then plays at once."""
    game = table.game
    if always is not None:
        table.require_gm("leave a ship to play itself")
        ships = own_many(table, name, Ship)
        for ship in ships:
            if always and ship.owner is not None:
                raise Refusal(
                    f"{ship.name} is a player's: only the GM's ships can play themselves."
                )
            ship.helm.automatic = always
        verb = "will play" if always else "will no longer play"
        table.ref.begin(f"{listed(s.name for s in ships)} {verb} each turn unaided", None, *ships)
        return
    order.under_way(game)
    ship = own(table, name, Ship)
    require_fighting(ship)
    sailing.require_placed(game, ship)
    note_turn(table, ship)
    play(table, ship)
    table.offer_end_turn = ship in order.members(game, order.current(game))


def on_standing_orders(game: Game) -> Ship | None:
    """The ship whose turn it is, if it plays itself and has yet to."""
    ship = order.first_member(game, order.current(game))
    if not (isinstance(ship, Ship) and ship.helm.automatic and ship.in_the_fight):
        return None
    return None if PLAYED in order.under_way(game).pressed else ship


def all_on_standing_orders(game: Game) -> bool:
    able = (entry for entry in order.under_way(game).entries if order.can_act(game, entry))
    first = (order.first_member(game, entry) for entry in able)
    return all(isinstance(each, Ship) and each.helm.automatic for each in first)


def play_and_pass(table: Table, ship: Ship) -> None:
    """One reply may then tell of two rounds, so the end of one gets a heading."""
    game, encounter = table.game, order.under_way(table.game)
    entry, this_round = order.current(game), encounter.round
    play(table, ship)
    if order.current(game) is entry:
        heading = table.ref.begin(f"End of round {this_round}")
        turns.pass_turn(game, table.ref)
        heading.quiet = encounter.round == this_round


def play(table: Table, ship: Ship) -> None:
    """It does what is left of its turn, and overrides no limit."""
    game, asked_by = table.game, (table.caller, table.may_override)
    table.caller, table.may_override = Caller(table.caller.id, gm=True), False
    table.autoplayed.append(ship.id)
    if ship in order.members(game, order.current(game)):
        order.under_way(game).pressed.append(PLAYED)
    plan = table.ref.begin(f"{ship.name} plays its turn", ship)
    _man_stations(table, ship)
    quarry, beaten = tactics.quarry(game, ship), tactics.why_beaten(ship)
    if quarry is None:
        table.ref.note(ship, "It has no enemy left to fight.")
    elif beaten:
        table.ref.state(ship, "it runs")
        table.ref.figure(ship, f"It is beaten: {beaten}.")
        _shoot(table, ship)
        _run(table, ship)
    else:
        _fight(table, ship, quarry)
    if plan is table.ref.passages[-1] and not plan.events:
        table.ref.note(ship, "There is nothing more that it can do this round.")
    table.caller, table.may_override = asked_by


def _man_stations(table: Table, ship: Ship) -> None:
    crew, wanted = ship.crew, tactics.stations(ship)
    before = crew.stations
    crew.assign(wanted.bail, wanted.fire, wanted.guns)
    if crew.stations != before:
        why = [
            word for word, hands in (("the water", wanted.bail), ("the fire", wanted.fire)) if hands
        ]
        manned = ", ".join(f"{hands} {post}" for post, hands in crew.stations.items() if hands)
        reason = f"To deal with {listed(why)}" if why else "With idle hands back to sailing"
        table.ref.figure(ship, f"{reason}: {manned}.")


def _fight(table: Table, ship: Ship, quarry: Fighter) -> None:
    game, ref = table.game, table.ref
    now, ramming = ranges.band(game, ship, quarry), tactics.would_ram(ship, quarry)
    wanted = tactics.best_range(ship, now)
    if ramming and tactics.firepower(ship, Band.CLOSE):
        wanted = now if now is Band.BOARDING else Band.CLOSE
    else:
        ramming = False
    why = "to ram" if ramming else "where its weapons do most"
    course = "keeps" if wanted is now else "makes for"
    ref.note(ship, f"It {course} {wanted} range from {quarry.name}, {why}.")
    if wanted.steps > now.steps:
        _shoot(table, ship)
    _steer(table, ship, quarry, wanted)
    _shoot(table, ship)
    near = ranges.band(game, ship, quarry).steps <= Band.CLOSE.steps
    if ramming and near and quarry.in_the_fight and _can_order(ship):
        captain.ram_into(table, ship, quarry)


def _steer(table: Table, ship: Ship, quarry: Fighter, wanted: Band) -> None:
    """It sails, and if that is not enough it tacks for a second move."""
    game = table.game
    if handling.dead_in_the_water(ship) or not quarry.in_the_fight:
        return
    group = ranges.groups_with(game, ship, [quarry])[0]
    while (now := ranges.band(game, ship, quarry)) is not wanted:
        if wanted.steps > now.steps and not _cut_loose(table, ship):
            return
        if not sailing.has_move(ship, group) and _can_order(ship):
            captain.go_about(table, ship)
        if not sailing.has_move(ship, group):
            return
        (sailing.close_on if wanted.steps < now.steps else sailing.draw_away)(table, ship, group)


def _run(table: Table, ship: Ship) -> None:
    game = table.game
    if handling.dead_in_the_water(ship) or not _cut_loose(table, ship):
        return
    groups = ranges.groups_with(game, ship, ranges.enemies(game, ship))
    if groups and _can_order(ship):
        captain.go_about(table, ship)
    for group in groups:
        while sailing.has_move(ship, group) and not ranges.has_escaped(game, ship):
            sailing.draw_away(table, ship, group)
    if ranges.has_escaped(game, ship):
        turns.leave_the_fight(game, ship.id, table.ref)


def _cut_loose(table: Table, ship: Ship) -> bool:
    if cords.cords_at(table.game, ship) and not ship.helm.pulled_at_cords:
        helm.pull_free(table, ship)
    return not cords.cords_at(table.game, ship)


def _shoot(table: Table, ship: Ship) -> None:
    """At the nearest enemy first, and what cannot reach that at the next."""
    game = table.game
    enemies = sorted(ranges.enemies(game, ship), key=lambda e: ranges.band(game, ship, e).steps)
    if (quarry := tactics.quarry(game, ship)) is None:
        return
    for enemy in (quarry, *(each for each in enemies if each is not quarry)):
        loaded = [each for each in tactics.guns(ship) if not each.ready_in]
        band = ranges.band(game, ship, enemy)
        if enemy.in_the_fight and any(band in each.engine.reach for each in loaded):
            where = aim(table, enemy, None)
            bearing = [each for each in loaded if not gunnery.cannot_bear(game, ship, each, where)]
            gunnery.volley(table, ship, gunnery.ready(ship, bearing), where, enemy, Orders())


def _can_order(ship: Ship) -> bool:
    return not ship.helm.captain_acted and not handling.dead_in_the_water(ship)

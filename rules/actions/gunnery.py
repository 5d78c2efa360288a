"""Ships and vehicles shooting: range, reloading, gun crews and broadsides."""

from rules.actions.aiming import Aim, Hands, aim
from rules.actions.control import note_turn, own, require_fighting
from rules.actions.strikes import Orders, aim_again, resolve, with_orders
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.conditions import require_able
from rules.characters.offense import gunnery_modifiers
from rules.core.bands import Band
from rules.core.blows import Source, Strike
from rules.core.names import candidates, pick
from rules.core.sizes import Size
from rules.core.target import hits_ac
from rules.dice import Modifier
from rules.encounter import cords, ranges
from rules.game import Fighter, Game
from rules.refusal import Refusal, counted, listed
from rules.ships.ship import Ship
from rules.vehicles.vehicle import Vehicle
from rules.weapons.engines import Mount, singular

Craft = Ship | Vehicle


def fire(table: Table, craft: Craft, target: Fighter, orders: Orders) -> None:
    """The weapon named, or with none a broadside of all that is loaded and can reach."""
    require_fighting(craft)
    gunner = _gunner(table, craft, orders.gunner)
    note_turn(table, gunner or craft)
    for each in (craft, target):
        if (
            table.game.encounter
            and isinstance(each, Ship)
            and not ranges.is_placed(table.game, each)
        ):
            table.limit(each, f"{each.name} is not in the encounter")
    where = aim(table, target, orders.part, fire=orders.flaming)
    volley(
        table, craft, _chosen(table, craft, where, orders, gunner), where, target, orders, gunner
    )


def joins_in(table: Table, craft: Craft, target: Fighter, orders: Orders) -> bool:
    """In a squadron's attack, one that has no shot holds its fire."""
    where = aim(table, target, orders.part, fire=orders.flaming)
    try:
        _chosen(table, craft, where, orders, None)
    except Refusal as refusal:
        table.aside(craft, f"{craft.name} holds its fire. {refusal}", figures=True)
        return False
    return True


def volley(
    table: Table,
    craft: Craft,
    weapons: list[Mount],
    first: Aim,
    target: Fighter,
    orders: Orders,
    gunner: Character | None = None,
) -> None:
    """Each shot is aimed afresh, and the volley stops when its target is gone."""
    summary = table.ref.begin("", target, craft, quiet=True)
    hits: list[bool] = []
    before = target.state
    for weapon in weapons:
        where = aim_again(table, target, orders.part, fire=orders.flaming) if hits else first
        if where is None:
            break
        hits.append(_shoot(table, craft, weapon, where, orders, gunner, alone=len(weapons) == 1))
    if len(weapons) > 1:
        shots, landed = counted(len(hits), "shot"), counted(sum(hits), "hit")
        summary.title = f"{craft.name} fires {shots} at {target.name}: {landed}"
        if isinstance(target, Ship) and target.state != before:
            summary.title += f", {target.state}"
        summary.quiet = False


def cannot_bear(game: Game, craft: Craft, weapon: Mount, where: Aim) -> str | None:
    """Why this weapon cannot shoot at that, whoever gives the order."""
    band, at = ranges.band_between(game, craft, where.at), where.at
    if not weapon.in_action:
        return f"{craft.name}'s {weapon.name} is out of action"
    if band is not None and band not in weapon.engine.reach:
        reach = listed(weapon.engine.reach, "or")
        return f"{at.name} is {ranges.at_range(band)}, and a {weapon.kind} needs {reach} range"
    if weapon.engine.binds and (craft.hidden or at.hidden):
        return "A cord would give away whatever is hidden at its end: reveal that first"
    if weapon.engine.binds:
        big = isinstance(at, Character) and at.size.steps >= Size.HUGE.steps
        if not big and (not isinstance(at, Ship) or isinstance(where.target, Hands | cords.Line)):
            return "A harpoon can only hold a ship, or a Huge or larger creature"
    if weapon.engine.source is Source.GREEN_FIRE and where.soft:
        return "Green fire does no harm to flesh or sails"
    if weapon.engine.source is Source.GREEN_FIRE and isinstance(where.target, cords.Line):
        return "Green fire does no harm to cords"
    return None


def not_ready(
    craft: Craft, weapon: Mount, hands_busy: int = 0, *, gunner: bool = False
) -> str | None:
    """Why it should not shoot now, though the GM may say otherwise."""
    if weapon.ready_in > weapon.engine.idle:
        return f"{craft.name}'s {weapon.name} has fired this round"
    if weapon.ready_in:
        return f"{craft.name}'s {weapon.name} is reloading for {counted(weapon.ready_in, 'round')}"
    if isinstance(craft, Ship):
        free = max(0, craft.crew.at_guns - craft.crew.have_fired - hands_busy)
        if free + gunner < weapon.engine.crew:
            needed = counted(weapon.engine.crew, "hand")
            return f"{craft.name}'s {weapon.name} needs {needed} at the guns and has {free} free"
    return None


def ready(craft: Craft, weapons: list[Mount], *, gunner: bool = False) -> list[Mount]:
    """Those that are loaded, for as long as there are hands to serve them."""
    served: list[Mount] = []
    for weapon in weapons:
        if not not_ready(craft, weapon, sum(each.engine.crew for each in served), gunner=gunner):
            served.append(weapon)
    return served


def _chosen(
    table: Table, craft: Craft, where: Aim, orders: Orders, gunner: Character | None
) -> list[Mount]:
    """`ballista` is one ballista, the first that is ready; `ballistae` or `ballista*` is all."""
    game, typed = table.game, orders.weapon
    if not craft.weapons:
        raise Refusal(f"{craft.name} has no weapons: the GM can /ship arm it.")
    weapons = craft.weapons if typed is None else _called(craft, typed)
    if typed is None and ranges.band_between(game, craft, where.at) is not Band.BOARDING:
        weapons = [each for each in weapons if not each.engine.binds] or weapons
    if orders.flaming:
        weapons = [each for each in weapons if not each.engine.turret]
        if not weapons:
            raise Refusal("Only a siege engine can shoot a flaming shot.")
    bearing = [each for each in weapons if not cannot_bear(game, craft, each, where)]
    if not bearing:
        best = max(weapons, key=lambda each: (each.in_action, len(each.engine.reach)))
        raise Refusal(f"{cannot_bear(game, craft, best, where)}.")
    one = gunner is not None or (typed is not None and not _means_all(typed))
    loaded = ready(craft, bearing, gunner=gunner is not None)
    if not loaded:
        soonest = min(bearing, key=lambda each: each.ready_in)
        table.limit(craft, str(not_ready(craft, soonest, gunner=gunner is not None)))
        loaded = [soonest] if one else bearing
    if not one and (idle := [e.name for e in bearing if not e.ready_in and e not in loaded]):
        text = f"No hands at the guns for {listed(idle, 'or', most=4)}: see /crew assign."
        table.aside(craft, text, figures=True)
    return loaded[:1] if one else loaded


def _means_all(typed: str) -> bool:
    return typed.strip().endswith("*") or singular(typed) != typed


def _called(craft: Craft, typed: str) -> list[Mount]:
    by_name = {each.name: each for each in craft.weapons}
    wanted = singular(typed.strip().rstrip("*"))
    found = [by_name[name] for name in candidates(wanted, by_name)]
    if len({each.kind for each in found}) == 1 or (found and _means_all(typed)):
        return found
    return [pick(wanted, by_name, f"weapon on {craft.name}")]


def _gunner(table: Table, craft: Craft, typed: str | None) -> Character | None:
    if typed is None:
        return None
    gunner = own(table, typed, Character)
    if gunner.aboard != craft.id:
        raise Refusal(f"{gunner.name} is not aboard {craft.name}.")
    require_able(gunner, "attack")
    return gunner


def _shoot(
    table: Table,
    craft: Craft,
    weapon: Mount,
    where: Aim,
    orders: Orders,
    gunner: Character | None,
    *,
    alone: bool,
) -> bool:
    game = table.game
    band = ranges.band_between(game, craft, where.at)
    crews = Modifier(craft.crew.attack if isinstance(craft, Ship) else craft.crew_attack)
    skill = gunnery_modifiers(gunner) if gunner else [crews]
    distance = Modifier(weapon.engine.reach[band] if band else 0, f"{band} range")
    strike = weapon.strike(gunner or craft, *skill, distance)
    strike = with_orders(game, strike, craft, where.at, orders)
    if game.encounter is not None:
        weapon.fired()
        if isinstance(craft, Ship):
            craft.crew.have_fired += weapon.engine.crew - (gunner is not None)
    shooter = gunner if gunner and not gunner.hidden else craft
    called = f"{shooter.name}'s {weapon.name}" if alone else weapon.name.capitalize()
    if weapon.engine.binds and isinstance(craft, Ship):
        return _harpoon(table, craft, weapon, strike, where, called)
    return resolve(table, craft, strike, where, called)


def _harpoon(
    table: Table, ship: Ship, launcher: Mount, strike: Strike, where: Aim, called: str
) -> bool:
    """It wounds a creature, and only holds a ship."""
    at = where.at
    if isinstance(at, Ship):
        passage = table.ref.begin("", at, ship)
        hit = hits_ac(strike, at.who, at.level_ac, table.ref) is not None
        passage.title = f"{called} {'hits' if hit else 'misses'} {at.name}"
    else:
        hit = resolve(table, ship, strike, where, called)
    if hit and not at.gone:
        cords.bind(table.game, ship, launcher, at, table.ref)
    return hit

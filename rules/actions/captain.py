"""The captain's one action a round: ram, prepare for boarding, tack or row."""

from rules.actions.aiming import Aim, aim, land
from rules.actions.lookup import ANYONE, find
from rules.actions.sailing import at_the_helm, outsails, require_placed
from rules.actions.table import Table
from rules.characters.character import Condition
from rules.characters.checks import checks
from rules.characters.conditions import afflict
from rules.core.bands import Band
from rules.core.blows import Blow, Harm, Source
from rules.core.events import Goal, Note
from rules.core.sizes import Size
from rules.dice import Expression, Modifier
from rules.encounter import aboard, order, ranges
from rules.game import Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships import handling
from rules.ships.parts import Kind
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart

RAM_DICE, RECOIL_DICE = 4, 3
BRACING_DC = 15


def ram(table: Table, target: str, name: str | None, part: str | None = None) -> None:
    ram_into(table, *_closing_on(table, target, name), part)


def ram_into(table: Table, ship: Ship, other: Fighter, part: str | None = None) -> None:
    game, ref = table.game, table.ref
    if ship.size == 0:
        raise Refusal(f"{ship.name} is size 0, too small to do any damage by ramming.")
    _spend_action(table, ship, "rammed")
    where = aim(table, other, part)
    if part is not None and isinstance(other, Ship) and not _at_the_waterline(where):
        raise Refusal("A ram strikes the hull: name a section such as port C, or leave part out.")
    passage = ref.begin(f"{ship.name} fails to ram {other.name}", other, ship)
    if not outsails(table, ship, [other])[0]:
        return
    passage.title = f"{ship.name} rams {other.name}"
    impact = ref.dice.roll(Expression.of(RAM_DICE * ship.size, 6))
    land(table, where, Blow((Harm(impact),), Source.RAM, ship.hull_size, dealer=ship.who))
    if size := _ship_size(other):
        ref.begin(f"{ship.name} takes the recoil", ship)
        recoil = ref.dice.roll(Expression.of(RECOIL_DICE * size, 6))
        land(table, aim(table, ship, "bow"), Blow((Harm(recoil),)))
    ranges.set_band(game, ship, other, Band.BOARDING, touching=True)
    ref.begin("They lie touching, at boarding range", None, ship, other)
    for each in game.characters:
        on_its_feet = not (each.down or each.has("braced") or each.has("prone"))
        shaken = each.aboard in (ship.id, other.id) and on_its_feet
        if shaken and not checks(each, "balance", BRACING_DC, ref):
            afflict(each, Condition(name="prone"), ref)


def board(table: Table, target: str, name: str | None) -> None:
    ship, other = _closing_on(table, target, name)
    if ranges.band(table.game, ship, other) is Band.BOARDING:
        raise Refusal(f"{ship.name} is already at boarding range from {other.name}.")
    _spend_action(table, ship, "prepared for boarding")
    passage = table.ref.begin(f"{ship.name} fails to come alongside {other.name}", ship, other)
    captain, bonus = aboard.leadership(table.game, ship)
    if table.ref.check(captain, "Leadership", _resistance(table.game, [other]), *bonus):
        passage.title = f"{ship.name} comes alongside {other.name}"
        ranges.set_band(table.game, ship, other, Band.BOARDING)
        table.ref.state(ship, "boarding range")


def tack(table: Table, name: str | None) -> None:
    go_about(table, at_the_helm(table, name))


def go_about(table: Table, ship: Ship) -> None:
    """One Leadership check, and an extra move against each group that it beats."""
    game, ref = table.game, table.ref
    groups = ranges.groups_with(game, ship, ranges.enemies(game, ship))
    if not groups:
        raise Refusal(f"{ship.name} has no enemy to tack against.")
    _spend_action(table, ship, "tacked")
    ref.begin(f"{ship.name} tacks", ship)
    captain, bonus = aboard.leadership(game, ship)
    check = ref.roll(captain, "Leadership", *bonus)
    for group in groups:
        foes = [each for each in group if not each.sides_with(ship)]
        goal = _resistance(game, foes)
        if len(groups) == 1:
            check.goal = goal
        else:
            whom = listed((each.name for each in foes), most=3)
            ref.record(Note(goal.owner, f"DC {goal.number} for {whom}", figures=True))
        won = check.roll.total >= goal.number
        for each in foes:
            ref.state(ship, "an extra move against" if won else "nothing gained on", each.name)
        ship.helm.free_moves += [each.id for each in foes if won]


def row(table: Table, name: str | None) -> None:
    """After as many rounds as the crew's Con bonus, each further one needs a Fortitude save."""
    ship, ref = at_the_helm(table, name, under_sail=False), table.ref
    helm, crew = ship.helm, ship.crew
    if helm.fatigued:
        raise Refusal(f"{ship.name}'s crew is fatigued, and cannot row until it has rested.")
    if not ship.oars:
        raise Refusal(f"{ship.name} has no oars.")
    if not crew.sailing:
        raise Refusal(f"{ship.name} has no hands free to row: see /crew assign.")
    _spend_action(table, ship, "rowed")
    ref.begin(f"{ship.name} rows hard", ship)
    stamina = Modifier(crew.fortitude)
    tiring = helm.rounds_rowed >= crew.con
    if tiring and not ref.check(ship, "Fortitude", 10 + helm.rounds_rowed, stamina, save=True):
        helm.fatigued = True
        ref.state(ship, "the crew is fatigued")
        return
    helm.rounds_rowed += 1
    before, entry = handling.agility(ship), order.entry_of(table.game, ship.id)
    if entry is not None and not helm.rowing:
        helm.rowing = True
        entry.initiative += handling.ROWING_BONUS
        ref.change(ship, "Agility", f"{before:+}", f"{handling.agility(ship):+}")
        was = entry.initiative - handling.ROWING_BONUS
        ref.change(ship, "Initiative", was, entry.initiative, overt=True)


def _closing_on(table: Table, target: str, name: str | None) -> tuple[Ship, Fighter]:
    other = table.game.carrier(find(table, target, *ANYONE))
    ship = at_the_helm(table, name, other)
    if other is ship:
        raise Refusal(f"Name another ship for {ship.name} to close with.")
    require_placed(table.game, other)
    band = ranges.band(table.game, ship, other)
    if band.steps > Band.CLOSE.steps:
        raise Refusal(
            f"{other.name} is {ranges.at_range(band)}: /helm pursue to close range first."
        )
    return ship, other


def _at_the_waterline(where: Aim) -> bool:
    return isinstance(where.target, ShipPart) and where.target.part.kind is Kind.HULL


def _spend_action(table: Table, ship: Ship, done: str) -> None:
    if acted := ship.helm.captain_acted:
        table.limit(ship, f"A captain has one action a round, and {ship.name} has {acted}")
    ship.helm.captain_acted = done


def _resistance(game: Game, group: list[Fighter]) -> Goal:
    """10 more than the best captain's Leadership."""
    bonuses = [aboard.leadership(game, each) for each in group]
    best, bonus = max(((who, sum(m.value for m in ms)) for who, ms in bonuses), key=lambda p: p[1])
    return Goal("DC", 10 + bonus, owner=best.who)


def _ship_size(fighter: Fighter) -> int:
    """Anything else counts as size 1 when Huge, up to 3 when Colossal."""
    if isinstance(fighter, Ship):
        return fighter.size
    return max(0, fighter.size.steps - Size.LARGE.steps)

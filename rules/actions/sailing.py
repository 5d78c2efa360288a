"""/helm pursue, evade and hold: one move against each group, each round."""

from rules.actions.control import note_turn, own, require_fighting
from rules.actions.lookup import ANYONE, find_many
from rules.actions.table import Table
from rules.characters.character import Character
from rules.characters.figures import Ability
from rules.core.bands import Band
from rules.core.events import Check
from rules.dice import Modifier
from rules.encounter import aboard, cords, order, ranges, riding, turns
from rules.game import Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships import handling
from rules.ships.ship import Ship

Group = list[Fighter]

TACKED = "That was the extra move won by tacking, which needs no check."


def pursue(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _moving(table, target, name)
    if not (far := [group for group in groups if can_close(table.game, ship, group)]):
        alongside = any(ranges.band(table.game, ship, e) is Band.BOARDING for e in groups[0])
        advice = "" if alongside else ": /helm board or ram next"
        raise Refusal(f"{ship.name} is as near to {_names(groups[0])} as sailing gets{advice}.")
    for group in far:
        close_on(table, ship, group)


def evade(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _moving(table, target, name)
    for group in groups:
        draw_away(table, ship, group)
    if ranges.has_escaped(table.game, ship):
        turns.leave_the_fight(table.game, ship.id, table.ref)


def can_close(game: Game, ship: Ship, group: Group) -> bool:
    return any(ranges.band(game, ship, each).steps > Band.CLOSE.steps for each in group)


def has_move(ship: Ship, group: Group) -> bool:
    helm = ship.helm
    free = any(each.id in helm.free_moves for each in group)
    return free or not any(each.id in helm.moved_against for each in group)


def close_on(table: Table, ship: Ship, group: Group) -> None:
    """Opposed by the group's least agile. A win brings all of it a band nearer."""
    game, free = table.game, _spend_move(table, ship, group)
    passage = table.ref.begin("", ship, *group)
    if free:
        table.ref.note(ship, TACKED)
    slowest = min(group, key=lambda each: (not _adrift(each), agility_of(game, each)))
    won = free or outsails(table, ship, [slowest])[0]
    passage.title = f"{ship.name} {'closes' if won else 'fails to close'} on {_names(group)}"
    if won:
        _move(table, ship, [(each, ranges.band(game, ship, each).nearer) for each in group])


def draw_away(table: Table, ship: Ship, group: Group) -> None:
    """One roll, opposed by each ship. Each one beaten is a band farther."""
    game = table.game
    loose = [each for each in group if not cords.tied(game, ship, each)]
    if not loose:
        raise Refusal(f"Cords bind {ship.name} to {_names(group)}: /helm break-free first.")
    free = _spend_move(table, ship, group)
    passage = table.ref.begin("", ship, *group)
    if free:
        table.ref.note(ship, TACKED)
    wins = [True] * len(loose) if free else outsails(table, ship, loose)
    beaten = [each for each, won in zip(loose, wins, strict=True) if won]
    verb = "draws away from" if beaten else "fails to shake off"
    passage.title = f"{ship.name} {verb} {_names(beaten or loose)}"
    _move(table, ship, [(each, ranges.band(game, ship, each).farther) for each in beaten])


def hold(table: Table, target: str | None, name: str | None) -> None:
    ship, groups = _moving(table, target, name, under_sail=False)
    for group in groups:
        _spend_move(table, ship, group)
        table.ref.begin(f"{ship.name} holds its range from {_names(group)}", ship, *group)


def at_the_helm(table: Table, name: str | None, *but: Fighter, under_sail: bool = True) -> Ship:
    """The acting ship, which must be in the fight. Its captain's turn is as good as its own."""
    order.under_way(table.game)
    ship = own(table, name, Ship, but=but)
    require_fighting(ship)
    require_placed(table.game, ship)
    if under_sail and handling.dead_in_the_water(ship):
        raise Refusal(f"{ship.name} is dead in the water, and cannot manoeuvre.")
    note_turn(table, ship, aboard.captain_of(table.game, ship))
    return ship


def require_placed(game: Game, fighter: Fighter) -> None:
    if fighter.hidden:
        raise Refusal(f"{fighter.name} is hidden, and has no range until you /edit its visibility.")
    if not any(fighter is each for each in ranges.placed(game)):
        how = "join" if isinstance(fighter, Ship) else "range"
        gone = f"{fighter.name} has no place in the range table: see /encounter {how}."
        raise Refusal(f"{fighter.name} has sunk." if fighter.state == "Sunk" else gone)


def outsails(table: Table, ship: Ship, others: Group) -> list[bool]:
    """The acting ship rolls first and wins ties. One dead in the water loses without a roll."""
    mine = None if all(map(_adrift, others)) else _agility_check(table, ship)
    wins = []
    for other in others:
        if mine is None or _adrift(other):
            table.ref.note(other, f"{other.name} is dead in the water.")
            wins.append(True)
        else:
            theirs = _agility_check(table, other)
            wins.append(mine.roll.total >= theirs.roll.total)
            theirs.verdict = "beaten" if wins[-1] else "wins"
    return wins


def agility_of(game: Game, fighter: Fighter) -> int:
    """A sea monster uses its Dex modifier, and a vehicle its driver's skill."""
    if isinstance(fighter, Ship):
        return handling.agility(fighter)
    if isinstance(fighter, Character):
        return fighter.modifier(Ability.DEXTERITY)
    return riding.handling(game, fighter).skill


def _adrift(fighter: Fighter) -> bool:
    return (
        handling.dead_in_the_water(fighter)
        if isinstance(fighter, Ship)
        else not fighter.in_the_fight
    )


def _agility_check(table: Table, fighter: Fighter) -> Check:
    bonus = Modifier(agility_of(table.game, fighter))
    return table.ref.roll(riding.roller(table.game, fighter), "Agility", bonus, dice=order.THREE_D6)


def _moving(
    table: Table, target: str | None, name: str | None, *, under_sail: bool = True
) -> tuple[Ship, list[Group]]:
    """The ship, and the groups that the names belong to. With one enemy group, none is needed."""
    game = table.game
    named = [game.carrier(each) for each in find_many(table, target, *ANYONE)] if target else []
    ship = at_the_helm(table, name, *named, under_sail=under_sail)
    for each in named:
        require_placed(game, each)
    groups = ranges.groups_with(game, ship, named or ranges.enemies(game, ship))
    if not groups:
        raise Refusal(f"Name another ship for {ship.name} to manoeuvre against.")
    if len(groups) > 1 and not named:
        raise Refusal(f"Say which target: {listed((group[0].name for group in groups), 'or')}.")
    return ship, groups


def _spend_move(table: Table, ship: Ship, group: Group) -> bool:
    """Whether it is the extra move won by tacking, which needs no check."""
    helm, numbers = ship.helm, [each.id for each in group]
    if any(number in helm.free_moves for number in numbers):
        helm.free_moves = [number for number in helm.free_moves if number not in numbers]
        return True
    if any(number in helm.moved_against for number in numbers):
        table.limit(ship, f"{ship.name} has already moved against {_names(group)} this round")
    helm.moved_against += [number for number in numbers if number not in helm.moved_against]
    return False


def _move(table: Table, ship: Ship, moves: list[tuple[Fighter, Band]]) -> None:
    alike = len({to for _, to in moves}) == 1
    for other, to in moves:
        if to is not ranges.band(table.game, ship, other):
            ranges.set_band(table.game, ship, other, to)
        table.ref.state(ship, *([f"{to} range"] if alike else [f"{to} range from", other.name]))


def _names(group: Group) -> str:
    return listed((each.name for each in group), most=3)

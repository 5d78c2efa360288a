"""The buttons on a turn's ping: which apply, and what pressing one does."""

from collections.abc import Callable
from enum import StrEnum

from rules.actions import attacks, autopilot, creatures, gunnery, helm, sailing, stations, tactics
from rules.actions.control import controls, require_control
from rules.actions.encounters import next_turn
from rules.actions.strikes import Orders
from rules.actions.table import Table, Undecided
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.core.combatant import Visibility
from rules.encounter import cords, order, ranges
from rules.game import Fighter, Game
from rules.refusal import Refusal, listed
from rules.ships import handling
from rules.ships.ship import Pattern, SectionHull, Ship


class Button(StrEnum):
    PURSUE = "Pursue"
    EVADE = "Evade"
    FIRE = "Fire"
    CREW = "Crew"
    CONTINUE = "Continue pattern"
    CHANGE = "Change pattern"
    AUTO = "Auto"
    ATTACK_AGAIN = "Attack again"
    FIGHT_FIRE = "Fight fire"
    SAVE_GEAR = "Save gear"
    END_TURN = "End turn"


def turn_token(game: Game) -> str | None:
    """Names this turn. After an undo the same count may be another's turn, hence the entry."""
    entry = order.current(game)
    if entry is None or game.encounter is None:
        return None
    return f"{game.encounter.number}-{game.encounter.turns}-{entry.id}"


def offered(game: Game) -> list[Button]:
    acting = order.members(game, order.current(game))
    if acting and isinstance(acting[0], Ship):
        applies = _for_ship(game, acting[0]) if acting[0].in_the_fight else {}
    else:
        able = [c for c in acting if isinstance(c, Character) and not hindrance(c, "act")]
        applies = {
            Button.ATTACK_AGAIN: any(_last_target(game, each) for each in able),
            Button.FIGHT_FIRE: any(_fire_aboard(game, each) for each in able),
            Button.SAVE_GEAR: any(isinstance(each, Character) and each.gear for each in acting),
        }
    return [*(button for button, shown in applies.items() if shown), Button.END_TURN]


def press(table: Table, token: str, button: Button, choice: str | None = None) -> None:
    """Each works once a turn, so that a double click acts once."""
    game = table.game
    if token != turn_token(game):
        entry = order.current(game)
        now = (
            f"it is {order.entry_name(game, entry)}'s turn now" if entry else "nobody has the turn"
        )
        raise Refusal(f"That turn is over: {now}.")
    table.may_override = False
    if button is Button.END_TURN:
        next_turn(table)
        return
    encounter, acting = order.under_way(game), order.members(game, order.current(game))
    mine = [each for each in acting if controls(table, each, weapons=button is Button.FIRE)]
    if acting and not mine:
        require_control(table, acting[0])
    ship = mine[0] if mine and isinstance(mine[0], Ship) else None
    # A tack can win a second move, so after the captain's order these two work once more.
    order_given = (
        ship.helm.captain_acted if ship and button in {Button.PURSUE, Button.EVADE} else ""
    )
    if (mark := f"{button} {choice or ''} {order_given}") in encounter.pressed:
        raise Refusal(f"{button} has been used this turn: for another, use its slash command.")
    encounter.pressed.append(mark)
    if ship:
        _for_the_ship(table, ship, button, choice)
    else:
        _for_creatures(table, [each for each in mine if isinstance(each, Character)], button)


def _for_ship(game: Game, ship: Ship) -> dict[Button, bool]:
    """A masked ship's buttons must not tell whether its weapons are loaded."""
    masked = ship.visibility is not Visibility.OPEN
    hull, crew = ship.hull, ship.crew
    troubled = isinstance(hull, SectionHull) and bool(hull.breaches or hull.burning)
    return {
        Button.PURSUE: bool(_to_pursue(game, ship)),
        Button.EVADE: bool(_to_evade(game, ship)),
        Button.FIRE: bool(ship.weapons and ranges.enemies(game, ship)),
        Button.CREW: troubled or (not masked and crew.bailing + crew.firefighting > 0),
        Button.CONTINUE: ship.helm.change_once,
        Button.CHANGE: not ship.helm.change_once,
        Button.AUTO: True,
    }


def _for_the_ship(table: Table, ship: Ship, button: Button, choice: str | None) -> None:
    game = table.game
    match button:
        case Button.PURSUE:
            groups = _to_pursue(game, ship)
            sailing.pursue(table, choice or _which(game, ship, "pursue", groups), ship.name)
        case Button.EVADE:
            groups = _to_evade(game, ship)
            sailing.evade(table, choice or _which(game, ship, "evade", groups), ship.name)
        case Button.FIRE:
            target = choice or _which(game, ship, "fire at", _to_fire_at(game, ship))
            attacks.attack(table, target, ship.name, Orders())
        case Button.CREW if choice is None:
            raise Undecided(f"Where do {ship.name}'s hands go?", _stations(ship))
        case Button.CREW if choice is not None:
            bail, fire, guns = map(int, choice.split())
            stations.assign(table, ship.name, bail, fire, guns)
        case Button.CONTINUE | Button.CHANGE:
            pattern = Pattern.CHANGE if button is Button.CHANGE else Pattern.CONTINUE
            helm.set_pattern(table, pattern, ship.name)
        case Button.AUTO:
            autopilot.auto(table, ship.name)
        case _:
            raise Refusal(f"{button} no longer applies.")


def _for_creatures(table: Table, characters: list[Character], button: Button) -> None:
    game = table.game
    able = [each for each in characters if not hindrance(each, "act")]
    if button is Button.SAVE_GEAR:
        creatures.protect_gear(table, characters)
    elif button is Button.FIGHT_FIRE and (near := [c for c in able if _fire_aboard(game, c)]):
        stations.beat_flames(table, [each for each in near if each.aboard == near[0].aboard], None)
    elif button is Button.ATTACK_AGAIN and any(_last_target(game, each) for each in able):
        for each in able:
            if each.last_attack and (target := _last_target(game, each)):
                last = each.last_attack
                orders = Orders(weapon=last.weapon, part=last.part, mode=last.mode)
                attacks.strike_at(table, each, target, orders)
    else:
        raise Refusal(f"{button} no longer applies.")


def _which(game: Game, ship: Ship, deed: str, groups: list[list[Fighter]]) -> str:
    if not groups:
        raise Refusal(f"{ship.name} has nobody that it can {deed} now.")
    if len(groups) == 1:
        return groups[0][0].name
    raise Undecided(
        f"Whom does {ship.name} {deed}?",
        {
            f"{listed((e.name for e in g), most=2)} ({ranges.band(game, ship, g[0])})": g[0].name
            for g in groups
        },
    )


def _movable(game: Game, ship: Ship, test: Callable[[list[Fighter]], bool]) -> list[list[Fighter]]:
    if handling.dead_in_the_water(ship) or not ranges.is_placed(game, ship):
        return []
    groups = ranges.groups_with(game, ship, ranges.enemies(game, ship))
    return [group for group in groups if sailing.has_move(ship, group) and test(group)]


def _to_pursue(game: Game, ship: Ship) -> list[list[Fighter]]:
    return _movable(game, ship, lambda group: sailing.can_close(game, ship, group))


def _to_evade(game: Game, ship: Ship) -> list[list[Fighter]]:
    return _movable(game, ship, lambda group: not all(cords.tied(game, ship, e) for e in group))


def _to_fire_at(game: Game, ship: Ship) -> list[list[Fighter]]:
    """With nobody in reach, the nearest, so that the refusal says why."""
    enemies = sorted(ranges.enemies(game, ship), key=lambda e: ranges.band(game, ship, e).steps)
    working = [each for each in ship.weapons if each.in_action]
    reach = {band for each in gunnery.ready(ship, working) for band in each.engine.reach}
    return [[e] for e in [e for e in enemies if ranges.band(game, ship, e) in reach] or enemies[:1]]


def _stations(ship: Ship) -> dict[str, str]:
    """A few useful splits of the crew. /crew assign makes any other."""
    free, sensible = ship.crew.hands - ship.crew.on_jobs, tactics.stations(ship)
    guns = min(free, sum(each.engine.crew for each in ship.weapons if each.in_action))
    splits = {
        (sensible.bail, sensible.fire, sensible.guns): "Fight on",
        (0, 0, guns): "Battle stations",
    }
    if isinstance(hull := ship.hull, SectionHull):
        if hull.inflow:
            bail = min(free, hull.inflow)
            splits.setdefault((bail, 0, min(guns, free - bail)), "Water first")
        if hull.burning:
            fire = min(free, tactics.HANDS_TO_A_FIRE * len(hull.burning))
            splits.setdefault((0, fire, min(guns, free - fire)), "Fire first")
    return {
        f"{name}: {bail} bailing, {fire} on fires, {at_guns} on guns": f"{bail} {fire} {at_guns}"
        for (bail, fire, at_guns), name in splits.items()
    }


def _last_target(game: Game, character: Character) -> Fighter | None:
    target = game.get(character.last_attack.target) if character.last_attack else None
    if target is None or target.hidden or not target.in_the_fight or hindrance(character, "attack"):
        return None
    return None if isinstance(target, Character) and target.down else target


def _fire_aboard(game: Game, character: Character) -> bool:
    ship = game.carrier(character)
    return isinstance(ship, Ship) and not ship.hidden and bool(ship.burning)

"""/grapple, /check and /move."""

from enum import StrEnum

from rules.characters.character import Character
from rules.characters.checks import FULL_NAMES, Save, check_modifiers, modifiers_by_check
from rules.characters.conditions import hindrance
from rules.characters.figures import Ability
from rules.characters.limbs import can_seize_a_ship
from rules.characters.maneuvers import cmb, cmb_changes
from rules.commands.control import own, own_many
from rules.commands.lookup import ANYONE, find, find_craft, known, those_left
from rules.commands.table import Table
from rules.core.events import Verdict
from rules.core.names import candidates, clean_name, fold, pick_name
from rules.core.referee import Referee
from rules.core.words import barred, fact, figure, names, say
from rules.dice import D20, Modifier, Sway
from rules.encounter.creatures import aboard, grips
from rules.encounter.ships import cords
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Craft, Fighter, Game
from rules.moves.combat.grapple import Grapple, Hold, PullAtCords, next_hold
from rules.moves.creatures.care import StandUp
from rules.moves.creatures.movement import Disembark, GoAboard
from rules.moves.monsters.holds import Capsize, Release, Seize
from rules.moves.monsters.swimming import ChangeRange, Dive, Surface, prey
from rules.moves.move import Move
from rules.moves.ships.manoeuvre import require_placed
from rules.moves.vehicles.leaping import Leap, RunFor, is_on_the_road
from rules.refusal import Refusal, quoted
from rules.ships import conditions, handling
from rules.ships.parts import read_square
from rules.ships.ship import Ship
from rules.vehicles import driving
from rules.vehicles.vehicle import Vehicle

ASHORE = ("ashore", "off", "land")
OVERBOARD = "overboard"
AGILITY = "agility"
ABBREVIATIONS = FULL_NAMES | {"wil": "will"}
SAVES = {each.name.lower(): each for each in (*Save, *Ability)}


class Stroke(StrEnum):
    CLOSER = "closer"
    AWAY = "away"
    DIVE = "dive"
    SURFACE = "surface"


def grapple(table: Table, target: str, attacker: str | None, hold: Hold | None) -> None:
    """Takes one step of a grapple.

    With no action named, the next one: grab, then pin, then seize; or break free.
    """
    other = find(table, target, *ANYONE)
    if isinstance(other, Vehicle):
        if (driver := riding.seen_driver(table.game, other)) is None:
            raise barred("{} has no driver to grapple: see /vehicle driver.", other)
        other = driver
    actor = own(table, attacker, Character, but=[other])
    if isinstance(other, Ship):
        table.make(_against_a_ship(table.game, actor, other, hold))
    else:
        table.make(Grapple(actor, other, hold or next_hold(table.game, actor, other)))


def _against_a_ship(game: Game, monster: Character, ship: Ship, hold: Hold | None) -> Move:
    """Grapples a ship. With no action named: break free of harpoons, seize, then capsize."""
    if hold is None and ship not in cords.holders(game, monster):
        can_seize = can_seize_a_ship(monster)
        if can_seize and not grips.grips_on(monster, ship):
            hold = Hold.SEIZE
        elif can_seize or monster.capsizes:
            hold = Hold.CAPSIZE
    match hold:
        case Hold.SEIZE | Hold.GRAB:
            return Seize(monster, ship)
        case Hold.CAPSIZE:
            return Capsize(monster, ship)
        case Hold.LET_GO:
            return Release(monster, ship)
    return PullAtCords(monster, ship, hold or Hold.BREAK_FREE)


def swim(table: Table, name: str | None, stroke: Stroke, to: str | None) -> None:
    """Moves a sea monster through the water.

    With no ship named, it means the nearest of the enemy's.
    """
    named = [find(table, to, Ship)] if to else []  # even for a dive: the name may be a secret
    for monster in those_left(own_many(table, name, Character)):
        if stroke in {Stroke.DIVE, Stroke.SURFACE}:
            table.make(Dive(monster) if stroke is Stroke.DIVE else Surface(monster))
            continue
        require_placed(table.game, monster)
        if not (ships := named or prey(table.game, monster)):
            raise barred("{} has no enemy ship to swim by: name one as to.", monster)
        table.make(ChangeRange(monster, ships[0], closer=stroke is Stroke.CLOSER))


def move(
    table: Table, name: str | None, to: str | None, square: str | None, *, careful: bool
) -> None:
    if to is None and square is None:
        raise Refusal("Say where: a ship or vehicle, ashore or overboard, or a square on deck.")
    movers, word = own_many(table, name, Character), fold(to or "")
    if word in (*ASHORE, OVERBOARD) and word not in map(fold, known(table, Ship, Vehicle)):
        table.make(Disembark(_those_free(movers), overboard=word == OVERBOARD))
        return
    craft = find_craft(table, to) if to is not None else _under(table, movers)
    if square is None and isinstance(craft, Vehicle) and _from_the_road(table, movers, craft):
        for mover in _those_free(_not_yet_aboard(movers, craft)):
            run = RunFor(mover, craft)
            table.make(run if run.applies(table.game) else Leap(mover, craft))
    elif square is None:
        table.make(GoAboard(_those_free(_not_yet_aboard(movers, craft)), craft, careful=careful))
    elif isinstance(craft, Ship):
        table.make(GoAboard(_those_free(movers), craft, read_square(craft, square), careful))
    else:
        raise barred("{} is a vehicle, and has no lettered squares.", craft)


def _from_the_road(table: Table, movers: list[Character], vehicle: Vehicle) -> bool:
    return not vehicle.hidden and any(is_on_the_road(table.game, each) for each in movers)


def stand_up(table: Table, name: str | None) -> None:
    """Gets a creature up, or those of a group who are prone and can."""
    moves = [StandUp(each) for each in own_many(table, name, Character)]
    for each in [m for m in moves if m.is_legal(table.game, table.limits)] or moves[:1]:
        table.make(each)


def check(
    table: Table, name: str | None, typed: str, dc: int | None, roll: Sway | None = None
) -> None:
    """Rolls a check or save for one or several, in one paragraph."""
    rollers: list[Fighter] = those_left(own_many(table, name, *(ANYONE if name else (Character,))))
    alone = rollers[0] if len(rollers) == 1 else None
    paragraph, totals, passed = table.ref.begin(alone), [], []
    for fighter in rollers:
        checks = checks_of(table.game, fighter)
        called, roller = _check_called(fighter, typed, checks), riding.roller(table.game, fighter)
        dice = order.THREE_D6 if called == AGILITY and isinstance(fighter, Ship) else D20
        modifiers, is_save = [Modifier(0, sway=roll), *checks[called]], called in tuple(Save)
        if roll and dice is not D20:
            raise Refusal(f"An agility check is 3d6, and cannot have {roll}.")
        if dc is None:
            totals.append(table.ref.roll(roller, "", *modifiers, dice=dice).roll.total)
        elif _fails_outright(fighter, called, dc, table.ref):
            passed.append(False)
        else:
            passed.append(table.ref.check(roller, "", dc, *modifiers, save=is_save, dice=dice))
    if alone is None:
        count = f": {sum(passed)} of {len(passed)} succeed" if passed else ""
        outcome = fact(count, *rollers, otherwise="")
        paragraph.title = say("{} for {}{}", called.title(), names(rollers), outcome)
    elif passed:
        verdict = Verdict.SUCCESS if passed[0] else Verdict.FAILURE
        paragraph.title = say("{}'s {}: {}", alone, called.title(), verdict)
    else:
        total = figure(roller, f": {totals[0]}", otherwise="")
        paragraph.title = say("{}'s {}{}", alone, called.title(), total)
        if called == "initiative":
            _take_own_initiative(table, alone, totals[0])


def _fails_outright(fighter: Fighter, called: str, dc: int, ref: Referee) -> bool:
    """Says so, if that is a save which one of its conditions fails for it."""
    if not isinstance(fighter, Character):
        return False
    saves = fighter.rule_set.saves
    save = saves.by_name.get(called)
    return bool(
        save and saves.cannot_make(fighter, save) and not saves.make(fighter, save, dc, ref)
    )


def _take_own_initiative(table: Table, fighter: Fighter, total: int) -> None:
    """Puts a guest's own initiative in place of the bot's, in the first round.

    If they have the turn and have done nothing with it, it goes to whoever now comes first.
    """
    game, entry = table.game, order.entry_of(table.game, fighter.id)
    if not (isinstance(fighter, Character) and fighter.needs_its_player and entry):
        return
    encounter = order.under_way(game)
    if encounter.round > 1 or len(entry.members) > 1:
        return
    table.ref.change(fighter, "Initiative", entry.initiative, total)
    entry.initiative = total
    begun = fighter.spent.action or fighter.spent.move or encounter.awaited
    waiting = (each for each in encounter.entries if not order.has_acted(encounter, each))
    if encounter.current == entry.id and not begun and any(e.initiative > total for e in waiting):
        encounter.acted.remove(fighter.id)
        encounter.current, fighter.delayed = None, True


def checks_of(game: Game, fighter: Fighter) -> dict[str, list[Modifier]]:
    """Everything that /check can roll for it, by name."""
    if isinstance(fighter, Character):
        maneuver = {"cmb": [Modifier(cmb(fighter)), *cmb_changes(fighter)]}
        return modifiers_by_check(fighter) | (
            maneuver if fighter.rule_set.defense.has_touch_ac else {}
        )
    if isinstance(fighter, Ship):
        skills = ("fortitude", "reflex", "craft", "leadership")
        table = {name: [Modifier(getattr(fighter.crew, name))] for name in skills}
        for name in skills[:2]:
            table[name] += conditions.given(fighter, "saves")
        table["sailing"] = aboard.seamanship(game, fighter, captain=False)[1]
        return table | {AGILITY: handling.agility_parts(fighter)}
    save = driving.save(fighter, riding.handling(game, fighter))
    return {"fortitude": [Modifier(save)], "reflex": [Modifier(save)]}


def _check_called(fighter: Fighter, typed: str, checks: dict[str, list[Modifier]]) -> str:
    """Finds the check that was typed, such as `Ref save` or `str`. A guest's own is added."""
    word = (
        fold(typed).removesuffix("savingthrow").removesuffix("save").removesuffix("check") or typed
    )
    word = ABBREVIATIONS.get(word, word)
    if isinstance(fighter, Character):
        word = _in_its_own_terms(fighter, word, save=fold(typed).endswith(("save", "savingthrow")))
    if not candidates(word, checks):
        if isinstance(fighter, Character) and not fighter.has_figures:
            checks[own := clean_name(typed, "check").lower()] = check_modifiers(fighter, 0)
            return own
        if word == Save.WILL and not isinstance(fighter, Character):
            raise barred("{} is immune to effects that call for a Will save.", fighter)
        raise barred(
            "{} has no check called {}: name a save, an ability or one of {its} skills.",
            fighter,
            quoted(typed),
        )
    return pick_name(word, checks, "check")


def _in_its_own_terms(character: Character, word: str, *, save: bool) -> str:
    """The name that its rules have for another rule set's save or skill."""
    rules = character.rule_set
    if (meant := SAVES.get(word)) and (save or isinstance(meant, Save)):
        return next(n for n, e in rules.saves.by_name.items() if e is rules.saves.nearest(meant))
    if word in map(fold, character.skills):
        return word
    return next((e.rolled_as or word for n, e in rules.skills.items() if fold(n) == word), word)


def _under(table: Table, movers: list[Character]) -> Craft:
    craft = table.game.carrier(movers[0])
    if isinstance(craft, Character):
        raise barred("{} is not aboard a ship: say which to move to.", craft)
    if strays := [each for each in movers if each.aboard != craft.id]:
        raise barred("{} is not aboard {}: say which ship to move to.", strays[0], craft)
    table.options_name(craft)
    return craft


def _not_yet_aboard(movers: list[Character], craft: Craft) -> list[Character]:
    """Those of a group who have still to board, so that stragglers can follow at once."""
    below = isinstance(craft, Ship)
    coming = [each for each in movers if each.aboard != craft.id or (below and not each.square)]
    if not coming:
        raise barred("{} is already aboard {}.", movers[0], craft)
    return coming


def _those_free(movers: list[Character]) -> tuple[Character, ...]:
    """Of a group, those who can move, unless that is none of them."""
    return tuple([each for each in movers if not hindrance(each, "move")] or movers)

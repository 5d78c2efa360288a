"""/condition, for creatures and for ships."""

from msgspec.structs import replace

from rules.characters.character import Character, Condition
from rules.characters.conditions import MOST_CONDITIONS, condition_name, relieve
from rules.characters.figures import FIGURES
from rules.characters.states import STATES, put_on
from rules.commands.control import controls, require_control
from rules.commands.lookup import find_many, those_left
from rules.commands.table import Table
from rules.core.names import fold, pick
from rules.core.words import barred
from rules.moves.legal import legal
from rules.moves.move import require_afloat
from rules.moves.turns.yielding import Yield
from rules.refusal import Refusal, counted, listed
from rules.ships import conditions as of_ships
from rules.ships.ship import Ship


def add_condition(table: Table, name: str, condition: Condition) -> None:
    """Puts a condition on creatures or ships. One that they have keeps its figures by default."""
    for bearer in those_left(_allies(table, name)):
        if yielding := _as_yielding(table, bearer, condition):
            yielding.carry_out(table.game, table.ref)
            continue
        table.ref.turn_to(bearer)
        if condition.modifiers or condition.points:
            table.options_hold_figures(bearer)
        renewed = _renewed(bearer, condition)
        if isinstance(bearer, Ship):
            known = _put_on_ship(table, bearer, renewed)
        else:
            known = _put_on_creature(table, bearer, renewed)
        if len(bearer.conditions) > MOST_CONDITIONS:
            raise Refusal(f"{bearer.name} has {MOST_CONDITIONS} conditions: remove one first.")
        if condition.rounds:
            table.ref.note(bearer, "For {}.", counted(condition.rounds, "round"))
        if given := ", ".join(f"{bonus:+} {roll}" for roll, bonus in renewed.modifiers.items()):
            table.ref.confide(bearer, "{}.", given)
        elif not known:
            table.ref.confide(bearer, "It is only a label: it changes no roll.")


def _renewed(bearer: Character | Ship, typed: Condition) -> Condition:
    """A copy of the typed condition, with the figures of any of that name that it will replace."""
    spell = of_ships.condition_name if isinstance(bearer, Ship) else condition_name
    called = fold(spell(typed.name))
    old = next((each for each in bearer.conditions if fold(each.name) == called), typed)
    modifiers = typed.typed or old.typed
    return replace(typed, points=typed.points or old.points, will_dc=old.will_dc, **modifiers)


def remove_condition(table: Table, name: str, typed: str) -> None:
    bearers = _allies(table, name)
    held = {fold(each.name): each.name for c in bearers for each in c.conditions}
    if not held:
        raise Refusal(f"{listed(each.name for each in bearers)}: no conditions to remove.")
    by_name = {called: key for key, called in held.items()}
    ending = list(held) if fold(typed) == "all" else [pick(typed, by_name, "condition on them")]
    for bearer in bearers:
        table.ref.turn_to(bearer, quiet=True)
        for called in [each.name for each in bearer.conditions if fold(each.name) in ending]:
            if isinstance(bearer, Ship):
                _require_the_say(table, called)
                of_ships.relieve(bearer, called)
                table.ref.state(bearer, "no longer", called)
            else:
                relieve(bearer, called, table.ref)


def _as_yielding(table: Table, bearer: Character | Ship, condition: Condition) -> Yield | None:
    """Treats a plain `surrendered` as the Yield button, where that is on offer."""
    plain = replace(condition, name=fold(condition.name)) == Condition(name="surrendered")
    if plain and isinstance(bearer, Character) and controls(table, bearer):
        return next(legal(table.game, bearer, Yield), None)
    return None


def _put_on_creature(table: Table, character: Character, condition: Condition) -> bool:
    """Puts a condition on a creature, and returns whether the rules know it."""
    condition.name = condition_name(condition.name)
    if condition.agility:
        raise barred("Agility is for a ship, and {} is a creature.", character)
    if is_state := fold(condition.name) in STATES:
        if condition.modifiers or condition.rounds:
            raise Refusal(f"{condition.name.capitalize()} goes by hit points: it takes no figures.")
        require_control(table, character)
    put_on(character, condition, table.ref)
    character.spent.lying_low |= condition.name == "prone"
    return is_state or condition.name in FIGURES.conditions


def _put_on_ship(table: Table, ship: Ship, condition: Condition) -> bool:
    condition.name = of_ships.condition_name(condition.name)
    require_afloat(ship)
    if condition.points:
        raise barred("Points are for a creature, and {} is a ship.", ship)
    _require_the_say(table, condition.name)
    of_ships.afflict(ship, condition, table.ref)
    return of_ships.effect_of(condition.name) is not of_ships.NO_EFFECT


def _require_the_say(table: Table, name: str) -> None:
    if of_ships.effect_of(name).ruled:
        table.require_gm(f"say whether a ship is {name}")


def _allies(table: Table, name: str) -> list[Character | Ship]:
    """Finds those named, who must be the caller's own or on a side with something that is."""
    theirs = [each for each in table.game.combatants.values() if each.owner == table.caller.id]
    named: list[Character | Ship] = find_many(table, name, Character, Ship)
    if "*" in name:  # `Orc*` means the orcs, and not their ship as well
        named = [each for each in named if isinstance(each, Character)] or named
    for bearer in named:
        if not (any(map(bearer.sides_with, theirs)) or controls(table, bearer)):
            raise barred("{} is not yours, nor an ally: /cast a condition at a foe.", bearer)
    return named

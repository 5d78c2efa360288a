"""/condition, for creatures and for ships."""

from msgspec.structs import replace

from rules.characters import magic
from rules.characters.character import Character, Condition
from rules.characters.conditions import (
    MOST_CONDITIONS,
    condition_name,
    end,
    outlasts,
)
from rules.characters.immunities import immunity_to
from rules.characters.rule_sets import NO_EFFECT, RuleSet
from rules.characters.spells import FullSpell, Spell, ready_named
from rules.characters.states import STATES, put_on
from rules.commands.control import controls, require_control
from rules.commands.lookup import find_many, those_left
from rules.commands.table import Table
from rules.core.names import fold, pick
from rules.core.words import barred, say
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
        if isinstance(bearer, Ship):
            _put_on_ship(table, bearer, condition)
        else:
            _put_on_creature(table, bearer, condition)
        if len(bearer.conditions) > MOST_CONDITIONS:
            raise Refusal(f"{bearer.name} has {MOST_CONDITIONS} conditions: remove one first.")


def _tell(table: Table, bearer: Character | Ship, laid: Condition, *, known: bool) -> None:
    """Says how long a condition will last, and what it gives."""
    alike = (e for e in bearer.conditions if (e.name, e.grants) == (laid.name, laid.grants))
    if not laid.points and any(outlasts(each, laid) for each in alike):
        table.ref.note(bearer, "They have it for longer already: /condition remove ends it.")
    elif laid.rounds:
        table.ref.note(bearer, "For {}.", counted(laid.rounds, "round"))
    if given := ", ".join(f"{bonus:+} {roll}" for roll, bonus in laid.modifiers.items()):
        table.ref.confide(bearer, "{}.", given)
    elif not known:
        table.ref.confide(bearer, "It is only a label: it changes no roll.")


def _as_it_was(bearer: Character | Ship, new: Condition) -> Condition | None:
    """The effect that a typed one restates: it has that name and that source."""
    same = (
        e for e in bearer.conditions if (fold(e.name), e.source) == (fold(new.name), new.source)
    )
    return next(same, None)


def remove_condition(table: Table, name: str, typed: str) -> None:
    """Ends a condition whatever holds it, or else whatever one spell laid."""
    bearers = _allies(table, name)
    every = [each for bearer in bearers for each in bearer.conditions]
    if not every:
        raise Refusal(f"{listed(each.name for each in bearers)}: no conditions to remove.")
    held = {fold(called): called for each in every for called in (each.source, each.name) if called}
    by_name = {called: key for key, called in held.items()}
    ending = list(held) if fold(typed) == "all" else [pick(typed, by_name, "condition on them")]
    for bearer in bearers:
        table.ref.turn_to(bearer, quiet=True)
        for each in [e for e in bearer.conditions if {fold(e.name), fold(e.source)} & {*ending}]:
            if isinstance(bearer, Ship):
                _require_the_say(table, each.name)
                of_ships.relieve(bearer, each.name)
                of_ships.tell_end(bearer, each.name, table.ref)
            else:
                end(bearer, each, table.ref)


def _as_yielding(table: Table, bearer: Character | Ship, condition: Condition) -> Yield | None:
    """Treats a plain `surrendered` as the Yield button, where that is on offer."""
    plain = replace(condition, name=fold(condition.name)) == Condition(name="surrendered")
    if plain and isinstance(bearer, Character) and controls(table, bearer):
        return next(legal(table.game, bearer, Yield), None)
    return None


def _put_on_creature(table: Table, character: Character, typed: Condition) -> None:
    if typed.agility:
        raise barred("Agility is for a ship, and {} is a creature.", character)
    spell = _spell_called(character, typed.name)
    condition = _as_meant(spell, typed, character.rule_set)
    if is_state := fold(condition.name) in STATES:
        if condition.modifiers or condition.rounds:
            raise Refusal(f"{condition.name.capitalize()} goes by hit points: it takes no figures.")
        require_control(table, character)
    if spell and (proof := immunity_to(character, spell.descriptors)):
        table.ref.state(character, say("immune ({})", proof))
        return
    old = None if character.effect_of(condition).by_points else _as_it_was(character, condition)
    if old is not None:
        figures = typed.typed or old.typed
        condition = replace(
            condition, points=typed.points or old.points, will_dc=old.will_dc, **figures
        )
    if not put_on(character, condition, table.ref):
        return
    if (
        old is not None
        and not outlasts(old, condition)
        and any(e is old for e in character.conditions)
    ):
        end(character, old)
    character.spent.lying_low |= condition.name == "prone"
    if character.rule_set.conditions.get(condition.name, NO_EFFECT).by_level:
        level = sum(max(1, e.points) for e in character.conditions if e.name == condition.name)
        table.ref.confide(character, "Level {}.", level)
    known = is_state or bool(condition.wards) or condition.name in character.rule_set.conditions
    _tell(table, character, condition, known=known)


def _spell_called(bearer: Character, typed: str) -> FullSpell | None:
    """The ready spell of that very name, as its bearer would cast it, if it lays an effect."""
    name = ready_named(typed, bearer.rules)
    spell = magic.as_cast_by(bearer, Spell(effect=name)) if name else None
    return spell if spell and spell.condition else None


def _as_meant(spell: FullSpell | None, typed: Condition, rules: RuleSet) -> Condition:
    """What a typed condition stands for: a spell's effect, a stance, or itself.

    The typed figures and duration hold, and with no caster there is no save to shake it off.
    """
    if spell and (laid := magic.condition_of(spell)):
        return replace(
            laid, rounds=typed.rounds, will_dc=0, points=typed.points or laid.points, **typed.typed
        )
    if stance := next((each for each in rules.stances if fold(each) == fold(typed.name)), None):
        return replace(typed, name=stance, bonuses=[*rules.stances[stance]])
    return replace(typed, name=condition_name(typed.name, rules.name))


def _put_on_ship(table: Table, ship: Ship, typed: Condition) -> None:
    condition = replace(typed, name=of_ships.condition_name(typed.name))
    require_afloat(ship)
    if condition.points:
        raise barred("Points are for a creature, and {} is a ship.", ship)
    _require_the_say(table, condition.name)
    if not typed.typed and (old := _as_it_was(ship, condition)):
        condition = replace(condition, **old.typed)
    of_ships.afflict(ship, condition, table.ref)
    _tell(
        table, ship, condition, known=of_ships.effect_of(condition.name) is not of_ships.NO_EFFECT
    )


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

"""/condition and /check."""

from msgspec.structs import replace

from rules.actions.control import own_many
from rules.actions.lookup import ANYONE
from rules.actions.table import Table
from rules.characters.character import Character, Condition
from rules.characters.checks import Save, modifiers_by_check
from rules.characters.conditions import MOST_CONDITIONS, afflict, condition_name, relieve
from rules.core.combatant import Visibility
from rules.core.names import candidates, fold, pick
from rules.dice import Modifier
from rules.encounter import riding
from rules.game import Fighter, Game
from rules.refusal import Refusal, counted, listed, quoted
from rules.ships.ship import Ship
from rules.vehicles import driving


def add_condition(table: Table, name: str, condition: Condition) -> None:
    condition.name = condition_name(condition.name)
    given = ", ".join(f"{bonus:+} {roll}" for roll, bonus in condition.modifiers.items())
    span = f"For {counted(condition.rounds, 'round')}" if condition.rounds else ""
    for character in own_many(table, name, Character):
        if len(character.conditions) >= MOST_CONDITIONS:
            raise Refusal(f"{character.name} has {MOST_CONDITIONS} conditions: remove one first.")
        table.ref.begin(character.name, character)
        afflict(character, replace(condition), table.ref)
        if span:
            table.ref.note(character, f"{span}.")
        if given:
            table.keep_secret(character)
            table.ref.figure(character, f"{given}.")


def remove_condition(table: Table, name: str, typed: str) -> None:
    characters = own_many(table, name, Character)
    held = {each.name: each.name for c in characters for each in c.conditions}
    if not held:
        raise Refusal(f"{listed(each.name for each in characters)}: no conditions to remove.")
    ending = list(held) if fold(typed) == "all" else [pick(typed, held, "condition on them")]
    for character in characters:
        table.ref.begin(character.name, character, quiet=True)
        for condition in ending:
            relieve(character, condition, table.ref)


def check(table: Table, name: str | None, typed: str, dc: int | None) -> None:
    for fighter in own_many(table, name, *ANYONE) if name else own_many(table, None, Character):
        checks = checks_of(table.game, fighter)
        called = _check_called(fighter, typed, checks)
        passage = table.ref.begin(f"{fighter.name}'s {called.title()}", fighter)
        if dc is not None:
            is_save = called in tuple(Save)
            passed = table.ref.check(fighter, "", dc, *checks[called], save=is_save)
            passage.title += ": success" if passed else ": failure"
            continue
        total = table.ref.roll(fighter, "", *checks[called]).roll.total
        if fighter.visibility is Visibility.OPEN:
            passage.title += f": {total}"


def checks_of(game: Game, fighter: Fighter) -> dict[str, list[Modifier]]:
    if isinstance(fighter, Character):
        return modifiers_by_check(fighter)
    if isinstance(fighter, Ship):
        crew = fighter.crew
        figures = {
            "fortitude": crew.fortitude,
            "reflex": crew.reflex,
            "craft": crew.craft,
            "leadership": crew.leadership,
        }
        return {name: [Modifier(bonus)] for name, bonus in figures.items()}
    save = driving.save(fighter, riding.handling(game, fighter))
    return {"fortitude": [Modifier(save)], "reflex": [Modifier(save)]}


def _check_called(fighter: Fighter, typed: str, checks: dict[str, list[Modifier]]) -> str:
    """`Ref save` and `str` are read as the table reads them."""
    word = fold(typed).removesuffix("save").removesuffix("check") or typed
    short = {"str": "strength", "con": "constitution", "int": "intelligence", "wil": "will"}
    word = short.get(word, word)
    if not candidates(word, checks):
        if word == "will" and not isinstance(fighter, Character):
            raise Refusal(f"{fighter.name} is immune to effects that call for a Will save.")
        raise Refusal(
            f"{fighter.name} has no check called {quoted(typed)}: name a save, an ability or "
            "one of its skills."
        )
    return pick(word, {name: name for name in checks}, "check")

"""/condition and /check."""

from msgspec.structs import replace

from rules.actions.control import own_many
from rules.actions.lookup import ANYONE
from rules.actions.table import Table
from rules.characters.character import Character, Condition
from rules.characters.checks import Save, modifiers_by_check
from rules.characters.conditions import MOST_CONDITIONS, afflict, condition_name, relieve
from rules.characters.figures import FIGURES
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
        table.ref.begin(character.name, character)
        afflict(character, replace(condition), table.ref)
        if len(character.conditions) > MOST_CONDITIONS:
            raise Refusal(f"{character.name} has {MOST_CONDITIONS} conditions: remove one first.")
        if span:
            table.ref.note(character, f"{span}.")
        if given:
            table.keep_secret(character)
            table.ref.figure(character, f"{given}.")
        elif condition.name not in FIGURES.conditions:
            table.ref.figure(character, "It is only a label: it changes no roll.")


def remove_condition(table: Table, name: str, typed: str) -> None:
    characters = own_many(table, name, Character)
    held = {fold(each.name): each.name for c in characters for each in c.conditions}
    if not held:
        raise Refusal(f"{listed(each.name for each in characters)}: no conditions to remove.")
    by_name = {called: key for key, called in held.items()}
    ending = list(held) if fold(typed) == "all" else [pick(typed, by_name, "condition on them")]
    for character in characters:
        table.ref.begin(character.name, character, quiet=True)
        for condition in character.conditions:
            if fold(condition.name) in ending:
                relieve(character, condition.name, table.ref)


def check(table: Table, name: str | None, typed: str, dc: int | None) -> None:
    """Several rolls share one paragraph."""
    rollers = own_many(table, name, *ANYONE) if name else own_many(table, None, Character)
    rollers = [each for each in rollers if not each.gone] or rollers
    alone = rollers[0] if len(rollers) == 1 else None
    passage = table.ref.begin("", alone, *rollers)
    totals, passed = [], []
    for fighter in rollers:
        checks = checks_of(table.game, fighter)
        called = _check_called(fighter, typed, checks)
        roller = riding.roller(table.game, fighter)
        if dc is None:
            totals.append(table.ref.roll(roller, "", *checks[called]).roll.total)
        else:
            is_save = called in tuple(Save)
            passed.append(table.ref.check(roller, "", dc, *checks[called], save=is_save))
    if alone is None:
        outcome = f": {sum(passed)} of {len(passed)} succeed" if passed else ""
        passage.title = f"{called.title()} for {listed((e.name for e in rollers), most=3)}{outcome}"
        return
    passage.title = f"{alone.name}'s {called.title()}"
    if passed:
        passage.title += ": success" if passed[0] else ": failure"
    elif roller.visibility is Visibility.OPEN:
        passage.title += f": {totals[0]}"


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

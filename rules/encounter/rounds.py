"""Between rounds: water and fire advance, the dying bleed, and ships take their patterns."""

from functools import partial

from rules.characters.character import Character
from rules.characters.checks import skill_modifiers
from rules.characters.conditions import relieve
from rules.characters.wounds import bleed, lose_gear
from rules.core.combatant import Combatant
from rules.core.record import Id
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter import aboard, durations, order, riding
from rules.encounter.aftermath import settle
from rules.game import Game
from rules.ships.rounds import pass_round
from rules.ships.ship import Ship


def end_round(game: Game, ref: Referee, *, patterns: bool = True) -> None:
    durations.count_round(game, ref)
    burned_all_round: set[tuple[Id, str]] = set()
    for ship in game.ships:
        ref.begin(ship.name, ship, quiet=True)
        before = set(ship.burning)
        pass_round(ship, game.wind, ref, partial(_craftsman, game, ship))
        burned_all_round |= {(ship.id, square) for square in before & set(ship.burning)}
    for vehicle in game.vehicles:
        ref.begin(vehicle.name, vehicle, quiet=True)
        riding.pass_round(game, vehicle, ref)
    acted = game.encounter.acted if game.encounter else []
    for character in game.characters:
        if str(character.id) not in acted:
            _miss_turn(character, ref)
        _pass_round(character, (character.aboard, character.square) in burned_all_round, ref)
    ref.begin("", quiet=True)
    settle(game, ref)
    if (encounter := game.encounter) is not None:
        encounter.round += 1
        encounter.acted = []
    if encounter is not None and patterns:
        ref.begin("Sailing patterns", quiet=True)
        order.take_patterns(game, ref)
        order.break_ties(game, ref)


def _miss_turn(character: Character, ref: Referee) -> None:
    """What waits for a creature's turn ends with a round in which it had none."""
    character.defenses_made = 0
    relieve(character, "charging")
    if character.gear and not character.dead:
        ref.begin(character.name, character)
        lose_gear(character, ref)


def _pass_round(character: Character, on_fire: bool, ref: Referee) -> None:
    alight, character.alight = character.alight, False
    if character.dead or not (alight or on_fire or character.dying):
        return
    ref.begin(character.name, character, quiet=True)
    if character.dying:
        bleed(character, ref)
    if alight and not character.dead:
        aboard.scorch(character, ref)
    if on_fire and not character.dead:
        aboard.burn_underfoot(character, ref)


def _craftsman(game: Game, ship: Ship, number: Id) -> tuple[Combatant, list[Modifier]] | None:
    worker = game.character(number)
    if worker is None or worker.aboard != ship.id or worker.down:
        return None
    return worker, skill_modifiers(worker, "craft")

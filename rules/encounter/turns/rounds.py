"""Between rounds: water and fire advance, the dying bleed, and ships take their patterns."""

from functools import partial

from rules.characters.character import Character
from rules.characters.checks import skill_modifiers
from rules.core.combatant import PARTY, Combatant, Spent, Status
from rules.core.events import Told
from rules.core.record import Id
from rules.core.referee import Referee
from rules.dice import Modifier
from rules.encounter.aftermath import settle
from rules.encounter.creatures import swimming, upkeep
from rules.encounter.scenes.current import scene_of
from rules.encounter.ships import boarding
from rules.encounter.turns import durations, order
from rules.encounter.vehicles import travel
from rules.encounter.weather import foul_weather
from rules.game import Game
from rules.ships.rounds import hoist_weapons, pass_round
from rules.ships.ship import Ship


def end_round(game: Game, ref: Referee, *, patterns: bool = True, seas: bool = True) -> None:
    durations.count_round(game, ref)
    swimming.end_round(game, ref)
    _step_the_scene(game, ref, seas=seas)
    burned_all_round: set[tuple[Id, str]] = set()
    for ship in game.ships if game.encounter else []:
        boarding.fight_for_deck(game, ship, ref)
    for ship in game.ships:
        paragraph, before, state = ref.turn_to(ship, quiet=True), set(ship.burning), ship.state
        pass_round(ship, game.wind, ref, partial(_craftsman, game, ship))
        if game.encounter is not None:
            if any(each.fallen for each in ship.weapons):
                ref.turn_to(ship, quiet=True).told = Told.IN_FULL  # the fall was the news
                hoist_weapons(ship, ref)
            if state is ship.state is Status.SURRENDERED and ship.side != PARTY:
                paragraph.told = Told.IN_FULL  # its plugs and buckets are no news to the fight
        burned_all_round |= {(ship.id, square) for square in before & set(ship.burning)}
    for vehicle in game.vehicles:
        ref.turn_to(vehicle, quiet=True)
        travel.pass_round(game, vehicle, ref)
    for character in game.characters:
        on_fire = (character.aboard, character.square) in burned_all_round
        upkeep.end_round(game, character, ref, on_fire=on_fire)
    ref.begin()
    settle(game, ref)
    refresh(game)
    if (encounter := game.encounter) is not None:
        encounter.round += 1
        encounter.acted, encounter.fixed_acted = [], []
    if encounter is not None and patterns:
        ref.begin(None, "Sailing patterns", quiet=True).told = Told.IN_FULL
        order.take_patterns(game, ref)
        order.break_ties(game, ref)


def _step_the_scene(game: Game, ref: Referee, *, seas: bool) -> None:
    """Plays the scene's part of a round.

    The sea that was coming strikes, the scene takes its step, and the next sea is seen.
    """
    if seas:
        foul_weather.strike_ships(game, ref)
    scene_of(game).step(ref)
    if seas:
        foul_weather.see_what_comes(game, ref)


def refresh(game: Game, *, fully: bool = False) -> None:
    """Resets once-a-round limits, and reloads weapons: `fully`, between encounters."""
    for fighter in game.combatants.values():
        fighter.spent = Spent()
        if not isinstance(fighter, Character):
            for weapon in fighter.weapons:
                weapon.ready_in = weapon.ready_in - 1 if weapon.ready_in and not fully else 0


def _craftsman(game: Game, ship: Ship, number: Id) -> tuple[Combatant, list[Modifier] | None]:
    if (worker := game.character(number)) is None or worker.aboard != ship.id or worker.down:
        return worker or ship, None
    return worker, skill_modifiers(worker, "craft")

"""Starting and ending a fight, and who is in it."""

from collections.abc import Sequence

from rules.characters.character import Character
from rules.characters.conditions import has_yielded
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.referee import Referee
from rules.core.words import names
from rules.encounter.aftermath import settle
from rules.encounter.creatures import grips, places
from rules.encounter.scenes.current import begin_scenes, follow_scenes, scene_of
from rules.encounter.ships import boarding, cords, ranges
from rules.encounter.turns import durations, escapes, order, passing
from rules.encounter.turns.rounds import refresh
from rules.game import Encounter, Fighter, Game
from rules.moves.turns.chores import do_chores
from rules.ships.rounds import stand_down
from rules.vehicles.road import Road
from rules.vehicles.vehicle import Vehicle


def start(game: Game, encounter: Encounter, everyone: Sequence[Fighter], ref: Referee) -> None:
    """Starts an encounter, and rolls initiative for those of them who take turns."""
    for ship in game.ships:
        if ship.side == PARTY:  # the story has moved on since the party last struck
            boarding.cancel_surrender(game, ship)
    free = (each for each in everyone if not _is_a_prisoner(game, each))
    taking_part = [each for each in free if order.takes_turns(game, each)]
    game.encounter = encounter
    ref.begin(None, "The encounter begins")
    _stand_down(game)
    _join(game, taking_part, ref)
    for cord in game.cords:
        holder, bound = game.combatants[cord.holder], game.combatants[cord.bound]
        ranges.set_band(game, holder, bound, Band.BOARDING)
    order.break_ties(game, ref)
    begin_scenes(game, ref)


def end(game: Game) -> None:
    scene_of(game).close()
    game.encounter, game.cords = None, []
    game.road = Road()
    durations.stop_clocks(game)
    _stand_down(game)


def bring_in(
    game: Game, joining: Sequence[Fighter], ref: Referee, initiative: int | None = None
) -> None:
    ref.begin(joining[0], "{} {joins|join} the fight", names(joining, most=4))
    _join(game, joining, ref, initiative)


def send_away(game: Game, fighter: Fighter, ref: Referee) -> None:
    """Takes it out of the fight as one that has left, with all who are aboard it."""
    cords.cast_off(game, fighter)
    escapes.get_away(game, fighter, ref)


def take_out(game: Game, fighter: Fighter) -> None:
    """Takes it out of the order and the range table, but not out of the game."""
    order.leave(game, fighter.id)
    ranges.unplace(game, fighter)
    cords.cast_off(game, fighter)
    _forget_escape(game, fighter)


def discharge(game: Game, fighter: Fighter) -> None:
    """Removes it from the game. A vehicle takes with it the horses that it came with."""
    if isinstance(fighter, Vehicle):
        for horse in [each for each in game.characters if each.group == fighter.id]:
            drop(game, horse)
    drop(game, fighter)


def drop(game: Game, fighter: Fighter) -> None:
    """Removes it, and nothing else, from the game."""
    if isinstance(fighter, Character):
        grips.let_go(game, fighter)
    take_out(game, fighter)
    game.combatants.pop(fighter.id, None)
    if game.encounter is not None and fighter.id in game.encounter.prizes:
        game.encounter.prizes.remove(fighter.id)
    game.road.afoot.pop(fighter.id, None)
    for ship in game.ships:
        ship.helm.helped.pop(fighter.id, None)


def follow_through(game: Game, ref: Referee) -> None:
    """Settles what follows any move.

    Whoever stands on a new hole falls, the turn goes on, and whoever has it does their chores.
    """
    _carry_on(game, ref)
    while do_chores(game, ref):
        _carry_on(game, ref)


def _carry_on(game: Game, ref: Referee) -> None:
    ref.begin()
    settle(game, ref)
    places.give_places(game, ref)
    passing.keep_turn_going(game, ref)
    if follow_scenes(game, ref):
        passing.keep_turn_going(game, ref)


def _join(
    game: Game, joining: Sequence[Fighter], ref: Referee, initiative: int | None = None
) -> None:
    for fighter in joining:
        _forget_escape(game, fighter)
        if not isinstance(fighter, Vehicle):
            order.join(game, fighter, ref, initiative)
    ranges.take_planned(game, joining)


def _is_a_prisoner(game: Game, fighter: Fighter) -> bool:
    held = not game.carrier(fighter).sides_with(fighter)
    return held and isinstance(fighter, Character) and has_yielded(fighter)


def _forget_escape(game: Game, fighter: Fighter) -> None:
    if game.encounter is not None and fighter.id in game.encounter.escaped:
        game.encounter.escaped.remove(fighter.id)


def _stand_down(game: Game) -> None:
    refresh(game, fully=True)
    for ship in game.ships:
        stand_down(ship)
    for vehicle in game.vehicles:
        vehicle.new_driver, vehicle.helpers = False, []
    for character in game.characters:
        character.defenses_made = 0

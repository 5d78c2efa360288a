"""Follows a change through to everyone whom it touches, so that no action has to."""

from rules.characters.character import Character
from rules.characters.conditions import has_readied, relieve
from rules.core.referee import Referee
from rules.encounter.creatures import aboard, concentration, grips
from rules.encounter.ships import cords
from rules.encounter.turns import durations, order
from rules.encounter.vehicles import riding
from rules.game import Game


def settle(game: Game, ref: Referee) -> None:
    for vehicle in game.vehicles:
        riding.keep_running(game, vehicle, ref)
    for ship in game.ships:
        ship.weather = game.weather
    characters = game.characters
    unseen_sides = _unseen_sides(game) if characters else ()
    for character in characters:
        character.rules = game.settings.rules
        if character.spent.action and has_readied(character):
            _take_readied_action(game, character, ref)
        if character.side in unseen_sides and not character.hidden:
            character.side = ""
        aboard.keep_footing(game, character, ref)
        if game.get(character.serves) is None:
            character.serves = character.role = None
        if character.grips:
            grips.drop_slack(game, character, ref)
    concentration.end_lapsed(game, ref)
    if game.cords:
        cords.drop_slack(game, ref)


def _take_readied_action(game: Game, character: Character, ref: Referee) -> None:
    """Ends its readiness, and moves it in the order.

    From now on it goes just before whoever set it off. That was its turn for this round.
    """
    entry, interrupted = order.entry_of(game, character.id), order.current(game)
    if entry is None or interrupted is None or order.has_the_turn(game, character):
        return
    relieve(character, "readied")
    ref.aside(character, "That was {}'s readied action.", character)
    if len(entry.members) == 1:  # one of a group keeps the group's place
        durations.leave_in_place(game, entry)
        order.place_beside(entry, interrupted, ahead=True)
        if not order.has_acted(encounter := order.under_way(game), entry):
            order.mark_acted(encounter, entry)


def _unseen_sides(game: Game) -> set[str]:
    """The names of sides that must not be shown.

    A craft with no side lends its crew its name for one: a secret, while it is hidden.
    """
    sideless = [each for each in game.combatants.values() if not each.side]
    return {e.name for e in sideless if e.hidden} - {e.name for e in sideless if not e.hidden}

"""Gives everyone in a fight at sea a place: on a deck, in the range table, or on land."""

from rules.characters.character import Character
from rules.characters.conditions import has_yielded
from rules.core.referee import Referee
from rules.core.words import names
from rules.encounter.creatures import aboard
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.ships.ship import Ship


def give_places(game: Game, ref: Referee) -> None:
    """Finds a place for each who is in a fight at sea, and aboard nothing.

    They go aboard their side's ship, unless they were put ashore. Those who are left fight one
    another on land; with no foe there and no ship of their own, each takes a place at a range.
    """
    if not (game.encounter and game.encounter.placed):
        return
    nowhere = [each for each in _on_land(game) if gaps.place_of(game, each) is None]
    for ship in [each for each in ships_in_order(game) if each.in_the_fight] if nowhere else ():
        crew = [e for e in nowhere if e.sides_with(ship) and not (e.ashore or e.aboard)]
        if crew and ranges.enemies(game, ship):
            ref.begin(None, "{} {goes|go} aboard {}", names(crew), ship)
            for each in crew:
                aboard.embark(game, each, ship, None, ref)
    one_of = {each.allegiance: each for each in nowhere if not each.aboard}
    sides = {side for side, each in one_of.items() if _has_only_ships_to_fight(game, each)}
    if adrift := [each for each in nowhere if each.allegiance in sides and not each.aboard]:
        game.encounter.placed += [each.id for each in adrift]
        told = "{} {is|are} aboard nothing, and so at {} range: /move gives a place on deck."
        ref.aside(None, told, names(adrift), game.encounter.opening_range)


def is_cut_off(game: Game, character: Character) -> bool:
    """Whether it is on land with no foe there, and every ship of its side is out of the fight."""
    ashore = aboard.is_on_land(game, character) and has_lost_its_ships(game, character)
    return ashore and not _has_a_foe_on_land(game, character)


def has_lost_its_ships(game: Game, fighter: Fighter) -> bool:
    """Whether its side had ships in this fight, and has none that fights on."""
    ours = [each for each in ships_in_order(game) if each.sides_with(fighter)]
    deck = game.carrier(fighter)
    taken = game.encounter and deck.id in game.encounter.prizes and not deck.sides_with(fighter)
    return bool(ours or taken) and not any(each.in_the_fight for each in ours)


def ships_in_order(game: Game) -> list[Ship]:
    return [each for each in game.ships if ranges.is_placed(game, each)]


def _on_land(game: Game) -> list[Character]:
    """Those in the order who are there, and still fighting."""
    there = (e for e in game.characters if aboard.is_on_land(game, e) and not e.down)
    return [each for each in there if order.entry_of(game, each.id) and not has_yielded(each)]


def _has_a_foe_on_land(game: Game, character: Character) -> bool:
    return any(not each.sides_with(character) for each in _on_land(game))


def _has_only_ships_to_fight(game: Game, character: Character) -> bool:
    if any(each.sides_with(character) for each in ships_in_order(game)):
        return False
    return bool(ranges.enemies(game, character)) and not _has_a_foe_on_land(game, character)

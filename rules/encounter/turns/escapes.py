"""Leaving a fight by getting away from it."""

from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import names
from rules.encounter.creatures import grips
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Fighter, Game


def let_escape(game: Game, ref: Referee) -> None:
    """Takes out whoever is beyond far. In a duel, it is the one whose turn it is that leaves."""
    acting = {each.id for each in order.members(game, order.current(game))}
    for fighter in sorted(ranges.far_off(game), key=lambda each: each.id not in acting):
        if fighter.in_the_fight and ranges.has_escaped(game, fighter):
            leave_the_fight(game, fighter, ref)


def leave_the_fight(game: Game, fighter: Fighter, ref: Referee) -> None:
    ref.begin(fighter, "{} is beyond far range, and has left the fight", fighter)
    get_away(game, fighter, ref)


def get_away(game: Game, fighter: Fighter, ref: Referee) -> None:
    order.under_way(game).escaped.append(fighter.id)
    ranges.unplace(game, fighter)
    order.leave(game, fighter.id)
    passengers = [each for each in game.characters if each.aboard == fighter.id]
    for passenger in passengers:
        order.leave(game, passenger.id)
    for holder in [each for each in game.characters if each.grips]:
        grips.drop_slack(game, holder, ref)
    if strangers := [each for each in passengers if not each.sides_with(fighter)]:
        ref.note(
            fighter,
            "It carries off {}, still aboard.",
            names(strangers, most=8),
            news=News.MUST_TELL,
        )

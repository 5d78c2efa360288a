"""The one adviser. Auto plays its first choice, and a panel's green button is the same."""

from collections.abc import Iterator

from rules.ai import captain, creature, officer
from rules.ai.choice import Choice
from rules.budget import Budget, price_of_a_listing, price_of_advice, price_of_weighing
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.encounter.ships import posts
from rules.game import Fighter, Game
from rules.moves.ships import duties
from rules.ships.ship import Ship


def choices(game: Game, actor: Fighter, budget: Budget) -> Iterator[Choice]:
    """The legal things that are worth doing next, the best first. With none, the turn is done.

    It reads nothing but the game, so it gives the same answer to a person as to the autopilot.
    """
    acted = isinstance(actor, Character) and actor.spent.action
    if not can_play(actor) or (acted and not posts.ship_run_by(game, actor)):
        return
    budget.spend(price_of_advice(len(game.combatants)))
    if isinstance(actor, Character):
        budget.spend(0 if acted else price_of_weighing(len(actor.spells), len(game.combatants)))
        wishes = (officer if acted else creature).choices(game, actor)
    else:
        assert isinstance(actor, Ship)
        ship, every = actor, captain.choices(game, actor)
        wishes = (each for each in every if duties.is_for(game, ship, ship, each.move))
    for choice in wishes:
        budget.spend(price_of_a_listing(len(game.combatants)))
        if choice.move.is_legal(game):
            yield choice


def advice(game: Game, actor: Fighter, budget: Budget) -> Choice | None:
    """The best thing to do next, or None if that is to end the turn."""
    return next(choices(game, actor, budget), None)


def can_play(actor: Fighter) -> bool:
    """Whether it is in a state to do anything with a turn."""
    if isinstance(actor, Character):
        return not (hindrance(actor, "act") and hindrance(actor, "move"))
    return isinstance(actor, Ship) and actor.in_the_fight

"""What a captain and the characters aboard do when a monster has hold of them."""

from collections.abc import Iterator

from rules.ai.choice import Choice, because
from rules.characters.character import Character
from rules.encounter.creatures import grips
from rules.game import Game
from rules.moves.combat.grapple import Grapple, Hold
from rules.moves.monsters.repelling import CutLimb, RightShip, TakeAxes, WrenchFree
from rules.moves.move import Move
from rules.ships.ship import Ship

WORTH_TRYING = 0.5


def orders(game: Game, ship: Ship) -> list[Move]:
    """A ship's answers to a monster.

    For the captain's action, the best first. The ship comes before any one of its people.
    """
    wrenches = list(WrenchFree.options(game, ship))
    likely = [each for each in wrenches if (each.chance(game) or 0) >= WORTH_TRYING]
    axes = reversed(list(TakeAxes.options(game, ship)))
    righting = [RightShip(ship)] if ship.has(grips.HEELED) else []
    return [*righting, *likely, *axes, *wrenches]


def choices(game: Game, me: Character) -> Iterator[Choice]:
    """A creature's answers to a monster.

    An edge is best used on the limb, and strength on pulling. A point is a last resort.
    """
    if not (cuts := list(CutLimb.options(game, me))):
        return
    why = "The limbs must be cut away."
    yield from because(why, (each for each in cuts if each.has_an_edge(game)))
    for monster in grips.holders(game, me):
        yield Choice(Grapple(me, monster, Hold.BREAK_FREE), "The monster's grip is tightening.")
    pulls = (each for each in Grapple.options(game, me) if each.hold is Hold.PULL_FREE)
    yield from because("A friend is in the monster's grip.", pulls)
    yield from because(why, cuts)

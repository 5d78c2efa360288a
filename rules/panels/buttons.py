"""A panel's row of buttons: the adviser's choices, and then what a bolder player might try."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, islice

from rules.ai import adviser, captain, morale
from rules.ai.choice import Choice
from rules.budget import Budget
from rules.characters.character import Character
from rules.encounter.ships import cords, posts, ranges
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.attack import MakeAttack
from rules.moves.combat.gunnery import Fire
from rules.moves.legal import legal
from rules.moves.monsters.repelling import Harpoon
from rules.moves.move import Move
from rules.moves.ships import duties
from rules.moves.ships.boarders import SendBoarders, StrikeColours
from rules.moves.ships.drills import StandBy
from rules.moves.ships.helm import BreakFree
from rules.moves.ships.orders import Board
from rules.moves.ships.ramming import Ram
from rules.moves.ships.sailing import BreakOff, Evade, Pursue
from rules.moves.ships.surrender import DemandSurrender
from rules.moves.turns.yielding import Yield
from rules.ships.ship import Ship

FOR_A_SHIP, FOR_A_CREATURE = 5, 4
MOST_WEIGHED = 12  # of the adviser's choices


def buttons(game: Game, actor: Fighter, budget: Budget) -> tuple[list[Choice], bool]:
    """Different things to do, and whether the first is the adviser's."""
    advised = adviser.choices(game, actor, budget)
    best = [*islice(advised, 1)]
    others = (each for each in _suggestions(game, actor) if each.move.is_legal(game))
    rest = islice(advised, MOST_WEIGHED)
    if isinstance(actor, Ship):
        return distinct(chain(best, rest, others), FOR_A_SHIP, _variant), bool(best)
    if ship := posts.ship_run_by(game, actor):
        at_post = islice(_at_the_post(game, actor, ship), MOST_WEIGHED)
        first = distinct(chain(best, at_post), FOR_A_SHIP - 1, _aim_or_variant)
        return distinct(chain(first, others, rest), FOR_A_SHIP, _aim_or_variant), bool(best)
    return distinct(chain(best, others, rest), FOR_A_CREATURE, _variant), bool(best)


def distinct(
    choices: Iterable[Choice], most: int, alike: Callable[[Choice], Hashable] | None = None
) -> list[Choice]:
    """The first few that differ.

    No two read the same, and no two do the same: Discord refuses a message that repeats an id.
    """
    found: list[Choice] = []
    seen: set[Hashable] = set()
    for choice in choices:
        if (sort := alike(choice) if alike else id(choice.move)) in seen:
            continue
        if not seen & (marks := {choice.label, choice.key}):
            found.append(choice)
            seen |= {sort, *marks}
        if len(found) == most:
            break
    return found


def _variant(choice: Choice) -> Hashable:
    """What sort of choice it is, so that the buttons are not one thing done to several foes."""
    move = choice.move
    special = isinstance(move, MakeAttack) and type(move) is not MakeAttack
    return type(move) if special else (move.variant, bool(choice.called))


def _suggestions(game: Game, actor: Fighter) -> Iterator[Choice]:
    """What the adviser would leave to a person. Some are not legal."""
    if isinstance(actor, Character):
        yield from map(Choice, Yield.options(game, actor))
        if again := MakeAttack.again(game, actor):
            yield Choice(again, called=f"Attack again: {again.marks[0].at.name}")
    elif isinstance(actor, Ship) and (plan := captain.plan_for(game, actor)):
        bolder = _bolder(game, actor, plan.quarry)
        yield from (Choice(move) for move in bolder if duties.is_for(game, actor, actor, move))


def _at_the_post(game: Game, officer: Fighter, ship: Ship) -> Iterator[Choice]:
    """The other ways in which an officer could choose for the ship."""
    if plan := captain.plan_for(game, ship):
        volleys = (each for each in Fire.options(game, ship) if each.mark.at is plan.quarry)
        for move in chain(_bolder(game, ship, plan.quarry), volleys, StandBy.options(game, ship)):
            if duties.is_for(game, officer, ship, move) and move.is_legal(game):
                yield Choice(move)


def _aim_or_variant(choice: Choice) -> Hashable:
    """A gunner's buttons differ by where the broadside is aimed."""
    move = choice.move
    if isinstance(move, Fire) and not move.gunner:
        return Fire, move.mark.at.id, move.aimed_at
    return _variant(choice)


def _bolder(game: Game, ship: Ship, quarry: Fighter) -> Iterator[Move]:
    if morale.is_hopeless(game, ship):
        yield StrikeColours(ship)
    yield from BreakOff.options(game, ship)
    yield from Harpoon.options(game, ship)
    if isinstance(quarry, Ship) and (demand := DemandSurrender(ship, quarry)).chance(game):
        yield demand
    yield Ram(ship, Mark(quarry))
    if isinstance(quarry, Ship):
        yield Board(ship, quarry)
    yield from islice(legal(game, ship, SendBoarders), 1)
    if cords.holders(game, ship):
        yield BreakFree(ship)
    group = ranges.group_with(game, ship, quarry)
    yield Pursue.after(game, ship, group)
    yield Evade(ship, group)

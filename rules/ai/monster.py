"""A sea monster's turn: close, seize, and then by turns clear the deck and heave."""

from collections.abc import Iterator

from rules.ai.choice import Choice
from rules.characters import limbs
from rules.characters.character import Character
from rules.characters.conditions import is_submerged
from rules.core.bands import Band
from rules.encounter.creatures import grips
from rules.encounter.ships import boarding, ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.attack import MakeAttack
from rules.moves.monsters.holds import Capsize, Seize, is_losing_hold
from rules.moves.monsters.swimming import ChangeRange, Dive, Surface, prey, rivals
from rules.ships.parts import Kind
from rules.ships.ship import Ship

MOST_MARKS = 6


def choices(game: Game, monster: Character) -> Iterator[Choice]:
    """What a sea monster would do. Nothing, if it has no place in the range table."""
    ships = prey(game, monster)
    if not ships:
        yield Choice(Surface(monster), "No ship is left to hide from.")
        for rival in rivals(game, monster)[:1] if monster.swim else ():
            yield Choice(ChangeRange(monster, rival), "{Its} prey is out of reach.")
        return
    ship = grips.ship_held_by(game, monster) or ships[0]
    if ranges.band(game, monster, ship) is not Band.BOARDING:
        yield from _close_in(game, monster, ship)
    elif grips.grips_on(monster, ship):
        yield from _with_hold_of(game, monster, ship)
    else:
        yield from _alongside(game, monster, ship)


def _close_in(game: Game, monster: Character, ship: Ship) -> Iterator[Choice]:
    """Swims toward its quarry: under water, if it has been hit and has far to go."""
    far = ranges.band(game, monster, ship).steps > Band.CLOSE.steps
    if far and monster.spent.move and monster.swim and monster.hp < monster.max_hp:
        yield Choice(
            Dive(monster), "{It} {comes|come} on under water, where no shot can reach {them}."
        )
    if not (monster.spent.move and _can_strike_from_afar(monster)):
        yield Choice(ChangeRange(monster, ship), "{Its} prey is out of reach.")


def _alongside(game: Game, monster: Character, ship: Ship) -> Iterator[Choice]:
    """Seizes the ship. One that can capsize it with no hold stops trying once it loses a limb."""
    if is_submerged(monster):
        yield Choice(Surface(monster), "{It} {is|are} under the keel.")
    heave = Choice(Capsize(monster, ship), "{It} {means|mean} to overturn the ship.")
    if ship.has(grips.HEELED) and monster.capsizes:
        yield heave
    if monster.grips and monster.swim and limbs.severed(monster):
        yield Choice(Dive(monster), "{It} {takes|take} what {it} {has|have} caught.")
    if not (monster.capsizes and limbs.severed(monster)):
        yield Choice(Seize(monster, ship), "The ship is in {its} reach.")
    if ship.has(grips.HEELED) or order.under_way(game).round % 2:
        yield heave
    yield from _sweep_the_deck(game, monster, ship)


def _with_hold_of(game: Game, monster: Character, ship: Ship) -> Iterator[Choice]:
    heave = Choice(Capsize(monster, ship), "{It} {means|mean} to overturn the ship.")
    held_for = order.under_way(game).round - grips.grips_on(monster, ship)[0].since
    if is_losing_hold(monster, ship) and not monster.capsizes:
        yield Choice(Seize(monster, ship), "{It} {is|are} losing {its} hold.")
    if ship.has(grips.HEELED) or held_for % 2:
        yield heave
    yield from _sweep_the_deck(game, monster, ship)
    yield heave


def _sweep_the_deck(game: Game, monster: Character, ship: Ship) -> Iterator[Choice]:
    """One with many limbs shares them out among those whom it does not hold, and the hands."""
    if len(limbs.limbs_of(monster)) < 2:
        return
    foes = (e for e in boarding.fighters_on(game, ship) if not e.sides_with(monster))
    marks = [Mark(each) for each in foes if not grips.grips_on(monster, each)][:MOST_MARKS]
    if ship.crew.aboard:
        marks.append(Mark(ship, Kind.CREW))
    # A lone blow would always fall on the first of them.
    turn = order.under_way(game).round % max(1, len(marks))
    shared = (*marks[turn:], *marks[:turn])
    for move in MakeAttack.against(monster, shared[0]) if shared else ():
        sweep = MakeAttack(monster, shared, move.routine, move.mode)
        yield Choice(sweep, "{It} {means|mean} to clear the deck.")


def _can_strike_from_afar(monster: Character) -> bool:
    armed = any(each.ranged for each in monster.weapons)
    return armed and not is_submerged(monster)

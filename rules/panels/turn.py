"""All that one combatant is offered on its turn."""

from collections.abc import Iterator
from itertools import chain, islice

from msgspec.structs import replace

from rules.ai import creature
from rules.ai.turn import can_play
from rules.characters.character import Character
from rules.characters.spells import Purpose
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat.attack import MakeAttack
from rules.moves.cost import TurnPart
from rules.moves.legal import KINDS, legal
from rules.moves.move import Move
from rules.moves.turns.yielding import Yield
from rules.panels import ship
from rules.panels.offer import MOST_BUTTONS, MOST_IN_A_MENU, Offer, Offers, distinct, menu
from rules.ships.ship import Ship

LIKELY_FOR_A_CREATURE = 4
FEWEST_BUTTONS = 2


def next_to_act(game: Game) -> tuple[Fighter, Offers] | None:
    """Of those whose turn it is, the first who has something left; or else the first of them."""
    acting = [each for each in order.members(game, order.current(game)) if can_play(each)]
    first = None
    for actor in sorted(acting, key=lambda each: bool(each.spent.action)):
        found = actor, offers(game, actor)
        if found[1].left:
            return found
        first = first or found
    return first


def offers(game: Game, actor: Fighter) -> Offers:
    kinds = [[*islice(moves, MOST_IN_A_MENU)] for moves in _by_kind(game, actor)]
    attacks = menu([[m for m in kind if m.purpose is Purpose.HARMS] for kind in kinds])
    others = menu([[m for m in kind if m.purpose is not Purpose.HARMS] for kind in kinds])
    likely: list[Offer] = []
    if isinstance(actor, Ship):
        likely = distinct(_allowed(game, ship.likely(game, actor)), MOST_BUTTONS)
    elif isinstance(actor, Character):
        likely = distinct(
            _allowed(game, _for_a_creature(game, actor)), LIKELY_FOR_A_CREATURE, _verb
        )
    if len(likely) < FEWEST_BUTTONS:
        real = (each for each in (*attacks, *others) if each.moves[0].uses(game))
        likely = distinct((*likely, *real), FEWEST_BUTTONS)
    shown = {each.key for each in likely}
    uses = {move.uses(game) for move in chain(*kinds)}
    return Offers(
        likely=_advise_the_first(likely),
        attacks=attacks,
        others=[each for each in others if each.key not in shown],
        left=[each for each in TurnPart if each in uses],
    )


def _by_kind(game: Game, actor: Fighter) -> Iterator[Iterator[Move]]:
    """A driver has the vehicle's moves too."""
    driven = riding.driven_by(game, actor) if isinstance(actor, Character) else None
    for each in (driven, actor) if driven and not driven.hidden else (actor,):
        yield from (legal(game, each, kind) for kind in KINDS[type(each)])


def _for_a_creature(game: Game, actor: Character) -> Iterator[Offer]:
    """Its last attack stands in for a plain one at the same foe, since a person chose that."""
    yield from map(Offer.of, Yield.options(game, actor))
    again = MakeAttack.again(game, actor)
    last = [Offer((again,), f"Attack again: {again.marks[0].at.name}")] if again else []
    for move in (choice.move for choice in creature.choices(game, actor)):
        if again and type(move) is MakeAttack and move.marks[0].at is again.marks[0].at:
            yield replace(last[0], advised=True)
        yield Offer.of(move, advised=True)
    yield from last


def _allowed(game: Game, offered: Iterator[Offer]) -> Iterator[Offer]:
    return (each for each in offered if each.moves[0].is_legal(game))


def _verb(offer: Offer) -> str:
    """So that the buttons are different things to do, and not one thing to several foes."""
    return offer.label.split()[0].casefold()


def _advise_the_first(likely: list[Offer]) -> list[Offer]:
    first = next((each for each in likely if each.advised), None)
    return [replace(each, advised=each is first) for each in likely]

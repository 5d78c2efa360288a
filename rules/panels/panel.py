"""All that a turn offers: buttons, two menus, and what is left to use."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, zip_longest

from msgspec import Struct

from rules.ai.adviser import advice, can_play, choices
from rules.ai.choice import Choice
from rules.budget import Budget
from rules.characters.character import Character
from rules.characters.spells import Purpose
from rules.encounter.ships import posts
from rules.encounter.turns import order
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat.spells import Cast
from rules.moves.cost import TurnPart
from rules.moves.creatures.melee import JoinMelee
from rules.moves.legal import KINDS, legal
from rules.moves.move import Move
from rules.moves.ships import duties
from rules.panels.buttons import buttons, distinct
from rules.panels.guests import GuestForm, forms_of, should_attack
from rules.ships.ship import Ship

FEWEST_BUTTONS, IN_A_ROW, MOST_IN_A_MENU = 2, 5, 25


class Offers(Struct, frozen=True):
    likely: list[Choice]
    advised: bool  # the first of those is what Auto would do; or else it would end the turn
    attacks: list[Choice]
    others: list[Choice]
    left: list[TurnPart]
    forms: tuple[GuestForm, ...] = ()  # a guest's, which stand before the other buttons
    advised_form: GuestForm | None = None  # it is better than any of those


def next_to_act(game: Game, budget: Budget) -> Fighter | None:
    """Whose moves the panel shows: of a group, the first for whom Auto has something to do."""
    acting = [each for each in order.members(game, order.current(game)) if can_play(each)]
    if len(acting) > 1:
        for actor in acting:
            if budget.running_low:
                break
            if advice(game, actor, budget):
                return actor
    return min(acting, key=lambda each: bool(each.spent.action), default=None)


def has_more_to_do(game: Game, budget: Budget) -> bool:
    """Whether the turn should wait for another tap. It looks no further than it needs to."""
    if (actor := next_to_act(game, budget)) is None:
        return False
    if budget.running_low or (not actor.spent.action and forms_of(game, actor)):
        return True
    moves = chain.from_iterable(_by_kind(game, actor, budget))
    return any(move.uses(game) for move in moves) or advice(game, actor, budget) is not None


def offers(game: Game, actor: Fighter, budget: Budget) -> Offers:
    """The actor's panel. If the budget runs low its menus are shorter, and it is not refused."""
    likely, advised = buttons(game, actor, budget)
    kinds = _for_menus(_by_kind(game, actor, budget))
    attacks = _menu([[m for m in kind if m.purpose is Purpose.HARMS] for kind in kinds])
    others = _menu([[m for m in kind if m.purpose is not Purpose.HARMS] for kind in kinds])
    forms = forms_of(game, actor)
    best = likely[0] if advised else None
    fights = GuestForm.ATTACK in forms and should_attack(game, actor, best)
    if forms:  # the melee is in the form, where it has their own totals
        likely = [e for e in likely if not isinstance(e.move, JoinMelee)][: IN_A_ROW - len(forms)]
    elif len(likely) < FEWEST_BUTTONS:
        real = (each for each in (*attacks, *others) if each.move.uses(game))
        likely = distinct(chain(likely, real), FEWEST_BUTTONS)
    shown, uses = {each.key for each in likely}, {move.uses(game) for move in chain(*kinds)}
    return Offers(
        likely=likely,
        advised=advised and not fights,
        attacks=attacks,
        others=[each for each in others if each.key not in shown],
        left=[each for each in TurnPart if each in uses],
        forms=forms,
        advised_form=GuestForm.ATTACK if fights else None,
    )


def tapped(game: Game, actor: Fighter, key: str, budget: Budget) -> Choice | None:
    """The offer that a button or a menu stands for, found without building the panel again."""
    for mover in _movers(game, actor):
        for kind in [each for each in KINDS[type(mover)] if key.startswith(each.tag())]:
            for move in kind.options(game, mover):
                if move.key == key and _is_theirs(game, actor, mover, move) and move.is_legal(game):
                    return Choice(move)
    return next((each for each in buttons(game, actor, budget)[0] if each.key == key), None)


class Example:
    """A move of one of a group, for its fellows to copy. Make it before the move is played."""

    def __init__(self, game: Game, actor: Fighter, move: Move) -> None:
        self._kind, self._gist = type(move), move.gist(actor)
        own = self._kind.options(game, actor) if self._kind in KINDS[type(actor)] else ()
        self._is_listed = any(each.gist(actor) == self._gist for each in own)

    def for_fellow(self, game: Game, fellow: Fighter, budget: Budget) -> Move | None:
        """The same thing at the same target, if that one can do it."""
        theirs: Iterator[Move] = (each.move for each in choices(game, fellow, budget))
        if self._is_listed:
            theirs = legal(game, fellow, self._kind, budget=budget)
        alike = (e for e in theirs if type(e) is self._kind and e.gist(fellow) == self._gist)
        return next(alike, None)


def _movers(game: Game, actor: Fighter) -> tuple[Fighter, ...]:
    """A driver has the vehicle's moves too, and an officer some of the ship's."""
    driven = riding.driven_by(game, actor) if isinstance(actor, Character) else None
    craft = driven or posts.ship_run_by(game, actor)
    return (craft, actor) if craft and not craft.hidden else (actor,)


def _is_theirs(game: Game, actor: Fighter, mover: Fighter, move: Move) -> bool:
    return not isinstance(mover, Ship) or duties.is_for(game, actor, mover, move)


def _by_kind(game: Game, actor: Fighter, budget: Budget) -> Iterator[Iterator[Move]]:
    for mover in _movers(game, actor):
        theirs = partial(_is_theirs, game, actor, mover)
        yield from (filter(theirs, legal(game, mover, e, budget)) for e in KINDS[type(mover)])


def _for_menus(kinds: Iterator[Iterator[Move]]) -> list[list[Move]]:
    """As many moves of each kind as could be shown. Each spell is a kind, after all the others."""
    listed: list[list[Move]] = []
    spells: dict[str, list[Move]] = {}
    for moves in kinds:
        some = [*islice(moves, MOST_IN_A_MENU)]
        if not (some and isinstance(some[0], Cast)):
            listed.append(some)
            continue
        for move in (*some, *islice(moves, MOST_IN_A_MENU)):  # they fill both menus
            assert isinstance(move, Cast)
            spells.setdefault(move.spell.name, []).append(move)
    return [*listed, *spells.values()]


def _menu(kinds: list[list[Move]]) -> list[Choice]:
    """One menu of these moves, kind by kind. If they do not all fit, each gives up its last."""
    listed = [[*map(Choice, kind)] for kind in kinds if kind]
    fairly = (each for each in chain(*zip_longest(*listed)) if each is not None)
    kept = {id(each) for each in distinct(fairly, MOST_IN_A_MENU)}
    return [each for each in chain(*listed) if id(each) in kept]

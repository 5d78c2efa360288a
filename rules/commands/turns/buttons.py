"""What pressing a button on a turn's panel does."""

from collections.abc import Callable
from contextlib import nullcontext
from enum import StrEnum

from msgspec.structs import replace

from rules.ai import standing_orders
from rules.ai.adviser import advice, can_play
from rules.ai.turn import PlayTurn
from rules.budget import Budget
from rules.characters.character import Character
from rules.commands.control import controls
from rules.commands.general import pass_the_turn
from rules.commands.table import Show, Table, Unsure
from rules.commands.turns import by_post
from rules.commands.turns.timing import play_the_gms
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.events import Span
from rules.core.record import Id
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import posts, ranges
from rules.encounter.turns import order, passing, sides
from rules.encounter.turns.control import players_of
from rules.game import Fighter, Game
from rules.moves.combat.gunnery import Fire
from rules.moves.ships.boarders import StrikeColours
from rules.moves.turns.fights import follow_through
from rules.moves.turns.yielding import Yield
from rules.panels.guests import GuestForm, forms_of
from rules.panels.panel import Example, has_more_to_do, next_to_act, tapped
from rules.refusal import Refusal
from rules.ships.ship import Ship

NOT_ON_OFFER = "That is no longer on offer: /status has this turn's buttons."


class Button(StrEnum):
    """The buttons that are the same on every panel. An offer goes by its key."""

    END_TURN = "end"
    AUTO = "auto"
    THE_GMS = "gm"
    DONE = "done"
    PLAY_THEM = "them"


_FOR_EVERYONE: dict[str, Callable[[Table], Show]] = {
    Button.THE_GMS: play_the_gms,
    Button.DONE: by_post.done,
    Button.PLAY_THEM: by_post.play_for_them,
}


def press(table: Table, turn: passing.TurnId, key: str, *, ask_first: bool = False) -> Show:
    """Plays a tap on a panel. With `ask_first`, one that gives up the fight raises a question."""
    table.typed, acting = False, _acting(table, turn)
    if for_everyone := _FOR_EVERYONE.get(key):
        return for_everyone(table)
    return _with_panel(
        table, turn, acting, lambda: _play_turn(table, acting, key, ask_first=ask_first)
    )


def guest_at(table: Table, turn: passing.TurnId, form: GuestForm) -> Character:
    """The guest whose panel has this form, if the caller may fill it in."""
    acting = _acting(table, turn)
    _require_turn(table, acting)
    guest = next_to_act(table.game, Budget.for_panel())
    if not isinstance(guest, Character) or form not in forms_of(table.game, guest):
        raise Refusal(NOT_ON_OFFER)
    _require_turn(table, [guest])
    return guest


def give_totals(
    table: Table,
    turn: passing.TurnId,
    form: GuestForm,
    act: Callable[[Table, Character], None],
    *,
    ends: bool,
) -> Show:
    """Plays a guest's form. With `ends` their turn ends too, unless others share it."""
    game, guest, acting = table.game, guest_at(table, turn, form), _acting(table, turn)

    def play() -> Show:
        began, was_over = passing.turn_id(game), outcome(game) is not None
        act(table, guest)
        follow_through(game, table.ref)
        if passing.turn_id(game) != began or (outcome(game) and not was_over):
            return Show()
        if ends and all(each.spent.action or not can_play(each) for each in acting):
            standing_orders.pass_turn(game, table.ref)
            return Show()
        return Show(turn=True)

    return _with_panel(table, turn, acting, play)


def _with_panel(
    table: Table, turn: passing.TurnId, acting: list[Fighter], play: Callable[[], Show]
) -> Show:
    """Plays part of a turn, and asks for the panel that should follow it."""
    by_sides = bool(sides.awaited(table.game))
    show = play()
    if by_sides:
        show.turn, show.own_panel = True, passing.whole_turn(table.game) == replace(turn, entry=0)
    else:  # what is left of a masked turn, without the GM's asking again
        show.own_panel = show.turn and table.caller.gm and any(e.is_secret for e in acting)
    return show


def _play_turn(table: Table, acting: list[Fighter], key: str, *, ask_first: bool) -> Show:
    """Plays one tap. The turn ends by itself when there is nothing left to do in it."""
    game, budget = table.game, table.ref.dice.budget
    turn, was_over = passing.turn_id(game), outcome(game) is not None
    if key in (Button.END_TURN, Button.AUTO):
        _require_turn(table, acting)
    if key == Button.END_TURN:
        return pass_the_turn(table)
    theirs = PlayTurn(tuple(each for each in acting if _has(table, each)))
    ship = None if key == Button.AUTO else _run_as_advised(game, acting, key, budget)
    alongside = _alongside(game, ship) if ship else set()
    if key != Button.AUTO:
        _take_offer(table, acting, key, ask_first=ask_first)
    elif not theirs.is_played:  # one that ended the fight is still open, with nothing to play
        theirs.carry_out(game, table.ref)
    follow_through(game, table.ref)
    if passing.turn_id(game) != turn or (outcome(game) and not was_over):
        return Show()
    if key == Button.AUTO:
        goes_on = not theirs.is_played
    elif ship and acting[0].spent.action and _alongside(game, ship) <= alongside:
        # They need not tap a green End turn, unless coming alongside has opened new choices.
        goes_on = advice(game, acting[0], budget) is not None
    else:
        goes_on = has_more_to_do(game, budget)
    if not goes_on:
        standing_orders.pass_turn(game, table.ref)
    return Show(turn=goes_on)


def _run_as_advised(game: Game, acting: list[Fighter], key: str, budget: Budget) -> Ship | None:
    """The ship at one of whose posts the green button has been tapped."""
    ship = posts.ship_run_by(game, acting[0]) if len(acting) == 1 else None
    best = advice(game, acting[0], budget) if ship else None
    return ship if best and best.key == key else None


def _alongside(game: Game, ship: Ship) -> set[Id]:
    enemies = ranges.enemies_faced(game, ship)
    return {each.id for each in enemies if ranges.band(game, ship, each) is Band.BOARDING}


def open_panel(table: Table, turn: passing.TurnId) -> Show:
    """Shows the caller a private panel: of something masked, or in a side's turn their own."""
    acting, by_sides = _acting(table, turn), bool(sides.awaited(table.game))
    if by_sides and not turn.entry:
        if not (theirs := by_post.playable(table)):
            raise by_post.not_awaited(table)
        sides.take_in_hand(table.game, theirs[0])
    else:
        _require_turn(table, acting)
    return Show(turn=not by_sides, own_panel=by_sides, private=True)


def show_card(table: Table, key: str) -> Show:
    if (fighter := table.game.with_key(key)) is None or fighter.hidden:
        raise Refusal("That is no longer here: /status shows what is.")
    return Show(cards=[fighter.id], private=True)


def settle_side(table: Table, key: str, *, partys: bool) -> None:
    """Gives a side to a ship that has none, as the GM has answered. Its own crew go with it."""
    table.require_gm("say whose a ship is")
    game = table.game
    if (ship := game.with_key(key)) is None or ship.side:
        raise Refusal("That has been settled: /edit changes a side.")
    for each in [each for each in game.combatants.values() if each.sides_with(ship)]:
        ranges.hold_ranges(game, each)
        each.side = PARTY if partys else ship.name
    told = "the party's" if partys else "not the party's, so those who come aboard are boarders"
    table.ref.begin(ship, "{} is {}", ship, told)


def _acting(table: Table, turn: passing.TurnId) -> list[Fighter]:
    game, entry = table.game, order.current(table.game)
    if turn in (passing.turn_id(game), passing.whole_turn(game)):
        return order.members(game, entry)
    if replace(turn, entry=0) == passing.whole_turn(game):
        if not (own := next((e for e in sides.awaited(game) if e.id == turn.entry), None)):
            raise Refusal("That one is done for this round.")
        sides.take_in_hand(game, own)
        return order.members(game, own)
    now = f"it is {order.entry_name(game, entry)}'s turn now" if entry else "nobody has the turn"
    raise Refusal(f"That turn is over: {now}.")


def _take_offer(table: Table, acting: list[Fighter], key: str, *, ask_first: bool) -> None:
    """Plays what was tapped. The rest of a group do likewise, as far as they and the work allow."""
    game, ref, budget = table.game, table.ref, table.ref.dice.budget
    actor = next_to_act(game, Budget.for_panel())
    if actor is None or (choice := tapped(game, actor, key, budget)) is None:
        _require_turn(table, acting, weapons=True)
        raise Refusal(NOT_ON_OFFER)
    _require_turn(table, [actor], weapons=isinstance(choice.move, Fire))
    if ask_first and isinstance(choice.move, StrikeColours | Yield):
        who = choice.move.ship if isinstance(choice.move, StrikeColours) else actor
        question = f"Surrender {who.name}? Only the GM can take that back."
        raise Unsure(question, "Surrender")
    fellows = [each for each in acting if each is not actor and _has(table, each)]
    example = Example(game, actor, choice.move) if fellows else None
    with ref.summing_up(Span.TURN, actor, *fellows) if fellows[2:] else nullcontext():
        choice.carry_out(game, ref)
        for fellow in filter(can_play, fellows):
            if budget.running_low:
                ref.aside(None, "That is as many as can act in one move: the rest are still to go.")
                break
            if example and (move := example.for_fellow(game, fellow, budget)):
                move.carry_out(game, ref)


def _has(table: Table, actor: Fighter, *, weapons: bool = False) -> bool:
    drives = table.caller.id in players_of(table.game, actor)
    return drives or controls(table, actor, weapons=weapons)


def _require_turn(table: Table, acting: list[Fighter], *, weapons: bool = False) -> None:
    entry = order.current(table.game)
    if entry and not (table.caller.gm or any(_has(table, e, weapons=weapons) for e in acting)):
        name = order.entry_name(table.game, entry)
        raise Refusal(f"It is {name}'s turn: only its owner or the GM can play it.")

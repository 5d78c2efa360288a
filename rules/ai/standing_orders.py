"""Turns that need nobody: those on auto play, and those who can do nothing pass."""

from rules.ai.adviser import can_play
from rules.ai.turn import PlayTurn
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.core.events import Span, Told
from rules.core.referee import Referee
from rules.core.words import names
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import posts
from rules.encounter.turns import order, passing, sides
from rules.encounter.turns.control import players_of, plays_itself
from rules.game import Entry, Fighter, Game
from rules.moves.turns.fights import follow_through

MOST_TURNS = 40  # in one move, so that a reply can hold them


def waiting_to_play(game: Game, *, the_gms: bool = False) -> bool:
    """Whether the turn is one that needs nobody. With `the_gms`, none of the GM's does."""
    return _next_unattended(game, the_gms=the_gms) is not None


def _next_unattended(game: Game, *, the_gms: bool) -> Entry | None:
    return next(
        (e for e in sides.open_turns(game) if _needs_nobody(game, e, the_gms=the_gms)), None
    )


def is_unattended(game: Game, *, the_gms: bool = False) -> bool:
    """Whether no turn of the whole round needs anybody, so that anyone may ask for the next."""
    able = (each for each in order.under_way(game).entries if order.can_act(game, each))
    return all(_needs_nobody(game, each, the_gms=the_gms) for each in able)


def play_on(game: Game, ref: Referee, *, the_gms: bool = False) -> bool:
    """Plays turns that need nobody, until it is a person's turn.

    If it never would be, nobody plays twice. Returns whether anyone did more than pass.
    """
    played, anyone, dearest = list[int](), False, 0
    budget, was_over = ref.dice.budget, outcome(game) is not None
    while entry := _next_unattended(game, the_gms=the_gms):
        if not was_over and outcome(game):
            break
        if entry.id in played and is_unattended(game, the_gms=the_gms):
            if not the_gms:  # or else the button that was pressed is there to press again
                ref.aside(None, "No player has a turn to take: /next plays another round.")
            break
        if len(played) >= MOST_TURNS or not budget.has_room_for(dearest):
            stop_early(ref)
            break
        played.append(entry.id)
        sides.take_in_hand(game, entry)
        before = budget.spent
        anyone |= _play(game, order.members(game, entry), ref)
        dearest = max(dearest, budget.spent - before)
        if not move_on(game, entry, ref, was_over=was_over):
            break
    return anyone


def move_on(game: Game, entry: Entry, ref: Referee, *, was_over: bool) -> bool:
    """Passes on a turn that Auto has played. Returns False if it had to stop partway."""
    unfinished = ref.dice.budget.running_low
    unfinished &= not PlayTurn(tuple(order.members(game, entry))).is_played
    with ref.summing_up(Span.UPKEEP):
        if unfinished:
            stop_early(ref)
        elif order.current(game) is entry and (was_over or not outcome(game)):
            pass_turn(game, ref)
        follow_through(game, ref)
    return not unfinished


def stop_early(ref: Referee) -> None:
    ref.aside(None, "That is as many turns as play in one move: /next plays the rest.")


def pass_turn(game: Game, ref: Referee) -> None:
    """Passes the turn, with a heading if the round ends, since one reply may tell of two rounds."""
    encounter = order.under_way(game)
    this_round, heading = encounter.round, ref.begin(None, "End of round {}", encounter.round)
    passing.pass_turn(game, ref)
    heading.quiet, heading.told = encounter.round == this_round, Told.IN_FULL


def _play(game: Game, acting: list[Fighter], ref: Referee) -> bool:
    if able := tuple(
        each for each in acting if can_play(each) and not posts.needs_no_turn(game, each)
    ):
        if not all(each.spent.on_auto for each in able):
            PlayTurn(able).carry_out(game, ref)
    elif idle := [each for each in acting if isinstance(each, Character) and not each.down]:
        # Those who are down get no line: their fall was told, and so is each roll for life.
        why = hindrance(idle[0], "act")
        with ref.summing_up(Span.UPKEEP):
            ref.begin(idle[0], "{} {is|are} {}, and the turn passes", names(idle), why)
    return bool(able)


def _needs_nobody(game: Game, entry: Entry, *, the_gms: bool) -> bool:
    """Whether an entry's turn can go by with no person.

    A fixed entry waits for the GM, and a fallen guest for their player's own rolls.
    """

    def unattended(each: Fighter) -> bool:
        if each.needs_its_player:
            return False
        return (
            not can_play(each)
            or posts.needs_no_turn(game, each)
            or plays_itself(game, each)
            or (the_gms and not players_of(game, each))
        )

    return bool(entry.members) and all(map(unattended, order.members(game, entry)))

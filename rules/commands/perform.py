"""Runs a command and everything that follows from it."""

from msgspec import Struct, field

from rules import document
from rules.ai import standing_orders
from rules.budget import TooMuchWork
from rules.commands.table import Command, Show, Table
from rules.commands.turning_points import Pictures, Standing, pictures_earned
from rules.commands.turns import by_post
from rules.commands.voyage.staging import follow_voyage
from rules.core.combatant import Spent
from rules.core.events import Told
from rules.core.record import Id, overwrite
from rules.core.referee import Referee
from rules.core.words import Fact
from rules.encounter import tagging, tally
from rules.encounter.scenes.current import outcome
from rules.encounter.turns import order, passing
from rules.game import Encounter, Fighter, Game
from rules.moves.campaign import purse
from rules.moves.campaign.belongings import tell_what_went
from rules.moves.turns.fights import follow_through
from rules.ships.ship import Ship


class Midway(Struct, frozen=True):
    """The game before those on auto played, so that the GM can take their turns back alone."""

    game: str
    round: int
    told: int  # paragraphs


class Result(Struct):
    """All that came of a command, for `sight` to show to each audience."""

    game: Game
    ref: Referee
    show: Show
    options: list[Fact]
    new_turn: bool = False
    mid_turn: bool = False  # something was done, and the same turn goes on
    decided: bool = False  # the fight has just come to its result
    midway: Midway | None = None
    sideless: list[Id] = []  # ships with no side, that a player's character has just come aboard
    first_creatures: list[Id] = []  # the channel's, while nobody has said which game it plays
    new_round: bool = False
    pictures: Pictures = field(default_factory=Pictures)


class _Before(Struct, frozen=True, kw_only=True):
    """How things stood before a command, to tell afterwards what it changed."""

    fight: Encounter | None
    round: int | None
    turn: passing.TurnId | None
    whole_turn: passing.TurnId | None
    standing: Standing
    over: bool
    waiting: bool  # someone on auto had the turn, and had not played it
    aboard: set[Id]  # players' characters

    @classmethod
    def of(cls, game: Game) -> "_Before":
        return cls(
            fight=game.encounter,
            round=_round(game),
            turn=passing.turn_id(game),
            whole_turn=passing.whole_turn(game),
            standing=Standing.of(game),
            over=outcome(game) is not None,
            waiting=standing_orders.waiting_to_play(game),
            aboard={each.id for each in game.characters if each.aboard and each.owner},
        )


def look(table: Table, command: Command) -> Result:
    """Runs a command that changes nothing."""
    return _result(table, command(table) or Show())


def perform(table: Table, command: Command) -> Result:
    """Runs the command, follows it through, and lets those on auto play."""
    game = table.game
    by_post.turn_to_caller(table)
    tagging.keep_tags(game)
    purse.pool(game)  # an older game has it ship by ship
    before, everyone = _Before.of(game), list(game.combatants.values())
    settings = game.settings
    show = command(table) or Show()
    tell_what_went(game, everyone, table.ref)
    purse.pool(game, table.ref)
    follow_voyage(table, show)
    follow_through(game, table.ref)
    told = _take_stock(table, 0)
    midway = _play_on(table, show) if _auto_plays_next(game, before, show) else None
    if game.encounter is None:
        _forget_limits(game)
    else:
        follow_voyage(table, show)  # the turns just played may have decided it
    _take_stock(table, told)
    result = _result(table, show)
    result.midway = midway
    _note_what_is_new(result, before)
    result.sideless = _ask_whose(table, before.aboard)
    if game.settings is settings and not settings.rules_chosen:  # an import brings its own
        result.first_creatures = _first_creatures(game, everyone)
    return result


def _first_creatures(game: Game, earlier: list[Fighter]) -> list[Id]:
    """The creatures just added, if the channel knew of none before. A sample's do not count."""
    known = {each.id for each in earlier}
    own = [each for each in game.characters if each.id not in game.sample_cast]
    if any(each.id in known and not each.hidden for each in own):
        return []
    return [each.id for each in own if each.id not in known]


def _auto_plays_next(game: Game, before: _Before, show: Show) -> bool:
    """Whether those on auto are to play now. A turn that the GM took back is theirs to pass on."""
    if show.quiet_turn or not standing_orders.waiting_to_play(game, the_gms=show.the_gms):
        return False
    taken_back = before.waiting and passing.turn_id(game) == before.turn and not show.play_on
    return not (taken_back or _decided(game, before))


def _note_what_is_new(result: Result, before: _Before) -> None:
    """Marks what a command has brought: a result, or else a new order, round or turn."""
    game, show = result.game, result.show
    result.decided = _decided(game, before)
    began = game.encounter is not None and game.encounter is not before.fight
    announced = not (result.decided or show.quiet_turn)
    if began and announced:
        show.order = True
    turn = passing.whole_turn(game)
    result.new_turn = announced and turn is not None and (show.ping or turn != before.whole_turn)
    same_turn = passing.turn_id(game) == before.turn and not result.new_turn
    result.mid_turn = same_turn and bool(result.ref.paragraphs)
    result.new_round = not result.decided and (began or _round(game) not in (None, before.round))
    result.pictures = pictures_earned(
        game, before.standing, new_round=result.new_round, on_cards=show.cards
    )


def _take_stock(table: Table, since: int) -> int:
    """Tags any newcomers and counts the damage in these paragraphs. Returns where it stopped."""
    tagging.keep_tags(table.game)
    tally.count(table.game, table.ref.paragraphs[since:])
    return len(table.ref.paragraphs)


def _play_on(table: Table, show: Show) -> Midway | None:
    """Lets those on auto play. However much work they are, the move before theirs stands."""
    game, ref = table.game, table.ref
    if show.ended_round:
        ref.begin(None, "Round {}", show.ended_round + 1).told = Told.IN_FULL
    midway = Midway(document.dump(game), order.under_way(game).round, len(ref.paragraphs))
    try:
        played = standing_orders.play_on(game, ref, the_gms=show.the_gms)
    except TooMuchWork:
        if show.play_on:
            raise
        _go_back(game, midway)
        del ref.paragraphs[midway.told :]
        standing_orders.stop_early(ref)
        return None
    return midway if played and not show.play_on else None


def _go_back(game: Game, midway: Midway) -> None:
    """Restores the game in place, so that it is still the same game and the same fight."""
    saved, fight = document.load(midway.game), order.under_way(game)
    overwrite(fight, order.under_way(saved))
    overwrite(game, saved)
    game.encounter = fight


def _ask_whose(table: Table, were_aboard: set[Id]) -> list[Id]:
    """Asks the GM about each ship with no side that a player's character has just boarded."""
    game = table.game
    came = (e for e in game.characters if e.owner and e.id not in were_aboard and not e.hidden)
    crafts = {(craft := game.carrier(each)).id: craft for each in came}
    ships = [each for each in crafts.values() if isinstance(each, Ship) and not each.side]
    for ship in ships:
        table.ref.aside(ship, "{} has no side. GM: is it the party's?", ship)
    return [ship.id for ship in ships]


def _decided(game: Game, before: _Before) -> bool:
    return not before.over and outcome(game) is not None


def _result(table: Table, show: Show) -> Result:
    if faces := table.ref.dice.left_over:
        table.ref.aside(None, "Entered dice left over: {}.", " ".join(map(str, faces)))
    return Result(table.game, table.ref, show, table.options, new_turn=show.ping)


def _forget_limits(game: Game) -> None:
    """Clears what has been used of a round, since outside an encounter there are none."""
    for fighter in game.combatants.values():
        fighter.spent = Spent()
    for character in game.characters:
        character.defenses_made = 0


def _round(game: Game) -> int | None:
    return game.encounter.round if game.encounter else None

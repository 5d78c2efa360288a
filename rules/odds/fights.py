"""/forecast with no ship: the whole fight, played out many times on auto."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from rules.ai.turn import PlayTurn
from rules.commands.table import Table
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.referee import Referee
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.turns import order, passing
from rules.game import Encounter, Fighter, Game
from rules.moves.turns import fights
from rules.odds.trials import Chance, Trials, keep_only
from rules.refusal import Refusal
from rules.ships.ship import Pattern
from rules.vehicles.vehicle import Vehicle

WORK = 180_000
CLOSE_ENOUGH = 0.05  # the margin, which an even fight reaches in about 400 trials
LONGEST_FIGHT = 500  # rounds


TurnPlayer = Callable[[Game, Fighter, Referee], None]


def play_on_auto(game: Game, fighter: Fighter, ref: Referee) -> None:
    PlayTurn((fighter,)).carry_out(game, ref)


class TrialResult(Struct, frozen=True):
    winner: str | None
    rounds: int
    fled: bool  # at least one loser got away


class FightForecast(Struct, frozen=True, kw_only=True):
    wins: dict[str, Chance]
    undecided: Chance  # nobody was left, or it went on too long
    escapes: Chance
    rounds: tuple[int, int, int]  # a tenth are this short, the median, a tenth are this long
    under_way: bool
    left_out: list[str]  # guests, those on the road, and those who are not in a fight under way


def fight_forecast(
    table: Table, seed: int, opening: Band | None = None, work: int = WORK
) -> FightForecast:
    """Plays ships, characters and monsters. The hidden are counted as fighting from the start."""
    table.require_gm("forecast a whole fight")
    game = table.game
    if opening is not None and game.encounter is not None:
        raise Refusal("A fight under way is forecast from its present ranges: leave range out.")
    able = [each for each in game.combatants.values() if each.in_the_fight]
    fighting = [each for each in able if _is_played(game, each)]
    sides = list(dict.fromkeys(each.allegiance for each in fighting if not fate_of(game, each)))
    if len(sides) < 2:
        raise Refusal(
            "A fight needs two sides: add ships or characters, or name a ship to forecast."
        )
    keep_only(game, [*fighting, *map(game.carrier, fighting)])
    trials, endings = Trials(game, seed, work), list[TrialResult]()
    while not _is_settled(endings) and (ending := play_out(trials, opening or Band.LONG)):
        endings.append(ending)
    if not endings:
        raise Refusal("That fight is too big to play out: forecast it with fewer in it.")
    winners, lengths = Counter(e.winner for e in endings), sorted(e.rounds for e in endings)
    count = len(endings)
    return FightForecast(
        wins={side: Chance(winners[side], count) for side in sides},
        undecided=Chance(winners[None], count),
        escapes=Chance(sum(each.fled for each in endings), count),
        rounds=(lengths[count // 10], lengths[count // 2], lengths[-1 - count // 10]),
        under_way=game.encounter is not None,
        left_out=[each.name for each in able if each.id not in game.combatants],
    )


def _is_played(game: Game, fighter: Fighter) -> bool:
    """Whether a forecast plays it. Only their player can play a guest, and a road is no battle."""
    if isinstance(game.carrier(fighter), Vehicle) or any(
        fighter.id in e.team for e in game.vehicles
    ):
        return False
    if fighter.needs_its_player:
        return False
    return fighter.hidden or not game.encounter or order.entry_of(game, fighter.id) is not None


def _is_settled(endings: list[TrialResult]) -> bool:
    winners = Counter(each.winner for each in endings)
    margins = (Chance(times, len(endings)).margin for times in winners.values())
    return max(margins, default=1) <= CLOSE_ENOUGH


def play_out(trials: Trials, opening: Band = Band.LONG) -> TrialResult | None:
    """One fight to its end, or nothing if the work runs out first."""
    table = trials.table()
    _muster(table, opening)

    def give_up() -> bool:
        trials.charge(table)
        _leave_the_beaten(table.game)
        return trials.spent

    def play_turn(game: Game, fighter: Fighter, ref: Referee) -> None:
        trials.charge_for_turn(fighter)
        play_on_auto(game, fighter, ref)

    return play_to_the_end(table.game, table.ref, give_up, play_turn)


def play_to_the_end(
    game: Game, ref: Referee, give_up: Callable[[], bool], play_turn: TurnPlayer = play_on_auto
) -> TrialResult | None:
    encounter = order.under_way(game)
    first_round = last_round = encounter.round
    while not (result := outcome(game)) and encounter.round - first_round < LONGEST_FIGHT:
        entry, last_round = order.current(game), encounter.round
        for fighter in order.members(game, entry):
            play_turn(game, fighter, ref)
        if order.current(game) is entry and not outcome(game):
            passing.pass_turn(game, ref)
        fights.follow_through(game, ref)
        if give_up():
            return None
    fled = bool(encounter.escaped)
    return TrialResult(result.victor if result else None, last_round - first_round + 1, fled)


def _leave_the_beaten(game: Game) -> None:
    """Ends beaten ships' fires and leaks, which decide nothing and would only cost time."""
    for ship in game.ships:
        if not ship.in_the_fight:
            ship.hull.end_troubles()


def _muster(table: Table, opening: Band) -> None:
    game = table.game
    everyone = list(game.combatants.values())
    hidden = [each for each in everyone if each.hidden]
    for each in everyone:
        each.visibility = Visibility.OPEN
    for ship in game.ships:
        ship.helm.pattern = Pattern.AUTO
    if game.encounter is None:
        fights.start(game, Encounter(opening_range=opening), everyone, table.ref)
    elif hidden:
        fights.bring_in(game, hidden, table.ref)
    fights.follow_through(game, table.ref)

"""One person plays a sample by its panels alone, carefully or at random."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median

from rules.characters.character import Character
from rules.characters.rule_sets import USUAL_RULES
from rules.commands.perform import perform
from rules.commands.samples import sample
from rules.commands.table import Caller, Command, Table
from rules.commands.turns import buttons
from rules.core.combatant import PARTY
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import boarding
from rules.encounter.turns import order
from rules.encounter.turns.passing import turn_id
from rules.game import Game
from rules.ships import fire
from rules.sight.audience import Audience
from rules.sight.turn import Button, SeenPanel, see_panel

GM, PLAYER = Caller(1, gm=True), Caller(2, gm=False)
MOST_TAPS, GAMES = 400, 200
SURRENDER = "Strike the colours"

Tapper = Callable[[SeenPanel, Random], str]


def careful(panel: SeenPanel, random: Random) -> str:
    """The green button."""
    return panel.green


def at_random(panel: SeenPanel, random: Random) -> str:
    """Any move on the panel or End turn, short of surrendering."""
    offers = {e.key: e.label for e in (*panel.likely, *panel.attacks, *panel.others)}
    return random.choice([Button.END_TURN, *(k for k, e in offers.items() if e != SURRENDER)])


@dataclass
class Played:
    game: Game = field(default_factory=Game)
    taps: int = 0  # a choice from a menu is two
    rounds: int = 0
    seen: set[str] = field(default_factory=set)  # of water, fire and a boarding

    @property
    def won(self) -> bool:
        """The party holds the field. On the road, getting away will do."""
        result = outcome(self.game)
        return result is not None and (result.victor if self.game.ships else result.side) == PARTY


def play(kind: str, tapper: Tapper, seed: int, hero: int = 0, rules: str = USUAL_RULES) -> Played:
    """They claim one hero, and are not the GM."""
    played, dice, whims = Played(), Random(seed), Random(-seed)
    game, table = played.game, Table(played.game, GM, Referee(Dice(dice)))

    def do(command: Command) -> None:
        table.ref = Referee(Dice(dice))
        perform(table, command)
        played.seen |= set(_sights(game))

    game.settings.rules = rules
    do(lambda table: sample.sample(table, kind))
    heroes = [each for each in game.characters if each.claimable]
    table.caller, played.taps = PLAYER, 1
    do(lambda table: sample.claim(table, heroes[hero].key))
    while not outcome(game) and played.taps < MOST_TAPS and (turn := turn_id(game)):
        panel, played.rounds = see_panel(game, Audience.CHANNEL), order.under_way(game).round
        key = Button.THE_GMS if panel.unattended else tapper(panel, whims)
        played.taps += 1 if key in {*Button, *(each.key for each in panel.likely)} else 2
        do(partial(buttons.press, turn=turn, key=key))
    return played


def games(kind: str, tapper: Tapper, count: int, rules: str = USUAL_RULES) -> list[Played]:
    """Each hero is claimed in turn."""
    return [play(kind, tapper, seed, seed % 3, rules) for seed in range(1, count + 1)]


def share_won(played: list[Played]) -> float:
    return sum(each.won for each in played) / len(played)


def share_in_peril(played: list[Played]) -> float:
    return sum("in peril" in each.seen for each in played) / len(played)


def run() -> Iterator[str]:
    yield (
        "| Sample | Rounds | Taps | Careful play wins | Random tapping wins |\n" + "|---" * 5 + "|"
    )
    for kind in sample.SAMPLES:
        played, wild = games(kind, careful, GAMES), games(kind, at_random, GAMES)
        rounds, taps = median(e.rounds for e in played), median(e.taps for e in played)
        shares = f"{share_won(played):.0%} | {share_won(wild):.0%}"
        yield f"| {kind} | {rounds:g} | {taps:g} | {shares} |"


def _sights(game: Game) -> Iterator[str]:
    for ship in game.ships:
        yield from ship.troubles
        if ship.side == PARTY and ship.hull.floods and ship.hull.share_left <= 0.75:
            yield "in peril"
        if ship.side == PARTY and any(blaze[1:] for blaze in fire.blazes(ship)):
            yield "in peril"
        strangers = (e for e in game.aboard(ship) if isinstance(e, Character))
        if boarding.parties_on(game, ship) or any(not e.sides_with(ship) for e in strangers):
            yield "boarded"

"""One person plays the sample voyage by its panels, under several plans; and what a move costs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median
from time import process_time

from benchmarks import taps
from benchmarks.limits import limited, share
from benchmarks.taps import GM, PLAYER
from rules import bounds, document
from rules.ai import navigator
from rules.budget import Budget
from rules.characters.rule_sets import USUAL_RULES
from rules.commands.perform import perform
from rules.commands.samples import sample
from rules.commands.table import Command, Table
from rules.commands.turns import buttons
from rules.commands.turns.buttons import Button
from rules.commands.voyage import choosing, setting_out
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.turns.passing import turn_id
from rules.encounter.voyage.fleet import voyage_of
from rules.game import Game
from rules.moves.ships.boarders import StrikeColours
from rules.moves.turns.yielding import Yield
from rules.moves.voyage import accounts
from rules.moves.voyage.legal import legal_choices
from rules.moves.voyage.meeting import Respond
from rules.moves.voyage.move import VoyageMove
from rules.moves.voyage.passage import SetSail
from rules.panels.panel import offers
from rules.sight.audience import Audience
from rules.sight.report import report
from rules.sight.turn import see_panel
from rules.voyage.logbook import Account
from rules.voyage.meetings import MEETINGS, Clash
from rules.voyage.voyage import Finish

GAMES, MOST_TAPS, GIVE_UP, A_YEAR = 100, 150, 1_500, 365
Plan = Callable[[Game, list[VoyageMove], Random], VoyageMove]


def green(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    return navigator.advised(game, legal)[0]


def at_random(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    return random.choice(legal)


def _fight_chance(game: Game, move: Respond) -> float:
    """How likely a choice is to end in a fight or a surrender."""
    chance = move.chance(game)
    odds = (1,) if chance is None else (chance, 1 - chance)
    upshots = zip(odds, move.response.upshots, strict=True)
    return sum(p for p, each in upshots if each.clash not in (None, Clash.STORM))


def _at_a_stranger(game: Game, legal: list[VoyageMove]) -> list[Respond]:
    """The choices about a stranger, the best first. None at any other stop."""
    ranked = (each for each in navigator.advised(game, legal) if isinstance(each, Respond))
    return [each for each in ranked if MEETINGS[each.meeting].stranger]


def attacking(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    """Green, but it takes the surest way to fight whatever it meets."""
    choices = _at_a_stranger(game, legal)
    return max(choices, key=partial(_fight_chance, game)) if choices else green(game, legal, random)


def avoiding(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    """Green, but it takes the surest way out of every fight."""
    choices = _at_a_stranger(game, legal)
    return min(choices, key=partial(_fight_chance, game)) if choices else green(game, legal, random)


def trading(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    """Green, but it never starts a fight, and so lives by its cargo."""
    peaceful = [each for each in _at_a_stranger(game, legal) if not each.response.win.clash]
    return peaceful[0] if peaceful else green(game, legal, random)


PLANS: dict[str, Plan] = {
    "green alone": green,
    "always attack": attacking,
    "always avoid": avoiding,
    "only trade": trading,
    "random taps": at_random,
}


@dataclass
class Sailed:
    """A game of the sample, played by one person who has claimed one hero and is not the GM."""

    seed: int
    rules: str = USUAL_RULES
    game: Game = field(default_factory=Game)
    taps: int = 0  # a choice from a menu is two

    def __post_init__(self) -> None:
        self._dice, self.whims = Random(self.seed), Random(-self.seed)
        self.table = Table(self.game, GM, Referee(Dice(self._dice)))
        self.game.settings.rules = self.rules
        self.do(lambda table: sample.sample(table, "voyage"))
        self.table.caller = PLAYER
        self.do(partial(sample.claim, key=self.game.characters[self.seed % 3].key))
        self.taps += 1

    def do(self, command: Command) -> None:
        self.table.ref = Referee(Dice(self._dice, budget=Budget.for_command(0)))
        self.result = perform(self.table, command)

    def tap(self, plan: Plan) -> None:
        game, count = self.game, voyage_of(self.game).taps
        self.taps += 1
        if game.encounter is None:
            move = plan(game, legal := legal_choices(game), self.whims)
            in_a_menu = plan is at_random and move not in navigator.advised(game, legal)
            self.taps += in_a_menu and not isinstance(move, Respond)
            self.do(partial(choosing.press, taps=count, key=choosing.key_of(game, move)))
        elif outcome(game) or not (turn := turn_id(game)):
            self.do(partial(choosing.press, taps=count, key=choosing.BACK_TO_THE_VOYAGE))
        else:
            wild = plan is at_random
            panel = see_panel(game, Audience.CHANNEL, listing=offers if wild else taps.green_alone)
            key = taps.any_key(panel, self.whims) if wild else panel.green
            self.taps += key.startswith((StrikeColours.tag(), Yield.tag()))  # it asks first
            self.do(
                partial(buttons.press, turn=turn, key=Button.THE_GMS if panel.unattended else key)
            )

    def to_its_end(self, plan: Plan) -> "Sailed":
        while not voyage_of(self.game).finish and self.taps < GIVE_UP:
            self.tap(plan)
        return self

    @property
    def won(self) -> bool:
        return voyage_of(self.game).finish is Finish.AIM_MET


def run() -> Iterator[str]:
    yield "| Plan | Meets the aim | Taps | Scenes played | Ship lost |\n" + "|---" * 5 + "|"
    best = 1.0
    for name, plan in PLANS.items():
        games = [Sailed(seed).to_its_end(plan) for seed in range(1, GAMES + 1)]
        won, usual = sum(each.won for each in games) / GAMES, median(each.taps for each in games)
        lost = sum(voyage_of(each.game).finish is Finish.SHIP_LOST for each in games) / GAMES
        if plan is green:
            best, aim = won, share(won, least=0.4, most=0.7)
        else:
            aim = share(won, most=0.14 if plan is at_random else best - 0.01)
        count = limited(usual, "{:g}", most=MOST_TAPS) if plan is green else f"{usual:g}"
        scenes = median(each.table.encounters for each in games)
        yield f"| {name} | {aim} | {count} | {scenes:g} | {lost:.0%} |"
    yield from costs()


def costs() -> Iterator[str]:
    month = median(_a_months_passage(seed) for seed in range(1, 6))
    yield f"\nA month's passage takes {limited(month, '{:.3f} s', most=0.2)} of CPU."
    new, old = _a_year_apart()
    pairs = [(_a_move(new), _a_move(old)) for _ in range(300)]
    at_first, later = (median(each) * 1000 for each in zip(*pairs, strict=True))
    yield (
        f"A move takes {at_first:.2f} ms on Day 1 and {later:.2f} ms after a year, which is "
        f"{limited(later / at_first, '{:.2f}', most=1.1)} times as long. "
        f"The game grows from {len(new) / 1000:.0f} to {len(old) / 1000:.0f} KB."
    )


def _peacefully(sailed: Sailed, ports: str | None) -> None:
    """Begins a voyage with no aim or limit, on which every stranger is paid off or outrun."""
    sailed.table.caller = GM
    sailed.do(partial(setting_out.end, confirmed=True))
    sailed.do(partial(setting_out.start, ports=ports))


def _a_months_passage(seed: int) -> float:
    """The CPU for 30 days at sea, with each reply worked out. Fights are left out."""
    _peacefully(sailed := Sailed(seed), "Ash to Brill 3000")
    spent, voyage = 0.0, voyage_of(sailed.game)
    voyage.rations *= 4
    while voyage.day <= 30 and not voyage.finish:
        began, at_sea = process_time(), sailed.game.encounter is None
        sailed.tap(avoiding)
        report(sailed.result, Audience.CHANNEL)
        spent += (process_time() - began) * (at_sea and sailed.game.encounter is None)
    return spent


def _a_year_apart() -> tuple[str, str]:
    """A trader's stored game in its home port, on Day 1 and a year later, with the same purse."""
    for seed in range(1, 100):
        _peacefully(sailed := Sailed(seed), None)
        game, voyage = sailed.game, voyage_of(sailed.game)
        new, gold = document.dump(game), accounts.gold(game)
        while not voyage.finish and (voyage.day < A_YEAR or voyage.course or voyage.port):
            sailed.tap(avoiding if voyage.day < A_YEAR else _homeward)
        if not voyage.finish and len(game.ships) == 1:
            game.ships[0].lots.clear()
            accounts.book(game, Account.OTHER, gold - accounts.gold(game))
            return new, document.dump(game)
    raise RuntimeError("no trader lasted a year")


def _homeward(game: Game, legal: list[VoyageMove], random: Random) -> VoyageMove:
    move = avoiding(game, legal, random)
    return SetSail(0) if isinstance(move, SetSail) else move


def _a_move(stored: str) -> float:
    """The CPU to load the game, buy stores, work out the reply and store it again."""
    began = process_time()
    table = Table(document.load(stored), GM, Referee(Dice(Random(0))))
    result = perform(table, partial(choosing.sail, to=None, choice="Buy 3 days' stores"))
    bounds.require_within(table.game, stored)
    report(result, Audience.CHANNEL)
    document.dump(table.game)
    return process_time() - began

"""People play by the panels alone, carefully or at random: a sample, or a table of four."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from random import Random
from statistics import median

from benchmarks.limits import limited, share
from rules.ai import adviser
from rules.budget import Budget
from rules.characters.character import Character, Role
from rules.characters.creation import Sheet
from rules.characters.rule_sets import USUAL_RULES
from rules.commands.creatures.character import add_character
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes import FOES, Difficulty, load_foe
from rules.commands.perform import perform
from rules.commands.samples import sample
from rules.commands.ships.ship import Build, add_ship, give_role
from rules.commands.table import Caller, Command, Table
from rules.commands.turns import buttons, encounter
from rules.commands.turns.ranging import come_out
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.scenes.current import outcome
from rules.encounter.ships import boarding
from rules.encounter.turns import order, sides
from rules.encounter.turns.passing import TurnId, turn_id
from rules.game import Fighter, Game
from rules.moves.combat.gunnery import Fire
from rules.moves.move import Move
from rules.moves.ships.boarders import StrikeColours
from rules.moves.ships.drills import StandBy
from rules.panels.buttons import buttons as row_of_buttons
from rules.panels.panel import Offers, next_to_act, offers, tapped
from rules.ships import fire
from rules.sight.audience import Audience
from rules.sight.turn import Button, SeenPanel, see_panel

GM, PLAYER = Caller(1, gm=True), Caller(2, gm=False)
MOST_TAPS, GAMES, EACH_SAMPLE = 400, 200, 60
COMMONEST, RANDOM_WINS, MOST_ROUNDS = 0.4, 0.3, 12
TAPS_A_ROUND, PINGS_A_ROUND = 8.2, 4.7  # what this table needed before there were posts
TABLE = {
    Role.CAPTAIN: "leadership +9, sailing +6, balance +6",
    Role.MASTER: "sailing +10, balance +8",
    Role.GUNNER: "gunnery, jump +8",
    Role.BOSUN: "craft +9, heal +6",
}
ARMS = "cutlass +7 (1d6+2/18-20), crossbow +6 (1d8/19-20)"


@dataclass(frozen=True)
class Tapper:
    """A way to play: the key that it picks from a panel, and how much of the panel it needs."""

    pick: Callable[[SeenPanel, Random], str]
    listing: Callable[[Game, Fighter, Budget], Offers] = offers


def green_alone(game: Game, actor: Fighter, budget: Budget) -> Offers:
    """Lists only what the green button does, which is much quicker than a whole panel."""
    best = [*islice(adviser.choices(game, actor, budget), 1)]
    return Offers(best, advised=bool(best), attacks=[], others=[], left=[])


def buttons_alone(game: Game, actor: Fighter, budget: Budget) -> Offers:
    """Lists the row of buttons, and no menus."""
    return Offers(*row_of_buttons(game, actor, budget), attacks=[], others=[], left=[])


def any_key(panel: SeenPanel, random: Random) -> str:
    """Any move on the panel or End turn, short of surrendering."""
    keys = dict.fromkeys(each.key for each in (*panel.likely, *panel.attacks, *panel.others))
    fighting = (key for key in keys if not key.startswith(StrikeColours.tag()))
    return random.choice([Button.END_TURN, *fighting])


careful = Tapper(lambda panel, _: panel.green, green_alone)
at_random = Tapper(any_key)


@dataclass
class Played:
    game: Game = field(default_factory=Game)
    taps: int = 0  # a choice from a menu is two
    pings: int = 0
    rounds: int = 0
    seen: set[str] = field(default_factory=set)  # of water, fire and a boarding
    turns: dict[TurnId, tuple[str, str]] = field(default_factory=dict)  # a post, and its first move

    @property
    def won(self) -> bool:
        """The party holds the field. On the road, getting away will do."""
        result = outcome(self.game)
        return result is not None and (result.victor if self.game.ships else result.side) == PARTY


def play(
    kind: str,
    tapper: Tapper,
    seed: int,
    hero: int | None = 0,
    rules: str = USUAL_RULES,
    prepare: Command | None = None,
) -> Played:
    """They claim one hero, or with None all of them, and are not the GM."""

    def set_up(table: Table, do: Callable[[Command], None]) -> None:
        table.game.settings.rules = rules
        do(lambda table: sample.sample(table, kind))
        if prepare is not None:
            do(prepare)
        heroes = [each for each in table.game.characters if each.claimable]
        table.caller = PLAYER
        for each in heroes if hero is None else [heroes[hero]]:
            do(partial(sample.claim, key=each.key))

    played = _play(set_up, tapper, seed)
    played.taps += 1  # the claim
    return played


def play_a_table(foe: str, seed: int) -> Played:
    """Four level 5 characters, each at a post, press green against an even foe on auto."""

    def muster(table: Table) -> None:
        ours = NewcomerOptions(side=PARTY)
        add_ship(table, "Ours", Build(ship_class="corvette", ranks=5), ours)
        for post, skills in TABLE.items():
            sheet = Sheet(
                level=5, strength=14, dex=14, con=12, armor=2, skills=skills, weapons=ARMS
            )
            theirs = NewcomerOptions(side=PARTY, owner=PLAYER.id)
            add_character(table, post.capitalize(), sheet, theirs, "Ours")
            give_role(table, "Ours", post.capitalize(), post)
        load_foe(table, foe, difficulty=Difficulty.EVEN)
        come_out(table, list(table.game.ships))

    def set_up(table: Table, do: Callable[[Command], None]) -> None:
        table.game.settings.auto = True
        do(muster)
        do(lambda table: encounter.start(table, Band.LONG))
        table.caller = PLAYER

    return _play(set_up, careful, seed)


def _play(
    set_up: Callable[[Table, Callable[[Command], None]], None], tapper: Tapper, seed: int
) -> Played:
    played, dice, whims = Played(), Random(seed), Random(-seed)
    game, table = played.game, Table(played.game, GM, Referee(Dice(dice)))

    def do(command: Command) -> None:
        table.ref = Referee(Dice(dice))
        if perform(table, command).new_turn and (entry := order.current(game)):
            played.pings += len(sides.called_on(game, entry))
        played.seen |= set(_sights(game))

    set_up(table, do)
    while not outcome(game) and played.taps < MOST_TAPS and (turn := turn_id(game)):
        panel = see_panel(game, Audience.CHANNEL, listing=tapper.listing)
        played.rounds = order.under_way(game).round
        key = Button.THE_GMS if panel.unattended else tapper.pick(panel, whims)
        played.taps += 1 if key in {*Button, *(each.key for each in panel.likely)} else 2
        if turn not in played.turns and isinstance(hero := next_to_act(game, Budget()), Character):
            choice = tapped(game, hero, key, Budget())
            played.turns[turn] = hero.role or "", _kind_of(choice.move) if choice else key
        do(partial(buttons.press, turn=turn, key=key))
    return played


def _kind_of(move: Move) -> str:
    """A drill or a volley's aim makes a different move, and a target does not."""
    if isinstance(move, Fire):
        return f"{'Man a gun' if move.gunner else 'Fire'}: {move.aimed_at or 'creature'}"
    return move.drill if isinstance(move, StandBy) else type(move).__name__


def moves_by_post(played: list[Played]) -> dict[str, Counter[str]]:
    """How many of each post's turns began with each move."""
    counts: dict[str, Counter[str]] = {}
    for post, move in (turn for each in played for turn in each.turns.values()):
        counts.setdefault(post, Counter())[move] += 1
    return counts


def games(kind: str, tapper: Tapper, count: int, rules: str = USUAL_RULES) -> list[Played]:
    """Each hero is claimed in turn."""
    return [play(kind, tapper, seed, seed % 3, rules) for seed in range(1, count + 1)]


def share_won(played: list[Played]) -> float:
    return sum(each.won for each in played) / len(played)


def share_in_peril(played: list[Played]) -> float:
    return sum("in peril" in each.seen for each in played) / len(played)


def a_round(played: list[Played]) -> tuple[float, float]:
    """The taps and the pings of an average round."""
    rounds = sum(each.rounds for each in played)
    return sum(e.taps for e in played) / rounds, sum(e.pings for e in played) / rounds


def run() -> Iterator[str]:
    yield (
        "| Sample | Rounds | Taps | Careful play wins | Random tapping wins |\n" + "|---" * 5 + "|"
    )
    for kind in sample.ENCOUNTERS:
        played, wild = games(kind, careful, EACH_SAMPLE), games(kind, at_random, EACH_SAMPLE)
        rounds, taps = median(e.rounds for e in played), median(e.taps for e in played)
        shares = f"{share_won(played):.0%} | {share(share_won(wild), most=RANDOM_WINS)}"
        yield f"| {kind} | {limited(rounds, '{:g}', most=MOST_ROUNDS)} | {taps:g} | {shares} |"
    yield "\n| Green play | Post | Commonest move | Share of its turns |\n" + "|---" * 4 + "|"
    tables = {
        "The sample battle": [play("battle", careful, seed, None) for seed in range(1, 41)],
        "Four against ready foes": [
            play_a_table(foe, seed) for foe in FOES for seed in range(1, 6)
        ],
    }
    for name, fights in tables.items():
        for post, moves in moves_by_post(fights).items():
            ((move, turns),) = moves.most_common(1)
            yield f"| {name} | {post} | {move} | {share(turns / moves.total(), most=COMMONEST)} |"
    taps, pings = a_round(tables["Four against ready foes"])
    yield (
        f"\nA round of four against a ready foe takes {limited(taps, '{:.1f}', most=TAPS_A_ROUND)} "
        f"taps and {limited(pings, '{:.1f}', most=PINGS_A_ROUND)} pings."
    )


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

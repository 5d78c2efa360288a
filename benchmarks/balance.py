"""Whether fights are worth fighting: their length, their ending, and that no one plan wins."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from random import Random
from statistics import median
from time import process_time

from benchmarks import chases, monsters, storms, taps
from benchmarks.fights import ARMED, ENDINGS, US, Duel, duels, wins
from benchmarks.limits import limited, share
from benchmarks.plans import PLANS, pursue_and_fire
from rules.characters.creation import create
from rules.commands.samples.heroes import HEROES
from rules.commands.table import Caller, Table
from rules.core.bands import Band
from rules.core.events import Swing
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.dice import Dice
from rules.encounter.creatures import aboard
from rules.encounter.turns import order
from rules.game import Encounter, Fighter, Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.odds.fights import fight_forecast, play_on_auto
from rules.odds.trials import Chance
from rules.ships.design import build
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship

DUELS, SHOTS, MIXED, CREWED = 100, 1_000, 5, 150
BATCH, MOST_DUELS = 50, 300  # for a share that has a limit
BEATS_NAIVE, BEST_PLAN = 0.7, 0.55
COLUMNS = "Class", "Rounds", "On pool hulls", "Winner afloat", "Loser undone", "Auto beats naive"
SMALLER_HULLS = (Size.LARGE, Size.HUGE)
PAIRINGS = [
    ("corvette", "warship"),
    ("frigate", "warship"),
    ("warship", "corvette"),
    ("warship", "frigate"),
]
FLEETS = {"blue": ["frigate"] * 4, "red": ["frigate", *["corvette"] * 3, *["longship"] * 2]}


def run() -> Iterator[str]:
    for part in (ships, taps.run, monsters.run, storms.run, chases.run):
        yield from part()
        yield ""


def ships() -> Iterator[str]:
    """The figures under "How fights go" in docs/rulebook/foresight.md, as they stand there."""
    yield from _heading(*COLUMNS, *(name.capitalize() for name in PLANS))
    yield from map(_even_duels, ARMED)
    yield ""
    yield from _heading("Class", "Against", *(name.capitalize() for name in PLANS))
    for ours, theirs in PAIRINGS:
        won = (wins(duels(ours, theirs, BATCH, plan)) for plan in PLANS.values())
        yield _row(ours, theirs, *(_with_margin(each, BATCH) for each in won))
    yield ""
    ended = endings(MIXED)
    total = ended.total()
    shares = (f"{e} {_with_margin(ended[e] / total, total, 0.1, 0.55)}" for e in ENDINGS)
    yield f"- What decides {total} duels between classes within a size of each other, on auto and"
    yield f"  by each plan: {', '.join(shares)}."
    played = taps.games("battle", taps.careful, DUELS)
    wet = _with_margin(taps.share_in_peril(played), DUELS, least=0.7)
    yield "- In the sample battle by the green button, the party's ship takes on a quarter of its"
    yield f"  buckets or has a fire spread in {wet} of {DUELS} games."
    hits = [turret_hits(ranks, SHOTS) for ranks in range(21)]
    spread = f"{share(min(hits), least=0.35)} to {_with_margin(max(hits), SHOTS, most=0.65)}"
    yield f"- A turret hits an equal at close range {spread} of the time, at ranks 0 to 20."
    crewed = (
        f"{_with_margin(workers(kind, CREWED), CREWED, least=0.7)} as a {kind}"
        for kind in ("corvette", "frigate", "cruiser")
    )
    yield "- A ship whose three characters work it beats its twin with three idle ones"
    yield f"  {', '.join(crewed)}."
    start = process_time()
    count, margin = fleet_forecast()
    seconds = limited(process_time() - start, "{:.1f} s", most=5)
    yield f"- `/forecast` of four against six plays {count} fights, ±{margin:.0%}, in {seconds}."


def _even_duels(kind: str) -> str:
    """One class's row: Auto against itself, and then against each of the plain captains."""
    played, plan = list(duels(kind, kind, DUELS)), FIGURES.classes[kind]
    lengths = (
        limited(rounds(each), "{:g}", least=5, most=16 if plan.size >= 5 else 12)
        for each in (played, list(duels(kind, kind, BATCH, pool=True)))
    )
    undone = _with_margin(losers_undone(played), DUELS, 0.7 * (plan.hull_size in SMALLER_HULLS))
    afloat = _with_margin(aftermath(played)[0], DUELS, least=0.85)
    naive, count = until_clear(duels(kind, kind, MOST_DUELS, pursue_and_fire), 1 - BEATS_NAIVE)
    plans = (until_clear(duels(kind, kind, MOST_DUELS, e), BEST_PLAN) for e in PLANS.values())
    auto = _with_margin(1 - naive, count, least=BEATS_NAIVE)
    return _row(
        kind, *lengths, afloat, undone, auto, *(_with_margin(*e, most=BEST_PLAN) for e in plans)
    )


def until_clear(played: Iterator[Duel], limit: float) -> tuple[float, int]:
    """The share won and the number played, which grows while the limit is within the margin."""
    won, count = 0.0, 0
    while batch := list(islice(played, BATCH)):
        won, count = won + wins(iter(batch)) * len(batch), count + len(batch)
        if abs(won / count - limit) > _margin(won / count, count):
            break
    return won / count, count


def _margin(value: float, count: int) -> float:
    return Chance(round(value * count), count).margin


def _with_margin(value: float, count: int, least: float = 0, most: float = 1) -> str:
    return f"{share(value, least=least, most=most)} ±{100 * _margin(value, count):.0f}"


def _heading(*cells: str) -> Iterator[str]:
    yield _row(*cells)
    yield "|---" * len(cells) + "|"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def rounds(played: list[Duel]) -> float:
    return median(each.ending.rounds for each in played if each.ending)


def aftermath(played: list[Duel]) -> tuple[float, float]:
    """The share of winners afloat after half an hour, and that were ever crippled or on fire."""
    won = [(each, each.winner.name) for each in played if each.winner]
    afloat = sum(each.winner_lasts() for each, _ in won)
    return afloat / len(won), sum(name in each.hard_pressed for each, name in won) / len(won)


def losers_undone(played: list[Duel]) -> float:
    """The share of losers that end crippled, ablaze or overrun."""
    lost = [(each.loser, each.decided_by) for each in played if each.loser]
    return sum(ship.crippled or by in ("fire", "boarding") for ship, by in lost) / len(lost)


def endings(count: int) -> Counter[str]:
    """What decides duels between classes within a size of each other, on auto and by each plan."""
    size, random = {kind: FIGURES.classes[kind].size for kind in ARMED}, Random(1)
    return Counter(
        duel.decided_by
        for ours, theirs in product(ARMED, repeat=2)
        if abs(size[ours] - size[theirs]) <= 1
        for plan in (None, *PLANS.values())
        for duel in duels(ours, theirs, count, plan, seed=random.getrandbits(32))
    )


def turret_hits(ranks: int, shots: int) -> float:
    """The share of a turret's shots that hit an equal ship, with neither leading."""
    ships = [build(n, f"Ship {n}", "corvette", pool=True, ranks=ranks) for n in (1, 2)]
    game = Game(combatants={e.id: e for e in ships}, encounter=Encounter(opening_range=Band.CLOSE))
    ref = Referee(Dice(Random(ranks)))
    for ship in ships:
        order.join(game, ship, ref, 10)
    for _ in range(shots):
        game.combatants[2] = build(2, "Ship 2", "corvette", pool=True, ranks=ranks)
        Fire(ships[0], Mark(game.combatants[2]), (ships[0].guns[0],)).carry_out(game, ref)
    return sum(each.hit for each in ref.events if isinstance(each, Swing)) / shots


def workers(kind: str, count: int) -> float:
    """How often a ship whose three heroes work it beats a twin whose three are idle.

    Both ships carry the samples' three heroes, and only ours take their turns.
    """

    def play_turn(game: Game, fighter: Fighter, ref: Referee) -> None:
        if isinstance(fighter, Ship) or fighter.allegiance == US:
            play_on_auto(game, fighter, ref)

    def crewed(duel: Duel) -> Duel:
        game = duel.game
        for ship in game.ships:
            for name, (role, sheet) in HEROES.items():
                hero = create(len(game.combatants) + 1, f"{name} of {ship.name}", sheet)
                hero.side, hero.role, hero.serves = ship.allegiance, role, ship.id
                game.combatants[hero.id] = hero
                aboard.embark(game, hero, ship, None, duel.ref)
        return duel

    random = Random(1)
    return wins(crewed(Duel.between(kind, kind, random)).play(play_turn) for _ in range(count))


def fleet_forecast() -> tuple[int, float]:
    """The fights that /forecast plays of four ships against six, and its widest margin."""
    game = Game()
    for side, kinds in FLEETS.items():
        for kind in kinds:
            ship = build(number := len(game.combatants) + 1, f"Ship {number}", kind)
            ship.side, game.combatants[number] = side, ship
    chances = fight_forecast(Table(game, Caller(1, gm=True), Referee(Dice(Random(1)))), 1).wins
    return chances["blue"].of, max(each.margin for each in chances.values())

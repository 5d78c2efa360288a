"""Whether fights are worth fighting: their length, their ending, and that no one plan wins."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from benchmarks import chases, monsters, storms, taps
from benchmarks.fights import ARMED, US, Duel, duels, wins
from benchmarks.limits import limited, share
from benchmarks.plans import PLANS, pursue_and_fire
from rules.characters.creation import create
from rules.commands.samples.heroes import HEROES
from rules.commands.table import Caller, Table
from rules.core.bands import Band
from rules.core.events import Swing
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.creatures import aboard
from rules.encounter.turns import order
from rules.game import Encounter, Fighter, Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.odds.fights import fight_forecast, play_on_auto
from rules.ships.design import build
from rules.ships.ship import Ship

DUELS, SHOTS = 200, 2_000
PAIRINGS = [
    ("corvette", "warship"),
    ("frigate", "warship"),
    ("warship", "corvette"),
    ("warship", "frigate"),
]
FLEETS = {"blue": ["frigate"] * 4, "red": ["frigate", *["corvette"] * 3, *["longship"] * 2]}


def run() -> Iterator[str]:
    yield "| Class | Rounds, sections | Rounds, pool | Winner afloat | Winner hard pressed |"
    yield "|---|---|---|---|---|"
    for kind in ARMED:
        played = list(duels(kind, kind, DUELS))
        lengths = (
            limited(rounds(each), "{:g}", least=5, most=10)
            for each in (played, list(duels(kind, kind, DUELS, pool=True)))
        )
        afloat, pressed = aftermath(played)
        yield f"| {kind} | {' | '.join(lengths)} | {share(afloat, least=0.85)} | {pressed:.0%} |"
    yield f"\n| Class | Against | Auto, against pursue and fire | {' | '.join(PLANS)} |"
    yield "|---" * (len(PLANS) + 3) + "|"
    for ours, theirs in [*zip(ARMED, ARMED, strict=True), *PAIRINGS]:
        even = ours == theirs
        auto = share(auto_against_naive(ours, DUELS), least=0.7) if even else ""
        shares = (share(e, most=0.55 if even else 1) for e in plans(ours, theirs, DUELS).values())
        yield f"| {ours} | {theirs} | {auto} | {' | '.join(shares)} |"
    hits = [turret_hits(ranks, SHOTS) for ranks in range(21)]
    spread = f"{share(min(hits), least=0.35)}–{share(max(hits), most=0.65)}"
    yield f"\nA turret hits an equal at close range, ranks 0 to 20: {spread}"
    for kind in ("corvette", "frigate", "cruiser"):
        won = share(workers(kind, DUELS), least=0.7)
        yield f"Three working characters beat three idle, in a {kind}: {won}"
    start = process_time()
    count, margin = fleet_forecast()
    seconds = limited(process_time() - start, "{:.1f} s", most=5)
    yield f"Four against six: {count} fights, ±{margin:.0%}, in {seconds}"
    yield ""
    yield from taps.run()
    yield ""
    yield from monsters.run()
    yield ""
    yield from storms.run()
    yield ""
    yield from chases.run()


def rounds(played: list[Duel]) -> float:
    return median(each.ending.rounds for each in played if each.ending)


def aftermath(played: list[Duel]) -> tuple[float, float]:
    """The share of winners afloat after half an hour, and that were ever crippled or on fire."""
    won = [(each, each.winner.name) for each in played if each.winner]
    afloat = sum(each.winner_lasts() for each, _ in won)
    return afloat / len(won), sum(name in each.hard_pressed for each, name in won) / len(won)


def auto_against_naive(kind: str, count: int) -> float:
    return 1 - wins(duels(kind, kind, count, pursue_and_fire))


def plans(ours: str, theirs: str, count: int) -> dict[str, float]:
    """How often each plan beats Auto."""
    return {name: wins(duels(ours, theirs, count, plan)) for name, plan in PLANS.items()}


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
